"""The clues of a logic puzzle: houses, laid wire and meters."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from msgspec import Struct

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import convert
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.logic_signs import CLUE_KEYS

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
        """Read the JSON form. Any key may be missing, and an unknown one is refused."""
        keys = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}

        def read(key: str, kind: Any) -> Any:
            with located(key):
                return () if keys.get(key) is None else convert(keys[key], kind)

        for key in sorted(keys.keys() - CLUE_KEYS):
            raise InputError(f"there is no clue {quoted(key)}; {suggestion(key, CLUE_KEYS)}")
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


class _LaidJson(Struct, forbid_unknown_fields=True):
    cell: Cell
    ports: str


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
        checked_meters("row", clues.rows, board.height, board.width),
        checked_meters("column", clues.columns, board.width, board.height),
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
    sides, terminal = typed.strip().upper(), _terminal_at(cell, board)
    if sides in (tuple(SIDES) if terminal else _IN_ORDER):
        return _IN_ORDER.get(sides, sides)
    needs = (
        f"is on the {terminal}, so it needs just one side"
        if terminal
        else "needs two different sides"
    )
    raise InputError(f"the laid wire at {cell} {needs} of NESW, not {quoted(typed)}")


def checked_meters(line: str, meters: Meters, lines: int, length: int) -> Meters:
    if meters and len(meters) != lines:
        raise InputError(
            f"the board has {counted(lines, line)} but {counted(len(meters), f'{line} meter')}: "
            "give one for each, with null (in a file, -) for any that is not shown"
        )
    for number, meter in enumerate(meters, 1):
        check_meter(line, number, meter, length)
    return tuple(meters) or (None,) * lines


def check_meter(line: str, number: int, meter: int | None, length: int) -> None:
    if meter is not None and (type(meter) is not int or meter < 0):
        raise InputError(f"the meter of {line} {number} must be 0 or more, not {meter!r}")
    if meter is not None and meter > length:
        room = f"the {line} has only {counted(length, 'cell')}"
        raise InputError(f"the meter of {line} {number} is {meter}, but {room}")


def ends_at_edge(marks: list[list[str]], laid: dict[Cell, str]) -> tuple[LaidWire, ...]:
    """Put any S or E that the marks lack where wire leads off the edge, as in Train Tracks.

    The start is where wire enters on the left, or else the first in reading order. The wire comes
    back without those sides.
    """

    def is_inside(cell: Cell) -> bool:
        return 0 < cell[1] <= len(marks) and 0 < cell[0] <= len(marks[cell[1] - 1])

    lacking = [mark for mark in "SE" if not any(mark in row for row in marks)]
    sides = [(cell, it) for cell in filter(is_inside, laid) for it in SIDES if it in laid[cell]]
    exits = [(cell, side) for cell, side in sides if lacking and not is_inside(beside(cell, side))]
    if exits and not len(exits) == len(dict(exits)) == len(lacking):
        places = ", ".join(str(cell) for cell in list(dict(exits))[:4])
        raise InputError(
            f"the board has no {' or '.join(lacking)}, so wire must lead off the edge from just "
            f"{counted(len(lacking), 'cell')}, but it does so from {places}"
        )
    exits.sort(key=lambda way: (way[1] != "W", reading_order(way[0])))
    for mark, ((x, y), side) in zip(lacking, exits, strict=False):
        if marks[y - 1][x - 1] not in ("#", "S", "E"):
            marks[y - 1][x - 1] = mark
            laid = laid | {(x, y): laid[x, y].replace(side, "")}
    return tuple(map(LaidWire._make, laid.items()))
