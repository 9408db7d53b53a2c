"""What to add to a hand that cannot solve a board."""

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.checker import step_fault
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import PLENTY, UNLIMITED, Stock
from wiresolve.solver.engines.finder import Finder, UndecidedError

_A_DOUBLE = Hand(double_straight=1)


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
