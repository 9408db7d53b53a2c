"""Pencil marks, and the steps of reasoning that make them."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from wiresolve.common.errors import InputError
from wiresolve.common.files import convert
from wiresolve.grid.cells import Cell, beside, follow, side_towards
from wiresolve.logic.clues import Clues, reading_order

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True, slots=True)
class Mark:
    """One cell is on the route, or two neighbouring cells are linked. False rules that out."""

    cells: tuple[Cell, ...]
    wire: bool

    def __post_init__(self) -> None:
        cells = tuple(sorted(((x, y) for x, y in self.cells), key=reading_order))
        if len(cells) not in (1, 2):
            raise InputError(f"a mark is on one cell or between two, not {len(cells)}")
        (x, y), last = cells[0], cells[-1]
        if len(cells) == 2 and last not in ((x + 1, y), (x, y + 1)):
            raise InputError(f"{cells[0]} and {last} are not neighbours, so no link joins them")
        object.__setattr__(self, "cells", cells)

    @classmethod
    def from_dict(cls, data: object) -> "Mark":
        return convert(data, cls)

    def to_dict(self) -> dict[str, Any]:
        return {"cells": [list(cell) for cell in self.cells], "wire": self.wire}


def links_along(start: Cell, steps: str) -> list[Mark]:
    """The links that steps such as `EES` make."""
    return [Mark(pair, True) for pair in pairwise(follow(start, steps))]


def links_laid(clues: Clues) -> list[Mark]:
    """The links that laid wire makes."""
    return [Mark((cell, beside(cell, side)), True) for cell, ports in clues.laid for side in ports]


def sides_linked(marks: Iterable[Mark]) -> dict[Cell, str]:
    """The sides by which the marks' wire leaves each cell."""
    sides: dict[Cell, str] = {}
    for mark in dict.fromkeys(marks):
        if mark.wire and len(mark.cells) == 2:
            for cell, other in (mark.cells, mark.cells[::-1]):
                sides[cell] = sides.get(cell, "") + side_towards(cell, other)
    return sides


def worth_showing(marks: Collection[Mark], obstacles: Iterable[Cell] = ()) -> list[Mark]:
    """The marks, less the closed sides of empty cells, which go without saying."""
    empty = {it.cells[0] for it in marks if len(it.cells) == 1 and not it.wire}.union(obstacles)
    return [it for it in marks if it.wire or len(it.cells) == 1 or empty.isdisjoint(it.cells)]


def compared(start: Cell, routes: Collection[str]) -> tuple[tuple[Mark, ...], set[Cell]]:
    """The links that all the routes share, and the cells where they differ."""
    links = Counter(frozenset(link) for route in routes for link in pairwise(follow(start, route)))
    shared = tuple(Mark(tuple(link), True) for link in links if links[link] == len(routes))
    return shared, {cell for link in links if links[link] < len(routes) for cell in link}


@dataclass(frozen=True, slots=True)
class Step:
    """One use of a technique. Its marks hold on every route.

    `look` says only where to look, and `says` gives the whole reason. An expert step supposes a
    mark, and its `chain` is the easier steps from there; the last is the contradiction.
    """

    technique: str
    level: Level
    says: str
    because: tuple[Cell, ...]
    marks: tuple[Mark, ...]
    look: str = ""
    supposed: Mark | None = None
    chain: tuple["Step", ...] = ()

    def to_dict(self) -> dict[str, Any]:
        data = as_json(self, "technique", "level", "look", "says", "because", "marks")
        return data | as_json(self, "supposed", "chain") if self.supposed else data


def as_json(result: object, *names: str) -> dict[str, Any]:
    """Some attributes of a result, in their JSON forms."""

    def plain(value: Any) -> Any:
        if hasattr(value, "to_dict"):
            return value.to_dict()
        return list(map(plain, value)) if isinstance(value, tuple) else value

    return {name: plain(getattr(result, name)) for name in names}
