"""The event cards, at poker size."""

from wiresolve.electrician.event_cards import EventCard, event_cards
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import Document
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.pdf.paper import MM
from wiresolve.pictures.shapes import (
    COPPER,
    GREY,
    Box,
    Label,
    Picture,
    Placed,
    side_by_side,
    zoomed,
)
from wiresolve.publish.kit.emblems import emblem
from wiresolve.publish.kit.sheets import Grid, Piece
from wiresolve.rules.rules_file import Rules

WIDTH, HEIGHT = 63.5 * MM, 88.9 * MM
CARDS = Grid(2, 4, HEIGHT, WIDTH, turned=True)  # three upright rows would leave Letter no margin
BORDER, PADDING, FOOT = 3.5 * MM, 7 * MM, 12 * MM
TEXT_SIZES = 12, 11, 10, 9, 8, 7, 6.1


def cards(document: Document, rules: Rules) -> list[Piece]:
    pieces: list[Piece] = []
    for card in event_cards(rules):
        if card.copies:
            document.fonts.warn_of_unprintable(card.title, "a card's name")
            effects = rules.electrician.cards[card.name].effects()
            pieces += [Piece(document.render(_face(document.fonts, card, effects)))] * card.copies
    return pieces


def _face(fonts: Fonts, card: EventCard, effects: dict[str, int]) -> Picture:
    for size in TEXT_SIZES:
        words = _words(fonts, card, effects, size)
        if words.height <= HEIGHT - PADDING - FOOT:
            break
    kind = "EVENT \u00b7 HOUSE RULE" if card.house_rule else "EVENT"
    shapes = (
        Box(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, None, COPPER, 1.5, 7),
        Placed(words, PADDING, PADDING),
        Label((WIDTH / 2, HEIGHT - BORDER - 9), kind, 7, GREY, "middle", bold=True),
    )
    return Picture(WIDTH, HEIGHT, shapes)


def _words(fonts: Fonts, card: EventCard, effects: dict[str, int], size: float) -> Picture:
    """The name, the emblem of the first effect, and the text. All shrink with `size`."""
    column = Column(fonts, WIDTH - 2 * PADDING, size)
    column.skip(0.6 * size)
    column.text(card.title, size=min(1.25 * size, 14.5), bold=True, anchor="middle")
    column.skip(1.4 * size)
    picture, figure = emblem(*next(iter(effects.items())))
    if figure:
        label = Label((0, 35), figure, 30, bold=True)
        picture = side_by_side([picture, Picture(fonts.width(figure, 30, True), 0, (label,))], 7)
    column.figure(zoomed(picture, size / 10), gap=1.7 * size)
    column.text(card.text, anchor="middle")
    return column.picture()
