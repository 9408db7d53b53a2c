"""Sets of fair logic puzzles, each exactly of the level asked for."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING, Any, TypeVar

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed
from wiresolve.logic.limits import LARGEST_MADE, MAX_COUNT, SMALLEST_MADE
from wiresolve.logic.making.candidates import Candidate, Stream, batch, from_batches
from wiresolve.logic.making.likeness import Split
from wiresolve.logic.making.likeness_kernel import Twins
from wiresolve.logic.making.request import KINDS, Request, read_kinds
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.steps import Level
from wiresolve.logic.themes import MIXED, THEMES

if TYPE_CHECKING:
    from wiresolve.lab.workers import Workplace

T = TypeVar("T")

FUSSY_REPEATS = 200  # after so many, with nothing new between, a set need only keep the promises


class PuzzleSet(Iterator[GradedPuzzle]):
    """An iterator of puzzles, which are made as they are asked for."""

    def __init__(self, mapped: Callable[[Any], Iterator[Any]]) -> None:
        self._mapped = mapped
        self._puzzles: Iterator[GradedPuzzle] = mapped(None)

    def __next__(self) -> GradedPuzzle:
        return next(self._puzzles)

    def map(self, function: Callable[[GradedPuzzle], T]) -> Iterator[T]:
        """The function's result for each puzzle of the whole set. The workers call it."""
        return self._mapped(function)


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
    split: Split | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> PuzzleSet:
    """Yield `count` fair puzzles of the level, no two alike.

    `size` is a side or (width, height). `theme` is classic, few-curves, zigzag or doubles, or mixed
    for the four in turn. `symmetry` is turn or mirror, and `needs` names a technique that each
    puzzle's steps must use. `clues` names the kinds that may be used: houses, laid and meters. Each
    classic hand has exactly `wild` three-ways and four-ways, and `doubles` double straights.

    `split` keeps to the test routes, which are one in ten, or to the rest. `workers` local
    processes, or the Dask cluster at `scheduler`, make the same set sooner.

    After yielding what it did find, it raises LimitError if a puzzle's budget of work or its time
    ran out. It raises ImpossibleError where there can be none.
    """
    width, height = size if isinstance(size, tuple | list) else (size, size)
    within("the width", width, SMALLEST_MADE, LARGEST_MADE)
    within("the height", height, SMALLEST_MADE, LARGEST_MADE)
    kinds = read_kinds(clues)
    request = Request(
        width, height, level, kinds, obstacles, hand, wild, doubles, theme, symmetry, needs, split
    )
    within("the count", count, 1, MAX_COUNT)
    themes = list(THEMES)[:count] if theme == MIXED else [theme]
    seed, seconds, workplace = choose_seed(seed), Deadline(time_limit).seconds, None
    streams = [Stream(replace(request, theme=each), seed, seconds) for each in themes]
    if workers != 1 or scheduler is not None:
        from wiresolve.lab.workers import Workplace  # slow to import

        workplace = Workplace(workers, scheduler)
    return PuzzleSet(partial(_in_turn, streams, count, workplace))


def _in_turn(
    streams: list[Stream], count: int, workplace: "Workplace | None", finish: Any
) -> Iterator[Any]:
    for stream in streams:
        stream.request.refuse_the_impossible()
    with ExitStack() as stack:
        candidates: Callable[[Stream], Iterator[Candidate]] = partial(Stream.here, finish=finish)
        if workplace is not None:
            results_of = stack.enter_context(workplace.doing(partial(batch, finish), ahead=3))
            candidates = partial(from_batches, results_of)
        twins = Twins(streams[0].request.width, streams[0].request.height)
        turns = cycle([_unlike(stream, candidates, twins) for stream in streams])
        for made in range(count):
            try:
                yield next(next(turns))
            except LimitError as error:
                raise LimitError(f"{error}, with {made:,} of {count:,} made") from None


def _unlike(
    stream: Stream, candidates: Callable[[Stream], Iterator[Candidate]], twins: Twins
) -> Iterator[Any]:
    """A stream's puzzles with no repeat, and at most half of them plain."""
    seen: set[int] = set()
    plain = repeats = wasted = 0
    for is_fussy in (True, False):
        for made, likeness, route, is_plain, work in candidates(stream._replace(is_fussy=is_fussy)):
            if likeness in seen:
                repeats, wasted = repeats + 1, wasted + work
                if is_fussy and (repeats > FUSSY_REPEATS or 2 * wasted > stream.budget):
                    break
                if wasted > stream.budget:
                    raise stream.none_new()
            elif route and is_plain and 2 * plain >= len(seen):
                continue
            elif not route or twins.admit(route):
                seen.add(likeness)
                plain, repeats, wasted = plain + is_plain, 0, 0
                yield made
