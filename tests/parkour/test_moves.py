import pytest

from wiresolve import InputError
from wiresolve.parkour import (
    Ahead,
    Decline,
    Draw,
    Payment,
    Run,
    Side,
    Swap,
    View,
    parse_move,
    sensible_moves,
)
from wiresolve.parkour.moves import move_from_dict

RUN = Run(2, [Payment("7S", "3S 4H")])
PAID = [{"obstacle": "7S", "cards": ["3S", "4H"]}]


@pytest.mark.parametrize(
    ("move", "written"),
    [
        (Swap("4H"), {"move": "swap", "card": "4H"}),
        (Side("9D"), {"move": "side", "card": "9D"}),
        (Ahead("2D"), {"move": "ahead", "card": "2D", "lane": 1}),
        (RUN, {"move": "run", "lane": 2, "payments": PAID}),
        (Run(), {"move": "run", "lane": 1, "payments": []}),
        (Draw(), {"move": "draw"}),
        (Decline(), {"move": "decline"}),
    ],
)
def test_a_moves_json_is_as_it_was_released(move, written):
    assert list(move.to_dict().items()) == list(written.items())
    assert move_from_dict(written) == move


def test_json_that_was_typed_by_hand_is_read():
    payments = [{"obstacle": "7s", "cards": "4♥ 3♠"}]
    assert move_from_dict({"move": " Run", "lane": 2, "payments": payments, "note": ""}) == RUN


@pytest.mark.parametrize(
    "written",
    [
        {"move": "ahead", "card": "2D"},
        {"move": "run", "payments": PAID},
        {"move": "swap", "card": 4},
        {"card": "4H"},
        [],
        None,
    ],
)
def test_json_that_leaves_a_move_in_doubt_is_refused(written):
    with pytest.raises(InputError, match='a "move" is swap or side'):
        move_from_dict(written)


def test_every_listed_move_can_be_typed_as_it_is_printed():
    view = View.parse("3S 4H 9C KS 2D", ["7S 5H 8D", "2H QC"])
    for move in sensible_moves(view):
        assert parse_move(str(move).lower(), view) == move
    assert str(parse_move("run 1 4h 3s 9c", view)) == "run lane 1: 7S with 3S+4H, 8D with 9C"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Run 2 three of spades, 4 of hearts", RUN),
        ("run 2 3 spades 4 hearts", RUN),
        ("run lane 2: seven of spades with S3+H4", RUN),
        ("run 2", RUN),
        ("run 1 hearts", Run(1)),
        ("swap 9 of hearts", Swap("9H")),
        ("swap", Swap("4H")),
        ("ahead 5 of diamonds in lane 2", Ahead("5D", 2)),
    ],
)
def test_a_move_is_read_in_short_and_in_words(text, move):
    assert parse_move(text, View.parse("3S 4H 9H 2D 5D", ["2H", "7S"])) == move


@pytest.mark.parametrize(
    ("text", "message"), [("swap 9", "no suit"), ("ahead", "which lane"), ("Swop", "'Swop'.*swap")]
)
def test_a_move_is_never_guessed(text, message):
    with pytest.raises(InputError, match=message):
        parse_move(text, View.parse("4H 9H 2D", ["2H", "7S"]))
