"""What a book keeps of each puzzle: its pictures, ready to place, and the words beside them."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from wiresolve.grid.drawing import board_picture, counted_part
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.logic.drawing import logic_picture
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.themes import THEMES, theme_of
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import Document, Rendered
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.pdf.legible import SMALLEST_TYPE
from wiresolve.pictures.shapes import (
    CELL,
    GREY,
    MARGIN,
    Box,
    Label,
    Picture,
    Placed,
    Shape,
    side_by_side,
    stacked,
    zoomed,
)
from wiresolve.publish.entries import Entry, LogicEntry, PlainEntry
from wiresolve.publish.paper.pagination import ID_SIZE, Fit, Panel, Slot

NARROWEST = 5 * CELL  # the parts need this much room, however small the board
LETTER_ROOM = 22
RULE_SIZE = 15
PARTS_ZOOM = 0.53  # at which a box is 3 mm wide
BOARD_SHARE = 0.7  # of a page's height, that a large board is sure to get
LONGEST_ID = 1000  # letters: nobody would retype more

# The boxes to tick off as parts are used
ROW, ZOOM = 31, 0.56
BOX, PITCH = 16, 19
BETWEEN_FIVES, BETWEEN_KINDS = 6, 12
MOST_BOXES = 12  # of one kind: a larger count is only a number


def puzzle_panel(document: Document, entry: Entry, fit: Fit, ids: bool) -> Panel:
    picture = _question(document.fonts, entry, fit)
    panel = Panel(_unset(picture), entry.section, "", entry.title, entry.level.capitalize())
    panel = panel._replace(board=(entry.board.width, entry.board.height))
    if ids and len(word := entry.id) <= LONGEST_ID:
        named = panel._replace(id=word, id_width=document.fonts.width(word, ID_SIZE))
        if Slot.of(fit, 1, 1).words_height(named) < fit.height / 4:
            panel = named
    return _set(document, panel, picture, fit)


def _unset(picture: Picture) -> Rendered:
    return Rendered(picture.width, picture.height, "")


def _set(document: Document, panel: Panel, picture: Picture, fit: Fit) -> Panel:
    """Render the picture with type that will do at the smallest size that any page gives it."""
    least = min(fit.smallest_cell / CELL, Slot.of(fit, 1, 1).zoom(panel))
    return panel._replace(picture=document.render(picture, least))


def _question(fonts: Fonts, entry: Entry, fit: Fit) -> Picture:
    """The board, with the parts to tick off below it, and their theme's rule."""
    if isinstance(entry, LogicEntry):
        board = logic_picture(entry.puzzle)
    else:
        board = board_picture(entry.board, numbers=False)
    # A larger board is printed smaller, but its parts must stay as easy to read.
    alone = min(fit.width / board.width, BOARD_SHARE * fit.height / board.height)
    zoom = max(1, PARTS_ZOOM / alone)
    width = max(board.width / zoom, NARROWEST)
    if isinstance(entry, PlainEntry):
        return stacked([board, *(zoomed(hand, zoom) for hand in _hands(entry, width))], 9 * zoom)
    if entry.puzzle.hand is None:
        return board
    # The rule is wrapped now, so it must be set as large as the tightest page will need it.
    size = max(RULE_SIZE, SMALLEST_TYPE * CELL / fit.smallest_cell)
    parts = Column(fonts, width - MARGIN / zoom, size)
    parts.figure(ticks(entry.puzzle.hand, parts.width, endless=entry.puzzle.endless), gap=0)
    theme = THEMES[theme_of(entry.puzzle)]
    parts.text(theme.rule, lead=f"{theme.title}.")
    below = Picture(zoom * width, zoom * parts.height, (Placed(parts.picture(), MARGIN, 0, zoom),))
    return stacked([board, below], gap=4 * zoom)


def _hands(entry: PlainEntry, width: float) -> Iterator[Picture]:
    long_double = entry.rules.electrician.long_double
    if len(entry.hands) == 1:
        yield ticks(entry.hands[0], width, long_double)
        return
    for letter, hand in zip(ascii_lowercase, entry.hands, strict=False):
        name = Picture(LETTER_ROOM, 0, (Label((0, 20), letter, 20, bold=True),))
        yield side_by_side([name, ticks(hand, width - LETTER_ROOM, long_double)])


def answer_panels(document: Document, entry: Entry, fit: Fit) -> list[Panel]:
    """A panel for each hand. Its name is the letter that will follow the puzzle's number."""
    if isinstance(entry, LogicEntry):
        pictures = [logic_picture(entry.puzzle, entry.route, numbers=False)]
    else:
        pictures = [board_picture(entry.board, a.placements, numbers=False) for a in entry.answers]
    letters = ascii_lowercase if len(pictures) > 1 else [""]
    return [
        _set(document, Panel(_unset(picture), "Answers", letter), picture, fit)
        for letter, picture in zip(letters, pictures, strict=False)
    ]


@lru_cache(maxsize=512)
def ticks(
    hand: Hand, width: float, long_double: bool = True, endless: frozenset[Part] = frozenset()
) -> Picture:
    """Each kind follows the last if all its boxes fit there, and otherwise starts a row."""
    if not (hand or endless):
        return Picture(width, ROW, (Label((0, 20), "No parts.", 17, GREY),))
    shapes: list[Shape] = []
    left = top = 0.0
    for part, count in kinds_held(hand, endless).items():
        name = counted_part(part, count, long_double)
        indent = ZOOM * name.width + 5
        boxes = count if count and count <= MOST_BOXES else 0
        if left and left + indent + _offset(boxes) > width:
            left, top = 0, top + ROW
        shapes.append(Placed(name, left, top, ZOOM))
        across = max(5, 5 * int((width - indent + BETWEEN_FIVES) / _offset(5)))
        across = boxes if indent + _offset(boxes) <= width else across
        for at in range(boxes):
            column = at % across
            top += (PITCH + 2) * (at > 0 and column == 0)
            y = top + (ZOOM * CELL - BOX) / 2
            shapes.append(Box(left + indent + _offset(column), y, BOX, BOX, None, GREY, 1.2))
        left += indent + _offset(min(boxes, across)) + BETWEEN_KINDS
    return Picture(width, top + ROW, tuple(shapes))


def _offset(boxes: int) -> float:
    return PITCH * boxes + BETWEEN_FIVES * (boxes // 5)
