"""Boards, parts and hands as shapes. Nothing depends on colour alone, so they print in grey."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from wiresolve.grid.cells import OPPOSITE, STEPS, Cell, beside, follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Layout, Part, picture_of, read_picture, wires_on
from wiresolve.grid.parts import Shape as OwnPart
from wiresolve.pictures.shapes import (
    CELL,
    COPPER,
    END,
    GREY,
    INK,
    MARGIN,
    RUBBLE,
    RULE,
    START,
    TILE,
    TILE_EDGE,
    WHITE,
    Box,
    Label,
    Picture,
    Placed,
    Point,
    Run,
    Shape,
    Stroke,
    centred,
    disc,
    side_by_side,
    square,
)
from wiresolve.pictures.svg import figure_svg

if TYPE_CHECKING:  # it draws itself with this module
    from wiresolve.grid.board import Board

TIMES = "\u00d7"


def board_picture(
    board: "Board", layout: Layout = (), *, steps: str = "", numbers: bool = True
) -> Picture:
    """With any parts that are on the board, and bare wire along any steps until they leave it."""

    def on_board(cell: Cell) -> bool:
        return board.is_free(cell) or cell in board.obstacles

    parts = [wires_on(laid) for laid in layout]
    route = takewhile(lambda step: on_board(step[0]), pairwise(follow(board.start, steps)))
    shapes = [
        *grid(board.width, board.height),
        *map(obstacle, sorted(board.obstacles)),
        *laid_parts([part for part in parts if part and all(map(on_board, part))]),
        frame(board.width, board.height),
        *wire((centre(cell), centre(onward)) for cell, onward in route),
        *end_points(board, small=bool(layout or steps)),
    ]
    if numbers:
        shapes += coordinates(board, baseline=-7)
    margin = MARGIN if numbers else 1
    return with_margins(board, shapes, margin, margin, margin, margin)


def with_margins(
    board: "Board", shapes: Iterable[Shape], left: float, top: float, right: float, bottom: float
) -> Picture:
    """A picture of shapes that are measured from the board's own corner."""
    width, height = CELL * board.width, CELL * board.height
    inner = Placed(Picture(width, height, tuple(shapes)), left, top)
    return Picture(left + width + right, top + height + bottom, (inner,))


def hand_picture(hand: Hand, *, long_double: bool = True) -> Picture:
    """A row with one part of each kind in a hand that is not empty, and how many there are."""
    kinds = [counted_part(part, count, long_double) for part, count in hand.kinds().items()]
    return side_by_side(kinds, gap=16)


def counted_part(part: Part | OwnPart, count: int | None, long_double: bool = True) -> Picture:
    """A part and how many there are. An endless kind, whose count is None, comes off a reel."""
    picture = part_picture(part, long_double)
    if count is None:
        picture, text = side_by_side([picture, _reel()]), "any"
    else:
        text = f"{TIMES}{count}"
    label = Label((picture.width + 3, CELL / 2 + 9), text, 26, bold=True)
    return Picture(picture.width + 3 + 15 * len(text), picture.height, (*picture.shapes, label))


@cache
def _reel() -> Picture:
    """A spool seen from the side, whose wire leaves to the left, level with a part's."""
    lead = wire([((-0.5, CELL / 2), (14, CELL / 2))])
    turns = [Box(11, top, 28, 7, COPPER, INK, 1.6, 3.5) for top in (6.5, 13.5, 20.5, 27.5, 34.5)]
    flanges = [Box(6, top, 38, 5.5, TILE, INK, 1.8, 2.5) for top in (1, 41.5)]
    joint = Stroke((((6, CELL / 2), (20, CELL / 2)),), COPPER, 5)  # the lead is the middle turn
    return Picture(CELL, CELL, (*lead, *turns, joint, *flanges))


def part_picture(part: Part | OwnPart, long_double: bool = True, *, tile: bool = True) -> Picture:
    crossover = part is Part.DOUBLE_STRAIGHT and not long_double
    return _sample("NS+EW" if crossover else picture_of(part), tile)


@lru_cache(maxsize=64)
def _sample(picture: str, tile: bool) -> Picture:
    part = read_picture(picture)
    width, height = map(max, zip(*part, strict=True))
    return Picture(CELL * width, CELL * height, tuple(laid_parts([part], tiles=tile)))


def centre(cell: Cell) -> Point:
    return CELL * (cell[0] - 0.5), CELL * (cell[1] - 0.5)


@lru_cache(maxsize=64)
def grid(width: int, height: int) -> tuple[Shape, ...]:
    """The lines between cells."""
    down = [((CELL * x, 0), (CELL * x, CELL * height)) for x in range(1, width)]
    across = [((0, CELL * y), (CELL * width, CELL * y)) for y in range(1, height)]
    return (Stroke((*down, *across), RULE, 1),)


def frame(width: int, height: int) -> Shape:
    return Box(0, 0, CELL * width, CELL * height, stroke=INK, thickness=2)


def coordinates(board: "Board", baseline: float, size: float = 11) -> Iterator[Shape]:
    """The columns' numbers along a baseline, and the rows' on the left."""
    for x in range(1, board.width + 1):
        yield Label((centre((x, 1))[0], baseline), str(x), size, GREY, "middle")
    for y in range(1, board.height + 1):
        yield Label((-6, centre((1, y))[1] + 0.36 * size), str(y), size, GREY, "end")


