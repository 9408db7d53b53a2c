"""Counts routes without listing them, for hands of one-cell parts.

Go through the cells row by row. All that the cells to come need to know of those gone by is where
wire crosses the frontier between the two, and which of those crossings are joined up behind it.
That is a *state*. Far fewer states exist than routes, so first `build` finds each cell's states and
the moves between them, and then `count` adds up the ways through, from the last cell backwards.

A state has two bits for each of the frontier's width + 1 edges, from the left. On reaching column
x, place x is the edge to the cell's left and place x + 1 the edge above it; afterwards they are the
edges below it and to its right. Wires cannot cross, so the joined pairs nest like brackets.
"""

from array import array
from collections.abc import Callable

from wiresolve.solver.kernels.codes import CURVE, END_PART, FAR, NONE, STRAIGHT
from wiresolve.solver.kernels.graph_kernel import integers

# What crosses an edge, if anything does.
OPENS = 1  # wire that comes back to the frontier further right
CLOSES = 2  # the other end of such a wire
TAIL = 3  # wire from the start or the end
CROSSING = 3  # the mask of one edge's bits

# A move is SHAPES * (the next state's number) + the cell's shape, which is a kind of arc or this.
EMPTY = 3
SHAPES = 4

WIDEST = 30  # so that a state fits 62 bits
STATE_BYTES = 12  # kept for every state of every cell
NEW_STATE_BYTES = 96  # taken while a cell's states are found, for each of the cell before
CHECK_EVERY = 4096
SCRAMBLE = 0x9E3779B97F4A7C15
ALL = 0xFFFFFFFFFFFFFFFF


