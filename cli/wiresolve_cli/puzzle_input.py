"""The arguments that name a board, a hand and helpers."""

import os
import re
import sys
from typing import Annotated, Any

import typer

from wiresolve import Board, Hand, InputError, Puzzle
from wiresolve.common.errors import located
from wiresolve.common.files import read_stream
from wiresolve.common.text import quoted

BOARD_HELP = "A puzzle file, - for standard input, or the rows in one word: 'S../.#./..E'."

BoardArgument = Annotated[str, typer.Argument(metavar="BOARD", help=BOARD_HELP)]
OptionalBoard = Annotated[str | None, typer.Argument(metavar="[BOARD]", help=BOARD_HELP)]
HandOption = Annotated[
    str | None,
    typer.Option(
        "--hand",
        metavar="HAND",
        help="Such as '2 straights, 1 four-way' or '2S X': S straight, C curve, T three-way, "
        "X four-way, D double straight. It overrides a file's hand.",
    ),
]
Helpers = Annotated[
    list[str] | None,
    typer.Option(
        "--helper", metavar="NAME=HAND", help="Someone who could lend parts; up to three."
    ),
]


def read_puzzle(argument: str) -> Puzzle:
    if argument == "-":
        with located("standard input"):
            return Puzzle.parse(read_stream(sys.stdin.buffer))
    # os.path, unlike pathlib, takes a word that is too long for a file's name calmly.
    is_file = os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112
    if is_file or re.fullmatch(r"(?=.*[^\W\dsexSEX_]{2})[^\n#]{1,200}", argument):
        return Puzzle.load(argument)
    with located(f"the board {quoted(argument)}"):
        return Puzzle.parse(argument)


def read_hand(text: str, place: str = "--hand") -> Hand:
    with located(place):
        return Hand.parse(text)


def hand_of(puzzle: Puzzle, text: str | None) -> Hand:
    if text is not None:
        return read_hand(text)
    if puzzle.hand is None:
        raise InputError("there is no hand: give --hand '2S 2C X', or a 'hand:' line in the file")
    return puzzle.hand


def read_helpers(texts: list[str] | None) -> dict[str, Hand]:
    helpers = {}
    for text in texts or ():
        name, equals, parts = (piece.strip() for piece in text.partition("="))
        if not equals:
            raise InputError(f"--helper {quoted(text)} needs a name and a hand, such as Red=2S")
        if name in helpers:
            raise InputError(f"two helpers are named {quoted(name)}")
        helpers[name] = read_hand(parts, f"--helper {quoted(name)}")
    return helpers


def read_record(record: dict[str, Any], hand: Hand | None) -> tuple[Board, Hand]:
    """A batch line's board and hand. A hand from the command line overrides the line's."""
    with located("board"):
        puzzle = Puzzle.parse(_text(record.get("board"), "\n", "a word such as 'S../.#./..E'"))
    if hand is None and (written := record.get("hand")) is not None:
        with located("hand"):
            if isinstance(written, dict):
                hand = Hand.from_dict(written)
            else:
                hand = Hand.parse(
                    _text(written, ",", "text such as '2S X', or an object of counts")
                )
    hand = puzzle.hand if hand is None else hand
    if hand is None:
        raise InputError("hand: it is missing")
    return puzzle.board, hand


def _text(value: object, joint: str, wanted: str) -> str:
    """Text, or a list of texts (or of rows of marks) joined up."""
    if isinstance(value, list):
        return joint.join(_text(item, ",", wanted) for item in value)
    if not isinstance(value, str):
        raise InputError("it is missing" if value is None else f"it must be {wanted}")
    return value
