"""A logic puzzle, and the three forms that it is read from and written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, parse_json, read_text
from wiresolve.common.limits import check_title
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.grid.logic_signs import ID_START, SAVE_START
from wiresolve.grid.parts import Part
from wiresolve.logic.clues import Clues, fitted
from wiresolve.logic.formats import Contents
from wiresolve.logic.formats.files import Piece, pieces_of, read_file, write_file
from wiresolve.logic.formats.hands import checked_endless
from wiresolve.logic.formats.ids import read_id, read_tracks_save, write_id
from wiresolve.logic.formats.records import read_json, write_json
from wiresolve.logic.limits import check_size


@dataclass(frozen=True, slots=True, repr=False)
class LogicPuzzle:
    """A board, its clues, and a hand to use up exactly. With no hand, any parts will do.

    `str(puzzle)` is its file and `puzzle.id` its one word. The title is only a label: it is not in
    the ID, and two puzzles are equal whatever their titles.

    `endless` names the kinds of which the hand has any number: straights, curves or double
    straights. The hand counts 0 of those. With no hand it is empty.
    """

    board: Board
    hand: Hand | None = None
    clues: Clues = field(default_factory=Clues)
    title: str = field(default="", compare=False)
    endless: frozenset[Part] = field(default=frozenset(), kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "board", as_board(self.board))
        object.__setattr__(self, "hand", None if self.hand is None else as_hand(self.hand))
        check_size(self.board.width, self.board.height)
        check_title(self.title)
        object.__setattr__(self, "clues", fitted(self.clues, self.board))
        hand, kinds = self.hand, self.endless
        endless = checked_endless(hand, kinds) if kinds and hand is not None else frozenset()
        object.__setattr__(self, "endless", endless)

    @property
    def _contents(self) -> Contents:
        return Contents(self.board, self.hand, self.endless, self.clues, self.title)

    @classmethod
    def parse(cls, text: str) -> "LogicPuzzle":
        """Read a file's text, an ID or JSON; or a game ID or save file of Tracks."""
        pieces = pieces_of(text)
        if len(pieces) > 1:
            raise InputError(
                f"there are several puzzles here ({len(pieces):,}), where one is needed: "
                "give one of them, or make them all a book with 'wiresolve book'"
            )
        if not pieces:
            raise InputError("the list has no puzzle in it")
        return read_piece(pieces[0])

    @classmethod
    def load(cls, path: FilePath) -> "LogicPuzzle":
        """Read a file that holds any of those."""
        text = read_text(path)
        with located(path):
            return cls.parse(text)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "LogicPuzzle":
        """Read the JSON form, or an object that has only an `id`.

        Other keys are the user's own, but one that may be a lost clue or hand is refused.
        """
        return cls(**read_json(data)._asdict())

    @property
    def id(self) -> str:
        """The whole puzzle in one word that is safe in a shell and a URL."""
        return write_id(self._contents)

    def to_dict(self) -> dict[str, Any]:
        return write_json(self._contents)

    def to_svg(self, *, title: str = "") -> str:
        from wiresolve.logic.drawing import logic_svg

        return logic_svg(self, title=title)

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return write_file(self._contents)

    def __repr__(self) -> str:
        return f"LogicPuzzle.parse({self.id!r})"


class _HasPuzzle(Protocol):
    @property
    def puzzle(self) -> LogicPuzzle: ...


GivenPuzzle = LogicPuzzle | _HasPuzzle | Mapping[str, Any] | str


def as_puzzle(given: GivenPuzzle) -> LogicPuzzle:
    """What a public function was given: a puzzle, a result that holds one, its JSON or its text."""
    if isinstance(given, str):
        return LogicPuzzle.parse(given)
    if isinstance(given, Mapping):
        return LogicPuzzle.from_dict(given)
    if not isinstance(puzzle := getattr(given, "puzzle", given), LogicPuzzle):
        raise InputError(
            f"a puzzle is a LogicPuzzle, its text or its dict, not a {type(given).__name__}"
        )
    return puzzle


def read_piece(piece: Piece) -> LogicPuzzle:
    """The puzzle in one of a text's `pieces_of`, whichever form it is in."""
    if piece.text.lstrip().startswith("{"):
        return LogicPuzzle.from_dict(parse_json(piece.text))
    if ID_START.match(piece.text):
        contents = read_id(piece.text)
    elif SAVE_START.match(piece.text):
        contents = read_tracks_save(piece.text)
    else:
        contents = read_file(piece.text, piece.first_line)
    return LogicPuzzle(**contents._asdict())
