"""Splits all ways to place obstacles on a small board into a few classes that one layout solves.

Find one layout. Either no obstacle touches it, which is a solved class, or there is a first cell
of it that is blocked: that cell is then blocked, those before it are free, and the rest is the same
question again. A class is known by how many cells it needs blocked and how many free.
"""

from collections.abc import Callable

from wiresolve.solver.engines.bitboard_kernel import BitboardSearch

ONE = 1
YES = 1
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
        if self.search.find(ENDLESS) != YES:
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
