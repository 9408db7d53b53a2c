"""What a book teaches: a lesson for each theme and technique, and a hint for each puzzle."""

from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from wiresolve import logic
from wiresolve.common.text import counted
from wiresolve.logic import LogicPuzzle, Mark, Solution, Step
from wiresolve.logic.steps import links_along, links_laid
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.techniques.wording import WAYS
from wiresolve.logic.themes import THEMES, theme_of
from wiresolve.publish.entries import Entry


class Lesson(NamedTuple):
    """A technique at work in a small puzzle, or a theme with a small puzzle and its route."""

    title: str
    teaches: str
    puzzle: LogicPuzzle
    marks: tuple[Mark, ...] = ()  # all that is known before the step
    step: Step | None = None
    route: str = ""


class Hint(NamedTuple):
    """Help for where a reader is most likely to be stuck. A plain puzzle's has only `look`."""

    look: str
    technique: str = ""
    marks: tuple[Mark, ...] = ()  # all that the steps before it find
    step: Step | None = None


def lessons_for(entry: Entry) -> set[str]:
    """The names of the techniques that the puzzle's steps use and, if it has a hand, its theme."""
    if not (solution := entry.solution):
        return set()
    themes = [] if solution.puzzle.hand is None else [theme_of(solution.puzzle)]
    return {*themes, *solution.techniques}


@cache
def lesson(name: str) -> Lesson:
    if theme := THEMES.get(name):
        solved = logic.solve(theme.example)
        teaches = f"{theme.rule} {theme.lesson}"
        return Lesson(f"Theme: {theme.title}", teaches, solved.puzzle, route=solved.route or "")
    technique = BY_NAME[name]
    solved = logic.solve(technique.example)
    first = [step.technique for step in solved.steps].index(name)
    return Lesson(technique.title, technique.teaches, solved.puzzle, *solved.position(first))


def hint_for(entry: Entry) -> Hint:
    if entry.solution:
        return _logic_hint(entry.solution)
    hints = [
        f"{counted(len(answer.placements), 'part')} will do. "
        f"Go {WAYS[(answer.route or '')[0]]} from S."
        for answer in entry.answers
    ]
    lettered = (f"({letter}) {hint}" for letter, hint in zip(ascii_lowercase, hints, strict=False))
    return Hint(" ".join(lettered if len(hints) > 1 else hints))


def _logic_hint(solution: Solution) -> Hint:
    """Its first sticking point or, where the techniques fall short, its next link."""
    if solution.level and solution.techniques:
        marks, step = solution.position(min(solution.sticking_points, default=0))
        return Hint(step.look, f"{BY_NAME[step.technique].title}.", marks, step)
    marks = tuple(mark for step in solution.steps for mark in step.marks)
    known = {*marks, *links_laid(solution.puzzle.clues)}
    links = links_along(solution.puzzle.board.start, solution.route or "")
    if not (link := next((link for link in links if link not in known), None)):
        return Hint("Follow the laid wire.")
    why = "No technique goes further, so try each way. The right one joins {} and {}."
    step = Step("", "expert", why.format(*link.cells), link.cells, (link,))
    return Hint(f"Try each way for the wire at {link.cells[0]}.", "", marks, step)
