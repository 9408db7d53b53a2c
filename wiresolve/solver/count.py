"""The routes that a hand can cover: how many they are, and each in turn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import spell_route
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import Budget, Stock
from wiresolve.solver.kernels.codes import CURVE, STRAIGHT
from wiresolve.solver.kernels.frontier_kernel import WIDEST, Frontier
from wiresolve.solver.search import ENDLESS, Finder, cover_route

FEWEST_TABLES = 100  # of counts, that must fit in memory together for a count to be worth starting
MOST_BYTES = 1_000_000_000
FIRST_BYTES = 10_000_000  # for the counts of short routes, which give a lower bound
SHORT_DETOUR = 12  # cells, by which those routes may be longer than one that is known
SMALL = 100  # cells on a board, up to which the frontier takes seconds at most
# Steps of listing, which is the quicker way where the routes are few.
QUICK_LOOK = 20_000  # on a small board, with no limit to reach
LONG_LOOK = 4_000_000
LISTABLE = 10**10  # routes; listing more would take hours


@dataclass(frozen=True, slots=True)
class RouteCount:
    """If not `exact`, a limit stopped the count, and there are at least this many."""

    routes: int
    exact: bool
    timed_out: bool = False  # whether that limit was the time
    out_of_memory: bool = False  # or the memory

    def to_dict(self) -> dict[str, Any]:
        return {"routes": self.routes, "exact": self.exact}


def count_routes(
    board: Board | str,
    hand: Hand | str,
    *,
    limit: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> RouteCount:
    """Count the routes that the hand can cover, stopping once there are more than `limit`."""
    if limit is not None:
        within("the limit", limit, 1)
    finder = Finder(as_board(board), rules.electrician, Deadline(time_limit))
    counter = _Counter(finder, Stock.of(as_hand(hand), rules.electrician).budget(), limit)
    try:
        found = RouteCount(counter.count(), exact=True)
    except LimitError:
        found = RouteCount(counter.at_least, exact=False, timed_out=True)
    except OutOfMemoryError:
        found = RouteCount(counter.at_least, exact=False, out_of_memory=True)
    return RouteCount(limit, exact=False) if limit and found.routes > limit else found


def routes(
    board: Board | str,
    hand: Hand | str,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[str]:
    """Each route that the hand can cover, as steps such as "EESS".

    If the time runs out before the last one, the iterator raises LimitError.
    """
    finder = Finder(as_board(board), rules.electrician, Deadline(time_limit))
    return _each_route(finder, Stock.of(as_hand(hand), rules.electrician).budget())


def _each_route(finder: Finder, budget: Budget) -> Iterator[str]:
    done = not finder.fits(budget)
    lister = finder.lister(budget)
    while not done:
        done = lister.run(lister.routes + 1, ENDLESS, ENDLESS)
        while lister.examples:
            yield spell_route(lister.examples.pop())


class _Counter:
    """Tries the ways to count from the cheapest. `at_least` is the best lower bound so far."""

    def __init__(self, finder: Finder, budget: Budget, limit: int | None) -> None:
        self._finder, self._budget, self._limit = finder, budget, limit
        self._longest = budget.singles + 2 * (budget.doubles + finder.options.bare_end_points)
        self.at_least = 0

    def count(self) -> int:
        """The number of routes, or some number past the limit."""
        finder, budget = self._finder, self._budget
        route = finder.any_route(budget)
        if route is None:
            return 0
        self.at_least = 1
        small = finder.board.width * finder.board.height <= SMALL
        if self._list(finder, QUICK_LOOK if small and not self._limit else LONG_LOOK):
            return self.at_least
        try:
            if not small:
                self._count_short_routes(len(route) + 1)
            if budget.doubles:  # which make the count far dearer, so first get a lower bound
                self._over_frontier(budget._replace(doubles=0), self._longest, MOST_BYTES)
            return self._over_frontier(budget, self._longest, MOST_BYTES)
        except OutOfMemoryError:
            if self.at_least > LISTABLE:
                raise
        # A rich hand can wander for long between routes, but its shortest ones come quickly.
        self._list(Finder(finder.board, finder.options, finder.deadline, direct=True), LONG_LOOK)
        self._list(finder, ENDLESS)
        return self.at_least

    def _list(self, finder: Finder, steps: int) -> bool:
        """List routes for so many steps. True if that was all of them, or passed the limit."""
        if self._past_the_limit():
            return True
        lister = finder.lister(self._budget)
        try:
            listed_all = lister.run(min(self._limit or ENDLESS, ENDLESS) + 1, steps, 0)
        finally:
            self.at_least = max(self.at_least, lister.routes)
        return listed_all or self._past_the_limit()

    def _count_short_routes(self, cells: int) -> None:
        """Count routes of up to so many cells, and then ever longer ones while that is cheap."""
        with suppress(OutOfMemoryError):
            for most_cells in range(cells, min(self._longest, cells + SHORT_DETOUR), 2):
                self._over_frontier(self._budget, most_cells, FIRST_BYTES)

    def _over_frontier(self, budget: Budget, most_cells: int, most_bytes: int) -> int:
        if not self._past_the_limit():
            routes = count_over_frontier(self._finder, budget, most_cells, most_bytes)
            self.at_least = max(self.at_least, routes)
        return self.at_least

    def _past_the_limit(self) -> bool:
        return self._limit is not None and self.at_least > self._limit


class OutOfMemoryError(Exception):
    """The count needs more memory than is allowed, or a wider frontier than a state can hold."""


def within_reach(board: Board, most_cells: int) -> list[str]:
    """The rows of the part of the board that a route so long can visit, turned to be narrow."""
    (left, right), (top, bottom) = map(sorted, zip(board.start, board.end, strict=True))
    margin = max(0, most_cells - 1 - (right - left) - (bottom - top)) // 2
    rows = str(board).split("/")[max(0, top - 1 - margin) : bottom + margin]
    rows = [row[max(0, left - 1 - margin) : right + margin] for row in rows]
    return rows if len(rows[0]) <= len(rows) else list(map("".join, zip(*rows, strict=True)))


class Room(NamedTuple):
    """The most cells that a route may have, of each shape and in all."""

    straights: int
    curves: int
    cells: int

    def with_doubles(self, pairs: int, along: int = 0, hanging: int = 0) -> "Room":
        """With doubles on pairs of straight cells, and on end points: see `doubles_kernel`."""
        cells = self.cells + 2 * (pairs + along) + hanging
        return Room(self.straights + 2 * pairs + along, self.curves, cells)

    def within(self, cells: int) -> "Room":
        return self._replace(cells=min(self.cells, cells))


NO_ROOM = Room(0, 0, 0)


def count_over_frontier(finder: Finder, budget: Budget, most_cells: int, most_bytes: int) -> int:
    """The routes of at most `most_cells` cells that the budget covers."""
    board, bare = finder.board, finder.options.bare_end_points
    rows = within_reach(board, most_cells + 2 * bool(budget.doubles))  # and what they hang over
    if len(rows[0]) > WIDEST:
        raise OutOfMemoryError
    free = sum(len(row) - row.count("#") for row in rows)
    room, doubles = Room(budget.straights, budget.curves, budget.singles + 2 * bare), budget.doubles
    # Between two turns, at most one straight cell is left without a partner. If the one-cell parts
    # are always enough for those, the doubles need not be followed.
    lone = min(room.curves + 1, free)
    if room.straights >= lone and room.cells >= min(lone + room.curves + 2, free):
        room, doubles = room.with_doubles(doubles), 0
    most = room.with_doubles(doubles).within(most_cells)
    frontier = Frontier(rows, most, doubles, bare, finder.deadline.check)
    if not frontier.build(most_bytes):
        raise OutOfMemoryError
    endings = frontier.endings()
    rooms = [room.with_doubles(*laid).within(most_cells) if laid else NO_ROOM for laid in endings]
    routes = _routes_with_room(frontier, rooms, free, most_bytes) if rooms else 0
    if None in endings and len(line := _straight_line(board)) < most_cells:
        routes += cover_route(board, line, budget, finder.options) is not None
    return routes


def _straight_line(board: Board) -> str:
    across, down = (end - start for start, end in zip(board.start, board.end, strict=True))
    return "E" * across + "W" * -across + "S" * down + "N" * -down


def _routes_with_room(frontier: Frontier, rooms: list[Room], free: int, most_bytes: int) -> int:
    """The routes that keep to the room that their ending leaves them.

    Each limit that could rule a route out adds a dimension to the tables of counts, so those that
    cannot are left out.
    """
    totals = frontier.count(0, STRAIGHT, 0, 0, most_bytes) or []
    tables = partial(_tables, frontier, sum(totals).bit_length(), most_bytes)
    least, most = Room(*map(min, *rooms, rooms[0])), Room(*map(max, *rooms, rooms[0]))
    tight = [shape for shape in (STRAIGHT, CURVE) if least[shape] < min(most.cells, free) - 2]
    if least.cells >= free:
        # No route has both too many straights and too many curves, for it would be too long.
        routes = sum(totals)
        for shape in tight:
            for room, (row,) in zip(rooms, tables(0, shape, most[shape] + 1), strict=True):
                routes += sum(row[: room[shape] + 1])
            routes -= sum(totals)
        return routes
    scarce = min(tight, key=most.__getitem__, default=STRAIGHT)
    lengths = range(frontier.shortest, most.cells + 1, 2)
    columns = most[scarce] + 1 if tight else 0
    return sum(
        routes
        for room, table in zip(rooms, tables(len(lengths), scarce, columns), strict=True)
        for cells, row in zip(lengths, table, strict=False)
        for spent, routes in enumerate(row[: room[scarce] + 1])
        if cells <= room.cells and (not tight or cells - 2 - spent <= room[1 - scarce])
    )


def _tables(
    frontier: Frontier, bits: int, most_bytes: int, rows: int, shape: int, columns: int
) -> list[list[list[int]]]:
    """For each ending, its routes by length in the rows, and by cells of one shape in the columns.

    With 0 rows or columns, there is one that takes them all. While it is summed, a table is packed
    into one integer with `bits` for each count, and a spare column for what overflows.
    """
    row_bytes, height = bits * (columns + 1) // 8 + 1, rows or 1
    if FEWEST_TABLES * row_bytes * height > most_bytes:
        raise OutOfMemoryError
    row_mask = (1 << bits * (columns or 1)) - 1
    mask = int.from_bytes(row_mask.to_bytes(row_bytes, "little") * height, "little")
    packed = frontier.count(rows and 8 * row_bytes, shape, columns and bits, mask, most_bytes)
    if packed is None:
        raise OutOfMemoryError
    return [
        [_split(row, bits, columns or 1) for row in _split(table, 8 * row_bytes, height)]
        for table in packed
    ]


def _split(packed: int, bits: int, count: int) -> list[int]:
    return [(packed >> bits * place) & ((1 << bits) - 1) for place in range(count)]
