"""The clues of a logic puzzle: houses, laid wire and meters."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import convert
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import SIDES, Cell
from wiresolve.grid.stray_keys import CLUE_KEYS

Meters = tuple[int | None, ...]  # None where a meter is not shown

_IN_ORDER = {typed: a + b for a, b in combinations(SIDES, 2) for typed in (a + b, b + a)}


class LaidWire(NamedTuple):
    """A cell that the route passes by exactly these sides, in the order NESW.

    They are two, but on the start or the end one: the side by which the route leaves or arrives.
    """

    cell: Cell
    ports: str


@dataclass(frozen=True, slots=True)
class Clues:
    """What a puzzle shows beside its board. In a puzzle, every row and column has an entry."""

    houses: tuple[Cell, ...] = ()
    laid: tuple[LaidWire, ...] = ()
    rows: Meters = ()
    columns: Meters = ()

    @classmethod
    def from_dict(cls, data: object) -> "Clues":
        """Read the JSON form. Any key may be missing."""
        keys = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}

        def read(key: str, kind: Any) -> Any:
            with located(key):
                return () if keys.get(key) is None else convert(keys[key], kind)

        _warn_of_misspelt(keys)
        return cls(
            read("houses", tuple[Cell, ...]),
            tuple(LaidWire(wire.cell, wire.ports) for wire in read("laid", list[_LaidJson])),
            read("rows", Meters),
            read("columns", Meters),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "houses": [list(cell) for cell in self.houses],
            "laid": [{"cell": list(cell), "ports": ports} for cell, ports in self.laid],
            "rows": list(self.rows),
            "columns": list(self.columns),
        }

    def __len__(self) -> int:
        meters = sum(meter is not None for meter in (*self.rows, *self.columns))
        return len(self.houses) + len(self.laid) + meters


@dataclass
class _LaidJson:
    cell: Cell
    ports: str


def _warn_of_misspelt(keys: Iterable[str]) -> None:
    """Other keys are ignored, but one that is nearly ours would silently lose its clues."""
    for key in keys:
        if key not in CLUE_KEYS:
            warnings.warn(
                f"clues: the key {quoted(key)} is ignored; {suggestion(key, CLUE_KEYS)}",
                stacklevel=2,
            )


def fitted(clues: Clues, board: Board) -> Clues:
    """The clues, checked against their board and put in reading order."""
    laid: dict[Cell, str] = {}
    for (x, y), typed in clues.laid:
        _check_place("laid wire", (x, y), board)
        ports = _checked_ports((x, y), typed, board)
        if laid.setdefault((x, y), ports) != ports:
            raise InputError(f"wire is laid twice at {(x, y)}, as {laid[x, y]} and as {ports}")
    for x, y in clues.houses:
        _check_place("house", (x, y), board)
        if terminal := _terminal_at((x, y), board):
            raise InputError(f"the house at {(x, y)} is on the {terminal}, which takes no part")
    # Laid wire already brings the route to its cell, so a house under it says nothing more.
    houses = {(x, y) for x, y in clues.houses} - laid.keys()
    return Clues(
        tuple(sorted(houses, key=reading_order)),
        tuple(LaidWire(cell, laid[cell]) for cell in sorted(laid, key=reading_order)),
        _checked_meters("row", clues.rows, board.height, board.width),
        _checked_meters("column", clues.columns, board.width, board.height),
    )


def reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def _check_place(clue: str, cell: Cell, board: Board) -> None:
    if cell in board.obstacles:
        raise InputError(f"the {clue} at {cell} is on an obstacle")
    if not board.is_free(cell):
        raise InputError(f"the {clue} at {cell} is off the {board.width}x{board.height} board")


def _terminal_at(cell: Cell, board: Board) -> str | None:
    return "start" if cell == board.start else "end" if cell == board.end else None


def _checked_ports(cell: Cell, typed: str, board: Board) -> str:
    if terminal := _terminal_at(cell, board):
        if (side := typed.strip().upper()) not in tuple(SIDES):
            raise InputError(
                f"the laid wire at {cell} is on the {terminal}, "
                f"so it needs just one side of NESW, not {quoted(typed)}"
            )
        return side
    if not (ports := _IN_ORDER.get(typed.strip().upper())):
        raise InputError(
            f"the laid wire at {cell} needs two different sides of NESW, not {quoted(typed)}"
        )
    return ports


def _checked_meters(line: str, meters: Meters, lines: int, length: int) -> Meters:
    if not meters:
        return (None,) * lines
    if len(meters) != lines:
        raise InputError(
            f"the board has {counted(lines, line)} but {counted(len(meters), f'{line} meter')}: "
            "give one for each, with null (in a file, -) for any that is not shown"
        )
    for number, meter in enumerate(meters, 1):
        if meter is not None and (type(meter) is not int or meter < 0):
            raise InputError(f"the meter of {line} {number} must be 0 or more, not {meter!r}")
        if meter is not None and meter > length:
            raise InputError(
                f"the meter of {line} {number} is {meter}, "
                f"but the {line} has only {counted(length, 'cell')}"
            )
    return tuple(meters)
