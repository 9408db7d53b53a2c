"""The routes that a hand can cover: how many they are, and each in turn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import spell_route
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.frontier import count_over_frontier
from wiresolve.solver.kernels.budget import Budget, Stock
from wiresolve.solver.kernels.frontier_kernel import OutOfMemoryError
from wiresolve.solver.search import ENDLESS, Finder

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


def routes(
    board: Board | str,
    hand: Hand | str,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[str]:
    """Each route that the hand can cover, as steps such as "EESS".

    If the time runs out before the last one, the iterator raises LimitError.
    """
    finder = Finder(as_board(board), rules.electrician, Deadline(time_limit))
    return _each_route(finder, Stock.of(as_hand(hand), rules.electrician).budget())


def _each_route(finder: Finder, budget: Budget) -> Iterator[str]:
    done = not finder.fits(budget)
    lister = finder.lister(budget)
    while not done:
        done = lister.run(lister.routes + 1, ENDLESS, ENDLESS)
        while lister.examples:
            yield spell_route(lister.examples.pop())


class _Counter:
    """Tries the ways to count from the cheapest. `at_least` is the best lower bound so far."""

    def __init__(self, finder: Finder, budget: Budget, limit: int | None) -> None:
        self._finder, self._budget, self._limit = finder, budget, limit
        self._longest = budget.singles + 2 * (budget.doubles + finder.options.bare_end_points)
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
        try:
            if not small:
                self._count_short_routes(len(route) + 1)
            if budget.doubles:  # which make the count far dearer, so first get a lower bound
                self._over_frontier(budget._replace(doubles=0), self._longest, MOST_BYTES)
            return self._over_frontier(budget, self._longest, MOST_BYTES)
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
                self._over_frontier(self._budget, most_cells, FIRST_BYTES)

    def _over_frontier(self, budget: Budget, most_cells: int, most_bytes: int) -> int:
        if not self._past_the_limit():
            routes = count_over_frontier(self._finder, budget, most_cells, most_bytes)
            self.at_least = max(self.at_least, routes)
        return self.at_least

    def _past_the_limit(self) -> bool:
        return self._limit is not None and self.at_least > self._limit
