"""The techniques. Each makes its marks on the sheet, and says whether it found anything.

A technique ends in `did`, which records the step if it marked something, or in `fails`, where the
marks cannot be right. Either way the reason is data: a technique, a place, a number and some cited
cells. `wording` makes the sentences, and `codes` explains the numbers.
"""

from collections.abc import Callable
from typing import Any

from wiresolve.logic.reasoning.codes import (
    ALL_SIDES,
    BOTTLENECK,
    CELL,
    CLOSED_BORDER,
    CUT_OFF,
    DEAD_END,
    EAST_WEST,
    EASY,
    EMPTY,
    EXPERT,
    HARD,
    HIDDEN,
    HIDDEN_METERS,
    JOINED,
    LENGTH_MET,
    LENGTH_NEEDS_ALL,
    LINKS_COMPLETE,
    MEDIUM,
    METER_MET,
    METER_NEEDS_ALL,
    NEVER,
    NO_LOOP,
    NORTH_SOUTH,
    ON,
    ONE_TO_GO,
    ONE_TO_SPARE,
    ONLY_WAY,
    OUT_OF_CURVES,
    OUT_OF_STRAIGHTS,
    POCKET,
    ROOM_FOR_DOUBLES,
    SPOKEN_FOR,
    SUPPOSE,
    SUPPOSING,
    TOO_FAR,
    TOO_SOON,
    UNDECIDED,
    give_arrays,
)
from wiresolve.logic.reasoning.marks_kernel import Sheet

LONGEST_CHAIN = 4  # steps that a reader is asked to follow, the contradiction included
SHORT_CHAIN = 3  # one that is not worth bettering
LEADS_FAR = 3  # steps that follow from a conclusion that was worth the trouble
LOOK_AHEAD = 12  # steps tried after a supposition, most of which turn out not to matter