def _rubble() -> Picture:
    """Hatched rather than filled, which spares the ink. It is drawn about its centre."""
    half = CELL / 2 - 3
    shifts = [half * step / 2 for step in range(4)]
    upper = [((-half, half - shift), (half - shift, -half)) for shift in shifts]
    lower = [((shift - half, half), (half, shift - half)) for shift in shifts[1:]]
    block = square((0, 0), half, RUBBLE, GREY, 1.5)
    return Picture(0, 0, (block, Stroke((*upper, *lower), GREY, 1.2)))


_RUBBLE = _rubble()


def obstacle(cell: Cell) -> Shape:
    return Placed(_RUBBLE, *centre(cell))


def end_points(board: "Board", *, small: bool) -> Iterator[Shape]:
    half = 11 if small else 15
    yield from start_point(board.start, half)
    for end in board.ends:
        yield from end_point(end, half)


def start_point(cell: Cell, half: float = 15) -> tuple[Shape, ...]:
    at = centre(cell)
    return disc(at, half, START, WHITE, 1.5), centred(at, "S", 1.3 * half, WHITE, bold=True)


def end_point(cell: Cell, half: float = 15) -> tuple[Shape, ...]:
    at = centre(cell)
    return square(at, half, END, WHITE, 1.5, 3), centred(at, "E", 1.3 * half, WHITE, bold=True)


def laid_parts(parts: Sequence[Mapping[Cell, str]], *, tiles: bool = True) -> Iterator[Shape]:
    """Parts, each as its cells' wires. All tiles come before all wire, so the wire is unbroken."""
    for part in parts if tiles else ():
        yield from _plate(part)
    cells = [(cell, wires) for part in parts for cell, wires in part.items()]
    yield from wire(run for cell, wires in cells for run in _runs(cell, wires))
    for cell, wires in cells:
        if wires == "NS+EW":  # a bridge's deck hides the wire below
            x, y = centre(cell)
            yield Box(x - 11, y - 15, 22, 30, TILE, INK, 1.5, 3)
            yield from wire([through(cell, "N", "S")])
        elif "+" not in wires and len(wires) != 2:
            yield disc(centre(cell), 7, COPPER, INK, 2)


def _plate(part: Mapping[Cell, str]) -> list[Box]:
    """One tile for a rectangle. Otherwise tiles that overlap, with the inner edges painted out."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*part, strict=True))
    if len(part) == (right - left + 1) * (bottom - top + 1):
        return [tile((left, top), (right, bottom))]
    pairs = [
        (cell, other) for cell in part for other in (cell, beside(cell, "E"), beside(cell, "S"))
    ]
    boxes = [tile(cell, other) for cell, other in pairs if other in part]
    return [box._replace(thickness=2.4) for box in boxes] + [
        box._replace(stroke=None) for box in boxes
    ]


def tile(first: Cell, last: Cell) -> Box:
    """The plate under a part that reaches from one cell to another."""
    (left, top), (right, bottom), half = centre(first), centre(last), CELL / 2 - 2.5
    size = right - left + 2 * half, bottom - top + 2 * half
    return Box(left - half, top - half, *size, TILE, TILE_EDGE, 1.2, 6)


def wire(runs: Iterable[Run]) -> tuple[Shape, ...]:
    """A copper core in a dark sheath."""
    path = tuple(runs)
    return (Stroke(path, INK, 9), Stroke(path, COPPER, 5)) if path else ()


@lru_cache(maxsize=8192)
def through(cell: Cell, one: str, other: str) -> Run:
    """The way across a cell from one side to another: a line, or a quarter circle."""
    if other == OPPOSITE[one]:
        return towards(cell, one), towards(cell, other)
    bend = 0.448  # puts the Bézier curve on a quarter circle
    sides = (one, 1.0), (one, bend), (other, bend), (other, 1.0)
    return tuple(towards(cell, side, share) for side, share in sides)


def towards(cell: Cell, side: str, share: float = 1) -> Point:
    """The point that is a share of the way from a cell's centre to one of its sides."""
    (x, y), (dx, dy) = centre(cell), STEPS[side]
    return x + dx * share * CELL / 2, y + dy * share * CELL / 2


def _runs(cell: Cell, wires: str) -> Iterator[Run]:
    for sides in wires.split("+"):
        gap = 0.5 if len(sides) == 1 and "+" in wires else 0  # keeps a stub clear of the others
        if len(sides) == 2 and sides not in ("NS", "EW"):
            yield through(cell, *sides)
            continue
        for side in sides:
            if OPPOSITE[side] not in sides:
                yield towards(cell, side, gap), towards(cell, side)
            elif side in "NW":
                yield through(cell, side, OPPOSITE[side])


def puzzle_svg(
    board: "Board",
    layout: Layout = (),
    *,
    steps: str = "",
    hands: Sequence[Hand] = (),
    title: str = "",
    caption: str = "",
    long_double: bool = True,
) -> str:
    """A plain puzzle, with any parts that are laid on it."""
    rows = [hand_picture(hand, long_double=long_double) for hand in hands if hand]
    return figure_svg(
        board_picture(board, layout, steps=steps), rows, title, caption, name=str(board)
    )
