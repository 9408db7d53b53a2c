"""A book's pages: the head and foot that they share, and pages of text, puzzles and answers.

What a page holds is measured from its left margin, which is known only when all pages are counted.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wiresolve.pictures.pdf.column import Column, shortened, wrapped
from wiresolve.pictures.pdf.document import Document
from wiresolve.pictures.pdf.paper import SIDE_MARGINS, inside_margin
from wiresolve.pictures.shapes import COPPER, GREY, Label, Placed, line
from wiresolve.publish.paper.pagination import (
    GAP,
    HEADING,
    ID_LINE,
    ID_SIZE,
    Fit,
    Page,
    Panel,
    Slot,
)

TOP, FOOT = 76, 46  # the room above and below what a page holds
NUMBER_SIZE = 13


class Chapter(NamedTuple):
    """A line of the contents."""

    name: str
    numbers: str = ""  # of its puzzles, if it has any


class Side(NamedTuple):
    """One side of a sheet, ready to be drawn. With no heading it has no foot either."""

    heading: str
    draw: Callable[[], None]
    chapters: Sequence[Chapter] = ()  # those that begin on it


def body(document: Document) -> tuple[float, float]:
    """The width and height of what a page holds."""
    return document.width - SIDE_MARGINS, document.height - TOP - FOOT


def chapter(name: str, sides: Sequence[Side]) -> list[Side]:
    """The sides, with the first of them in the contents."""
    return [*(first._replace(chapters=[Chapter(name)]) for first in sides[:1]), *sides[1:]]


def text_sides(document: Document, heading: str, column: Column, even: bool = False) -> list[Side]:
    """A column over as many pages as it needs: each full in turn, or all about as full."""
    _, room = body(document)
    parts = list(column.parts(room))
    if even:
        tighter = (list(column.parts(room * tenths / 10)) for tenths in range(5, 11))
        parts = next(each for each in tighter if len(each) == len(parts))
    placed = (Placed(part, 0, TOP, min(1, room / part.height)) for part in parts)
    return [Side(heading, partial(document.draw, part)) for part in placed]


def bind(document: Document, sides: Sequence[Side], title: str) -> None:
    """Draw the pages so that they face each other, with the odd ones on the right."""
    inside = inside_margin(len(sides))
    document.face_pages()
    for side in sides:
        on_the_right = document.page_number % 2 == 1
        side.draw()
        for begun in side.chapters:
            document.bookmark(begun.name)
        if side.heading:
            document.draw(line((0, TOP - 16), (body(document)[0], TOP - 16), COPPER, 1.5))
            document.draw(*_head_and_foot(document, side.heading, title, on_the_right))
        document.turn_page(left=inside if on_the_right else SIDE_MARGINS - inside)


def _head_and_foot(
    document: Document, heading: str, title: str, on_the_right: bool
) -> Iterator[Label]:
    """The page's number is at the outer corner, and the book's title by the spine."""
    fonts, (width, _), foot = document.fonts, body(document), document.height - 28
    size = max(9, min(16, (width - 1) / max(fonts.width(heading, 1, True), 1)))
    yield Label((0, TOP - 24), shortened(fonts, heading, size, width, True), size, bold=True)
    title, number = shortened(fonts, title, 8, width - 40), str(document.page_number)
    if on_the_right:
        yield Label((0, foot), title, 8, GREY)
        yield Label((width, foot), number, 10, anchor="end", bold=True)
    else:
        yield Label((width, foot), title, 8, GREY, "end")
        yield Label((0, foot), number, 10, bold=True)


def draw_panels(document: Document, page: Page, fit: Fit) -> None:
    """Draw a page's panels, with a short last row in the middle."""
    slot = Slot.of(fit, page.columns, page.rows)
    tallest = max(slot.words_height(p) + page.zoom * p.picture.height for p in page.panels)
    for at, panel in enumerate(page.panels):
        row, column = divmod(at, page.columns)
        empty = max(0, (row + 1) * page.columns - len(page.panels))
        left = (column + empty / 2) * (slot.width + GAP)
        top = TOP + row * (slot.height + GAP) + (slot.height - tallest) / 3
        _draw_panel(document, panel, slot, left, top, page.zoom)


def _draw_panel(
    document: Document, panel: Panel, slot: Slot, left: float, top: float, zoom: float
) -> None:
    def start_of(width: float) -> float:
        return left + (slot.width - width) / 2

    width, bottom = zoom * panel.picture.width, top + HEADING + zoom * panel.picture.height
    document.place(panel.picture, start_of(width), top + HEADING, zoom)
    across = slot.width if panel.title else max(width, min(slot.width, 120 * bool(panel.level)))
    _draw_heading(document, panel, start_of(across), top + NUMBER_SIZE - 1, across)
    if panel.id:
        x = start_of(max(width, min(slot.width, panel.id_width)))
        lines = wrapped(document.fonts, panel.id, slot.width / ID_SIZE, bold=False)
        for row, letters in enumerate(lines, 1):
            document.draw(Label((x, bottom + row * ID_LINE), letters, ID_SIZE, GREY))


def _draw_heading(document: Document, panel: Panel, left: float, y: float, width: float) -> None:
    fonts = document.fonts
    labels = [Label((left, y), panel.name, NUMBER_SIZE, bold=True)]
    indent = fonts.width(panel.name, NUMBER_SIZE, True) + 7
    level = shortened(fonts, panel.level, 8, width - indent)
    room = width - indent - fonts.width(level, 8) - 7
    if panel.title and room > NUMBER_SIZE:
        size = max(7, min(10.5, room / max(fonts.width(panel.title, 1), 1)))
        title = shortened(fonts, panel.title, size, room + 1)
        labels.append(Label((left + indent, y), title, size))
    if level:
        labels.append(Label((left + width, y), level, 8, GREY, "end"))
    document.draw(*labels)
