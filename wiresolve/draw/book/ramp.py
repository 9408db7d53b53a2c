"""A book's worth of logic puzzles from nothing, from small and easy to large and expert."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wiresolve import logic
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.draw.book.entries import check_count
from wiresolve.logic import GradedPuzzle
from wiresolve.logic.steps import Level

DEFAULT_COUNT = 48
STAGES: tuple[tuple[Level, int], ...] = (
    ("easy", 5),
    ("easy", 6),
    ("medium", 6),
    ("medium", 7),
    ("hard", 8),
    ("hard", 9),
    ("expert", 9),
    ("expert", 10),
)


@dataclass(frozen=True, slots=True)
class Section:
    """So many new puzzles of one sort. With no title, a book names them by their level."""

    count: int
    size: tuple[int, int] = (8, 8)
    level: Level = "medium"
    title: str = ""

    def puzzles(self, seed: int, time_limit: float | None) -> Iterator[GradedPuzzle]:
        """The easy techniques never use a hand, so an easy puzzle has none."""
        return logic.generate(
            self.size,
            level=self.level,
            count=self.count,
            hand=self.level != "easy",
            seed=seed,
            time_limit=time_limit,
        )


def ramp(
    count: int = DEFAULT_COUNT,
    *,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield logic puzzles from an easy 5x5 to an expert 10x10, as many of each level."""
    check_count(count)
    return _climb(Counter(_stage(at, count) for at in range(count)), choose_seed(seed), time_limit)


def _stage(at: int, count: int) -> int:
    if count >= len(STAGES):
        return at * len(STAGES) // count
    return round(at * (len(STAGES) - 1) / max(count - 1, 1))  # too few for each, so span them


def _climb(counts: Counter[int], seed: int, limit: float | None) -> Iterator[GradedPuzzle]:
    for stage, count in counts.items():
        level, side = STAGES[stage]
        own = derive_seed(seed, "ramp", stage)
        for puzzle in logic.generate(side, level=level, count=count, seed=own, time_limit=limit):
            yield replace(puzzle, seed=seed)
