"""A logic puzzle, and the three forms that it is read from and written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, parse_json, read_text
from wiresolve.common.limits import check_title
from wiresolve.logic.clues import Clues, fitted
from wiresolve.logic.forms.contents import Contents
from wiresolve.logic.forms.file_form import read_file, write_file
from wiresolve.logic.forms.hand_form import checked_endless
from wiresolve.logic.forms.id_form import read_id, write_id
from wiresolve.logic.forms.json_form import read_json, write_json
from wiresolve.logic.limits import check_size
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.logic_signs import ID_START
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
        has_reels = self.hand is not None and self.endless
        endless = checked_endless(self.hand or Hand(), self.endless) if has_reels else frozenset()
        object.__setattr__(self, "endless", endless)

    @classmethod
    def _of(cls, contents: Contents) -> "LogicPuzzle":
        return cls(**contents._asdict())

    @property
    def _contents(self) -> Contents:
        return Contents(self.board, self.hand, self.endless, self.clues, self.title)

    @classmethod
    def parse(cls, text: str) -> "LogicPuzzle":
        """Read a file's text, an ID or JSON."""
        text = text.lstrip("\ufeff")
        if text.lstrip().startswith("{"):
            return cls.from_dict(parse_json(text))
        if ID_START.match(text):
            return cls._of(read_id(text))
        return cls._of(read_file(text))

    @classmethod
    def load(cls, path: FilePath) -> "LogicPuzzle":
        """Read a file that holds any of the three forms."""
        text = read_text(path)
        with located(path):
            return cls.parse(text)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "LogicPuzzle":
        """Read the JSON form, or an object that has only an `id`. Other keys are ignored."""
        return cls._of(read_json(data))

    @property
    def id(self) -> str:
        """The whole puzzle in one word that is safe in a shell and a URL."""
        return write_id(self._contents)

    def to_dict(self) -> dict[str, Any]:
        return write_json(self._contents)

    def to_svg(self, *, title: str = "") -> str:
        from wiresolve.draw.logic_svg import logic_svg

        return logic_svg(self, title=title)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return write_file(self._contents)

    def __repr__(self) -> str:
        return f"LogicPuzzle.parse({self.id!r})"


def as_puzzle(puzzle: "LogicPuzzle | str") -> LogicPuzzle:
    if isinstance(puzzle, str):
        return LogicPuzzle.parse(puzzle)
    if not isinstance(puzzle, LogicPuzzle):
        raise InputError(f"a puzzle is a LogicPuzzle or its text, not a {type(puzzle).__name__}")
    return puzzle
