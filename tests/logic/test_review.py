import json
import sys
from dataclasses import replace
from itertools import count

import pytest

from tests.logic.reference import all_routes, holds, random_puzzle
from tests.support import cases
from wiresolve import Hand, InputError, LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import follow
from wiresolve.logic import Clue, LogicPuzzle, check, review, solve
from wiresolve.logic.clue_edits import clues_along, clues_of, obstacles_of, showing, without

BEYOND = "logic1-8x8-18s14c-3.2xxx7xx-xxx6xx3.6-13H1B4E5F6H1Z9H1TH14S"
HARD = "logic1-6x6-12s7c-xx1.2.2x-xxxxxx-2S18E8H5"
LARGE = (
    "logic1-11x11-35s32c-x4.6.5.5x9.8.8.6.7-x3.6x6.6.10.8xx9-H2H10B16B2HH19B2B1B12T2S4T4L8Z6L2Z6EH7"
)
TWO_WAYS = "S . .\n. # .\n. . E"


def shown(puzzle):
    return {*clues_of(puzzle), *obstacles_of(puzzle)}


def assert_sound(found, routes):
    puzzle, fair = found.puzzle, found.suggestion
    assert found.routes == (len(routes) if len(routes) <= 100 else None) and not found.unknown
    assert found.fair == (solve(puzzle).level is not None) == (fair is None)
    assert all(holds(mark, puzzle, route) for mark in found.marks for route in routes)
    if fair:
        solution = solve(fair)
        assert (solution.level, solution.route) == (found.suggested_level, found.route)
        assert solution.level and all_routes(fair) == [found.route]
        assert not routes or (found.route in routes and not found.removed)
        at_houses = {Clue("house", *clue.cell) for clue in found.added if clue.kind == "laid"}
        assert shown(fair) == shown(puzzle) - {*found.removed, *at_houses} | {*found.added}
    json.dumps(found.to_dict())


def test_a_review_agrees_with_exhaustive_search():
    statuses = set()
    for puzzle in map(random_puzzle, range(7000, 7035)):
        assert_sound(found := review(puzzle), all_routes(puzzle))
        statuses.add(found.status)
    assert statuses >= {"fair", "several", "unsolvable"}


def test_a_review_takes_endless_parts_and_wire_on_a_terminal():
    for case in cases("reels")[::7]:
        assert_sound(review(case), case["routes"])


@pytest.mark.parametrize(
    ("board", "routes"), [("S.../..../...E", 38), ("S.../..../..../...E", None)]
)
def test_routes_are_counted_up_to_100(board, routes):
    found = review(board)
    assert (found.status, found.routes, found.at_least) == ("several", routes, routes or 101)
    assert f"there are {routes or 'more than 100'} routes" in found.says[0]


def test_the_picture_has_what_all_routes_share_and_where_they_differ():
    found = review("S . . #\n# . . E")
    assert [mark.cells for mark in found.marks] == [((1, 1), (2, 1)), ((3, 2), (4, 2))]
    assert found.open_cells == ((2, 1), (2, 2), (3, 1), (3, 2))
    assert "where the routes differ" in found.to_svg()


def test_the_suggestion_is_for_the_route_that_was_meant():
    for route in ("EESS", "SSEE"):
        found = review(TWO_WAYS, route=route)
        assert len(found.added) == 1 and solve(found.suggestion).route == route
    with pytest.raises(InputError, match=r"step 2 runs into the obstacle at \(2, 2\)"):
        review(TWO_WAYS, route="ESSE")


def test_where_one_clue_is_enough_only_one_is_added():
    made = solve(HARD)
    for clue in clues_of(made.puzzle)[1:]:
        found = review(without(made.puzzle, [clue]), route=made.route)
        assert len(found.added) == (not found.fair)


def test_a_puzzle_beyond_the_techniques_is_not_fair_and_one_clue_helps(cli):
    found = review(BEYOND)
    assert (found.status, found.fair, found.routes, len(found.added)) == ("beyond", False, 1, 1)
    assert found.open_cells and solve(found.suggestion).level
    assert "Not fair: there is one route" in cli("logic", "solve", BEYOND).stdout
    assert "fair" not in cli("logic", "solve", BEYOND, "--engine", "cpsat").stdout


