"""Endless kinds of part, and laid wire on a terminal: their forms and their rules."""

import re

import pytest

from tests.logic.reference import all_paths, all_routes, fits, random_reel_puzzle
from tests.support import cases
from wiresolve import Board, Hand, InputError, Part, Puzzle, logic
from wiresolve.grid.cells import follow, spell_route
from wiresolve.logic import Clues, LaidWire, LogicPuzzle
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.terminal import draw_logic, draw_logic_hand

REELS = LogicPuzzle(
    Board.parse("S../..E"),
    Hand(curve=1),
    Clues(laid=(LaidWire((1, 1), "E"),), rows=(3, None)),
    endless=frozenset({Part.STRAIGHT}),
)


def test_the_forms_of_version_2():
    assert REELS.id == "logic2-3x2-ns1c-3x-xxx-ex-S4E"
    assert str(REELS) == (
        "logic puzzle v2\nS:E .   .    3\n.   .   E\nhand: any straights, 1 curve\n"
    )
    assert REELS.to_dict()["hand"] == {"straight": "any", "curve": 1}
    assert REELS.to_dict()["clues"]["laid"] == [{"cell": [1, 1], "ports": "E"}]


@pytest.mark.parametrize(
    "hand",
    [
        "1 curve and any number of straights",
        "C, any S",
        "ANY  Straights 1 curve",
        "straight=any curve=1",
        "straights: any, curves: 1",
        "\u221e straights + a curve",
        ["any straights", "C"],
        {"Straights": " Any", "curve": 1},
    ],
)
def test_an_endless_kind_as_people_type_it(hand):
    assert LogicPuzzle.from_dict(REELS.to_dict() | {"hand": hand}) == REELS


@pytest.mark.parametrize(
    ("hand", "complaint"),
    [
        ("any three-ways", "three-ways need a count"),
        ({"four-way": "any"}, "four-ways need a count"),
        ("any curves, 2 curves", "curves are both counted and 'any'"),
        ("any straights and curves", "'curves' needs a count, or an 'any' of its own"),
        ("2 curves, any", "'any' goes before one kind"),
        ({"bendy": "any"}, "there is no part 'bendy'"),
    ],
)
def test_a_bad_endless_kind_is_refused(hand, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        LogicPuzzle.from_dict({"board": "S.E", "hand": hand})


def test_any_alone_is_no_hand():
    for text in ("S . E\nhand: any", "logic1-3x1-any-x-xxx-S1E", '{"board":"S.E","hand":"any"}'):
        assert LogicPuzzle.parse(text) == LogicPuzzle(Board.parse("S.E"))


@pytest.mark.parametrize(
    "read",
    [
        lambda: Hand.parse("any straights, 2 curves"),
        lambda: Hand.from_dict({"straight": "any"}),
        lambda: Puzzle.parse("S.E\nhand: any"),
    ],
)
def test_a_plain_hand_refuses_any_by_name(read):
    with pytest.raises(InputError, match="'any' is for a logic puzzle's hand"):
        read()


def test_wire_on_a_terminal_has_one_side():
    with pytest.raises(InputError, match="on the end, so it needs just one side"):
        LogicPuzzle(Board.parse("S.E"), None, Clues(laid=(LaidWire((3, 1), "EW"),)))
    assert logic.check(REELS, "SEE").problems[0] == (
        "the wire laid at (1, 1) uses its E side, and the route does not"
    )


def test_exhaustive_search_and_the_checker_give_the_known_routes():
    for case in cases("reels"):
        puzzle = LogicPuzzle.from_dict(case)
        assert all(logic.check(puzzle, route) for route in case["routes"])
        if puzzle.board.width * puzzle.board.height <= 20:
            assert sorted(all_routes(puzzle)) == case["routes"]


def test_the_checker_agrees_with_exhaustive_search():
    for puzzle in map(random_reel_puzzle, range(200)):
        for path in all_paths(puzzle.board)[:60]:
            assert logic.check(puzzle, spell_route(path)).valid == fits(puzzle, path), puzzle.id


def test_an_answer_lays_every_counted_part_and_covers_every_bare_cell():
    for puzzle in map(random_reel_puzzle, range(200)):
        for route in all_routes(puzzle)[:5]:
            parts = parts_on_route(puzzle, route)
            bare = set(follow(puzzle.board.start, route)[1:-1]) - dict(puzzle.clues.laid).keys()
            assert sorted(cell for part in parts for cell in part.cells) == sorted(bare)
            counted = Hand.of(each.part for each in parts if each.part not in puzzle.endless)
            assert puzzle.hand in (None, counted)


def test_the_picture_of_a_reel_puzzle_states_its_hand_and_its_rules():
    words = " ".join(re.findall(r">([^<]+)</text>", REELS.to_svg()))
    assert "any \u00d71 Lead one wire" in words
    assert "Use exactly 1 curve, and any number of straights." in words
    assert "house" not in words


def test_the_terminal_draws_a_reel_and_the_wire_on_a_terminal():
    assert draw_logic(REELS, ascii_only=True).plain.startswith("1  S== .   .   (3)\n")
    assert draw_logic_hand(REELS, ascii_only=True).plain == "any straights, 1 curve"
    assert draw_logic_hand(REELS, ascii_only=False).plain == "━━━@ any straights   ┏━ 1 curve"
