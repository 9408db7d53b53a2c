"""The arguments that name a plain puzzle: its board, hand, helpers, shapes and prices."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import Hand, InputError, Puzzle
from wiresolve.common.errors import located
from wiresolve.common.files import convert
from wiresolve.common.text import quoted
from wiresolve.grid.hand import Shapes, read_shapes
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.grid.puzzle import read_record
from wiresolve_cli import flags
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
    if os.path.exists(argument) and not os.path.isdir(argument):
        return True
    rectangle = "/" in argument and len(set(map(len, argument.split("/")))) == 1
    wordy = re.fullmatch(r"(?=.*[^\W\dsexgSEXG_]{2})[^\n#]{1,200}", argument)
    if re.search(r"\w\.(?i:txt|[ct]sv|jsonl?|md)$", argument) and "\n" not in argument:
        return True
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


Pairs = list[str] | None


@dataclass(frozen=True, kw_only=True)
class Question:
    """The flags that `solve` and `check` share. Read, they are arguments for either function."""

    board: OptionalBoard = None
    hand: HandOption = None
    helper: Helpers = None
    shape: Annotated[
        Pairs, option("NAME=PICTURE", "A part of your own: 'bridge=NS+EW'. May be repeated.")
    ] = None
    price: Annotated[Pairs, option("PART=N", "What a part costs, if not 1. May be repeated.")] = (
        None
    )
    svg: Annotated[Path | None, flags.output_file("Draw it.")] = None
    batch: Annotated[str | None, option("FILE", "Answer JSON lines, each with a board.")] = None
    marks: Marks = None
    rules: flags.RulesInForce

    def __post_init__(self) -> None:
        if self.batch is not None and (self.board is not None or self.svg is not None):
            raise InputError("--batch takes neither a BOARD nor --svg")
        if self.batch is None and self.board is None:
            raise InputError('give a BOARD, such as "S../.#./..E", or --batch FILE')
        _ = self._flagged, self._hand  # a bad flag stops a batch before it starts

    @cached_property
    def _flagged(self) -> dict[str, Any]:
        shapes = _pairs("--shape", self.shape, str, "bridge=NS+EW")
        read_shapes(shapes)
        helpers = read_helpers(self.helper, shapes)
        prices = _pairs("--price", self.price, int, "curve=3")
        return {"helpers": helpers, "shapes": shapes, "prices": prices, "rules": self.rules}

    @cached_property
    def _hand(self) -> Hand | None:
        shapes = self._flagged["shapes"]
        return read_hand(self.hand, shapes=shapes) if self.hand else None

    def of_the_board(self) -> tuple[dict[str, Any], str]:
        """The arguments, and the puzzle's title."""
        puzzle = read_puzzle(self.board or "", self.marks, self._flagged["shapes"])
        hand = hand_of(puzzle, None) if self._hand is None else self._hand
        return self._flagged | {"board": puzzle.board, "hand": hand}, puzzle.title

    def of_a_line(self, record: dict[str, Any]) -> dict[str, Any]:
        """The arguments for a line of the batch. The flags override what it says."""
        asked = dict(self._flagged)
        if isinstance(record.get("price"), dict) or "=" in str(record.get("price")):
            raise InputError('the key for what each part costs is "prices"')
        if record.get("rules") and isinstance(record["rules"], dict):
            raise InputError('the key "rules" is not read: give the batch --rules or --set')
        for key in filter(record.get, ("shapes", "prices", "helpers", "borrowed")):
            name = "helpers" if key == "borrowed" else key  # as an answer has them
            with located(key):
                asked[name] = convert(record[key], dict[str, Any]) | asked[name]
        asked["board"], asked["hand"] = read_record(record, self._hand, self.marks, asked["shapes"])
        return asked


def _pairs(flag: str, texts: Pairs, read: Callable[[str], object], example: str) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for text in texts or ():
        try:
            name, written = map(str.strip, text.split("="))
            value = read(written)
        except ValueError:
            raise InputError(f"{flag} takes a pair such as {example}, not {quoted(text)}") from None
        if pairs.setdefault(name, value) != value:
            raise InputError(f"{flag} gives {quoted(name)} twice")
    return pairs
