"""The kinds of wire part, and how they lie on a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import convert
from wiresolve.common.text import quoted
from wiresolve.grid.cells import SIDES, Cell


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


@dataclass(frozen=True, slots=True)
class Placement:
    """One laid part. `ports` lists its open sides in the order NESW."""

    part: Part
    cells: tuple[Cell, ...]
    ports: str
    owner: str | None = None

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Placement":
        if isinstance(data, dict) and isinstance(data.get("part"), str):
            data = data | {"part": data["part"].strip().lower()}
        read = convert(data, cls)
        ports = read.ports.upper()
        if not set(ports) <= set(SIDES) or len(set(ports)) < len(ports):
            raise InputError(f"ports are different letters of NESW, not {quoted(read.ports)}")
        return cls(read.part, read.cells, "".join(sorted(ports, key=SIDES.index)), read.owner)

    def to_dict(self) -> dict[str, Any]:
        data = {"part": str(self.part), "cells": [*map(list, self.cells)], "ports": self.ports}
        return data if self.owner is None else data | {"owner": self.owner}


Layout = Sequence[Placement]


def read_layout(data: object) -> tuple[Placement, ...]:
    """The placements of an answer's JSON, or of a bare list of them."""
    items = data.get("placements") if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise InputError('a layout needs a list of "placements", as `solve --json` prints it')
    layout = []
    for number, item in enumerate(items, 1):
        with located(f"placement {number}"):
            layout.append(Placement.from_dict(item))
    return tuple(layout)
