# cython: infer_types=True
"""The techniques that suppose a mark, and follow easier steps from it to a contradiction.

What counts is the shortest such chain, which no order of trying can change. It is found by
iterative deepening, with a transposition table so that the same steps are not taken in every
order. That a finished cell takes no more links is too plain to count as a step.
"""

from wiresolve.logic.techniques.codes import (
    ALL_SIDES,
    CELL,
    EACH_CELL,
    EACH_LINE,
    LOOSE_END,
    NEAR_CELL,
    NEAR_LINE,
    NO_SHAPE,
    ON,
    ROOM,
    UNDECIDED,
)
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet

LONGEST_CHAIN = 4  # steps that a reader is asked to follow, the contradiction included
TABLE_SIZE = 1024


class Suppose(Rule):
    first: Rule | None  # of the rules that a chain may use
    near: list[int]  # a stack of lists of places
    listed: list[int]  # for each place, the last list that it was put in
    table: list[int]  # Zobrist hashes of positions from which the search found nothing
    chain_rule: list[int]  # for each number of steps to go, the step that the search took
    chain_place: list[int]

    def __init__(self) -> None:
        self.longest, self.lists, self.searches = LONGEST_CHAIN, 0, 0

    def apply(self, sheet: Sheet, mark: int) -> None:
        logging, sheet.logging = sheet.logging, False
        length = self.shortest_chain(sheet, mark) if self.could_fail(sheet, mark) else 0
        sheet.logging = logging
        if length:
            if logging:
                self.retrace(sheet, mark, length)
            sheet.changes.clear()  # of all that was only tried
            sheet.say(length, 0)
            sheet.mark(mark ^ 1)

    def could_fail(self, sheet: Sheet, mark: int) -> bool:
        """Take all steps at once, in rounds. That gets at least as far as any chain does."""
        marks = since = self.assume(sheet, mark)
        for left in range(self.longest, 0, -1):
            past = self.list_places(sheet, since, 0)
            since, rule = sheet.marks, self.first
            while rule is not None and not sheet.broken:
                tried = where(rule, left)
                for at in range(count_places(sheet, rule, tried, past)):
                    place = self.place_for(sheet, tried, 0, at)
                    if place and rule.take(sheet, place) and not self.close_cells(sheet):
                        break
                rule = rule.after
            if sheet.broken or sheet.marks == since:
                break
        is_broken = sheet.broken
        sheet.undo(marks)
        return is_broken

    def shortest_chain(self, sheet: Sheet, mark: int) -> int:
        """The fewest steps from the mark to a contradiction, or 0 if that is too many."""
        marks, found = self.assume(sheet, mark), 0
        for length in range(1, self.longest + 1):
            self.searches += 1
            if self.search(sheet, marks, marks, length, 0):
                found = length
                break
        sheet.undo(marks)
        return found

    def search(self, sheet: Sheet, since: int, latest: int, length: int, bottom: int) -> bool:
        """Whether so many more steps come to a contradiction. The stack is free from `bottom`.

        No shorter chain does, so the contradiction is near the `latest` step's marks.
        """
        past = self.list_places(sheet, latest if length == 1 else since, bottom)
        marks, rule = sheet.marks, self.first
        while rule is not None:
            tried = where(rule, length)
            for at in range(count_places(sheet, rule, tried, past - bottom)):
                place = self.place_for(sheet, tried, bottom, at)
                if not place or not rule.take(sheet, place):
                    continue
                is_found = sheet.broken
                if length > 1 and not is_found:
                    is_found = not self.close_cells(sheet) or (
                        self.is_new(sheet, since, length)
                        and self.search(sheet, since, marks, length - 1, past)
                    )
                sheet.undo(marks)
                if is_found:
                    self.chain_rule[length], self.chain_place[length] = rule.number, place
                    return True
                if length > 1:
                    rule.is_live(sheet)  # as the deeper search has asked it of other marks
            rule = rule.after
        return False

    def is_new(self, sheet: Sheet, since: int, length: int) -> bool:
        """Whether this search has yet to try these marks with so many steps to go."""
        position = sheet.scrambled(LONGEST_CHAIN * self.searches + length + 16 * ROOM)
        for at in range(since, sheet.marks):
            position ^= sheet.scrambled(sheet.trail[at])
        slot = (position >> 32) % TABLE_SIZE
        was, self.table[slot] = self.table[slot], position
        return was != position

    def retrace(self, sheet: Sheet, mark: int, length: int) -> None:
        """Take the chain that was found once more, into a log of its own."""
        log, sheet.log = sheet.log, []
        marks = self.assume(sheet, mark)
        for left in range(length, 0, -1):
            rule = self.first
            while rule is not None:
                if rule.number == self.chain_rule[left] and rule.is_live(sheet):
                    rule.take(sheet, self.chain_place[left])
                rule = rule.after
            self.close_cells(sheet)
        sheet.undo(marks)
        sheet.chain, sheet.log = sheet.log, log

    def assume(self, sheet: Sheet, mark: int) -> int:
        """Make the mark, and return how many there were before it."""
        marks, rule = sheet.marks, self.first
        while rule is not None:
            rule.was_live = rule.tried in (EACH_CELL, EACH_LINE) and rule.is_live(sheet)
            rule = rule.after
        sheet.mark(mark)
        self.close_cells(sheet)
        return marks

    def close_cells(self, sheet: Sheet) -> bool:
        """Close the other sides of each finished cell. False if the sheet is broken."""
        while cell := sheet.next_finished():
            sheet.cross(cell, ALL_SIDES)
        return not sheet.broken

    # Where a rule is worth trying

    def list_places(self, sheet: Sheet, since: int, bottom: int) -> int:
        """Stack up the cells and lines that the later marks touch, and return the top."""
        self.lists += 1
        self.top = bottom
        for at in range(since, sheet.marks):
            cell, what = sheet.cell_of(sheet.trail[at]), sheet.what_of(sheet.trail[at])
            other = cell if what >= CELL else cell + sheet.step_to[what]
            self.list_place(cell)
            self.list_place(other)
            if what < CELL and sheet.says_wire(sheet.trail[at]):
                self.list_place(sheet.tip[at])
            if what >= CELL or sheet.doubles:  # only to a run does a line's link matter
                self.list_place(sheet.size + sheet.row[cell])
                self.list_place(sheet.size + sheet.column[cell])
                self.list_place(sheet.size + sheet.row[other])
                self.list_place(sheet.size + sheet.column[other])
        return self.top

    def list_place(self, place: int) -> None:
        if self.listed[place] != self.lists:
            self.listed[place], self.near[self.top] = self.lists, place
            self.top += 1

    def place_for(self, sheet: Sheet, tried: int, bottom: int, at: int) -> int:
        """One of the places that `count_places` counts, or 0 if it is not of the right kind."""
        if tried == NEAR_CELL:
            return self.near[bottom + at] if self.near[bottom + at] < sheet.size else 0
        if tried == NEAR_LINE:
            return max(self.near[bottom + at] - sheet.size, 0)
        if tried == EACH_CELL:
            return at if sheet.open[at] else 0
        return at if tried == EACH_LINE else 1


