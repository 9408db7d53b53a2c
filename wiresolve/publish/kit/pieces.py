"""The pieces to cut out: tiles, markers and event cards, and the sheets that hold them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import cos, pi, sin
from typing import NamedTuple

from wiresolve.electrician import EventCard, event_cards
from wiresolve.grid.dice import FACES, SIZES
from wiresolve.grid.drawing import centre, end_point, obstacle, part_picture, start_point
from wiresolve.grid.parts import NAMES, PARTS, Part
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import MM, Turned
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    COPPER,
    INK,
    LAMP,
    RUBBLE,
    RULE,
    WHITE,
    Box,
    Label,
    Picture,
    Placed,
    Polygon,
    Shape,
    Stroke,
    centred,
    disc,
    line,
    side_by_side,
    zoomed,
)
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

CELL_SIDE = 28 * MM  # of a board's cell, and so of a tile
MARK_GAP, MARK_REACH = 0.7 * MM, 3 * MM  # from the pieces to the two ends of a cut mark
TOKEN = 13  # the radius of a round marker: small enough to show the wire that it stands on
ONE = 1, 1  # the cell that a piece is drawn in
WIDTH, HEIGHT = 63.5 * MM, 88.9 * MM  # of a poker card
BORDER, PADDING, FOOT = 3.5 * MM, 7 * MM, 12 * MM
TEXT_SIZES = 12, 11, 10, 9, 8, 7


class Grid(NamedTuple):
    """The places for pieces on a sheet. They share their edges, so one cut serves two."""

    columns: int
    rows: int
    width: float  # of one place
    height: float
    turned: bool = False  # whether its pieces lie on their sides

    def sheets(self, pieces: list[Picture], width: float, height: float) -> Iterator[list[Shape]]:
        """The pieces in rows, in the middle of as many sheets of this size as they need."""
        rows: list[list[Picture]] = []
        for piece in pieces:
            if not rows or sum(map(self._span, [*rows[-1], piece])) > self.columns * self.width + 1:
                rows.append([])
            rows[-1].append(piece)
        left, top = (width - self.columns * self.width) / 2, (height - self.rows * self.height) / 2
        for first in range(0, len(rows), self.rows):
            yield list(self._sheet(rows[first : first + self.rows], left, top))

    def _span(self, piece: Picture) -> float:
        return piece.height if self.turned else piece.width

    def _sheet(self, rows: Sequence[list[Picture]], left: float, top: float) -> Iterator[Shape]:
        """The marks to cut along lie outside, and keep clear of a long piece's middle."""
        xs = [list(accumulate(map(self._span, row), initial=left)) for row in rows]
        ys = [top + row * self.height for row in range(len(rows) + 1)]
        for pieces, edges, y in zip(rows, xs, ys, strict=False):
            for piece, (x, right) in zip(pieces, pairwise(edges), strict=True):
                yield Turned(piece, right, y) if self.turned else Placed(piece, x, y)
                yield Box(x, y, right - x, self.height, None, RULE, 0.3)
        for x, out in ((left, -1), (left + self.columns * self.width, 1)):
            for y in ys:
                yield line((x + out * MARK_GAP, y), (x + out * 2 * MARK_REACH, y), INK, 0.5)
        for edges, y, out in ((xs[0], ys[0], -1), (xs[-1], ys[-1], 1)):
            for x in edges:
                yield line((x, y + out * MARK_GAP), (x, y + out * MARK_REACH), INK, 0.5)


TILES = Grid(6, 9, CELL_SIDE, CELL_SIDE)
CARDS = Grid(2, 4, HEIGHT, WIDTH, turned=True)  # three upright rows would leave Letter no margin


def tiles(options: ElectricianOptions) -> list[Picture]:
    """The doubles come first, where they fill whole rows."""
    pieces: list[Picture] = []
    for part in reversed(PARTS):
        wire = part_picture(part, options.long_double, tile=False)
        tile = _piece(NAMES[part], *map(_slimmed, wire.shapes), width=wire.width)
        pieces += [tile] * options.part_deck[part]
    return pieces


def _slimmed(shape: Shape) -> Shape:
    """A tile is several times the size of a book's cell, where lines as heavy would waste ink."""
    if isinstance(shape, Stroke):
        return shape._replace(thickness=0.4 * shape.thickness + 1)
    if isinstance(shape, Box):
        return disc(centre(ONE), 0.6 * shape.radius, shape.fill, shape.stroke, 0.8)
    return shape


