"""Finding routes by annealing and by CP-SAT, in one way after another."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from wiresolve.common.limits import Deadline
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.annealer import Annealer
from wiresolve.logic.steps import Mark
from wiresolve.logic.techniques.deduction import Deduction

if TYPE_CHECKING:
    from wiresolve.logic.model import RouteModel

SMALL = 49  # cells of a board on which CP-SAT is quick whatever the clues
# No one way suits every puzzle, so each but the last has a budget: rounds of annealing, and then
# work for CP-SAT. Those that find the same routes on every machine go first.
WAYS = (
    (10, "in order", 0.1),
    (30, "by restarts", 2),
    (0, "by counting", 0.5),
    (400, "by clauses", 5),
    (0, "by counting", inf),
)
# Where no technique has tried, the puzzle may well be fair, and then annealing is a waste.
FIRST_IF_FAIR = (0, "in order", 0.02)


def routes(
    puzzle: LogicPuzzle,
    marks: Iterable[Mark],
    deadline: Deadline,
    wanted: int = 1,
    known: Iterable[str] = (),
    *,
    may_be_fair: bool = False,
) -> Iterator[str]:
    """Each route that agrees with the marks. It ends only on a proof that there is no other.

    CP-SAT is quicker to list many routes at once, so say how many are `wanted` if that is a lot.
    Those that are `known` count among them, and are where the search starts, but are not yielded.
    """
    search = _Search(puzzle, list(marks), deadline, list(known))
    for way in (FIRST_IF_FAIR, *WAYS) if may_be_fair else WAYS:
        yield from search.by(way, wanted)
        if search.is_over:
            return
    raise deadline.error()


def quick_route(puzzle: LogicPuzzle, deadline: Deadline) -> str | None:
    """A route, if the techniques and a short search find one. None proves nothing."""
    deduction = Deduction(puzzle, deadline)
    if deduction.level or deduction.broken:
        return deduction.route
    return next(_Search(puzzle, deduction.marks, deadline, []).by(WAYS[0], 1), None)


class _Search:
    def __init__(
        self, puzzle: LogicPuzzle, marks: list[Mark], deadline: Deadline, found: list[str]
    ) -> None:
        self._puzzle, self._marks, self._deadline = puzzle, marks, deadline
        self._found, self.is_over = found, False

    def by(self, way: tuple[int, str, float], wanted: int) -> Iterator[str]:
        rounds, name, work = way
        board = self._puzzle.board
        # On a small board, the first routes are the first in CP-SAT's fixed order.
        if rounds and (way != WAYS[0] or wanted > 1 or board.width * board.height > SMALL):
            yield from self._by_annealing(rounds)
        yield from self._by_cpsat(name, work, wanted)

    def _by_annealing(self, rounds: int) -> Iterator[str]:
        for route in self._annealer.routes(self._found, rounds):
            self._found.append(route)
            yield route

    def _by_cpsat(self, way: str, work: float, wanted: int) -> Iterator[str]:
        while not self.is_over:
            self._deadline.check()
            self._model.rule_out(self._found)
            most = max(1, wanted - len(self._found))
            found, self.is_over = self._model.search(self._deadline, way, work, most)
            self._found += found
            yield from found
            if len(found) < most:
                return

    @cached_property
    def _annealer(self) -> Annealer:
        return Annealer(self._puzzle, self._marks, self._deadline)

    @cached_property
    def _model(self) -> "RouteModel":
        from wiresolve.logic.model import RouteModel

        return RouteModel(self._puzzle, self._marks)
