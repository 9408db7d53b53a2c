"""Depth-first search on boards of up to 8x8, with a set of cells in one 64-bit word.

Cell (x, y), counted from 0, is bit 8y + x. Headings 0 to 3 are N, E, S, W.

A flood from the end first finds each cell's distance. Neighbouring cells always differ in
distance by exactly one, so a single bit for each cell (the second bit of its distance) tells a
step closer from a step further, and the search needs no arrays.
"""

from typing import Any

from wiresolve.solver.engines.outcomes import FOUND, IMPOSSIBLE, UNDECIDED

SIDE = 8
STEPS = 200_000  # a millisecond or two; what takes longer is better left to the label search
ONE = 1
ALL = 0xFFFFFFFFFFFFFFFF
NOT_LEFT_EDGE = 0xFEFEFEFEFEFEFEFE
NOT_RIGHT_EDGE = 0x7F7F7F7F7F7F7F7F
FROM_START = -1  # the heading on the start, which the wire may leave by any side
WANDERING = 6  # cells to spare
MANY = 128  # more parts than a board has cells
STRAIGHTS, CURVES, WILDS, DOUBLES = range(4)  # the places in a stock
NO_CUT = 2 * MANY  # as a number of parts
ONE_DOUBLE = 4  # as the `ends` of a cut: one double straight covers both
WAYS = "NESW"


def shift(cells: int, heading: int) -> int:
    if heading == 0:
        return cells >> SIDE
    if heading == 1:
        return (cells << 1) & NOT_LEFT_EDGE
    if heading == 2:
        return (cells << SIDE) & ALL
    return (cells >> 1) & NOT_RIGHT_EDGE


def quick_verdict(word: str, hand: Any, bare: bool) -> bool | None:
    """Whether a hand solves a board, in one call; None if undecided.

    It restates `Stock.budget`, for doubles that are two cells long.
    """
    search = BitboardSearch.__new__(BitboardSearch)
    if not search.load(word, bare, False, ""):
        return None
    outcome = search.verdict(hand, 0, 0, 0, 0)
    return None if outcome == UNDECIDED else outcome == FOUND


def quick_count(boards: Any, hand: Any, extras: Any, bare: bool) -> int | None:
    """As `quick_verdict`, how often it is yes for each board with each of the extras added."""
    search = BitboardSearch.__new__(BitboardSearch)
    straights, curves = enough(hand.straight), enough(hand.curve)
    wilds, doubles = enough(hand.three_way) + enough(hand.four_way), enough(hand.double_straight)
    count = 0
    for board in boards:
        if not search.load(board._word, bare, False, ""):
            return None
        for extra in extras:
            outcome = search.verdict(extra, straights, curves, wilds, doubles)
            if outcome == UNDECIDED:
                return None
            count += outcome == FOUND
    return count


def enough(count: int) -> int:
    return min(count, MANY)


