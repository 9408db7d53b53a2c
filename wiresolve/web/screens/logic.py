"""Logic puzzles: a new one, the day's, the lesson, or one that the user gives."""

from datetime import date

from msgspec import Struct

from wiresolve import InputError, Rules, logic
from wiresolve.logic.steps import Level
from wiresolve.web.calls import Empty
from wiresolve.web.lessons import logic_lesson
from wiresolve.web.playable import Playable, logic_playable

SECONDS_TO_SOLVE = 30.0  # a route found by then is playable, even if not proved the only one

# The size and level of each day's puzzle, from Monday.
WEEK: tuple[tuple[int, Level], ...] = (
    (6, "easy"),
    (8, "easy"),
    (6, "medium"),
    (8, "medium"),
    (7, "hard"),
    (8, "hard"),
    (8, "expert"),
)


class Wishes(Struct):
    size: int
    level: Level


class Day(Struct):
    """By the player's own calendar."""

    year: int
    month: int
    day: int


class Given(Struct):
    text: str


def generate(wishes: Wishes, rules: Rules) -> Playable:
    return _playable(next(logic.generate(wishes.size, level=wishes.level)).puzzle)


def daily(today: Day, rules: Rules) -> Playable:
    """Its seed is the date's digits, so `logic generate --seed 20270131` makes it too."""
    try:
        day = date(today.year, today.month, today.day)
    except (ValueError, OverflowError):
        raise InputError("there is no such day") from None
    size, level = WEEK[day.weekday()]
    title = f"{day:%A} {day.day} {day:%B}"
    made = logic.generate(size, level=level, seed=int(f"{day:%Y%m%d}"))
    return _playable(next(made).puzzle) | {"title": title}


def read(given: Given, rules: Rules) -> Playable:
    return _playable(logic.LogicPuzzle.parse(given.text))


def learn(request: Empty, rules: Rules) -> Playable:
    return logic_lesson()


def _playable(puzzle: logic.LogicPuzzle) -> Playable:
    if not (solution := logic.solve(puzzle, time_limit=SECONDS_TO_SOLVE)):
        raise InputError(f"this puzzle has no solution: {solution.reason}")
    return logic_playable(solution)


CALLS = (generate, daily, read, learn)
