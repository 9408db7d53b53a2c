"""How hard a puzzle is, judged by how far its obvious routes mislead."""

from bisect import bisect_left
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Route
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.engines.budget import UNLIMITED, Budget, Stock
from wiresolve.solver.engines.finder import Finder

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
COMFORTABLE_SPARE = 3  # so many parts left over make a puzzle one grade easier
_ONLY_SINGLES = UNLIMITED._replace(doubles=0)


@dataclass(frozen=True, slots=True)
class Grade:
    """A difficulty and what it is made of."""

    difficulty: Difficulty
    plain_routes_fail: bool  # the hand covers no shortest route of the fewest turns
    detour_forced: bool  # the hand covers no shortest route at all
    spare: int  # parts that the best layout leaves unused

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def grade(
    board: Board,
    hand: Hand,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Grade | None:
    """The puzzle's grade, or None if it is unsolvable. Raises LimitError if the time runs out."""
    options, deadline = rules.electrician, Deadline(time_limit)
    budget = Stock.of(hand, options).budget()
    best = Finder(board, options, deadline).fewest(budget)
    if best is None:
        return None
    shortest = Finder(board, options, deadline, direct=True)
    return graded(*obvious_routes(shortest, budget), len(hand) - best.used.parts)


def obvious_routes(shortest: Finder, budget: Budget) -> tuple[Route | None, Route | None]:
    """A shortest route that the budget covers, and one that also has the fewest turns."""
    direct = shortest.any_route(budget)
    if direct is None:
        return None, None
    limits = range(len(direct))
    turns = bisect_left(
        limits, True, key=lambda most: shortest.fits(_ONLY_SINGLES._replace(curves=most))
    )
    return direct, shortest.any_route(budget._replace(curves=min(turns, budget.curves)))


def graded(direct: Route | None, plain: Route | None, spare: int) -> Grade:
    level = (plain is None) + (direct is None) - (spare >= COMFORTABLE_SPARE)
    return Grade(DIFFICULTIES[max(0, level)], plain is None, direct is None, spare)
