"""Holding a count over a moving frontier to a budget of one-cell parts."""

from collections.abc import Callable
from functools import partial

from wiresolve.puzzle.board import Board
from wiresolve.solver.engines.arcs import CURVE, FAR, STRAIGHT
from wiresolve.solver.engines.budget import Budget
from wiresolve.solver.engines.frontier_kernel import WIDEST, Frontier

FEWEST_TABLES = 100  # of counts, that must fit in memory together for a count to be worth starting


class OutOfMemoryError(Exception):
    """The count needs more memory than is allowed, or a wider frontier than a state can hold."""


def within_reach(board: Board, most_cells: int) -> list[str]:
    """The rows of the part of the board that a route so long can visit, turned to be narrow."""
    (left, right), (top, bottom) = map(sorted, zip(board.start, board.end, strict=True))
    margin = max(0, most_cells - 1 - (right - left) - (bottom - top)) // 2
    rows = str(board).split("/")[max(0, top - 1 - margin) : bottom + margin]
    rows = [row[max(0, left - 1 - margin) : right + margin] for row in rows]
    return rows if len(rows[0]) <= len(rows) else list(map("".join, zip(*rows, strict=True)))


def count_over_frontier(
    board: Board, budget: Budget, most_cells: int, most_bytes: int, check: Callable[[], None]
) -> int:
    """The routes of at most `most_cells` cells that keep to the budget's straights and curves.

    Each limit that could rule a route out adds a dimension to the table of counts, so those that
    cannot are left out. `most_cells` is at most the budget's singles, and any bare end points.
    """
    rows = within_reach(board, most_cells)
    if len(rows[0]) > WIDEST:
        raise OutOfMemoryError
    free = sum(len(row) - row.count("#") for row in rows)
    limits = sorted([(budget.straights, STRAIGHT), (budget.curves, CURVE)])
    (most_scarce, scarce), (most_other, _) = limits
    frontier = Frontier(rows, most_cells, scarce, most_scarce, check)
    if not frontier.build(most_bytes):
        raise OutOfMemoryError
    if frontier.shortest == FAR:
        return 0
    total = frontier.count(0, scarce, 0, 0, most_bytes) or 0
    tight = [(most, shape) for most, shape in limits if most < min(most_cells, free) - 2]
    table_of = partial(_table, frontier, total.bit_length(), most_bytes)
    if most_cells >= free:
        # No route has both too many straights and too many curves, for it would be too long.
        within = (sum(table_of(0, shape, most + 1)[0]) for most, shape in tight)
        return total - sum(total - routes for routes in within)
    lengths = range(frontier.shortest, most_cells + 1, 2)
    table = table_of(len(lengths), scarce, most_scarce + 1 if tight else 0)
    return sum(
        routes
        for cells, row in zip(lengths, table, strict=True)
        for spent, routes in enumerate(row)
        if not tight or cells - 2 - spent <= most_other
    )


def _table(
    frontier: Frontier, bits: int, most_bytes: int, rows: int, shape: int, columns: int
) -> list[list[int]]:
    """Routes counted by length in the rows, and by their cells of one shape in the columns.

    With 0 rows or columns, there is one that takes them all. While it is summed, the table is
    packed into one integer with `bits` for each count, and a spare column for what overflows.
    """
    row_bytes, height = bits * (columns + 1) // 8 + 1, rows or 1
    if FEWEST_TABLES * row_bytes * height > most_bytes:
        raise OutOfMemoryError
    row_mask = (1 << bits * (columns or 1)) - 1
    mask = int.from_bytes(row_mask.to_bytes(row_bytes, "little") * height, "little")
    packed = frontier.count(rows and 8 * row_bytes, shape, columns and bits, mask, most_bytes)
    if packed is None:
        raise OutOfMemoryError
    data, table = packed.to_bytes(row_bytes * height, "little"), []
    for start in range(0, len(data), row_bytes):
        row = int.from_bytes(data[start : start + row_bytes], "little")
        table.append([row >> bits * column & (1 << bits) - 1 for column in range(columns or 1)])
    return table
