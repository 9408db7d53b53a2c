# cython: infer_types=True
"""The techniques that budget a scarce part: what the rest of the route is bound to cost."""

from wiresolve.logic.techniques.codes import ALL_SIDES, CURVE, HIDDEN, NEVER, ON, STRAIGHT
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet

FEW_TO_SPARE = 2  # of a mixed hand; with more, nobody would think to budget
# Past so many spare parts, or cells within their reach, a person cannot try all the ways.
MOST_IN_MIND, MOST_IN_REACH = 3, 48


def is_scarce(sheet: Sheet, shape: int) -> bool:
    is_lopsided = sheet.most[shape] < NEVER <= sheet.most[1 - shape]
    return is_lopsided or sheet.spare(shape) <= FEW_TO_SPARE


def is_nearly_out(sheet: Sheet, shape: int) -> bool:
    return sheet.spare(shape) <= MOST_IN_MIND and is_scarce(sheet, shape)


class TooDear(Rule):
    """A shortest-path search over cells and headings, in which only the scarce shape costs.

    It looks for a way to a terminal, and not just to the next piece of wire, and does not insist on
    following wire that it meets. Either would let a further mark make a way seem cheaper.
    """

    left: list[int]  # for 4 * cell + heading, the most parts that can be left on coming there
    is_reached: list[int]
    stack: list[int]

    def is_live(self, sheet: Sheet) -> bool:
        return is_nearly_out(sheet, CURVE) or is_nearly_out(sheet, STRAIGHT)

    def apply(self, sheet: Sheet, cell: int) -> None:
        for shape in range(2 if sheet.links_due[cell] == 1 else 0):
            dear, sides = 0, sheet.open[cell] & ~sheet.answer[cell]
            for side in range(4 if is_nearly_out(sheet, shape) else 0):
                if sides & 1 << side and not self.gets_home(sheet, cell, side, shape):
                    dear |= 1 << side
            if dear:
                sheet.say(shape, sheet.spare(shape))
                sheet.cite_shape(shape)
                sheet.cross(cell, dear)
                return

    def gets_home(self, sheet: Sheet, tip: int, side: int, shape: int) -> bool:
        """Whether the spare parts might take a loose end, by this side, to some terminal."""
        for state in range(4 * sheet.size):
            self.left[state] = -1
        for cell in range(sheet.size):
            self.is_reached[cell] = 0
        self.is_reached[tip] = 1
        self.reached = self.top = 0
        self.go_on(sheet, tip, sheet.wired[tip], side, shape, sheet.spare(shape))
        while self.top:
            self.top -= 1
            state = self.stack[self.top]
            cell, back = state // 4, 1 << sheet.opposite[state % 4]
            if cell == tip:
                continue
            if self.reached > MOST_IN_REACH or cell in (sheet.start, sheet.end):
                return True
            for onward in range(4):
                if sheet.ways[cell] & ~back & 1 << onward:
                    self.go_on(sheet, cell, back, onward, shape, self.left[state])
        return self.reached > MOST_IN_REACH

    def go_on(self, sheet: Sheet, cell: int, back: int, side: int, shape: int, left: int) -> None:
        taken = STRAIGHT if back == 1 << sheet.opposite[side] else CURVE
        if back and taken == shape and not sheet.must_take(cell, shape):
            left -= 1
        other = cell + sheet.step_to[side]
        state = 4 * other + side
        if left > self.left[state]:
            self.reached += 1 - self.is_reached[other]
            self.is_reached[other] = 1
            self.left[state], self.stack[self.top] = left, state
            self.top += 1


class LineByLine(Rule):
    """Adds up the fewest parts of a shape that each row needs, and likewise each column."""

    needs: list[int]  # for each line

    def add_up(self, sheet: Sheet, shape: int) -> bool:
        if not is_scarce(sheet, shape):
            return False
        self.in_rows = self.in_columns = 0
        for line in range(1, sheet.lines):
            self.needs[line] = min(self.fewest(sheet, line), sheet.size)
            if line <= sheet.height:
                self.in_rows += self.needs[line]
            else:
                self.in_columns += self.needs[line]
        return True

    def fewest(self, sheet: Sheet, line: int) -> int:
        return 0

    def elsewhere(self, sheet: Sheet, line: int) -> int:
        """What the other lines in the same direction need."""
        return (self.in_rows if line <= sheet.height else self.in_columns) - self.needs[line]

    def cite_lines(self, sheet: Sheet, line: int) -> None:
        """Cite the first cell of each of those lines, once for each part that it needs."""
        for other in range(1, sheet.lines if sheet.logging else 0):
            if other != line and sheet.line_side[other] == sheet.line_side[line]:
                for _ in range(self.needs[other]):
                    sheet.cite(sheet.cell_in[other][0])


