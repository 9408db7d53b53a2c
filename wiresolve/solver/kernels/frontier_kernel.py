"""Counts routes without listing them.

Go through the cells row by row. All that the cells to come need to know of those gone by is where
wire crosses the frontier between the two, and which of those crossings are joined up behind it.
That is a *state*. Far fewer states exist than routes, so first `build` finds each cell's states and
the moves between them, and then `count` adds up the ways through.

A state has two bits for each of the frontier's width + 1 edges, from the left. On reaching column
x, place x is the edge to the cell's left and place x + 1 the edge above it; afterwards they are the
edges below it and to its right. Wires cannot cross, so the joined pairs nest like brackets.
Beside it go the notes that `doubles_kernel` keeps.
"""

from array import array
from collections.abc import Callable

from wiresolve.solver.kernels.codes import (
    CURVE,
    EAST,
    END_PART,
    FAR,
    NONE,
    NORTH,
    SOUTH,
    STRAIGHT,
    WEST,
)
from wiresolve.solver.kernels.doubles_kernel import Doubles
from wiresolve.solver.kernels.graph_kernel import integers

# What crosses an edge, if anything does.
OPENS = 1  # wire that comes back to the frontier further right
CLOSES = 2  # the other end of such a wire
TAIL = 3  # wire from the start or the end
CROSSING = 3  # the mask of one edge's bits
LOW_BITS = 0x5555555555555555  # the lower bit of every edge

# A move is SHAPES * (the next state's number) + the cell's shape, which is a kind of arc or this.
EMPTY = 3
SHAPES = 4

WIDEST = 30  # so that a state fits 62 bits
STATE_BYTES = 12  # kept for every state of every cell
NEW_STATE_BYTES = 130  # taken while a cell's states are found, for each of the cell before
EMPTY_BYTES = (0).__sizeof__()  # of a table with nothing in it
CHECK_EVERY = 4096
SCRAMBLE = 0x9E3779B97F4A7C15
ALL = 0xFFFFFFFFFFFFFFFF


