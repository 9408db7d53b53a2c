from math import comb
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import reference
from tests.strategies import boards, hands, puzzle_rules
from tests.support import cases, json_lines, needs_compiled
from wiresolve import Board, Hand, LimitError, Rules, count_routes, needs, routes
from wiresolve.grid.cells import spell_route
from wiresolve.solver import count, frontier

PLENTY = Hand(four_way=100)
CORNER_TO_CORNER = [  # OEIS A007764, from 3x3
    12,
    184,
    8512,
    1_262_816,
    575_780_564,
    789_360_053_252,
    3_266_598_486_981_642,
    41_044_208_702_632_496_804,
]


@pytest.mark.kernel
def test_the_cases():
    for case in cases("counts"):
        found = count_routes(Board.parse(case["board"]), Hand.from_dict(case["hand"]))
        assert (found.routes, found.exact) == (case["routes"], True), case


@pytest.mark.parametrize(("side", "known"), list(enumerate(CORNER_TO_CORNER, 3)))
def test_the_published_counts_between_opposite_corners(side, known):
    assert count_routes(Board(side, side, (1, 1), (side, side)), PLENTY).routes == known


@pytest.mark.parametrize(("side", "known"), [(3, 38), (4, 976), (5, 79_384)])
def test_the_published_counts_on_rectangles(side, known):
    assert count_routes(Board(side, side + 1, (1, 1), (side, side + 1)), PLENTY).routes == known


@pytest.mark.kernel
@settings(max_examples=300)
@given(boards(), hands(8, 3), puzzle_rules)
def test_counts_and_lists_equal_the_reference(board, hand, rules):
    right = sorted(map(spell_route, reference.routes(board, hand, rules)))
    assert sorted(routes(board, hand, rules=rules)) == right
    assert counted_with(0, board, hand, rules).routes == len(right)


def test_routes_come_one_at_a_time_and_a_list_that_is_cut_short_says_so(cli):
    huge = Board(30, 30, (1, 1), (30, 30))
    assert len(next(routes(huge, "200X"))) == 58
    with pytest.raises(LimitError):
        list(routes(huge, "200X", time_limit=0))
    assert cli("count", huge, "--hand=200X", "--list", "--time-limit=0").exit_code == 3
    assert len(cli("count", huge, "--hand=200X", "--list", "--limit=3").stdout.split()) == 3
    listed = cli("count", "S../.#./..E", "--hand=4S C", "--list", "--json")
    assert json_lines(listed.stdout) == [{"route": "EESS"}, {"route": "SSEE"}]


@needs_compiled
def test_a_count_that_stops_early_says_so():
    small, huge = Board(3, 3, (1, 1), (3, 3)), Board(10, 10, (1, 1), (10, 10))
    assert count_routes(small, PLENTY, limit=12).to_dict() == {"routes": 12, "exact": True}
    assert count_routes(small, PLENTY, limit=11).to_dict() == {"routes": 11, "exact": False}
    assert count_routes(huge, "30S 30C 3D", time_limit=0).timed_out
    assert count_routes(huge, PLENTY, limit=10**19).to_dict() == {"routes": 10**19, "exact": False}


def counted_with(quick_look, board, hand, rules):
    with patch.object(count, "QUICK_LOOK", quick_look):
        return count_routes(board, hand, rules=rules)


def some(*counts):
    return st.sampled_from(counts)


awkward_hands = st.builds(
    Hand,
    straight=some(0, 1, 2, 5, 14),
    curve=st.integers(0, 12),
    three_way=some(0, 0, 1, 4, 25),
    double_straight=some(0, 1, 2, 3, 30),
)


@pytest.mark.kernel
@settings(max_examples=150)
@given(
    boards(5, 3).filter(lambda board: board.width * board.height <= 20), awkward_hands, puzzle_rules
)
def test_the_frontier_counts_what_the_listing_lists_by_fits_and_by_misfits(board, hand, rules):
    listed = counted_with(10**9, board, hand, rules)
    for very_bent in (0, 10**6):
        with patch.object(frontier, "VERY_BENT", very_bent):
            assert counted_with(0, board, hand, rules) == listed


@pytest.mark.parametrize("hand", ["12S 12C 2X", "30S 9C", "4S 40C", "21X", "9C 6D", "3S 8C X 2D"])
def test_the_frontier_counts_what_the_listing_lists_between_inner_cells(hand):
    asked = Board.parse("......./..S..../....#../......./#...E.."), hand, Rules()
    assert counted_with(0, *asked) == counted_with(10**9, *asked)


@needs_compiled
def test_straights_and_curves_split_the_routes_of_a_nine_by_nine():
    """A shortest route has 15 inner cells, and 2 * comb(7, k) ** 2 of them turn 2k + 1 times."""
    board, bare = Board(9, 9, (1, 1), (9, 9)), Rules().changed(bare_end_points=True)
    assert counted_with(0, board, Hand(8, 7), bare).routes == 2 * comb(7, 3) ** 2


@needs_compiled
def test_a_hand_with_doubles_is_counted_across_eight_by_eight():
    """The figure was found by listing every route."""
    assert count_routes(Board(8, 8, (1, 1), (8, 8)), "12S 12C 2T 2D").routes == 30_133_624


@needs_compiled
def test_rich_hands_with_doubles_are_counted_across_nine_by_nine():
    """The first figure was also found by a frontier that followed each double, and pruned none."""
    board = Board(9, 9, (1, 1), (9, 9))
    assert count_routes(board, "14S 14C 3T 4D", time_limit=None).routes == 10_352_228_504
    deck = count_routes(board, "32S 24C 12T 6X 6D", time_limit=None)
    assert deck.exact
    assert count_routes(board, "32S 24C 12T 6X").routes < deck.routes < CORNER_TO_CORNER[6]


@needs_compiled
def test_shortest_routes_are_counted_across_a_wide_board_and_within_a_huge_one():
    assert count_routes(Board(30, 30, (1, 1), (30, 30)), "59X").routes == comb(58, 29)
    assert count_routes(Board(99, 99, (40, 40), (60, 60)), "41X").routes == comb(40, 20)


@needs_compiled
def test_past_the_memory_limit_the_count_is_a_lower_bound(cli, monkeypatch):
    monkeypatch.setattr(count, "MOST_BYTES", 1_000_000)
    board = Board(20, 20, (1, 1), (20, 20))
    found = count_routes(board, "400X")
    assert (found.exact, found.out_of_memory, found.timed_out) == (False, True, False)
    assert found.routes >= comb(38, 19)
    result = cli("count", board, "--hand", "400X")
    assert (result.exit_code, "the memory ran out" in result.stdout) == (3, True)


@needs_compiled
def test_a_small_limit_is_reached_on_a_wide_open_board():
    found = count_routes(Board(30, 30, (1, 1), (30, 30)), Hand(60, 60), limit=2)
    assert (found.routes, found.exact, found.timed_out) == (2, False, False)


@given(boards(4, 5).filter(lambda board: board.width * board.height <= 12), puzzle_rules)
def test_needs_lists_every_hand_with_no_part_to_spare(board, rules):
    every = {parts for _, parts in reference.layouts(board, Hand(12, 12, 0, 0, 12), rules)}
    lean = {one for one in every if not any(one != less and one.holds(less) for less in every)}
    found = needs(board, rules=rules)
    assert found.exact
    assert set(found.hands) == lean