def markers(options: ElectricianOptions) -> list[Picture]:
    rim = disc(centre(ONE), TOKEN, None, INK, 0.4)
    *scores, roll = (centred(centre(ONE), sign, 15, bold=True) for sign in "1234\u00b1")
    rubble = Placed(_icon(obstacle(ONE)), 0.1 * CELL, 0.13 * CELL, 0.8)
    # Enough obstacles for the most rolls, once every card that adds some has been drawn.
    deck = [(card, options.event_deck[name]) for name, card in options.cards.items()]
    added = sum(copies * max(0, card.obstacles) for card, copies in deck)
    tremor = any(card.tremor and copies for card, copies in deck)
    most = max(options.obstacles[size] for size in SIZES) + added + tremor
    return [
        _piece("start marker", *start_point(ONE, 9), rim),
        _piece("end marker", *end_point(ONE, 8), rim),
        *(_piece("score marker", number, rim) for number in scores),
        _piece("roll marker", roll, rim),
        *[_piece("obstacle marker", rubble)] * min(most, len(FACES) ** 2 - 2),
    ]


def _piece(name: str, *shapes: Shape, width: float = CELL) -> Picture:
    return zoomed(_icon(*shapes, Label((2.5, 6), name, 4.3), width=width), CELL_SIDE / CELL)


def cards(fonts: Fonts, rules: Rules) -> list[Picture]:
    pieces: list[Picture] = []
    for card in event_cards(rules):
        if card.copies:
            fonts.warn_of_unprintable(card.title, "a card's name")
            effects = rules.electrician.cards[card.name].effects()
            pieces += [_face(fonts, card, effects)] * card.copies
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
        Label((WIDTH / 2, HEIGHT - BORDER - 9), kind, 7, anchor="middle", bold=True),
    )
    return Picture(WIDTH, HEIGHT, shapes)


def _words(fonts: Fonts, card: EventCard, effects: dict[str, int], size: float) -> Picture:
    """The name, the emblem of the first effect, and the text. All shrink with `size`."""
    column = Column(fonts, WIDTH - 2 * PADDING, size)
    column.skip(0.6 * size)
    column.text(card.title, size=min(1.25 * size, 14.5), bold=True, anchor="middle")
    column.skip(1.4 * size)
    picture, figure = _emblem(*next(iter(effects.items())))
    if figure:
        label = Label((0, 35), figure, 30, bold=True)
        picture = side_by_side([picture, Picture(fonts.width(figure, 30, True), 0, (label,))], 7)
    column.figure(zoomed(picture, size / 10), gap=1.7 * size)
    column.text(card.text, anchor="middle")
    return column.picture()


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\u2212") if amount else "0"


def _emblem(effect: str, amount: int) -> tuple[Picture, str]:
    """A picture for what a card does, so that a new card gets one too, and a figure beside it."""
    gain, loss = signed(amount), signed(-amount)
    return {
        "draw": (part_picture(Part.CURVE), gain),
        "pick": (part_picture(Part.FOUR_WAY), gain),
        "steal": (_MASK, ""),
        "lose": (part_picture(Part.STRAIGHT), loss),
        "lose_percent": (part_picture(Part.STRAIGHT), f"{loss}%"),
        "score": (_BOLT, gain),
        "obstacles": (_icon(obstacle(ONE)), gain),
        "skip_turns": (_BARRIER, ""),
        "tremor": (_QUAKE, ""),
        "persuade": (_TWO_PEOPLE, ""),
        "next_puzzle_points": (_STAR, str(amount)),
    }.get(effect, (_BOLT, ""))


def _icon(*shapes: Shape, width: float = CELL) -> Picture:
    return Picture(width, CELL, shapes)


def _person(x: float, fill: str) -> tuple[Shape, ...]:
    return Box(x - 13, 24, 26, 21, fill, INK, 2, 9), disc((x, 13), 8.5, fill, INK, 2)


_FLASH = (30, 2), (10, 28), (22, 28), (17, 46), (38, 19), (26, 19)
_BOLT = _icon(Polygon(_FLASH, LAMP, INK, 2))
_SPIKES = [(10 if at % 2 else 23, at * pi / 5) for at in range(10)]
_STAR = _icon(Polygon(tuple((24 + r * sin(a), 26 - r * cos(a)) for r, a in _SPIKES), LAMP, INK, 2))
_TRACE = (14, 24), (19, 14), (25, 36), (32, 3), (40, 45), (47, 12), (53, 30), (57, 24)
_QUAKE = _icon(Stroke(tuple(pairwise([(0, 24), *_TRACE, (72, 24)])), INK, 2.5), width=72)
_TWO_PEOPLE = _icon(*_person(16, WHITE), *_person(47, LAMP), width=63)
_VISOR = (0, 14), (36, 10), (72, 14), (64, 36), (46, 38), (36, 30), (26, 38), (8, 36)
_EYES = [Box(x, 19, 16, 9, WHITE, INK, 2, 4.5) for x in (12, 44)]
_MASK = _icon(Polygon(_VISOR, RUBBLE, INK, 2), *_EYES, width=72)
_BARRIER = _icon(
    *(Box(x, 4, 5, 42, WHITE, INK, 2) for x in (10, 57)),
    Box(0, 10, 72, 16, LAMP, INK, 2),
    *(Polygon(((x, 26), (x + 8, 10), (x + 16, 10), (x + 8, 26)), INK) for x in (2, 19, 36, 53)),
    width=72,
)
