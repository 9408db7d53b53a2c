"""The setter's desk: designing a puzzle, and solving or reviewing one that has a slip in it."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import process_time

from benchmarks import last_release
from benchmarks.harness import Row, duration, sized, speedup
from wiresolve import Board, logic
from wiresolve.logic.clue_edits import all_clues, showing, without
from wiresolve.logic.themes import THEMES

MOST_TIMES_GENERATING = 20
TIME_LIMIT = 20  # seconds for each call on either side; one that runs out counts for what it took

# Neither side is charged for importing CP-SAT, though only the last release nearly always needs it.
_TIMING = f"""
import json, sys, time
from ortools.sat.python import cp_model
from wiresolve import logic
seconds = {{"solve": [], "review": []}}
for puzzle in map(logic.LogicPuzzle.parse, json.load(sys.stdin)):
    for name in seconds:
        started = time.process_time()
        getattr(logic, name)(puzzle, time_limit={TIME_LIMIT})
        seconds[name].append(time.process_time() - started)
print(json.dumps([0, seconds]))
"""
_IMPORTING = """
import json, sys
from wiresolve import logic
for puzzle in json.load(sys.stdin):
    logic.solve(puzzle), logic.hint(puzzle), logic.review(puzzle)
print(json.dumps("ortools" in sys.modules))
"""


def rows() -> Iterator[Row]:
    yield _designing()
    yield from _slips()
    yield _no_cpsat()
    yield from _reviewing()


def _cpu_seconds(job: Callable[[], object]) -> float:
    started = process_time()
    job()
    return process_time() - started


def _designing() -> Row:
    count, made = sized(60, 15), list[logic.GradedPuzzle]()
    puzzles = logic.generate(10, level="hard", count=count, seed=1)
    generating = _cpu_seconds(lambda: made.extend(puzzles))
    boards = [Board(10, 10, it.puzzle.board.start, it.puzzle.board.end) for it in made]
    designing = sum(
        _cpu_seconds(partial(logic.design, board, it.route, level="hard", seed=1))
        for board, it in zip(boards, made, strict=True)
    )
    return Row(
        "Design a hard 10x10 from its route",
        duration(designing / count),
        f"generating one: {duration(generating / count)}",
        f"{designing / generating:.2f} times as long",
        f"at most {MOST_TIMES_GENERATING}",
        designing <= MOST_TIMES_GENERATING * generating,
    )


def _meters(puzzle: logic.LogicPuzzle) -> list[logic.Clue]:
    return [clue for clue in all_clues(puzzle) if isinstance(clue.value, int)]


def _slipped(sizes: tuple[int, ...], count: int, seed: int) -> list[str]:
    """Hard puzzles of every theme, each with three meters hidden, and with one out by 1."""
    rng, ids = Random(seed), []
    for size, theme in product(sizes, THEMES):
        for made in logic.generate(size, level="hard", theme=theme, count=count, seed=seed):
            if meters := _meters(puzzle := made.puzzle):
                ids.append(without(puzzle, rng.sample(meters, min(3, len(meters)))).id)
                was = rng.choice(meters)
                near = [n for n in range(size + 1) if was.value in (n - 1, n + 1)]
                others = [clue for clue in all_clues(puzzle) if clue != was]
                ids.append(showing(puzzle, [*others, was._replace(value=rng.choice(near))]).id)
    return ids


def _slips() -> Iterator[Row]:
    sizes = sized((8, 10, 12, 15), (8, 10))
    ids = _slipped(sizes, 1, seed=7)
    (_, ours), (_, theirs) = last_release.on_both(_TIMING, json.dumps(ids), repeats=1)
    for name in ours:
        what = f"`logic {name}` of {len(ids)} hard puzzles with a slip, up to {sizes[-1]} a side"
        yield speedup(f"{what}: median", median(ours[name]), median(theirs[name]), 10)
        yield speedup(f"{what}: in all", sum(ours[name]), sum(theirs[name]), 5)


def _no_cpsat() -> Row:
    ids = _slipped((8, 9, 10), sized(10, 2), seed=8)
    imported = json.loads(last_release.run("-c", _IMPORTING, released=False, typed=json.dumps(ids)))
    what = f"Solve, hint and review {len(ids)} such puzzles up to 10x10"
    return Row(
        what, "imports CP-SAT" if imported else "no CP-SAT", target="no CP-SAT", met=not imported
    )


def _reviewing() -> Iterator[Row]:
    fair = [it.puzzle for it in logic.generate(10, level="hard", count=sized(6, 2), seed=3)]
    large = [it.puzzle for it in logic.generate(15, level="hard", count=sized(12, 3), seed=2)]
    bare, large = ([without(it, _meters(it)) for it in puzzles] for puzzles in (fair, large))
    jobs: list[tuple[str, Callable[[logic.LogicPuzzle], object], list[logic.LogicPuzzle]]] = [
        ("Review a hard 10x10 as it was made", logic.review, fair),
        ("Review a hard 10x10 with every meter hidden", logic.review, bare),
        ("Two routes of a hard 15x15 with every meter hidden", logic.solve, large),
    ]
    for what, job, puzzles in jobs:
        took = sum(_cpu_seconds(partial(job, puzzle)) for puzzle in puzzles)
        yield Row(what, duration(took / len(puzzles)))
