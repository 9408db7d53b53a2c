"""The empty boards, with the dice's faces for coordinates."""

from collections.abc import Iterator

from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import stakes
from wiresolve.grid.dice import FACES, size_for
from wiresolve.grid.drawing import centre, frame, grid
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    GREY,
    INK,
    WHITE,
    Picture,
    Placed,
    Point,
    Shape,
    centred,
    disc,
    side_by_side,
    square,
    stacked,
    zoomed,
)
from wiresolve.publish.kit.sheets import CELL_SIDE
from wiresolve.rules.options import ElectricianOptions

SHEETS = (3, 4), (5,), (6,)  # the sizes on each
DIE, DICE_ROOM = 5.5, 16  # half a die's side, and the room for it beside the board
WORDS_WIDTH = 140

_CORNERS, _SIDES = [(-1, 1), (1, -1), (-1, -1), (1, 1)], [(-1, 0), (1, 0)]


def board_sheet(fonts: Fonts, sizes: tuple[int, ...], options: ElectricianOptions) -> Picture:
    """Two small boards, each with its words beside it, or a large one with its words below."""
    indent = DICE_ROOM * CELL_SIDE / CELL
    if len(sizes) == 1:
        words = _words(fonts, sizes[0], options, sizes[0] * CELL_SIDE)
        return stacked([_board(sizes[0]), side_by_side([Picture(indent, 0, ()), words])], gap=22)
    rows = []
    for size in sizes:
        words = _words(fonts, size, options, WORDS_WIDTH + (sizes[-1] - size) * CELL_SIDE)
        rows.append(side_by_side([_board(size), stacked([Picture(0, indent, ()), words])], 18))
    return stacked(rows, gap=36)


def _board(size: int) -> Picture:
    shapes = [*grid(size, size), frame(size, size)]
    outside = -DICE_ROOM / 2 - 1
    for face in range(1, size + 1):
        along = centre((face, face))[0]
        shapes += [*_die((along, outside), face), *_die((outside, along), face)]
        for at in ((along + 2 * DIE, outside), (outside, along + 2 * DIE)):
            shapes.append(centred(at, str(face), 6, GREY))
    side = DICE_ROOM + CELL * size
    inner = Placed(Picture(0, 0, tuple(shapes)), DICE_ROOM, DICE_ROOM)
    return zoomed(Picture(side, side, (inner,)), CELL_SIDE / CELL)


def _die(at: Point, face: int) -> Iterator[Shape]:
    yield square(at, DIE, WHITE, INK, 0.6, 1.8)
    pips = [*_CORNERS, *_SIDES][: face - face % 2] + [(0, 0)] * (face % 2)
    for dx, dy in pips:
        yield disc((at[0] + 0.52 * DIE * dx, at[1] + 0.52 * DIE * dy), 0.18 * DIE, INK)


def _words(fonts: Fonts, size: int, options: ElectricianOptions, width: float) -> Picture:
    rolled = [stakes(die, options) for die in FACES if size_for(die) == size]
    column = Column(fonts, width, size=10)
    column.heading(f"{size} \u00d7 {size} board")
    column.text(f"{listed([str(each.die) for each in rolled], 'or')}.", lead="Size die:")
    column.text(f"{counted(rolled[0].points, 'point')}.", lead="Worth:")
    column.text(f"{rolled[0].obstacle_rolls}.", lead="Obstacle rolls:")
    costs = listed(
        [*(str(each.cost) for each in rolled[:-1]), counted(rolled[-1].cost, "part")], "or"
    )
    column.text(f"{costs}{', by the size die' * (len(rolled) > 1)}.", lead="Failure costs:")
    note = "The first die goes across and the second down."
    if size < FACES[-1]:
        note += f" For the start and the end, a die above {size} counts as {size}."
        note += " An obstacle that falls off the board is left out."
    column.text(note, colour=GREY, size=9)
    return column.picture()
