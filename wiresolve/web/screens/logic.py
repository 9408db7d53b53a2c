"""Logic puzzles: a new one, the day's, a lesson, or one that the user gives; and their hints."""

from datetime import date
from typing import Any

from msgspec import Struct

from wiresolve import InputError, Rules, logic
from wiresolve.logic.limits import LARGEST_MADE, SMALLEST_MADE
from wiresolve.logic.steps import Level, Mark
from wiresolve.logic.themes import THEMES
from wiresolve.publish.playable import (
    Playable,
    logic_lesson,
    logic_playable,
    step_for_page,
    theme_lesson,
)

SECONDS_TO_SOLVE = 30.0  # a route found by then is playable, even if not proved the only one
SECONDS_FOR_A_HINT = 5.0  # after which the page gives one of the puzzle's own steps

# Each day's puzzle, from Monday.
SIZE_OF_DAY = 6, 8, 6, 8, 7, 8, 8
LEVEL_OF_DAY: tuple[Level, ...] = "easy", "easy", "medium", "medium", "hard", "hard", "expert"


class Wishes(Struct):
    size: int | tuple[int, int]  # the width and height of the puzzle just solved
    level: Level
    theme: str = "classic"


class Day(Struct):
    day: date  # by the player's own calendar


class Given(Struct):
    text: str


class Topic(Struct):
    theme: str | None = None


class Position(Struct):
    id: str
    marks: tuple[Mark, ...]


def generate(wishes: Wishes, rules: Rules) -> Playable:
    size = wishes.size
    if isinstance(size, tuple):
        width, height = (min(max(side, SMALLEST_MADE), LARGEST_MADE) for side in size)
        size = width, height
    return _made(size, wishes.level, wishes.theme, seed=None)


def daily(today: Day, rules: Rules) -> Playable:
    """Its seed is the date's digits, so `logic generate --seed 20270131` makes it too."""
    day = today.day
    size, level = SIZE_OF_DAY[day.weekday()], LEVEL_OF_DAY[day.weekday()]
    title = f"{day:%A} {day.day} {day:%B}"
    theme = list(THEMES)[day.toordinal() % len(THEMES)]
    return _made(size, level, theme, seed=int(f"{day:%Y%m%d}")) | {"title": title}


def read(given: Given, rules: Rules) -> Playable:
    return _playable(logic.LogicPuzzle.parse(given.text))


def learn(topic: Topic, rules: Rules) -> Playable:
    return theme_lesson(THEMES[topic.theme]) if topic.theme in THEMES else logic_lesson()


def hint(position: Position, rules: Rules) -> dict[str, Any] | None:
    """The easiest step from the player's own marks, if they are right and there is one."""
    found = logic.hint(position.id, position.marks, time_limit=SECONDS_FOR_A_HINT)
    return step_for_page(found.step) if found.step and found.status == "step" else None


def _made(size: int | tuple[int, int], level: Level, theme: str, seed: int | None) -> Playable:
    """No easy technique uses the hand, so an easy puzzle has none, and no theme."""
    hand = level != "easy"
    made = logic.generate(
        size, level=level, theme=theme if hand else "classic", hand=hand, seed=seed
    )
    return _playable(next(made).puzzle)


def _playable(puzzle: logic.LogicPuzzle) -> Playable:
    if not (solution := logic.solve(puzzle, time_limit=SECONDS_TO_SOLVE)):
        raise InputError(f"this puzzle has no solution: {solution.reason}")
    return logic_playable(solution)


CALLS = (generate, daily, read, learn, hint)
