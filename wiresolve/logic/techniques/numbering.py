"""The translation between a puzzle's cells, clues, hand and marks, and the kernels' numbers."""

from collections.abc import Iterable
from functools import cache
from operator import sub
from typing import NamedTuple

from wiresolve.grid.cells import SIDES, Cell, beside, side_towards
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT, Part
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark
from wiresolve.logic.techniques import codes


class Numbering:
    """The kernels' numbers for the cells and marks of a board of one size."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = width + 1
        self._sides = {-self.stride: "N", 1: "E", self.stride: "S", -1: "W"}
        self.size = (height + 2) * self.stride

    def number(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell(self, number: int) -> Cell:
        return number % self.stride, number // self.stride

    def route(self, numbers: list[int]) -> str:
        return "".join(map(self._sides.__getitem__, map(sub, numbers[1:], numbers)))

    def code(self, mark: Mark) -> int:
        what = SIDES.index(side_towards(*mark.cells)) if len(mark.cells) == 2 else codes.CELL
        return 16 * self.number(mark.cells[0]) + 2 * what + mark.wire

    def mark(self, code: int) -> Mark:
        cell, what = self.cell(code // 16), _what_of(code)
        cells = (cell,) if what >= codes.CELL else (cell, beside(cell, SIDES[what]))
        return Mark(cells, bool(code % 2))


class Stock(NamedTuple):
    """A hand as a sheet holds it: laid wire counts as parts, and an endless kind has NEVER more."""

    has_hand: bool = False
    straights: int = 0
    curves: int = 0
    wild: int = 0
    doubles: int = 0

    @classmethod
    def of(cls, puzzle: LogicPuzzle) -> "Stock":
        return cls.holding(puzzle.hand, puzzle.endless, [ports for _, ports in puzzle.clues.laid])

    @classmethod
    def holding(cls, hand: Hand | None, endless: frozenset[Part], wire: Iterable[str]) -> "Stock":
        """`wire` has the ports of each piece that is laid."""
        if hand is None:
            return cls()
        laid = [ports in ("NS", "EW") for ports in wire if len(ports) == 2]
        straights, curves, doubles = (
            hand[part] + codes.NEVER * (part in endless)
            for part in (STRAIGHT, CURVE, DOUBLE_STRAIGHT)
        )
        wild = hand.three_way + hand.four_way
        return cls(True, straights + laid.count(True), curves + laid.count(False), wild, doubles)


def clue_codes(puzzle: LogicPuzzle) -> dict[int, int]:
    """The clue of each cell that has one."""
    shown = dict.fromkeys(puzzle.board.obstacles, codes.OBSTACLE)
    shown |= dict.fromkeys(puzzle.clues.houses, codes.HOUSE)
    shown |= {cell: mask_of(ports) for cell, ports in puzzle.clues.laid}
    number = Numbering(puzzle.board.width, puzzle.board.height).number
    return {number(cell): clue for cell, clue in shown.items()}


def meter_codes(puzzle: LogicPuzzle) -> list[int]:
    meters = (*puzzle.clues.rows, *puzzle.clues.columns)
    return [codes.HIDDEN if meter is None else meter for meter in meters]


def is_implied(code: int) -> bool:
    """Whether the mark only says that a cell with a link is on the route."""
    return _what_of(code) == codes.LINKED_CELL


def _what_of(code: int) -> int:
    return code % 16 // 2


def mask_of(ports: str) -> int:
    return sum(1 << SIDES.index(side) for side in ports)


@cache
def ports_of(mask: int) -> str:
    return "".join(side for at, side in enumerate(SIDES) if mask >> at & 1)