class BitboardSearch:
    """Load a board, then search it under any number of budgets."""

    def load(self, word: str, bare: bool, direct: bool, begun: str) -> bool:
        """Take a board in one word; False if it is too large.

        `direct` keeps to shortest routes, and `begun` to those that begin with these legal steps.
        """
        self.bare, self.direct = bare, direct
        self.free = self.start = self.end = 0
        x = y = 0
        for mark in word:
            if mark == "/":
                x, y = 0, y + 1
                continue
            if x >= SIDE or y >= SIDE:
                return False
            cell = ONE << (SIDE * y + x)
            x += 1
            if mark != "#":
                self.free |= cell
            if mark == "S":
                self.start = cell
            elif mark == "E":
                self.end = cell
        self.may_leave = [ALL, ALL, ALL, ALL]  # the cells that the wire may leave by each way
        cell = self.start
        for mark in begun:
            heading = WAYS.index(mark)
            for way in range(4):
                if way != heading:
                    self.may_leave[way] ^= cell
            cell = shift(cell, heading)
        return True

    def allow(self, straights: int, curves: int, singles: int, doubles: int, parts: int) -> None:
        self.straights, self.curves = straights, curves
        self.singles, self.doubles, self.parts = singles, doubles, parts

    def verdict(self, hand: Any, straights: int, curves: int, wilds: int, doubles: int) -> int:
        """The outcome for a hand together with these further parts."""
        wilds += enough(hand.three_way) + enough(hand.four_way)
        straights += enough(hand.straight)
        curves += enough(hand.curve)
        doubles += enough(hand.double_straight)
        self.allow(straights + wilds, curves + wilds, straights + curves + wilds, doubles, MANY)
        return self.find(STEPS)

    def find(self, steps: int) -> int:
        """Look for any layout. If FOUND, `covered` has its cells and `spare` the parts not used."""
        self.steps = steps
        distance = self.flood()
        if distance < 0:
            return IMPOSSIBLE
        self.covered = self.exits_low = self.exits_high = 0
        if self.enter(self.start, FROM_START, distance, self.free):
            return FOUND
        return IMPOSSIBLE if self.steps >= 0 else UNDECIDED

    def run(self, budget: tuple[int, int, int, int, int], fewest: bool) -> int:
        """The outcome of a search for any layout, or for one of `fewest` parts.

        Afterwards `laid` is the number of its parts, and `work` the steps that the search took.
        """
        self.allow(budget[0], budget[1], budget[2], budget[3], budget[4])
        return self.improve(fewest)

    def improve(self, fewest: bool) -> int:
        """As `run`, under the budget that has been allowed."""
        outcome = best = self.find(STEPS)
        self.work = STEPS - self.steps
        while outcome == FOUND:
            self.best_low, self.best_high = self.exits_low, self.exits_high
            self.laid = self.parts - self.spare
            self.parts = self.laid - 1
            if not fewest or self.parts < 0:
                break
            outcome = self.find(STEPS)
            self.work += STEPS - self.steps
        return UNDECIDED if outcome == UNDECIDED else best

    def spell(self) -> str:
        """The steps of the route that `run` found."""
        steps = ""
        cell = self.start
        while cell != self.end:
            heading = self.way_out(cell)
            steps += WAYS[heading]
            cell = shift(cell, heading)
        return steps

    def way_out(self, cell: int) -> int:
        """The heading by which that route leaves one of its cells."""
        return (1 if cell & self.best_low else 0) + (2 if cell & self.best_high else 0)

    def flood(self) -> int:
        """Fill `second_bits`, and give the start's distance from the end, or -1 if walled off."""
        self.second_bits = 0
        unseen = self.free ^ self.end
        wave = self.end
        distance = 0
        found = -1
        while wave:
            if distance & 2:
                self.second_bits |= wave
            if wave & self.start:
                found = distance
            wave = (shift(wave, 0) | shift(wave, 1) | shift(wave, 2) | shift(wave, 3)) & unseen
            unseen ^= wave
            distance += 1
        return found

    def distance_of(self, cell: int, beside: int) -> int:
        """The distance of a cell, given that of a neighbour."""
        closer = ((cell & self.second_bits) != 0) == (((beside - 1) & 2) != 0)
        return beside - 1 if closer else beside + 1

    def enter(self, cell: int, heading: int, distance: int, free: int) -> bool:
        """Whether the parts left can take the wire from this uncovered cell to the end."""
        self.steps -= 1
        if self.steps < 0 or not self.can_reach(distance, heading):
            return False
        free ^= cell
        if cell == self.end:
            return self.finish(heading, free)
        for onward in range(distance - 1, distance + (0 if self.direct else 2), 2):  # closer first
            if onward > distance and self.is_lost(cell, distance, heading, free):
                return False
            for way in range(4):
                ahead = shift(cell & self.may_leave[way], way) & free
                if not ahead or self.distance_of(ahead, distance) != onward:
                    continue
                if self.lay(cell, heading, way, onward, free):
                    self.record(cell, way)
                    return True
        return False

    def is_lost(self, cell: int, distance: int, heading: int, free: int) -> bool:
        """Whether the wire has cut itself off from the end. It is asked only if it could wander."""
        if not self.can_reach(distance + WANDERING, heading):
            return False
        wave = cell
        while wave and not wave & self.end:
            wave = (shift(wave, 0) | shift(wave, 1) | shift(wave, 2) | shift(wave, 3)) & free
            free ^= wave
        return not wave

    def can_reach(self, distance: int, heading: int) -> bool:
        cells = distance + 1
        if self.bare:
            cells -= 2 if heading == FROM_START else 1
        doubles = min(self.doubles, self.parts)
        return cells <= 2 * doubles + min(self.singles, self.parts - doubles)

    def lay(self, cell: int, heading: int, way: int, onward: int, free: int) -> bool:
        """Try each part that covers the cell and lets the wire out by this way."""
        ahead = shift(cell, way)
        if heading != FROM_START and heading != way:
            return self.lay_single(0, 1, ahead, way, onward, free)
        if heading == way:
            return self.lay_along(ahead, way, onward, free) or self.lay_single(
                1, 0, ahead, way, onward, free
            )
        if self.bare:
            return self.enter(ahead, way, onward, free)
        if self.lay_along(ahead, way, onward, free):
            return True
        if self.lay_single(0, 0, ahead, way, onward, free):
            return True
        behind = shift(cell, way ^ 2) & free & ~self.end
        if behind and self.lay_double(ahead, way, onward, free ^ behind):
            self.covered |= behind
            return True
        return False

    def lay_single(
        self, straight: int, curve: int, ahead: int, way: int, onward: int, free: int
    ) -> bool:
        if self.straights < straight or self.curves < curve or not self.singles or not self.parts:
            return False
        self.spend(straight, curve, 1, 0)
        found = self.enter(ahead, way, onward, free)
        self.spend(-straight, -curve, -1, 0)
        return found

    def lay_double(self, ahead: int, way: int, onward: int, free: int) -> bool:
        if not self.doubles or not self.parts:
            return False
        self.spend(0, 0, 0, 1)
        found = self.enter(ahead, way, onward, free)
        self.spend(0, 0, 0, -1)
        return found

    def lay_along(self, second: int, way: int, distance: int, free: int) -> bool:
        """A double straight whose second cell is on the route."""
        if not self.doubles or not self.parts:
            return False
        if second == self.end:
            self.spare = self.parts - 1
            return not self.bare
        ahead = shift(second & self.may_leave[way], way) & free
        if not ahead:
            return False
        onward = self.distance_of(ahead, distance)
        if (self.direct and onward > distance) or not self.lay_double(
            ahead, way, onward, free ^ second
        ):
            return False
        self.record(second, way)
        return True

    def finish(self, heading: int, free: int) -> bool:
        """Cover the end. `can_reach` has made sure that a part is left, unless the end is bare."""
        self.spare = self.parts if self.bare else self.parts - 1
        if self.bare or self.singles:
            return True
        beyond = shift(self.end, heading) & free
        self.covered |= beyond
        return beyond != 0

    def spend(self, straights: int, curves: int, singles: int, doubles: int) -> None:
        self.straights -= straights
        self.curves -= curves
        self.singles -= singles
        self.doubles -= doubles
        self.parts -= singles + doubles

    def record(self, cell: int, way: int) -> None:
        self.covered |= cell
        if way & 1:
            self.exits_low |= cell
        if way & 2:
            self.exits_high |= cell


