import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import reference
from tests.strategies import begun_boards, hands, puzzle_rules, walled_into_a_corner
from wiresolve import Hand, InputError, can_solve, check, solve

RING = "S../.#./..E"


@pytest.mark.parametrize("engine", [pytest.param("auto", marks=pytest.mark.kernel), "cpsat"])
@settings(max_examples=250)
@given(begun_boards(), hands(9, 3), puzzle_rules, st.booleans())
def test_each_engine_equals_the_reference(engine, begun_board, hand, rules, large):
    board, begun = begun_board
    best = reference.best(board, hand, rules, begun)
    board = walled_into_a_corner(board) if large else board
    answer = solve(board, hand, begun=begun, engine=engine, rules=rules)
    assert can_solve(board, hand, begun=begun, rules=rules) == bool(answer) == (best is not None)
    if answer:
        assert answer.route.startswith(begun)
        assert reference.cost(Hand.of(laid.part for laid in answer.placements)) == best
        assert check(board, hand, layout=answer.placements, rules=rules)
    else:
        assert answer.reason
        assert all(
            can_solve(board, hand + more, begun=begun, rules=rules) for more in answer.missing
        )


@given(begun_boards(4), hands(3), st.lists(hands(3, 1), min_size=1, max_size=2), puzzle_rules)
def test_help_takes_the_fewest_helpers_then_the_fewest_parts(begun_board, hand, lent, rules):
    (board, begun), helpers = begun_board, dict(zip("AB", lent, strict=False))
    answer = solve(board, hand, helpers=helpers, begun=begun, rules=rules)
    loan = len(answer.borrowed), sum(map(len, answer.borrowed.values()))
    assert (loan if answer else None) == reference.best_loan(board, hand, helpers, rules, begun)


@pytest.mark.parametrize("engine", ["auto", "cpsat"])
def test_an_overhang_never_lies_on_the_begun_steps(engine):
    """The curves all go on turns, so a double must cover the end and hang over the cell north."""
    assert not solve("S../#E./#..", "S 3C 2D", begun="EESSW", engine=engine)
    assert solve("S../#E./#..", "2S 3C D", begun="EESSW", engine=engine)


@pytest.mark.parametrize(
    ("board", "begun", "reason"),
    [
        (RING, "N", "step 1 leaves the board"),
        (RING, "ES", "step 2 runs into the obstacle at (2, 2)"),
        (RING, "EW", "step 2 comes back to (1, 1)"),
        ("SE.", "EE", "the route stops at (3, 1), but the end is at (2, 1)"),
        (".S.E", "W", "those steps cut the wire off from the end"),
        (".S#E", "W", "walled off by the obstacle at (3, 1)"),
    ],
)
def test_a_dead_end_that_no_part_mends_says_why(board, begun, reason):
    answer = solve(board, "9X", begun=begun)
    assert (answer.status, answer.missing) == ("unsolvable", ())
    assert reason in answer.reason
    assert not can_solve(board, "9X", begun=begun)


def test_steps_are_read_as_a_route_is():
    assert solve(RING, "5X", begun="south, s").route == "SSEE"
    assert solve(RING, "5X", begun=" ") == solve(RING, "5X")
    with pytest.raises(InputError, match="'q' is not a step"):
        solve(RING, "5X", begun="eq")


def test_the_command_finishes_a_route_or_proves_a_dead_end(cli):
    finished = json.loads(cli("solve", RING, "--hand", "5X", "--from", "2s", "--json").stdout)
    assert (finished["from"], finished["route"], finished["difficulty"]) == ("SS", "SSEE", None)
    dead = cli("solve", "S.E/...", "--hand", "3X", "--from", "S")
    assert (dead.exit_code, "A dead end, proved" in dead.stdout) == (1, True)
