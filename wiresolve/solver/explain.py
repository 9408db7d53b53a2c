"""Why a hand cannot solve a board, in a player's words, and what to add to it."""

from collections.abc import Set

from wiresolve.common.text import counted, listed
from wiresolve.grid.board import Board
from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.checker import step_fault
from wiresolve.grid.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.kernels.budget import PLENTY, UNLIMITED, Budget, Stock
from wiresolve.solver.layout import too_many_helpers
from wiresolve.solver.search import Finder, UndecidedError

MOST_NAMED = 12  # obstacles in a wall
_ANY_SINGLES = Stock(wilds=PLENTY).budget()
_A_DOUBLE = Hand(double_straight=1)


def explain(board: Board, hand: Hand, options: ElectricianOptions, begun: str, helpers: int) -> str:
    """The reason, for a puzzle that is already proved unsolvable. The hand has every helper's."""
    if begun and (fault := step_fault(board, begun)):
        return fault
    if board.more_ends or hand.shapes:
        return _explain_network(board, options, helpers)
    finder, stock = Finder.on_a_budget(board, options, begun=begun), Stock.of(hand, options)
    try:
        if not finder.fits(_ANY_SINGLES):
            if begun and board.end in _region(board, board.start, board.obstacles):
                return "those steps cut the wire off from the end"
            return _walled_off(board, board.end)
        if helpers > options.helpers and finder.fits(stock.budget()):
            reason = f"it takes more help, and {too_many_helpers(options)}"
        else:
            reason = _too_few(finder, stock) or _wrong_kinds(finder, stock)
    except UndecidedError:
        reason = "no route can be covered with these parts"
    return f"with that beginning, {reason}" if begun else reason


def _explain_network(board: Board, options: ElectricianOptions, helpers: int) -> str:
    reached = _region(board, board.start, board.obstacles)
    if cut_off := [end for end in board.ends if end not in reached]:
        return _walled_off(board, cut_off[0])
    goal = "every end" if board.more_ends else "the end"
    reason = f"no layout of these parts joins {goal} to the start"
    return f"{reason}, and {too_many_helpers(options)}" if helpers > options.helpers else reason


def _walled_off(board: Board, end: Cell) -> str:
    walls = {
        f"end at {end}" if board.more_ends else "end": _wall(board, end, board.start),
        "start": _wall(board, board.start, end),
    }
    name, wall = min(walls.items(), key=lambda item: len(item[1]))
    places = [str(cell) for cell in wall[:MOST_NAMED]]
    if len(wall) > MOST_NAMED:
        places.append(f"{len(wall) - MOST_NAMED} more")
    return f"the {name} is walled off by the obstacle{'s' * (len(wall) > 1)} at {listed(places)}"


def _wall(board: Board, inside: Cell, outside: Cell) -> list[Cell]:
    """The obstacles that shut one cell in. Take any one away, and these no longer would."""
    around = _boundary(_region(board, inside, board.obstacles)) & board.obstacles
    return sorted(around & _boundary(_region(board, outside, around)))


def _region(board: Board, seed: Cell, walls: Set[Cell]) -> set[Cell]:
    """The cells that can be reached from one without crossing the walls."""
    region, waiting = {seed}, [seed]
    for x, y in waiting:
        for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            on_board = 0 < cell[0] <= board.width and 0 < cell[1] <= board.height
            if on_board and cell not in region and cell not in walls:
                region.add(cell)
                waiting.append(cell)
    return region


def _boundary(region: set[Cell]) -> set[Cell]:
    return {beside(cell, side) for cell in region for side in SIDES} - region


def _too_few(finder: Finder, stock: Stock) -> str | None:
    any_singles = Budget(PLENTY, PLENTY, PLENTY, min(stock.doubles, PLENTY), PLENTY)
    needed, held = finder.fewest_parts(any_singles), sum(stock)
    if needed is None or needed <= held:
        return None
    reason = f"too few parts: it takes at least {needed}, and the hand has {held}"
    with_doubles = finder.fewest_parts(UNLIMITED) if finder.options.long_double else None
    if with_doubles and with_doubles < needed:
        reason += f" (with more double straights, {with_doubles} could do)"
    return reason


def _wrong_kinds(finder: Finder, stock: Stock) -> str:
    budget = stock.budget()
    if not finder.fits(UNLIMITED._replace(curves=budget.curves)):
        turns = counted(budget.curves, "turn")
        detail = f"every route has more bends than the {turns} that these parts can make"
    elif not finder.fits(UNLIMITED._replace(straights=budget.straights, doubles=budget.doubles)):
        detail = "every route runs straight for longer than these parts can"
    else:
        detail = "there are enough, but no route has their mix of straight runs and turns"
    return f"the wrong kinds of part: {detail}"


def smallest_additions(
    board: Board, pools: list[Hand], options: ElectricianOptions, begun: str
) -> tuple[Hand, ...] | None:
    """Every addition of fewest straights, curves and doubles that mends one of the pools.

    None if the work runs out.
    """
    if begun and step_fault(board, begun):
        return ()
    finder = Finder.on_a_budget(board, options, begun=begun)
    stocks = [Stock.of(pool, options) for pool in pools]
    try:
        fewest = finder.fewest_parts(UNLIMITED)
        if fewest is None:
            return ()
        size, found = max(1, fewest - max(map(len, pools))), list[Hand]()
        while not found:
            found = [more for stock in stocks for more in _additions(finder, stock, size)]
            size += 1
        return tuple(dict.fromkeys(found))
    except UndecidedError:
        return None


def _additions(finder: Finder, stock: Stock, size: int) -> list[Hand]:
    """Every addition of `size` parts that solves the board: fewest doubles, then curves, first.

    It tries whole ranges of additions at once, since most fail together. If it does not help to
    add the most straights and the most curves of a range, still laying no more parts in all, then
    nothing in that range helps.
    """
    double, parts, found = Stock.of(_A_DOUBLE, finder.options), sum(stock) + size, []
    ranges = [(doubles, 0, size - doubles) for doubles in range(size, -1, -1)]
    while ranges:
        doubles, fewest, most = ranges.pop()  # the last two are numbers of straights
        curves = size - doubles - fewest
        richest = stock.plus(most + doubles * double.straights, curves, 0, doubles * double.doubles)
        if not finder.fits(richest.budget(PLENTY, min(parts, PLENTY))):
            continue
        if fewest == most:
            found.append(Hand(most, curves, 0, 0, doubles))
        else:
            middle = (fewest + most) // 2
            ranges += [(doubles, fewest, middle), (doubles, middle + 1, most)]
    return found