def test_the_spare_clues_are_just_those_that_leave_it_fair():
    made = solve(HARD)
    taken = {clue.cell for clue in shown(made.puzzle)}
    extra = next(it for it in clues_along(made.puzzle.board, made.route) if it.cell not in taken)
    puzzle = showing(made.puzzle, [*shown(made.puzzle), extra])
    levels = {clue: solve(without(puzzle, [clue])).level for clue in shown(puzzle)}
    found = review(puzzle)
    assert dict(found.spare) == {clue: level for clue, level in levels.items() if level}
    assert dict(found.spare)[extra] == made.level and found.sticking_points


def slips(made):
    puzzle, cells = made.puzzle, follow(made.puzzle.board.start, made.route)
    meter = next(it for it in clues_of(puzzle) if it.kind == "row" and it.value)
    yield meter._replace(value=meter.value - 1), shown(puzzle) - {meter}
    taken = {clue.cell for clue in shown(puzzle)}
    yield Clue("obstacle", *next(it for it in cells[20:] if it not in taken)), shown(puzzle)


def test_one_slip_on_a_large_board_is_named_and_mended():
    made = solve(LARGE)
    for slip, others in slips(made):
        found = review(showing(made.puzzle, [*others, slip]))
        assert found.status == "unsolvable" and slip in found.culprits
        assert len(found.removed) == 1 and solve(found.suggestion).level


def test_a_miscounted_hand_is_mended():
    found = review(replace(LogicPuzzle.parse("S . . E"), hand=Hand(3)))
    assert "change the hand to 2 straights" in found.says[-1]


def test_two_slips_are_both_taken_away():
    found = review("S # . # E")
    assert not found.culprits and {clue.cell for clue in found.removed} == {(2, 1), (4, 1)}


@pytest.mark.parametrize("text", ["S .\n. E", "S H . 2\n. . E", "S . E\nH . . 0"])
def test_whenever_time_runs_out_nothing_false_is_said(text, monkeypatch):
    whole = review(text)
    for allowed in (int(1.5**power) - 1 for power in count(1)):
        checks = count()

        def check_clock(deadline, checks=checks, allowed=allowed):
            if next(checks) >= allowed:
                raise LimitError("time ran out")

        monkeypatch.setattr(Deadline, "check", check_clock)
        found = review(text)
        assert found.status in ("unknown", whole.status) and found.fair in (None, whole.fair)
        assert found.routes in (None, whole.routes) and found.at_least <= whole.at_least
        assert found.suggestion is None or check(found.suggestion, found.route)
        if not found.unknown:
            break
        assert "Unknown" in found.says[-1]
    assert found == whole and allowed > 1


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["S H . 2/. . E"], 0, "Fair: one route"),
        (["S../.#./..E", "--route", "2E 2S"], 1, "Route: EESS"),
        (["S#E"], 1, "take away the obstacle at (2, 1)"),
        (["S../.#./..E", "--time-limit", 0], 3, "Unknown"),
    ],
)
def test_the_command(cli, tmp_path, args, status, words):
    result = cli("logic", "review", *args, "--svg", tmp_path / "review.svg")
    assert result.exit_code == status and words in result.stdout
    assert (tmp_path / "review.svg").exists()
    data = json.loads(cli("logic", "review", *args, "--json").stdout)
    assert data.keys() >= {"fair", "level", "routes", "spare", "suggestion"}
    assert data["suggestion"] is None or solve(data["suggestion"]).level


def test_a_puzzle_known_not_to_be_fair_is_a_proved_no_though_time_runs_out(cli, monkeypatch):
    def run_out(*_, **__):
        raise LimitError("the time limit ran out")

    monkeypatch.setattr(sys.modules["wiresolve.logic.review"], "made_fair", run_out)
    result = cli("logic", "review", TWO_WAYS, "--json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["fair"], data["unknown"]) == (1, False, ["suggestion"])