class Glance(Suppose):
    """A supposition whose chain is only the contradiction."""

    def __init__(self) -> None:
        Suppose.__init__(self)
        self.longest = 1

    def is_live(self, sheet: Sheet) -> bool:
        self.spare = sheet.least_spare()
        if sheet.doubles and sheet.straights + sheet.wild > sheet.laid_straights:
            self.spare = 0  # any mark may spend the last single straight
        return True

    def could_fail(self, sheet: Sheet, mark: int) -> bool:
        """Once the easier techniques are done, one mark can only overrun a meter or the hand.

        So compare the spare parts with the number of cells whose shapes the mark could settle.
        """
        cell, what = sheet.cell_of(mark), sheet.what_of(mark)
        if sheet.doubles and touches_a_loose_end(sheet, cell, what):
            return True  # only there can it leave a run odd
        if what == CELL:
            return self.spare < (1 if sheet.says_wire(mark) else 4) and (
                not self.spare or unshaped_beside(sheet, cell) > self.spare
            )
        other = cell + sheet.step_to[what]
        if not sheet.says_wire(mark):
            unshaped = is_unshaped(sheet, cell) + is_unshaped(sheet, other)
            return not self.spare or unshaped > self.spare
        if sheet.state[cell] == UNDECIDED and sheet.state[other] == UNDECIDED:
            line = sheet.row[cell] if sheet.row[cell] == sheet.row[other] else sheet.column[cell]
            return self.spare < 2 or sheet.to_go(line) == 1 or sheet.length - sheet.on == 1
        at_stake = 2
        if self.spare < 6 and sheet.links_due[cell] == 1:
            at_stake += unshaped_beside(sheet, cell) - is_unshaped(sheet, other)
        if self.spare < 6 and sheet.links_due[other] == 1:
            at_stake += unshaped_beside(sheet, other) - is_unshaped(sheet, cell)
        return at_stake > self.spare


def where(rule: Rule, steps_left: int) -> int:
    """Where a chain must try a rule.

    A rule for each cell or line is live only once some part has run out. If it was live before the
    supposition, it can find something new only near the new marks. And the last step need only show
    that a part is overdrawn, which any cell does.
    """
    if rule.tried == EACH_LINE and rule.was_live:
        return NEAR_LINE
    is_near = rule.tried == EACH_CELL and (rule.was_live or steps_left == 1)
    return NEAR_CELL if is_near or rule.tried == LOOSE_END else rule.tried


def count_places(sheet: Sheet, rule: Rule, tried: int, listed: int) -> int:
    if not rule.is_live(sheet):
        return 0
    if tried in (NEAR_CELL, NEAR_LINE):
        return listed
    return sheet.size if tried == EACH_CELL else sheet.lines if tried == EACH_LINE else 1


def touches_a_loose_end(sheet: Sheet, cell: int, what: int) -> bool:
    for side in range(4):
        if what in (side, CELL) and sheet.links_due[cell + sheet.step_to[side]] == 1:
            return True
    return sheet.links_due[cell] == 1


def is_unshaped(sheet: Sheet, cell: int) -> bool:
    """Whether the cell is on the route, and losing a side might settle its shape."""
    return sheet.state[cell] == ON and sheet.shape[cell] == NO_SHAPE


def unshaped_beside(sheet: Sheet, cell: int) -> int:
    count = 0
    for side in range(4):
        if sheet.open[cell] & 1 << side:
            count += is_unshaped(sheet, cell + sheet.step_to[side])
    return count
