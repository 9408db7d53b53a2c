"""A plain puzzle as one JSON object: a line of a batch, or of the generator's output."""

from collections.abc import Mapping
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.puzzle.board import Board, canonical_board
from wiresolve.puzzle.board_notation import IS_A_LOGIC_PUZZLE
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.logic_signs import is_logic_record
from wiresolve.puzzle.puzzle import Puzzle
from wiresolve.puzzle.stray_keys import warn_of_stray_keys


def read_record(
    record: Mapping[str, Any], hand: Hand | None = None, marks: str | None = None
) -> tuple[Board, Hand]:
    """The object's board and hand. A hand that is given overrides the object's."""
    if is_logic_record(record):
        raise InputError(IS_A_LOGIC_PUZZLE)
    warn_of_stray_keys(record, read=("board", "hand", "hands"))
    with located("board"):
        rows = _text(record.get("board"), "\n", "a word such as 'S../.#./..E'")
        board, hand_line = canonical_board(rows) if marks is None else None, None
        if board is None:
            puzzle = Puzzle.parse(rows, marks=marks)
            board, hand_line = puzzle.board, puzzle.hand
    if hand is None and (written := record.get("hand")) is not None:
        with located("hand"):
            hand = read_json_hand(written)
    hand = hand_line if hand is None else hand
    if hand is None:
        raise InputError("hand: it is missing")
    return board, hand


def read_json_hand(written: object) -> Hand:
    if isinstance(written, dict):
        return Hand.from_dict(written)
    return Hand.parse(_text(written, ",", "text such as '2S X', or an object of counts"))


def _text(value: object, joint: str, wanted: str) -> str:
    """Text, or a list of texts (or of rows of marks) joined up."""
    if isinstance(value, list):
        return joint.join(_text(item, ",", wanted) for item in value)
    if not isinstance(value, str):
        raise InputError("it is missing" if value is None else f"it must be {wanted}")
    return value
