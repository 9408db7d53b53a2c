"""A book's hints, in two stages that are printed apart: where to look, and why."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from wiresolve.draw.book.entries import Hint
from wiresolve.draw.book.pages import TOP, Side, body, chapter
from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.palette import GREY
from wiresolve.draw.pdf.column import Column
from wiresolve.draw.pdf.document import Document, Rendered
from wiresolve.draw.shapes import Label, Placed, zoomed
from wiresolve.logic import LogicPuzzle

WHERE, WHY = "First hints: where to look", "Second hints: why"
NOTES = {
    WHERE: "Read only the line that you need. A logic puzzle's hint is for its sticking point: "
    "the first place where the easier steps run out and it takes its hardest kind.",
    WHY: "Each picture shows the sticking point. Thin grey marks are what the easier steps find, "
    "the shaded cells are those that the reason rests on, and the bold marks follow from it.",
}
SIZE, INDENT, GAP = 8.5, 24, 12
LOOK_WIDTH, WHY_WIDTH = 230, 155  # the narrowest that a column may be
LEAST_ZOOM, MOST_ZOOM = 0.29, 0.38  # a board that would be smaller takes more columns
NUMBER_ROOM = 13

Numbered = tuple[int, Rendered]


def set_look(document: Document, hint: Hint) -> Rendered:
    column = Column(document.fonts, _spanning(document, LOOK_WIDTH, 0), SIZE)
    column.text(hint.look, lead=hint.technique, indent=INDENT)
    return document.render(column.picture())


def set_why(document: Document, puzzle: LogicPuzzle, hint: Hint) -> Rendered:
    """The position at the sticking point, with the reason below it."""
    board = logic_picture(puzzle, marks=hint.marks, step=hint.step)
    width = _spanning(document, WHY_WIDTH, LEAST_ZOOM * board.width)
    words, block = (Column(document.fonts, width, SIZE) for _ in range(2))
    words.text(hint.why)
    room = max(body(document)[1] - NUMBER_ROOM - GAP - words.height, 4 * GAP)
    shown = zoomed(board, min(MOST_ZOOM, width / board.width, room / board.height))
    block.skip(NUMBER_ROOM)
    block.figure(shown._replace(width=width), gap=3)
    block.figure(words.picture(), gap=GAP / 2)
    return document.render(block.picture())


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
