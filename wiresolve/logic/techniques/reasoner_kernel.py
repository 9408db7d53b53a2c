# cython: infer_types=True
"""Taking the catalogue's techniques in turn, always the easiest that applies."""

from collections.abc import Callable

from wiresolve.logic.techniques.catalogue import linked_rules
from wiresolve.logic.techniques.codes import (
    ALL_SIDES,
    CELL,
    EACH_CELL,
    EACH_LINE,
    EACH_MARK,
    EAST,
    EASY,
    EMPTY,
    EXPERT,
    HIDDEN,
    LOOSE_END,
    NEAR_CELL,
    NEAR_LINE,
    NEVER,
    ON,
    OPEN_METER,
    SOUTH,
    UNDECIDED,
    give_arrays,
)
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet, Worklist

QUICK, SLOW, ANY_SPEED = range(3)
MARKS_FOR_A_STEP = 3  # a chain may be a step longer if it leads to so many more marks
LEADS_FAR = 60  # marks that follow from a supposition which is not worth bettering


class Reasoner:
    closing: Rule
    at_cell: Rule | None  # the easy rules, which look only where something has changed
    at_line: Rule | None
    surveys: Rule | None  # the others, from the easiest
    served: Rule | None  # the slow one that took the last slow step
    steps: list[int]  # for each level above easy, how many it has taken before the route was whole
    places: list[int]

    def __init__(self, width: int, height: int, check: Callable[[], None]) -> None:
        give_arrays(self)
        self.sheet, self.check = Sheet(width, height), check
        self.closing, self.at_cell, self.at_line, self.surveys = linked_rules()
        self.work = 0  # roughly, in cells looked at

    def begin(self, is_choosy: bool) -> None:
        """Start from the clues. `is_choosy` takes single steps, and the clearest suppositions."""
        self.sheet.slack = NEVER if is_choosy else 0  # a reader follows the order of the changes
        self.sheet.reset()
        self.is_choosy, self.hardest, self.resume, self.served = is_choosy, EASY, 0, None
        for level in range(EXPERT + 1):
            self.steps[level] = 0

    def step(self) -> bool:
        """Take the easiest step that there is."""
        return not self.sheet.broken and (self.easy_step() or self.survey_up_to(EXPERT, ANY_SPEED))

    def run(self) -> None:
        while self.step():
            pass

    def grade(self, level: int, most_chains: int) -> bool:
        """Whether steps up to the level, easiest first, solve a puzzle that has a route."""
        self.begin(True)
        while not self.is_solved():
            has_stepped = self.easy_step() or self.survey_up_to(level, ANY_SPEED)
            if not has_stepped or self.steps[EXPERT] > most_chains:
                return False
        return True

    def solves(self, level: int, with_slow: bool) -> bool:
        """As `grade`, but quicker: the order makes no difference, so slow techniques go last."""
        self.begin(False)
        return self.carry_on(level, with_slow)

    def carry_on(self, level: int, with_slow: bool) -> bool:
        """As `solves`, from the marks so far."""
        self.work += self.sheet.size
        while not self.is_solved():
            if not self.easy_step() and not self.any_survey(level, with_slow):
                return False
        return True

    def any_survey(self, level: int, with_slow: bool) -> bool:
        if self.survey_up_to(level, QUICK):
            return True
        return with_slow and (self.survey_again(level) or self.survey_up_to(level, SLOW))

    def survey_again(self, level: int) -> bool:
        """The slow technique that served last is the likeliest to serve next."""
        rule, self.served = self.served, None
        return rule is not None and rule.level <= level and self.survey(rule)

    def is_solved(self) -> bool:
        return not self.sheet.undecided and self.sheet.links == self.sheet.on - 1

    def is_finished(self) -> bool:
        for cell in range(self.sheet.size):
            if self.sheet.open[cell]:
                return False
        return not self.sheet.broken

    def close_next_cell(self) -> bool:
        """Close the other sides of a finished cell. All else takes it that this has been done."""
        while cell := self.sheet.next_finished():
            if self.closing.take(self.sheet, cell):
                return True
        return False

    def easy_step(self) -> bool:
        if self.sheet.unclosed and self.close_next_cell():
            return True
        sheet, size = self.sheet, self.sheet.size
        while place := sheet.changes.pop():
            if place < size and (sheet.links_due[place] == 0 or sheet.state[place] == EMPTY):
                continue  # it takes no more wire, so there is nothing to find there
            rule = self.at_cell if place < size else self.at_line
            while rule is not None:
                if rule.take(sheet, place if place < size else place - size):
                    return True
                rule = rule.after
        return False

    def survey_up_to(self, level: int, speed: int) -> bool:
        """Take a step by the first rule of that speed that has one."""
        rule = self.surveys
        while rule is not None and rule.level <= level:
            if speed in (rule.is_slow, ANY_SPEED) and self.survey(rule):
                return True
            rule = rule.after
        return False

    def survey(self, rule: Rule) -> bool:
        """Take a step by the rule, if it has one anywhere."""
        if not rule.is_live(self.sheet):
            return False
        self.work += self.sheet.size // 4
        was_open = self.sheet.far_end[self.sheet.start] != self.sheet.end
        if not (self.suppose(rule) if rule.tried == EACH_MARK else self.sweep(rule)):
            return False
        self.hardest = max(self.hardest, rule.level)
        self.steps[rule.level] += was_open
        if rule.is_slow and rule.level < EXPERT:  # a chain costs too much to be tried first
            self.served = rule
        return True

    def sweep(self, rule: Rule) -> bool:
        is_taken = False
        for at in range(self.list_places(rule)):
            if rule.take(self.sheet, self.places[at]):
                is_taken = True
                # Where nobody reads the steps, one pass may take many, until a cell needs closing.
                if self.is_choosy or self.sheet.unclosed or self.sheet.broken or rule.is_slow:
                    break
        return is_taken

    def list_places(self, rule: Rule) -> int:
        """Fill `places`, and count them. Cells on the route come first, as for a person."""
        sheet, count = self.sheet, 0
        if rule.tried == LOOSE_END and not rule.is_slow and not self.is_choosy:
            count = sheet.hooks  # only these can close a loop
            for at in range(count):
                self.places[at] = sheet.hook[at]
        elif rule.tried == LOOSE_END:
            for cell in range(sheet.size):
                self.places[count] = cell
                count += sheet.links_due[cell] == 1
            count = max(count, 1)  # so that a loop is seen though nothing is loose
        elif rule.tried in (NEAR_CELL, EACH_CELL):
            for is_later in range(2):
                for cell in range(sheet.size):
                    self.places[count] = cell
                    count += sheet.state[cell] == (UNDECIDED if is_later else ON)
        elif rule.tried in (NEAR_LINE, EACH_LINE, OPEN_METER):
            for line in range(1, sheet.lines):
                self.places[count] = line
                is_open = sheet.meter[line] != HIDDEN and sheet.line_undecided[line] > 0
                count += is_open or rule.tried != OPEN_METER
        elif rule.tried == EACH_MARK:
            for cell in range(sheet.size):
                if sheet.open[cell]:  # a link is taken from its west or north cell only
                    if sheet.state[cell] == UNDECIDED:
                        count = self.list_marks(count, cell, CELL, ALL_SIDES)
                    for side in range(EAST, SOUTH + 1):
                        if sheet.open[cell] & 1 << side:
                            count = self.list_marks(count, cell, side, 1 << side)
        else:
            count = 1
        return count

    def list_marks(self, count: int, cell: int, what: int, sides: int) -> int:
        """List a mark and its opposite; but not one that is known to be true, so irrefutable."""
        for wire in range(1, -1, -1):
            self.places[count] = self.sheet.mark_of(cell, what, wire)
            count += not self.sheet.knows_answer or wire != (self.sheet.answer[cell] & sides != 0)
        return count

    def suppose(self, rule: Rule) -> bool:
        count = self.list_places(rule)
        if rule.level == EXPERT:
            self.check()
            self.work += 16 * count
        if self.is_choosy:
            best = self.best_supposition(rule, count)
            return best != 0 and rule.take(self.sheet, best)
        for _ in range(count):  # going on from the last, as those just before it failed lately
            self.resume = self.resume + 1 if self.resume + 1 < count else 0
            if rule.take(self.sheet, self.places[self.resume]):
                return True
        return False

    def best_supposition(self, rule: Rule, count: int) -> int:
        """The refutable mark whose opposite leads furthest, for the length of its chain; or 0."""
        sheet, marks, best, most = self.sheet, self.sheet.marks, 0, -NEVER
        logging, sheet.logging = sheet.logging, False
        for at in range(count):
            if most < LEADS_FAR and rule.take(sheet, self.places[at]):
                cost = MARKS_FOR_A_STEP * sheet.figures[0]
                while not sheet.broken and self.easy_step():
                    pass
                if sheet.marks - marks - cost > most:
                    best, most = self.places[at], sheet.marks - marks - cost
                self.go_back(marks)
        sheet.logging = logging
        return best

    def go_back(self, marks: int) -> None:
        """Return to when there were so many marks, and nothing was waiting to be looked at."""
        self.sheet.undo(marks)
        self.sheet.changes.clear()

    def refute(self, mark: int) -> bool:
        """Take the step that shows an undecided mark to be wrong, if a supposition can."""
        rule = self.surveys
        while rule is not None:
            if rule.tried == EACH_MARK and rule.is_live(self.sheet) and rule.take(self.sheet, mark):
                return True
            rule = rule.after
        return False

    def dead_ends(self, terminal: int, most: int) -> int:
        """How often plain trial gets stuck, up to `most`, if it tries every way from a terminal.

        It extends the wire, takes the easy steps, and backs up when it runs out of a part.
        """
        sheet, count = self.sheet, 0
        while not sheet.broken and self.easy_step():
            pass
        tip, marks = sheet.far_end[terminal], sheet.marks
        if sheet.broken or sheet.knot != NEVER or sheet.least_spare() < 0:
            return 1
        for side in range(4):
            if count < most and sheet.open[tip] & 1 << side:
                sheet.link(tip, 1 << side)
                count += self.dead_ends(terminal, most - count)
                self.go_back(marks)
        return max(count, 1)

    def count_open(self) -> int:
        """How many different steps there are to choose from, at the easiest level that has any."""
        sheet = self.sheet
        found: set[int] = set()
        if sheet.broken:
            return 0
        for at in range(sheet.unclosed):
            if sheet.open[sheet.finished[at]]:
                return 1
        changes, sheet.changes = sheet.changes, Worklist()
        for level in range(EXPERT + 1):
            self.find_open(self.at_cell, level, found)
            self.find_open(self.at_line, level, found)
            self.find_open(self.surveys, level, found)
            if found:
                break
        sheet.changes = changes
        return len(found)

    def find_open(self, rule: Rule | None, level: int, found: set[int]) -> None:
        """For each step of the level, add a number for the cell or link that it marks first."""
        sheet, marks = self.sheet, self.sheet.marks
        while rule is not None:
            is_tried = rule.level == level and rule.is_live(sheet)
            for at in range(self.list_places(rule) if is_tried else 0):
                if rule.take(sheet, self.places[at]):
                    mark = sheet.trail[marks]
                    cell, what = sheet.cell_of(mark), sheet.what_of(mark)
                    other = cell + (sheet.step_to[what] if what < CELL else 0)
                    found.add(min(cell, other) * sheet.size + max(cell, other))
                    sheet.undo(marks)
            rule = rule.after
