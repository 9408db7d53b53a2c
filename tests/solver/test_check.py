import json
from dataclasses import replace

import pytest
from hypothesis import given

from tests import reference
from tests.strategies import boards, hands, puzzle_rules
from wiresolve import Board, Hand, InputError, Part, Placement, check, solve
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


def test_a_layout_may_be_the_json_that_solve_gives():
    answer = solve(RING, HAND)
    data = answer.to_dict()
    for layout in data, data["placements"], json.dumps(data):
        assert check(RING, HAND, layout=layout).placements == answer.placements
    for layout in 3, [3], {"route": "EESS"}, "EESS", [{"part": "bridge", "cells": [[1, 1]]}]:
        with pytest.raises(InputError):
            check(RING, HAND, layout=layout)


@pytest.mark.parametrize(
    "route", ["down down right right", "DDRR", [(1, 2), (1, 3), (2, 3), (3, 3)]]
)
def test_a_route_may_be_written_in_any_way(route):
    assert check(RING, HAND, route=route) == check(RING, HAND, route="SSEE")
    assert solve(RING, HAND, begun=route).route == "SSEE"


@pytest.mark.parametrize(
    ("part", "cells", "wires", "reason"),
    [
        ("hook", [[1, 1], [1, 2]], ["NS", "NE"], None),
        ("hook", [[1, 2], [1, 1]], ["en", "sn"], None),
        ("hook", [[1, 1], [1, 2]], ["NS", "NW"], "cannot have the wires"),  # its mirror image
        ("hook", [[1, 1]], ["NS"], "covers 2 cells"),
        ("bridge", [[1, 1]], ["EW+NS"], "separate wires on an end point"),
        ("jog", [[1, 1]], ["NS"], "the hand has 0"),
    ],
)
def test_a_shape_may_be_turned_but_not_turned_over(part, cells, wires, reason):
    layout, shapes = (
        [{"part": part, "cells": cells, "wires": wires}],
        {"hook": "NS/NE", "bridge": "NS+EW"},
    )
    verdict = check("S./E.", "1 hook, 1 bridge", layout=layout, shapes=shapes)
    assert reason in verdict.reason if reason else verdict.valid


def test_a_stray_part_may_lie_only_in_the_plain_game():
    layout = [*solve("SE./...", "2S").placements, Placement(Part.STRAIGHT, ((3, 2),), "NS")]
    assert check("SE./...", "3S", layout=layout)
    assert "not joined" in check("SE./...", "3S", layout=layout, prices={"S": 2}).reason
