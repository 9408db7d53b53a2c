# cython: infer_types=True
"""The techniques that follow the wire: one cell at a time, and then piece by piece."""

from wiresolve.logic.techniques.codes import ALL_SIDES, CURVE, EMPTY, NEVER, ON, STRAIGHT
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet


class LinksComplete(Rule):
    def apply(self, sheet: Sheet, cell: int) -> None:
        sheet.say(sheet.count[sheet.wired[cell]], 0)
        if sheet.links_due[cell] < 0:
            sheet.broken = True
        elif sheet.links_due[cell] == 0:
            sheet.cross(cell, ALL_SIDES)


class DeadEnd(Rule):
    def apply(self, sheet: Sheet, cell: int) -> None:
        if sheet.count[sheet.open[cell]] < sheet.links_due[cell] and sheet.state[cell] != EMPTY:
            sheet.say(sheet.count[sheet.ways[cell]], 0)
            sheet.broken = sheet.state[cell] == ON
            sheet.empty(cell)


class OnlyWay(Rule):
    def apply(self, sheet: Sheet, cell: int) -> None:
        sides = sheet.open[cell]
        if sides and sheet.count[sides] == sheet.links_due[cell] and sheet.state[cell] == ON:
            sheet.say(sides, 0)
            sheet.link(cell, sides)


class NoLoop(Rule):
    def apply(self, sheet: Sheet, cell: int) -> None:
        if sheet.knot != NEVER:
            sheet.cite_wire(sheet.cell_of(sheet.trail[sheet.knot]))
            sheet.broken = True
        elif sheet.links_due[cell] == 1 and sheet.side_to(cell, sheet.far_end[cell]):
            sheet.cite_wire(cell)
            sheet.cross(cell, sheet.side_to(cell, sheet.far_end[cell]))


class Joined(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return sheet.far_end[sheet.start] == sheet.end

    def apply(self, sheet: Sheet, place: int) -> None:
        sheet.cite_wire(sheet.start)
        if is_anything_owed(sheet):
            sheet.broken = True
        elif sheet.undecided:
            sheet.mark_rest(False)


class TooSoon(Rule):
    def is_live(self, sheet: Sheet) -> bool:
        return abs(sheet.far_end[sheet.start] - sheet.far_end[sheet.end]) in (1, sheet.width + 1)

    def apply(self, sheet: Sheet, place: int) -> None:
        tip, marks = sheet.far_end[sheet.start], sheet.marks
        side = sheet.side_to(tip, sheet.far_end[sheet.end])
        if not side or sheet.knot != NEVER:
            return
        sheet.link(tip, side)
        is_too_soon = is_anything_owed(sheet)
        sheet.undo(marks)
        if is_too_soon:
            sheet.cite_wire(sheet.start)
            sheet.cite_wire(sheet.end)
            sheet.cross(tip, side)


def is_anything_owed(sheet: Sheet) -> bool:
    """Whether the wire that joins the terminals falls short of being the route.

    For the words, it notes a cell that is left out, or else a line that is short of its meter. It
    notes neither if the hand is not used up.
    """
    for cell in range(sheet.size if sheet.on > sheet.links + 1 else 0):
        if sheet.state[cell] == ON and sheet.links_due[cell]:
            sheet.say(cell, 0)
            return True
    for line in range(1, sheet.lines):
        if sheet.to_go(line) > 0:
            sheet.say(0, line)
            return True
    sheet.say(0, 0)
    return sheet.has_hand and not uses_up_the_hand(sheet)


def uses_up_the_hand(sheet: Sheet) -> bool:
    """Whether some number of doubles leaves just the cells that the other parts cover.

    A count modulo NEVER is the least that must be laid: of an endless kind, only the laid wire.
    """
    room = room_for_doubles(sheet) if sheet.doubles else 0
    turns_over = sheet.tally[CURVE] - sheet.curves % NEVER
    for doubles in range(sheet.doubles % NEVER, min(room, sheet.doubles) + 1):
        straights_over = sheet.tally[STRAIGHT] - 2 * doubles - sheet.straights % NEVER
        # What is over takes all the wild parts, and only an endless kind can take the rest.
        for_wild = straights_over * (sheet.straights < NEVER) + turns_over * (sheet.curves < NEVER)
        is_covered = for_wild <= sheet.wild <= straights_over + turns_over
        if is_covered and straights_over >= 0 and turns_over >= 0:
            return True
    return False


def room_for_doubles(sheet: Sheet) -> int:
    """How many doubles fit on the finished straight cells."""
    room = 0
    for line in range(1, sheet.lines):
        run, along = 0, sheet.along[line]
        for at in range(sheet.line_length[line]):
            cell = sheet.cell_in[line][at]
            run = run + 1 if sheet.wired[cell] == along and sheet.takes_part[cell] else 0
            room += run > 0 and run % 2 == 0
    return room
