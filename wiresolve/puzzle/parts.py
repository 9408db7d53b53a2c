"""The five kinds of wire part."""

from enum import StrEnum


class Part(StrEnum):
    """A kind of part. Its value is its key in JSON and in the rules file."""

    STRAIGHT = "straight"
    CURVE = "curve"
    THREE_WAY = "three-way"
    FOUR_WAY = "four-way"
    DOUBLE_STRAIGHT = "double-straight"


PARTS = tuple(Part)
STRAIGHT, CURVE, THREE_WAY, FOUR_WAY, DOUBLE_STRAIGHT = PARTS  # quicker to look up than Part.X
LETTERS = dict(zip(PARTS, "SCTXD", strict=True))
NAMES = {part: part.value for part in PARTS} | {Part.DOUBLE_STRAIGHT: "double straight"}
WILD = (Part.THREE_WAY, Part.FOUR_WAY)  # either can stand in for a straight or a curve


def acts_as(part: Part, long_double: bool) -> Part:
    """The part that this one is worth to a single chain of wire.

    Without `long_double`, a double straight is a one-cell crossover, and so just a straight.
    """
    return part if long_double or part is not DOUBLE_STRAIGHT else STRAIGHT
