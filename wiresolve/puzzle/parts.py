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
LETTERS = dict(zip(PARTS, "SCTXD", strict=True))
NAMES = {part: part.value for part in PARTS} | {Part.DOUBLE_STRAIGHT: "double straight"}
WILD = (Part.THREE_WAY, Part.FOUR_WAY)  # either can stand in for a straight or a curve
