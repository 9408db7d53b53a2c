"""What a book's pages share: margins, a head and a foot, and the title page with the contents."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from wiresolve.grid.board import Board
from wiresolve.logic import Clues, LaidWire, LogicPuzzle
from wiresolve.logic.drawing import logic_picture
from wiresolve.pictures.pdf.column import Column, shortened, wrapped
from wiresolve.pictures.pdf.document import INCH, Document
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import COPPER, GREY, RULE, Label, Picture, Placed, Shape, line
from wiresolve.publish import ELECTRICIAN_CREDIT

TOP, FOOT = 68, 54  # the room above and below a page's body, with half an inch left bare
OUTSIDE = 17 / 32 * INCH  # half an inch, and room for the width of a line
# A thicker book loses more of each page in its spine. These are for so many pages at most.
INSIDES = {500: 23 / 32 * INCH, inf: 29 / 32 * INCH}
CONTENTS_WIDTH, CONTENTS_ROW = 350, 21
TITLE_SIZES = 38, 30, 24, 18, 14

STREET = LogicPuzzle(
    Board.parse("...#...../S....#.../.#......E/......#.."),
    clues=Clues(((2, 1), (4, 4), (6, 1), (7, 3), (9, 1)), (LaidWire((5, 2), "NS"),)),
)
STREET_ROUTE = "NEESSSEENNNEESSENNESS"


class Side(NamedTuple):
    """One side of a sheet. With no heading it has no foot either."""

    heading: str
    shapes: Iterable[Shape]  # measured from the corner of its body
    chapters: list[tuple[str, str]]  # the name of each that begins on it, and its puzzles' numbers


class Body(NamedTuple):
    """The room within a page's margins, head and foot."""

    fonts: Fonts
    width: float
    height: float

    def side(self, heading: str, picture: Picture) -> Side:
        return Side(heading, [Placed(picture, 0, 0, min(1, self.height / picture.height))], [])

    def chapter(self, heading: str, column: Column) -> list[Side]:
        """A column over as many pages as it needs, of which the first is in the contents."""
        if sides := [self.side(heading, part) for part in column.parts(self.height)]:
            sides[0].chapters.append((heading, ""))
        return sides


def bind(document: Document, body: Body, sides: list[Side], title: str) -> None:
    """Draw the pages so that they face each other, with the odd ones on the right."""
    for number in range(1, len(sides) + 1):
        heading, shapes, chapters = sides.pop(0)  # which frees its pictures
        page: list[Shape] = [Placed(Picture(body.width, body.height, tuple(shapes)), 0, TOP)]
        if heading:
            page += _head_and_foot(body, heading, title, number)
        left = document.width - body.width - OUTSIDE if number % 2 else OUTSIDE
        document.add_page(page, [name for name, _ in chapters], left)


def _head_and_foot(body: Body, heading: str, title: str, number: int) -> Iterator[Shape]:
    """The page's number is at the outer corner, and the book's title by the spine."""
    fonts, width, foot = body.fonts, body.width, TOP + body.height + 15
    size = max(9, min(15, (width - 1) / max(fonts.width(heading, 1, True), 1)))
    yield line((0, TOP - 10), (width, TOP - 10), COPPER, 1.5)
    yield Label((0, TOP - 17), shortened(fonts, heading, size, width, True), size, bold=True)
    title = shortened(fonts, title, 8, width - 40)
    left, right = partial(Label, (0, foot)), partial(Label, (width, foot), anchor="end")
    inner, outer = (left, right) if number % 2 else (right, left)
    yield inner(title, 8)
    yield outer(str(number), 10, bold=True)


def front_sides(
    body: Body, title: str, author: str, subtitle: str, seed: int | None, rest: Sequence[Side]
) -> list[Side]:
    """The title page, and the contents of the rest: on that page too, if there is room."""
    credits = Column(body.fonts, body.width, size=8)
    made = "Made with wiresolve" + ("." if seed is None else f". Seed {seed}.")
    credit = f"{ELECTRICIAN_CREDIT} The logic puzzles add to it. {made}"
    credits.text(credit, anchor="middle")
    room = body.height + TOP - FOOT - credits.height - CONTENTS_ROW

    page = _title(Column(body.fonts, body.width), title, author, subtitle)
    listed, contents = _contents(body, rest, first_page=2), []
    if page.height + listed.height + 3 * CONTENTS_ROW <= room:
        page.figure(listed.picture(), gap=34)
    else:
        pages = len(body.chapter("Contents", listed))
        contents = body.chapter("Contents", _contents(body, rest, 2 + pages))
    if not author:  # a handout, and not a book for sale
        name = Label((0, 14), "Name", 11.5), line((38, 16), (listed.width, 16), GREY, 0.75)
        page.figure(Picture(listed.width, 18, name))
    zoom = min(1, room / page.height)
    corner = (1 - zoom) * body.width / 2, FOOT - TOP + (room - zoom * page.height) / 2
    foot = Placed(credits.picture(), 0, body.height - credits.height)
    return [Side("", [Placed(page.picture(), *corner, zoom), foot], []), *contents]


def _title(page: Column, title: str, author: str, subtitle: str) -> Column:
    fonts, width = page.fonts, page.width
    longest = max(fonts.width(word, 1, True) for word in title.split())
    sizes = [size for size in TITLE_SIZES if size * longest <= width] or TITLE_SIZES
    fitting = (size for size in sizes if len(wrapped(fonts, title, width / size, True)) <= 2)
    page.text(title, size=next(fitting, sizes[-1]), bold=True, anchor="middle")
    page.text(subtitle, size=13, anchor="middle")
    page.skip(22)
    page.figure(logic_picture(STREET, STREET_ROUTE, numbers=False), gap=30)
    if author:
        page.text(author, size=18, anchor="middle")
        page.skip(18)
    return page


def _contents(body: Body, sides: Sequence[Side], first_page: int) -> Column:
    fonts, width = body.fonts, min(CONTENTS_WIDTH, body.width)
    column = Column(fonts, width)
    for page, side in enumerate(sides, first_page):
        for name, numbers in side.chapters:
            shown = shortened(fonts, name, 11, width - 46 - fonts.width(numbers, 9), bool(numbers))
            shapes = (
                Label((0, 14), shown, 11, bold=bool(numbers)),
                Label((width - 36, 14), numbers, 9, anchor="end"),
                Label((width, 14), str(page), 11, anchor="end"),
                line((0, 20.5), (width, 20.5), RULE, 0.75),
            )
            column.figure(Picture(width, CONTENTS_ROW, shapes), gap=0)
    return column
