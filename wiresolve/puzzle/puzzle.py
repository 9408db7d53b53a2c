"""What a puzzle file holds."""

from dataclasses import dataclass

from wiresolve.common.errors import located
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.text import printable
from wiresolve.puzzle.board import Board, board_of_rows
from wiresolve.puzzle.board_notation import read_puzzle
from wiresolve.puzzle.hand import Hand


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board, with a hand and a title if it has them. `str(puzzle)` is a puzzle file."""

    board: Board
    hand: Hand | None = None
    title: str = ""

    @classmethod
    def parse(cls, text: str, *, marks: str | None = None) -> "Puzzle":
        """Read a puzzle file's text. `marks` names other symbols: `free=0 obstacle=1`."""
        rows, title, hand_line = read_puzzle(text, marks)
        hand = None
        if hand_line:
            with located(hand_line.place):
                hand = Hand.parse(hand_line.text)
        return cls(board_of_rows(rows), hand, title)

    @classmethod
    def load(cls, path: FilePath, *, marks: str | None = None) -> "Puzzle":
        text = read_text(path)
        with located(path):
            return cls.parse(text, marks=marks)

    def __str__(self) -> str:
        lines = [f"title: {printable(self.title)}"] if self.title else []
        lines += [" ".join(row) for row in str(self.board).split("/")]
        if self.hand is not None:
            lines.append(f"hand: {self.hand.in_words()}")
        return "\n".join(lines) + "\n"

    def _repr_svg_(self) -> str:
        from wiresolve.draw.svg import puzzle_svg

        return puzzle_svg(self.board, hands=[self.hand or Hand()], title=self.title)
