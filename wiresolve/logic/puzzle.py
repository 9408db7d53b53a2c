"""A logic puzzle, and the three forms that it is read from and written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, convert, parse_json, read_text
from wiresolve.common.limits import check_title
from wiresolve.logic.clues import Clues, fitted
from wiresolve.logic.forms.file_form import read_file, write_file
from wiresolve.logic.forms.id_form import read_id, write_id
from wiresolve.logic.limits import check_size
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.logic_signs import ID_START, is_logic_text
from wiresolve.puzzle.parts import Part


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
        check_size(self.board.width, self.board.height)
        check_title(self.title)
        object.__setattr__(self, "clues", fitted(self.clues, self.board))
        object.__setattr__(self, "endless", frozenset(() if self.hand is None else self.endless))

    @classmethod
    def parse(cls, text: str) -> "LogicPuzzle":
        """Read a file's text, an ID or JSON."""
        text = text.lstrip("\ufeff")
        if text.lstrip().startswith("{"):
            return cls.from_dict(parse_json(text))
        if ID_START.match(text):
            return cls(*read_id(text))
        return cls(*read_file(text))

    @classmethod
    def load(cls, path: FilePath) -> "LogicPuzzle":
        """Read a file that holds any of the three forms."""
        text = read_text(path)
        with located(path):
            return cls.parse(text)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "LogicPuzzle":
        """Read the JSON form, or an object that has only an `id`. Other keys are ignored."""
        keys = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}
        title = keys["title"] if isinstance(keys.get("title"), str) else ""
        if "board" not in keys and isinstance(keys.get("id"), str):
            with located("id"):
                return cls(*read_id(keys["id"]), title)
        with located("board"):
            board = _read_board(keys.get("board"))
        with located("hand"):
            hand = _read_hand(keys.get("hand"))
        with located("clues"):
            clues = Clues() if keys.get("clues") is None else Clues.from_dict(keys["clues"])
        return cls(board, hand, clues, title)

    @property
    def id(self) -> str:
        """The whole puzzle in one word that is safe in a shell and a URL."""
        return write_id(self.board, self.hand, self.clues)

    def to_dict(self) -> dict[str, Any]:
        hand = None if self.hand is None else self.hand.to_dict()
        data = {"board": str(self.board), "hand": hand, "clues": self.clues.to_dict()}
        return data | {"title": self.title} if self.title else data

    def to_svg(self, *, title: str = "") -> str:
        from wiresolve.draw.logic_svg import logic_svg

        return logic_svg(self, title=title)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return write_file(self.board, self.hand, self.clues, self.title)

    def __repr__(self) -> str:
        return f"LogicPuzzle.parse({self.id!r})"


def as_puzzle(puzzle: "LogicPuzzle | str") -> LogicPuzzle:
    if isinstance(puzzle, str):
        return LogicPuzzle.parse(puzzle)
    if not isinstance(puzzle, LogicPuzzle):
        raise InputError(f"a puzzle is a LogicPuzzle or its text, not a {type(puzzle).__name__}")
    return puzzle


def _read_board(written: object) -> Board:
    if written is None:
        raise InputError("it is missing")
    rows = convert(written, str) if not isinstance(written, list) else convert(written, list[str])
    text = rows if isinstance(rows, str) else "\n".join(rows)
    if is_logic_text(text):
        raise InputError('it holds only . # S and E; houses, wire and meters go under "clues"')
    return Board.parse(text)


def _read_hand(written: object) -> Hand | None:
    if written is None:
        return None
    if isinstance(written, dict):
        return Hand.from_dict(written)
    if isinstance(written, list):
        return Hand.parse(",".join(convert(written, list[str])))
    return Hand.parse(convert(written, str))
