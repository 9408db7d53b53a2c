"""Cutting a known route into the pieces that parts will cover."""

from enum import StrEnum
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Cell, Route
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import Budget

SHORT_ROUTE = 8  # cells; the dice give the same short routes again and again


class Shape(StrEnum):
    STRAIGHT = "straight"
    CURVE = "curve"
    ANY = "any one-cell part"
    DOUBLE = "double straight"


class Piece(NamedTuple):
    shape: Shape
    cells: tuple[Cell, ...]


class Cover(NamedTuple):
    """A route, its pieces in order, and what they use."""

    route: Route
    pieces: tuple[Piece, ...]
    used: Budget


def cover_route(
    board: Board, route: Route, budget: Budget, options: ElectricianOptions
) -> Cover | None:
    """The cover of fewest parts, then fewest doubles, that the budget admits.

    Between the end points a double straight always beats the two straights that it replaces, so
    the only real choices are the few ways to cover the start and the end.
    """
    if len(set(route)) < len(route):
        return None
    if options.bare_end_points:
        ends: list[tuple[Piece, ...]] = [()]
    else:
        ends = _end_pairs(board, route, budget.doubles)
    fill = _fill_remembered if len(route) <= SHORT_ROUTE else _fill
    covers = [fill(route, pair, min(budget.doubles, len(route))) for pair in ends]
    fitting = [cover for cover in covers if budget.admits(cover.used)]
    return min(fitting, key=_preference, default=None)


def _preference(cover: Cover) -> tuple[int, int, int]:
    return cover.used.parts, cover.used.doubles, cover.used.straights


def _end_pairs(board: Board, route: Route, doubles: int) -> list[tuple[Piece, ...]]:
    """The ways to cover both end points."""
    if not doubles:
        return [(Piece(Shape.ANY, route[:1]), Piece(Shape.ANY, route[-1:]))]
    lasts = [Piece(shape, cells[::-1]) for shape, cells in _first_pieces(board, route[::-1])]
    pairs: list[tuple[Piece, ...]] = [
        (first, last)
        for first, last in product(_first_pieces(board, route), lasts)
        if set(first.cells).isdisjoint(last.cells)
    ]
    return [*pairs, (Piece(Shape.DOUBLE, route),)] if len(route) == 2 else pairs


def _first_pieces(board: Board, route: Route) -> list[Piece]:
    (x, y), (next_x, next_y) = route[:2]
    pieces = [Piece(Shape.ANY, route[:1])]
    if len(route) > 2 and _runs_straight(route[0], route[2]):
        pieces.append(Piece(Shape.DOUBLE, route[:2]))
    behind = 2 * x - next_x, 2 * y - next_y
    if board.is_free(behind) and behind not in route:
        pieces.append(Piece(Shape.DOUBLE, (behind, route[0])))
    return pieces


def _runs_straight(before: Cell, after: Cell) -> bool:
    return before[0] == after[0] or before[1] == after[1]


def _fill(route: Route, ends: tuple[Piece, ...], doubles: int) -> Cover:
    """Cover what the end pieces leave, with doubles for as long as they last."""
    first = 2 if ends and route[1] in ends[0].cells else 1
    last = len(route) - (2 if ends and route[-2] in ends[-1].cells else 1)
    spare_doubles = doubles - sum(piece.shape is Shape.DOUBLE for piece in ends)
    pieces = list(ends[:1])
    runs = groupby(range(first, last), lambda at: _runs_straight(route[at - 1], route[at + 1]))
    for straight, places in runs:
        cells = tuple([route[at] for at in places])
        pairs = max(0, min(spare_doubles, len(cells) // 2)) if straight else 0
        spare_doubles -= pairs
        pieces += [Piece(Shape.DOUBLE, cells[at : at + 2]) for at in range(0, 2 * pairs, 2)]
        shape = Shape.STRAIGHT if straight else Shape.CURVE
        pieces += [Piece(shape, (cell,)) for cell in cells[2 * pairs :]]
    pieces += ends[1:]
    count = [piece.shape for piece in pieces].count
    laid = count(Shape.DOUBLE)
    used = Budget(count(Shape.STRAIGHT), count(Shape.CURVE), len(pieces) - laid, laid, len(pieces))
    return Cover(route, tuple(pieces), used)


_fill_remembered = lru_cache(maxsize=4096)(_fill)
