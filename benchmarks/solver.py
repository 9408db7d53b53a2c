"""The grid solver, beside a plain search, networkx and a textbook CP-SAT model."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from statistics import fmean, median

import networkx as nx

from benchmarks.baselines import networkx_search, plain_search, textbook_cpsat
from benchmarks.harness import (
    WIRESOLVE,
    Row,
    duration,
    mean_seconds,
    peak_megabytes,
    seconds,
    speedup,
)
from benchmarks.puzzles import dice_puzzles, tight_puzzles
from wiresolve import Board, Hand, can_solve, count_routes, solve


def on_dice_boards() -> Iterator[Row]:
    puzzles = dice_puzzles(5000)
    verdicts = [can_solve(*puzzle) for puzzle in puzzles]
    assert verdicts == [plain_search(*puzzle) for puzzle in puzzles]
    assert verdicts[:50] == [textbook_cpsat(*puzzle) is not None for puzzle in puzzles[:50]]
    ours = mean_seconds(lambda puzzle: can_solve(*puzzle), puzzles, repeats=7)
    for name, baseline, count, target in (
        ("plain Python search", plain_search, 5000, 20),
        ("networkx paths", networkx_search, 1000, None),
        ("textbook model", textbook_cpsat, 200, 1000),
    ):
        theirs = mean_seconds(lambda p, run=baseline: run(*p), puzzles[:count], repeats=2)
        yield speedup(f"`can_solve` on a dice board, against the {name}", ours, theirs, target)


@cache
def textbook_on_20x20() -> float:
    """The mean, with a run that is cut off counted at its limit."""

    def run(puzzle: tuple[Board, Hand]) -> None:
        with suppress(TimeoutError):
            assert textbook_cpsat(*puzzle) == solve(*puzzle).parts

    return mean_seconds(run, tight_puzzles(20, 12))


def cpsat_engine() -> Row:
    puzzles = tight_puzzles(20, 12)
    ours = mean_seconds(lambda puzzle: solve(*puzzle, engine="cpsat"), puzzles, repeats=3)
    what = "`--engine cpsat` on a tight 20x20, against the textbook model"
    return speedup(what, ours, textbook_on_20x20(), 20)


def growth() -> Iterator[Row]:
    for side in (10, 20, 40, 100, 200):
        puzzles = tight_puzzles(side, 12)
        times = [seconds(partial(solve, *puzzle)) for puzzle in puzzles]
        figures = ", ".join(duration(pick(times)) for pick in (median, fmean, max))
        yield Row(f"`solve` on a tight {side}x{side}: median, mean, slowest", figures)
        if side == 100:
            what = "The mean on 100x100, against the textbook model on 20x20"
            yield speedup(what, fmean(times), textbook_on_20x20(), 1)
            lines = (json.dumps({"board": str(b), "hand": str(hand)}) for b, hand in puzzles)
            peak = peak_megabytes([WIRESOLVE, "solve", "--batch", "-"], "\n".join(lines))
            yield Row("Peak memory on 100x100", f"{peak:.0f} MB", target="500 MB", met=peak < 500)


def whole_process() -> Row:
    def process(*command: str) -> float:
        run = partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL, env=cached)
        return seconds(run, repeats=15)

    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed package is
    ours = process(WIRESOLVE, "solve", "S...../..#.../....#./.#..../...#../.....E", "--hand=8S 4C")
    theirs = process(sys.executable, "-c", "import ortools.sat.python.cp_model")
    return speedup("The whole `solve` process, against importing CP-SAT", ours, theirs, 2)


def counting() -> Row:
    board, small = Board(6, 6, (1, 1), (6, 6)), Board(5, 5, (1, 1), (5, 5))
    routes = count_routes(board, Hand(four_way=36)).routes
    paths = partial(nx.all_simple_paths, small.to_graph(), small.start, small.end)
    theirs = seconds(lambda: sum(1 for _ in paths()), 3) * routes / sum(1 for _ in paths())
    ours = seconds(lambda: count_routes(board, Hand(four_way=36)), 3)
    what = f"`count` of the {routes:,} routes on 6x6, against networkx scaled from 5x5"
    return speedup(what, ours, theirs, 50)


def rows() -> Iterator[Row]:
    yield from on_dice_boards()
    yield cpsat_engine()
    yield from growth()
    yield whole_process()
    yield counting()
