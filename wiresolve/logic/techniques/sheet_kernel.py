# cython: infer_types=True
"""The sheet of marks that a solver pencils in, and `Rule`, the base of every technique's kernel.

The sheet draws no conclusion but the two that need no saying: a link puts both of its cells on the
route, and an empty cell has no links. Only what is undecided can be marked, so marks never clash;
the techniques find what is wrong with them. `codes` explains the numbers.
"""

from typing import Any

from wiresolve.logic.techniques.codes import (
    ALL_SIDES,
    CELL,
    CURVE,
    EAST,
    EAST_WEST,
    EMPTY,
    HIDDEN,
    LINKED_CELL,
    NEVER,
    NO_SHAPE,
    NORTH_SOUTH,
    OBSTACLE,
    ON,
    SOUTH,
    SPOKEN_FOR,
    STRAIGHT,
    UNDECIDED,
    give_arrays,
)

LAST_SLOT = 2047  # a mask that wraps a position round a ring


class Worklist:
    """A queue of positive numbers, in which none waits twice."""

    ring: list[int]
    is_waiting: list[int]

    def __init__(self) -> None:
        give_arrays(self)
        self.head = self.tail = 0

    def add(self, number: int, is_wanted: bool) -> None:
        """It has no branch, which the processor would often mispredict."""
        is_new = is_wanted & (1 - self.is_waiting[number])
        self.is_waiting[number] += is_new
        self.ring[self.tail] = number
        self.tail = (self.tail + is_new) & LAST_SLOT

    def pop(self) -> int:
        """The number that has waited longest, or 0."""
        if self.head == self.tail:
            return 0
        number = self.ring[self.head]
        self.is_waiting[number] = 0
        self.head = (self.head + 1) & LAST_SLOT
        return number

    def clear(self) -> None:
        while self.pop():
            pass
        self.head = self.tail = 0


