import pytest
from hypothesis import given, settings

from tests import reference
from tests.strategies import boards, hands, puzzle_rules
from tests.support import cases
from wiresolve import Board, Hand, count_routes, needs

PLENTY = Hand(four_way=100)


@pytest.mark.kernel
def test_the_cases():
    for case in cases("counts"):
        found = count_routes(Board.parse(case["board"]), Hand.from_dict(case["hand"]))
        assert (found.routes, found.exact) == (case["routes"], True), case


@pytest.mark.parametrize(("side", "routes"), [(3, 12), (4, 184), (5, 8512), (6, 1_262_816)])
def test_the_published_counts_between_opposite_corners(side, routes):
    assert count_routes(Board(side, side, (1, 1), (side, side)), PLENTY).routes == routes


@pytest.mark.parametrize(("side", "routes"), [(3, 38), (4, 976), (5, 79_384)])
def test_the_published_counts_on_rectangles(side, routes):
    assert count_routes(Board(side, side + 1, (1, 1), (side, side + 1)), PLENTY).routes == routes


@pytest.mark.kernel
@settings(max_examples=300)
@given(boards(), hands(8, 3), puzzle_rules)
def test_counts_equal_the_reference(board, hand, rules):
    assert count_routes(board, hand, rules=rules).routes == len(
        reference.routes(board, hand, rules)
    )


def test_a_count_that_stops_early_says_so():
    small, huge = Board(3, 3, (1, 1), (3, 3)), Board(10, 10, (1, 1), (10, 10))
    assert count_routes(small, PLENTY, limit=12).to_dict() == {"routes": 12, "exact": True}
    assert count_routes(small, PLENTY, limit=11).to_dict() == {"routes": 11, "exact": False}
    assert count_routes(huge, PLENTY, time_limit=0.05).timed_out


def test_a_small_limit_is_reached_on_a_wide_open_board():
    found = count_routes(Board(30, 30, (1, 1), (30, 30)), Hand(60, 60), limit=2, time_limit=10)
    assert (found.routes, found.exact, found.timed_out) == (2, False, False)


@given(boards(4, 5).filter(lambda board: board.width * board.height <= 12), puzzle_rules)
def test_needs_lists_every_hand_with_no_part_to_spare(board, rules):
    every = {parts for _, parts in reference.layouts(board, Hand(12, 12, 0, 0, 12), rules)}
    lean = {one for one in every if not any(one != less and one.holds(less) for less in every)}
    found = needs(board, rules=rules)
    assert found.exact
    assert set(found.hands) == lean
