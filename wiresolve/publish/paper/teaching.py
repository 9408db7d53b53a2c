"""The pages of lessons, and of hints in two stages that are printed apart: where, and why."""

from collections.abc import Collection, Sequence
from math import ceil

from wiresolve.grid.drawing import counted_part
from wiresolve.logic import LogicPuzzle, Mark, Step
from wiresolve.logic.drawing import logic_picture
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.steps import links_laid
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.themes import THEMES
from wiresolve.pictures.pdf.column import LEADING, Column
from wiresolve.pictures.shapes import GREY, Label, Picture, Placed, side_by_side, stacked, zoomed
from wiresolve.publish.entries import Entry
from wiresolve.publish.lessons import Hint, Lesson, hint_for, lesson
from wiresolve.publish.paper.pages import Body, Side

LESSONS_NOTE = (
    "These puzzles are the first to need what follows. In the pictures, thin grey marks are known "
    "already, the shaded cells are those to look at, and the bold marks follow."
)
WHERE, WHY = "First hints: where to look", "Second hints: why"
HINT_NOTES = {
    WHERE: "Read only the line that you need. A logic puzzle's hint is for its sticking point, "
    "where the easier steps run out. If you are stuck sooner, its second hint shows "
    "the work so far.",
    WHY: "Each picture shows the sticking point. Thin grey marks are what the easier steps find, "
    "the shaded cells are those that the reason rests on, and the bold marks follow from it. "
    "Dotted marks are only supposed, and are numbered in order.",
}
LESSON_SIZE, HINT_SIZE, INDENT, GAP = 9.5, 8.5, 24, 12
PICTURE_WIDTH, MOST_ZOOM = 125, 0.36  # of a lesson
WIDE_ENOUGH = 300  # for a lesson's words to stand beside its picture
LOOK_WIDTH, WHY_WIDTH, LEAST_BESIDE = 230, 155, 120  # the narrowest that a column may be
ZOOM = 0.295  # which gives cells of 5 mm, and a 10x10 a third of an A4 page's width


def lesson_sides(body: Body, section: str, names: Collection[str]) -> list[Side]:
    """The themes, and then the techniques from the easiest."""
    page = Column(body.fonts, body.width, LESSON_SIZE)
    if names:
        page.text(LESSONS_NOTE, colour=GREY)
        page.skip(GAP / 2)
    for taught in (lesson(name) for name in (*THEMES, *BY_NAME) if name in names):
        picture, beside = _lesson_picture(taught), body.width >= WIDE_ENOUGH
        words = Column(body.fonts, body.width - (PICTURE_WIDTH + GAP) * beside, LESSON_SIZE)
        words.heading(taught.title)
        words.text(taught.teaches)
        if taught.step:
            words.text(taught.step.says, lead="Here:")
        if beside:
            page.figure(side_by_side([picture, words.picture()], GAP), gap=GAP)
        else:
            page.figure(stacked([words.picture(), picture]), gap=GAP)
    return body.sides(f"{section}: what is new", page, even=True)


def _lesson_picture(taught: Lesson) -> Picture:
    """With its hand, but for an easy technique: none of those uses it."""
    puzzle, step = taught.puzzle, taught.step
    shown = _position(puzzle, taught.marks, step) if step else logic_picture(puzzle, taught.route)
    if puzzle.hand is not None and not (step and step.level == "easy"):
        kinds = [counted_part(*kind) for kind in kinds_held(puzzle.hand, puzzle.endless).items()]
        shown = stacked([shown, zoomed(side_by_side(kinds, GAP), 0.6)], gap=4)
    return zoomed(shown, min(MOST_ZOOM, PICTURE_WIDTH / shown.width))._replace(width=PICTURE_WIDTH)


def _position(puzzle: LogicPuzzle, marks: Sequence[Mark], step: Step) -> Picture:
    return logic_picture(puzzle, marks=[*links_laid(puzzle.clues), *marks], step=step)


def hint_sides(body: Body, entries: Sequence[Entry]) -> list[Side]:
    looks, whys = {}, {}
    for number, entry in enumerate(entries, 1):
        hint = hint_for(entry)
        looks[number] = _look(body, hint)
        if entry.solution and hint.step:
            board = _position(entry.solution.puzzle, hint.marks, hint.step)
            whys[number] = _why(body, board, hint.step.says)
    return _in_rows(body, WHERE, looks) + _in_rows(body, WHY, whys)


def _look(body: Body, hint: Hint) -> Picture:
    column = Column(body.fonts, _spanning(body, LOOK_WIDTH, 1), HINT_SIZE)
    column.text(hint.look, lead=hint.technique, indent=INDENT)
    return column.picture()


def _why(body: Body, board: Picture, says: str) -> Picture:
    """The position at the sticking point, with the reason beside it or below it."""
    beside = body.width - INDENT - ZOOM * board.width - GAP
    # The words need this much width to keep within about half of the page's height.
    least = 2 * body.fonts.width(says, HINT_SIZE) * LEADING * HINT_SIZE / body.height
    fits_beside = beside >= max(least, LEAST_BESIDE) and ZOOM * board.height < body.height
    if fits_beside and body.width < 3 * WHY_WIDTH:  # two columns would leave pages half empty
        words = Column(body.fonts, beside, HINT_SIZE)
        words.text(says)
        both = side_by_side([zoomed(board, ZOOM), words.picture()], GAP)
        return Picture(body.width, both.height + GAP, (Placed(both, INDENT, 0),))
    width = _spanning(body, WHY_WIDTH, max(least, ZOOM * board.width))
    words = Column(body.fonts, width, HINT_SIZE)
    words.text(says)
    room = max(body.height - 2 * GAP - words.height, 4 * GAP)
    shown = zoomed(board, min(ZOOM, width / board.width, room / board.height))
    both = stacked([shown._replace(width=width), words.picture()], gap=3)
    return Picture(width, both.height + 1.5 * GAP, (Placed(both, 0, GAP),))


def _spanning(body: Body, narrowest: float, needed: float) -> float:
    """The width of as many of a page's columns as it takes to hold so much."""
    columns = max(1, (body.width + GAP) // (narrowest + GAP))
    step = (body.width + GAP) / columns
    return step * min(columns, ceil((needed + GAP) / step)) - GAP


def _in_rows(body: Body, heading: str, hints: dict[int, Picture]) -> list[Side]:
    """The hints under their numbers, after a note on how to read them."""
    rows: list[list[Picture]] = []
    for number, hint in hints.items():
        if not rows or sum(other.width + GAP for other in rows[-1]) + hint.width > body.width + 1:
            rows.append([])
        name = Label((0, HINT_SIZE), str(number), HINT_SIZE + 1, bold=True)
        rows[-1].append(hint._replace(shapes=(name, *hint.shapes)))
    page = Column(body.fonts, body.width, HINT_SIZE)
    page.text(HINT_NOTES[heading], colour=GREY)
    page.skip(GAP / 2)
    for row in rows:
        page.figure(side_by_side(row, GAP)._replace(width=body.width), gap=0)
    return body.chapter(heading, page) if hints else []
