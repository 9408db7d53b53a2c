"""The sheet that a solver pencils on: the clues, the marks so far, and ways to survey them.

It draws no conclusion but the two that need no saying: a link puts both of its cells on the route,
and an empty cell has no links. Only what is undecided can be marked, so marks never clash; the
techniques find what is wrong with them. `codes` explains the numbers.
"""

from wiresolve.logic.reasoning.codes import (
    ALL_SIDES,
    CELL,
    EAST_WEST,
    EMPTY,
    HIDDEN,
    LINKED_CELL,
    NEVER,
    NORTH_SOUTH,
    OBSTACLE,
    ON,
    UNDECIDED,
    give_arrays,
)

QUEUE_MASK = 2047  # the queue is a ring with room for every cell and line


class Sheet:
    clue: list[int]
    state: list[int]
    wired: list[int]  # for each cell, the sides that are linked
    open: list[int]  # and the sides that are undecided
    inward: list[int]  # and the sides that have a neighbour
    far_end: list[int]  # for a cell at one end of a piece of wire, the cell at its other end
    row: list[int]
    column: list[int]
    meter: list[int]
    line_first: list[int]
    line_side: list[int]  # the side that leads along the line
    line_length: list[int]
    line_on: list[int]
    line_undecided: list[int]
    trail: list[int]  # the marks in the order made
    tip: list[int]  # for each link on the trail, an end of the piece of wire that it made
    queue: list[int]  # cells, and lines as size + line, that changed since they were looked at
    queued: list[int]
    step_to: list[int]  # for each side, what to add to a cell to get its neighbour
    count: list[int]  # for each mask, its number of sides
    rank: list[int]  # `explore` fills these six
    order: list[int]
    parent: list[int]
    low: list[int]
    past: list[int]
    untried: list[int]
    source: list[int]  # `measure_detours` fills these four
    distance: list[int]
    detour: list[int]
    frontier: list[int]

    def __init__(self, width: int, height: int) -> None:
        give_arrays(self, "clue state wired open inward far_end row column meter line_first")
        give_arrays(self, "line_side line_length line_on line_undecided trail queue queued")
        give_arrays(self, "tip step_to count rank order parent low past untried")
        give_arrays(self, "source distance detour frontier")
        self.width, self.height, self.lines = width, height, width + height + 1
        self.size = (height + 2) * (width + 1)
        self.step_to[0], self.step_to[1] = -width - 1, 1
        self.step_to[2], self.step_to[3] = width + 1, -1
        for mask in range(1, 16):
            self.count[mask] = self.count[mask >> 1] + (mask & 1)
        self.start = self.end = self.head = self.tail = 0
        self.hold(False, 0, 0, 0, 0)
        self.lay_out_lines()

    def lay_out_lines(self) -> None:
        for cell in range(self.size):
            self.clue[cell] = OBSTACLE
        for y in range(1, self.height + 1):
            self.add_line(y, y * (self.width + 1) + 1, 1, self.width)
            for x in range(1, self.width + 1):
                cell = y * (self.width + 1) + x
                self.clue[cell], self.row[cell], self.column[cell] = 0, y, self.height + x
                self.inward[cell] = (
                    (y > 1) + 2 * (x < self.width) + 4 * (y < self.height) + 8 * (x > 1)
                )
        for x in range(1, self.width + 1):
            self.add_line(self.height + x, self.width + 1 + x, 2, self.height)

    def add_line(self, line: int, first: int, side: int, length: int) -> None:
        self.line_first[line], self.line_side[line], self.line_length[line] = first, side, length
        self.meter[line] = HIDDEN

    def pose(self, start: int, end: int, clues: dict[int, int], meters: list[int]) -> None:
        """Take a puzzle's board and clues, with the meters of its rows and then its columns."""
        self.start, self.end = start, end
        for cell, clue in clues.items():
            self.clue[cell] = clue
        for line in range(1, self.lines):
            self.meter[line] = meters[line - 1]

    def hold(self, has_hand: bool, straights: int, curves: int, wild: int, doubles: int) -> None:
        """Take a hand, as the most cells that it can cover in all, straight and turning."""
        self.has_hand, self.doubles = has_hand, doubles
        self.hand_cells = straights + curves + wild + 2 * doubles
        self.hand_straights, self.hand_curves = straights + wild + 2 * doubles, curves + wild

    def reset(self) -> bool:
        """Rub out all but what the clues show. False if laid wire runs off the free cells."""
        self.clear()
        self.fill(self.start)
        self.fill(self.end)
        self.length = self.hand_cells + 2
        self.most_straights, self.most_curves = self.hand_straights, self.hand_curves
        for cell in range(self.size):
            if self.clue[cell] == OBSTACLE:
                self.read_clue(cell)
        fits = True
        for cell in range(self.size):
            if self.clue[cell] and self.clue[cell] != OBSTACLE:
                self.read_clue(cell)
                if ports := self.clue[cell] & ALL_SIDES:
                    self.count_laid(ports)
                    fits = fits and self.wired[cell] & ports == ports
        return fits

    def read_clue(self, place: int) -> None:
        """Mark what a cell's clue shows, or note that a line has a meter to look at."""
        if place >= self.size:
            self.wake_line(place - self.size)
        elif self.clue[place] == OBSTACLE:
            self.empty(place)
        elif self.clue[place]:
            self.fill(place)
            self.link(place, self.clue[place] & ALL_SIDES)

    def clear(self) -> None:
        self.marks = self.on = self.links = self.straights = self.curves = 0
        self.undecided = self.width * self.height
        self.knot = NEVER
        self.forget_changes()
        for cell in range(self.size):
            self.wired[cell], self.open[cell], self.far_end[cell] = 0, self.inward[cell], cell
            self.state[cell] = UNDECIDED if self.row[cell] else EMPTY
            if self.row[cell]:
                self.wake(cell)
        for line in range(1, self.lines):
            self.line_on[line], self.line_undecided[line] = 0, self.line_length[line]
            self.wake_line(line)

    def count_laid(self, ports: int) -> None:
        """Laid wire counts as one more part, of its own shape."""
        self.length += 1
        if ports in (NORTH_SOUTH, EAST_WEST):
            self.most_straights += 1
        else:
            self.most_curves += 1

    # Making marks

    def mark(self, mark: int) -> None:
        cell, what = mark >> 4, mark >> 1 & 7
        if what >= CELL and mark & 1:
            self.fill(cell)
        elif what >= CELL:
            self.empty(cell)
        elif mark & 1:
            self.link(cell, 1 << what)
        else:
            self.cross(cell, 1 << what)

    def fill(self, cell: int) -> None:
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, CELL, 1)

    def empty(self, cell: int) -> None:
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, CELL, 0)
            self.cross(cell, ALL_SIDES)

    def link(self, cell: int, sides: int) -> None:
        for side in range(4):
            if sides & self.open[cell] & 1 << side:
                other = cell + self.step_to[side]
                self.join_pieces(cell, other)
                self.decide_link(cell, side, 1)
                self.add_wire(cell, side)
                self.add_wire(other, side ^ 2)
                self.links += 1

    def cross(self, cell: int, sides: int) -> None:
        for side in range(4):
            if sides & self.open[cell] & 1 << side:
                self.decide_link(cell, side, 0)

    def decide_cell(self, cell: int, what: int, wire: int) -> None:
        self.state[cell] = ON if wire else EMPTY
        self.trail[self.marks] = 16 * cell + 2 * what + wire
        self.marks += 1
        self.tally_cell(cell, wire, 1)
        self.wake(cell)
        self.wake_line(self.row[cell])
        self.wake_line(self.column[cell])

    def decide_link(self, cell: int, side: int, wire: int) -> None:
        other = cell + self.step_to[side]
        self.open[cell] ^= 1 << side
        self.open[other] ^= 1 << (side ^ 2)
        self.trail[self.marks] = 16 * cell + 2 * side + wire
        self.marks += 1
        self.wake(cell)
        self.wake(other)

    def add_wire(self, cell: int, side: int) -> None:
        self.wired[cell] |= 1 << side
        self.tally_shape(cell, 1)
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, LINKED_CELL, 1)

    def join_pieces(self, cell: int, other: int) -> None:
        """Keep `far_end` true, up to the knot: the first link that makes a loop or a fork."""
        if self.knot != NEVER:
            return
        one, two = self.far_end[cell], self.far_end[other]
        if one == other or self.count[self.wired[cell]] > 1 or self.count[self.wired[other]] > 1:
            self.knot = self.marks
        else:
            self.far_end[one], self.far_end[two] = two, one
            self.tip[self.marks] = one

    def tally_cell(self, cell: int, wire: int, change: int) -> None:
        self.undecided -= change
        self.line_undecided[self.row[cell]] -= change
        self.line_undecided[self.column[cell]] -= change
        self.on += wire * change
        self.line_on[self.row[cell]] += wire * change
        self.line_on[self.column[cell]] += wire * change

    def tally_shape(self, cell: int, change: int) -> None:
        if self.wired[cell] in (NORTH_SOUTH, EAST_WEST):
            self.straights += change
        elif self.count[self.wired[cell]] == 2:
            self.curves += change

    # Rubbing marks out

    def undo(self, marks: int) -> None:
        """Go back to when there were so many marks, and nothing was waiting to be looked at."""
        self.forget_changes()
        while self.marks > marks:
            self.marks -= 1
            mark = self.trail[self.marks]
            cell, what = mark >> 4, mark >> 1 & 7
            if what >= CELL:
                self.state[cell] = UNDECIDED
                self.tally_cell(cell, mark & 1, -1)
            else:
                self.open[cell] |= 1 << what
                self.open[cell + self.step_to[what]] |= 1 << (what ^ 2)
                if mark & 1:
                    self.remove_wire(cell, what)
                    self.remove_wire(cell + self.step_to[what], what ^ 2)
                    self.links -= 1
            if self.marks == self.knot:
                self.knot = NEVER

    def remove_wire(self, cell: int, side: int) -> None:
        self.tally_shape(cell, -1)
        self.wired[cell] ^= 1 << side
        if self.knot == NEVER:
            # While the cell lay inside a piece, its own entry kept the far end that it had before.
            self.far_end[self.far_end[cell] if self.wired[cell] else cell] = cell

    # The places that have changed

    def wake(self, place: int) -> None:
        if not self.queued[place]:
            self.queued[place] = 1
            self.queue[self.tail] = place
            self.tail = (self.tail + 1) & QUEUE_MASK

    def wake_line(self, line: int) -> None:
        if self.meter[line] != HIDDEN:
            self.wake(self.size + line)

    def next_change(self) -> int:
        """The place that has waited longest, or 0."""
        if self.head == self.tail:
            return 0
        place = self.queue[self.head]
        self.queued[place] = 0
        self.head = (self.head + 1) & QUEUE_MASK
        return place

    def forget_changes(self) -> None:
        while self.next_change():
            pass

    # Surveying the sheet

    def all_marks(self, since: int) -> list[int]:
        return [self.trail[at] for at in range(since, self.marks)]

    def wire_from(self, first: int) -> list[int]:
        """The cells of a piece of wire from one of its ends, or of a loop from anywhere."""
        cells, cell, back = [first], first, 0
        while onward := self.wired[cell] & ~back:
            side = self.lowest_side(onward)
            cell, back = cell + self.step_to[side], 1 << (side ^ 2)
            if cell == first:
                break
            cells.append(cell)
        return cells

    def lowest_side(self, sides: int) -> int:
        return 0 if sides & 1 else 1 if sides & 2 else 2 if sides & 4 else 3

    def flood(self) -> int:
        """Give a rank to each cell that the start can reach, and count them."""
        self.forget_ranks()
        self.rank[self.start], self.order[0] = 1, self.start
        done, reached = 0, 1
        while done < reached:
            cell = self.order[done]
            done += 1
            for side in range(4):
                other = cell + self.step_to[side]
                if (self.open[cell] | self.wired[cell]) & 1 << side and not self.rank[other]:
                    self.rank[other], self.order[reached] = 1, other
                    reached += 1
        return reached

    def forget_ranks(self) -> None:
        for cell in range(self.size):
            self.rank[cell] = 0

    def explore(self, root: int, first: int, along_wire: bool) -> int:
        """Walk depth first by open sides, and by links too if asked. Returns the next free rank.

        Cells are ranked from `first` as they are met, and `order` lists them by rank. The branch
        that grows from a cell has the ranks from its own up to `past`. `low` is the least rank that
        the branch touches, other than by the way that it was entered.
        """
        cell, back, rank = root, 0, first
        self.parent[root] = 0
        while cell:
            if not self.rank[cell]:
                self.rank[cell] = self.low[cell] = rank
                self.order[rank] = cell
                self.untried[cell] = (self.open[cell] | along_wire * self.wired[cell]) & ~back
                rank += 1
            if not self.untried[cell]:
                self.past[cell], other = rank, self.parent[cell]
                self.low[other] = min(self.low[other], self.low[cell])
                cell = other
                continue
            side = self.lowest_side(self.untried[cell])
            self.untried[cell] ^= 1 << side
            other = cell + self.step_to[side]
            if self.rank[other]:
                self.low[cell] = min(self.low[cell], self.rank[other])
            else:
                self.parent[other] = cell
                cell, back = other, 1 << (side ^ 2)
        return rank

    def measure_detours(self) -> None:
        """For each undecided cell, the fewest new cells that take it in between two on the route.

        This is a breadth-first search in which a cell is reached twice, from different sources.
        A visit is the number (steps * 2048 + source) * 2048 + cell.
        """
        done, visits = 0, 0
        for cell in range(self.size):
            self.source[cell] = self.detour[cell] = 0
            if self.state[cell] == ON and self.open[cell]:
                self.frontier[visits] = cell << 11 | cell
                visits += 1
        while done < visits:
            visit = self.frontier[done]
            cell, source, steps = visit & 2047, visit >> 11 & 2047, (visit >> 22) + 1
            done += 1
            for side in range(4):
                other = cell + self.step_to[side]
                if self.open[cell] & 1 << side and self.reach(other, source, steps):
                    self.frontier[visits] = (steps << 11 | source) << 11 | other
                    visits += 1

    def reach(self, cell: int, source: int, steps: int) -> bool:
        if self.state[cell] != UNDECIDED or self.detour[cell] or self.source[cell] == source:
            return False
        if self.source[cell]:
            self.detour[cell] = self.distance[cell] + steps - 1
        else:
            self.source[cell], self.distance[cell] = source, steps
        return True
