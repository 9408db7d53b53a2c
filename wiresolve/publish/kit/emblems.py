"""A small picture for what an event card does, so that a new card gets one too."""

from itertools import pairwise
from math import cos, pi, sin

from wiresolve.grid.drawing import obstacle, part_picture
from wiresolve.grid.parts import Part
from wiresolve.pictures.shapes import (
    CELL,
    INK,
    LAMP,
    RUBBLE,
    WHITE,
    Box,
    Picture,
    Polygon,
    Shape,
    Stroke,
    disc,
)

MINUS = "\u2212"


def emblem(effect: str, amount: int) -> tuple[Picture, str]:
    """A picture, and the figure to set beside it."""
    gain, loss = f"{amount:+}".replace("-", MINUS), f"{MINUS}{amount}"
    return {
        "draw": (part_picture(Part.CURVE), gain),
        "pick": (part_picture(Part.FOUR_WAY), gain),
        "steal": (_MASK, ""),
        "lose": (part_picture(Part.STRAIGHT), loss),
        "lose_percent": (part_picture(Part.STRAIGHT), f"{loss}%"),
        "score": (_BOLT, gain),
        "obstacles": (_icon(obstacle((1, 1))), gain),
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
_TRACE = (
    (0, 24),
    (14, 24),
    (19, 14),
    (25, 36),
    (32, 3),
    (40, 45),
    (47, 12),
    (53, 30),
    (57, 24),
    (72, 24),
)
_QUAKE = _icon(Stroke(tuple(pairwise(_TRACE)), INK, 2.5), width=72)
_TWO_PEOPLE = _icon(*_person(16, WHITE), *_person(47, LAMP), width=63)
_MASK = _icon(
    Polygon(
        ((0, 14), (36, 10), (72, 14), (64, 36), (46, 38), (36, 30), (26, 38), (8, 36)),
        RUBBLE,
        INK,
        2,
    ),
    *(Box(x, 19, 16, 9, WHITE, INK, 2, 4.5) for x in (12, 44)),
    width=72,
)
_BARRIER = _icon(
    *(Box(x, 4, 5, 42, WHITE, INK, 2) for x in (10, 57)),
    Box(0, 10, 72, 16, LAMP, INK, 2),
    *(Polygon(((x, 26), (x + 8, 10), (x + 16, 10), (x + 8, 26)), INK) for x in (2, 19, 36, 53)),
    width=72,
)
