"""The part tiles, and the markers for boards and scores."""

from wiresolve.grid.dice import FACES, SIZES
from wiresolve.grid.drawing import centre, end_point, obstacle, part_picture, start_point
from wiresolve.grid.parts import NAMES, PARTS
from wiresolve.pictures.pdf.document import Document
from wiresolve.pictures.shapes import (
    CELL,
    GREY,
    INK,
    Box,
    Label,
    Picture,
    Placed,
    Shape,
    Stroke,
    centred,
    disc,
    zoomed,
)
from wiresolve.publish.kit.sheets import CELL_SIDE, Grid, Piece
from wiresolve.rules.options import ElectricianOptions

TILES = Grid(6, 9, CELL_SIDE, CELL_SIDE)
SEATS = 4
TOKEN = 13  # the radius of a round marker: small enough to show the wire that it stands on
ONE = 1, 1


def tiles(document: Document, options: ElectricianOptions) -> list[Piece]:
    """The doubles come first, where they fill whole rows."""
    pieces: list[Piece] = []
    for part in reversed(PARTS):
        wire = part_picture(part, options.long_double, tile=False)
        shapes = map(_slimmed, wire.shapes)
        tile = _piece(document, NAMES[part], *shapes, span=int(wire.width) // CELL)
        pieces += [tile] * options.part_deck[part]
    return pieces


def _slimmed(shape: Shape) -> Shape:
    """A tile is several times the size of a book's cell, where lines as heavy would waste ink."""
    if isinstance(shape, Stroke):
        return shape._replace(thickness=0.4 * shape.thickness + 1)
    if isinstance(shape, Box):
        return disc(centre(ONE), 0.6 * shape.radius, shape.fill, shape.stroke, 0.8)
    return shape


def markers(document: Document, options: ElectricianOptions) -> list[Piece]:
    middle = centre(ONE)
    rim = disc(middle, TOKEN, None, INK, 0.4)
    pieces = [
        _piece(document, "start marker", *start_point(ONE, 9), rim),
        _piece(document, "end marker", *end_point(ONE, 8), rim),
    ]
    for seat in range(1, SEATS + 1):
        number = centred(middle, str(seat), 15, bold=True)
        pieces.append(_piece(document, "score marker", number, rim))
    pieces.append(_piece(document, "roll marker", centred(middle, "\u00b1", 15, bold=True), rim))
    rubble = Placed(Picture(CELL, CELL, (obstacle(ONE),)), 0.1 * CELL, 0.13 * CELL, 0.8)
    return pieces + [_piece(document, "obstacle marker", rubble)] * obstacle_markers(options)


def obstacle_markers(options: ElectricianOptions) -> int:
    """Enough for the most rolls, once every card that adds some has been drawn."""
    deck = [(card, options.event_deck[name]) for name, card in options.cards.items()]
    added = sum(copies * max(0, card.obstacles) for card, copies in deck)
    tremor = any(card.tremor and copies for card, copies in deck)
    most = max(options.obstacles[size] for size in SIZES) + added + tremor
    return min(most, len(FACES) ** 2 - 2)


def _piece(document: Document, name: str, *shapes: Shape, span: int = 1) -> Piece:
    picture = Picture(span * CELL, CELL, (*shapes, Label((2.5, 5.5), name, 3.7, GREY)))
    return Piece(document.render(zoomed(picture, CELL_SIDE / CELL)), span)
