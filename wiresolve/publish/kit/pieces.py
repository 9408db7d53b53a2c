"""What the game is played with: boards, a score sheet, tiles, markers and event cards."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, pi, sin

from wiresolve.common.text import counted, listed
from wiresolve.electrician import EventCard, event_cards
from wiresolve.electrician.view import MOST_PLAYERS, stakes
from wiresolve.grid import drawing
from wiresolve.grid.dice import FACES, SIZES, size_for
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
    WHITE,
    Box,
    Label,
    Picture,
    Placed,
    Point,
    Polygon,
    Shape,
    Stroke,
    centred,
    disc,
    padded,
    side_by_side,
    square,
    stacked,
    zoomed,
)
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

CELL_SIDE = 28 * MM  # of a board's cell, and so of a tile
TOKEN = 13  # the radius of a round marker: small enough to show the wire that it stands on
ONE = 1, 1  # the cell that a piece is drawn in
CARD_WIDTH, CARD_HEIGHT = 63.5 * MM, 88.9 * MM  # of a poker card
BORDER, PADDING, FOOT = 3.5 * MM, 7 * MM, 12 * MM
TEXT_SIZES = 12, 11, 10, 9, 8, 7
DIE, DICE_ROOM = 5.5, 16  # half a die's side, and the room for it beside the board
WORDS_WIDTH = 140
LAP = 100  # the most spaces that fit on the score track; a higher target is reached in laps
MOST_EXTRA_ROLLS = 5

_CORNERS, _SIDES = [(-1, 1), (1, -1), (-1, -1), (1, 1)], [(-1, 0), (1, 0)]


def board_sheet(fonts: Fonts, sizes: tuple[int, ...], options: ElectricianOptions) -> Picture:
    """Two small boards, each with its words beside it, or a large one with its words below."""
    indent = DICE_ROOM * CELL_SIDE / CELL
    if len(sizes) == 1:
        words = _stakes(fonts, sizes[0], options, sizes[0] * CELL_SIDE)
        return stacked([_board(sizes[0]), padded(words, left=indent)], gap=22)
    rows = []
    for size in sizes:
        words = _stakes(fonts, size, options, WORDS_WIDTH + (sizes[-1] - size) * CELL_SIDE)
        rows.append(side_by_side([_board(size), padded(words, top=indent)], 18))
    return stacked(rows, gap=36)


def _board(size: int) -> Picture:
    shapes = [*drawing.grid(size, size), drawing.frame(size, size)]
    outside = -DICE_ROOM / 2 - 1
    for face in range(1, size + 1):
        along = centre((face, face))[0]
        shapes += [*_die((along, outside), face), *_die((outside, along), face)]
        for at in ((along + 2 * DIE, outside), (outside, along + 2 * DIE)):
            shapes.append(centred(at, str(face), 6))
    board = Picture(CELL * size, CELL * size, tuple(shapes))
    return zoomed(padded(board, DICE_ROOM, DICE_ROOM), CELL_SIDE / CELL)


def _die(at: Point, face: int) -> Iterator[Shape]:
    yield square(at, DIE, WHITE, INK, 0.6, 1.8)
    pips = [*_CORNERS, *_SIDES][: face - face % 2] + [(0, 0)] * (face % 2)
    for dx, dy in pips:
        yield disc((at[0] + 0.52 * DIE * dx, at[1] + 0.52 * DIE * dy), 0.18 * DIE, INK)


def _stakes(fonts: Fonts, size: int, options: ElectricianOptions, width: float) -> Picture:
    rolled = [stakes(die, options) for die in FACES if size_for(die) == size]
    column = Column(fonts, width, size=10)
    column.heading(f"{size} \u00d7 {size} board")
    column.text(f"{listed([str(each.die) for each in rolled], 'or')}.", lead="Size die:")
    column.text(f"{counted(rolled[0].points, 'point')}.", lead="Worth:")
    column.text(f"{rolled[0].obstacle_rolls}.", lead="Obstacle rolls:")
    *lower, highest = (each.cost for each in rolled)
    costs = listed([*map(str, lower), counted(highest, "part")], "or")
    column.text(f"{costs}{', by the size die' * (len(rolled) > 1)}.", lead="Failure costs:")
    note = "The first die goes across and the second down."
    if size < FACES[-1]:
        note += f" For the start and the end, a die above {size} counts as {size}."
        note += " An obstacle that falls off the board is left out."
    column.text(note, size=9)
    return column.picture()


def score_sheet(fonts: Fonts, width: float, options: ElectricianOptions) -> Picture:
    target = options.target
    page = Column(fonts, width)
    page.heading("Score track")
    laps = f" Each lap of the track is {LAP} points: note your laps below." * (target >= LAP)
    page.text(f"Everyone starts on 0. The target is {counted(target, 'point')}.{laps}")
    page.figure(_track(width, target))
    page.heading("Obstacle rolls")
    page.text("Move the roll marker when a card changes the rolls for every board.")
    page.figure(_roll_track(width))
    page.heading("Effects that last")
    page.text("Pencil these in, since the cards themselves are discarded.")
    seats = [f"Seat {seat}" for seat in range(1, MOST_PLAYERS + 1)]
    effects = ["Turns to miss", "Next puzzle is worth", "May force a helper", "Boards are larger"]
    effects += ["Laps"] * (target >= LAP)
    page.table([["", *seats], *([effect, *[""] * len(seats)] for effect in effects)], first=130)
    return page.picture()


def _track(width: float, target: int) -> Picture:
    """A wire that winds through the scores. It runs on past the target, as the last score may."""
    across = 6 if target < 30 else 8 if target < 48 else 10
    spaces = min(LAP, across * max(5, ceil((target + 1) / across)))
    step = width / across
    pitch = min(step, 44 + 1000 / spaces)

    def at(score: int) -> Point:
        row, column = divmod(score, across)
        return step * ((across - 1 - column if row % 2 else column) + 0.5), pitch * (row + 0.5)

    shapes = [*drawing.wire((at(score), at(score + 1)) for score in range(spaces - 1))]
    radius = 0.4 * min(step, pitch)
    for score in range(spaces):
        if score == target % LAP:
            shapes.append(square(at(score), radius, LAMP, INK, 2.5, 5))
        else:
            shapes.append(disc(at(score), radius, WHITE, INK, 1.2))
        shapes.append(centred(at(score), str(score), 0.7 * radius, bold=score % 5 == 0))
    return Picture(width, pitch * spaces / across, tuple(shapes))


def _roll_track(width: float) -> Picture:
    changes = range(-MOST_EXTRA_ROLLS, MOST_EXTRA_ROLLS + 1)
    step = width / len(changes)
    shapes: list[Shape] = []
    for column, change in enumerate(changes):
        at = step * (column + 0.5), step / 2
        shapes.append(square(at, step / 2, None, INK, 0.8 if change else 2))
        shapes.append(centred(at, _signed(change), 14, bold=not change))
    return Picture(width, step, tuple(shapes))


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
    """On their sides, since three upright rows would leave Letter no margin."""
    pieces: list[Picture] = []
    for card in event_cards(rules):
        if card.copies:
            fonts.warn_of_unprintable(card.title, "a card's name")
            effects = rules.electrician.cards[card.name].effects()
            face = Turned(_face(fonts, card, effects), CARD_HEIGHT, 0)
            pieces += [Picture(CARD_HEIGHT, CARD_WIDTH, (face,))] * card.copies
    return pieces


def _face(fonts: Fonts, card: EventCard, effects: dict[str, int]) -> Picture:
    for size in TEXT_SIZES:
        words = _words(fonts, card, effects, size)
        if words.height <= CARD_HEIGHT - PADDING - FOOT:
            break
    kind = "EVENT \u00b7 HOUSE RULE" if card.house_rule else "EVENT"
    inside = CARD_WIDTH - 2 * BORDER, CARD_HEIGHT - 2 * BORDER
    border = Box(BORDER, BORDER, *inside, None, COPPER, 1.5, 7)
    foot = Label((CARD_WIDTH / 2, CARD_HEIGHT - BORDER - 9), kind, 7, anchor="middle", bold=True)
    return Picture(CARD_WIDTH, CARD_HEIGHT, (border, Placed(words, PADDING, PADDING), foot))


def _words(fonts: Fonts, card: EventCard, effects: dict[str, int], size: float) -> Picture:
    """The name, the emblem of the first effect, and the text. All shrink with `size`."""
    column = Column(fonts, CARD_WIDTH - 2 * PADDING, size)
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


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\u2212") if amount else "0"


def _emblem(effect: str, amount: int) -> tuple[Picture, str]:
    """A picture for what a card does, so that a new card gets one too, and a figure beside it."""
    gain, loss = _signed(amount), _signed(-amount)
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
