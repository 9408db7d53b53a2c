"""The translation between a puzzle's cells, sides and marks, and the kernels' numbers."""

from itertools import pairwise

from wiresolve.logic.reasoning import codes
from wiresolve.logic.steps import Mark
from wiresolve.puzzle.grid import SIDES, Cell, beside, side_towards

_PORTS = ["".join(side for at, side in enumerate(SIDES) if mask >> at & 1) for mask in range(16)]


class Numbering:
    """The kernels' numbers for the cells and marks of a board of one size."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = width + 1
        self.size = (height + 2) * self.stride

    def number(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell(self, number: int) -> Cell:
        return number % self.stride, number // self.stride

    def route(self, numbers: list[int]) -> str:
        sides = {-self.stride: "N", 1: "E", self.stride: "S", -1: "W"}
        return "".join([sides[onward - number] for number, onward in pairwise(numbers)])

    def code(self, mark: Mark) -> int:
        what = SIDES.index(side_towards(*mark.cells)) if len(mark.cells) == 2 else codes.CELL
        return 16 * self.number(mark.cells[0]) + 2 * what + mark.wire

    def mark(self, code: int) -> Mark:
        cell, what = self.cell(code >> 4), code >> 1 & 7
        cells = (cell,) if what >= codes.CELL else (cell, beside(cell, SIDES[what]))
        return Mark(cells, bool(code & 1))


def is_implied(code: int) -> bool:
    """Whether the mark only says that a cell with a link is on the route."""
    return code >> 1 & 7 == codes.LINKED_CELL


def mask_of(ports: str) -> int:
    return sum(1 << SIDES.index(side) for side in ports)


def ports_of(mask: int) -> str:
    return _PORTS[mask]
