"""Shapes as PDF's drawing operators.

Reportlab's own calls spell every number anew. Puzzles repeat the same few shapes at the same few
places, so spelling each once makes a book several times quicker.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from wiresolve.draw.shapes import Box, Point, Polygon, Run, Stroke, pen_moves

BACK = "Q"

_ESCAPES = str.maketrans({char: f"\\{char}" for char in "\\()"})
_OPERATORS = {"M": "m", "L": "l", "C": "c"}
_ROUNDING = 0.448  # of a radius: puts a Bézier curve on a quarter circle


@lru_cache(maxsize=8192)
def box(shape: Box) -> str:
    x, y, width, height, fill, stroke, thickness, radius = shape
    if not radius:
        return _painted(f"{_numbers(x, y, width, height)} re", fill, stroke, thickness)
    corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
    path = ""
    for (cx, cy), (dx, dy) in zip(corners, ((0, 1), (-1, 0), (0, -1), (1, 0)), strict=True):
        # The outline comes to each corner from (dx, dy), and leaves a quarter turn later.
        coming = [(cx + dx * reach, cy + dy * reach) for reach in (radius, _ROUNDING * radius)]
        going = [(cx + dy * reach, cy - dx * reach) for reach in (_ROUNDING * radius, radius)]
        start, *curve = (_numbers(*point) for point in (*coming, *going))
        path += f"{start} {'l' if path else 'm'} {' '.join(curve)} c "
    return _painted(f"{path}h", fill, stroke, thickness)


@lru_cache(maxsize=64)
def polygon(shape: Polygon) -> str:
    first, *rest = (_numbers(*corner) for corner in shape.corners)
    return _painted(f"{first} m {' l '.join(rest)} l h", shape.fill, shape.stroke, shape.thickness)


def stroke(shape: Stroke) -> str:
    drawn = _painted(_path(shape.runs), None, shape.colour, shape.thickness)
    return f"[{shape.dash:.2f}] 0 d {drawn} [] 0 d" if shape.dash else drawn


def moving(left: float, top: float, zoom: float = 1, *, turned: bool = False) -> str:
    """Moves all that follows, until `BACK`. Turning is a quarter turn clockwise."""
    if turned:
        return f"q 0 {zoom:.5f} {-zoom:.5f} 0 {left:.2f} {top:.2f} cm"
    scale = "1 0 0 1" if zoom == 1 else f"{zoom:.5f} 0 0 {zoom:.5f}"
    return f"q {scale} {left:.2f} {top:.2f} cm"


def string(text: str) -> str:
    """Printable ASCII as a PDF string."""
    return f"({text.translate(_ESCAPES)})"


@cache
def colour(hexadecimal: str) -> str:
    return _numbers(*(byte / 255 for byte in bytes.fromhex(hexadecimal[1:])))


@lru_cache(maxsize=256)
def _path(runs: tuple[Run, ...]) -> str:
    return " ".join([f"{_points(points)} {_OPERATORS[move]}" for move, points in pen_moves(runs)])


@lru_cache(maxsize=16384)
def _points(points: Sequence[Point]) -> str:
    return " ".join(_numbers(*point) for point in points)


def _numbers(*numbers: float) -> str:
    return " ".join([f"{round(number, 2) + 0:g}" for number in numbers])


def _painted(path: str, fill: str | None, edge: str | None, thickness: float) -> str:
    brush = f"{colour(fill)} rg " if fill else ""
    pen = f"{colour(edge)} RG {thickness:g} w " if edge else ""
    return f"{brush}{pen}{path} {'B' if fill and edge else 'f' if fill else 'S'}"
