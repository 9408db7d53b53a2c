"""A book's pages of puzzles, hints and answers, and the head and foot that they share."""

from collections.abc import Sequence
from math import ceil

from wiresolve.draw.book.pagination import GAP, HEADING, ID_LINE, ID_SIZE, Fit, Page, Slot
from wiresolve.draw.book.panels import Panel
from wiresolve.draw.palette import COPPER, GREY
from wiresolve.draw.pdf.column import Column, shortened
from wiresolve.draw.pdf.document import EDGE, TYPEWRITER_WIDTH, Document, Rendered
from wiresolve.draw.shapes import Label, line

TOP, FOOT = EDGE + 36, 46  # the room above and below what a page holds
NUMBER_SIZE = 13
HINT_SIZE, HINT_INDENT = 9, 28
HINT_NOTE = "Stuck at the start? Read only the line that you need. The answers follow."
NOTE_ROOM = 26
LOOSEST_HINTS = 30  # points that may be added between two, to fill a page


def body_height(document: Document) -> float:
    return document.height - TOP - FOOT


def finish_page(document: Document, heading: str, title: str) -> None:
    """Add the heading, the book's title and the page's number, and turn the page."""
    fonts, right, foot = document.fonts, document.width - EDGE, document.height - 26
    size = min(16, document.inner_width / fonts.width(heading, 1, True))
    document.draw(
        Label((EDGE, EDGE + 12), heading, size, bold=True),
        line((EDGE, EDGE + 20), (right, EDGE + 20), COPPER, 1.5),
        Label((EDGE, foot), shortened(fonts, title, 8, document.inner_width - 40), 8, GREY),
        Label((right, foot), str(document.page_number), 10, anchor="end", bold=True),
    )
    document.turn_page()


def draw_panels(document: Document, page: Page, fit: Fit) -> None:
    """Draw a page's panels, with a short last row in the middle."""
    slot = Slot.of(fit, page.columns, page.rows)
    tallest = max(slot.words_height(p) + page.zoom * p.picture.height for p in page.panels)
    for at, panel in enumerate(page.panels):
        row, column = divmod(at, page.columns)
        empty = max(0, (row + 1) * page.columns - len(page.panels))
        left = EDGE + (column + empty / 2) * (slot.width + GAP)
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
    step = slot.id_letters
    across = max(width, min(step, len(panel.id)) * TYPEWRITER_WIDTH * ID_SIZE)
    for row, first in enumerate(range(0, len(panel.id), step), 1):
        at = start_of(across), bottom + row * ID_LINE
        document.typewrite(Label(at, panel.id[first : first + step], ID_SIZE, GREY))


def _draw_heading(document: Document, panel: Panel, left: float, y: float, width: float) -> None:
    fonts = document.fonts
    labels = [Label((left, y), panel.name, NUMBER_SIZE, bold=True)]
    if panel.title:
        indent = fonts.width(panel.name, NUMBER_SIZE, True) + 7
        room = width - indent - fonts.width(panel.level, 8) - 7
        size = max(7, min(10.5, room / max(fonts.width(panel.title, 1), 1)))
        labels.append(
            Label((left + indent, y), shortened(fonts, panel.title, size, room + 1), size)
        )
    if panel.level:
        labels.append(Label((left + width, y), panel.level, 8, GREY, "end"))
    document.draw(*labels)


def set_hint(document: Document, hint: str) -> Rendered:
    """A hint's words, set for one of a page's two columns."""
    column = Column(document.fonts, (document.inner_width - GAP) / 2, HINT_SIZE)
    column.text(hint, indent=HINT_INDENT)
    return document.render(column.picture())


def hint_pages(document: Document, hints: Sequence[Rendered]) -> list[list[range]]:
    """For each page, the hints in each of its two columns. All are about equally long."""
    room = body_height(document) - NOTE_ROOM
    columns = 2 * ceil(len(_filled(hints, room)) / 2)
    limit = sum(hint.height for hint in hints) / columns
    while len(even := _filled(hints, min(limit, room))) > columns:
        limit += 2 * HINT_SIZE
    return [even[at : at + 2] for at in range(0, len(even), 2)]


def _filled(hints: Sequence[Rendered], limit: float) -> list[range]:
    columns, first, height = [], 0, 0.0
    for at, hint in enumerate(hints):
        if height and height + hint.height > limit:
            columns.append(range(first, at))
            first, height = at, 0
        height += hint.height
    return [*columns, range(first, len(hints))]


def draw_hints(document: Document, hints: Sequence[Rendered], columns: list[range]) -> None:
    room = body_height(document) - NOTE_ROOM
    spare = min((room - sum(hints[at].height for at in ats)) / len(ats) for ats in columns)
    document.draw(Label((EDGE, TOP + 6), HINT_NOTE, HINT_SIZE, GREY))
    for side, ats in enumerate(columns):
        left, top = EDGE + side * (document.inner_width + GAP) / 2, float(TOP + NOTE_ROOM)
        for at in ats:
            corner = left + HINT_INDENT - 7, top + HINT_SIZE
            document.draw(Label(corner, str(at + 1), HINT_SIZE, anchor="end", bold=True))
            document.place(hints[at], left, top)
            top += hints[at].height + min(spare, LOOSEST_HINTS)