class QuickChooser:
    """The layout that `solve` gives for a hand and one reserve, with no Python in between.

    It restates `best_cover.py`, `cover.py` and `placements.py`, ties included, and a property test
    holds it to them. It leaves a cover with an overhang to them, as UNDECIDED. `own` and `pool`
    are stocks, as in `budget.py`.
    """

    def choose(self, word: str, hand: Any, reserve: Any, bare: bool, long_double: bool) -> int:
        """The outcome. If FOUND, `assign` and then `place` give the layout."""
        self.search = BitboardSearch.__new__(BitboardSearch)
        if not self.search.load(word, bare, False, ""):
            return UNDECIDED
        self.gave_up, self.pool = False, [0, 0, 0, 0]
        self.kept_parts = self.kept_wilds = MANY
        self.add_to_pool(hand, long_double)
        self.own = [self.pool[0], self.pool[1], self.pool[2], self.pool[3]]
        self.add_to_pool(reserve, long_double)
        self.try_loan(0, 0)
        if self.kept_parts == MANY and self.finds(MANY, MANY, MANY, MANY):
            borrowed = 0
            while self.kept_parts == MANY and not self.gave_up:
                borrowed += 1
                for doubles in range(min(borrowed, self.pool[DOUBLES] - self.own[DOUBLES]) + 1):
                    self.try_loan(borrowed - doubles, doubles)
        if self.gave_up:
            return UNDECIDED
        return IMPOSSIBLE if self.kept_parts == MANY else FOUND

    def add_to_pool(self, hand: Any, long_double: bool) -> None:
        self.pool[STRAIGHTS] += enough(hand.straight)
        self.pool[CURVES] += enough(hand.curve)
        self.pool[WILDS] += enough(hand.three_way) + enough(hand.four_way)
        self.pool[DOUBLES if long_double else STRAIGHTS] += enough(hand.double_straight)

    def try_loan(self, singles: int, doubles: int) -> None:
        """Keep this loan's cover if it has the fewest parts so far, and then the fewest wilds."""
        if not self.finds(singles, doubles, MANY, MANY):
            return
        low, high, parts = 0, self.wilds_needed(singles), self.parts
        while low < high:
            middle = (low + high) // 2
            if self.finds(singles, doubles, middle, parts):
                high = self.wilds_needed(singles)
            else:
                low = middle + 1
        if parts < self.kept_parts or (parts == self.kept_parts and high < self.kept_wilds):
            self.kept_parts, self.kept_wilds = parts, high
            self.steps, self.pieces = self.search.spell(), self.spell_pieces()
            self.used = self.straights, self.curves, self.singles, parts - self.singles, parts

    def wilds_needed(self, borrowed: int) -> int:
        by_pool = self.uncovered(self.pool[STRAIGHTS], self.pool[CURVES])
        return max(by_pool, self.uncovered(self.own[STRAIGHTS], self.own[CURVES]) - borrowed)

    def uncovered(self, straights: int, curves: int) -> int:
        lacking = max(self.straights - straights, self.curves - curves)
        return max(0, lacking, self.singles - straights - curves)

    def finds(self, singles: int, doubles: int, wilds: int, parts: int) -> bool:
        """Whether some cover borrows no more singles and doubles, and keeps to these limits."""
        own_wilds, pool_wilds = min(self.own[WILDS], wilds) + singles, min(self.pool[WILDS], wilds)
        straights = min(self.own[STRAIGHTS] + own_wilds, self.pool[STRAIGHTS] + pool_wilds)
        curves = min(self.own[CURVES] + own_wilds, self.pool[CURVES] + pool_wilds)
        singles = min(
            self.own[STRAIGHTS] + self.own[CURVES] + own_wilds,
            self.pool[STRAIGHTS] + self.pool[CURVES] + pool_wilds,
        )
        doubles = min(self.own[DOUBLES] + doubles, self.pool[DOUBLES])
        self.search.allow(straights, curves, singles, doubles, min(parts, singles + doubles))
        outcome = self.search.improve(True)
        if outcome == FOUND:
            self.trace_route()
            self.cut(straights, singles, doubles)
        self.gave_up |= outcome == UNDECIDED or (outcome == FOUND and self.parts > parts)
        return outcome == FOUND and not self.gave_up

    def trace_route(self) -> None:
        """Count the cells between the end points, and set a bit of `runs` for each straight one."""
        self.runs = self.middle = self.curves = 0
        heading = self.search.way_out(self.search.start)
        cell = shift(self.search.start, heading)
        while cell != self.search.end:
            way = self.search.way_out(cell)
            if way == heading:
                self.runs |= ONE << self.middle
            else:
                self.curves += 1
            self.middle += 1
            cell, heading = shift(cell, way), way

    def cut(self, most_straights: int, most_singles: int, most_doubles: int) -> None:
        """Choose the end points that share a double with a neighbour: the two bits of `ends`."""
        self.parts, self.singles = NO_CUT, 0
        if not self.middle and most_doubles and not self.search.bare:
            self.parts, self.straights, self.ends = 1, 0, ONE_DOUBLE
            return
        for ends in range(1 if self.search.bare or not self.middle else 4):
            first, last = ends >> 1, ends & 1
            shared = first | ((ONE << self.middle >> 1) if last else 0)
            if first + last > min(self.middle, most_doubles) or shared & ~self.runs:
                continue
            pairs = min(count_pairs(self.runs ^ shared), most_doubles - first - last)
            straights = self.middle - self.curves - first - last - 2 * pairs
            singles = straights + self.curves + (0 if self.search.bare else 2 - first - last)
            parts = singles + pairs + first + last
            if straights <= most_straights and singles <= most_singles:
                self.prefer(parts, singles, straights, ends)

    def prefer(self, parts: int, singles: int, straights: int, ends: int) -> None:
        """Fewest parts, then most singles, then fewest straights."""
        if parts != self.parts:
            better = parts < self.parts
        elif singles != self.singles:
            better = singles > self.singles
        else:
            better = straights < self.straights
        if better:
            self.parts, self.singles, self.straights, self.ends = parts, singles, straights, ends

    def spell_pieces(self) -> str:
        """In the letters of `cover.py`."""
        if self.ends == ONE_DOUBLE:
            return "D"
        first, last = self.ends >> 1, self.ends & 1
        pairs = self.parts - self.singles - first - last
        pieces, at = "", first
        while at < self.middle - last:
            if pairs and (self.runs >> at) & 3 == 3 and at + 1 < self.middle - last:
                pieces, at, pairs = pieces + "D", at + 2, pairs - 1
            else:
                pieces, at = pieces + ("S" if (self.runs >> at) & 1 else "C"), at + 1
        if self.search.bare:
            return pieces
        return ("D" if first else "E") + pieces + ("D" if last else "E")

    def assign(self, hand: Any, reserve: Any, long_double: bool) -> str:
        """The letter of a part for each piece of the chosen cover. It restates `assign_parts`."""
        runs, turns, singles, _, _ = self.used
        ends = singles - runs - turns
        straights = curves = wilds = ""
        self.singles = singles
        for parts in (hand, reserve):
            straights += self.take("S", min(parts.straight, runs + ends - len(straights)))
            curves += self.take("C", min(parts.curve, turns + ends - len(curves)))
            if not long_double:
                straights += self.take(
                    "D", min(parts.double_straight, runs + ends - len(straights))
                )
            wilds += self.take("T", parts.three_way)
            wilds += self.take("X", parts.four_way)
        for_ends = straights[runs:] + curves[turns:]
        straights, curves, letters = straights[:runs], curves[:turns], ""
        for piece in self.pieces:
            if piece == "D":
                letters += "D"
            elif piece == "S" and straights:
                letters, straights = letters + straights[:1], straights[1:]
            elif piece == "C" and curves:
                letters, curves = letters + "C", curves[1:]
            elif piece == "E" and for_ends:
                letters, for_ends = letters + for_ends[:1], for_ends[1:]
            else:
                letters, wilds = letters + wilds[:1], wilds[1:]
        return letters

    def place(self, letters: str, x: int, y: int, placement: Any) -> tuple[Any, ...]:
        """`placement` for each of those parts, along the route from the start at (x, y)."""
        ways = " " + self.steps + " "  # the wire enters a cell by ways[at]
        layout: list[Any] = []
        at, first = 0, 1 if self.search.bare else 0
        for piece in self.pieces:
            while at < first:
                at += 1
                way = ways[at]
                x, y = x + (way == "E") - (way == "W"), y + (way == "S") - (way == "N")
            layout.append(placement(letters[len(layout)], piece == "D", x, y, ways[at : at + 2]))
            first += 2 if piece == "D" else 1
        return tuple(layout)

    def take(self, letter: str, most: int) -> str:
        """As many of one part as the cover still has one-cell pieces for."""
        count = min(most, self.singles)
        self.singles -= count
        return letter * count


def count_pairs(runs: int) -> int:
    """How many pairs of neighbouring bits can be taken, no bit twice."""
    pairs = 0
    while runs:
        if runs & 3 == 3:
            pairs += 1
            runs >>= 1
        runs >>= 1
    return pairs
