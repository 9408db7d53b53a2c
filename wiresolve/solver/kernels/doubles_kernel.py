"""What a count over the frontier must remember about double straights.

A double is best laid on two straight cells in a row, and it matters not which two. So each such
pair takes one as the count meets it. If any are left at the end, they go on the end points: *along*
the route where the first run has an odd cell to spare, or else hanging over the cell behind.

All but the number of pairs is one word of *notes*. From its lowest bit it has: a bit for each
column whose last cell is a straight with no partner yet; the same for the cell to the left; and
seven bits for each end point.
"""

from wiresolve.solver.kernels.codes import EAST, NORTH, SOUTH, STRAIGHT, WEST
from wiresolve.solver.kernels.graph_kernel import integers

ONE = 1
UNPAIRED_LEFT = 1 << 30
FIRST_END, END_BITS = 31, 7  # where the end points' bits are

# An end point's bits. The lowest four are the sides over which a double could still hang.
RUNS_EAST, RUNS_SOUTH = 16, 32  # its first run goes that way, and has not yet ended
ALONG = 64  # its first run has an odd number of straight cells
ALL_BITS = 127


class Doubles:
    """The notes on one board, whose cells are numbered row by row."""

    def __init__(self, grid: str, width: int, ends: list[int]) -> None:
        """`ends` are the end points that take a part, the earlier first."""
        self.width, self.ends, self.end_count = width, integers(2, 0), len(ends)
        self.hung_by = integers(len(grid), 0)  # for each cell, the end points' bits that need it
        self.at_first = 0
        for number in range(self.end_count):
            end = self.ends[number] = ends[number]
            if end >= width:
                self.offer_hanging(grid, number, NORTH, SOUTH, width)
            if 0 < end % width < width - 1:
                self.offer_hanging(grid, number, WEST, EAST, 1)
        self.may_share = any(bits & ALL_BITS and bits >> END_BITS for bits in self.hung_by)

    def offer_hanging(self, grid: str, number: int, side: int, opposite: int, step: int) -> None:
        """Wire may leave an end point by either of two sides, and a double hang over the other."""
        before, beyond = self.ends[number] - step, self.ends[number] + step
        if "#" not in (grid[before], grid[beyond]):
            self.hung_by[before] |= side << END_BITS * number
            self.hung_by[beyond] |= opposite << END_BITS * number
            self.at_first |= (side | opposite) << FIRST_END + END_BITS * number

    def unpaired(self, notes: int, cell: int) -> int:
        """The bits of the wires that come to a cell from a straight with no partner."""
        return notes & (UNPAIRED_LEFT | ONE << cell % self.width)

    def after(self, notes: int, cell: int, shape: int, sides: int) -> int:
        """The notes after a cell of the route, which has wire on these sides."""
        unpaired_above, unpaired = ONE << cell % self.width, self.unpaired(notes, cell)
        needed = self.hung_by[cell]
        notes &= ~(unpaired | needed << FIRST_END)
        if shape == STRAIGHT:
            if unpaired:
                return notes
            return notes | (UNPAIRED_LEFT if sides & EAST else unpaired_above)
        for number in range(self.end_count):
            place = FIRST_END + END_BITS * number
            old = bits = (notes >> place) & ALL_BITS
            if cell == self.ends[number]:
                bits = ALONG if unpaired else at_end_point(old, sides)
            elif old & RUNS_EAST or (old & RUNS_SOUTH and self.in_line(cell, number)):
                if cell == self.ends[1]:  # the route has no turn, which `on_end_points` tells
                    return notes
                odd = unpaired & (UNPAIRED_LEFT if old & RUNS_EAST else unpaired_above)
                bits = ALONG if odd else old & ~(RUNS_EAST | RUNS_SOUTH)
            notes ^= (old ^ bits) << place
        return notes

    def settled(self, notes: int, cell: int) -> int:
        """Once the frontier is past an end point, it matters not over which side a double hangs."""
        for number in range(0 if self.may_share else self.end_count):
            sides = self.at_first & ALL_BITS << FIRST_END + END_BITS * number
            if notes & sides and cell >= self.ends[number] + self.width:
                notes = notes & ~sides | sides & ~(sides - 1)
        return notes

    def in_line(self, cell: int, number: int) -> bool:
        return cell % self.width == self.ends[number] % self.width

    def on_end_points(self, notes: int) -> tuple[int, int] | None:
        """For a whole route: how many doubles could lie along from an end point, and hang over.

        None for a straight line, where the two end points share one run.
        """
        both = notes >> FIRST_END
        if both & (RUNS_EAST | RUNS_SOUTH):
            return None
        along = bool(both & ALONG) + bool(both >> END_BITS & ALONG)
        return along, len([bits for bits in self.hung_by if bits & both])


def at_end_point(bits: int, side: int) -> int:
    """An end point's bits once its wire is known to use this side. A double may hang opposite."""
    if side == EAST:
        return RUNS_EAST | bits & WEST
    if side == SOUTH:
        return RUNS_SOUTH | bits & NORTH
    return bits & (EAST if side == WEST else SOUTH)
