# cython: infer_types=True
"""The techniques that count the hand: its length, its shapes and its doubles."""

from wiresolve.logic.techniques.codes import ALL_SIDES, CURVE, NEVER, SPOKEN_FOR, STRAIGHT
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet

EVEN, ODD = 1, 2  # bits, for the numbers of straight cells that a run could have


class LengthMet(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return 0 < sheet.length <= sheet.on

    def apply(self, sheet: Sheet, place: int) -> None:
        sheet.say(sheet.length, sheet.on)
        sheet.cite_route()
        if sheet.on > sheet.length:
            sheet.broken = True
        elif sheet.undecided:
            sheet.mark_rest(False)


class LengthNeedsAll(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return sheet.on + sheet.undecided <= sheet.length

    def apply(self, sheet: Sheet, place: int) -> None:
        sheet.say(sheet.length, sheet.on + sheet.undecided)
        sheet.cite_route()
        if sheet.on + sheet.undecided < sheet.length:
            sheet.broken = True
        elif sheet.undecided:
            sheet.mark_rest(True)


class OutOf(Rule):
    """With no part of one shape to spare, every other cell takes the other shape.

    Where some curves are only spoken for, that is a technique of its own. A straight that is spoken
    for has only two open sides, so there is nothing more to see.
    """

    def __init__(self, shape: int, is_spoken_for: bool) -> None:
        self.shape, self.is_spoken_for = shape, is_spoken_for

    def is_live(self, sheet: Sheet) -> bool:
        is_spoken_for = self.shape == CURVE and sheet.tally[CURVE + SPOKEN_FOR] > 0
        return is_spoken_for == self.is_spoken_for and sheet.spare(self.shape) <= 0

    def apply(self, sheet: Sheet, cell: int) -> None:
        if sheet.spare(self.shape) < 0:
            sheet.broken = True
            sheet.say(self.shape, -sheet.spare(self.shape))
            sheet.cite_shape(self.shape)
        elif sheet.open[cell] and sheet.takes_part[cell] and not sheet.must_take(cell, self.shape):
            sheet.say(self.shape, 0)
            if sheet.open[cell] != ALL_SIDES:  # else nothing follows
                sheet.cite_shape(self.shape)  # before the marks, which may force more cells
            sheet.keep_to(cell, 1 - self.shape)


class OddOrEven(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return sheet.has_hand and sheet.curves < NEVER and not sheet.wild

    def apply(self, sheet: Sheet, place: int) -> None:
        if not self.carry_axis(sheet, sheet.start, sheet.end):
            self.carry_axis(sheet, sheet.end, sheet.start)

    def carry_axis(self, sheet: Sheet, known: int, other: int) -> bool:
        """If the wire's axis at one terminal is known, keep it to the right one at the other."""
        axis = sheet.axis[sheet.lowest_side[sheet.ways[known]]]
        wrong = axis if sheet.curves % 2 else ALL_SIDES ^ axis
        if sheet.ways[known] & ~axis or not sheet.open[other] & wrong:
            return False
        sheet.say(sheet.curves, axis)
        sheet.cite(known)
        sheet.cite(other)
        sheet.cross(other, wrong)
        return True


class EvenRuns(Rule):
    """A run is the straight cells between two that turn, are laid or are terminals.

    It applies once every single straight is taken by a cell that is a run by itself.

    Link `at` joins cell `at` of the line to the next. `behind` and `ahead` say whether a run
    through it can have an EVEN or an ODD number of straight cells on that side of it.
    """

    behind: list[int]
    ahead: list[int]
    goes_on: list[int]  # whether the link must carry on a run that is odd so far

    def is_live(self, sheet: Sheet) -> bool:
        singles = sheet.straights + sheet.wild
        if not sheet.doubles or sheet.tally[STRAIGHT] < singles:
            return False
        self.spare = singles - sheet.laid_straights
        for cell in range(sheet.size if self.spare else 0):
            self.spare -= is_lone(sheet, cell)
        self.has_singles = singles > sheet.laid_straights
        return self.spare <= 0

    def apply(self, sheet: Sheet, line: int) -> None:
        sheet.say(-self.spare, 0)
        if self.spare < 0:
            sheet.broken = True
            return
        first, links = sheet.cell_in[line][0], sheet.line_length[line] - 1
        side = sheet.line_side[line]
        step, back = sheet.step_to[side], sheet.opposite[side]
        behind = ahead = 0
        for at in range(links):
            behind = self.run_into(sheet, first + at * step, back, behind)
            ahead = self.run_into(sheet, first + (links - at) * step, side, ahead)
            self.behind[at], self.ahead[links - 1 - at] = behind, ahead
        for at in range(links):
            cell = first + at * step
            if sheet.wired[cell] & 1 << side and not self.behind[at] & self.ahead[at]:
                sheet.cite(cell)
                sheet.cite(cell + step)
                sheet.broken = True
                return
            self.goes_on[at] = (
                sheet.wired[cell] & 1 << back != 0 and not self.behind[at - 1] & EVEN
            ) or (sheet.wired[cell + step] & 1 << side != 0 and not self.ahead[at + 1] & EVEN)
        for at in range(links):
            cell = first + at * step
            if not self.behind[at] & self.ahead[at]:
                sheet.cross(cell, 1 << side)
            elif self.goes_on[at]:
                sheet.link(cell, 1 << side)

    def run_into(self, sheet: Sheet, cell: int, side: int, beyond: int) -> int:
        """The parities of a run that enters a cell heading for a side, from those of the next."""
        if not sheet.takes_part[cell] or (self.has_singles and is_lone(sheet, cell)):
            return EVEN
        across, wired = ALL_SIDES ^ sheet.axis[side], sheet.wired[cell]
        ways, parities = sheet.ways[cell], 0
        if ways & across and not wired & 1 << side:
            parities = EVEN
        if ways & 1 << side and not wired & across:
            parities |= (ODD if beyond & EVEN else 0) | (EVEN if beyond & ODD else 0)
        return parities


def is_lone(sheet: Sheet, cell: int) -> bool:
    """Whether it is a finished straight that no double could cover."""
    if sheet.shape[cell] != STRAIGHT or not sheet.takes_part[cell]:
        return False
    for side in range(4):
        other = cell + sheet.step_to[side]
        is_next = sheet.wired[cell] & 1 << side and sheet.takes_part[other]
        if is_next and not sheet.must_take(other, CURVE):
            return False
    return True


class RoomForDoubles(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return 0 < sheet.doubles < NEVER

    def apply(self, sheet: Sheet, place: int) -> None:
        room, exact, exact_line, exact_length = 0, 0, 0, 0
        for line in range(1, sheet.lines):
            at = 0
            while at < sheet.line_length[line]:
                length = straight_stretch(sheet, line, at)
                room += length // 2
                for inside in range(at, at + length if length % 2 == 0 else 0):
                    if sheet.open[sheet.cell_in[line][inside]]:  # an even one that is unfinished
                        exact, exact_line, exact_length = at, line, length
                at += length + 1
        sheet.say(room, exact_line)
        sheet.broken = room < sheet.doubles
        for at in range(exact, exact + exact_length if room == sheet.doubles else 0):
            sheet.cite(sheet.cell_in[exact_line][at])
            sheet.link(sheet.cell_in[exact_line][at], sheet.along[exact_line])


def straight_stretch(sheet: Sheet, line: int, first: int) -> int:
    """How many cells in a row could each take a straight part along the line."""
    along = sheet.along[line]
    for at in range(first, sheet.line_length[line]):
        cell = sheet.cell_in[line][at]
        if not sheet.takes_part[cell] or not sheet.can_take(cell, along):
            return at - first
    return sheet.line_length[line] - first
