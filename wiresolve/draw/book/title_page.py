"""A book's first page: its title, a picture and its contents."""

from collections.abc import Sequence
from typing import NamedTuple

from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.palette import GREY, RULE
from wiresolve.draw.pdf.column import Column, wrapped
from wiresolve.draw.pdf.credits import ELECTRICIAN_CREDIT
from wiresolve.draw.pdf.document import EDGE, Document
from wiresolve.draw.shapes import Label, Picture, Shape, line
from wiresolve.logic import Clues, LaidWire, LogicPuzzle
from wiresolve.puzzle.board import Board

CONTENTS_WIDTH, CONTENTS_ROW = 320, 21
TITLE_SIZES = 38, 30, 24, 18

STREET = LogicPuzzle(
    Board.parse("...#...../S....#.../.#......E/......#.."),
    clues=Clues(((2, 1), (4, 4), (6, 1), (7, 3), (9, 1)), (LaidWire((5, 2), "NS"),)),
)
STREET_ROUTE = "NEESSSEENNNEESSENNESS"


class Chapter(NamedTuple):
    name: str
    numbers: str  # of its puzzles, if it has any
    page: int


def draw_title_page(
    document: Document, title: str, subtitle: str, contents: Sequence[Chapter], seed: int | None
) -> None:
    fonts, width = document.fonts, document.inner_width
    fitting = (size for size in TITLE_SIZES if len(wrapped(fonts, title, width / size, True)) <= 2)
    column = Column(fonts, width)
    column.text(title, size=next(fitting, TITLE_SIZES[-1]), bold=True, anchor="middle")
    column.skip(-8)
    column.text(subtitle, size=14, colour=GREY, anchor="middle")
    column.skip(26)
    column.figure(logic_picture(STREET, STREET_ROUTE, numbers=False), gap=34)
    column.figure(_contents(contents), gap=34)
    column.figure(_name_line())
    bottom = document.height - EDGE - 50
    document.fit(column.picture(), max(EDGE, (bottom + EDGE - column.height) / 2), bottom)
    credits = Column(fonts, width, size=8)
    made = "Made with wiresolve" + ("." if seed is None else f". Seed {seed}.")
    for words in (ELECTRICIAN_CREDIT, f"The logic puzzles are our own addition to it. {made}"):
        credits.text(words, colour=GREY, anchor="middle")
    document.fit(credits.picture(), bottom + 20, document.height)
    document.turn_page()


def _contents(chapters: Sequence[Chapter]) -> Picture:
    shapes: list[Shape] = []
    for row, (name, numbers, page) in enumerate(chapters):
        y = CONTENTS_ROW * row + 14
        shapes += [
            Label((0, y), name, 11.5, bold=bool(numbers)),
            Label((CONTENTS_WIDTH - 50, y), numbers, 10, GREY, "end"),
            Label((CONTENTS_WIDTH, y), str(page), 11.5, anchor="end"),
            line((0, y + 6.5), (CONTENTS_WIDTH, y + 6.5), RULE, 0.5),
        ]
    return Picture(CONTENTS_WIDTH, CONTENTS_ROW * len(chapters), tuple(shapes))


def _name_line() -> Picture:
    shapes = Label((0, 14), "Name", 11.5, GREY), line((38, 16), (CONTENTS_WIDTH, 16), GREY, 0.6)
    return Picture(CONTENTS_WIDTH, 18, shapes)
