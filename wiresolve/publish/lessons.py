"""The lessons that open a section: the themes and techniques that it is the first to need."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from wiresolve import logic
from wiresolve.grid.drawing import counted_part
from wiresolve.logic import LogicPuzzle, Mark, Step
from wiresolve.logic.drawing import logic_picture
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.steps import links_laid
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.themes import THEMES, theme_of
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import GREY, Picture, side_by_side, stacked, zoomed
from wiresolve.publish.entries import Entry, LogicEntry

SIZE, GAP = 9.5, 12
PICTURE_WIDTH, MOST_ZOOM = 125, 0.36
WIDE_ENOUGH = 300  # for the words to stand beside the picture
NOTE = (
    "These puzzles are the first to need what follows. In the pictures, thin grey marks are known "
    "already, the shaded cells are those to look at, and the bold marks follow."
)


class Lesson(NamedTuple):
    """A technique at work in a small puzzle, or a theme with a small puzzle and its route."""

    title: str
    teaches: str
    puzzle: LogicPuzzle
    marks: tuple[Mark, ...] = ()  # all that is known before the step
    step: Step | None = None
    route: str = ""


def lessons_for(entry: Entry) -> frozenset[str]:
    """The names of the techniques that the puzzle's steps use and, if it has a hand, its theme."""
    if not isinstance(entry, LogicEntry):
        return frozenset()
    themes = [] if entry.puzzle.hand is None else [theme_of(entry.puzzle)]
    return frozenset([*themes, *entry.solution.techniques])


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


def lesson_pages(fonts: Fonts, width: float, names: Collection[str]) -> Column:
    """The themes, and then the techniques from the easiest."""
    page = Column(fonts, width, SIZE)
    for taught in (lesson(name) for name in (*THEMES, *BY_NAME) if name in names):
        if not page.height:
            page.text(NOTE, colour=GREY)
            page.skip(GAP / 2)
        picture = _picture(taught)
        beside = width >= WIDE_ENOUGH
        words = Column(fonts, width - (PICTURE_WIDTH + GAP) * beside, SIZE)
        words.heading(taught.title)
        words.text(taught.teaches)
        if taught.step:
            words.text(taught.step.says, lead="Here:")
        if beside:
            page.figure(side_by_side([picture, words.picture()], GAP), gap=GAP)
        else:
            page.figure(stacked([words.picture(), picture]), gap=GAP)
    return page


def _picture(taught: Lesson) -> Picture:
    """With its hand, but for an easy technique: none of those uses it."""
    puzzle, step = taught.puzzle, taught.step
    shown = logic_picture(
        puzzle,
        taught.route,
        marks=[*links_laid(puzzle.clues), *taught.marks] if step else (),
        step=step,
    )
    if puzzle.hand is not None and not (step and step.level == "easy"):
        kinds = [counted_part(*kind) for kind in kinds_held(puzzle.hand, puzzle.endless).items()]
        shown = stacked([shown, zoomed(side_by_side(kinds, GAP), 0.6)], gap=4)
    return zoomed(shown, min(MOST_ZOOM, PICTURE_WIDTH / shown.width))._replace(width=PICTURE_WIDTH)
