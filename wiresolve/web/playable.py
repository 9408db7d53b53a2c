"""A puzzle with all that the page's player needs to run without us. See player/puzzle.js."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from wiresolve.logic import Clues, LogicPuzzle, Solution, Step
from wiresolve.logic.setting.themes import THEMES, theme_of
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.answer import Answer

Playable = dict[str, Any]


def logic_playable(solution: Solution) -> Playable:
    puzzle = solution.puzzle
    return puzzle.to_dict() | {
        "kind": "logic",
        "id": puzzle.id,
        "title": puzzle.title,
        "level": solution.level,
        "theme": _theme(puzzle),
        "bare_end_points": True,
        "long_double": True,
        "route": solution.route,
        "unique": bool(solution.unique),
        "steps": _worth_showing(solution.steps),
    }


def plain_playable(answer: Answer, rules: Rules, level: str | None, title: str) -> Playable:
    bare, long = rules.electrician.bare_end_points, rules.electrician.long_double
    return {
        "kind": "plain",
        "id": f"{answer.board} {answer.hand} {bare:d}{long:d}",
        "title": title,
        "level": level,
        "board": str(answer.board),
        "hand": answer.hand.to_dict(),
        "clues": Clues().to_dict(),
        "bare_end_points": bare,
        "long_double": long,
        "route": answer.route,
        "unique": False,
        "steps": [],
        "placements": [placement.to_dict() for placement in answer.placements],
    }


def _theme(puzzle: LogicPuzzle) -> dict[str, str] | None:
    """None where there is no hand, or one that no theme's rule describes."""
    theme = THEMES[theme_of(puzzle)]
    if puzzle.hand is None or theme.endless != puzzle.endless:
        return None
    return {"name": theme.name, "title": theme.title, "rule": theme.rule}


def step_for_page(step: Step) -> dict[str, Any]:
    return _tidy(step).to_dict()


def _worth_showing(steps: Iterable[Step]) -> list[dict[str, Any]]:
    """Without the crosses that nobody draws: those round a finished cell or an empty one."""
    return [step_for_page(step) for step in steps if step.technique != "links-complete"]


def _tidy(step: Step) -> Step:
    empty = {mark.cells[0] for mark in step.marks if len(mark.cells) == 1 and not mark.wire}
    marks = [mark for mark in step.marks if len(mark.cells) == 1 or empty.isdisjoint(mark.cells)]
    return replace(step, marks=tuple(marks), chain=tuple(map(_tidy, step.chain)))
