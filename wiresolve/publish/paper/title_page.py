"""A book's first pages: its title and its contents."""

from collections.abc import Sequence
from functools import partial

from wiresolve.grid.board import Board
from wiresolve.logic import Clues, LaidWire, LogicPuzzle
from wiresolve.logic.drawing import logic_picture
from wiresolve.pictures.pdf.column import Column, shortened, wrapped
from wiresolve.pictures.pdf.document import Document
from wiresolve.pictures.shapes import GREY, RULE, Label, Picture, Placed, line
from wiresolve.publish.paper.pages import FOOT, Chapter, Side, body, text_sides
from wiresolve.publish.rulebook import ELECTRICIAN_CREDIT

CONTENTS_WIDTH, CONTENTS_ROW = 350, 21
TITLE_SIZES = 38, 30, 24, 18, 14

STREET = LogicPuzzle(
    Board.parse("...#...../S....#.../.#......E/......#.."),
    clues=Clues(((2, 1), (4, 4), (6, 1), (7, 3), (9, 1)), (LaidWire((5, 2), "NS"),)),
)
STREET_ROUTE = "NEESSSEENNNEESSENNESS"


def front_sides(
    document: Document,
    title: str,
    author: str,
    subtitle: str,
    seed: int | None,
    rest: Sequence[Side],
) -> list[Side]:
    """The title page, and the contents of the rest: on that page too, if there is room."""
    fonts, (width, _) = document.fonts, body(document)
    credits = Column(fonts, width, size=8)
    made = "Made with wiresolve" + ("." if seed is None else f". Seed {seed}.")
    credits.text(
        f"{ELECTRICIAN_CREDIT} The logic puzzles add to it. {made}", colour=GREY, anchor="middle"
    )
    room = document.height - 2 * FOOT - credits.height - CONTENTS_ROW

    page = _title(Column(fonts, width), title, author, subtitle)
    listed, contents = _contents(document, rest, first_page=2), []
    if page.height + listed.height + 3 * CONTENTS_ROW <= room:
        page.figure(listed.picture(), gap=34)
    else:
        pages = len(text_sides(document, "Contents", listed))
        contents = text_sides(document, "Contents", _contents(document, rest, 2 + pages))
    if not author:  # a handout, and not a book for sale
        name = Label((0, 14), "Name", 11.5, GREY), line((38, 16), (listed.width, 16), GREY, 0.6)
        page.figure(Picture(listed.width, 18, name))
    zoom = min(1, room / page.height)
    corner = (1 - zoom) * width / 2, FOOT + (room - zoom * page.height) / 2
    foot = Placed(credits.picture(), 0, document.height - FOOT - credits.height)
    return [
        Side("", partial(document.draw, Placed(page.picture(), *corner, zoom), foot)),
        *contents,
    ]


def _title(page: Column, title: str, author: str, subtitle: str) -> Column:
    fonts, width = page.fonts, page.width
    longest = max(fonts.width(word, 1, True) for word in title.split())
    sizes = [size for size in TITLE_SIZES if size * longest <= width] or TITLE_SIZES
    fitting = (size for size in sizes if len(wrapped(fonts, title, width / size, True)) <= 2)
    page.text(title, size=next(fitting, sizes[-1]), bold=True, anchor="middle")
    page.text(subtitle, size=13, colour=GREY, anchor="middle")
    page.skip(22)
    page.figure(logic_picture(STREET, STREET_ROUTE, numbers=False), gap=30)
    if author:
        page.text(author, size=18, anchor="middle")
        page.skip(18)
    return page


def _contents(document: Document, sides: Sequence[Side], first_page: int) -> Column:
    column = Column(document.fonts, min(CONTENTS_WIDTH, body(document)[0]))
    for page, side in enumerate(sides, first_page):
        for chapter in side.chapters:
            column.figure(_line(column, chapter, page), gap=0)
    return column


def _line(column: Column, chapter: Chapter, page: int) -> Picture:
    (name, numbers), fonts, width = chapter, column.fonts, column.width
    name = shortened(fonts, name, 11, width - 46 - fonts.width(numbers, 9), bool(numbers))
    shapes = (
        Label((0, 14), name, 11, bold=bool(numbers)),
        Label((width - 36, 14), numbers, 9, GREY, "end"),
        Label((width, 14), str(page), 11, anchor="end"),
        line((0, 20.5), (width, 20.5), RULE, 0.5),
    )
    return Picture(width, CONTENTS_ROW, shapes)
