"""Finding routes by CP-SAT, in one way after another. Importing this imports ortools."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice

from wiresolve.common.limits import Deadline
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.annealer import Annealer
from wiresolve.logic.search.cpsat import (
    BY_CLAUSES,
    BY_COUNTING,
    BY_RESTARTS,
    IN_ORDER,
    Found,
    RouteModel,
)
from wiresolve.logic.steps import Mark

MOST_GUESSES = 20  # in a row that CP-SAT turns down


def routes(puzzle: LogicPuzzle, marks: Iterable[Mark], deadline: Deadline) -> Iterator[str]:
    """Each route that agrees with the marks. It ends only on a proof that there is no other."""
    search = _Search(puzzle, list(marks), deadline)
    by_cpsat = partial(search.model.search, deadline)
    # No one way suits every puzzle, so each but the last gets a budget of work.
    ways: list[Callable[[], Found]] = [
        partial(by_cpsat, IN_ORDER, 0.1),
        partial(by_cpsat, BY_RESTARTS, 0.3),
        partial(search.by_annealing, rounds=1),
        partial(by_cpsat, BY_RESTARTS, 2),
        partial(by_cpsat, BY_COUNTING, 0.5),
        partial(search.by_annealing, rounds=8),
        partial(by_cpsat, BY_CLAUSES, 5),
        partial(by_cpsat, BY_COUNTING),
    ]
    for way in ways:
        while route := (found := way()).route:
            yield route
            search.rule_out(route)
        if found.is_refuted:
            return
    raise deadline.error()


class _Search:
    def __init__(self, puzzle: LogicPuzzle, marks: list[Mark], deadline: Deadline) -> None:
        self.model = RouteModel(puzzle, marks)
        self._puzzle, self._marks, self._deadline = puzzle, marks, deadline
        self._found: list[str] = []

    def rule_out(self, route: str) -> None:
        self._found.append(route)
        self.model.rule_out(route)

    def by_annealing(self, rounds: int) -> Found:
        if not (first := self._found[-1] if self._found else self._rough_route):
            return Found(None)
        guesses = Annealer(self._puzzle, self._marks, first).guesses(self._deadline, rounds)
        new = islice((guess for guess in guesses if guess not in self._found), MOST_GUESSES)
        return Found(next((it for it in new if self.model.admits(it, self._deadline)), None))

    @cached_property
    def _rough_route(self) -> str | None:
        """One that ignores the hand; and the clues too, if they would take long."""
        handless = RouteModel(replace(self._puzzle, hand=None), self._marks)
        if route := handless.search(self._deadline, BY_RESTARTS, 1).route:
            return route
        return RouteModel(LogicPuzzle(self._puzzle.board)).search(self._deadline, BY_CLAUSES).route
