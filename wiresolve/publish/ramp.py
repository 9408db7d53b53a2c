"""A book's worth of logic puzzles from nothing, from small and easy to large and expert."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle

from wiresolve import logic
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic import GradedPuzzle
from wiresolve.logic.steps import Level
from wiresolve.logic.themes import CLASSIC, MIXED, THEMES
from wiresolve.publish.entries import check_count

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
    theme: str = MIXED
    symmetry: str | None = None

    def check(self) -> None:
        """The generator checks what it is asked at once, and makes nothing until it is read."""
        self.puzzles(seed=0, time_limit=None)

    def puzzles(self, seed: int, time_limit: float | None) -> Iterator[GradedPuzzle]:
        """The easy techniques never use a hand, so an easy puzzle has none, and mixes no themes."""
        bare = self.level == "easy" and self.theme in (CLASSIC.name, MIXED)
        return logic.generate(
            self.size,
            level=self.level,
            count=self.count,
            theme=CLASSIC.name if bare else self.theme,
            symmetry=self.symmetry,
            hand=not bare,
            seed=seed,
            time_limit=time_limit,
        )


def ramp(
    count: int = DEFAULT_COUNT,
    *,
    theme: str | None = None,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield logic puzzles from an easy 5x5 to an expert 10x10, as many of each level.

    Each has a hand of exact counts, unless a `theme` is given, or "mixed" for the four in turn.
    Then those from medium up are of that theme, and the easy ones have no hand.
    """
    check_count(count)
    if theme is not None:
        Section(count, theme=theme).check()
    stages = [_stage(at, count) for at in range(count)]
    return _climb(stages, theme, choose_seed(seed), time_limit)


def _stage(at: int, count: int) -> int:
    if count >= len(STAGES):
        return at * len(STAGES) // count
    return round(at * (len(STAGES) - 1) / max(count - 1, 1))  # too few for each, so span them


def _climb(
    stages: list[int], theme: str | None, seed: int, limit: float | None
) -> Iterator[GradedPuzzle]:
    """The themes go on in turn from stage to stage, so that even a short book has them all."""
    themes = cycle(THEMES if theme == MIXED else [theme or CLASSIC.name])
    sorts = Counter(
        (stage, CLASSIC.name if STAGES[stage][0] == "easy" else next(themes)) for stage in stages
    )
    for (stage, name), count in sorts.items():
        (level, side), own = STAGES[stage], derive_seed(seed, "ramp", stage)
        if theme is None:
            made = logic.generate(side, level=level, count=count, seed=own, time_limit=limit)
        else:
            made = Section(count, (side, side), level, theme=name).puzzles(own, limit)
        yield from (replace(puzzle, seed=seed) for puzzle in made)
