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

# A move is SHAPES * (the next state's number) + the cell's shape, which is a kind of arc or these.
EMPTY, PAIRING = 3, 4  # the second is a straight that makes a pair with the one before it
SHAPES = 8

UNPAIRED = (1 << 31) - 1  # the notes' bits, less those of the end points
WIDEST = 30  # so that a state fits 62 bits
STATE_BYTES = 16  # kept for every state of every cell
NEW_STATE_BYTES = 130  # taken while a cell's states are found, for each of the cell before
CHECK_EVERY = 4096
SCRAMBLE = 0x9E3779B97F4A7C15
ALL = 0xFFFFFFFFFFFFFFFF


class OutOfMemoryError(Exception):
    """The count needs more memory than is allowed, or a wider frontier than a state can hold."""


class Frontier:
    """The routes across a board that have at most so many straight cells, curves and cells."""

    def __init__(
        self,
        rows: list[str],
        room: tuple[int, int, int],
        pairs: int,
        bare: bool,
        useful: bytearray,
        most_bytes: int,
        check: Callable[[], None],
    ) -> None:
        """Routes are told apart by their pairs, and have fewer than `pairs`, unless that is 0.

        Routes past the `room` are only partly ruled out. Only `useful` states are made.
        """
        self.width, self.grid = len(rows[0]), "".join(rows)
        self.first_end, self.last_end = sorted([self.grid.index("S"), self.grid.index("E")])
        self.most_straights, self.most_curves, self.most_cells = room
        self.may_be_long = self.most_cells < len(self.grid) - self.grid.count("#")
        self.grid += "#" * self.width
        ends = [self.first_end, self.last_end] if pairs and not bare else []
        self.doubles, self.check = Doubles(self.grid, self.width, ends), check
        self.follows_pairs, self.depth = pairs > 0, max(1, min(pairs, len(self.grid) // 2))
        self.size, self.most_bytes, self.useful = 0, most_bytes, useful
        self.all_keys: list[array[int]] = []  # for each cell, a hash of each state after it
        self.all_moves: list[array[int]] = []  # for each cell, two for each state before it
        self.all_ahead: list[array[int]] = []  # the least that it costs to finish each such state
        self.build()

    def check_room(self, more_bytes: int) -> None:
        self.check()
        if self.size + more_bytes > self.most_bytes:
            raise OutOfMemoryError

    def build(self) -> None:
        """Find the states and the moves."""
        self.open_layer(1)
        self.number_of(0, self.doubles.at_first, 0, 0, 0)
        for cell in range(len(self.grid) - self.width):
            self.cell, count = cell, self.found
            states, notes, least = self.states, self.notes, self.least
            self.size += STATE_BYTES * count
            self.check_room(NEW_STATE_BYTES * count)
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
            self.all_keys.append(array("i", bytes(self.keys[: self.found])))

    def endings(self) -> list[tuple[int, tuple[int, int] | None]]:
        """Whole routes differ only in their pairs, and in what `Doubles.on_end_points` says."""
        ends = [self.doubles.on_end_points(self.notes[number]) for number in range(self.found)]
        return [(pairs, on_end_points) for on_end_points in ends for pairs in range(self.depth)]

    def measure_ahead(self, lone: int, pair: int, curve: int) -> int:
        """Fill `all_ahead` at these costs for each shape. Returns that of the cheapest route."""
        self.costs = array("i", [lone, curve, 0, 0, pair - lone])
        self.all_ahead = [integers(self.found, 0)]
        for moves in self.all_moves[::-1]:
            self.check()
            after = self.all_ahead[0]
            self.all_ahead.insert(0, integers(len(moves) // 2, FAR))
            ahead = self.all_ahead[0]
            for move in range(len(moves)):
                if moves[move] != NONE and after[moves[move] // SHAPES] < FAR:
                    cost = after[moves[move] // SHAPES] + self.costs[moves[move] % SHAPES]
                    ahead[move // 2] = min(ahead[move // 2], cost)
        return self.all_ahead[0][0]

    def keep_within(self, most: int, lone: int, pair: int, curve: int) -> None:
        """Drop the moves that lie on no route which costs so little."""
        self.measure_ahead(lone, pair, curve)
        onward = integers(1, 0)
        for cell in range(len(self.all_moves)):
            moves, after = self.all_moves[cell], self.all_ahead[cell + 1]
            behind, onward = onward, integers(len(after), FAR)
            for move in range(len(moves)):
                if moves[move] != NONE:
                    target = moves[move] // SHAPES
                    cost = behind[move // 2] + self.costs[moves[move] % SHAPES]
                    if cost + after[target] > most:
                        moves[move] = NONE
                    else:
                        onward[target] = min(onward[target], cost)

    def useful_states(self) -> bytearray:
        """A Bloom filter of the states that some move still leads to, whatever the end points."""
        useful = bytearray(self.size // 2)
        for cell in range(len(self.all_moves)):
            moves, keys = self.all_moves[cell], self.all_keys[cell]
            for move in range(len(moves)):
                if moves[move] != NONE:
                    useful[keys[moves[move] // SHAPES] % len(useful)] = 1
        return useful

    def open_layer(self, most: int) -> None:
        """Make room for the states after a cell, and for a hash table of their numbers."""
        self.found, self.hash_bits = 0, 1
        while 1 << self.hash_bits < 2 * most:
            self.hash_bits += 1
        self.numbers = integers(1 << self.hash_bits, NONE)
        self.states, self.notes = array("Q", [0]) * most, array("Q", [0]) * most
        self.keys = integers(most, 0)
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
        is_pairing = shape == STRAIGHT and self.doubles.unpaired(notes, self.cell) != 0
        if self.follows_pairs and shape != EMPTY:
            sides = self.entered_by | (SOUTH if below else 0) | (EAST if right else 0)
            notes = self.doubles.after(notes, self.cell, shape, sides)
        straights, curves = self.straights + (shape == STRAIGHT), self.curves + (shape == CURVE)
        cells = self.cells + (shape != EMPTY)
        if straights > self.most_straights:
            return
        if curves + self.curves_to_come(state, right) > self.most_curves:
            return
        if self.may_be_long and cells + self.cells_to_come(state) > self.most_cells:
            return
        if last:
            state, notes = state << 2, self.doubles.settled(notes, self.cell)
        key = hashed(state + self.cell, notes & UNPAIRED) >> 33
        if not self.useful[key % len(self.useful)]:
            return
        number = self.number_of(state, notes, straights, curves, cells)
        self.keys[number] = key
        self.moves[self.move] = SHAPES * number + (PAIRING if is_pairing else shape)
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
        slot = hashed(state, notes) >> (64 - self.hash_bits)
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

    def count(self, row_bits: int, shape: int, column_bits: int, masks: list[int]) -> list[int]:
        """For each ending, a table of its routes, packed into one integer.

        A route is 1, shifted left by `row_bits` for each 2 that it costs more than the cheapest, as
        last measured, and by `column_bits` for each cell of the shape. `masks[n]` keeps n + 1 rows.
        With no bits and no masks it is the plain count.
        """
        self.row_bits, self.masks, self.held = row_bits, masks, 0
        self.tables, self.lowest = [1] + [0] * (self.depth - 1), integers(self.depth, 0)
        cheapest = self.all_ahead[0][0]
        self.dearest = cheapest + 2 * (len(masks) - 1)
        for cell in range(len(self.all_moves)):
            moves, after = self.all_moves[cell], self.all_ahead[cell + 1]
            tables, self.tables = self.tables, [0] * (self.depth * len(after))
            lowest, self.lowest = self.lowest, integers(len(self.tables), 0)
            for move in range(len(moves)):
                if move % CHECK_EVERY == 0:
                    self.check_room(self.held + 2 * STATE_BYTES * len(tables))
                target, laid = moves[move] // SHAPES, moves[move] % SHAPES
                first, gained = self.depth * (move // 2), int(laid == PAIRING)
                shift = column_bits * (laid % PAIRING == shape)
                is_open = moves[move] != NONE and after[target] < FAR
                for pairs in range(self.depth - gained if is_open else 0):
                    if table := tables[first + pairs]:
                        at, cost = self.depth * target + pairs + gained, lowest[first + pairs]
                        self.add(at, table, shift, cost + self.costs[laid], after[target])
                for at in range(first, first + self.depth if move % 2 and masks else 0):
                    self.held -= size_of(tables[at])
                    tables[at] = 0
        lifts = [max(cost - cheapest, 0) // 2 * row_bits for cost in self.lowest]
        return [table << lift for table, lift in zip(self.tables, lifts, strict=True)]

    def add(self, at: int, table: int, shift: int, cost: int, ahead: int) -> None:
        """Add a table, whose first row has this cost, to that of a state and a number of pairs.

        That has only the rows from its `lowest` cost to the last that leaves enough to finish with.
        All the ways to one state differ in cost by an even number.
        """
        total, spare = self.tables[at], self.dearest - cost - ahead if self.row_bits else 0
        if not self.masks:
            self.tables[at] = total + table if total else table
        elif spare >= 0:
            self.held -= size_of(total)
            table = (table << shift if shift else table) & self.masks[spare // 2]
            lift = (cost - self.lowest[at]) // 2 * self.row_bits
            if not total or lift < 0:
                self.lowest[at], total, table, lift = cost, table, total, -lift
            if table:
                total += table << lift if lift else table
            self.tables[at] = total
            self.held += size_of(total)


def hashed(state: int, notes: int) -> int:
    return (((notes * SCRAMBLE) ^ state) * SCRAMBLE) & ALL


def size_of(table: int) -> int:
    return table.__sizeof__() if table else 0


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
