# cython: infer_types=True
"""The techniques that hold a row or a column to its meter."""

from wiresolve.logic.techniques.codes import ALL_SIDES, HIDDEN, ON, UNDECIDED
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet

FEW_CELLS = 4  # the largest meter that anyone would count crossings against


class MeterMet(Rule):
    def apply(self, sheet: Sheet, line: int) -> None:
        if 0 <= sheet.meter[line] <= sheet.line_on[line]:
            sheet.say(sheet.line_on[line], 0)
            if sheet.line_on[line] > sheet.meter[line]:
                sheet.broken = True
            else:
                sheet.mark_line(line, False)


class MeterNeedsAll(Rule):
    def apply(self, sheet: Sheet, line: int) -> None:
        room = sheet.line_on[line] + sheet.line_undecided[line]
        if room <= sheet.meter[line]:
            sheet.say(room, 0)
            if room < sheet.meter[line]:
                sheet.broken = True
            else:
                sheet.mark_line(line, True)


class OneToGo(Rule):
    def apply(self, sheet: Sheet, line: int) -> None:
        for at in range(sheet.line_length[line] if sheet.to_go(line) == 1 else 0):
            cell = sheet.cell_in[line][at]
            if sheet.state[cell] == UNDECIDED and draws_in_another(sheet, line, cell):
                sheet.empty(cell)


class SpokenFor(Rule):
    def apply(self, sheet: Sheet, line: int) -> None:
        marks = sheet.marks
        for at in range(sheet.line_length[line] if sheet.to_go(line) == 1 else 0):
            cell = sheet.cell_in[line][at]
            if sheet.state[cell] == ON and draws_in_another(sheet, line, cell):
                for other in range(sheet.line_length[line]):
                    if other < at - 1 or other > at + 1:
                        sheet.empty(sheet.cell_in[line][other])
                if sheet.marks > marks:
                    sheet.cite(cell)
                    return


class OneToSpare(Rule):
    def apply(self, sheet: Sheet, line: int) -> None:
        if sheet.line_undecided[line] - sheet.to_go(line) != 1:
            return
        for at in range(sheet.line_length[line]):
            cell = sheet.cell_in[line][at]
            if sheet.state[cell] != UNDECIDED or sheet.count[sheet.open[cell]] != 2:
                continue
            if needed := undecided_along(sheet, line, cell):
                sheet.cite(cell)
                sheet.fill(cell + sheet.step_to[sheet.lowest_side[needed]])
                return


def undecided_along(sheet: Sheet, line: int, cell: int) -> int:
    """The mask of the cell's open sides that lead to undecided cells of the line."""
    side, sides = sheet.line_side[line], 0
    if sheet.state[cell + sheet.step_to[side]] == UNDECIDED:
        sides |= 1 << side
    if sheet.state[cell - sheet.step_to[side]] == UNDECIDED:
        sides |= 1 << sheet.opposite[side]
    return sides & sheet.open[cell]


def draws_in_another(sheet: Sheet, line: int, cell: int) -> bool:
    """Whether wire in this cell would have to go on to a new cell of the line."""
    other_ways = sheet.open[cell] ^ undecided_along(sheet, line, cell)
    return sheet.count[other_ways] < sheet.links_due[cell]


class HiddenMeters(Rule):
    """It is tried at the first row for all the rows, and at the first column for the columns."""

    def is_live(self, sheet: Sheet) -> bool:
        return sheet.length > 0

    def apply(self, sheet: Sheet, first: int) -> None:
        if first not in (1, sheet.height + 1):
            return
        past = sheet.height + 1 if first == 1 else sheet.lines
        share, on, undecided = sheet.length, 0, 0
        for line in range(first, past):
            if sheet.meter[line] == HIDDEN:
                on += sheet.line_on[line]
                undecided += sheet.line_undecided[line]
            else:
                share -= sheet.meter[line]
        sheet.say(share, 0)
        for line in range(first, past):
            if sheet.meter[line] == HIDDEN and share in (on, on + undecided):
                sheet.mark_line(line, share > on)


class Crossings(Rule):
    """Each time that the wire crosses a line it takes a cell of it, and a terminal takes one too.

    For the words, it notes how often the wire must cross, and the cells that the meter has left.
    """

    def apply(self, sheet: Sheet, line: int) -> None:
        if not 0 < sheet.meter[line] <= FEW_CELLS:
            return
        one, two = offset(sheet, line, sheet.start), offset(sheet, line, sheet.end)
        terminals = (one == 0) + (two == 0)
        crossings, room = 2 if one * two > 0 else 1, sheet.meter[line] - terminals
        is_before, is_after = goes_beyond(sheet, line, -1), goes_beyond(sheet, line, 1)
        if is_before != is_after and crossings > room:
            sheet.say(crossings, room - crossings)
            step = 1 if is_before else -1
            for away in range(1, lines_beyond(sheet, line, step) + 1):
                sheet.mark_line(line + away * step, False)
        elif is_before and is_after:
            done = 0 if terminals else straight_across(sheet, line)
            if done > crossings:  # to get back to the right side, further crossings come in pairs
                crossings = done + (done - crossings) % 2
            sheet.say(crossings, room - crossings)
            if room == crossings:
                for at in range(sheet.line_length[line]):
                    sheet.cross(sheet.cell_in[line][at], 1 << sheet.line_side[line])
            elif not terminals and room - done == 2 and crossings - done == 1:
                cross_by_a_pair(sheet, line)


def offset(sheet: Sheet, line: int, cell: int) -> int:
    """How many lines the cell lies after this one."""
    return (sheet.row[cell] if line <= sheet.height else sheet.column[cell]) - line


def lines_beyond(sheet: Sheet, line: int, step: int) -> int:
    """How many lie between this one and the wall: after it for a step of 1, or before it for -1."""
    if line <= sheet.height:
        return sheet.height - line if step > 0 else line - 1
    return sheet.lines - 1 - line if step > 0 else line - 1 - sheet.height


def goes_beyond(sheet: Sheet, line: int, step: int) -> bool:
    """Whether a mark or a meter shows that the route has a cell on that side of the line."""
    for away in range(1, lines_beyond(sheet, line, step) + 1):
        if sheet.line_on[line + away * step] or sheet.meter[line + away * step] > 0:
            return True
    return False


def straight_across(sheet: Sheet, line: int) -> int:
    """How many cells of the line the wire is known to cross without turning."""
    across, count = ALL_SIDES ^ sheet.along[line], 0
    for at in range(sheet.line_length[line]):
        count += sheet.wired[sheet.cell_in[line][at]] == across
    return count


def cross_by_a_pair(sheet: Sheet, line: int) -> None:
    """The line's last two cells are linked to each other, since they make a single crossing."""
    side, length = sheet.line_side[line], sheet.line_length[line]
    along = sheet.axis[side]
    first, last = length, 0  # of the two, as far as they are known
    for at in range(length):
        cell = sheet.cell_in[line][at]
        if sheet.state[cell] == ON and sheet.wired[cell] != ALL_SIDES ^ along:
            first, last = min(first, at), at
            if sheet.wired[cell] & ~along:
                sheet.cross(cell, ALL_SIDES ^ along)
    pairs, only = 0, 0
    for at in range(length):
        cell = sheet.cell_in[line][at]
        if not last - 1 <= at <= first:
            sheet.cross(cell, 1 << side)
        if not sheet.ways[cell] & along:
            sheet.empty(cell)
        elif sheet.ways[cell] & 1 << side:
            pairs, only = pairs + 1, cell
    if pairs == 1:
        sheet.link(only, 1 << side)
