"""The reason for a step as data, and the translation between puzzles and the kernels' numbers."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from wiresolve.logic import codes
from wiresolve.logic.steps import LEVELS, Level, Mark
from wiresolve.puzzle.grid import SIDES, Cell, beside, side_towards

_FIRST_OF_LEVEL = (codes.LINKS_COMPLETE, codes.NO_LOOP, codes.ONE_TO_GO, codes.SUPPOSE)


class Reason(NamedTuple):
    """What a technique recorded. What `place` and `number` stand for depends on the technique."""

    technique: int
    place: int
    number: int
    broken: bool  # it found a contradiction
    cited: list[int]
    marks: list[int]
    chain: tuple["Reason", ...] = ()  # what followed from a supposition

    @property
    def level(self) -> Level:
        return LEVELS[sum(self.technique >= first for first in _FIRST_OF_LEVEL) - 1]

    @property
    def is_plain(self) -> bool:
        """Whether it only closes the other sides of a finished cell, which goes without saying."""
        return self.technique == codes.LINKS_COMPLETE and not self.broken


def reasons_in(log: Iterable[Any]) -> list[Reason]:
    """The steps of a kernel's log, with each chain inside the step that it supports."""
    reasons: list[Reason] = []
    chain_begins = 0
    for entry in log:
        reason = Reason(*entry)
        if reason.technique == codes.SUPPOSING:
            chain_begins = len(reasons)
        elif reason.technique == codes.SUPPOSE:
            chain = tuple(link for link in reasons[chain_begins:] if not link.is_plain)
            reasons[chain_begins:] = [reason._replace(chain=chain)]
        else:
            reasons.append(reason)
    return reasons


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
    return "".join(side for at, side in enumerate(SIDES) if mask >> at & 1)