class Frontier:
    """The routes across a board that have at most so many cells, and so many of one shape."""

    def __init__(
        self,
        rows: list[str],
        most_cells: int,
        scarce: int,
        most_scarce: int,
        check: Callable[[], None],
    ) -> None:
        """`scarce` is STRAIGHT or CURVE. Routes past the limits are only partly ruled out."""
        self.width, self.grid = len(rows[0]), "".join(rows)
        self.first_end, self.last_end = sorted([self.grid.index("S"), self.grid.index("E")])
        self.most_cells, self.scarce, self.most_scarce = most_cells, scarce, most_scarce
        self.may_be_long = most_cells < len(self.grid) - self.grid.count("#")
        self.grid += "#" * self.width
        self.check = check
        self.size = 0  # in bytes
        self.all_moves: list[array[int]] = []  # for each cell, two for each state before it
        self.all_cells: list[array[int]] = []  # the fewest cells of wire behind each such state

    def build(self, most_bytes: int) -> bool:
        """Find the states and the moves. False if that would take too much memory."""
        self.open_layer(1)
        self.number_of(0, 0, 0)
        for cell in range(len(self.grid) - self.width):
            self.cell = cell
            count, states, cells, spent = self.found, self.states, self.cells, self.spent
            self.size += STATE_BYTES * count
            if self.size + NEW_STATE_BYTES * count > most_bytes:
                return False
            self.all_cells.append(self.kept_cells[:count])
            self.all_moves.append(integers(2 * count, NONE))
            self.moves = self.all_moves[cell]
            self.open_layer(2 * count)
            for number in range(count):
                if number % CHECK_EVERY == 0:
                    self.check()
                self.move, self.cells_so_far = 2 * number, cells[number]
                self.spent_so_far = spent[number]
                self.add_moves(states[number])
        self.all_cells.append(self.kept_cells[: self.found])
        self.shortest = self.cells[0] if self.found else FAR
        return True

    def open_layer(self, most: int) -> None:
        """Make room for the states after a cell, and for a hash table of their numbers."""
        self.found, self.hash_bits = 0, 1
        while 1 << self.hash_bits < 2 * most:
            self.hash_bits += 1
        self.numbers = integers(1 << self.hash_bits, NONE)
        self.states = array("Q", [0]) * most
        self.kept_cells = integers(most, FAR)
        self.cells, self.spent = self.kept_cells, integers(most, FAR)

    def add_moves(self, state: int) -> None:
        """Offer each thing that the cell can hold, given the wire that enters it."""
        x, mark = self.cell % self.width, self.grid[self.cell]
        left, above = (state >> 2 * x) & CROSSING, (state >> 2 * x + 2) & CROSSING
        rest = state ^ ((left | above << 2) << 2 * x)
        entering, place = left | above, x if left else x + 1
        if self.cell in (self.first_end, self.last_end):
            if not entering:
                self.offer(rest, TAIL, 0, END_PART)
                self.offer(rest, 0, TAIL, END_PART)
            elif not (left and above):
                self.join(rest, place, entering, place, TAIL, END_PART)
        elif not entering:
            self.offer(rest, 0, 0, EMPTY)
            if mark != "#" and (rest or self.cell < self.last_end):  # or else the route is whole
                self.offer(rest, OPENS, CLOSES, CURVE)
        elif left and above:
            self.join(rest, x, left, x + 1, above, CURVE)
        else:
            self.offer(rest, entering, 0, CURVE if left else STRAIGHT)
            self.offer(rest, 0, entering, STRAIGHT if left else CURVE)

    def join(self, rest: int, at: int, one: int, other_at: int, other: int, shape: int) -> None:
        """Two wires meet on the cell, so their far ends become the ends of one wire."""
        if one == TAIL and other == TAIL:
            if not rest:  # the route is whole, and no other wire may be left
                self.offer(rest, 0, 0, shape)
        elif one == TAIL:
            self.offer(marked(rest, far_end(rest, other_at, other), TAIL), 0, 0, shape)
        elif other == TAIL:
            self.offer(marked(rest, far_end(rest, at, one), TAIL), 0, 0, shape)
        elif one == OPENS and other == OPENS:
            self.offer(marked(rest, far_end(rest, other_at, other), OPENS), 0, 0, shape)
        elif one == CLOSES and other == CLOSES:
            self.offer(marked(rest, far_end(rest, at, one), CLOSES), 0, 0, shape)
        elif one == CLOSES:  # the other way round, they would close a loop
            self.offer(rest, 0, 0, shape)

    def offer(self, rest: int, below: int, right: int, shape: int) -> None:
        """Add the move by which wire leaves the cell downwards and to the right, if it may."""
        x = self.cell % self.width
        last = x == self.width - 1
        if below and self.grid[self.cell + self.width] == "#":
            return
        if right and (last or self.grid[self.cell + 1] == "#"):
            return
        state = rest | (below | right << 2) << 2 * x
        cells = self.cells_so_far + (shape != EMPTY)
        spent = self.spent_so_far + (shape == self.scarce)
        if spent > self.most_scarce:
            return
        if self.may_be_long and cells + self.cells_to_come(state) > self.most_cells:
            return
        number = self.number_of(state << 2 if last else state, cells, spent)
        self.moves[self.move] = SHAPES * number + shape
        self.move += 1

    def cells_to_come(self, state: int) -> int:
        """A lower bound on the cells after this one that would finish the route.

        The crossings and the end points that are still ahead must be joined in pairs. No pairing
        spans fewer columns than that of neighbours from left to right.
        """
        x, y = self.cell % self.width, self.cell // self.width
        first, last = self.first_end, self.last_end
        ends = (first > self.cell) + (last > self.cell)
        columns, loose, place = 0, ends, 0  # a bit for each column with an odd number of them
        if ends:
            columns = 1 << last % self.width
        if ends == 2:
            columns ^= 1 << first % self.width
        while state:
            if state & CROSSING:
                columns ^= 1 << (place if place <= x + 1 else place - 1)
                loose += 1
            state >>= 2
            place += 1
        cells, spanning = loose // 2, 0
        while columns:
            spanning ^= columns & 1
            cells += spanning
            columns >>= 1
        if loose == 2 and ends == 2:
            return cells + last // self.width - first // self.width
        return cells + max(0, last // self.width - y - 1) + max(0, first // self.width - y - 1)

    def number_of(self, state: int, cells: int, spent: int) -> int:
        """The number of a state after this cell, noting the least that it has been reached with."""
        slot = ((state * SCRAMBLE) & ALL) >> (64 - self.hash_bits)
        while (number := self.numbers[slot]) != NONE and self.states[number] != state:
            slot = (slot + 1) & ((1 << self.hash_bits) - 1)
        if number == NONE:
            number = self.numbers[slot] = self.found
            self.states[number] = state
            self.found += 1
        self.cells[number] = min(self.cells[number], cells)
        self.spent[number] = min(self.spent[number], spent)
        return number

    def count(
        self, detour_shift: int, shape: int, shape_shift: int, mask: int, most_bytes: int
    ) -> int | None:
        """The sum over all routes of 1 shifted left, or None if that takes too much memory.

        A route is shifted by `detour_shift` for every two cells that it has beyond the `shortest`,
        and by `shape_shift` for each cell of that shape. So one long integer holds a whole table of
        counts, and `mask` cuts off what is past the limits. With all 0 it is the plain count.
        """
        ways = [1] * self.found
        held = 0
        for cell in range(len(self.all_moves) - 1, -1, -1):
            moves, before = self.all_moves[cell], self.all_cells[cell]
            after, onward, ways = self.all_cells[cell + 1], ways, []
            room, held = most_bytes - self.size - held, 0
            for number in range(len(before)):
                if number % CHECK_EVERY == 0:
                    self.check()
                total, shifted = 0, False
                for move in range(2 * number, 2 * number + 2):
                    if moves[move] == NONE:
                        break
                    target, laid = moves[move] // SHAPES, moves[move] % SHAPES
                    # All the ways to one state differ in length by an even number of cells.
                    detours = (before[number] + (laid != EMPTY) - after[target]) // 2
                    shift = detours * detour_shift + (laid == shape) * shape_shift
                    share = onward[target] << shift if shift else onward[target]
                    total = total + share if total else share
                    shifted |= shift > 0
                ways.append(total & mask if shifted else total)
                if mask:
                    held += ways[number].__sizeof__()
                    if held > room:
                        return None
        return ways[0]


def far_end(state: int, place: int, crossing: int) -> int:
    """The place of the bracket that matches one at this place."""
    step, depth = 1 if crossing == OPENS else -1, 1
    while depth:
        place += step
        other = (state >> 2 * place) & CROSSING
        depth += (other == crossing) - (other == OPENS + CLOSES - crossing)
    return place


def marked(state: int, place: int, crossing: int) -> int:
    """The state with another kind of crossing at one place."""
    return state ^ (((state >> 2 * place) & CROSSING) ^ crossing) << 2 * place
