"""Logic puzzles, beside Simon Tatham's Tracks where `sgt-tracks` is installed."""

import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from benchmarks import tracks
from benchmarks.harness import (
    WIRESOLVE,
    Row,
    duration,
    mean_seconds,
    peak_megabytes,
    seconds,
    sized,
)
from wiresolve import logic
from wiresolve.logic.steps import Level

MOST_TIMES_TRACKS = 3
RACES: list[tuple[Level, int, int]] = [("easy", 8, 2000), ("hard", 10, 300), ("hard", 15, 60)]


def rows() -> Iterator[Row]:
    for level, side, count in RACES:
        yield _race(level, side, sized(count, count // 5))
    for side in (8, 20):
        count = sized(400, 100) // side**2 or 1
        yield Row(f"Generate an expert {side}x{side}", duration(_generating("expert", side, count)))
    yield from _solving()
    yield _loosely_clued()
    if tracks.PROGRAM:
        yield from map(_solving_tracks, tracks.LEVELS)
    yield _memory()


def _generating(level: Level, side: int, count: int) -> float:
    """The time for each puzzle, with its ID, as Tracks prints one."""
    made = logic.generate(side, level=level, count=count, seed=1)
    return seconds(lambda: deque((one.id for one in made), maxlen=0)) / count


def _race(level: Level, side: int, count: int) -> Row:
    what, ours = f"Generate one {level} {side}x{side}", _generating(level, side, count)
    if not tracks.PROGRAM:
        return Row(what, duration(ours), "sgt-tracks is not installed")
    # Our side does not count Python's start, so neither does theirs count their program's.
    version = [tracks.PROGRAM, "--version"]
    starting = seconds(lambda: subprocess.run(version, capture_output=True), repeats=3)
    theirs = (seconds(lambda: tracks.generate_ids(side, level, count)) - starting) / count
    return Row(
        what,
        duration(ours),
        f"Tracks: {duration(theirs)}",
        f"{ours / theirs:.2f} of its time",
        f"at most {MOST_TIMES_TRACKS}",
        ours <= MOST_TIMES_TRACKS * theirs,
    )


def _solving() -> Iterator[Row]:
    puzzles = [made.puzzle for made in logic.generate(10, level="hard", count=30, seed=2)]
    jobs: dict[str, Callable[[logic.LogicPuzzle], object]] = {
        "Solve and grade a hard 10x10": logic.solve,
        "The same, with every step in words": lambda puzzle: logic.solve(puzzle).steps,
        "The same by CP-SAT alone": lambda puzzle: logic.solve(puzzle, engine="cpsat"),
        "A hint for it": logic.hint,
    }
    for what, job in jobs.items():
        yield Row(what, duration(mean_seconds(job, puzzles, repeats=2)))


def _loosely_clued() -> Row:
    made = logic.generate(15, level="hard", count=sized(6, 2), seed=2)
    bare = [replace(it.puzzle, clues=replace(it.puzzle.clues, rows=(), columns=())) for it in made]
    took = mean_seconds(logic.solve, bare, repeats=1)
    return Row("Find two routes of a hard 15x15 with its meters hidden", duration(took))


def _solving_tracks(level: str) -> Row:
    counts = {8: sized(100, 20), 10: sized(100, 20), 15: sized(30, 4)}
    ids = [it for side, count in counts.items() for it in tracks.generate_ids(side, level, count)]
    solutions = [logic.solve(it) for it in ids]
    solved = sum(solution.unique is True for solution in solutions)
    reasoned = sum(solution.level is not None for solution in solutions)
    return Row(
        f"Solve {len(ids)} of Tracks' {level} puzzles",
        f"{solved} solved, {reasoned} by techniques alone",
        target="all, and nine in ten",
        met=solved == len(ids) and reasoned >= 0.9 * len(ids),
    )


def _memory() -> Row:
    command = [WIRESOLVE, "logic", "generate", "--size", "6", "--seed", "1", "--json", "--count"]
    many = sized(10_000, 3000)
    few, peak = (peak_megabytes([*command, str(count)]) for count in (100, many))
    return Row(
        f"Memory for {many:,} puzzles",
        f"{peak:.1f} MB",
        f"100 puzzles: {few:.1f} MB",
        f"{peak / few:.2f}x",
        "at most 1.1x",
        peak <= 1.1 * few,
    )
