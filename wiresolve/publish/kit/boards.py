"""The sheets that are played on: the boards, with dice faces for coordinates, and the scores."""

from collections.abc import Iterator
from math import ceil

from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import MOST_PLAYERS, stakes
from wiresolve.grid.dice import FACES, size_for
from wiresolve.grid.drawing import centre, frame, grid, wire
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    INK,
    LAMP,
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
from wiresolve.publish.kit.pieces import CELL_SIDE, signed
from wiresolve.rules.options import ElectricianOptions

DIE, DICE_ROOM = 5.5, 16  # half a die's side, and the room for it beside the board
WORDS_WIDTH = 140
LAP = 100  # the most spaces that fit on the score track; a higher target is reached in laps
MOST_EXTRA_ROLLS = 5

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
            shapes.append(centred(at, str(face), 6))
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

    shapes = [*wire((at(score), at(score + 1)) for score in range(spaces - 1))]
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
        shapes.append(centred(at, signed(change), 14, bold=not change))
    return Picture(width, step, tuple(shapes))
