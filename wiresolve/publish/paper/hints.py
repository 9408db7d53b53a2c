"""A book's hints, in two stages that are printed apart: where to look, and why."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from wiresolve.logic import LogicPuzzle
from wiresolve.logic.drawing import logic_picture
from wiresolve.logic.steps import links_laid
from wiresolve.pictures.pdf.column import LEADING, Column
from wiresolve.pictures.pdf.document import Document, Rendered
from wiresolve.pictures.shapes import GREY, Label, Picture, Placed, side_by_side, stacked, zoomed
from wiresolve.publish.entries import Hint
from wiresolve.publish.paper.pages import TOP, Side, body, chapter

WHERE, WHY = "First hints: where to look", "Second hints: why"
NOTES = {
    WHERE: "Read only the line that you need. A logic puzzle's hint is for its sticking point, "
    "where the easier steps run out. If you are stuck sooner, its second hint shows "
    "the work so far.",
    WHY: "Each picture shows the sticking point. Thin grey marks are what the easier steps find, "
    "the shaded cells are those that the reason rests on, and the bold marks follow from it. "
    "Dotted marks are only supposed, and are numbered in order.",
}
SIZE, INDENT, GAP = 8.5, 24, 12
LOOK_WIDTH, WHY_WIDTH, LEAST_BESIDE = 230, 155, 120  # the narrowest that a column may be
ZOOM = 0.295  # which gives cells of 5 mm, and a 10x10 a third of an A4 page's width

Numbered = tuple[int, Rendered]


def set_look(document: Document, hint: Hint) -> Rendered:
    column = Column(document.fonts, _spanning(document, LOOK_WIDTH, 0), SIZE)
    column.text(hint.look, lead=hint.technique, indent=INDENT)
    return document.render(column.picture())


def set_why(document: Document, puzzle: LogicPuzzle, hint: Hint) -> Rendered:
    """The position at the sticking point, with the reason beside it or below it."""
    (page_width, page_height), fonts = body(document), document.fonts
    board = logic_picture(puzzle, marks=[*links_laid(puzzle.clues), *hint.marks], step=hint.step)
    beside = page_width - INDENT - ZOOM * board.width - GAP
    # The words need this much width to keep within about half of the page's height.
    least = 2 * fonts.width(hint.why, SIZE) * LEADING * SIZE / page_height
    fits_beside = beside >= max(least, LEAST_BESIDE) and ZOOM * board.height < page_height
    if fits_beside and page_width < 3 * WHY_WIDTH:  # two columns would leave pages half empty
        words = Column(fonts, beside, SIZE)
        words.text(hint.why)
        both = side_by_side([zoomed(board, ZOOM), words.picture()], GAP)
        return document.render(Picture(page_width, both.height + GAP, (Placed(both, INDENT, 0),)))
    words = Column(fonts, _spanning(document, WHY_WIDTH, max(least, ZOOM * board.width)), SIZE)
    words.text(hint.why)
    room = max(page_height - 2 * GAP - words.height, 4 * GAP)
    shown = zoomed(board, min(ZOOM, words.width / board.width, room / board.height))
    both = stacked([shown._replace(width=words.width), words.picture()], gap=3)
    return document.render(Picture(words.width, both.height + 1.5 * GAP, (Placed(both, 0, GAP),)))


def _spanning(document: Document, narrowest: float, needed: float) -> float:
    """The width of as many of a page's columns as it takes to hold so much."""
    across = body(document)[0] + GAP
    columns = max(1, across // (narrowest + GAP))
    step = across / columns
    return step * min(columns, ceil((needed + GAP) / step)) - GAP


def hint_sides(document: Document, heading: str, hints: Sequence[Numbered]) -> list[Side]:
    """The hints in rows, under a note on how to read them."""
    width, room = body(document)
    note = Column(document.fonts, width, SIZE)
    note.text(NOTES[heading], colour=GREY)
    pages: list[list[tuple[float, list[Numbered]]]] = [[]]
    top = note.height + GAP / 2
    for row in _rows(hints, width):
        height = max(hint.height for _, hint in row)
        if top + height > room:
            pages.append([])
            top = 0
        pages[-1].append((top, row))
        top += height

    def draw(rows: list[tuple[float, list[Numbered]]]) -> None:
        if rows is pages[0]:
            document.draw(Placed(note.picture(), 0, TOP))
        for top, row in rows:
            left = 0.0
            for number, hint in row:
                document.draw(Label((left, TOP + top + SIZE), str(number), SIZE + 1, bold=True))
                document.place(hint, left, TOP + top)
                left += hint.width + GAP

    return chapter(heading, [Side(heading, partial(draw, rows)) for rows in pages if hints])


def _rows(hints: Sequence[Numbered], width: float) -> Iterator[list[Numbered]]:
    row: list[Numbered] = []
    for number, hint in hints:
        if row and sum(other.width + GAP for _, other in row) + hint.width > width + 1:
            yield row
            row = []
        row.append((number, hint))
    if row:
        yield row
