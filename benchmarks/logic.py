"""Logic puzzles, beside the last release, and Simon Tatham's Tracks where that is installed."""

import json
import os
import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from operator import call
from statistics import median
from time import perf_counter, process_time

from benchmarks import last_release, tracks
from benchmarks.harness import (
    WIRESOLVE,
    Row,
    by_turns,
    duration,
    mean_seconds,
    peak_megabytes,
    seconds,
    sized,
    speedup,
)
from wiresolve import logic
from wiresolve.common.limits import Deadline
from wiresolve.logic.steps import Level, links_laid
from wiresolve.logic.techniques.deduction import Deduction, marks_of
from wiresolve.logic.themes import THEMES

MOST_TIMES_TRACKS, MOST_FOR_THE_COMMAND, MOST_TIMES_RELEASE, TWO_WORKERS = 0.5, 0.75, 0.5, 1.6
RACES: list[tuple[Level, int, int]] = [
    ("easy", 8, 5000),
    ("medium", 8, 2000),
    ("hard", 10, 600),
    ("hard", 15, 60),
]
AGAINST_RELEASE: list[tuple[Level, str, int]] = [
    ("expert", "classic", 60),
    *(("hard", theme, 300) for theme in ("few-curves", "zigzag", "doubles")),
    *(("expert", theme, 30) for theme in ("few-curves", "zigzag", "doubles")),
]

_GENERATE = """
import json, sys, time
from wiresolve import logic
level, side, count, theme = json.load(sys.stdin)
began = time.process_time()
ids = [made.id for made in logic.generate(side, level=level, count=count, seed=1, theme=theme)]
print(json.dumps([(time.process_time() - began) / count, len(ids)]))
"""


