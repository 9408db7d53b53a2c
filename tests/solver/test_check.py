from dataclasses import replace

import pytest
from hypothesis import given

from tests import reference
from tests.strategies import boards, hands, puzzle_rules
from wiresolve import Board, Hand, Part, Placement, check, solve
from wiresolve.grid.cells import spell_route

RING, HAND = Board.parse("S../.#./..E"), Hand.parse("2S 2C X")


@given(boards(4), hands(fewest=2), puzzle_rules)
def test_a_route_is_valid_just_when_the_reference_can_cover_it(board, hand, rules):
    covered = reference.routes(board, hand, rules)
    for route in reference.routes(board, Hand(four_way=7), rules):
        assert check(board, hand, route=spell_route(route), rules=rules).valid == (route in covered)


@pytest.mark.parametrize(
    ("route", "hand", "reason"),
    [
        ("ES", "9X", "step 2 runs into the obstacle at (2, 2)"),
        ("N", "9X", "step 1 leaves the board"),
        ("EW", "9X", "step 2 comes back to (1, 1)"),
        ("EE", "9X", "the route stops at (3, 1)"),
        ("EESS", "5S", "the route has 1 turn"),
        ("EESS", "4X", "the route takes 5 parts"),
    ],
)
def test_a_bad_route_is_told_why(route, hand, reason):
    assert reason in check(RING, Hand.parse(hand), route=route).reason


def test_a_layout_fails_without_any_one_of_its_parts():
    layout = solve(RING, HAND).placements
    for gone in layout:
        assert not check(RING, HAND, layout=[laid for laid in layout if laid is not gone])


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        (Placement(Part.STRAIGHT, ((2, 2),), "NS"), "covers an obstacle"),
        (Placement(Part.STRAIGHT, ((4, 1),), "NS"), "off the board"),
        (Placement(Part.STRAIGHT, ((1, 1),), "NS"), "overlaps"),
        (Placement(Part.STRAIGHT, ((1, 3),), "NE"), "cannot have the ports NE"),
        (Placement(Part.THREE_WAY, ((1, 3),), "NES"), "the hand has 0"),
        (Placement(Part.DOUBLE_STRAIGHT, ((1, 3),), "NS"), "covers 2 cells"),
    ],
)
def test_a_misplaced_part_is_named(extra, reason):
    layout = check(RING, HAND, route="EESS").placements
    assert reason in check(RING, HAND + Part.STRAIGHT, layout=[*layout, extra]).reason


def test_a_part_that_is_turned_the_wrong_way_breaks_the_wire():
    first, second, *rest = check(RING, HAND, route="EESS").placements
    layout = [first, replace(second, ports="NS"), *rest]
    assert "breaks off" in check(RING, HAND, layout=layout).reason
