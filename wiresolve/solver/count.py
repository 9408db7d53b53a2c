"""How many routes a hand can cover."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import Budget, Stock
from wiresolve.solver.kernels.codes import CURVE, FAR, STRAIGHT
from wiresolve.solver.kernels.frontier_kernel import WIDEST, Frontier
from wiresolve.solver.search import ENDLESS, Finder

FEWEST_TABLES = 100  # of counts, that must fit in memory together for a count to be worth starting


class OutOfMemoryError(Exception):
    """The count needs more memory than is allowed, or a wider frontier than a state can hold."""


def within_reach(board: Board, most_cells: int) -> list[str]:
    """The rows of the part of the board that a route so long can visit, turned to be narrow."""
    (left, right), (top, bottom) = map(sorted, zip(board.start, board.end, strict=True))
    margin = max(0, most_cells - 1 - (right - left) - (bottom - top)) // 2
    rows = str(board).split("/")[max(0, top - 1 - margin) : bottom + margin]
    rows = [row[max(0, left - 1 - margin) : right + margin] for row in rows]
    return rows if len(rows[0]) <= len(rows) else list(map("".join, zip(*rows, strict=True)))


def count_over_frontier(
    board: Board, budget: Budget, most_cells: int, most_bytes: int, check: Callable[[], None]
) -> int:
    """The routes of at most `most_cells` cells that keep to the budget's straights and curves.

    Each limit that could rule a route out adds a dimension to the table of counts, so those that
    cannot are left out. `most_cells` is at most the budget's singles, and any bare end points.
    """
    rows = within_reach(board, most_cells)
    if len(rows[0]) > WIDEST:
        raise OutOfMemoryError
    free = sum(len(row) - row.count("#") for row in rows)
    limits = sorted([(budget.straights, STRAIGHT), (budget.curves, CURVE)])
    (most_scarce, scarce), (most_other, _) = limits
    frontier = Frontier(rows, most_cells, scarce, most_scarce, check)
    if not frontier.build(most_bytes):
        raise OutOfMemoryError
    if frontier.shortest == FAR:
        return 0
    total = frontier.count(0, scarce, 0, 0, most_bytes) or 0
    tight = [(most, shape) for most, shape in limits if most < min(most_cells, free) - 2]
    table_of = partial(_table, frontier, total.bit_length(), most_bytes)
    if most_cells >= free:
        # No route has both too many straights and too many curves, for it would be too long.
        within = (sum(table_of(0, shape, most + 1)[0]) for most, shape in tight)
        return total - sum(total - routes for routes in within)
    lengths = range(frontier.shortest, most_cells + 1, 2)
    table = table_of(len(lengths), scarce, most_scarce + 1 if tight else 0)
    return sum(
        routes
        for cells, row in zip(lengths, table, strict=True)
        for spent, routes in enumerate(row)
        if not tight or cells - 2 - spent <= most_other
    )


def _table(
    frontier: Frontier, bits: int, most_bytes: int, rows: int, shape: int, columns: int
) -> list[list[int]]:
    """Routes counted by length in the rows, and by their cells of one shape in the columns.

    With 0 rows or columns, there is one that takes them all. While it is summed, the table is
    packed into one integer with `bits` for each count, and a spare column for what overflows.
    """
    row_bytes, height = bits * (columns + 1) // 8 + 1, rows or 1
    if FEWEST_TABLES * row_bytes * height > most_bytes:
        raise OutOfMemoryError
    row_mask = (1 << bits * (columns or 1)) - 1
    mask = int.from_bytes(row_mask.to_bytes(row_bytes, "little") * height, "little")
    packed = frontier.count(rows and 8 * row_bytes, shape, columns and bits, mask, most_bytes)
    if packed is None:
        raise OutOfMemoryError
    data, table = packed.to_bytes(row_bytes * height, "little"), []
    for start in range(0, len(data), row_bytes):
        row = int.from_bytes(data[start : start + row_bytes], "little")
        table.append([row >> bits * column & (1 << bits) - 1 for column in range(columns or 1)])
    return table


MOST_BYTES = 1_000_000_000
FIRST_BYTES = 10_000_000  # for the counts of short routes, which give a lower bound
SHORT_DETOUR = 12  # cells, by which those routes may be longer than one that is known
SMALL = 100  # cells on a board, up to which the frontier takes seconds at most
# Steps of listing, which is the quicker way where the routes are few.
QUICK_LOOK = 20_000  # on a small board, with no limit to reach
LONG_LOOK = 4_000_000
LISTABLE = 10**10  # routes; listing more would take hours


@dataclass(frozen=True, slots=True)
class RouteCount:
    """If not `exact`, a limit stopped the count, and there are at least this many."""

    routes: int
    exact: bool
    timed_out: bool = False  # whether that limit was the time
    out_of_memory: bool = False  # or the memory

    def to_dict(self) -> dict[str, Any]:
        return {"routes": self.routes, "exact": self.exact}


def count_routes(
    board: Board | str,
    hand: Hand | str,
    *,
    limit: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> RouteCount:
    """Count the routes that the hand can cover, stopping once there are more than `limit`."""
    if limit is not None:
        within("the limit", limit, 1)
    finder = Finder(as_board(board), rules.electrician, Deadline(time_limit))
    counter = _Counter(finder, Stock.of(as_hand(hand), rules.electrician).budget(), limit)
    try:
        found = RouteCount(counter.count(), exact=True)
    except LimitError:
        found = RouteCount(counter.at_least, exact=False, timed_out=True)
    except OutOfMemoryError:
        found = RouteCount(counter.at_least, exact=False, out_of_memory=True)
    return RouteCount(limit, exact=False) if limit and found.routes > limit else found


class _Counter:
    """Tries the ways to count from the cheapest. `at_least` is the best lower bound so far."""

    def __init__(self, finder: Finder, budget: Budget, limit: int | None) -> None:
        self._finder, self._budget, self._limit = finder, budget, limit
        self._longest = budget.singles + 2 * finder.options.bare_end_points  # in cells
        self.at_least = 0

    def count(self) -> int:
        """The number of routes, or some number past the limit."""
        finder, budget = self._finder, self._budget
        route = finder.any_route(budget)
        if route is None:
            return 0
        self.at_least = 1
        small = finder.board.width * finder.board.height <= SMALL
        if self._list(finder, QUICK_LOOK if small and not self._limit else LONG_LOOK):
            return self.at_least
        if not budget.doubles:
            try:
                if not small:
                    self._count_short_routes(len(route) + 1)
                return self._over_frontier(self._longest, MOST_BYTES)
            except OutOfMemoryError:
                if self.at_least > LISTABLE:
                    raise
        # A rich hand can wander for long between routes, but its shortest ones come quickly.
        self._list(Finder(finder.board, finder.options, finder.deadline, direct=True), LONG_LOOK)
        self._list(finder, ENDLESS)
        return self.at_least

    def _list(self, finder: Finder, steps: int) -> bool:
        """List routes for so many steps. True if that was all of them, or passed the limit."""
        if self._past_the_limit():
            return True
        lister = finder.lister(self._budget)
        try:
            listed_all = lister.run(min(self._limit or ENDLESS, ENDLESS) + 1, steps, 0)
        finally:
            self.at_least = max(self.at_least, lister.routes)
        return listed_all or self._past_the_limit()

    def _count_short_routes(self, cells: int) -> None:
        """Count routes of up to so many cells, and then ever longer ones while that is cheap."""
        with suppress(OutOfMemoryError):
            for most_cells in range(cells, min(self._longest, cells + SHORT_DETOUR), 2):
                self._over_frontier(most_cells, FIRST_BYTES)

    def _over_frontier(self, most_cells: int, most_bytes: int) -> int:
        if not self._past_the_limit():
            board, check = self._finder.board, self._finder.deadline.check
            routes = count_over_frontier(board, self._budget, most_cells, most_bytes, check)
            self.at_least = max(self.at_least, routes)
        return self.at_least

    def _past_the_limit(self) -> bool:
        return self._limit is not None and self.at_least > self._limit
