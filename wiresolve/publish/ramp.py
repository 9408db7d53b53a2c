"""A book's worth of logic puzzles from nothing, from small and easy to large and expert."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, groupby, islice

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic import LEVELS, GradedPuzzle
from wiresolve.logic.themes import CLASSIC, MIXED, THEMES
from wiresolve.publish.entries import check_count
from wiresolve.publish.plan import Section

DEFAULT_COUNT = 48
SIDES = (5, 6), (6, 7), (8, 9), (9, 10)  # of the boards of each level
STAGES = [(level, side) for level, sides in zip(LEVELS, SIDES, strict=True) for side in sides]
# The effort that each stage climbs from, and the last one's top. Each is about half as much again
# as the one before, and is one that the stages on both sides of it often have.
EFFORTS = 30, 42, 64, 100, 158, 250, 400, 590, 860
NEAR_ENOUGH = 0.06  # to the effort that is aimed at, as a share of it
FALL = 100
# New candidates for one place, after which the nearest is taken. Harder ones are slower to make.
MOST_TRIES = dict(zip(LEVELS, (200, 200, 100, 20), strict=True))


def ramp(
    count: int = DEFAULT_COUNT,
    *,
    theme: str = MIXED,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield logic puzzles from an easy 5x5 to an expert 10x10, as many of each level.

    Each is chosen from several, so that their effort climbs steadily. The easy ones have no hand.
    The others are of one `theme`, or "mixed" for about as many of each.
    """
    check_count(count)
    Section(count, theme=theme).make(seed=0, time_limit=None)  # a wrong theme is refused at once
    return _climb(count, theme, choose_seed(seed), time_limit)


def _climb(count: int, theme: str, seed: int, limit: float | None) -> Iterator[GradedPuzzle]:
    turns, last = dict.fromkeys(THEMES if theme == MIXED else [theme], 0), 0
    for stage, places in groupby((_place(at, count) for at in range(count)), lambda it: it[0]):
        (level, side), own = STAGES[stage], derive_seed(seed, "ramp", stage)
        sort = partial(Section, MOST_TRIES[level] * count, (side, side), level)
        themed = turns if level != "easy" else {CLASSIC.name: 0}
        makers = {name: sort(theme=name).make(own, limit) for name in themed}
        unused: dict[GradedPuzzle, int] = {}  # the candidates so far, with their effort
        for _, aim in places:
            # Once each theme has come, one may get a little ahead: some suit an effort better.
            most = (fewest := min(themed.values())) + min(fewest, 2)
            due = [name for name in themed if themed[name] <= most]
            misses = {it: _miss(unused[it], aim, last) for it in unused if it.theme in due}
            for name in islice(cycle(due), MOST_TRIES[level]):
                if misses and min(misses.values()) <= NEAR_ENOUGH:
                    break
                puzzle = _next(makers[name])
                unused[puzzle] = puzzle.effort
                misses[puzzle] = _miss(unused[puzzle], aim, last)
            chosen = min(misses, key=misses.__getitem__)
            last = unused.pop(chosen)
            themed[chosen.theme] += 1
            yield replace(chosen, seed=seed)


def _next(maker: Iterator[GradedPuzzle]) -> GradedPuzzle:
    try:
        return next(maker)
    except LimitError as error:  # less its count of those made, which were only candidates
        raise LimitError(str(error).partition(", with ")[0]) from None


def _miss(effort: int, aim: float, last: int) -> float:
    """How far an effort is from the aim, as a share of it. A fall is worse than any rise."""
    return abs(effort - aim) / aim + (FALL if effort < last else 0)


def _place(at: int, count: int) -> tuple[int, float]:
    """A puzzle's stage, and the effort to aim at."""
    stage, rest = divmod(at * len(STAGES), count)
    along = min(1, (rest + len(STAGES) / 2) / count)
    if count < len(STAGES):  # too few for each, so span them
        stage, along = round(at * (len(STAGES) - 1) / max(count - 1, 1)), 0.5
    return stage, EFFORTS[stage] * (EFFORTS[stage + 1] / EFFORTS[stage]) ** along
