"""The arguments that name a board, a hand and helpers."""

import os
import re
from typing import Annotated

import typer

from wiresolve import Hand, InputError, Puzzle
from wiresolve.common.errors import located
from wiresolve.common.text import quoted
from wiresolve.grid.hand import Shapes
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve_cli.flags import option, read_source

BOARD_HELP = "A puzzle file, - for standard input, or the rows in one word: 'S../.#./..E'."

BoardArgument = Annotated[str, typer.Argument(metavar="BOARD", help=BOARD_HELP)]
OptionalBoard = Annotated[str | None, typer.Argument(metavar="[BOARD]", help=BOARD_HELP)]
HandOption = Annotated[
    list[str] | None,
    option(
        "HAND",
        "Such as '2 straights, 1 four-way' or '2S X': S straight, C curve, T three-way, "
        "X four-way, D double straight. Repeats add up, and override a file's hand.",
        "--hand",
    ),
]
Marks = Annotated[
    str | None,
    option("LEGEND", "What other symbols mean: 'free=0 obstacle=1 start=A end=B'.", "--marks"),
]
Helpers = Annotated[
    list[str] | None, option("NAME=HAND", "Someone who could lend parts; up to three.", "--helper")
]


def read_puzzle(argument: str, marks: str | None = None, shapes: Shapes | None = None) -> Puzzle:
    if argument != "-" and _names_a_file(argument):
        return Puzzle.load(argument, marks=marks, shapes=shapes)
    text = read_source(argument) if argument == "-" else argument
    with located("standard input" if argument == "-" else f"the board {quoted(argument)}"):
        return Puzzle.parse(text, marks=marks, shapes=shapes)


def _names_a_file(argument: str) -> bool:
    """Whether it is a file, or else is words that are surely no board: a mistyped file name."""
    # os.path, unlike pathlib, takes a word that is too long for a file's name calmly.
    if os.path.exists(argument) and not os.path.isdir(argument):  # noqa: PTH110, PTH112
        return True
    rectangle = "/" in argument and len(set(map(len, argument.split("/")))) == 1
    wordy = re.fullmatch(r"(?=.*[^\W\dsexgSEXG_]{2})[^\n#]{1,200}", argument)
    return bool(wordy) and not rectangle and not is_logic_text(argument, own_marks=True)


def read_hand(texts: str | list[str], place: str = "--hand", shapes: Shapes | None = None) -> Hand:
    """One hand, or the sum of several."""
    with located(place):
        listed = [texts] if isinstance(texts, str) else texts
        return sum((Hand.parse(text, shapes=shapes) for text in listed), Hand())


def hand_of(puzzle: Puzzle, texts: list[str] | None) -> Hand:
    if texts:
        return read_hand(texts)
    if puzzle.hand is None:
        raise InputError("there is no hand: give --hand '2S 2C X', or a 'hand:' line in the file")
    return puzzle.hand


def read_helpers(texts: list[str] | None, shapes: Shapes | None = None) -> dict[str, Hand]:
    """Each helper's hand. The parts of a name that is given twice add up."""
    lent: dict[str, list[str]] = {}
    for text in texts or ():
        name, equals, parts = (piece.strip() for piece in text.partition("="))
        if not equals:
            raise InputError(f"--helper {quoted(text)} needs a name and a hand, such as Red=2S")
        lent.setdefault(name, []).append(parts)
    return {
        name: read_hand(parts, f"--helper {quoted(name)}", shapes) for name, parts in lent.items()
    }
