from dataclasses import replace

import pytest

from benchmarks import tracks
from tests.logic.reference import all_paths, all_routes, fits, less_one, random_puzzle
from tests.support import cases
from wiresolve import InputError, LimitError
from wiresolve.grid.cells import follow, spell_route
from wiresolve.grid.hand import Hand
from wiresolve.logic import LogicPuzzle, Solution, check, generate, solve
from wiresolve.logic.checker import checked


def assert_agrees(solution, routes):
    found = [route for route in (solution.route, solution.other) if route]
    assert len(set(found)) == min(2, len(routes)) and set(found) <= set(routes), solution
    assert (bool(solution), solution.unique) == (bool(routes), len(routes) == 1)


def test_both_engines_give_the_known_answers():
    for case in cases("logic")[::2]:
        puzzle = LogicPuzzle.from_dict(case)
        auto, alone = (solve(puzzle, engine=engine) for engine in ("auto", "cpsat"))
        assert_agrees(auto, case["routes"])
        assert_agrees(alone, case["routes"])
        assert (alone.level, alone.steps, alone.engine) == (None, (), "cpsat")
        assert (auto.level is not None) == (auto.engine == "techniques" and bool(auto))


@pytest.mark.parametrize("engine", ["auto", "cpsat"])
def test_an_engine_agrees_with_exhaustive_search(engine):
    for seed in range(3000, 3060):
        puzzle = random_puzzle(seed)
        assert_agrees(solution := solve(puzzle, engine=engine), all_routes(puzzle))
        if not solution:
            assert_is_a_least_conflict(solution.conflict, puzzle)


def assert_is_a_least_conflict(conflict, puzzle):
    assert conflict.board == puzzle.board and not all_routes(conflict)
    assert dict(less_one(conflict.clues)).keys() <= dict(less_one(puzzle.clues)).keys()
    assert conflict.hand is None or all_routes(replace(conflict, hand=None))
    for name, clues in less_one(conflict.clues):
        assert "laid" in name or all_routes(replace(conflict, clues=clues))


def test_the_checker_agrees_with_exhaustive_search():
    for seed in range(4000, 4050):
        puzzle = random_puzzle(seed)
        for path in all_paths(puzzle.board):
            assert check(puzzle, spell_route(path)).valid == fits(puzzle, path)


@pytest.mark.parametrize(
    ("route", "problem"),
    [
        ("N", "step 1 leaves the board at (1, 1)"),
        ("ES", "step 2 runs into the obstacle at (2, 2)"),
        ("EW", "step 2 comes to (1, 1) a second time"),
        ("EE", "the route stops at (3, 1), but the end is at (3, 3)"),
        ("SSEE", "the house at (3, 1) has no power"),
        ("SSEE", "row 1 has 1 cell on the route, and not 3"),
        ("SSEE", "the route misses the wire laid at (3, 2)"),
        ("SSEE", "the route needs parts on 3 cells, but the hand covers exactly 2"),
    ],
)
def test_the_checker_names_each_problem(route, problem):
    assert problem in check("S . H 3\n. # NS\n. . E\nhand: S C", route).problems


def test_a_wrong_route_from_an_engine_is_a_fault():
    with pytest.raises(RuntimeError, match="has no power"):
        checked(LogicPuzzle.parse("S H\n. E"), "SE")


def test_every_known_route_is_valid_and_its_parts_are_the_hand():
    for case in cases("logic"):
        puzzle = LogicPuzzle.from_dict(case)
        for route in case["routes"]:
            assert check(puzzle, route)
            parts = Hand.of(laid.part for laid in Solution("solved", puzzle, route).placements)
            assert puzzle.hand in (None, parts)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S # E", "obstacles cut the start off from the end"),
        ("S . E\n. H .\nhand: 9 curves", "no route on this board fits the hand"),
        ("S NS E\n. . .", "no route on this board fits the wire laid at (2, 1)"),
        (
            "S . E\nH . . 0\n. . . 0",
            "no route fits the house at (1, 2) and the 0 of row 2 together",
        ),
        (
            "S . EW . E\n. . . . .\nhand: 3 straights, 2 curves",
            "no route on this board fits the hand, "
            "even with the laid wire free to move as 1 more part",
        ),
        (
            "S . . . . . .\nH H H H H H . 5\n. . . . . . E",
            "no route fits these 7 clues together: the houses at (1, 2), (2, 2), (3, 2), (4, 2), "
            "(5, 2) and (6, 2); the 5 of row 2",
        ),
    ],
)
def test_no_route_comes_with_the_clues_that_conflict(text, reason):
    assert solve(text).reason == reason


def test_a_slip_among_many_clues_gives_a_conflict_of_those_near_it():
    made = next(generate(15, level="hard", seed=1))
    clues, used = made.puzzle.clues, follow(made.puzzle.board.start, made.route)
    y = next(y for _, y in clues.houses if y not in (used[0][1], used[-1][1]))
    slipped = replace(clues, rows=(*clues.rows[: y - 1], 0, *clues.rows[y:]))
    assert len(slipped) > 30 and len(solve(replace(made.puzzle, clues=slipped)).conflict.clues) <= 2


def test_a_board_with_only_a_large_hand_gets_two_routes():
    loose = LogicPuzzle.parse("logic1-13x13-60s41c-xxxxxxxxxxxxx-xxxxxxxxxxxxx-S167E")
    solution = solve(loose, time_limit=None)
    assert solution.unique is False and solution.route != solution.other
    assert check(loose, solution.route) and check(loose, solution.other)


@pytest.mark.parametrize("engine", ["auto", "cpsat"])
def test_time_running_out_is_never_a_no(engine):
    solution = solve(next(generate(seed=1)).puzzle, engine=engine, time_limit=0)
    assert (solution.status, solution.unique, solution.level) == ("unknown", None, None)
    with pytest.raises(LimitError):
        bool(solution)


def test_an_unknown_engine_is_refused():
    with pytest.raises(InputError, match="did you mean cpsat"):
        solve("S E", engine="cp-sat")


@pytest.mark.skipif(not tracks.PROGRAM, reason="needs sgt-tracks")
@pytest.mark.parametrize("level", tracks.LEVELS)
def test_the_techniques_solve_tracks_own_puzzles(level):
    solutions = [solve(it) for it in tracks.generate_ids(10, level, 20)]
    assert [solution.unique for solution in solutions] == [True] * 20
    assert sum(solution.level is not None for solution in solutions) >= 18


def test_a_puzzle_with_no_clue_is_told_of_the_plain_rules():
    reason = solve("S . .\n. # .\n. . E\nhand: 2S 2C X").reason
    assert "use the hand up exactly" in reason and "'wiresolve solve'" in reason
