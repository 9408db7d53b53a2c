# cython: infer_types=True
"""The techniques that count the hand: its length, its shapes and its doubles."""

from wiresolve.logic.reasoning.codes import (
    ALL_SIDES,
    EAST_WEST,
    NEVER,
    NORTH_SOUTH,
    SPOKEN_FOR,
)
from wiresolve.logic.reasoning.sheet_kernel import Rule, Sheet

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

    That is one technique where the parts are all laid, and another where some are only spoken for.
    """

    def __init__(self, shape: int, is_spoken_for: bool) -> None:
        self.shape, self.is_spoken_for = shape, is_spoken_for

    def is_live(self, sheet: Sheet) -> bool:
        is_spoken_for = sheet.tally[self.shape + SPOKEN_FOR] > 0
        return is_spoken_for == self.is_spoken_for and sheet.spare(self.shape) <= 0

    def apply(self, sheet: Sheet, cell: int) -> None:
        marks = sheet.marks
        if sheet.spare(self.shape) < 0:
            sheet.broken = True
        elif sheet.open[cell] and sheet.takes_part(cell) and not sheet.must_take(cell, self.shape):
            sheet.keep_to(cell, 1 - self.shape)
        if sheet.broken or sheet.marks > marks:
            sheet.say(self.shape, -sheet.spare(self.shape))
            sheet.cite_shape(self.shape)


class OddOrEven(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return sheet.has_hand and sheet.curves < NEVER and not sheet.wild

    def apply(self, sheet: Sheet, place: int) -> None:
        if not self.carry_axis(sheet, sheet.start, sheet.end):
            self.carry_axis(sheet, sheet.end, sheet.start)

    def carry_axis(self, sheet: Sheet, known: int, other: int) -> bool:
        """If the wire's axis at one terminal is known, keep it to the right one at the other."""
        if sheet.ways(known) & NORTH_SOUTH and sheet.ways(known) & EAST_WEST:
            return False
        axis = NORTH_SOUTH if sheet.ways(known) & NORTH_SOUTH else EAST_WEST
        wrong = axis if sheet.curves % 2 else ALL_SIDES ^ axis
        if not sheet.open[other] & wrong:
            return False
        sheet.say(sheet.curves, axis)
        sheet.cite(known)
        sheet.cite(other)
        sheet.cross(other, wrong)
        return True


class EvenRuns(Rule):
    """A run is the straight cells between two that turn, are laid or are terminals."""

    def is_live(self, sheet: Sheet) -> bool:
        return sheet.doubles > 0 and sheet.straights + sheet.wild == sheet.laid_straights

    def apply(self, sheet: Sheet, cell: int) -> None:
        odd, onward = 0, 0
        for side in range(4):
            if sheet.ways(cell) & 1 << side:
                ahead = run_from(sheet, cell + sheet.step_to[side], side)
                if not ahead & run_from(sheet, cell, sheet.opposite(side)):
                    odd |= 1 << side
                elif sheet.wired[cell] & 1 << side and not ahead & EVEN:
                    onward |= sheet.open[cell] & 1 << sheet.opposite(side)
        if odd & sheet.wired[cell]:
            cite_runs(sheet, cell, odd & sheet.wired[cell])
            sheet.broken = True
        elif onward:
            cite_runs(sheet, cell, sheet.wired[cell])
            sheet.link(cell, onward)
        elif odd:
            cite_runs(sheet, cell, odd)
            sheet.cross(cell, odd)


def run_from(sheet: Sheet, cell: int, side: int) -> int:
    """Whether wire that comes into a cell, heading for this side, can run an EVEN or an ODD way."""
    across, parity, found = ALL_SIDES ^ sheet.axis_of(side), EVEN, 0
    while found != EVEN | ODD:
        if not sheet.takes_part(cell):
            return found | parity
        if sheet.ways(cell) & across and not sheet.wired[cell] & 1 << side:
            found |= parity
        if sheet.wired[cell] & across or not sheet.ways(cell) & 1 << side:
            break
        cell, parity = cell + sheet.step_to[side], parity ^ (EVEN | ODD)
    return found


def cite_runs(sheet: Sheet, cell: int, sides: int) -> None:
    """Cite the cells that a run through any of these links could reach."""
    sheet.say(sides, 0)
    for side in range(4 if sheet.logging else 0):
        along, other = sheet.axis_of(side), cell
        while sides & along and sheet.ways(other) & 1 << side:
            if sheet.wired[other] & ~along and not (other == cell and sides & 1 << side):
                break
            other += sheet.step_to[side]
            sheet.cite(other)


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
                if length % 2 == 0 and is_unfinished(sheet, line, at, length):
                    exact, exact_line, exact_length = at, line, length
                at += length + 1
        sheet.say(room, exact_line)
        sheet.broken = room < sheet.doubles
        for at in range(exact, exact + exact_length if room == sheet.doubles else 0):
            sheet.cite(sheet.cell_in(exact_line, at))
            sheet.link(sheet.cell_in(exact_line, at), sheet.axis_of(sheet.line_side[exact_line]))


def straight_stretch(sheet: Sheet, line: int, first: int) -> int:
    """How many cells in a row could each take a straight part along the line."""
    along = sheet.axis_of(sheet.line_side[line])
    for at in range(first, sheet.line_length[line]):
        cell = sheet.cell_in(line, at)
        if not sheet.takes_part(cell) or not sheet.can_take(cell, along):
            return at - first
    return sheet.line_length[line] - first


def is_unfinished(sheet: Sheet, line: int, first: int, length: int) -> bool:
    for at in range(first, first + length):  # noqa: SIM110 (a generator would not compile to C)
        if sheet.open[sheet.cell_in(line, at)]:
            return True
    return False
