"""How many routes a hand can cover."""

from dataclasses import dataclass
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.engines.budget import Budget, Stock
from wiresolve.solver.engines.finder import Finder
from wiresolve.solver.engines.listing_kernel import RouteCounter

ENDLESS = 2**62
FIRST_LOOK = 2_000_000  # steps


@dataclass(frozen=True, slots=True)
class RouteCount:
    """If not `exact`, a limit stopped the count, and there are at least this many."""

    routes: int
    exact: bool
    timed_out: bool = False  # whether that limit was the time

    def to_dict(self) -> dict[str, Any]:
        return {"routes": self.routes, "exact": self.exact}


def count_routes(
    board: Board,
    hand: Hand,
    *,
    limit: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> RouteCount:
    """Count the routes that the hand can cover, stopping once there are more than `limit`."""
    most = ENDLESS if limit is None else min(within("the limit", limit, 1), ENDLESS)
    finder = Finder(board, rules.electrician, Deadline(time_limit))
    budget = Stock.of(hand, rules.electrician).budget()
    try:
        if not finder.fits(budget):
            return RouteCount(0, exact=True)
        # A rich hand can wander for long between routes, but its shortest ones come quickly.
        shortest = route_counter(
            Finder(board, finder.options, finder.deadline, direct=True), budget
        )
        shortest.run(most + 1, FIRST_LOOK, 0)
    except LimitError:
        return RouteCount(0, exact=False, timed_out=True)
    if shortest.routes > most:
        return RouteCount(most, exact=False)
    counter = route_counter(finder, budget)
    try:
        exact = counter.run(most + 1, ENDLESS, 0)
    except LimitError:
        return RouteCount(max(1, shortest.routes, counter.routes), exact=False, timed_out=True)
    return RouteCount(min(counter.routes, most), exact)


def route_counter(finder: Finder, budget: Budget) -> RouteCounter:
    finder.graph.allow(*budget)
    return RouteCounter(finder.graph, finder.deadline.check)
