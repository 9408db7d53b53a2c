"""From the routes that an engine finds to a solution that has been checked."""

from collections.abc import Iterator
from dataclasses import replace

from wiresolve.common.errors import LimitError
from wiresolve.logic.checker import checked
from wiresolve.logic.results import Solution


def with_routes(so_far: Solution, found: Iterator[str]) -> Solution:
    """The verdict that the first two of all a puzzle's routes give."""
    routes = (checked(so_far.puzzle, route) for route in found)
    try:
        if (route := next(routes, None)) is None:
            return replace(so_far, status="unsolvable", unique=False)
        so_far = replace(so_far, status="solved", route=route)
        other = next(routes, None)
    except LimitError as error:
        return replace(so_far, reason=str(error))
    return replace(so_far, unique=other is None, other=other)
