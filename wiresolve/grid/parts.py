"""The kinds of wire part, their shapes, and how they lie on a board.

A shape is written as a picture: `/` between rows, spaces between cells, and `.` for no cell. A cell
is the sides that its wire joins, with `+` between wires that do not touch.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, cast

import msgspec

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import convert
from wiresolve.common.limits import MAX_SHAPE_SIDE
from wiresolve.common.text import counted, quoted
from wiresolve.grid.cells import SIDES, Cell, beside


class Part(StrEnum):
    """A kind of part. Its value is its key in JSON and in the rules file."""

    STRAIGHT = "straight"
    CURVE = "curve"
    THREE_WAY = "three-way"
    FOUR_WAY = "four-way"
    DOUBLE_STRAIGHT = "double-straight"


class Shape(str):
    """A part of the user's own. It is equal to its name, as a Part is, and has its `picture`."""

    picture = ""


PARTS = tuple(Part)
STRAIGHT, CURVE, THREE_WAY, FOUR_WAY, DOUBLE_STRAIGHT = PARTS  # quicker to look up than Part.X
LETTERS: Mapping[str, str] = dict(zip(PARTS, "SCTXD", strict=True))
PICTURES: Mapping[str, str] = dict(zip(PARTS, ["EW", "ES", "ESW", "NESW", "EW EW"], strict=True))
NAMES: Mapping[str, str] = {part: part.value for part in PARTS} | {
    DOUBLE_STRAIGHT: "double straight"
}
WILD = (Part.THREE_WAY, Part.FOUR_WAY)  # either can stand in for a straight or a curve


def acts_as(part: Part, long_double: bool) -> Part:
    """The part that this one is worth to a single chain of wire.

    Without `long_double`, a double straight is a one-cell crossover, and so just a straight.
    """
    return part if long_double or part is not DOUBLE_STRAIGHT else STRAIGHT


def picture_of(part: Part | Shape, long_double: bool = True) -> str:
    return part.picture if isinstance(part, Shape) else PICTURES[acts_as(part, long_double)]


def so_many(count: int, part: str) -> str:
    """'1 curve', '2 bridges'."""
    name = NAMES.get(part, part)
    return f"{count} {name}" + ("" if count == 1 or name.endswith("s") else "s")


@lru_cache(maxsize=256)
def read_picture(picture: str) -> Mapping[Cell, str]:
    """The wires of each of a shape's cells."""
    rows = [row.split() for row in re.split(r"[/\n]", re.sub(r" ?\+ ?", "+", picture.strip()))]
    if (longest := max(len(rows), *map(len, rows))) > MAX_SHAPE_SIDE:
        raise InputError(f"{longest:,} cells a side is past the limit of {MAX_SHAPE_SIDE}")
    cells: dict[Cell, str] = {}
    for y, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"row {y} has {counted(len(row), 'cell')}, but row 1 has {len(rows[0])}: "
                "write . where there is no cell"
            )
        cells |= {(x, y): tidy_wires(text) for x, text in enumerate(row, 1) if text != "."}
    if not cells:
        raise InputError("it has no cell: a shape looks like 'NS+EW', 'EW EW EW' or 'NS/NE'")
    return cells


@lru_cache(maxsize=256)
def tidy_wires(text: str) -> str:
    """One cell's wires, in the order NESW: `NS+EW` for `we+sn`."""
    wires, sides = text.upper().split("+"), text.upper().replace("+", "")
    if not all(wires) or not set(sides) <= set(SIDES) or len(set(sides)) < len(sides):
        raise InputError(
            f"a cell's wires are different letters of NESW, as in NE or NS+EW, not {quoted(text)}"
        )
    ordered = ["".join(sorted(wire, key=SIDES.index)) for wire in wires]
    return "+".join(sorted(ordered, key=lambda wire: SIDES.index(wire[0])))


@dataclass(frozen=True, slots=True)
class Placement:
    """One laid part. `ports` lists its open sides in the order NESW.

    A shape of the user's own also has `wires`, a text such as `NS+EW` for each of its cells.
    """

    part: Part  # or a Shape, where the user gave some
    cells: tuple[Cell, ...]
    ports: str
    owner: str | None = None
    wires: tuple[str, ...] = ()

    @classmethod
    def of(cls, part: Part | Shape, wires: Mapping[Cell, str]) -> "Placement":
        """The part on these cells, with these wires in them."""
        arms = [(cell, side) for side in SIDES for cell in wires if side in wires[cell]]
        ports = "".join(
            dict.fromkeys(side for cell, side in arms if beside(cell, side) not in wires)
        )
        own = tuple(wires.values()) if isinstance(part, Shape) else ()
        return cls(cast(Part, part), tuple(wires), ports, None, own)

    @property
    def wiring(self) -> tuple[str, ...]:
        """The wires of each cell, for a part of the game too."""
        if self.part not in PICTURES:
            return self.wires
        crossover = self.ports == SIDES and self.part == DOUBLE_STRAIGHT
        return ("NS+EW" if crossover else self.ports,) * len(self.cells)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Placement":
        read = convert(data, _Written)
        if (name := read.part.strip().lower()) in PARTS:
            if "+" in read.ports or not read.ports:
                raise InputError(f"ports are different letters of NESW, not {quoted(read.ports)}")
            return cls(Part(name), read.cells, tidy_wires(read.ports), read.owner)
        if not len(read.wires) == len(read.cells) == len(set(read.cells)) > 0:
            raise InputError(
                f"{quoted(read.part)} is no part of the game, so it needs "
                '"wires": a text such as "NS+EW" for each of its different cells'
            )
        wires = dict(zip(read.cells, map(tidy_wires, read.wires), strict=True))
        return replace(cls.of(Shape(read.part.strip()), wires), owner=read.owner)

    def to_dict(self) -> dict[str, Any]:
        data = {"part": str(self.part), "cells": [*map(list, self.cells)], "ports": self.ports}
        if self.wires:
            data["wires"] = list(self.wires)
        return data if self.owner is None else data | {"owner": self.owner}


class _Written(msgspec.Struct):
    part: str
    cells: tuple[Cell, ...]
    ports: str = ""
    owner: str | None = None
    wires: tuple[str, ...] = ()


Layout = Sequence[Placement]


def wires_on(*layout: Placement) -> dict[Cell, str]:
    """The wires on each cell that these parts cover."""
    return {cell: it for laid in layout for cell, it in zip(laid.cells, laid.wiring, strict=False)}


def price_of(layout: Layout, prices: Mapping[str, int]) -> int:
    return sum(prices.get(laid.part, 1) for laid in layout) if prices else len(layout)


def bill(layout: Layout, prices: Mapping[str, int]) -> str:
    """'5 parts', or '5 parts at a price of 9'."""
    parts = counted(len(layout), "part")
    return f"{parts} at a price of {price_of(layout, prices):,}" if prices else parts


def read_layout(data: object) -> tuple[Placement, ...]:
    """The placements of an answer's JSON, or of a bare list of them."""
    items = data.get("placements") if isinstance(data, Mapping) else data
    if not isinstance(items, Sequence) or isinstance(items, str):
        raise InputError('a layout needs a list of "placements", as `solve --json` prints it')
    layout = []
    for number, item in enumerate(items, 1):
        with located(f"placement {number}"):
            layout.append(item if isinstance(item, Placement) else Placement.from_dict(item))
    return tuple(layout)
