"""The flags that `solve` and `check` share: a board or a batch, the parts, and the rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from wiresolve import Answer, Hand, InputError, Verdict
from wiresolve.common import outputs
from wiresolve.common.errors import located
from wiresolve.common.files import convert, write_text
from wiresolve.common.text import quoted
from wiresolve.grid.hand import read_shapes
from wiresolve.grid.puzzle import read_record
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.flags import option

Pairs = list[str] | None


@dataclass(frozen=True, kw_only=True)
class Question:
    """Each way to read it gives the arguments that `wiresolve.solve` and `check` have in common."""

    board: puzzle_input.OptionalBoard = None
    hand: puzzle_input.HandOption = None
    helper: puzzle_input.Helpers = None
    shape: Annotated[
        Pairs, option("NAME=PICTURE", "A part of your own: 'bridge=NS+EW'. May be repeated.")
    ] = None
    price: Annotated[Pairs, option("PART=N", "What a part costs, if not 1. May be repeated.")] = (
        None
    )
    svg: Annotated[Path | None, flags.output_file("Draw it.")] = None
    batch: Annotated[str | None, option("FILE", "Answer JSON lines, each with a board.")] = None
    marks: puzzle_input.Marks = None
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
        helpers = puzzle_input.read_helpers(self.helper, shapes)
        prices = _pairs("--price", self.price, int, "curve=3")
        return {"helpers": helpers, "shapes": shapes, "prices": prices, "rules": self.rules}

    @cached_property
    def _hand(self) -> Hand | None:
        shapes = self._flagged["shapes"]
        return puzzle_input.read_hand(self.hand, shapes=shapes) if self.hand else None

    def of_the_board(self) -> tuple[dict[str, Any], str]:
        """The arguments, and the puzzle's title."""
        puzzle = puzzle_input.read_puzzle(self.board or "", self.marks, self._flagged["shapes"])
        hand = puzzle_input.hand_of(puzzle, None) if self._hand is None else self._hand
        return self._flagged | {"board": puzzle.board, "hand": hand}, puzzle.title

    def of_a_line(self, record: dict[str, Any]) -> dict[str, Any]:
        """The arguments for a line of the batch. The flags override what it says."""
        asked = dict(self._flagged)
        for key in record.keys() & {"shapes", "prices"}:
            with located(key):
                asked[key] = convert(record[key] or {}, dict[str, Any]) | asked[key]
        asked["board"], asked["hand"] = read_record(record, self._hand, self.marks, asked["shapes"])
        return asked

    def draw(self, result: Answer | Verdict, title: str) -> None:
        outputs.write(self.svg, lambda path: write_text(path, result.to_svg(title=title)))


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
