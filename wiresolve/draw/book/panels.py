"""What a book keeps of each puzzle: its pictures, ready to place, and the words beside them."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from wiresolve.draw.artwork import CELL, MARGIN, board_picture
from wiresolve.draw.book.entries import Entry, LogicEntry, PlainEntry
from wiresolve.draw.book.ticks import ticks
from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.pdf.document import Document, Rendered
from wiresolve.draw.shapes import Label, Picture, Placed, side_by_side, stacked, zoomed

NARROWEST = 5 * CELL  # the parts need this much room, however small the board
LETTER_ROOM = 22
FULL_PAGE = 20  # the side of a board whose cells, alone on a page, just suit a pencil


class Panel(NamedTuple):
    """A picture under its heading: one puzzle, or one answer."""

    picture: Rendered
    section: str
    name: str = ""  # its number, and for one hand of a race a letter
    title: str = ""
    level: str = ""
    id: str = ""


def question(entry: Entry) -> Picture:
    """The board, with the parts to tick off below it."""
    # A larger board is printed smaller, but its parts must stay as easy to read.
    zoom = max(1, max(entry.board.width, entry.board.height) / FULL_PAGE)
    if isinstance(entry, LogicEntry):
        board = logic_picture(entry.puzzle)
        width = max(board.width, zoom * NARROWEST)
        parts = ticks(entry.puzzle.hand, (width - MARGIN) / zoom)
        below = Picture(width, zoom * parts.height, (Placed(parts, MARGIN, 0, zoom),))
        return stacked([board, below], gap=4 * zoom)
    board = board_picture(entry.board, numbers=False)
    hands = _hands(entry, max(board.width / zoom, NARROWEST))
    return stacked([board, *(zoomed(hand, zoom) for hand in hands)], gap=9 * zoom)


def _hands(entry: PlainEntry, width: float) -> Iterator[Picture]:
    long_double = entry.rules.electrician.long_double
    if len(entry.hands) == 1:
        yield ticks(entry.hands[0], width, long_double)
        return
    for letter, hand in zip(ascii_lowercase, entry.hands, strict=False):
        name = Picture(LETTER_ROOM, 0, (Label((0, 20), letter, 20, bold=True),))
        yield side_by_side([name, ticks(hand, width - LETTER_ROOM, long_double)])


def answer_panels(document: Document, entry: Entry) -> list[Panel]:
    """A panel for each hand. Its name is the letter that will follow the puzzle's number."""
    if isinstance(entry, LogicEntry):
        pictures = [logic_picture(entry.puzzle, entry.route, numbers=False)]
    else:
        pictures = [board_picture(entry.board, a.placements, numbers=False) for a in entry.answers]
    letters = ascii_lowercase if len(pictures) > 1 else [""]
    return [
        Panel(document.render(picture), "Answers", letter)
        for letter, picture in zip(letters, pictures, strict=False)
    ]
