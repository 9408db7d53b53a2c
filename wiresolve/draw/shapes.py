"""The few shapes that pictures are made of, so that one drawing serves both SVG and PDF.

Coordinates grow rightwards and downwards, and colours are `#rrggbb`.
"""

from typing import Literal, NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1
    radius: float = 0


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str
    stroke: str
    thickness: float


class Stroke(NamedTuple):
    """A line between two points, or a Bézier curve of four."""

    points: tuple[Point, ...]
    colour: str
    thickness: float


class Label(NamedTuple):
    at: Point  # on the baseline
    text: str
    size: float
    colour: str
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False


Shape = Box | Disc | Stroke | Label


class Picture(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
