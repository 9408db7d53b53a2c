"""A book's worth of logic puzzles from nothing, from small and easy to large and expert."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic import LEVELS, GradedPuzzle
from wiresolve.logic.themes import MIXED, THEMES
from wiresolve.publish.entries import check_count
from wiresolve.publish.plan import Section

DEFAULT_COUNT = 48
SIDES = (5, 6), (6, 7), (8, 9), (9, 10)  # of the boards of each level
STAGES = [(level, side) for level, sides in zip(LEVELS, SIDES, strict=True) for side in sides]


def ramp(
    count: int = DEFAULT_COUNT,
    *,
    theme: str = MIXED,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield logic puzzles from an easy 5x5 to an expert 10x10, as many of each level.

    The easy ones have no hand. The others are of one `theme`, or "mixed" for the four in turn.
    """
    check_count(count)
    Section(count, theme=theme).make(seed=0, time_limit=None)  # a wrong theme is refused at once
    return _climb([_stage(at, count) for at in range(count)], theme, choose_seed(seed), time_limit)


def _stage(at: int, count: int) -> int:
    if count >= len(STAGES):
        return at * len(STAGES) // count
    return round(at * (len(STAGES) - 1) / max(count - 1, 1))  # too few for each, so span them


def _climb(stages: list[int], theme: str, seed: int, limit: float | None) -> Iterator[GradedPuzzle]:
    """The themes go on in turn from stage to stage, so that even a short book has them all."""
    themes = cycle(THEMES if theme == MIXED else [theme])
    sorts = Counter((at, MIXED if STAGES[at][0] == "easy" else next(themes)) for at in stages)
    for (stage, name), count in sorts.items():
        level, side = STAGES[stage]
        section = Section(count, (side, side), level, theme=name)
        for puzzle in section.make(derive_seed(seed, "ramp", stage), limit):
            yield replace(puzzle, seed=seed)
