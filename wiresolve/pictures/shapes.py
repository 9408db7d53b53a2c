"""The few shapes that pictures are made of, so that one drawing serves both SVG and PDF.

Coordinates grow rightwards and downwards, and colours are `#rrggbb`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

INK, GREY, RULE, WHITE = "#1f2430", "#667085", "#b8bec9", "#ffffff"
TILE, TILE_EDGE, COPPER = "#fdf1d6", "#b89a5a", "#e39a3b"
START, END = "#cc2b2b", "#1d57c4"
RUBBLE, LAMP = "#e4e7ec", "#ffe08a"
FOCUS, FOCUS_EDGE = "#dcebff", "#1d57c4"  # the cells that a step rests on

CELL = 48  # the side of a square of any grid
MARGIN = 22  # room for the numbers round a grid

Point = tuple[float, float]
Run = tuple[Point, ...]  # a line between two points, or a Bézier curve of four
Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1
    radius: float = 0


class Polygon(NamedTuple):
    corners: tuple[Point, ...]
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1


class Stroke(NamedTuple):
    """Lines and curves, all drawn with one pen."""

    runs: tuple[Run, ...]
    colour: str
    thickness: float
    dash: float = 0  # the length of each dash, and of each gap


class Label(NamedTuple):
    at: Point  # on the baseline
    text: str
    size: float
    colour: str = INK
    anchor: Anchor = "start"
    bold: bool = False


class Placed(NamedTuple):
    """One picture inside another."""

    picture: "Picture"
    left: float
    top: float
    zoom: float = 1


Shape = Box | Polygon | Stroke | Label | Placed


class Picture(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]


def line(start: Point, end: Point, colour: str, thickness: float) -> Stroke:
    return Stroke(((start, end),), colour, thickness)


def square(
    centre: Point,
    half: float,
    fill: str | None = None,
    stroke: str | None = None,
    thickness: float = 1,
    radius: float = 0,
) -> Box:
    x, y = centre
    return Box(x - half, y - half, 2 * half, 2 * half, fill, stroke, thickness, radius)


def disc(
    centre: Point, radius: float, fill: str | None, stroke: str | None = None, thickness: float = 1
) -> Box:
    return square(centre, radius, fill, stroke, thickness, radius)


def centred(centre: Point, text: str, size: float, colour: str = INK, bold: bool = False) -> Label:
    """Capitals or digits with their middle on a point."""
    return Label((centre[0], centre[1] + 0.36 * size), text, size, colour, "middle", bold)


def side_by_side(pictures: Sequence[Picture], gap: float = 0) -> Picture:
    """A row of pictures, with their tops level."""
    left, placed = 0.0, []
    for picture in pictures:
        placed.append(Placed(picture, left, 0))
        left += picture.width + gap
    return Picture(left - gap, max(picture.height for picture in pictures), tuple(placed))


def stacked(pictures: Sequence[Picture], gap: float = 0) -> Picture:
    """A column of pictures, each centred."""
    width = max(picture.width for picture in pictures)
    top, placed = 0.0, []
    for picture in pictures:
        placed.append(Placed(picture, (width - picture.width) / 2, top))
        top += picture.height + gap
    return Picture(width, top - gap, tuple(placed))


def zoomed(picture: Picture, zoom: float) -> Picture:
    return Picture(zoom * picture.width, zoom * picture.height, (Placed(picture, 0, 0, zoom),))


def padded(inner: Picture, left: float = 0, top: float = 0, right: float = 0) -> Picture:
    return Picture(left + inner.width + right, top + inner.height, (Placed(inner, left, top),))


def pen_moves(runs: Iterable[Run]) -> Iterator[tuple[Literal["M", "L", "C"], Run]]:
    """Moves, lines and curves, as SVG names them. The pen lifts only where the runs do not meet."""
    pen = None
    for run in runs:
        if run[0] != pen:
            yield "M", run[:1]
        yield "L" if len(run) == 2 else "C", run[1:]
        pen = run[-1]
