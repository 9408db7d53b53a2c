"""What the techniques' words have in common: the facts of a step, and names for its cells.

A sentence names its own cells and numbers, so it can be read with only the marked board at hand.
"""

from dataclasses import dataclass
from typing import NamedTuple

from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import DOUBLE_STRAIGHT
from wiresolve.logic.clues import reading_order
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, Step
from wiresolve.logic.techniques.codes import STRAIGHT

WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}
PART, GOES = ("straight", "curve"), ("run straight", "turn")  # for STRAIGHT and CURVE
MOST_NAMED = 5  # cells, or runs of them, in one list; more are counted instead


class Words(NamedTuple):
    look: str  # what to look at
    says: str
    because: list[Cell]


class Line(NamedTuple):
    kind: str  # row or column
    number: int
    cells: list[Cell]
    meter: int | None

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    @property
    def its_meter(self) -> str:
        return f"the meter of {self} is {self.meter}"


def line_of(puzzle: LogicPuzzle, line: int) -> Line:
    """The row or column that the kernels know by this number."""
    board, clues = puzzle.board, puzzle.clues
    if line <= board.height:
        cells = [(x, line) for x in range(1, board.width + 1)]
        return Line("row", line, cells, clues.rows[line - 1])
    x = line - board.height
    return Line("column", x, [(x, y) for y in range(1, board.height + 1)], clues.columns[x - 1])


@dataclass
class Facts:
    """What a kernel recorded of a step, in the puzzle's own terms.

    The step's place is its `cell`, its `line` or the mark `supposed`, as the catalogue says.
    """

    puzzle: LogicPuzzle
    broken: bool  # it found a contradiction
    figures: list[int]  # the two numbers that the kernel said
    cited: list[Cell]
    promised: list[Cell]  # of those, the ones that must take a part, but have yet to
    marks: list[Mark]
    chain: tuple[Step, ...]
    cell: Cell = (0, 0)
    line: Line = Line("", 0, [], None)  # noqa: RUF009 (it is never changed)
    supposed: Mark | None = None

    @property
    def marked(self) -> list[Cell]:
        return [mark.cells[0] for mark in self.marks if len(mark.cells) == 1]

    @property
    def name(self) -> str:
        return name_of(self.puzzle, self.cell)

    @property
    def is_terminal(self) -> bool:
        return self.cell in (self.puzzle.board.start, self.puzzle.board.end)

    @property
    def they_are(self) -> str:
        return "that cell is" if len(self.marked) == 1 else "they are"

    @property
    def gaps(self) -> str:
        """The links in a line that the step ruled out: `between (1, 2) and (4, 2)`."""
        gaps: list[tuple[Cell, Cell]] = []
        for first, last in (mark.cells for mark in self.marks if not mark.wire):
            gaps.append((gaps.pop()[0] if gaps and gaps[-1][1] == first else first, last))
        return ", or ".join(f"between {first} and {last}" for first, last in gaps)

    def marked_are(self, state: str, rest: str = "") -> str:
        """Such as `(1, 2) and (1, 3) are empty`."""
        if rest and len(self.marked) > MOST_NAMED:
            return f"{rest} is {state}"
        return f"{cells_named(self.marked)} {'is' if len(self.marked) == 1 else 'are'} {state}"

    def neighbours(self, *, wire: bool) -> str:
        """The cells that the step linked to its cell, or else those that it parted from it."""
        cells = [cell for mark in self.marks if mark.wire == wire for cell in mark.cells]
        return listed([str(cell) for cell in cells if cell != self.cell], "and" if wire else "or")

    def route_of(self, cells: int) -> str:
        counting = "the start, the end and the laid wire" if self.puzzle.clues.laid else "both ends"
        return f"the hand makes a route of {cells} cells, counting {counting}"

    def parts_left(self, shape: int, spare: int) -> str:
        """What the hand can spare. A player's count of it still has the parts that are promised."""
        hand, part, go = self.puzzle.hand or Hand(), PART[shape], GOES[shape]
        has_doubles = hand.double_straight or DOUBLE_STRAIGHT in self.puzzle.endless
        if hand.three_way or hand.four_way or (shape == STRAIGHT and has_doubles):
            cells = f"only {counted(spare, 'more cell')}" if spare > 0 else "no other cell"
            left = f"the hand lets the wire {go} in {cells}"
        else:
            parts = f"only {counted(spare, part)}" if spare > 0 else f"no {part}"
            left = f"the hand has {parts} to spare"
        if not self.promised:
            return left
        cells = listed([str(cell) for cell in self.promised])
        return f"the wire must {go} at {cells}, and after that {left}"

    def kept_to(self, go: str) -> str:
        """What follows for the step's cell, if it can only `turn` or only `run straight`."""
        if self.marked:
            return f"wire at {self.cell} would have to {go}. It cannot, so that cell is empty"
        if self.marks[0].wire:
            return f"the wire must {go} at {self.cell}, and links to {self.neighbours(wire=True)}"
        return f"wire at {self.cell} must {go}, and cannot link to {self.neighbours(wire=False)}"


def name_of(puzzle: LogicPuzzle, cell: Cell) -> str:
    if cell in (puzzle.board.start, puzzle.board.end):
        return "the start" if cell == puzzle.board.start else "the end"
    if cell in puzzle.clues.houses:
        return f"the house at {cell}"
    if any(wire.cell == cell for wire in puzzle.clues.laid):
        return f"the laid wire at {cell}"
    return f"cell {cell}"


def cells_named(cells: list[Cell], joiner: str = "and") -> str:
    """Such as `(1, 2) and (1, 3)`. In a long list, cells in a line are `(1, 2) to (1, 6)`."""
    ordered = sorted(cells, key=reading_order)
    if len(cells) <= MOST_NAMED:
        return listed([str(cell) for cell in ordered], joiner)
    spans = min(_spans(ordered, "E"), _spans(sorted(cells), "S"), key=len)
    if len(spans) <= MOST_NAMED:
        return listed(spans, joiner)
    return f"{ordered[0]} {joiner} {len(cells) - 1} more cells"


def _spans(cells: list[Cell], side: str) -> list[str]:
    runs: list[list[Cell]] = []
    for cell in cells:
        if not runs or beside(runs[-1][-1], side) != cell:
            runs.append([])
        runs[-1].append(cell)
    return [f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def claim(mark: Mark) -> str:
    """A mark as a clause: `(1, 2) is empty`."""
    if len(mark.cells) == 1:
        return f"{mark.cells[0]} is {'on the route' if mark.wire else 'empty'}"
    return f"{mark.cells[0]} is {'linked' if mark.wire else 'not linked'} to {mark.cells[1]}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def ways_named(ports: str, joiner: str = "and") -> str:
    return listed([WAYS[side] for side in ports], joiner)


def lines_named(kind: str, numbers: list[int]) -> str:
    return f"{kind}{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers])}"
