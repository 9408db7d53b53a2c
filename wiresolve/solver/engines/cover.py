"""Covers. A cover is a route cut into pieces, each of which one part will lie on.

It says which shapes go where, but not yet whose straight or which wild part: see `placements.py`.
"""

from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, Cell, Route, beside, follow
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import Budget

# The pieces, each written as a letter.
RUN = "S"  # one cell that the wire runs straight through
TURN = "C"  # one cell on which it turns
END = "E"  # an end point, which any one-cell part can cover
PAIR = "D"  # two cells of the route in line, for a double straight
OVERHANG = "O"  # an end point and the free cell behind it, for a double straight

_preference = itemgetter(4, 3, 0)  # of a Budget: fewest parts, then doubles, then straights


class Cover(NamedTuple):
    """A route, its pieces from the start on, and what they use. Bare end points have no piece."""

    start: Cell
    steps: str  # such as "EESS"
    pieces: str  # such as "ESCSE"
    used: Budget

    @property
    def route(self) -> Route:
        return follow(self.start, self.steps)


def cover_route(
    board: Board, steps: str, budget: Budget, options: ElectricianOptions
) -> Cover | None:
    """The cover of fewest parts that the budget admits, for a route from the start to the end."""
    middle = "".join([RUN if into == out else TURN for into, out in pairwise(steps)])
    if options.bare_end_points:
        return _best(board, steps, [middle], budget)
    if not budget.doubles:
        return _best(board, steps, [END + middle + END], budget)
    if not middle:
        return _best(board, steps, [PAIR], budget)  # one double covers both end points
    # An overhang saves no part, so it is only for a hand that is out of one-cell parts.
    return _best(board, steps, _with_ends(middle, [END], [END]), budget) or _best(
        board, steps, _with_overhangs(board, steps, middle), budget
    )


def _with_ends(middle: str, firsts: list[str], lasts: list[str]) -> list[str]:
    """The middle between each first and last piece, or a double that shares a cell with it."""
    starts = [(first, middle) for first in firsts]
    if middle[0] == RUN:
        starts.append((PAIR, middle[1:]))
    cuts = []
    for first, rest in starts:
        cuts += [first + rest + last for last in lasts]
        if rest[-1:] == RUN:
            cuts.append(first + rest[:-1] + PAIR)
    return cuts


def _with_overhangs(board: Board, steps: str, middle: str) -> list[str]:
    """A double straight on an end point may hang over a free cell that nothing else covers."""
    route = follow(board.start, steps)
    hanging = overhung_cells(route, steps)
    firsts, lasts = (
        [END, OVERHANG] if board.is_free(cell) and cell not in route else [END] for cell in hanging
    )
    most = 1 if hanging[0] == hanging[1] else 2
    return [cut for cut in _with_ends(middle, firsts, lasts) if 0 < cut.count(OVERHANG) <= most]


def overhung_cells(route: Route, steps: str) -> tuple[Cell, Cell]:
    """The cells that an overhang would lie on: behind the start, and beyond the end."""
    return beside(route[0], OPPOSITE[steps[0]]), beside(route[-1], steps[-1])


def _best(board: Board, steps: str, cuts: list[str], budget: Budget) -> Cover | None:
    """Of these ways to cut a route, the best that fits once doubles replace what they can.

    A double always beats the two straights that it replaces, so it matters not which two.
    """
    most_straights, most_curves, most_singles, most_doubles, most_parts = budget
    best, best_used = "", None
    for cut in cuts:
        spare = most_doubles - cut.count(PAIR) - cut.count(OVERHANG)
        pieces = cut.replace(RUN + RUN, PAIR, spare)
        parts, straights, curves = len(pieces), pieces.count(RUN), pieces.count(TURN)
        singles = straights + curves + pieces.count(END)
        if spare < 0 or parts > most_parts or singles > most_singles:
            continue
        if straights > most_straights or curves > most_curves:
            continue
        used = straights, curves, singles, parts - singles, parts
        if best_used is None or _preference(used) < _preference(best_used):
            best, best_used = pieces, used
    return Cover(board.start, steps, best, Budget._make(best_used)) if best_used else None
