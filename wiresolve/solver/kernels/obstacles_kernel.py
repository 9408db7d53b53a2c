"""Sorts all the ways to place obstacles on a small board into classes that one layout solves.

A class is the boards on which some cells are blocked and some are free, whatever the others are.
Find one layout: the boards with all its cells free are a solved class. On every other board, one of
its cells is the first to be blocked. For each such cell, block it, fix those before it as free, and
ask the same question again. A class's chance depends only on how many cells it fixes each way.
"""

from collections.abc import Callable

from wiresolve.solver.kernels.bitboard_kernel import BitboardSearch
from wiresolve.solver.kernels.codes import FOUND

ONE = 1
ENDLESS = 1 << 62
CHECK_EVERY = 256
CELLS = 64


def size_of(cells: int) -> int:
    count = 0
    while cells:
        cells &= cells - 1
        count += 1
    return count


class ObstacleClasses:
    """Tallies solved classes over any number of pairs of end points."""

    def __init__(
        self, search: BitboardSearch, most_blocked: int, check: Callable[[], None]
    ) -> None:
        self.search, self.most_blocked, self.check = search, most_blocked, check
        self.searches = 0
        self.tally = [0] * 4096  # at blocked * CELLS + free

    def add(self, weight: int) -> None:
        """Add the classes of the empty board that the search has loaded, `weight` times over."""
        self.weight = weight
        self.split(0, self.search.start | self.search.end)

    def split(self, blocked: int, free: int) -> None:
        if self.searches % CHECK_EVERY == 0:
            self.check()
        self.searches += 1
        if self.search.find(ENDLESS) != FOUND:
            return
        unsure = self.search.covered & ~free
        self.tally[blocked * CELLS + size_of(free | unsure) - 2] += self.weight
        while unsure and blocked < self.most_blocked:
            cell = unsure & ~(unsure - ONE)
            unsure ^= cell
            self.search.free ^= cell
            self.split(blocked + 1, free)
            self.search.free ^= cell
            free |= cell

    def classes(self) -> list[tuple[int, int, int]]:
        """(cells blocked, cells free beside the end points, weight) of each kind of class."""
        return [(at // CELLS, at % CELLS, weight) for at, weight in enumerate(self.tally) if weight]
