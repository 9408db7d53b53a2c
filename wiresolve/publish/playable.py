"""Puzzles and lessons as the browser's player takes them."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from wiresolve import Answer, Board, Hand, Rules, logic, solve
from wiresolve.grid.cells import Cell
from wiresolve.logic import Clues, LogicPuzzle, Mark, Solution, Step
from wiresolve.logic.themes import THEMES, Theme, theme_of
from wiresolve.publish.lessons import lesson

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
        # Without the crosses that nobody draws: those round a finished cell.
        "steps": [step_for_page(it) for it in solution.steps if it.technique != "links-complete"],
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


def _tidy(step: Step) -> Step:
    """Without the crosses round a cell that it marks empty."""
    empty = {mark.cells[0] for mark in step.marks if len(mark.cells) == 1 and not mark.wire}
    marks = [mark for mark in step.marks if len(mark.cells) == 1 or empty.isdisjoint(mark.cells)]
    return replace(step, marks=tuple(marks), chain=tuple(map(_tidy, step.chain)))


TITLE = "Learn the rules"

_LOGIC = """logic puzzle v1
-  -  -  1
S  .  SW .
#  .  .  .
H  .  .  .
.  .  .  E
hand: 3 straights, 5 curves
"""


def logic_lesson() -> Playable:
    beside_end = (4, 1), (4, 2), (4, 3)
    return logic_playable(logic.solve(_LOGIC)) | _teaching(
        _lay(
            "One wire runs from S to E. Rubble blocks the way down, so drag from S to the right. "
            "You will meet wire on a tile, which is already laid.",
            [(1, 1), (2, 1)],
        ),
        _lay(
            "The wire passes through every house. This one has only two open sides, so drag in "
            "by one and out by the other.",
            [(2, 3), (1, 3), (1, 4)],
        ),
        _step(
            "A meter counts the cells with wire in its line. This one says 1, and E is that one. "
            "Choose the Empty tool, and cross out the other three.",
            beside_end,
            [Mark((cell,), False) for cell in beside_end],
        ),
        _lay(
            "Now E can be reached only from the left. Choose the Wire tool again, and run along "
            "the bottom row.",
            [(1, 4), (2, 4), (3, 4), (4, 4)],
        ),
        _lay(
            "Each cell takes a part, and the hand must be used up exactly. There are two ways to "
            "close the gap, but only curves are left: take the way that turns three times.",
            [(3, 2), (2, 2), (2, 3)],
            shaded=((2, 2), (3, 2), (2, 3), (3, 3)),
        ),
    )


def plain_lesson(rules: Rules) -> Playable:
    hand = Hand(curve=3 if rules.electrician.bare_end_points else 5)
    answer = solve(Board.parse("S../#../#.E"), hand, rules=rules)
    return plain_playable(answer, rules, None, TITLE) | _teaching(
        _lay(
            "One wire runs from S to E. Rubble blocks the way down, so drag from S to the right.",
            [(1, 1), (2, 1)],
        ),
        _lay(
            "Each cell of the wire takes a part from the hand. This hand has only curves, so turn "
            "in every cell until you reach E.",
            [(2, 1), (2, 2), (3, 2), (3, 3)],
        ),
    )


def theme_lesson(theme: Theme) -> Playable:
    words = {"title": f"Learn {theme.title.lower()}", "lesson": True, "teaches": theme.lesson}
    return logic_playable(logic.solve(theme.example)) | words


def technique_lesson(name: str, first: str) -> dict[str, Any]:
    """The lesson of a printed book, for book/book.js. `first` is the first page to need it."""
    taught = lesson(name)
    return {
        "title": taught.title,
        "teaches": taught.teaches,
        "puzzle": logic_playable(logic.solve(taught.puzzle)) | {"steps": []},
        "marks": [mark.to_dict() for mark in taught.marks],
        "step": taught.step and step_for_page(taught.step),
        "first": first,
    }


def _teaching(*steps: Step) -> Playable:
    taught = [step.to_dict() for step in steps]
    ungraded = {"title": TITLE, "level": None, "theme": None}
    return ungraded | {"lesson": True, "unique": True, "steps": taught}


def _lay(says: str, cells: list[Cell], shaded: tuple[Cell, ...] = ()) -> Step:
    return _step(says, shaded or tuple(cells), [Mark(link, True) for link in pairwise(cells)])


def _step(says: str, shaded: tuple[Cell, ...], marks: list[Mark]) -> Step:
    return Step("lesson", "easy", says, shaded, tuple(marks), "Look at the shaded cells.")
