# cython: infer_types=True
"""The techniques that suppose a mark, and follow easier steps from it to a contradiction.

What counts is the shortest such chain, which no order of trying can change. That a finished cell
takes no more links is too plain to count as a step.

After each step, the agenda gains the steps that its marks may have opened or changed. Two steps
that do not touch each other give the same in either order, so a chain need only go forwards through
the agenda. A hint may suppose while easier steps are open; it finds only those near its marks.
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
    UNDECIDED,
    WHOLE_BOARD,
)
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet, Worklist

LONGEST_CHAIN = 4  # steps that a reader is asked to follow, the contradiction included
RULES = 16  # more than the number of any that a chain may use


class Suppose(Rule):
    rules: list[Rule]  # those that a chain may use, which are numbered from 1
    live: int  # a bit for each that was live at the last listing
    agenda: list[int]  # of steps to try, each as RULES * place + its rule's number
    chain: list[int]  # for each number of steps to go, the one that the search took

    def __init__(self) -> None:
        self.longest, self.woken, self.touched = LONGEST_CHAIN, Worklist(), Worklist()

    def apply(self, sheet: Sheet, mark: int) -> None:
        logging, slack, changes = sheet.logging, sheet.slack, sheet.changes
        sheet.logging, sheet.changes, self.is_for_a_reader = False, self.woken, logging
        length = self.shortest_chain(sheet, mark) if self.could_fail(sheet, mark) else 0
        sheet.logging = logging
        if length and logging:
            self.retrace(sheet, mark, length)
        sheet.slack, sheet.changes = slack, changes
        if length:
            sheet.say(length, 0)
            sheet.mark(mark ^ 1)

    def shortest_chain(self, sheet: Sheet, mark: int) -> int:
        """The fewest steps from the mark to a contradiction, or 0 if that is too many."""
        shortest = 0
        for length in range(self.longest, 0, -1):
            marks = self.assume(sheet, mark, length)
            is_found = self.search(sheet, marks, length, 0)
            sheet.undo(marks)
            if not is_found:
                break
            shortest = length
        return shortest

    def could_fail(self, sheet: Sheet, mark: int) -> bool:
        """Take all steps at once, in rounds. That gets at least as far as any chain does."""
        marks = since = self.assume(sheet, mark, self.longest)
        for left in range(self.longest, 1, -1):
            self.top = 0
            self.list_steps(sheet, since, left)
            since = sheet.marks
            self.prepare(sheet, left - 1)
            for at in range(self.top):
                rule = self.rules[self.agenda[at] % RULES - 1]
                rule.apply(sheet, self.agenda[at] // RULES)
                if not self.close_cells(sheet):
                    break
            if sheet.broken or sheet.marks == since:
                break
        # The last steps are tried singly, since one can turn a contradiction into another.
        is_broken = sheet.broken or (sheet.marks > since and self.search(sheet, since, 1, 0))
        sheet.undo(marks)
        return is_broken

    def search(self, sheet: Sheet, since: int, length: int, first: int) -> bool:
        """Whether at most so many more steps, from `first` on the agenda, come to a contradiction.

        The last need only be one that the latest marks opened, or else it was tried before them.
        """
        marks, latest = sheet.marks, self.top
        self.list_steps(sheet, since, length)
        top, live = self.top, self.live
        for at in range(latest if length == 1 else first, top):
            self.prepare(sheet, length - 1)
            if not self.take_step(sheet, self.agenda[at]):
                continue
            is_found = not self.close_cells(sheet) or (
                length > 1 and self.search(sheet, marks, length - 1, at + 1)
            )
            sheet.undo(marks)
            self.top, self.live = top, live
            if is_found:
                self.chain[length] = self.agenda[at]
                return True
        return False

    def retrace(self, sheet: Sheet, mark: int, length: int) -> None:
        """Take the chain that was found once more, into a log of its own."""
        log, sheet.log = sheet.log, []
        marks = self.assume(sheet, mark, length)
        for left in range(length, 0, -1):
            self.take_step(sheet, self.chain[left])
            self.close_cells(sheet)
        sheet.undo(marks)
        sheet.chain, sheet.log = sheet.log, log

    def assume(self, sheet: Sheet, mark: int, length: int) -> int:
        """Make the mark, and return how many there were before it."""
        marks, self.top, self.live = sheet.marks, 0, 0
        for rule in self.rules:
            if rule.tried in (EACH_CELL, EACH_LINE):
                self.live |= rule.is_live(sheet) << rule.number
        self.prepare(sheet, length)
        sheet.mark(mark)
        self.close_cells(sheet)
        return marks

    def prepare(self, sheet: Sheet, steps_left: int) -> None:
        """Have the next marks wake the places with an easy step; for the last, a contradiction."""
        self.woken.clear()
        sheet.slack = 0 if steps_left > 1 else -1

    def take_step(self, sheet: Sheet, step: int) -> bool:
        rule = self.rules[step % RULES - 1]
        return rule.is_live(sheet) and rule.take(sheet, step // RULES)

    def close_cells(self, sheet: Sheet) -> bool:
        """Close the other sides of each finished cell. False if the sheet is broken."""
        while sheet.unclosed:
            sheet.cross(sheet.next_finished(), ALL_SIDES)
        return not sheet.broken

    # The agenda

    def list_steps(self, sheet: Sheet, since: int, steps_left: int) -> None:
        """Add the steps that the later marks may have opened.

        A rule for each cell or line is live only once some part has run out. If it was so before,
        it can find something new only near the marks. And the last step need only show that a part
        is overdrawn, which any cell does.
        """
        was_live, self.live = self.live, 0
        for rule in self.rules:
            if not rule.is_live(sheet):
                continue
            self.live |= 1 << rule.number
            is_easy = rule.tried in (NEAR_CELL, NEAR_LINE)
            is_near = was_live >> rule.number & 1 or (rule.tried == EACH_CELL and steps_left == 1)
            if is_easy and not self.is_for_a_reader:
                self.list_from(sheet, rule, self.woken)
            elif rule.tried == LOOSE_END:
                at = sheet.hooks
                while at and sheet.hooked_at[at - 1] >= since:
                    at -= 1
                    self.add(rule, sheet.hook[at], True)
            elif rule.tried == WHOLE_BOARD:
                self.add(rule, 0, True)
            elif is_easy or is_near:
                self.find_touched(sheet, since)
                self.list_from(sheet, rule, self.touched)
            else:
                for place in range(1, sheet.size if rule.tried == EACH_CELL else sheet.lines):
                    self.add(rule, place, rule.tried == EACH_LINE or sheet.open[place] != 0)

    def find_touched(self, sheet: Sheet, since: int) -> None:
        """The cells of the later marks, and their lines."""
        self.touched.clear()
        for at in range(since, sheet.marks):
            cell, what = sheet.cell_of(sheet.trail[at]), sheet.what_of(sheet.trail[at])
            for _ in range(1 + (what < CELL)):
                self.touched.add(cell, True)
                self.touched.add(sheet.size + sheet.row[cell], True)
                self.touched.add(sheet.size + sheet.column[cell], True)
                cell += sheet.step_to[what % CELL]

    def list_from(self, sheet: Sheet, rule: Rule, places: Worklist) -> None:
        """Add the rule at those of the places that are of its kind. None has been popped."""
        offset = 0 if rule.tried in (NEAR_CELL, EACH_CELL) else sheet.size
        for at in range(places.tail):
            place = places.ring[at] - offset
            self.add(rule, place, (place > 0) & (place < sheet.size))

    def add(self, rule: Rule, place: int, is_wanted: bool) -> None:
        self.agenda[self.top] = RULES * place + rule.number
        self.top += is_wanted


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
