"""How hard a puzzle is, judged by how far its obvious routes mislead."""

from bisect import bisect_left
from dataclasses import asdict, dataclass
from itertools import pairwise, starmap
from operator import ne
from typing import Any, Literal, get_args

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import PLENTY, Budget, Stock
from wiresolve.solver.search import Finder

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
COMFORTABLE_SPARE = 3  # so many parts left over make a puzzle one grade easier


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
    board: Board | str,
    hand: Hand | str,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Grade | None:
    """The puzzle's grade, or None if it is unsolvable. Raises LimitError if the time runs out."""
    board, hand = as_board(board), as_hand(hand)
    options, deadline = rules.electrician, Deadline(time_limit)
    parts = Finder(board, options, deadline).fewest_parts(Stock.of(hand, options).budget())
    if parts is None:
        return None
    return grade_of_best(Finder(board, options, deadline, direct=True), hand, parts)


def grade_of_best(shortest: Finder, hand: Hand, parts: int) -> Grade:
    """The grade of a puzzle whose best layout has so many parts."""
    budget = Stock.of(hand, shortest.options).budget()
    return graded(*obvious_routes(shortest, budget), len(hand) - parts)


def obvious_routes(shortest: Finder, budget: Budget) -> tuple[str | None, str | None]:
    """The steps of a shortest route that the budget covers, and of one that also turns least."""
    direct = shortest.any_route(budget)
    if direct is None:
        return None, None
    turns = sum(starmap(ne, pairwise(direct)))

    def may_turn(most: int) -> bool:
        return shortest.fits(Budget(PLENTY, most, PLENTY, 0, PLENTY))

    # A straight line would be the only shortest route, so if one of them turns, all do.
    if turns <= 1 or (fewest := bisect_left(range(turns), True, 1, key=may_turn)) == turns:
        return direct, direct
    return direct, shortest.any_route(Budget(budget.straights, fewest, *budget[2:]))


def graded(direct: str | None, plain: str | None, spare: int) -> Grade:
    """The grade that follows from the `obvious_routes` and the parts left over."""
    level = (plain is None) + (direct is None) - (spare >= COMFORTABLE_SPARE)
    return Grade(DIFFICULTIES[max(0, level)], plain is None, direct is None, spare)
