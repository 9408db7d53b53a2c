"""Keeping type large enough to read, however much its picture is shrunk."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from wiresolve.pictures.shapes import CELL, WHITE, Box, Label, Shape, square

SMALLEST_TYPE = 6.01  # points: 6, and a little for the rounding of a file's numbers
MIDDLE = 0.36  # from the baseline to the middle of a capital, as a share of its size


def legible(shapes: Iterable[Shape], zoom: float) -> list[Shape]:
    """The shapes, with each label that would be too small at this zoom enlarged where it stands.

    A badge, such as the disc round a meter's number, grows with its label. Where it would outgrow
    its cell, a dark label stands without it, and a white one that is too large is left out.
    """
    size = ceil(20 * SMALLEST_TYPE / zoom) / 20  # few sizes, so they are reused
    kept: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Label) or shape.size >= size:
            kept.append(shape)
        elif kept and isinstance(badge := kept[-1], Box) and _is_badge(badge, shape):
            kept[-1:] = _grown_together(badge, shape, size)
        else:
            kept.append(_grown(shape, size))
    return kept


@lru_cache(maxsize=4096)
def _grown(label: Label, size: float) -> Label:
    x, y = label.at
    return label._replace(at=(x, y + MIDDLE * (size - label.size)), size=size)


@lru_cache(maxsize=4096)
def _grown_together(badge: Box, label: Label, size: float) -> tuple[Shape, ...]:
    if (side := badge.width * size / label.size) <= CELL:
        return _resized(badge, side), _grown(label, size)
    if label.colour != WHITE:
        return (_grown(label, size),)
    return _resized(badge, CELL), *[_grown(label, size)] * (size < CELL)


def _is_badge(box: Box, label: Label) -> bool:
    """Whether the box is a small square or disc with the label at its centre."""
    (x, y), half = label.at, box.width / 2
    off_centre = abs(box.x + half - x) + abs(box.y + half - y + MIDDLE * label.size)
    return box.width == box.height < CELL and off_centre < 1


def _resized(badge: Box, side: float) -> Box:
    centre = badge.x + badge.width / 2, badge.y + badge.height / 2
    radius = badge.radius * side / badge.width
    return square(centre, side / 2, badge.fill, badge.stroke, badge.thickness, radius)
