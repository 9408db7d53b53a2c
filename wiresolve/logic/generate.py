"""Sets of fair logic puzzles, each exactly of the level asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic.checker import checked
from wiresolve.logic.limits import LARGEST_MADE, MAX_COUNT, SMALLEST_MADE
from wiresolve.logic.making.likeness import likeness
from wiresolve.logic.making.planting import Routes, deal
from wiresolve.logic.making.request import KINDS, Request, read_kinds
from wiresolve.logic.making.setter import Setter
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.steps import Level
from wiresolve.logic.techniques.deduction import Deduction
from wiresolve.logic.themes import CLASSIC, MIXED, THEMES

WORK_FOR_A_PUZZLE = 300_000_000  # in cells looked at: some seconds' worth
LARGE_BOARD = 128  # cells; one that is several times as large gets as many budgets
WORK_FOR_A_TRY = 2000  # however soon it ends
FEWEST_TRIES = 20  # however much work they take
FUSSY_TRIES = 200  # after so many, or half of the work, a puzzle need only keep the promises


def generate(
    size: int | tuple[int, int] = 8,
    *,
    level: Level = "medium",
    count: int = 1,
    theme: str = "classic",
    symmetry: str | None = None,
    needs: str | None = None,
    clues: str | Iterable[str] = KINDS,
    obstacles: bool = True,
    hand: bool = True,
    wild: int = 0,
    doubles: int = 0,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield `count` fair puzzles of the level, no two alike.

    `size` is a side or (width, height). `theme` is classic, few-curves, zigzag or doubles, or mixed
    for the four in turn. `symmetry` is turn or mirror, and `needs` names a technique that each
    puzzle's steps must use. `clues` names the kinds that may be used: houses, laid and meters. Each
    classic hand has exactly `wild` three-ways and four-ways, and `doubles` double straights.

    After yielding what it did find, it raises LimitError if a puzzle's budget of work or its time
    ran out. It raises ImpossibleError where there can be none.
    """
    width, height = size if isinstance(size, tuple | list) else (size, size)
    within("the width", width, SMALLEST_MADE, LARGEST_MADE)
    within("the height", height, SMALLEST_MADE, LARGEST_MADE)
    kinds = read_kinds(clues)
    request = Request(
        width, height, level, kinds, obstacles, hand, wild, doubles, theme, symmetry, needs
    )
    within("the count", count, 1, MAX_COUNT)
    themes = list(THEMES)[:count] if theme == MIXED else [theme]
    requests = [replace(request, theme=each) for each in themes]
    return _in_turn(requests, count, choose_seed(seed), Deadline(time_limit))


def _in_turn(
    requests: list[Request], count: int, seed: int, deadline: Deadline
) -> Iterator[GradedPuzzle]:
    for request in requests:
        request.refuse_the_impossible()
    generators = cycle([_Generator(request, seed) for request in requests])
    for made in range(count):
        try:
            yield next(generators).next_puzzle(Deadline(deadline.seconds))
        except LimitError as error:
            raise LimitError(f"{error}, with {made:,} of {count:,} made") from None


class _Generator:
    """Plants, deals, thins and judges, until a puzzle is good enough."""

    def __init__(self, request: Request, seed: int) -> None:
        self._request, self._seed, self._deadline = request, seed, Deadline(None)
        own = derive_seed(seed, "logic", request.level, request.theme)
        self._setter = Setter(request, own, lambda: self._deadline.check())
        self._routes = Routes(request, self._setter.reasoner.sheet, self._setter.chance)
        self._seen: set[int] = set()
        # Haste needs meters, or the slow techniques would have too little to take away.
        wants_speed = request.theme == CLASSIC.name or request.level == "expert"
        self._in_haste = wants_speed and "meters" in request.kinds

    def next_puzzle(self, deadline: Deadline) -> GradedPuzzle:
        request, reasoner, self._deadline = self._request, self._setter.reasoner, deadline
        before, tries, work = reasoner.work, 0, 0
        budget = WORK_FOR_A_PUZZLE * max(1, request.cells // LARGE_BOARD)
        while work < budget or tries < FEWEST_TRIES:
            deadline.check()
            tries += 1
            is_fussy = tries <= FUSSY_TRIES and 2 * work < budget
            # Without laid wire, little can say how strands that lie side by side are linked.
            apart = not is_fussy and "laid" not in request.kinds and tries % 2 == 0
            made = self._attempt(is_fussy, apart)
            if made and (key := likeness(made.puzzle)) not in self._seen:
                self._seen.add(key)
                return made
            work = reasoner.work - before + WORK_FOR_A_TRY * tries
        using = f" that uses {request.needs}" if request.needs else ""
        raise LimitError(
            f"{tries:,} routes gave no new {request.level} {request.theme} puzzle{using} "
            "(another size, or more kinds of clue, may help)"
        )

    def _attempt(self, is_fussy: bool, apart: bool) -> GradedPuzzle | None:
        request, setter = self._request, self._setter
        if not (route := self._routes.plant(is_fussy=is_fussy, apart=apart)):
            return None
        dealt = deal(route, request, setter.chance, ())
        if not dealt or not setter.thin(route, dealt, in_haste=self._in_haste):
            return None
        if not setter.is_good(dealt.stock, is_fussy=is_fussy):
            return None
        puzzle = setter.puzzle(route, dealt.stock)
        if request.needs and not self._uses(puzzle, request.needs):
            return None
        steps = checked(puzzle, setter.numbering.route(route))
        return GradedPuzzle(puzzle, request.level, steps, self._seed, request.theme)

    def _uses(self, puzzle: LogicPuzzle, technique: str) -> bool:
        return any(it.name == technique for it in Deduction(puzzle, self._deadline).reasons())
