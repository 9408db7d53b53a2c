"""A plain puzzle, as a file holds it and as one JSON object."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.limits import MAX_ENDS
from wiresolve.common.text import printable
from wiresolve.grid.board import Board, as_board, board_of_rows
from wiresolve.grid.canonical_kernel import board_fields
from wiresolve.grid.hand import Hand, Shapes
from wiresolve.grid.logic_signs import is_logic_record
from wiresolve.grid.notation import IS_A_LOGIC_PUZZLE, read_puzzle


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board, with a hand and a title if it has them. `str(puzzle)` is a puzzle file."""

    board: Board
    hand: Hand | None = None
    title: str = ""

    @classmethod
    def parse(
        cls, text: str, *, marks: str | None = None, shapes: Shapes | None = None
    ) -> "Puzzle":
        """Read a puzzle file's text. `marks` names other symbols: `free=0 obstacle=1`."""
        rows, title, hand_line = read_puzzle(text, marks, MAX_ENDS)
        hand = None
        if hand_line:
            with located(hand_line.place):
                hand = Hand.parse(hand_line.text, shapes=shapes)
        return cls(board_of_rows(rows), hand, title)

    @classmethod
    def load(
        cls, path: FilePath, *, marks: str | None = None, shapes: Shapes | None = None
    ) -> "Puzzle":
        text = read_text(path)
        with located(path):
            return cls.parse(text, marks=marks, shapes=shapes)

    def __str__(self) -> str:
        lines = [f"title: {printable(self.title)}"] if self.title else []
        lines += [" ".join(row) for row in str(self.board).split("/")]
        if self.hand is not None:
            lines.append(f"hand: {self.hand.in_words()}")
        return "\n".join(lines) + "\n"

    def _repr_svg_(self) -> str:
        from wiresolve.grid.drawing import puzzle_svg

        return puzzle_svg(self.board, hands=[self.hand or Hand()], title=self.title)


def read_record(
    record: Mapping[str, Any],
    hand: Hand | None = None,
    marks: str | None = None,
    shapes: Shapes | None = None,
) -> tuple[Board, Hand]:
    """The object's board and hand. A hand that is given overrides the object's.

    With `shapes` None, the caller takes no shapes, prices or several ends, so they are refused.
    """
    if is_logic_record(record):
        raise InputError(IS_A_LOGIC_PUZZLE)
    if shapes is None and (record.get("shapes") or record.get("prices")):
        raise InputError("only solve, check and Model take shapes and prices")
    with located("board"):
        rows = _text(record.get("board"), "\n", "a word such as 'S../.#./..E'")
        if marks is None and board_fields(rows):  # many times quicker
            board, hand_line = Board.parse(rows), None
        else:
            puzzle = Puzzle.parse(rows, marks=marks, shapes=shapes)
            board, hand_line = puzzle.board, puzzle.hand
    if hand is None and (written := record.get("hand")) is not None:
        with located("hand"):
            hand = read_json_hand(written, shapes)
    hand = hand_line if hand is None else hand
    if hand is None:
        raise InputError("hand: it is missing")
    return as_board(board, several_ends=shapes is not None), hand


def read_json_hand(written: object, shapes: Shapes | None = None) -> Hand:
    if isinstance(written, dict):
        return Hand.from_dict(written, shapes=shapes)
    words = _text(written, ",", "text such as '2S X', or an object of counts")
    return Hand.parse(words, shapes=shapes)


def _text(value: object, joint: str, wanted: str) -> str:
    """Text, or a list of texts (or of rows of marks) joined up."""
    if isinstance(value, list):
        return joint.join(_text(item, ",", wanted) for item in value)
    if not isinstance(value, str):
        raise InputError("it is missing" if value is None else f"it must be {wanted}")
    return value
