"""The pages of lessons, and of hints in two stages that are printed apart: where, and why."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from operator import attrgetter

from wiresolve.grid.drawing import counted_part
from wiresolve.logic import LogicPuzzle, Mark, Step
from wiresolve.logic.drawing import METER_ROOM, logic_picture
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.steps import links_laid
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.themes import THEMES
from wiresolve.pictures.pdf.column import LEADING, Column
from wiresolve.pictures.shapes import (
    CELL,
    MARGIN,
    Label,
    Picture,
    padded,
    side_by_side,
    stacked,
    zoomed,
)
from wiresolve.pictures.wrapping import packed
from wiresolve.publish.entries import Entry
from wiresolve.publish.lessons import Hint, Lesson, hint_for, lesson
from wiresolve.publish.paper.pages import Body, Side
from wiresolve.publish.paper.panels import in_line, overhang

LESSONS_NOTE = (
    "The puzzles from here on need what follows. In the pictures, thin grey marks are known "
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
LESSON_SIZE, HINT_SIZE, INDENT, GAP = 9, 8.5, 20, 12
ZOOM = 0.27  # which gives cells of 4.6 mm, the least that show a step's marks
LESSON_WIDTHS = range(82, 220, 12)  # of a lesson's picture
MOST_SHARE = 0.45  # of the page's width, that it may take
WIDEST_GAP = 3 * GAP  # between lessons, on a page with room to spare
LOOK_WIDTH, WHY_WIDTH = 230, 104  # the narrowest that a column of hints may be
_height = attrgetter("height")


def gathered(body: Body, needs: Sequence[set[str]]) -> list[set[str]]:
    """The lessons that open each section: those that it is the first to need.

    Any that would leave their page half blank are taught with the last lessons before them.
    """
    lessons = [names.difference(*needs[:at]) for at, names in enumerate(needs)]
    opening = [at for at, names in enumerate(lessons) if names]
    for earlier, later in reversed(list(pairwise(opening))):
        largest = _lessons(body, lessons[later], _picture_widths(body)[-1])
        if sum(each.height for each in largest) < 0.55 * body.height:
            lessons[earlier] |= lessons[later]
            lessons[later] = set()
    return lessons


def lesson_sides(body: Body, section: str, names: Collection[str], first: bool) -> Iterator[Side]:
    """On as few pages as hold them, evenly spread, with pictures as large as those allow."""
    note = Column(body.fonts, body.width, LESSON_SIZE)
    note.text(LESSONS_NOTE)
    above, room = [note.picture()] if first else [], body.height
    layouts = [above + _lessons(body, names, width) for width in _picture_widths(body)]
    best = min(reversed(layouts), key=lambda layout: len(packed(layout, _height, room, GAP)))
    for page in _spread(best, room):
        spare = body.height - sum(each.height for each in page)
        column = stacked(page, gap=max(0, min(WIDEST_GAP, spare / len(page))))
        yield body.side(f"{section}: what is new", column)


def _picture_widths(body: Body) -> list[int]:
    return [width for width in LESSON_WIDTHS if width <= MOST_SHARE * body.width]


def _spread(pictures: list[Picture], room: float) -> Iterator[list[Picture]]:
    """As few pages, each with the least room that leaves the rest to fit as tightly."""
    while pictures:
        fewest = len(packed(pictures, _height, room, GAP))
        tighter = (packed(pictures, _height, room * n / 100, GAP) for n in range(40, 101, 2))
        page, *_ = next(pages for pages in tighter if len(pages) == fewest)
        yield page
        pictures = pictures[len(page) :]


def _lessons(body: Body, names: Collection[str], width: float) -> list[Picture]:
    """The themes, and then the techniques from the easiest, each beside a picture so wide."""
    return [_lesson(body, lesson(name), width) for name in (*THEMES, *BY_NAME) if name in names]


def _lesson(body: Body, taught: Lesson, width: float) -> Picture:
    """With its hand, but for an easy technique: none of those uses it."""
    puzzle, step = taught.puzzle, taught.step
    words = Column(body.fonts, body.width - width - GAP, LESSON_SIZE)
    words.heading(taught.title)
    words.text(taught.teaches)
    board = _position(puzzle, taught.marks, step) if step else logic_picture(puzzle, taught.route)
    shown = zoomed(board, width / max(board.width, 5 * CELL + MARGIN + METER_ROOM))
    if step:
        words.text(step.says, lead="Here:")
    if puzzle.hand is not None and not (step and step.level == "easy"):
        kinds = [counted_part(*kind) for kind in kinds_held(puzzle.hand, puzzle.endless).items()]
        row = side_by_side(kinds, GAP)
        hand = row if ZOOM * row.width <= width else stacked(kinds, gap=4)
        shown = stacked([shown, zoomed(hand, ZOOM)], gap=4)
    return side_by_side([shown._replace(width=width), words.picture()], GAP)


def _position(puzzle: LogicPuzzle, marks: Sequence[Mark], step: Step) -> Picture:
    return logic_picture(puzzle, marks=[*links_laid(puzzle.clues), *marks], step=step)


def hint_sides(body: Body, entries: Sequence[Entry]) -> list[Side]:
    looks, whys = {}, {}
    for number, entry in enumerate(entries, 1):
        hint = hint_for(entry)
        looks[number] = _look(body, hint)
        if entry.solution and hint.step:
            board = _position(entry.solution.puzzle, hint.marks, hint.step)
            indent = overhang(max(entry.board.width, entry.board.height))
            whys[number] = _why(body, in_line(board, entry), hint.step, indent)
    return _in_rows(body, WHERE, looks) + _in_rows(body, WHY, whys)


def _look(body: Body, hint: Hint) -> Picture:
    column = Column(body.fonts, _share(body, LOOK_WIDTH), HINT_SIZE)
    column.text(hint.look, lead=hint.technique, indent=INDENT)
    return column.picture()


def _why(body: Body, board: Picture, step: Step, indent: float) -> Picture:
    """The position at the sticking point, with the reason below it or, if it is a chain, beside."""
    square = sqrt(body.fonts.width(step.says, HINT_SIZE) * LEADING * HINT_SIZE)  # the words fill
    width = _share(body, max(WHY_WIDTH, indent + ZOOM * board.width, square))
    words = Column(body.fonts, width, HINT_SIZE)
    words.text(step.says)
    room = max(body.height - 2 * GAP - words.height, 4 * GAP)
    zoom = min(ZOOM, (width - 2 * indent) / board.width, room / board.height)
    shown = padded(zoomed(board, zoom), left=indent)
    both = stacked([shown._replace(width=width), words.picture()], gap=5)
    beside = Column(body.fonts, body.width - shown.width - GAP, HINT_SIZE)
    if beside.width >= WHY_WIDTH and width > body.width / (3 if step.chain else 2):
        beside.text(step.says)
        both = side_by_side([shown, beside.picture()], GAP)
    return padded(both, top=GAP)._replace(height=both.height + 1.5 * GAP)


def _share(body: Body, least: float) -> float:
    """The width of the most equal columns that are at least so wide."""
    return (body.width + GAP) / max(1, (body.width + GAP) // (least + GAP)) - GAP


def _in_rows(body: Body, heading: str, hints: dict[int, Picture]) -> list[Side]:
    """The hints under their numbers, after a note on how to read them."""
    named = []
    for number, hint in hints.items():
        name = Label((0, HINT_SIZE), str(number), HINT_SIZE + 1, bold=True)
        named.append(hint._replace(shapes=(name, *hint.shapes)))
    page = Column(body.fonts, body.width, HINT_SIZE)
    page.text(HINT_NOTES[heading])
    page.skip(GAP / 2)
    for row in packed(named, lambda hint: hint.width, body.width + 1, GAP):
        page.figure(side_by_side(row, GAP)._replace(width=body.width), gap=0)
    return body.chapter(heading, page) if hints else []
