"""Planting a route that suits the theme, and dealing the hand that it uses up."""

from collections.abc import Collection
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from wiresolve.logic.making.likeness import split_of
from wiresolve.logic.making.planting_kernel import Chance, Planter, straight_cells
from wiresolve.logic.making.request import Request
from wiresolve.logic.techniques.codes import NEVER
from wiresolve.logic.techniques.numbering import Stock
from wiresolve.logic.techniques.sheet_kernel import Sheet
from wiresolve.logic.themes import CLASSIC, DOUBLES, FEW_CURVES, MOST_STRAIGHTS, ZIGZAG, most_curves

T = TypeVar("T")

# The percentage of the board that a route takes.
COVERED = {CLASSIC.name: (50, 65), FEW_CURVES.name: (36, 58), ZIGZAG.name: (42, 62)}
COVERED[DOUBLES.name] = COVERED[ZIGZAG.name]
COVERED_APART = (40, 50)  # where it may not run beside itself

# The odds on a run of 0, 1, 2 and more straight cells.
RUN_ODDS = {
    FEW_CURVES.name: list(range(2, 22)),
    ZIGZAG.name: [30, 3, 1],
    DOUBLES.name: [4, 0, 5, 0, 3, 0, 1],
}


class Routes:
    def __init__(self, request: Request, sheet: Sheet, chance: Chance) -> None:
        self._request, self._chance = request, chance
        # Counted doubles say the most where the other straights stand alone.
        for_doubles = [2 * request.cells, request.cells, 14 * request.doubles]
        self.planter = Planter(sheet, chance, RUN_ODDS.get(request.theme, for_doubles))
        self._lengths = [_lengths(request, *it) for it in (COVERED[request.theme], COVERED_APART)]

    def plant(self, *, is_fussy: bool, may_be_plain: bool) -> list[int]:
        """The cells of a good-looking route of the split asked for, or none if this try fails."""
        request, planter = self._request, self.planter
        planter.may_span = may_be_plain
        # Without laid wire, little can say how strands that lie side by side are linked.
        apart = not is_fussy and "laid" not in request.kinds and self._chance.below(2) == 0
        shortest, longest = self._lengths[apart and request.theme == CLASSIC.name]
        length = shortest + self._chance.below(longest - shortest + 1)
        is_good = self._grow(length, is_fussy, apart) and planter.fills_the_board()
        if not is_good or (not may_be_plain and planter.is_plain()):
            return []
        is_in_split = not request.split or split_of(planter.steps()) == request.split
        return planter.cells() if is_in_split else []

    def _grow(self, length: int, is_fussy: bool, apart: bool) -> bool:
        planter, request = self.planter, self._request
        if request.theme == ZIGZAG.name:
            return planter.stride(length, length, 1 + self._chance.below(MOST_STRAIGHTS))
        if request.theme == FEW_CURVES.name:
            turns = min(most_curves(request.width, request.height), max(6, length // 3))
            if not planter.stride(length, turns + 1, length):
                return False
            right, left = planter.turns(1), planter.turns(-1)
            # With much fewer turns it would be plain to see, and with all one way a spiral.
            return right + left >= max(4, turns - 2) and min(right, left) >= (right + left) // 4
        is_doubles = request.theme == DOUBLES.name
        by_runs = is_doubles or (is_fussy and request.doubles and request.level != "easy")
        grown = planter.stride(length, length, length) if by_runs else planter.wander(length, apart)
        if is_doubles or not grown:
            return grown
        # The bounds hold whether or not the terminals are counted among the cells.
        turns = planter.turns(1) + planter.turns(-1)
        return planter.length <= 5 * turns <= 4 * (planter.length - 2)


def _lengths(request: Request, least_percent: int, most_percent: int) -> tuple[int, int]:
    low, high = (ceil(percent * request.cells / 100) for percent in (least_percent, most_percent))
    needed = request.shortest_route()
    return max(low, needed), min(request.cells, max(high, 3 * needed // 2))


class Deal(NamedTuple):
    """The stock counts laid wire as parts, so it stays right however the clues are thinned."""

    stock: Stock
    unlaid: set[int]  # the cells under doubles and wild parts, where no wire may be laid


def deal(route: list[int], request: Request, chance: Chance, laid: Collection[int]) -> Deal | None:
    """The hand that is asked for, or None if it does not fit. Some wire may be `laid` already."""
    if not request.hand:
        return Deal(Stock(), set())
    inner, straight = route[1:-1], straight_cells(route)
    straights, curves = len(straight), len(inner) - len(straight)
    if request.theme == CLASSIC.name and not request.doubles and not request.wild:
        return Deal(Stock(True, straights, curves), set())
    free = straight.difference(laid)
    if request.theme == FEW_CURVES.name:
        in_hand = len(set(inner).difference(straight, laid))
        fits = in_hand <= most_curves(request.width, request.height)
        return Deal(Stock(True, NEVER, curves), set()) if fits else None
    if request.theme == ZIGZAG.name:
        fits = len(free) <= MOST_STRAIGHTS
        return Deal(Stock(True, straights, NEVER), set()) if fits else None
    if request.theme == DOUBLES.name:
        fits = 2 * len(_pairs(inner, free)) == len(free)
        return Deal(Stock(True, straights - len(free), NEVER, 0, NEVER), free) if fits else None
    doubles = _some(_pairs(inner, free), request.doubles, chance) if request.doubles else []
    doubled = {cell for pair in doubles for cell in pair}
    others = [cell for cell in inner if cell not in doubled and cell not in laid]
    wild = set(_some(others, request.wild, chance))
    if len(doubles) < request.doubles or len(wild) < request.wild:
        return None
    straights, curves = len(straight - doubled - wild), curves - len(wild - straight)
    return Deal(Stock(True, straights, curves, request.wild, request.doubles), doubled | wild)


def _pairs(cells: list[int], straight: set[int]) -> list[tuple[int, int]]:
    """As many pairs of straight cells in a row as there is room for."""
    pairs: list[tuple[int, int]] = []
    for pair in pairwise(cells):
        if straight.issuperset(pair) and not (pairs and pairs[-1][1] == pair[0]):
            pairs.append(pair)
    return pairs


def _some(items: list[T], count: int, chance: Chance) -> list[T]:
    return [items.pop(chance.below(len(items))) for _ in range(min(count, len(items)))]