class Stretches(LineByLine):
    """The fewest curves in a line, by dynamic programming over the links along it.

    Link `at` lies just before cell `at`. For 2 * at + whether it is used, `before` and `beyond`
    hold the fewest curves on either side of it.
    """

    costs: list[list[int]]  # for each line, `curves_at` by 4 * at + 2 * behind + ahead
    before: list[list[int]]  # for each line
    beyond: list[int]

    def is_live(self, sheet: Sheet) -> bool:
        return self.add_up(sheet, CURVE)

    def fewest(self, sheet: Sheet, line: int) -> int:
        self.before[line][0], self.before[line][1] = 0, NEVER
        for at in range(sheet.line_length[line]):
            for links in range(4):
                self.costs[line][4 * at + links] = curves_at(sheet, line, at, links >> 1, links & 1)
            for used in range(2):
                self.before[line][2 * at + 2 + used] = min(
                    self.before[line][2 * at] + self.costs[line][4 * at + used],
                    self.before[line][2 * at + 1] + self.costs[line][4 * at + 2 + used],
                )
        return self.before[line][2 * sheet.line_length[line]]

    def apply(self, sheet: Sheet, line: int) -> None:
        length, allowed = sheet.line_length[line], sheet.most[CURVE] - self.elsewhere(sheet, line)
        sheet.say(allowed, self.before[line][2 * length])
        self.cite_lines(sheet, line)
        if self.needs[line] > allowed:
            sheet.broken = True
            return
        self.beyond[2 * length], self.beyond[2 * length + 1] = 0, NEVER
        for at in range(length - 1, -1, -1):
            for used in range(2):
                self.beyond[2 * at + used] = min(
                    self.costs[line][4 * at + 2 * used] + self.beyond[2 * at + 2],
                    self.costs[line][4 * at + 2 * used + 1] + self.beyond[2 * at + 3],
                )
        for at in range(1, length):
            cell, side = sheet.cell_in[line][at - 1], sheet.line_side[line]
            for used in range(2 if sheet.open[cell] & 1 << side else 0):
                if self.before[line][2 * at + used] + self.beyond[2 * at + used] > allowed:
                    sheet.mark(sheet.mark_of(cell, side, 1 - used))


def curves_at(sheet: Sheet, line: int, at: int, behind: int, ahead: int) -> int:
    """1 if a cell with just these links along the line turns, 0 if not, NEVER if it cannot be."""
    cell, side = sheet.cell_in[line][at], sheet.line_side[line]
    sides, along = behind << sheet.opposite[side] | ahead << side, sheet.axis[side]
    wired, ways = sheet.wired[cell], sheet.ways[cell]
    if wired & along & ~sides or sides & ~ways:
        return NEVER
    if not sides and sheet.state[cell] != ON:
        return 0
    links = sheet.links_due[cell] + sheet.count[wired]
    if not sheet.count[wired & ~along] <= links - behind - ahead <= sheet.count[ways & ~along]:
        return NEVER
    return links == 2 and behind != ahead


class OddMeter(LineByLine):
    """A line's curves pair up along it, so its meter tells if its straights are odd or even."""

    known: list[int]  # for each line, the cells that must run straight

    def is_live(self, sheet: Sheet) -> bool:
        return self.add_up(sheet, STRAIGHT)

    def fewest(self, sheet: Sheet, line: int) -> int:
        self.known[line] = 0
        for at in range(sheet.line_length[line]):
            self.known[line] += sheet.must_take(sheet.cell_in[line][at], STRAIGHT)
        return rounded_up(sheet, line, self.known[line])

    def apply(self, sheet: Sheet, cell: int) -> None:
        if not sheet.open[cell] or sheet.is_terminal(cell) or sheet.must_take(cell, STRAIGHT):
            return
        for is_column in range(2):
            line = sheet.column[cell] if is_column else sheet.row[cell]
            needed = rounded_up(sheet, line, self.known[line] + 1)
            if self.elsewhere(sheet, line) + needed > sheet.most[STRAIGHT]:
                sheet.say(line, needed - self.needs[line])
                self.cite_lines(sheet, line)
                sheet.keep_to(cell, CURVE)
                return


def rounded_up(sheet: Sheet, line: int, straights: int) -> int:
    """The fewest straights, from so many up, that leave the line's other cells in pairs.

    A terminal pairs with a curve if its link runs along the line, and otherwise with nothing.
    """
    if sheet.meter[line] == HIDDEN:
        return straights
    along, unpaired = sheet.along[line], straights
    for is_end in range(2):
        terminal = sheet.end if is_end else sheet.start
        if line in (sheet.row[terminal], sheet.column[terminal]):
            goes_across = sheet.ways[terminal] & (ALL_SIDES ^ along) != 0
            if goes_across and sheet.ways[terminal] & along:
                return straights
            unpaired += goes_across
    return straights + (sheet.meter[line] + unpaired) % 2
