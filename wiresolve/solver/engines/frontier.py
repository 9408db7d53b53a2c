"""Holding a count over a moving frontier to a budget of one-cell parts."""

from collections.abc import Callable

from wiresolve.puzzle.board import Board
from wiresolve.solver.engines.arcs import CURVE, FAR, STRAIGHT
from wiresolve.solver.engines.budget import Budget
from wiresolve.solver.engines.frontier_kernel import WIDEST, Frontier

MOST_BYTES = 1_000_000_000


class OutOfMemoryError(Exception):
    """The count would take more than MOST_BYTES."""


def suits_the_frontier(board: Board, budget: Budget) -> bool:
    return not budget.doubles and min(board.width, board.height) <= WIDEST


def count_over_frontier(
    board: Board, budget: Budget, most_cells: int, check: Callable[[], None]
) -> int:
    """The routes of at most `most_cells` cells that keep to the budget's straights and curves.

    Each limit that could rule a route out adds a dimension to the table of counts, so those that
    cannot are left out. `most_cells` is at most the budget's singles, and any bare end points.
    """
    rows = str(board).split("/")
    if board.width > board.height:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    free = board.width * board.height - len(board.obstacles)
    limits = sorted([(budget.straights, STRAIGHT), (budget.curves, CURVE)])
    (most_scarce, scarce), (most_other, _) = limits
    frontier = Frontier(rows, most_cells, scarce, most_scarce, check)
    if not frontier.build(MOST_BYTES):
        raise OutOfMemoryError
    if frontier.shortest == FAR:
        return 0
    total = frontier.count(0, scarce, 0, 0, MOST_BYTES) or 0
    tight = [(most, shape) for most, shape in limits if most < min(most_cells, free) - 2]
    bits = total.bit_length()
    if most_cells >= free:
        # No route has both too many straights and too many curves, for it would be too long.
        within = (sum(_table(frontier, bits, 0, shape, most + 1)[0]) for most, shape in tight)
        return total - sum(total - routes for routes in within)
    lengths = range(frontier.shortest, most_cells + 1, 2)
    table = _table(frontier, bits, len(lengths), scarce, most_scarce + 1 if tight else 0)
    return sum(
        routes
        for cells, row in zip(lengths, table, strict=True)
        for spent, routes in enumerate(row)
        if not tight or cells - 2 - spent <= most_other
    )


def _table(frontier: Frontier, bits: int, rows: int, shape: int, columns: int) -> list[list[int]]:
    """Routes counted by length in the rows, and by their cells of one shape in the columns.

    With 0 rows or columns, there is one that takes them all. While it is summed, the table is
    packed into one integer with `bits` for each count, and a spare column for what overflows.
    """
    row_bits = bits * (columns + 1)
    starts = [row * row_bits for row in range(rows or 1)]
    offsets = [column * bits for column in range(columns or 1)]
    row_mask, count_mask = (1 << bits * len(offsets)) - 1, (1 << bits) - 1
    mask = sum(row_mask << start for start in starts)
    packed = frontier.count(rows and row_bits, shape, columns and bits, mask, MOST_BYTES)
    if packed is None:
        raise OutOfMemoryError
    packed_rows = [packed >> start & row_mask for start in starts]
    return [[row >> offset & count_mask for offset in offsets] for row in packed_rows]
