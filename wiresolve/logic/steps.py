"""Pencil marks, and the steps of reasoning that make them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from wiresolve.common.errors import InputError
from wiresolve.common.files import convert
from wiresolve.grid.cells import Cell, beside, follow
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
        data = {
            "technique": self.technique,
            "level": self.level,
            "look": self.look,
            "says": self.says,
            "because": [list(cell) for cell in self.because],
            "marks": [mark.to_dict() for mark in self.marks],
        }
        if self.supposed is None:
            return data
        chain = [step.to_dict() for step in self.chain]
        return data | {"supposed": self.supposed.to_dict(), "chain": chain}
