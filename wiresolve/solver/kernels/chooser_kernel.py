"""The layout that `solve` gives on a small board, worked out with no Python in between.

It restates `best_cover.py`, `cover.py` and `placements.py`, ties included, and a property test
holds it to them. It leaves a cover with an overhang to them, as UNDECIDED.
"""

from typing import Any

from wiresolve.solver.kernels.bitboard_kernel import BitboardSearch
from wiresolve.solver.kernels.budget import MANY
from wiresolve.solver.kernels.codes import FOUND, IMPOSSIBLE, UNDECIDED

ONE = 1
STRAIGHTS, CURVES, WILDS, DOUBLES = range(4)  # the places in a stock
NO_CUT = 2 * MANY  # as a number of parts
ONE_DOUBLE = 4  # as the `ends` of a cut: one double straight covers both


class QuickChooser:
    """Chooses for a hand and one reserve. `own` and `pool` are stocks, as in `budget.py`."""

    def choose(self, word: str, hand: Any, reserve: Any, bare: bool, long_double: bool) -> int:
        """The outcome. If FOUND, `place` gives the layout."""
        self.search = BitboardSearch.__new__(BitboardSearch)
        if not self.search.load(word, bare, False, ""):
            return UNDECIDED
        self.long_double, self.gave_up, self.pool = long_double, False, [0, 0, 0, 0]
        self.kept_parts = self.kept_wilds = MANY
        self.add_to_pool(hand)
        self.own = [self.pool[0], self.pool[1], self.pool[2], self.pool[3]]
        self.add_to_pool(reserve)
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

    def add_to_pool(self, hand: Any) -> None:
        self.add(STRAIGHTS, hand.straight)
        self.add(CURVES, hand.curve)
        self.add(WILDS, hand.three_way)
        self.add(WILDS, hand.four_way)
        self.add(DOUBLES if self.long_double else STRAIGHTS, hand.double_straight)

    def add(self, kind: int, count: int) -> None:
        self.pool[kind] += min(count, MANY)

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
            self.kept_runs, self.kept_turns = self.straights, self.curves
            self.kept_singles = self.singles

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
        cell = self.search.after(self.search.start)
        while cell != self.search.end:
            way = self.search.way_out(cell)
            if way == heading:
                self.runs |= ONE << self.middle
            else:
                self.curves += 1
            self.middle += 1
            cell, heading = self.search.after(cell), way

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

    def place(self, hand: Any, reserve: Any, x: int, y: int, placement: Any) -> list[Any]:
        """`placement` for each part of the chosen cover, along the route from a start at (x, y)."""
        self.singles = self.kept_singles
        self.for_runs = self.for_turns = self.wilds = ""
        self.take_from(hand)
        self.take_from(reserve)
        self.plain_runs = self.plain_turns = self.wilds_laid = 0
        self.spare_straights, self.spare_curves = self.kept_runs, self.kept_turns
        ways = " " + self.steps + " "  # the wire enters a cell by ways[at]
        layout = []
        at, first = 0, 1 if self.search.bare else 0
        for piece in self.pieces:
            while at < first:
                at += 1
                way = ways[at]
                x, y = x + (way == "E") - (way == "W"), y + (way == "S") - (way == "N")
            layout.append(placement(self.part_for(piece), piece == "D", x, y, ways[at : at + 2]))
            first += 2 if piece == "D" else 1
        return layout

    def take_from(self, hand: Any) -> None:
        """Add the letters of the one-cell parts that the cover can use, as `assign_parts` does."""
        runs, turns = self.kept_singles - self.kept_turns, self.kept_singles - self.kept_runs
        self.for_runs += self.take("S", hand.straight, runs - len(self.for_runs))
        self.for_turns += self.take("C", hand.curve, turns - len(self.for_turns))
        if not self.long_double:
            self.for_runs += self.take("D", hand.double_straight, runs - len(self.for_runs))
        self.wilds += self.take("T", hand.three_way, MANY)
        self.wilds += self.take("X", hand.four_way, MANY)

    def take(self, letter: str, held: int, room: int) -> str:
        count = min(held, room, self.singles)
        self.singles -= count
        return letter * count

    def part_for(self, piece: str) -> str:
        """The next letter for a piece. End points get the plain parts that the middle leaves."""
        if piece == "D":
            return "D"
        if piece == "S" and self.plain_runs < len(self.for_runs):
            self.plain_runs += 1
            return self.for_runs[self.plain_runs - 1]
        if piece == "C" and self.plain_turns < len(self.for_turns):
            self.plain_turns += 1
            return "C"
        if piece == "E" and self.spare_straights < len(self.for_runs):
            self.spare_straights += 1
            return self.for_runs[self.spare_straights - 1]
        if piece == "E" and self.spare_curves < len(self.for_turns):
            self.spare_curves += 1
            return "C"
        self.wilds_laid += 1
        return self.wilds[self.wilds_laid - 1]


def count_pairs(runs: int) -> int:
    """How many pairs of neighbouring bits can be taken, no bit twice."""
    pairs = 0
    while runs:
        if runs & 3 == 3:
            pairs += 1
            runs >>= 1
        runs >>= 1
    return pairs