def rows() -> Iterator[Row]:
    for level, side, count in RACES:
        yield _race(level, side, sized(count, count // 5))
    if tracks.PROGRAM:
        yield _race_of_commands("easy", 8, sized(10_000, 1000))
        yield _race_of_commands("hard", 10, sized(10_000, 100))
    for level, theme, count in AGAINST_RELEASE:
        yield _against_the_release(level, 8, sized(count, count // 4), theme)
    yield _against_the_release("expert", 10, sized(60, 15), "classic")
    yield from map(_found_without_the_hand, THEMES)
    yield Row("Generate an expert 20x20", duration(_generating("expert", 20, sized(3, 1))))
    yield from _solving()
    if tracks.PROGRAM:
        yield from map(_solving_tracks, tracks.LEVELS)
    yield _two_workers("easy", 8, sized(60_000, 6000))
    yield _two_workers("hard", 10, sized(6000, 600))
    yield _memory()
    yield _a_million(sized(1_000_000, 10_000))


def _generating(level: Level, side: int, count: int) -> float:
    """The processor time for each puzzle, with its ID, as Tracks prints one."""
    made = logic.generate(side, level=level, count=count, seed=1)
    began = process_time()
    deque((one.id for one in made), maxlen=0)
    return (process_time() - began) / count


def _race(level: Level, side: int, count: int) -> Row:
    what = f"Generate one {level} {side}x{side}"
    if not tracks.PROGRAM:
        return Row(what, duration(_generating(level, side, count)), "sgt-tracks is not installed")
    named = "tricky" if level == "medium" else level
    sides = [
        lambda: _generating(level, side, count),
        lambda: _processor_seconds(lambda: tracks.generate_ids(side, named, count)) / count,
    ]
    ours, theirs = by_turns(call, sides, sized(3, 1))
    return Row(
        what,
        duration(ours),
        f"Tracks: {duration(theirs)}",
        f"{ours / theirs:.2f} of its time",
        f"at most {MOST_TIMES_TRACKS}",
        ours <= MOST_TIMES_TRACKS * theirs,
    )


def _command(level: Level, side: int, count: int, workers: int = 1) -> list[str]:
    options = f"--level {level} --size {side} --count {count} --workers {workers} --seed 1 --json"
    return [WIRESOLVE, "logic", "generate", *options.split()]


def _run(command: list[str]) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def _processor_seconds(job: Callable[[], object]) -> float:
    """That of the processes which the job runs."""
    before = os.times()
    job()
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def _race_of_commands(level: Level, side: int, count: int) -> Row:
    ours = _processor_seconds(lambda: _run(_command(level, side, count)))
    theirs = _processor_seconds(lambda: tracks.generate_ids(side, level, count))
    return Row(
        f"The whole command, for {count:,} {level} {side}x{side}",
        duration(ours),
        f"Tracks: {duration(theirs)}",
        f"{ours / theirs:.2f} of its time",
        f"at most {MOST_FOR_THE_COMMAND}",
        ours <= MOST_FOR_THE_COMMAND * theirs,
    )


def _two_workers(level: Level, side: int, count: int) -> Row:
    commands = [_command(level, side, count, workers) for workers in (2, 1)]
    two, one = by_turns(lambda command: seconds(lambda: _run(command)), commands, 2)
    return speedup(f"Two workers to one, {count:,} {level} {side}x{side}", two, one, TWO_WORKERS)


def _a_million(count: int) -> Row:
    began = perf_counter()
    peak = peak_megabytes(_command("easy", 8, count, workers=2))
    took = duration(perf_counter() - began)
    return Row(f"{count:,} easy 8x8 on two workers", f"{took}, and {peak:.0f} MB at most")


def _solving() -> Iterator[Row]:
    puzzles = [made.puzzle for made in logic.generate(10, level="hard", count=30, seed=2)]
    jobs: dict[str, Callable[[logic.LogicPuzzle], object]] = {
        "Solve and grade a hard 10x10": logic.solve,
        "The same, with every step in words": lambda puzzle: logic.solve(puzzle).steps,
        "The same by `--engine cpsat`": lambda puzzle: logic.solve(puzzle, engine="cpsat"),
        "A hint for it": logic.hint,
    }
    for what, job in jobs.items():
        yield Row(what, duration(mean_seconds(job, puzzles, repeats=2)))


def _against_the_release(level: Level, side: int, count: int, theme: str) -> Row:
    asked = json.dumps([level, side, count, theme])
    (ours, _), (theirs, _) = last_release.on_both(_GENERATE, asked, repeats=sized(3, 1))
    return Row(
        f"Generate one {theme} {level} {side}x{side}",
        duration(ours),
        f"{last_release.COMMIT}: {duration(theirs)}",
        f"{ours / theirs:.2f} of its time",
        f"at most {MOST_TIMES_RELEASE}",
        ours <= MOST_TIMES_RELEASE * theirs,
    )


def _found_without_the_hand(theme: str) -> Row:
    """The share of the route's links, laid ones aside, that the level finds with no hand."""
    levels: list[Level] = ["medium", "hard", "expert"]
    shares = [
        [
            _share_found(made)
            for made in logic.generate(8, level=level, theme=theme, count=sized(30, 6), seed=3)
        ]
        for level in levels
    ]
    most = max(map(max, shares))
    return Row(
        f"Route found without the hand, {theme} 8x8: medium, hard, expert",
        ", ".join(f"{median(each):.0%}" for each in shares),
        ratio=f"at most {most:.0%}",
        target="" if theme == "classic" else "at most 50%",
        met=None if theme == "classic" else most <= 0.5,
    )


def _share_found(made: logic.GradedPuzzle) -> float:
    easy_enough = logic.LEVELS[: logic.LEVELS.index(made.level) + 1]
    reasons = Deduction(replace(made.puzzle, hand=None), Deadline(None)).reasons()
    marks = marks_of(made.puzzle, takewhile(lambda it: it.level in easy_enough, reasons))
    found = sum(mark.wire and len(mark.cells) == 2 for mark in marks)
    return found / (len(made.route) - len(set(links_laid(made.puzzle.clues))))


def _solving_tracks(level: str) -> Row:
    counts = {8: sized(100, 20), 10: sized(100, 20), 15: sized(30, 4)}
    ids = [it for side, count in counts.items() for it in tracks.generate_ids(side, level, count)]
    solutions = [logic.solve(it) for it in ids]
    solved = sum(solution.unique is True for solution in solutions)
    reasoned = sum(solution.level is not None for solution in solutions)
    return Row(
        f"Solve {len(ids)} of Tracks' {level} puzzles",
        f"{solved} solved, {reasoned} by techniques alone",
        target="all",
        met=solved == reasoned == len(ids),
    )


def _memory() -> Row:
    command = [WIRESOLVE, "logic", "generate", "--size", "6", "--seed", "1", "--json"]
    command += ["--theme", "mixed", "--count"]
    many = sized(10_000, 3000)
    few, peak = (peak_megabytes([*command, str(count)]) for count in (100, many))
    return Row(
        f"Memory for {many:,} puzzles of mixed themes",
        f"{peak:.1f} MB",
        f"100 puzzles: {few:.1f} MB",
        f"{peak / few:.2f}x",
        "at most 1.1x",
        peak <= 1.1 * few,
    )
