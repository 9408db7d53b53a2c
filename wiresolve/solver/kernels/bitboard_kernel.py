# cython: infer_types=True
"""Depth-first search on boards of up to 8x8, with a set of cells in one 64-bit word.

Cell (x, y), counted from 0, is bit 8y + x. Headings 0 to 3 are N, E, S, W.

A flood from the end first finds each cell's distance. Neighbouring cells always differ in
distance by exactly one, so a single bit for each cell (the second bit of its distance) tells a
step closer from a step further, and the search needs no arrays.
"""

from wiresolve.solver.kernels.budget import MANY
from wiresolve.solver.kernels.codes import FOUND, IMPOSSIBLE, UNDECIDED

SIDE = 8
STEPS = 200_000  # a millisecond or two; what takes longer is better left to the label search
ONE = 1
ALL = 0xFFFFFFFFFFFFFFFF
NOT_LEFT_EDGE = 0xFEFEFEFEFEFEFEFE
NOT_RIGHT_EDGE = 0x7F7F7F7F7F7F7F7F
FROM_START = -1  # the heading on the start, which the wire may leave by any side
WANDERING = 6  # cells to spare
WAYS = "NESW"


def shift(cells: int, heading: int) -> int:
    if heading == 0:
        return cells >> SIDE
    if heading == 1:
        return (cells << 1) & NOT_LEFT_EDGE
    if heading == 2:
        return (cells << SIDE) & ALL
    return (cells >> 1) & NOT_RIGHT_EDGE


def quick_verdict(
    word: str, bare: bool, straights: int, curves: int, wilds: int, doubles: int
) -> bool | None:
    """Whether a stock solves a board, or None if undecided. This restates `Stock.budget`."""
    search = BitboardSearch.__new__(BitboardSearch)
    if not search.load(word, bare, False):
        return None
    straights, curves, wilds = min(straights, MANY), min(curves, MANY), min(wilds, MANY)
    singles = straights + curves + wilds
    search.allow(straights + wilds, curves + wilds, singles, min(doubles, MANY), MANY)
    outcome = search.find(STEPS)
    return None if outcome == UNDECIDED else outcome == FOUND


class BitboardSearch:
    """Load a board, then search it under any number of budgets."""

    def load(self, word: str, bare: bool, direct: bool) -> bool:
        """Take a board in one word; False if it is too large. `direct` keeps to shortest routes."""
        self.bare, self.direct = bare, direct
        free = start = end = 0
        x = y = 0
        for mark in word:
            if mark == "/":
                x, y = 0, y + 1
                continue
            if x >= SIDE or y >= SIDE:
                return False
            cell = ONE << (SIDE * y + x)
            x += 1
            # Products, since a processor cannot predict a branch on a random board.
            free |= cell * (mark != "#")
            start |= cell * (mark == "S")
            end |= cell * (mark == "E")
        self.free, self.start, self.end = free, start, end
        return True

    def allow(self, straights: int, curves: int, singles: int, doubles: int, parts: int) -> None:
        self.straights, self.curves = straights, curves
        self.singles, self.doubles, self.parts = singles, doubles, parts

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
        """The outcome of a search for any layout, or for one of `fewest` parts. It sets `work`."""
        self.allow(budget[0], budget[1], budget[2], budget[3], budget[4])
        outcome = best = self.find(STEPS)
        self.work = STEPS - self.steps
        while outcome == FOUND:
            self.best_low, self.best_high = self.exits_low, self.exits_high
            self.parts -= self.spare + 1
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
            way = (1 if cell & self.best_low else 0) + (2 if cell & self.best_high else 0)
            steps += WAYS[way]
            cell = shift(cell, way)
        return steps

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
                ahead = shift(cell, way) & free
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
        ahead = shift(second, way) & free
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