class Reasoner(Sheet):
    uses: list[int]  # for each level, the steps that it has taken
    chain_technique: list[int]
    chain_place: list[int]

    def __init__(self, width: int, height: int, check: Callable[[], None]) -> None:
        Sheet.__init__(self, width, height)
        give_arrays(self, "uses chain_technique chain_place")
        self.check = check
        self.log: list[Any] = []
        self.cited: list[int] = []
        self.logging = False
        self.work = 0  # roughly, in cells looked at
        self.most_chains = NEVER

    def begin(self, logging: bool) -> None:
        """Start from the clues. With `logging`, each step's reason is added to `log`."""
        self.broken = not self.reset()
        # How many of the marks belong to a step, and have been looked at by two of the techniques.
        self.noted, self.closed, self.looped = self.marks, 0, 0
        self.logging = logging
        for level in range(EXPERT + 1):
            self.uses[level] = 0

    def give(self, mark: int) -> None:
        """Take a mark on trust."""
        self.mark(mark)
        self.noted = self.marks

    def step(self, level: int) -> bool:
        """Take the easiest step that there is, up to the level."""
        if self.broken:
            return False
        if self.easy_step():
            self.uses[EASY] += 1
        elif level >= MEDIUM and self.medium_step():
            self.uses[MEDIUM] += self.technique != JOINED  # tidying up does not earn the level
        elif level >= HARD and self.hard_step():
            self.uses[HARD] += 1
        elif level >= EXPERT and self.uses[EXPERT] < self.most_chains and self.suppose():
            self.uses[EXPERT] += 1
        else:
            return False
        return True

    def solves(self, level: int) -> bool:
        """Whether the techniques up to the level find all of a route that is known to be there."""
        self.begin(False)
        return self.carry_on(level)

    def carry_on(self, level: int) -> bool:
        """The same, from the marks so far."""
        self.noted = self.marks
        self.work += self.size
        while self.undecided or self.links < self.on - 1:
            if not self.step(level):
                return False
        return True

    def is_finished(self) -> bool:
        for cell in range(self.size):
            if self.open[cell]:
                return False
        return not self.broken

    def easy_step(self) -> bool:
        if self.close_next_cell():
            return True
        while place := self.next_change():
            if self.look_at(place):
                return True
        return False

    def medium_step(self) -> bool:
        self.work += self.size
        return self.local_medium_step() or self.cut_off()

    def local_medium_step(self) -> bool:
        """The medium steps that need no survey of the board, and so may be part of a chain."""
        return (
            self.no_loop_anywhere()
            or self.joined()
            or self.too_soon()
            or self.hand_length()
            or self.hand_shapes()
        )

    def hard_step(self) -> bool:
        for line in range(1, self.lines):
            if self.one_to_go(line) or self.spoken_for(line) or self.one_to_spare(line):
                return True
        return (
            self.hidden_meters(1, self.height + 1)
            or self.hidden_meters(self.height + 1, self.lines)
            or self.narrow_places()
            or self.closed_border()
            or self.too_far()
            or self.room_for_doubles()
        )

    # Recording reasons

    def did(self, technique: int, place: int, number: int) -> bool:
        if self.marks == self.noted and not self.broken:
            return False
        if self.logging:
            self.write_down(technique, place, number)
        self.technique, self.place, self.noted = technique, place, self.marks
        return True

    def write_down(self, technique: int, place: int, number: int) -> None:
        marks = self.all_marks(self.noted)
        self.log.append((technique, place, number, self.broken, self.cited, marks))
        self.cited = []

    def fails(self, technique: int, place: int, number: int) -> bool:
        self.broken = True
        return self.did(technique, place, number)

    def cite(self, cell: int) -> None:
        if self.logging:
            self.cited.append(cell)

    def cite_route(self) -> None:
        for cell in range(self.size if self.logging else 0):
            if self.state[cell] == ON:
                self.cite(cell)

    def cite_shape(self, straight: bool) -> None:
        """Cite the cells that have taken a straight part of the hand, or else a curve."""
        for cell in range(self.size if self.logging else 0):
            has_part = self.count[self.wired[cell]] == 2 and not self.clue[cell] & ALL_SIDES
            if has_part and (self.wired[cell] in (NORTH_SOUTH, EAST_WEST)) == straight:
                self.cite(cell)

    def cite_wire(self, first: int) -> None:
        if self.logging:
            self.cited.extend(self.wire_from(first))

    # Easy: one cell, or one line

    def look_at(self, place: int) -> bool:
        if place >= self.size:
            return self.meter_met(place - self.size) or self.meter_needs_all(place - self.size)
        return self.dead_end(place) or self.only_way(place)

    def links_wanted(self, cell: int) -> int:
        """How many more links the cell takes if it is on the route."""
        return (1 if cell in (self.start, self.end) else 2) - self.count[self.wired[cell]]

    def close_next_cell(self) -> bool:
        """Look at both ends of each new link. All else takes it that this has been done."""
        while self.closed < self.marks:
            mark = self.trail[self.closed]
            cell, what = mark >> 4, mark >> 1 & 7
            if is_link(mark) and (
                self.links_complete(cell) or self.links_complete(cell + self.step_to[what])
            ):
                return True
            self.closed += 1
        return False

    def links_complete(self, cell: int) -> bool:
        """A cell that has all its links takes no more."""
        if self.links_wanted(cell) < 0:
            return self.fails(LINKS_COMPLETE, cell, self.count[self.wired[cell]])
        if self.links_wanted(cell) or not self.open[cell]:
            return False
        self.cross(cell, ALL_SIDES)
        return self.did(LINKS_COMPLETE, cell, 0)

    def dead_end(self, cell: int) -> bool:
        """The wire cannot go into a cell that it cannot leave."""
        ways = self.count[self.open[cell]]
        if self.state[cell] == EMPTY or ways >= self.links_wanted(cell):
            return False
        if self.state[cell] == ON:
            return self.fails(DEAD_END, cell, ways + self.count[self.wired[cell]])
        self.empty(cell)
        return self.did(DEAD_END, cell, ways)

    def only_way(self, cell: int) -> bool:
        """A cell on the route takes the sides that it has left, if it needs them all."""
        sides = self.open[cell]
        if self.state[cell] != ON or not sides or self.count[sides] != self.links_wanted(cell):
            return False
        self.link(cell, sides)
        return self.did(ONLY_WAY, cell, sides)

    def meter_met(self, line: int) -> bool:
        """A line that has its cells is otherwise empty."""
        if self.line_on[line] > self.meter[line]:
            return self.fails(METER_MET, line, self.line_on[line])
        if self.line_on[line] == self.meter[line]:
            self.mark_line(line, 0)
        return self.did(METER_MET, line, self.meter[line])

    def meter_needs_all(self, line: int) -> bool:
        """A line with just enough room left uses all of it."""
        room = self.line_on[line] + self.line_undecided[line]
        if room < self.meter[line]:
            return self.fails(METER_NEEDS_ALL, line, room)
        if room == self.meter[line]:
            self.mark_line(line, 1)
        return self.did(METER_NEEDS_ALL, line, room)

    def cell_in(self, line: int, at: int) -> int:
        return self.line_first[line] + at * self.step_to[self.line_side[line]]

    def mark_line(self, line: int, wire: int) -> None:
        for at in range(self.line_length[line] if self.line_undecided[line] else 0):
            self.mark(16 * self.cell_in(line, at) + 2 * CELL + wire)

    def mark_rest(self, wire: int) -> None:
        for cell in range(self.size):
            self.mark(16 * cell + 2 * CELL + wire)

    # Medium: the route as a whole, and the hand

    def no_loop_anywhere(self) -> bool:
        if self.knot != NEVER:
            self.cite_wire(self.trail[self.knot] >> 4)
            return self.fails(NO_LOOP, self.trail[self.knot] >> 4, 0)
        while self.looped < self.marks:
            if is_link(self.trail[self.looped]) and self.no_loop(self.tip[self.looped]):
                return True
            self.looped += 1
        return False

    def side_to(self, cell: int, other: int) -> int:
        """The mask of the open side that leads from one cell to the other, or 0."""
        for side in range(4):
            if cell + self.step_to[side] == other:
                return self.open[cell] & 1 << side
        return 0

    def no_loop(self, cell: int) -> bool:
        """The two ends of one piece of wire are not linked."""
        if not (side := self.side_to(cell, self.far_end[cell])):
            return False
        self.cite_wire(cell)
        self.cross(cell, side)
        return self.did(NO_LOOP, cell, 0)

    def owed(self, pieces: int) -> int:
        """What is still owed once so many pieces of wire are the route, or 0 for nothing.

        It is a cell that is left out, or size + a line that is short, or size for unused parts.
        """
        if self.on - self.links > pieces:
            for cell in range(self.size):
                is_tip = cell in (self.far_end[self.start], self.far_end[self.end])
                if self.state[cell] == ON and self.links_wanted(cell) and not is_tip:
                    return cell
        for line in range(1, self.lines):
            if self.line_on[line] < self.meter[line]:
                return self.size + line
        return self.size if self.has_hand and self.on < self.length else 0

    def too_soon(self) -> bool:
        """The start's wire does not meet the end's while anything is owed."""
        tip = self.far_end[self.start]
        side = self.side_to(tip, self.far_end[self.end])
        if not side or not (owed := self.owed(2)):
            return False
        self.cite_wire(self.start)
        self.cite_wire(self.end)
        self.cross(tip, side)
        return self.did(TOO_SOON, tip, owed)

    def joined(self) -> bool:
        """Once the start is joined to the end, the rest is empty."""
        if self.far_end[self.start] != self.end:
            return False
        if owed := self.owed(1):
            self.cite_wire(self.start)
            return self.fails(JOINED, self.start, owed)
        if self.undecided:
            self.cite_wire(self.start)
            self.mark_rest(0)
        return self.did(JOINED, self.start, 0)

    def hand_length(self) -> bool:
        """The hand is used up exactly, so it fixes how many cells the route has."""
        if not self.has_hand:
            return False
        room = self.on + self.undecided
        if self.on < self.length < room or self.on == self.length == room:
            return False
        self.cite_route()
        if self.on > self.length:
            return self.fails(LENGTH_MET, self.on, self.length)
        if room < self.length:
            return self.fails(LENGTH_NEEDS_ALL, room, self.length)
        self.mark_rest(room == self.length)
        return self.did(LENGTH_NEEDS_ALL if room == self.length else LENGTH_MET, 0, self.length)

    def hand_shapes(self) -> bool:
        """Out of curves the rest runs straight, and out of straights it turns."""
        if not self.has_hand:
            return False
        if self.curves > self.most_curves:
            self.cite_shape(False)
            return self.fails(OUT_OF_CURVES, 0, self.hand_curves)
        if self.straights > self.most_straights:
            self.cite_shape(True)
            return self.fails(OUT_OF_STRAIGHTS, 0, self.hand_straights)
        if self.curves < self.most_curves and self.straights < self.most_straights:
            return False
        # The cells on the route come first, since that is where a person would look.
        return self.one_shape_among(ON) or self.one_shape_among(UNDECIDED)

    def one_shape_among(self, state: int) -> bool:
        for cell in range(self.size):  # noqa: SIM110 (a generator would not compile to C)
            if self.state[cell] == state and self.one_shape(cell):
                return True
        return False

    def one_shape(self, cell: int) -> bool:
        """Keep a cell to the shape that the hand has left, if it has only one."""
        straight = self.curves == self.most_curves
        if not self.open[cell] or cell in (self.start, self.end):
            return False
        if not straight and self.straights != self.most_straights:
            return False
        technique = OUT_OF_CURVES if straight else OUT_OF_STRAIGHTS
        may, must = 0, ALL_SIDES
        for shape in range(ALL_SIDES):
            is_straight = shape in (NORTH_SOUTH, EAST_WEST)
            if self.count[shape] == 2 and is_straight == straight and self.can_take(cell, shape):
                may, must = may | shape, must & shape
        if self.open[cell] & ~may or (self.state[cell] == ON and self.open[cell] & must):
            self.cite_shape(not straight)
        if not may and self.state[cell] == ON:
            return self.fails(technique, cell, 0)
        if not may:
            self.empty(cell)
        elif self.state[cell] == ON:
            self.link(cell, must)
        self.cross(cell, ALL_SIDES ^ may)
        return self.did(technique, cell, 0)

    def can_take(self, cell: int, shape: int) -> bool:
        return self.wired[cell] | (self.open[cell] & shape) == shape

    def cut_off(self) -> bool:
        """The wire never comes to cells that the start cannot reach."""
        if not self.undecided or self.flood() == self.on + self.undecided:
            return False
        for cell in range(self.size):
            if self.state[cell] == ON and not self.rank[cell]:
                return self.fails(CUT_OFF, cell, 0)
        for cell in range(self.size):
            if not self.rank[cell]:
                self.empty(cell)
        return self.did(CUT_OFF, 0, 0)

    # Hard: patterns in a line

    def to_go(self, line: int) -> int:
        """How many more cells the line's meter wants; less than 0 if it is not shown."""
        return self.meter[line] - self.line_on[line]

    def undecided_along(self, line: int, cell: int) -> int:
        """The mask of the cell's open sides that lead to undecided cells of the line."""
        side, sides = self.line_side[line], 0
        if self.state[cell + self.step_to[side]] == UNDECIDED:
            sides |= 1 << side
        if self.state[cell - self.step_to[side]] == UNDECIDED:
            sides |= 1 << (side ^ 2)
        return sides & self.open[cell]

    def draws_in_another(self, line: int, cell: int) -> bool:
        """Whether wire in this cell would have to go on to a new cell of the line."""
        other_ways = self.open[cell] ^ self.undecided_along(line, cell)
        return self.count[other_ways] < self.links_wanted(cell)

    def one_to_go(self, line: int) -> bool:
        """A line's last cell is not one that would bring a neighbour with it."""
        for at in range(self.line_length[line] if self.to_go(line) == 1 else 0):
            cell = self.cell_in(line, at)
            if self.state[cell] == UNDECIDED and self.draws_in_another(line, cell):
                self.empty(cell)
        return self.did(ONE_TO_GO, line, 0)

    def spoken_for(self, line: int) -> bool:
        """Where wire must go on along a line with one cell to go, that cell is beside it."""
        for at in range(self.line_length[line] if self.to_go(line) == 1 else 0):
            cell = self.cell_in(line, at)
            if self.state[cell] == ON and self.draws_in_another(line, cell):
                for other in range(self.line_length[line]):
                    if other < at - 1 or other > at + 1:
                        self.empty(self.cell_in(line, other))
                if self.did(SPOKEN_FOR, line, cell):
                    return True
        return False

    def one_to_spare(self, line: int) -> bool:
        """A line's last empty cell is not one that would leave a neighbour a dead end."""
        if self.meter[line] == HIDDEN or self.line_undecided[line] - self.to_go(line) != 1:
            return False
        for at in range(self.line_length[line]):
            cell = self.cell_in(line, at)
            needed = self.undecided_along(line, cell)
            if self.state[cell] == UNDECIDED and self.count[self.open[cell]] == 2 and needed:
                self.fill(cell + self.step_to[self.lowest_side(needed)])
                return self.did(ONE_TO_SPARE, line, cell)
        return False

    def hidden_meters(self, first: int, past: int) -> bool:
        """The rows with no meter share what the meters leave of the length; so do the columns."""
        if not self.has_hand:
            return False
        share, on, undecided = self.length, 0, 0
        for line in range(first, past):
            if self.meter[line] == HIDDEN:
                on += self.line_on[line]
                undecided += self.line_undecided[line]
            else:
                share -= self.meter[line]
        for line in range(first, past):
            if self.meter[line] == HIDDEN and share in (on, on + undecided):
                self.mark_line(line, share > on)
        return self.did(HIDDEN_METERS, first, share)

    # Hard: patterns in the shape of the board

    def narrow_places(self) -> bool:
        """Look for a branch of the board that has a single cell for its door."""
        self.forget_ranks()
        for rank in range(2, self.explore(self.start, 1, True)):
            cell = self.order[rank]
            door = self.parent[cell]
            if self.low[cell] >= self.rank[door]:
                if rank <= self.rank[self.end] < self.past[cell]:
                    if self.bottleneck(door):
                        return True
                elif self.pocket(door, rank, self.past[cell]):
                    return True
        return False

    def bottleneck(self, door: int) -> bool:
        """A cell that every way from the start to the end passes is on the route."""
        self.fill(door)
        return self.did(BOTTLENECK, door, 0)

    def pocket(self, door: int, first: int, past: int) -> bool:
        """Wire that went in by the only door could not come out again."""
        for rank in range(first, past):
            self.empty(self.order[rank])
        return self.did(POCKET, door, 0)

    def closed_border(self) -> bool:
        """Loose ends pair up, so the one gap in an area's border is used if they are odd."""
        self.forget_ranks()
        smallest, gap, area_first, area_past, past = NEVER, 0, 0, 0, 1
        for root in range(self.size):
            if self.open[root] and not self.rank[root]:
                first, past = past, self.explore(root, past, False)
                for rank in range(first + 1, past):
                    cell = self.order[rank]
                    cells = min(self.past[cell] - rank, past - first - (self.past[cell] - rank))
                    if self.low[cell] == rank and cells < smallest:
                        smallest, gap, area_first, area_past = cells, cell, first, past
        return gap != 0 and self.decide_gap(gap, area_first, area_past)

    def decide_gap(self, gap: int, first: int, past: int) -> bool:
        """Count the loose ends on the smaller side of the link from `gap` to its parent."""
        in_branch, loose = 2 * (self.past[gap] - self.rank[gap]) <= past - first, 0
        for rank in range(first, past):
            if (self.rank[gap] <= rank < self.past[gap]) == in_branch:
                self.cite(self.order[rank])
                loose += self.links_wanted(self.order[rank]) == 1
        side = self.lowest_side(self.side_to(gap, self.parent[gap]))
        self.mark(16 * gap + 2 * side + (loose & 1))
        return self.did(CLOSED_BORDER, gap if in_branch else self.parent[gap], loose)

    # Hard: patterns in the hand

    def too_far(self) -> bool:
        """The wire does not go where the parts that are left cannot take it there and back."""
        spare = self.length - self.on
        if not self.has_hand or spare >= self.undecided:
            return False
        self.measure_detours()
        for cell in range(self.size):
            if self.detour[cell] > spare:
                self.empty(cell)
        if self.marks > self.noted:
            self.cite_route()
        return self.did(TOO_FAR, 0, spare)

    def room_for_doubles(self) -> bool:
        """Where there is only just room for the doubles, a stretch that they fill runs straight."""
        if not self.doubles:
            return False
        room, exact, exact_line, exact_length = 0, 0, 0, 0
        for line in range(1, self.lines):
            at = 0
            while at < self.line_length[line]:
                length = self.straight_stretch(line, at)
                room += length // 2
                if length % 2 == 0 and self.is_unfinished(line, at, length):
                    exact, exact_line, exact_length = at, line, length
                at += length + 1
        if room < self.doubles:
            return self.fails(ROOM_FOR_DOUBLES, 0, room)
        for at in range(exact, exact + exact_length if room == self.doubles else 0):
            self.cite(self.cell_in(exact_line, at))
            self.link(self.cell_in(exact_line, at), self.shape_along(exact_line))
        return self.did(ROOM_FOR_DOUBLES, exact_line, room)

    def shape_along(self, line: int) -> int:
        return EAST_WEST if line <= self.height else NORTH_SOUTH

    def straight_stretch(self, line: int, first: int) -> int:
        """How many cells in a row could each take a straight part along the line."""
        for at in range(first, self.line_length[line]):
            cell = self.cell_in(line, at)
            takes_no_part = self.clue[cell] & ALL_SIDES or cell in (self.start, self.end)
            if takes_no_part or not self.can_take(cell, self.shape_along(line)):
                return at - first
        return self.line_length[line] - first

    def is_unfinished(self, line: int, first: int, length: int) -> bool:
        for at in range(first, first + length):  # noqa: SIM110
            if self.open[self.cell_in(line, at)]:
                return True
        return False

    # Expert: suppose, and follow

    def suppose(self) -> bool:
        """A mark is wrong if a few easier steps lead from it to a contradiction."""
        self.check()
        logging, self.logging = self.logging, False
        least, best = NEVER, 0
        for mark in range(16 * self.size):
            if self.is_supposable(mark) and 0 < (steps := self.refute(mark)) <= LONGEST_CHAIN:
                # Best is a short chain whose conclusion leads somewhere.
                cost = steps + 2 * (LEADS_FAR - self.follow(mark ^ 1, LEADS_FAR))
                if cost < least:
                    least, best = cost, mark
                if least <= SHORT_CHAIN:
                    break
        self.logging = logging
        if not best:
            return False
        self.explain(best)
        self.mark(best ^ 1)
        return self.did(SUPPOSE, best, 0)

    def is_supposable(self, mark: int) -> bool:
        """Whether it is undecided. A link is taken from its west or north cell only."""
        cell, what = mark >> 4, mark >> 1 & 7
        if what == CELL:
            return self.state[cell] == UNDECIDED
        return 1 <= what <= 2 and self.open[cell] & 1 << what != 0

    def explain(self, mark: int) -> bool:
        """Log the chain that refutes a mark, if there is a short one."""
        if not self.logging:
            return False
        self.logging = False
        self.go_back(self.marks)  # so that only what the mark itself changes is looked at
        steps = self.refute(mark)
        self.logging = True
        return 0 < steps <= LONGEST_CHAIN and self.retrace(mark, steps, steps)

    def follow(self, mark: int, most: int) -> int:
        """Try a mark out, and count the steps that follow. `chain_breaks` says how they end."""
        before, steps = self.marks, 0
        self.work += 32
        self.assume(mark)
        while steps < most and not self.broken and (self.easy_step() or self.local_medium_step()):
            self.chain_technique[steps], self.chain_place[steps] = self.technique, self.place
            steps += 1
            self.close_cells()
        self.chain_breaks = self.broken
        self.go_back(before)
        return steps

    def refute(self, mark: int) -> int:
        """The length of a chain from the mark to a contradiction, or 0 if none is in sight."""
        steps = self.follow(mark, LOOK_AHEAD)
        if not self.chain_breaks:
            return 0
        # Leave out each step that the contradiction turns out not to need.
        for left_out in range(steps - 1, -1, -1):
            if self.retrace(mark, steps, left_out):
                steps -= 1
                for at in range(left_out, steps):
                    self.chain_technique[at] = self.chain_technique[at + 1]
                    self.chain_place[at] = self.chain_place[at + 1]
        return max(steps, 1)

    def retrace(self, mark: int, steps: int, left_out: int) -> bool:
        """Whether the chain still comes to a contradiction without one of its steps."""
        before = self.marks
        self.assume(mark)
        for at in range(steps):
            if at != left_out and not self.broken:
                self.retake(self.chain_technique[at], self.chain_place[at])
                self.close_cells()
        found = self.broken
        self.go_back(before)
        return found

    def retake(self, technique: int, place: int) -> bool:
        """Try one step of a chain again, at the same place."""
        if technique in (DEAD_END, ONLY_WAY):
            return self.look_at(place)
        if technique in (METER_MET, METER_NEEDS_ALL):
            return self.look_at(self.size + place)
        if self.knot != NEVER:
            return self.no_loop_anywhere()
        if technique == NO_LOOP:
            return self.no_loop(place)
        if technique in (JOINED, TOO_SOON):
            return self.joined() or self.too_soon()
        if technique in (LENGTH_MET, LENGTH_NEEDS_ALL):
            return self.hand_length()
        return self.one_shape(place) if place else self.hand_shapes()

    def assume(self, mark: int) -> None:
        self.mark(mark)
        self.did(SUPPOSING, mark, 0)
        self.close_cells()

    def close_cells(self) -> None:
        """That a finished cell takes no more links is too plain to count as a step of a chain."""
        while not self.broken and self.close_next_cell():
            pass

    def go_back(self, marks: int) -> None:
        self.undo(marks)
        self.broken, self.noted, self.closed, self.looped = False, marks, marks, marks


def is_link(mark: int) -> bool:
    return mark & 1 != 0 and mark >> 1 & 7 < CELL
