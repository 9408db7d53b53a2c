"""Solving a logic puzzle: the techniques first, and then a search for what they leave."""

from dataclasses import replace
from typing import Literal

from wiresolve.common.errors import InputError, LimitError, suggestion
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.text import quoted
from wiresolve.logic.checker import checked
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.results import Solution, with_routes
from wiresolve.logic.search import conflict
from wiresolve.logic.search.routes import Search
from wiresolve.logic.techniques.deduction import Deduction, Reason

ENGINES = ("auto", "cpsat")


def solve(
    puzzle: GivenPuzzle,
    *,
    engine: Literal["auto", "cpsat"] = "auto",
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Solution:
    """Find that the puzzle has no route, one, or at least two.

    With `engine="cpsat"` no technique is used, so there are no steps and no level.
    """
    if engine not in ENGINES:
        raise InputError(f"there is no engine {quoted(engine)}; {suggestion(engine, ENGINES)}")
    puzzle, deadline = as_puzzle(puzzle), Deadline(time_limit)
    if engine == "cpsat":
        from wiresolve.logic.model import Model  # which imports ortools

        solution = Model(puzzle).solve(time_limit=time_limit)
    else:
        solution = decide(puzzle, deadline)
    if solution.status != "unsolvable":
        return solution
    few = conflict.narrowed(Search(puzzle, deadline))
    return replace(solution, conflict=few, reason=conflict.in_words(few, puzzle))


def decide(puzzle: LogicPuzzle, deadline: Deadline) -> Solution:
    """A solution with no conflict worked out."""
    deduction, reasons = Deduction(puzzle, deadline), list[Reason]()
    try:
        deadline.check()
        reasons.extend(reason for reason in deduction.reasons() if not reason.broken)
    except LimitError as error:
        return Solution("unknown", puzzle, reason=str(error), _reasons=tuple(reasons))
    so_far = Solution("unknown", puzzle, _reasons=tuple(reasons))
    if deduction.broken:
        return replace(so_far, status="unsolvable", unique=False)
    if route := deduction.route:
        level = max(reasons, key=lambda reason: reason.technique).level if reasons else "easy"
        route = checked(puzzle, route)
        return replace(so_far, status="solved", route=route, unique=True, level=level)
    search = Search(puzzle, deadline)
    return replace(with_routes(so_far, search.every_route(deduction.marks)), engine=search.engine)
