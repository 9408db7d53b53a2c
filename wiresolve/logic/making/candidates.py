"""An endless stream of puzzles, from which a set is chosen.

Each depends only on the seed and its own number, so any worker can make any of them.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.common.seeds import derive_seed
from wiresolve.logic.checker import checked
from wiresolve.logic.making.likeness_kernel import likeness_of
from wiresolve.logic.making.planting import Routes, deal
from wiresolve.logic.making.request import Request
from wiresolve.logic.making.setter import Setter
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.techniques.deduction import Deduction
from wiresolve.logic.themes import CLASSIC

WORK_FOR_A_PUZZLE = 300_000_000  # in cells looked at: some seconds' worth
LARGE_BOARD = 128  # cells; one that is several times as large gets as many budgets
WORK_FOR_A_ROUTE = 2000  # however soon it is dropped
FEWEST_ROUTES = 40  # however much work they take
# After so many routes, or tries at thinning one, or half of the work, a puzzle need only keep the
# promises.
FUSSY_ROUTES, FUSSY_TRIES = 20_000, 150
PLAIN_EVERY = 3  # one puzzle in so many may have a plain route
LARGEST_BATCH = 256

Finish = Callable[[GradedPuzzle], Any] | None
# What `Finish` made of the puzzle; its likeness; its cells, unless it was too hard to come by to be
# turned away for its looks; whether it is plain; and its work.
Candidate = tuple[Any, int, list[int] | None, bool, int]


class Stream(NamedTuple):
    request: Request
    seed: int
    time_limit: float
    is_fussy: bool = True

    @property
    def budget(self) -> int:
        return WORK_FOR_A_PUZZLE * max(1, self.request.cells // LARGE_BOARD)

    def none_new(self) -> LimitError:
        request = self.request
        using = f" that uses {request.needs}" if request.needs else ""
        return LimitError(
            f"a full budget of work gave no new {request.level} {request.theme} puzzle{using} "
            "(another size, or more kinds of clue, may help)"
        )

    def here(self, finish: Finish, numbers: range = range(2**62)) -> Iterator[Candidate]:
        return map(_Maker(self, finish).candidate, numbers)


Job = tuple[Stream, range]
Batch = tuple[list[Candidate], LimitError | None]


def batch(finish: Finish, job: Job) -> Batch:
    """A worker's job. A limit that runs out loses none of the puzzles before it."""
    made: list[Candidate] = []
    try:
        made.extend(job[0].here(finish, job[1]))
    except LimitError as error:
        return made, error
    return made, None


def from_batches(
    results_of: Callable[[Iterable[Job]], Iterator[Batch]], stream: Stream
) -> Iterator[Candidate]:
    """Batches grow with the set, so the last one is never more than a small part of it."""

    def jobs(past: int) -> Iterator[Job]:
        while True:
            first, past = past, past + min(1 + past // 16, LARGEST_BATCH)
            yield stream, range(first, past)

    for made, error in results_of(jobs(0)):
        yield from made
        if error:
            raise error


class _Maker:
    """Plants, deals, thins and judges, until a puzzle is good enough."""

    def __init__(self, stream: Stream, finish: Finish) -> None:
        request = self._request = stream.request
        self._stream, self._budget, self._finish = stream, stream.budget, finish
        self._deadline = Deadline(stream.time_limit)
        self._seed = derive_seed(stream.seed, request.level, request.theme, stream.is_fussy)
        self._setter = Setter(request, 0, self._deadline.check)
        self._routes = Routes(request, self._setter.reasoner.sheet, self._setter.chance)
        # Haste needs meters, or the slow techniques would have too little to take away.
        wants_speed = request.theme == CLASSIC.name or request.level == "expert"
        self._in_haste = wants_speed and "meters" in request.kinds

    def candidate(self, number: int) -> Candidate:
        reasoner = self._setter.reasoner
        self._deadline.restart()
        self._setter.chance.state = derive_seed(self._seed, number)
        before, routes, tries, work = reasoner.work, 0, 0, 0
        while work < self._budget or routes < FEWEST_ROUTES:
            self._deadline.check()
            is_early = routes < FUSSY_ROUTES and tries < FUSSY_TRIES and 2 * work < self._budget
            is_fussy = is_early and self._stream.is_fussy
            may_be_plain = not is_fussy or number % PLAIN_EVERY == PLAIN_EVERY - 1
            route = self._routes.plant(is_fussy=is_fussy, may_be_plain=may_be_plain)
            made = self._attempt(route, is_fussy) if route else None
            routes, tries = routes + 1, tries + bool(route)
            work = reasoner.work - before + WORK_FOR_A_ROUTE * routes
            if made:
                likeness = hash((likeness_of(reasoner.sheet), made.puzzle.hand or 0))
                is_plain = may_be_plain and self._routes.planter.is_plain()
                result = self._finish(made) if self._finish else made
                return result, likeness, route if is_fussy else None, is_plain, work
        raise self._stream.none_new()

    def _attempt(self, route: list[int], is_fussy: bool) -> GradedPuzzle | None:
        request, setter = self._request, self._setter
        dealt = deal(route, request, setter.chance, ())
        if not dealt or not setter.thin(route, dealt, in_haste=self._in_haste, is_fussy=is_fussy):
            return None
        if not setter.is_good(dealt.stock, is_fussy=is_fussy):
            return None
        puzzle = setter.puzzle(dealt.stock)
        if request.needs and not self._uses(puzzle, request.needs):
            return None
        steps = checked(puzzle, self._routes.planter.steps())
        return GradedPuzzle(puzzle, request.level, steps, self._stream.seed, request.theme)

    def _uses(self, puzzle: LogicPuzzle, technique: str) -> bool:
        return any(it.name == technique for it in Deduction(puzzle, self._deadline).reasons())
