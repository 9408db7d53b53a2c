"""Ends that a board shows only by wire that leads off its edge, as Train Tracks does."""

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted
from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.logic.clues import reading_order


def ends_at_edge(rows: list[str], laid: dict[Cell, str]) -> tuple[list[str], dict[Cell, str]]:
    """The rows with any S or E that they lack, and the laid wire less its sides that lead off.

    The start is where wire enters on the left, or failing that the first in reading order.
    """

    def off_the_board(cell: Cell) -> bool:
        return not (0 < cell[1] <= len(rows) and 0 < cell[0] <= len(rows[0]))

    lacking = [mark for mark in "SE" if not any(mark in row for row in rows)]
    exits = [
        (cell, side)
        for cell, ports in laid.items()
        for side in SIDES
        if side in ports and not off_the_board(cell) and off_the_board(beside(cell, side))
    ]
    if not lacking or not exits:
        return rows, laid
    if len(exits) != len(lacking) or len(dict(exits)) != len(exits):
        places = ", ".join(str(cell) for cell in list(dict(exits))[:4])
        raise InputError(
            f"the board has no {' or '.join(lacking)}, so wire must lead off the edge from just "
            f"{counted(len(lacking), 'cell')}, but it does so from {places}"
        )
    exits.sort(key=lambda way: (way[1] != "W", reading_order(way[0])))
    rows, laid = rows.copy(), laid.copy()
    for mark, ((x, y), side) in zip(lacking, exits, strict=True):
        if rows[y - 1][x - 1 : x] == ".":
            rows[y - 1] = rows[y - 1][: x - 1] + mark + rows[y - 1][x:]
            laid[x, y] = laid[x, y].replace(side, "")
    return rows, laid