class Sheet:
    clue: list[int]
    takes_part: list[int]  # for each cell, whether it is neither laid nor a terminal
    answer: list[int]  # and if the sheet `knows_answer`, the sides that the route uses; or else 0
    state: list[int]
    wired: list[int]  # for each cell, the sides that are linked
    open: list[int]  # and the sides that are undecided
    ways: list[int]  # and both of those
    inward: list[int]  # and the sides that have a neighbour
    links_due: list[int]  # and how many more links it takes if it is on the route
    shape: list[int]  # kept only where there is a hand
    far_end: list[int]  # for a cell at one end of a piece of wire, the cell at its other end
    row: list[int]
    column: list[int]
    meter: list[int]
    cell_in: list[list[int]]  # for each line, its cells
    line_side: list[int]  # the side that leads along the line
    along: list[int]  # the mask of that side and its opposite
    line_length: list[int]
    line_on: list[int]
    line_undecided: list[int]
    trail: list[int]  # the marks in the order made
    hook: list[int]  # a stack of tips of wire that came to lie beside their far ends, or knotted
    hooked_at: list[int]  # for each, the number of marks before the link that did so
    blank: list[int]  # the undecided cells of a line that is being marked
    finished: list[int]  # a stack of the cells that have all their links, but are not yet closed
    tally: list[int]  # for each shape, the cells that have it
    most: list[int]  # for STRAIGHT and CURVE, how many cells the hand can cover
    step_to: list[int]  # for each side, what to add to a cell to get its neighbour
    opposite: list[int]
    axis: list[int]  # for each side, the mask of it and its opposite
    count: list[int]  # for each mask, its number of sides
    lowest_side: list[int]
    shape_for: list[int]  # for 16 * wired + open, the shape of a cell on the route
    figures: list[int]  # the numbers that the words of the current step need

    def __init__(self, width: int, height: int) -> None:
        give_arrays(self)
        self.width, self.height, self.lines = width, height, width + height + 1
        self.size = (height + 2) * (width + 1)
        self.start = self.end = self.laid_straights = 0
        self.changes = Worklist()  # the places that have changed since the easy rules looked
        self.slack = NEVER  # a place with more sides or cells to spare is no change worth a look
        self.logging = self.knows_answer = False
        self.log: list[Any] = []
        self.cited: list[int] = []
        self.chain: list[Any] = []
        self.hold(False, 0, 0, 0, 0)
        self.fill_tables()
        self.lay_out_lines()

    def fill_tables(self) -> None:
        """These are tables, not methods, because a call from another kernel is never inlined."""
        self.step_to[0], self.step_to[1] = -self.width - 1, 1
        self.step_to[2], self.step_to[3] = self.width + 1, -1
        for side in range(4):
            self.opposite[side] = (side + 2) % 4
            self.axis[side] = EAST_WEST if side % 2 else NORTH_SOUTH
        for mask in range(1, 16):
            self.count[mask] = self.count[mask // 2] + mask % 2
            self.lowest_side[mask] = 0 if mask % 2 else self.lowest_side[mask // 2] + 1
        for index in range(256):
            wired, sides = index // 16, index // 16 | index % 16
            goes_down = sides & NORTH_SOUTH == NORTH_SOUTH and not wired & EAST_WEST
            goes_along = sides & EAST_WEST == EAST_WEST and not wired & NORTH_SOUTH
            is_through = wired & NORTH_SOUTH == NORTH_SOUTH or wired & EAST_WEST == EAST_WEST
            turns = sides & NORTH_SOUTH != 0 and sides & EAST_WEST != 0 and not is_through
            shape = (CURVE if turns else STRAIGHT) + (SPOKEN_FOR if self.count[wired] < 2 else 0)
            self.shape_for[index] = NO_SHAPE if turns == (goes_down or goes_along) else shape

    def lay_out_lines(self) -> None:
        for cell in range(self.size):
            self.clue[cell] = OBSTACLE
        for line in range(1, self.lines):
            side, length = (EAST, self.width) if line <= self.height else (SOUTH, self.height)
            self.line_side[line], self.along[line] = side, self.axis[side]
            self.line_length[line], self.meter[line] = length, HIDDEN
        for y in range(1, self.height + 1):
            for x in range(1, self.width + 1):
                cell = y * (self.width + 1) + x
                self.clue[cell], self.row[cell], self.column[cell] = 0, y, self.height + x
                self.cell_in[y][x - 1] = self.cell_in[self.height + x][y - 1] = cell
        for cell in range(self.size):
            for side in range(4 if self.row[cell] else 0):
                if self.row[cell + self.step_to[side]]:
                    self.inward[cell] |= 1 << side

    # Taking a puzzle

    def pose(self, start: int, end: int, clues: dict[int, int], meters: list[int]) -> None:
        """Take a puzzle's board and clues, with the meters of its rows and then its columns."""
        self.start, self.end = start, end
        for cell in range(self.size):
            self.set_clue(cell, clues.get(cell, self.clue[cell]))
        for line in range(1, self.lines):
            self.meter[line] = meters[line - 1]

    def set_clue(self, cell: int, clue: int) -> None:
        self.laid_straights += self.is_straight(clue) - self.is_straight(self.clue[cell])
        self.clue[cell] = clue
        self.takes_part[cell] = not clue & ALL_SIDES and not self.is_terminal(cell)

    def hold(self, has_hand: bool, straights: int, curves: int, wild: int, doubles: int) -> None:
        """Take the hand, with each piece of laid wire as one more part.

        An endless kind has NEVER added to its count. `length` is 0 unless the hand fixes it.
        """
        self.has_hand = has_hand
        self.straights, self.curves, self.wild, self.doubles = straights, curves, wild, doubles
        cells = straights + curves + wild + 2 * doubles
        self.length = cells + 2 if has_hand and cells < NEVER else 0
        self.most[STRAIGHT] = straights + wild + 2 * doubles if has_hand else NEVER
        self.most[CURVE] = curves + wild if has_hand else NEVER

    def reset(self) -> None:
        """Rub out all but what the clues show. Laid wire that cannot be linked breaks the sheet."""
        self.clear()
        self.fill(self.start)
        self.fill(self.end)
        for cell in range(self.size):
            if self.clue[cell] == OBSTACLE:
                self.empty(cell)
        for cell in range(self.size):
            if self.clue[cell] and self.clue[cell] != OBSTACLE:
                self.read_clue(cell)
                self.broken |= not self.shows(cell, self.clue[cell])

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
        self.marks = self.on = self.links = self.unclosed = self.hooks = 0
        self.undecided, self.broken = self.width * self.height, False
        self.knot = NEVER
        self.changes.clear()
        for shape in range(NO_SHAPE + 1):
            self.tally[shape] = 0
        for cell in range(self.size):
            self.wired[cell], self.far_end[cell] = 0, cell
            self.open[cell] = self.ways[cell] = self.inward[cell]
            self.links_due[cell], self.shape[cell] = 2 - self.is_terminal(cell), NO_SHAPE
            self.state[cell] = UNDECIDED if self.row[cell] else EMPTY
            self.wake_cell(cell, self.links_due[cell] if self.row[cell] else 0)
        for line in range(1, self.lines):
            self.line_on[line], self.line_undecided[line] = 0, self.line_length[line]
            self.wake_line(line)

    # Reading cells, lines and marks

    def is_terminal(self, cell: int) -> bool:
        return cell in (self.start, self.end)

    def can_take(self, cell: int, sides: int) -> bool:
        """Whether the cell could come to have just these links."""
        return self.wired[cell] | (self.open[cell] & sides) == sides

    def side_to(self, cell: int, other: int) -> int:
        """The mask of the open side that leads from one cell to the other, or 0."""
        sides = 0
        for side in range(4):
            sides |= (cell + self.step_to[side] == other) << side
        return self.open[cell] & sides

    def is_straight(self, sides: int) -> bool:
        return sides in (NORTH_SOUTH, EAST_WEST)

    def to_go(self, line: int) -> int:
        """How many more cells the line's meter wants; less than 0 if it is not shown."""
        return self.meter[line] - self.line_on[line]

    def spare(self, shape: int) -> int:
        """How many more cells can take the shape, after those that have it or must."""
        return self.most[shape] - self.tally[shape] - self.tally[shape + SPOKEN_FOR]

    def least_spare(self) -> int:
        return min(self.spare(STRAIGHT), self.spare(CURVE))

    def shows(self, cell: int, clue: int) -> bool:
        """Whether the marks have decided the cell, with any wire that the clue lays."""
        return self.state[cell] != UNDECIDED and not clue & ALL_SIDES & ~self.wired[cell]

    def must_take(self, cell: int, shape: int) -> bool:
        return self.shape[cell] in (shape, shape + SPOKEN_FOR)

    def mark_of(self, cell: int, what: int, wire: int) -> int:
        return 16 * cell + 2 * what + wire

    def cell_of(self, mark: int) -> int:
        return mark >> 4

    def what_of(self, mark: int) -> int:
        return mark >> 1 & 7

    def says_wire(self, mark: int) -> bool:
        return mark & 1 != 0

    def all_marks(self, since: int) -> list[int]:
        return [self.trail[at] for at in range(since, self.marks)]

    def wire_from(self, first: int) -> list[int]:
        """The cells of a piece of wire from one of its ends, or of a loop from anywhere."""
        cells, cell, back = [first], first, 0
        while self.wired[cell] & ~back:
            side = self.lowest_side[self.wired[cell] & ~back]
            cell, back = cell + self.step_to[side], 1 << self.opposite[side]
            if cell == first:
                break
            cells.append(cell)
        return cells

    # Making marks

    def mark(self, mark: int) -> None:
        cell, what = self.cell_of(mark), self.what_of(mark)
        if what >= CELL:
            self.mark_cell(cell, self.says_wire(mark))
        elif self.says_wire(mark):
            self.link(cell, 1 << what)
        else:
            self.cross(cell, 1 << what)

    def mark_cell(self, cell: int, wire: bool) -> None:
        if wire:
            self.fill(cell)
        else:
            self.empty(cell)

    def mark_line(self, line: int, wire: bool) -> None:
        count = 0
        for at in range(self.line_length[line]):
            self.blank[count] = self.cell_in[line][at]
            count += self.state[self.blank[count]] == UNDECIDED
        for at in range(count):
            self.mark_cell(self.blank[at], wire)

    def mark_rest(self, wire: bool) -> None:
        for cell in range(self.size):
            self.mark_cell(cell, wire)

    def fill(self, cell: int) -> None:
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, CELL, 1)

    def empty(self, cell: int) -> None:
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, CELL, 0)
            self.cross(cell, ALL_SIDES)

    def link(self, cell: int, sides: int) -> None:
        while sides & self.open[cell]:
            side = self.lowest_side[sides & self.open[cell]]
            other = cell + self.step_to[side]
            self.join_pieces(cell, other)
            self.decide_link(cell, side, 1)
            self.wake_cell(cell, self.links_due[cell] - 1)
            self.wake_cell(other, self.links_due[other] - 1)
            self.add_wire(cell, side)
            self.add_wire(other, self.opposite[side])
            self.links += 1

    def cross(self, cell: int, sides: int) -> None:
        sides &= self.open[cell]
        if not sides:
            return
        self.ways[cell] ^= sides
        self.changes.add(cell, self.links_due[cell] != 0 and self.state[cell] != EMPTY)
        while sides:
            side = self.lowest_side[sides]
            other, sides = cell + self.step_to[side], sides ^ 1 << side
            self.decide_link(cell, side, 0)
            self.ways[other] ^= 1 << self.opposite[side]
            self.wake_cell(other, self.links_due[other])
            self.note_shape(other)
        self.note_shape(cell)

    def keep_to(self, cell: int, shape: int) -> None:
        """Mark all that follows, in the cell itself, if it can take only this shape or none."""
        may, must = 0, ALL_SIDES
        for side in range(4):
            sides = self.axis[side] if shape == STRAIGHT else 1 << side | 1 << (side + 1) % 4
            if self.can_take(cell, sides):
                may, must = may | sides, must & sides
        if not may:
            self.empty(cell)
        elif self.state[cell] == ON:
            self.link(cell, must)
        self.cross(cell, ALL_SIDES ^ may)

    def next_finished(self) -> int:
        """A cell that has come to have all its links, or 0."""
        if not self.unclosed:
            return 0
        self.unclosed -= 1
        return self.finished[self.unclosed]

    def decide_cell(self, cell: int, what: int, wire: int) -> None:
        self.state[cell] = ON if wire else EMPTY
        self.trail[self.marks] = self.mark_of(cell, what, wire)
        self.marks += 1
        self.tally_cell(cell, wire, 1)
        if wire:
            self.note_shape(cell)
            self.wake_cell(cell, self.links_due[cell])
        self.wake_line(self.row[cell])
        self.wake_line(self.column[cell])

    def decide_link(self, cell: int, side: int, wire: int) -> None:
        other = cell + self.step_to[side]
        self.open[cell] ^= 1 << side
        self.open[other] ^= 1 << self.opposite[side]
        self.trail[self.marks] = self.mark_of(cell, side, wire)
        self.marks += 1

    def add_wire(self, cell: int, side: int) -> None:
        self.wired[cell] |= 1 << side
        self.links_due[cell] -= 1
        if self.links_due[cell] < 0 or (self.links_due[cell] == 0 and self.open[cell]):
            self.finished[self.unclosed] = cell
            self.unclosed += 1
        if self.state[cell] == UNDECIDED:
            self.decide_cell(cell, LINKED_CELL, 1)
        else:
            self.note_shape(cell)

    def join_pieces(self, cell: int, other: int) -> None:
        """Keep `far_end` true, up to the knot: the first link that makes a loop or a fork."""
        if self.knot != NEVER:
            return
        one, two = self.far_end[cell], self.far_end[other]
        if one == other or self.count[self.wired[cell]] > 1 or self.count[self.wired[other]] > 1:
            self.knot = self.marks
        else:
            self.far_end[one], self.far_end[two] = two, one
        is_hook = (abs(one - two) in (1, self.width + 1)) & ((one != cell) | (two != other))
        self.hook[self.hooks], self.hooked_at[self.hooks] = one, self.marks
        self.hooks += is_hook | (self.knot != NEVER)

    def tally_cell(self, cell: int, wire: int, change: int) -> None:
        self.undecided -= change
        self.line_undecided[self.row[cell]] -= change
        self.line_undecided[self.column[cell]] -= change
        self.on += wire * change
        self.line_on[self.row[cell]] += wire * change
        self.line_on[self.column[cell]] += wire * change

    def note_shape(self, cell: int) -> None:
        if self.has_hand and self.state[cell] == ON and not self.is_terminal(cell):
            self.set_shape(cell, self.shape_for[16 * self.wired[cell] + self.open[cell]])

    def set_shape(self, cell: int, shape: int) -> None:
        self.tally[self.shape[cell]] -= 1
        self.tally[shape] += 1
        self.shape[cell] = shape

    def wake_line(self, line: int) -> None:
        to_go, undecided = self.to_go(line), self.line_undecided[line]
        is_tight = min(to_go, undecided - to_go) <= self.slack
        self.changes.add(self.size + line, is_tight & (self.meter[line] != HIDDEN))

    def wake_cell(self, cell: int, due: int) -> None:
        """`due` is the links that it will still want, once the mark in hand is made."""
        spare = self.count[self.open[cell]] - due + (self.state[cell] != ON)
        self.changes.add(cell, (due > 0) & (spare <= self.slack))

    # Rubbing marks out

    def undo(self, marks: int) -> None:
        """Go back to when there were so many marks, and every finished cell was closed."""
        self.broken, self.unclosed = False, 0
        while self.hooks and self.hooked_at[self.hooks - 1] >= marks:
            self.hooks -= 1
        while self.marks > marks:
            self.marks -= 1
            mark = self.trail[self.marks]
            cell, what = self.cell_of(mark), self.what_of(mark)
            if what >= CELL:
                self.state[cell] = UNDECIDED
                self.tally_cell(cell, self.says_wire(mark), -1)
                self.set_shape(cell, NO_SHAPE)
            else:
                self.reopen(cell, what)
                self.reopen(cell + self.step_to[what], self.opposite[what])
                self.links -= self.says_wire(mark)
            if self.marks == self.knot:
                self.knot = NEVER

    def reopen(self, cell: int, side: int) -> None:
        self.open[cell] |= 1 << side
        self.ways[cell] |= 1 << side
        if self.wired[cell] & 1 << side:
            self.wired[cell] ^= 1 << side
            self.links_due[cell] += 1
            if self.knot == NEVER:
                # While the cell lay inside a piece, its entry kept the far end that it had before.
                self.far_end[self.far_end[cell] if self.wired[cell] else cell] = cell
        self.note_shape(cell)

    # Notes in the margin, from which a step's words are made

    def say(self, first: int, second: int) -> None:
        self.figures[0], self.figures[1] = first, second

    def cite(self, cell: int) -> None:
        if self.logging:
            self.cited.append(cell)

    def cite_route(self) -> None:
        for cell in range(self.size if self.logging else 0):
            if self.state[cell] == ON:
                self.cite(cell)

    def cite_shape(self, shape: int) -> None:
        """Cite the cells that have taken a part of this shape, and as negatives those that must."""
        for cell in range(self.size if self.logging else 0):
            if self.must_take(cell, shape) and self.takes_part[cell]:
                self.cite(cell if self.shape[cell] == shape else -cell)

    def cite_wire(self, first: int) -> None:
        if self.logging:
            self.cited.extend(self.wire_from(first))


