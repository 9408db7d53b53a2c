"""What every form of a logic puzzle holds."""

from typing import NamedTuple

from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.logic.clues import Clues


class Contents(NamedTuple):
    """The fields of a `LogicPuzzle`: a form's reader gives them, and its writer takes them."""

    board: Board
    hand: Hand | None
    endless: frozenset[Part]
    clues: Clues
    title: str = ""

    @property
    def version(self) -> int:
        """The oldest version of the file and the ID that can hold the puzzle.

        Progress is stored under a puzzle's ID, so an ID must not change with the release.
        """
        return 2 if self.endless or any(len(ports) == 1 for _, ports in self.clues.laid) else 1
