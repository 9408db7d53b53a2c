"""The annealer and CP-SAT, each alone."""

import pytest

from tests.logic.reference import all_routes, random_puzzle
from tests.support import cases
from wiresolve.common.limits import Deadline
from wiresolve.logic import LogicPuzzle, check, generate, solve
from wiresolve.logic import model as cpsat
from wiresolve.logic.clue_edits import clues_of, obstacles_of, without
from wiresolve.logic.search.annealer import Annealer

NO_METERS = (
    "logic1-15x15-38s61c-xxxxxxxxxxxxxxx-xxxxxxxxxxxxxxx-3Z10SH2E1BH7T1H1Z7H4Z11F18T10I3IH6B8B6"
    "B3B11I20T2HH3F22Z2H7I15Z5H1H5"
)
FOR_EVER = Deadline(None)


def known_puzzles(every):
    for case in (cases("logic") + cases("reels"))[::every]:
        yield LogicPuzzle.from_dict(case), case["routes"]
    for puzzle in map(random_puzzle, range(5000, 5200, every)):
        yield puzzle, all_routes(puzzle)


def test_cpsat_lists_just_the_known_routes():
    for puzzle, routes in known_puzzles(4):
        found = cpsat.RouteModel(puzzle).search(FOR_EVER, "in order", most=len(routes) + 2)
        assert (sorted(found.routes), found.is_all) == (sorted(routes), True), puzzle


def test_a_list_that_was_cut_short_is_not_called_complete():
    model = cpsat.RouteModel(LogicPuzzle.parse("S . .\n. . .\n. . E"))
    for most in (1, 2, 11, 12, 13):
        found = model.search(FOR_EVER, "by clauses", most=most)
        assert (len(found.routes), found.is_all) == (min(most, 12), most > 12)


def test_the_annealer_finds_most_routes_and_nothing_else():
    annealed = known = 0
    for puzzle, routes in known_puzzles(5):
        found = []
        for route in Annealer(puzzle, [], FOR_EVER).routes(found, 1):
            found.append(route)
        assert len(set(found)) == len(found) and set(found) <= set(routes), puzzle
        annealed, known = annealed + min(len(found), 2), known + min(len(routes), 2)
    assert annealed > 0.8 * known


def test_a_large_board_with_no_meters_gets_two_routes_without_cpsat(monkeypatch):
    monkeypatch.delattr(cpsat, "RouteModel")
    loose = LogicPuzzle.parse(NO_METERS)
    solution = solve(loose, time_limit=None)
    assert solution.route != solution.other
    assert check(loose, solution.route) and check(loose, solution.other)


def test_cpsat_alone_settles_a_fair_puzzle_without_annealing(monkeypatch):
    monkeypatch.delattr(Annealer, "routes")
    (made,) = generate(10, level="medium", seed=2)
    solution = solve(made, engine="cpsat")
    assert (solution.route, solution.unique) == (made.route, True)


def test_taking_a_clue_away_loses_no_route():
    for puzzle, routes in known_puzzles(3):
        for clue in clues_of(puzzle) + obstacles_of(puzzle):
            fewer = without(puzzle, [clue])
            assert clue not in clues_of(fewer) + obstacles_of(fewer)
            assert all(check(fewer, route) for route in routes[:3]), (puzzle, clue)


def test_a_list_that_used_up_its_budget_is_not_called_complete():
    model = cpsat.RouteModel(LogicPuzzle.parse("logic1-6x6-any-xxxxxx-xxxxxx-S34E"))
    found = model.search(FOR_EVER, "in order", work=0.02, most=10**6)
    assert found.routes and not found.is_all


@pytest.mark.kernel
def test_the_annealer_finds_the_same_route_on_every_machine():
    rows = "S . . . .\n. . H . . 3\n. # . . .\n. . . . E\n"
    puzzle = LogicPuzzle.parse(f"{rows}hand: any doubles, 5 curves, 1 straight")
    route = next(Annealer(puzzle, [], FOR_EVER).routes([], 3))
    assert route == "ESENEESSS" and check(puzzle, route)
