"""How many routes a hand can cover."""

from dataclasses import dataclass
from typing import Any

from wiresolve.errors import LimitError
from wiresolve.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.rules import DEFAULT_RULES, Rules
from wiresolve.solver.budget import Budget, Stock
from wiresolve.solver.count_kernel import RouteCounter
from wiresolve.solver.finder import Finder

ENDLESS = 2**62


@dataclass(frozen=True, slots=True)
class RouteCount:
    """If not `exact`, a limit stopped the count, and there are at least this many."""

    routes: int
    exact: bool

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
    except LimitError:
        return RouteCount(0, exact=False)
    counter = route_counter(finder, budget)
    try:
        exact = counter.run(most + 1, ENDLESS, 0)
    except LimitError:
        exact = False
    return RouteCount(max(1, min(counter.routes, most)), exact)


def route_counter(finder: Finder, budget: Budget) -> RouteCounter:
    finder.graph.allow(*budget)
    return RouteCounter(finder.graph, finder.deadline.check)
