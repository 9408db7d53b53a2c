"""The ways to write a logic puzzle down: the file, the ID, JSON, and those of Tracks."""

from typing import NamedTuple

from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.logic.clues import Clues


class Contents(NamedTuple):
    """The fields of a `LogicPuzzle`: a format's reader gives them, and its writer takes them."""

    board: Board
    hand: Hand | None
    endless: frozenset[Part]
    clues: Clues
    title: str = ""

    @property
    def version(self) -> int:
        """The oldest version that can hold the puzzle, since progress is stored under its ID."""
        return 2 if self.endless or any(len(ports) == 1 for _, ports in self.clues.laid) else 1