class Rule:
    """The kernel of a technique. The catalogue gives it its number, its level and its places.

    Two laws make a level belong to the puzzle, whatever the order in which places are tried. A
    rule favours no direction, and neither terminal. And what it finds from some marks, the rules of
    its level still find from more; a rule that chains use must find that in one step, or else a
    contradiction.
    """

    def enrol(
        self, number: int, level: int, tried: int, is_slow: bool, after: "Rule | None"
    ) -> None:
        """Rules are kept in linked lists, which cost nothing to walk."""
        give_arrays(self)
        self.number, self.level, self.tried = number, level, tried
        self.is_slow, self.after = is_slow, after

    def is_live(self, sheet: Sheet) -> bool:
        """Whether it is worth trying anywhere. This is asked afresh whenever the marks change."""
        return True

    def apply(self, sheet: Sheet, place: int) -> None:
        """Make the marks that follow at a place, or set `sheet.broken` if the marks are wrong."""

    def take(self, sheet: Sheet, place: int) -> bool:
        """Apply it, and say whether that was a step. If so, it goes in the sheet's log."""
        marks = sheet.marks
        self.apply(sheet, place)
        is_step = sheet.marks > marks or sheet.broken
        if sheet.logging:
            self.write_down(sheet, place, marks, is_step)
        return is_step

    def write_down(self, sheet: Sheet, place: int, marks: int, is_step: bool) -> None:
        if is_step:
            figures = [sheet.figures[0], sheet.figures[1]]
            made = sheet.all_marks(marks)
            entry = (self.number, place, figures, sheet.broken, sheet.cited, made, sheet.chain)
            sheet.log.append(entry)
        if is_step or sheet.cited:
            sheet.cited, sheet.chain = [], []
