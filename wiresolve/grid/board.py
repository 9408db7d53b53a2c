"""A grid with a start, one or more ends, and obstacles."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_ENDS, MAX_SIDE, within
from wiresolve.grid.canonical_kernel import assemble, board_fields
from wiresolve.grid.cells import Cell
from wiresolve.grid.notation import read_puzzle

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """Cells are (x, y), counted from 1 at the top left. `str(board)` is the board in one word.

    A board may have several `ends`. Then `end` is the first of them, row by row.
    """

    width: int
    height: int
    start: Cell
    end: Cell
    obstacles: frozenset[Cell] = frozenset()
    more_ends: tuple[Cell, ...] = ()
    _word: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        width = within("a board's width", self.width, 1, MAX_SIDE)
        height = within("a board's height", self.height, 1, MAX_SIDE)
        object.__setattr__(self, "obstacles", frozenset(self.obstacles))
        if self.more_ends:
            within("the number of ends", len(self.ends), 1, MAX_ENDS)
            first, *others = sorted(self.ends, key=lambda cell: cell[::-1])
            object.__setattr__(self, "end", first)
            object.__setattr__(self, "more_ends", tuple(others))
        marks = (["."] * width + ["/"]) * height
        for mark, cells in (("#", self.obstacles), ("S", [self.start]), ("E", self.ends)):
            for x, y in cells:
                if not (1 <= x <= width and 1 <= y <= height):
                    raise InputError(f"{(x, y)} is off the {width}x{height} board")
                at = (y - 1) * (width + 1) + x - 1
                if marks[at] != ".":
                    raise InputError(f"{(x, y)} is marked both {marks[at]} and {mark}")
                marks[at] = mark
        object.__setattr__(self, "_word", "".join(marks[:-1]))

    @classmethod
    def parse(cls, text: str, *, marks: str | None = None) -> "Board":
        """Read a word such as `S../.#./..E`, or the text of a puzzle file.

        `marks` says what other symbols mean, as in `free=0 obstacle=1 start=A end=B`.
        """
        if marks is None and (values := board_fields(text)):
            return assemble(Board, _SETTERS, values)
        return board_of_rows(read_puzzle(text, marks, MAX_ENDS).rows)

    @property
    def ends(self) -> tuple[Cell, ...]:
        return self.end, *self.more_ends

    def is_free(self, cell: Cell) -> bool:
        """Whether the cell is on the board and holds no obstacle."""
        x, y = cell
        return 1 <= x <= self.width and 1 <= y <= self.height and cell not in self.obstacles

    def to_graph(self) -> "nx.Graph[Cell]":
        """The free cells, joined to their neighbours. `graph.graph` has `start`, `end`, `ends`."""
        import networkx as nx

        graph: nx.Graph[Cell] = nx.grid_2d_graph(
            range(1, self.width + 1), range(1, self.height + 1)
        )
        graph.remove_nodes_from(self.obstacles)
        graph.graph.update(start=self.start, end=self.end, ends=self.ends)
        return graph

    def __str__(self) -> str:
        return self._word

    def __repr__(self) -> str:
        return f"Board.parse({self._word!r})"

    def _repr_svg_(self) -> str:
        from wiresolve.grid.drawing import puzzle_svg

        return puzzle_svg(self)


_SETTERS = tuple(vars(Board)[each.name].__set__ for each in fields(Board))


def board_of_rows(rows: Sequence[str]) -> Board:
    """The board of rows that are known to be sound: a rectangle of `.` and `#`, an S and its Es."""
    return Board.parse("/".join(rows))


def as_board(board: Board | str, *, several_ends: bool = False) -> Board:
    """What a public function was given as its board. This is where several ends are refused."""
    if isinstance(board, str):
        board = Board.parse(board)
    if not isinstance(board, Board):
        raise InputError(f"a board is a Board, or text such as 'S../.#./..E', not {type(board)}")
    if board.more_ends and not several_ends:
        raise InputError(
            f"this board has {len(board.ends)} ends, and only solve, check and Model take "
            "several ends"
        )
    return board
