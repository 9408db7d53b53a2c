"""A hand with a box for each of its few parts, to tick off as it is used."""

from functools import lru_cache

from wiresolve.draw.artwork import CELL, counted_part
from wiresolve.draw.palette import GREY
from wiresolve.draw.shapes import Box, Label, Picture, Placed, Shape
from wiresolve.logic.forms.hand_form import kinds_held
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import Part

ROW, ZOOM = 31, 0.56
BOX, PITCH = 16, 19
BETWEEN_FIVES, BETWEEN_KINDS = 6, 12
MOST_BOXES = 12  # of one kind: a larger count is only a number


@lru_cache(maxsize=512)
def ticks(
    hand: Hand, width: float, long_double: bool = True, endless: frozenset[Part] = frozenset()
) -> Picture:
    """Each kind follows the last if all its boxes fit there, and otherwise starts a row."""
    if not (hand or endless):
        return Picture(width, ROW, (Label((0, 20), "No parts.", 17, GREY),))
    shapes: list[Shape] = []
    left = top = 0.0
    for part, count in kinds_held(hand, endless).items():
        name = counted_part(part, count, long_double)
        indent = ZOOM * name.width + 5
        boxes = count if count and count <= MOST_BOXES else 0
        if left and left + indent + _offset(boxes) > width:
            left, top = 0, top + ROW
        shapes.append(Placed(name, left, top, ZOOM))
        across = max(5, 5 * int((width - indent + BETWEEN_FIVES) / _offset(5)))
        across = boxes if indent + _offset(boxes) <= width else across
        for at in range(boxes):
            column = at % across
            top += (PITCH + 2) * (at > 0 and column == 0)
            y = top + (ZOOM * CELL - BOX) / 2
            shapes.append(Box(left + indent + _offset(column), y, BOX, BOX, None, GREY, 1.2))
        left += indent + _offset(min(boxes, across)) + BETWEEN_KINDS
    return Picture(width, top + ROW, tuple(shapes))


def _offset(boxes: int) -> float:
    return PITCH * boxes + BETWEEN_FIVES * (boxes // 5)