class Frontier:
    """The routes across a board that have at most so many straight cells, curves and cells."""

    def __init__(
        self,
        rows: list[str],
        room: tuple[int, int, int],
        doubles: int,
        bare: bool,
        check: Callable[[], None],
    ) -> None:
        """The `room` is with every double laid. Routes past it are only partly ruled out."""
        self.width, self.grid = len(rows[0]), "".join(rows)
        self.first_end, self.last_end = sorted([self.grid.index("S"), self.grid.index("E")])
        self.most_straights, self.most_curves, self.most_cells = room
        self.may_be_long = self.most_cells < len(self.grid) - self.grid.count("#")
        self.grid += "#" * self.width
        ends = [] if bare else [self.first_end, self.last_end]
        self.doubles, self.check = Doubles(self.grid, self.width, ends, doubles), check
        self.size = 0  # in bytes
        self.all_moves: list[array[int]] = []  # for each cell, two for each state before it
        self.all_ahead: list[array[int]] = []  # the fewest cells that finish each such state

    def build(self, most_bytes: int) -> bool:
        """Find the states and the moves. False if that would take too much memory."""
        self.open_layer(1)
        self.number_of(0, self.doubles.at_first, 0, 0, 0)
        for cell in range(len(self.grid) - self.width):
            self.cell, count = cell, self.found
            states, notes, least = self.states, self.notes, self.least
            self.size += STATE_BYTES * count
            if self.size + NEW_STATE_BYTES * count > most_bytes:
                return False
            self.all_moves.append(integers(2 * count, NONE))
            self.moves = self.all_moves[cell]
            self.open_layer(2 * count)
            for number in range(count):
                if number % CHECK_EVERY == 0:
                    self.check()
                self.move, self.notes_so_far = 2 * number, notes[number]
                self.straights, self.curves = least[3 * number], least[3 * number + 1]
                self.cells = least[3 * number + 2]
                self.add_moves(states[number])
        self.measure_ahead()
        return True

    def endings(self) -> list[tuple[int, int, int] | None]:
        """The states after the last cell differ only in their doubles: see `Doubles.laid`."""
        return [self.doubles.laid(self.notes[number]) for number in range(self.found)]

    def measure_ahead(self) -> None:
        """Fill `all_ahead` from the last cell backwards, and find the `shortest` route's cells."""
        self.all_ahead.append(integers(self.found, 0))
        for moves in self.all_moves[::-1]:
            after = self.all_ahead[0]
            self.all_ahead.insert(0, integers(len(moves) // 2, FAR))
            ahead = self.all_ahead[0]
            for move in range(len(moves)):
                if moves[move] != NONE:
                    cells = after[moves[move] // SHAPES] + (moves[move] % SHAPES != EMPTY)
                    ahead[move // 2] = min(ahead[move // 2], cells)
        self.shortest = self.all_ahead[0][0]

    def open_layer(self, most: int) -> None:
        """Make room for the states after a cell, and for a hash table of their numbers."""
        self.found, self.hash_bits = 0, 1
        while 1 << self.hash_bits < 2 * most:
            self.hash_bits += 1
        self.numbers = integers(1 << self.hash_bits, NONE)
        self.states, self.notes = array("Q", [0]) * most, array("Q", [0]) * most
        self.least = integers(3 * most, FAR)  # straight cells, curves and cells behind each

    def add_moves(self, state: int) -> None:
        """Offer each thing that the cell can hold, given the wire that enters it."""
        x, mark = self.cell % self.width, self.grid[self.cell]
        left, above = (state >> 2 * x) & CROSSING, (state >> 2 * x + 2) & CROSSING
        rest = state ^ ((left | above << 2) << 2 * x)
        entering, place = left | above, x if left else x + 1
        self.entered_by = (WEST if left else 0) | (NORTH if above else 0)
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
        notes = self.notes_so_far
        if notes and shape != EMPTY:
            sides = self.entered_by | (SOUTH if below else 0) | (EAST if right else 0)
            notes = self.doubles.after(notes, self.cell, shape, sides)
        straights, curves = self.straights + (shape == STRAIGHT), self.curves + (shape == CURVE)
        cells = self.cells + (shape != EMPTY)
        if straights + self.doubles.cells_unclaimed(notes) > self.most_straights:
            return
        if curves + self.curves_to_come(state, right) > self.most_curves:
            return
        if self.may_be_long and cells + self.cells_to_come(state) > self.most_cells:
            return
        number = self.number_of(state << 2 if last else state, notes, straights, curves, cells)
        self.moves[self.move] = SHAPES * number + shape
        self.move += 1

    def curves_to_come(self, state: int, right: int) -> int:
        """A lower bound: each wire that heads down must turn, unless it meets an end point."""
        crossings, heading_down = (state | state >> 1) & LOW_BITS, -1 if right else 0
        while crossings:
            crossings &= crossings - 1
            heading_down += 1
        return max(0, heading_down - (self.first_end > self.cell) - (self.last_end > self.cell))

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

    def number_of(self, state: int, notes: int, straights: int, curves: int, cells: int) -> int:
        """The number of a state after this cell, noting the least that it has been reached with."""
        slot = ((((notes * SCRAMBLE) ^ state) * SCRAMBLE) & ALL) >> (64 - self.hash_bits)
        while (number := self.numbers[slot]) != NONE:
            if self.states[number] == state and self.notes[number] == notes:
                break
            slot = (slot + 1) & ((1 << self.hash_bits) - 1)
        if number == NONE:
            number = self.numbers[slot] = self.found
            self.states[number], self.notes[number] = state, notes
            self.found += 1
        at = 3 * number
        self.least[at] = min(self.least[at], straights)
        self.least[at + 1] = min(self.least[at + 1], curves)
        self.least[at + 2] = min(self.least[at + 2], cells)
        return number

    def count(
        self, detour_shift: int, shape: int, shape_shift: int, mask: int, most_bytes: int
    ) -> list[int] | None:
        """For each ending, the sum over its routes of 1 shifted left. None if memory runs out.

        A route is shifted by `detour_shift` for every two cells that it has beyond the `shortest`,
        and by `shape_shift` for each cell of that shape. So one long integer holds a whole table of
        counts, and `mask` cuts off what is past the limits. With all 0 it is the plain count.
        """
        onward, held = [1], 0
        for cell in range(len(self.all_moves)):
            moves = self.all_moves[cell]
            before, after = self.all_ahead[cell], self.all_ahead[cell + 1]
            ways, onward = onward, [0] * len(after)
            for move in range(len(moves)):
                if move % CHECK_EVERY == 0:
                    self.check()
                target, laid, share = moves[move] // SHAPES, moves[move] % SHAPES, ways[move // 2]
                if moves[move] != NONE and after[target] < FAR and share:
                    # All the ways on from one state differ in length by an even number of cells.
                    detours = (after[target] + (laid != EMPTY) - before[move // 2]) // 2
                    if shift := detours * detour_shift + (laid == shape) * shape_shift:
                        share = (share << shift) & mask
                    total = onward[target]
                    onward[target] = total + share if total else share
                    if mask:
                        held += onward[target].__sizeof__() - total.__sizeof__()
                if move % 2 and mask:
                    held -= ways[move // 2].__sizeof__() - EMPTY_BYTES
                    ways[move // 2] = 0
                    if self.size + held > most_bytes:
                        return None
        return onward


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
