"""Counting a hand's routes over the frontier: which tables of counts it needs, and reading them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from wiresolve.grid.board import Board
from wiresolve.solver.kernels.budget import Budget
from wiresolve.solver.kernels.codes import CURVE, STRAIGHT
from wiresolve.solver.kernels.frontier_kernel import WIDEST, Frontier, OutOfMemoryError
from wiresolve.solver.search import Finder, cover_route

FEWEST_TABLES = 100  # of counts, that must fit in memory together for a count to be worth starting
EVERY_STATE = bytearray([1])  # as a filter of the useful ones
VERY_BENT = 9  # with more curves than this to each straight, the fits are quicker to count


class Room(NamedTuple):
    """The most cells that a route may have, of each shape and in all."""

    straights: int
    curves: int
    cells: int

    def with_doubles(self, doubles: int, pairs: int, along: int = 0, hanging: int = 0) -> "Room":
        """With so many doubles laid in the best of these places: see `doubles_kernel`."""
        pairs = min(pairs, doubles)
        along = min(along, doubles - pairs)
        cells = self.cells + 2 * (pairs + along) + min(hanging, doubles - pairs - along)
        return Room(self.straights + 2 * pairs + along, self.curves, cells)

    def fits(self, straights: int, curves: int) -> bool:
        is_short_enough = straights + curves + 2 <= self.cells
        return is_short_enough and straights <= self.straights and curves <= self.curves


class Costs(NamedTuple):
    """For each straight cell with no partner, each pair of straight cells, and each curve."""

    lone: int = 0
    pair: int = 0
    curve: int = 0


CURVES, LENGTH = Costs(curve=1), Costs(1, 2, 1)  # the second leaves out the end points


def count_over_frontier(finder: Finder, budget: Budget, most_cells: int, most_bytes: int) -> int:
    """The routes of at most `most_cells` cells that the budget covers.

    Of the routes that would fit if every double had a place, some are misfits, for lack of places.
    Following the doubles is dear, so it does that only for the fits or for the misfits.
    """
    board, bare, doubles = finder.board, finder.options.bare_end_points, budget.doubles
    rows = within_reach(board, most_cells + 2 * bool(doubles))  # and what they hang over
    if len(rows[0]) > WIDEST:
        raise OutOfMemoryError
    free = sum(len(row) - row.count("#") for row in rows)
    room = Room(budget.straights, budget.curves, budget.singles + 2 * bare)
    most = room.with_doubles(doubles, doubles)
    most = most._replace(cells=min(most.cells, most_cells, free))

    def build(pairs: int, bare: bool, useful: bytearray = EVERY_STATE) -> Frontier:
        return Frontier(rows, most, pairs, bare, useful, most_bytes, finder.deadline.check)

    routes = _routes_with_room(build(0, bare), most, free)
    if not (routes and doubles and (limits := _limits_on_misfits(room, most, doubles))):
        return routes
    if seeks_fits := VERY_BENT * room.straights < min(room.curves, most.cells):
        limits = _limits_on_fits(room)
    if min(room.cells, room.curves + 2, most_cells) < free:
        limits |= {CURVES: min(room.curves, most.cells), LENGTH: most.cells - 2}
    else:  # nothing but the straights can run out
        limits = {costs: limit for costs, limit in limits.items() if not costs.curve}
    # The end points' notes multiply the states, so first learn without them which are useful.
    pairs = most.straights // 2 + 1 if seeks_fits else doubles
    useful = _pruned(build(pairs, True), limits).useful_states()
    frontier = _pruned(build(pairs, bare, useful), limits)
    for_a_line = most if _covers_a_line(finder, budget) else Room(0, 0, 0)
    sought = 0
    for (pairs, ends), straights, curves, count in _by_shapes(frontier, limits):
        its_room = room.with_doubles(doubles, pairs, *ends) if ends else for_a_line
        if most.fits(straights, curves) and its_room.fits(straights, curves) == seeks_fits:
            sought += count
    return sought if seeks_fits else routes - sought


def within_reach(board: Board, most_cells: int) -> list[str]:
    """The rows of the part of the board that a route so long can visit, turned to be narrow."""
    (left, right), (top, bottom) = map(sorted, zip(board.start, board.end, strict=True))
    margin = max(0, most_cells - 1 - (right - left) - (bottom - top)) // 2
    rows = str(board).split("/")[max(0, top - 1 - margin) : bottom + margin]
    rows = [row[max(0, left - 1 - margin) : right + margin] for row in rows]
    return rows if len(rows[0]) <= len(rows) else list(map("".join, zip(*rows, strict=True)))


def _covers_a_line(finder: Finder, budget: Budget) -> bool:
    board = finder.board
    across, down = (end - start for start, end in zip(board.start, board.end, strict=True))
    steps = "E" * across + "W" * -across + "S" * down + "N" * -down
    return cover_route(board, steps, budget, finder.options) is not None


def _routes_with_room(frontier: Frontier, room: Room, free: int) -> int:
    """Each limit that could rule a route out adds a dimension to the table of counts."""
    lengths = range(frontier.measure_ahead(*LENGTH), room.cells - 1, 2)
    total = sum(frontier.count(0, STRAIGHT, 0, [])) if lengths else 0
    tight = [shape for shape in (STRAIGHT, CURVE) if total and room[shape] < room.cells - 2]
    if room.cells == free or not total:
        # No route has both too many straights and too many curves, for it would be too long.
        tables = [next(_tables(frontier, total, 0, it, room[it] + 1)) for it in tight]
        return total - sum(total - sum(map(sum, table)) for table in tables)
    scarce = min(tight, key=room.__getitem__, default=STRAIGHT)
    (table,) = _tables(frontier, total, len(lengths), scarce, room[scarce] + 1 if tight else 0)
    return sum(
        routes
        for length, row in zip(lengths, table, strict=False)
        for spent, routes in enumerate(row)
        if not tight or length - spent <= room[1 - scarce]
    )


def _limits_on_fits(room: Room) -> dict[Costs, int]:
    """The most that a fit can cost. A double on an end point can take a lone straight with it."""
    return {Costs(lone=2): 2 * (room.straights + 2), Costs(lone=1, curve=1): room.cells + 2}


def _limits_on_misfits(room: Room, most: Room, doubles: int) -> dict[Costs, int]:
    """The most that a misfit can cost, in several ways; or nothing, if there can be none.

    Its lone straights overdraw the straights, or with its curves they overdraw the cells. A run
    leaves at most one straight lone, so it has many of both.
    """
    lone, with_curves = room.straights + 1, min(2 * room.straights + 1, room.cells - 1)
    if room.cells < most.cells:
        lone = min(lone, room.cells - 1 - room.curves)
    if lone > room.curves + 1 or with_curves > most.cells - 2:
        return {}
    return {
        Costs(lone=-2): -2 * lone,
        Costs(lone=-1, curve=1): room.curves - lone,
        Costs(lone=-1, curve=-1): -with_curves,
        Costs(pair=1): doubles - 1,
    }


def _pruned(frontier: Frontier, limits: dict[Costs, int]) -> Frontier:
    for costs, limit in limits.items():
        frontier.keep_within(limit, *costs)
    return frontier


def _by_shapes(frontier: Frontier, limits: dict[Costs, int]) -> Iterator[tuple[Any, int, int, int]]:
    """Each ending, straights and curves within the limits, with their routes.

    The curves are given as 0 if no limit is on them.
    """
    # With the curves and the pairs, any of these tells the straights. One needs the fewest rows.
    telling = [costs for costs in limits if costs.lone]
    costs = min(telling, key=lambda costs: limits[costs] - frontier.measure_ahead(*costs))
    if not (rows := range(frontier.measure_ahead(*costs), limits[costs] + 1, 2)):
        return
    total, columns = sum(frontier.count(0, STRAIGHT, 0, [])), limits.get(CURVES, -1) + 1
    tables = _tables(frontier, total, len(rows), CURVE, columns)
    for (pairs, ends), table in zip(frontier.endings(), tables, strict=True):
        for cost, row in zip(rows, table, strict=False):
            for curves, routes in enumerate(row):
                lone = (cost - costs.curve * curves - costs.pair * pairs) // costs.lone
                yield (pairs, ends), lone + 2 * pairs, curves, routes


def _tables(
    frontier: Frontier, total: int, rows: int, shape: int, columns: int
) -> Iterator[list[list[int]]]:
    """For each ending, its routes by cost in the rows, and by cells of one shape in the columns.

    With 0 rows or columns, there is one that takes them all. While it is summed, a table is packed
    into one integer, with room for the `total` in each count, and a spare column for overflow.
    """
    bits, height = total.bit_length(), rows or 1
    row_bits, row_mask = bits * (columns + 1), (1 << bits * (columns or 1)) - 1
    if max(FEWEST_TABLES, height) * height * row_bits > 8 * frontier.most_bytes:
        raise OutOfMemoryError
    masks = list(accumulate(row_mask << row_bits * row for row in range(height)))
    for table in frontier.count(rows and row_bits, shape, columns and bits, masks):
        frontier.check()
        yield [_split(row, bits) for row in _split(table, row_bits)]


def _split(packed: int, bits: int) -> list[int]:
    """Its parts of so many bits, from the lowest to the last that is not 0."""
    return [packed >> at & (1 << bits) - 1 for at in range(0, packed.bit_length(), bits)]
