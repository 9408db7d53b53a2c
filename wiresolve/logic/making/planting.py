"""The routes that suit each theme."""

from math import ceil

from wiresolve.logic.making.planting_kernel import Chance, Planter
from wiresolve.logic.making.request import Request
from wiresolve.logic.techniques.sheet_kernel import Sheet
from wiresolve.logic.themes import (
    CLASSIC,
    DOUBLES,
    FEW_CURVES,
    MOST_ZIGZAG_STRAIGHTS,
    ZIGZAG,
    most_curves,
)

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
        self._request, self._chance, self._planter = request, chance, Planter(sheet, chance)
        # Counted doubles say the most where the other straights stand alone.
        for_doubles = [2 * request.cells, request.cells, 14 * request.doubles]
        self._planter.favour(RUN_ODDS.get(request.theme, for_doubles))
        self._lengths = [_lengths(request, *it) for it in (COVERED[request.theme], COVERED_APART)]

    def plant(self, *, is_fussy: bool, apart: bool) -> list[int] | None:
        """The cells of a good-looking route, if this try gives one."""
        shortest, longest = self._lengths[apart and self._request.theme == CLASSIC.name]
        length = shortest + self._chance.below(longest - shortest + 1)
        is_good = self._grow(length, is_fussy, apart) and self._planter.fills_the_board()
        return self._planter.cells() if is_good else None

    def _grow(self, length: int, is_fussy: bool, apart: bool) -> bool:
        planter, request = self._planter, self._request
        if request.theme == CLASSIC.name:
            by_runs = is_fussy and request.doubles and request.level != "easy"
            if not (
                planter.stride(length, length, length) if by_runs else planter.wander(length, apart)
            ):
                return False
            length = planter.length
            # The bounds hold whether or not the terminals are counted among the cells.
            return length <= 5 * (planter.turns(1) + planter.turns(-1)) <= 4 * (length - 2)
        if request.theme == ZIGZAG.name:
            return planter.stride(length, length, 1 + self._chance.below(MOST_ZIGZAG_STRAIGHTS))
        if request.theme == DOUBLES.name:
            return planter.stride(length, length, length)
        turns = min(most_curves(request.width, request.height), max(6, length // 3))
        if not planter.stride(length, turns + 1, length):
            return False
        right, left = planter.turns(1), planter.turns(-1)
        # With much fewer turns it would be plain to see, and with all one way a spiral.
        return right + left >= max(4, turns - 2) and min(right, left) >= (right + left) // 4


def _lengths(request: Request, least_percent: int, most_percent: int) -> tuple[int, int]:
    low, high = (ceil(percent * request.cells / 100) for percent in (least_percent, most_percent))
    needed = request.shortest_route()
    return max(low, needed), min(request.cells, max(high, 3 * needed // 2))
