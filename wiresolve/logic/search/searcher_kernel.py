# cython: infer_types=True
"""A backtracking search that guesses a link, and lets the techniques say what follows.

It guesses where contradictions have lately arisen (dom/wdeg), and restarts so that one bad guess
cannot hold it up. Short runs only extend the wire, which finds routes soonest. Long ones guess
anywhere, which makes for shorter proofs. `codes` explains the numbers.
"""

from wiresolve.logic.making.planting_kernel import Chance
from wiresolve.logic.techniques.codes import (
    CELL,
    CURVE,
    EACH_MARK,
    EMPTY,
    HIDDEN,
    LOOSE_END,
    NEVER,
    ON,
    STRAIGHT,
    give_arrays,
)
from wiresolve.logic.techniques.reasoner_kernel import Reasoner
from wiresolve.logic.techniques.sheet_kernel import Rule

SHORT_RUN = 30  # dead ends between two restarts
FIRST_LONG_RUN, LONGER = 16, 8  # its number, and how many times as long such runs are
LONGEST_REST = 16  # chances that a slow rule may pass up
INNOCENT = 4  # the blame of a cell that has had no part in any


class Searcher:
    guess: list[int]  # a stack of the marks that were guessed
    marks_before: list[int]  # for each, how many marks the sheet had
    blame: list[int]  # for each cell, how often it was marked on the way to a dead end
    last_route: list[int]  # for each cell, its links on the route that was found last
    misses: list[int]  # for each slow rule, how often in a row it has found nothing
    rest: list[int]  # and how many chances it has yet to pass up

    def __init__(self, reasoner: Reasoner) -> None:
        give_arrays(self)
        self.reasoner, self.sheet, self.chance = reasoner, reasoner.sheet, Chance(1)
        self.first_share = 0  # of straights in the hand, in thousandths, before any guess

    def begin(self, marks: list[int]) -> None:
        """Start from the sheet's clues and these marks."""
        self.reasoner.begin(False)
        self.dead_ends, self.runs, self.is_over = 0, 0, False
        self.start_run()
        for mark in marks:
            self.assume(mark)

    def assume(self, mark: int) -> None:
        """Make a mark, or break the sheet if it has the opposite."""
        sheet = self.sheet
        sheet.mark(mark)
        cell, what = sheet.cell_of(mark), sheet.what_of(mark)
        wire = sheet.wired[cell] >> what & 1 if what < CELL else int(sheet.state[cell] != EMPTY)
        if wire != mark & 1:
            sheet.broken = True

    def find_route(self, most: int) -> bool:
        """Go on until the sheet shows a route, `is_over`, or `dead_ends` has come to `most`.

        A route counts as a dead end, and may be found again after a restart.
        """
        sheet = self.sheet
        while not self.is_over and self.dead_ends < most:
            if sheet.broken:
                self.back_up()
                continue
            since = sheet.marks
            if not self.follow() or not self.has_a_length():
                sheet.broken = True
                for at in range(max(since - 1, 0), sheet.marks):
                    self.blame[sheet.cell_of(sheet.trail[at])] += 1
            elif cell := self.choose_cell():
                self.guess[self.depth] = sheet.mark_of(cell, self.choose_side(cell), 1)
                self.marks_before[self.depth] = sheet.marks
                sheet.mark(self.guess[self.depth])
                self.depth += 1
            else:
                for cell in range(sheet.size):
                    self.last_route[cell] = sheet.wired[cell]
                sheet.broken, self.run_left = True, self.run_length
                return True
        return False

    def back_up(self) -> None:
        """Replace the last guess by its opposite. With no guess left, all has been tried."""
        self.dead_ends += 1
        self.run_left -= 1
        if not self.depth:
            self.is_over = True
        elif self.run_left <= 0 and self.depth > 1:
            self.reasoner.go_back(self.marks_before[0])
            self.start_run()
        else:
            self.depth -= 1
            self.reasoner.go_back(self.marks_before[self.depth])
            self.sheet.mark(self.guess[self.depth] ^ 1)

    def start_run(self) -> None:
        self.depth = 0
        self.runs += 1
        ruler = self.runs & -self.runs  # 1 2 1 4 1 2 1 8 and so on
        self.is_long = ruler == self.runs >= FIRST_LONG_RUN
        self.run_left = self.run_length = SHORT_RUN * ruler * (LONGER if self.is_long else 1)
        for cell in range(self.sheet.size):
            self.blame[cell] = self.blame[cell] // 2 + INNOCENT + self.chance.below(2)

    # What follows from a guess

    def follow(self) -> bool:
        """Take every step that supposes nothing. False if they come to a contradiction."""
        while not self.sheet.broken:
            if not self.reasoner.easy_step() and not self.survey():
                return True
        return False

    def survey(self) -> bool:
        for is_slow in range(2):
            rule = self.reasoner.surveys
            while rule is not None and rule.tried != EACH_MARK:
                is_due = rule.is_slow == is_slow and (not is_slow or self.is_worth_trying(rule))
                if is_due and self.reasoner.survey(rule):
                    self.misses[rule.number] = self.rest[rule.number] = 0
                    return True
                rule = rule.after
        return False

    def is_worth_trying(self, rule: Rule) -> bool:
        """A slow rule rests the longer, the more often in a row it has found nothing."""
        if rule.tried == LOOSE_END:  # a search from every loose end never pays
            return False
        if self.depth and self.rest[rule.number]:
            self.rest[rule.number] -= 1
            return False
        self.misses[rule.number] = min(self.misses[rule.number] + 1, 2 * LONGEST_REST)
        self.rest[rule.number] = self.misses[rule.number] // 2
        return True

    def has_a_length(self) -> bool:
        """Whether the rows, the columns and the hand can agree on the route's number of cells."""
        sheet = self.sheet
        low, high, least, most = sheet.length, sheet.length or NEVER, 0, 0
        for line in range(1, sheet.lines):
            hidden = sheet.line_undecided[line] if sheet.meter[line] == HIDDEN else 0
            known = max(sheet.meter[line], sheet.line_on[line])
            least, most = least + known, most + known + hidden
            if line in (sheet.height, sheet.lines - 1):
                low, high, least, most = max(low, least), min(high, most), 0, 0
        # Each step changes colour on a chessboard, so the terminals say if the number is odd.
        steps = sheet.row[sheet.start] + sheet.column[sheet.start]
        steps += sheet.row[sheet.end] + sheet.column[sheet.end]
        return low + (low + steps + 1) % 2 <= high

    def open_cells(self) -> list[int]:
        return [cell for cell in range(self.sheet.size) if self.sheet.open[cell]]

    # What to guess

    def choose_cell(self) -> int:
        """The most urgent cell with an open side, or 0."""
        sheet, best, most = self.sheet, 0, -1
        for cell in range(sheet.size):
            if sheet.open[cell] and (self.is_long or sheet.state[cell] == ON):
                urgency = self.urgency(cell)
                if urgency > most:
                    best, most = cell, urgency
        return best

    def urgency(self, cell: int) -> int:
        """Its blame over its number of ways, and more where a meter leaves little choice."""
        sheet = self.sheet
        ways = sheet.count[sheet.open[cell]]
        if sheet.links_due[cell] == 2:
            ways = ways * (ways - 1) // 2
        urgency = 24 * min(self.blame[cell], NEVER) // ways
        for is_row in range(2):
            line = sheet.row[cell] if is_row else sheet.column[cell]
            if (to_go := sheet.to_go(line)) > 0:
                urgency += urgency // (1 + min(to_go, sheet.line_undecided[line] - to_go))
        return urgency

    def choose_side(self, cell: int) -> int:
        """Keep to the last route, since others lie near it. Else steer by what is in the hand."""
        sides = self.sheet.open[cell]
        sides = sides & self.last_route[cell] or self.sides_by_shape(cell) or sides
        side = self.chance.below(4)
        while not sides & 1 << side:
            side = self.chance.below(4)
        return side

    def sides_by_shape(self, cell: int) -> int:
        """Straight on or aside, at the odds of the parts left, and against any drift in those."""
        sheet, wired = self.sheet, self.sheet.wired[cell]
        straights = min(sheet.spare(STRAIGHT), sheet.undecided)
        share = 1000 * straights // (straights + min(sheet.spare(CURVE), sheet.undecided) + 1)
        self.first_share = self.first_share if self.depth else share
        ahead, odds = wired << 2 | wired >> 2, share + 30 * (share - self.first_share)
        return sheet.open[cell] & (ahead if self.chance.below(1000) < odds else ~ahead)
