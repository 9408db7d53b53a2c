"""The setter's desk: designing a puzzle, and reviewing one."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from time import process_time

from benchmarks import last_release
from benchmarks.harness import Row, duration, sized, speedup
from wiresolve import Board, logic
from wiresolve.logic.clue_edits import clues_of, obstacles_of, showing

MOST_TIMES_GENERATING = 20

_BOARDS = """
import json, sys
from wiresolve import logic
made = logic.generate(15, level="hard", count=int(sys.argv[1]), seed=2)
print(json.dumps([it.puzzle.to_dict() for it in made]))
"""
# Neither side is charged for importing CP-SAT, which today's does not need here.
_TWO_ROUTES = """
import json, sys, time
from ortools.sat.python import cp_model
from wiresolve import logic
puzzles = [logic.LogicPuzzle.from_dict(it) for it in json.load(sys.stdin)]
started = time.process_time()
found = [logic.solve(puzzle, time_limit=5).other is not None for puzzle in puzzles]
print(json.dumps([time.process_time() - started, found]))
"""


def rows() -> Iterator[Row]:
    yield _designing()
    yield _two_routes()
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


def _two_routes() -> Row:
    """On the last release's own boards. A search of its that runs out of time counts as 5 s."""
    count = sized(12, 3)
    puzzles = json.loads(last_release.run("-c", _BOARDS, str(count), released=True))
    for puzzle in puzzles:
        puzzle["clues"] |= {"rows": None, "columns": None}
    (ours, found), (theirs, _) = last_release.on_both(_TWO_ROUTES, json.dumps(puzzles), repeats=1)
    what = f"Two routes of a hard 15x15 with its meters hidden ({sum(found)} of {count} found)"
    row = speedup(what, ours / count, theirs / count, 5)
    return replace(row, met=row.met and all(found))


def _reviewing() -> Iterator[Row]:
    puzzles = [it.puzzle for it in logic.generate(10, level="hard", count=sized(6, 2), seed=3)]
    edits: dict[str, Callable[[list[logic.Clue]], list[logic.Clue]]] = {
        "as it was made": lambda meters: meters,
        "with three meters hidden": lambda meters: meters[3:],
        "with every meter hidden": lambda meters: [],
        "with one meter wrong": lambda meters: [meters[0]._replace(value=1), *meters[1:]],
    }
    for what, edit in edits.items():
        took = 0.0
        for puzzle in puzzles:
            clues = [*clues_of(puzzle), *obstacles_of(puzzle)]
            meters = [clue for clue in clues if clue.kind in ("row", "column")]
            edited = showing(puzzle, [*(it for it in clues if it not in meters), *edit(meters)])
            took += _cpu_seconds(partial(logic.review, edited))
        yield Row(f"Review a hard 10x10 {what}", duration(took / len(puzzles)))
