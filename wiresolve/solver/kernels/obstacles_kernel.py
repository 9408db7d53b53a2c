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
SIDE, CELLS = 8, 64


def size_of(cells: int) -> int:
    count = 0
    while cells:
        cells &= cells - 1
        count += 1
    return count


def lowest(cells: int) -> int:
    return cells & ~(cells - ONE)


def grown(cells: int) -> int:
    """With their neighbours. A rolled board is narrower than a row of bits, so nothing wraps."""
    return cells | cells << 1 | cells >> 1 | cells << SIDE | cells >> SIDE


def flooded(cells: int, free: int) -> int:
    """With all that they reach through the free cells."""
    while more := grown(cells) & free & ~cells:
        cells |= more
    return cells


class ObstacleClasses:
    """Tallies solved classes over any number of pairs of end points."""

    def __init__(
        self, search: BitboardSearch, most_blocked: int, check: Callable[[], None]
    ) -> None:
        self.search, self.most_blocked, self.check = search, most_blocked, check
        self.searches = 0
        self.rings = [0] * 64  # the unsure cells that are one, two and more such from the start
        self.tally = [0] * 4096  # at blocked * CELLS + free

    def add(self, weight: int) -> None:
        """Add the classes of the empty board that the search has loaded, `weight` times over."""
        self.weight = weight
        self.split(0, self.search.start | self.search.end)

    def split(self, blocked: int, free: int) -> None:
        if self.searches % CHECK_EVERY == 0:
            self.check()
        self.searches += 1
        if not self.find_layout(free):
            return
        unsure = self.search.covered & ~free
        self.tally[blocked * CELLS + size_of(free | unsure) - 2] += self.weight
        while unsure and blocked < self.most_blocked:
            cell = self.most_telling(unsure, free)
            unsure ^= cell
            self.search.free ^= cell
            self.split(blocked + 1, free)
            self.search.free ^= cell
            free |= cell

    def most_telling(self, unsure: int, free: int) -> int:
        """The next cell from the end point that has fewer ways on, and so is sooner walled off."""
        undecided = self.search.free & ~free
        from_start = grown(flooded(self.search.start, free)) & undecided
        from_end = grown(flooded(self.search.end, free)) & undecided
        ways_on = from_start if size_of(from_start) <= size_of(from_end) else from_end
        return lowest(ways_on & unsure or unsure)

    def find_layout(self, free: int) -> bool:
        """Any layout will do, but one on few unsure cells leaves far fewer classes to split."""
        unblocked = self.search.free
        bridges = self.fewest_to_join(free, unblocked)
        if not bridges:
            return False
        self.search.free = free | bridges
        found = self.search.find(ENDLESS) == FOUND
        self.search.free = unblocked
        return found or self.search.find(ENDLESS) == FOUND

    def fewest_to_join(self, free: int, unblocked: int) -> int:
        """The end, and as few cells as join it to the start with the free ones. 0 if none do."""
        steps, reached = 0, flooded(self.search.start, free)
        while not reached & self.search.end:
            self.rings[steps] = grown(reached) & unblocked & ~reached
            if not self.rings[steps]:
                return 0
            reached = flooded(reached | self.rings[steps], free)
            steps += 1
        joined = self.search.end
        for step in range(steps - 1, -1, -1):
            joined = flooded(joined, free)
            joined |= lowest(grown(joined) & self.rings[step])
        return joined

    def classes(self) -> list[tuple[int, int, int]]:
        """(cells blocked, cells free beside the end points, weight) of each kind of class."""
        return [(at // CELLS, at % CELLS, weight) for at, weight in enumerate(self.tally) if weight]
