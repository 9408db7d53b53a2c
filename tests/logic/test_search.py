"""The search with the techniques, and CP-SAT behind it."""

import sys
from itertools import islice
from random import Random

import pytest

from tests.logic.reference import all_routes, every_link, holds, random_reel_puzzle
from tests.support import cases
from wiresolve.common.limits import Deadline
from wiresolve.logic import LogicPuzzle, Mark, check, generate, solve
from wiresolve.logic.clue_edits import all_clues, without
from wiresolve.logic.model import CircuitSearch, Model
from wiresolve.logic.search import routes as search
from wiresolve.logic.search.routes import Search

NO_METERS = (
    "logic1-15x15-38s61c-xxxxxxxxxxxxxxx-xxxxxxxxxxxxxxx-3Z10SH2E1BH7T1H1Z7H4Z11F18T10I3IH6B8B6"
    "B3B11I20T2HH3F22Z2H7I15Z5H1H5"
)
FOR_EVER = Deadline(None)


def known_puzzles(every):
    for case in (cases("logic") + cases("reels"))[::every]:
        yield LogicPuzzle.from_dict(case), case["routes"]
    for puzzle in map(random_reel_puzzle, range(5000, 5400, every)):
        yield puzzle, all_routes(puzzle)


def routes(puzzle, marks, deadline):
    return Search(puzzle, deadline).every_route(marks)


def by_cpsat(puzzle, marks, deadline):
    return CircuitSearch(Model(puzzle), marks).routes(deadline)


def test_the_search_lists_just_the_known_routes():
    for puzzle, known in known_puzzles(1):
        assert sorted(routes(puzzle, [], FOR_EVER)) == sorted(known), puzzle


@pytest.mark.parametrize(("engine", "every"), [(routes, 1), (by_cpsat, 9)])
def test_the_routes_are_those_that_agree_with_the_marks(engine, every):
    rng = Random(1)
    for puzzle, known in known_puzzles(every):
        links = sorted(every_link(puzzle.board)) or [(puzzle.board.start,)]
        places = [rng.choice(links)[: rng.choice([1, 2])] for _ in range(rng.randrange(4))]
        marks = [Mark(cells, rng.random() < 0.5) for cells in places]
        fitting = [it for it in known if all(holds(mark, puzzle, it) for mark in marks)]
        assert sorted(engine(puzzle, marks, FOR_EVER)) == sorted(fitting), (puzzle, marks)


def test_restarts_lose_no_route():
    open_board = LogicPuzzle.parse("logic1-5x5-any-xxxxx-xxxxx-S23E")
    assert len(set(routes(open_board, [], FOR_EVER))) == 8512  # OEIS A007764


@pytest.mark.parametrize("theme", ["classic", "few-curves", "zigzag", "doubles"])
def test_the_search_agrees_with_cpsat_on_puzzles_with_clues_missing(theme):
    rng = Random(theme)
    for made in generate(7, level="hard", theme=theme, count=2, seed=1):
        puzzle = without(made.puzzle, rng.sample(all_clues(made.puzzle)[1:], 1))
        ours, theirs = (set(islice(it(puzzle, [], FOR_EVER), 6)) for it in (routes, by_cpsat))
        assert ours == theirs or len(ours) == len(theirs) == 6


def test_cpsat_takes_over_past_the_budget_and_repeats_no_route(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_TURN", 1)
    finder = Search(LogicPuzzle.parse("S . .\n. . .\n. . E"), FOR_EVER)
    found = list(finder.every_route())
    assert (len(found), len(set(found)), finder.engine) == (12, 12, "cpsat")


def test_a_large_board_with_no_meters_gets_two_routes_without_cpsat(monkeypatch):
    monkeypatch.setitem(sys.modules, "wiresolve.logic.model", None)
    loose = LogicPuzzle.parse(NO_METERS)
    solution = solve(loose, time_limit=None)
    assert solution.route != solution.other
    assert check(loose, solution.route) and check(loose, solution.other)


def test_taking_a_clue_away_loses_no_route_and_the_search_sees_the_same_puzzle():
    for puzzle, known in known_puzzles(7):
        finder = Search(puzzle, FOR_EVER)
        for clue in all_clues(puzzle):
            fewer = without(puzzle, [clue])
            assert clue not in all_clues(fewer)
            assert all(check(fewer, route) for route in known[:3]), (puzzle, clue)
            finder.pose_without([clue])
            found = list(islice(finder.routes(10**6), 4))
            assert all(check(fewer, route) for route in found)
            assert len(found) == len(list(islice(routes(fewer, [], FOR_EVER), 4)))


@pytest.mark.kernel
def test_the_search_finds_the_same_route_compiled_or_not():
    rows = "S . . . .\n. . H . . 3\n. # . . .\n. . . . E\n"
    puzzle = LogicPuzzle.parse(f"{rows}hand: any doubles, 5 curves, 1 straight")
    assert list(routes(puzzle, [], FOR_EVER))[:2] == ["SEESESE", "SENESSSEE"]
