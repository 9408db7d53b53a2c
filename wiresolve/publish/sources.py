"""What a book is given, read into puzzles: values, puzzle files, JSON lines and lists of IDs."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, convert, parse_json, read_text
from wiresolve.common.limits import within
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.logic_signs import ID_START, is_logic_record, is_logic_text
from wiresolve.grid.puzzle import Puzzle, read_json_hand, read_record
from wiresolve.logic import GradedPuzzle, LogicPuzzle
from wiresolve.logic.formats.files import Piece, pieces_of
from wiresolve.logic.puzzle import read_piece
from wiresolve.solver.plain_puzzles.generate import FairPuzzle
from wiresolve.solver.plain_puzzles.request import MAX_HANDS


class Race(NamedTuple):
    """A stored plain puzzle, with a hand for each who is to solve it."""

    board: Board
    hands: tuple[Hand, ...]
    title: str = ""


AnyPuzzle = Puzzle | FairPuzzle | Race | LogicPuzzle | GradedPuzzle


class Heading(NamedTuple):
    """The section of a plan that a puzzle was made for."""

    number: int
    title: str


class Source(NamedTuple):
    """One puzzle, not yet read, so that a fault in it need not hide the faults in the others."""

    place: str  # how a complaint names it
    read: Callable[[], AnyPuzzle]
    heading: Heading | None = None


Given = AnyPuzzle | Source | Mapping[str, Any] | FilePath


def sources_of(given: Given, number: int, marks: str | None = None) -> Iterable[Source]:
    """The puzzles in the `number`th thing that was given. Text is a logic ID, or names a file."""
    if isinstance(given, Source):
        return [given]
    if isinstance(given, AnyPuzzle):
        return [Source(f"puzzle {number}", lambda: given)]
    if isinstance(given, Mapping):
        return [Source(f"puzzle {number}", partial(_of_json, dict(given), marks))]
    if not isinstance(given, str | os.PathLike):
        raise InputError(
            f"puzzle {number} is of type {type(given).__name__}, but a book takes puzzles, "
            "their JSON objects, and the names of their files"
        )
    if isinstance(given, str) and ID_START.match(given) and not os.path.exists(given):  # noqa: PTH110
        return [Source(f"puzzle {number}", partial(LogicPuzzle.parse, given))]
    return sources_in(read_text(given), str(given), marks)


def sources_in(text: str, name: str, marks: str | None = None) -> Iterator[Source]:
    """A file's puzzles: one or more that were typed or saved, a JSON list, or one on each line."""
    with located(name):
        pieces = pieces_of(text)
    for piece in pieces:
        place = f"{name}, {piece.place}" if piece.place else name
        yield Source(place, partial(_of_piece, piece, marks))


def _of_piece(piece: Piece, marks: str | None) -> AnyPuzzle:
    if piece.text.lstrip().startswith("{"):
        return _of_json(parse_json(piece.text), marks)
    if is_logic_text(piece.text, own_marks=bool(marks)):
        return read_piece(piece)
    if piece.place.startswith(("line", "item")):
        raise InputError("it must be one JSON object, in braces, or a logic puzzle's ID")
    return Puzzle.parse(piece.text, marks=marks)


def _of_json(data: object, marks: str | None) -> AnyPuzzle:
    record = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}
    if is_logic_record(record):
        return LogicPuzzle.from_dict(record)
    with located("hands"):
        hands = tuple(map(read_json_hand, convert(record.get("hands") or [], list[Any])))
        within("their number", len(hands), 0, MAX_HANDS)
    board, hand = read_record(record, hands[0] if hands else None, marks)
    title = record.get("title")
    return Race(board, hands or (hand,), title if isinstance(title, str) else "")
