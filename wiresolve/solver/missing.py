"""What to add to a hand that cannot solve a board."""

from itertools import count

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.checker import step_fault
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import PLENTY, UNLIMITED, Stock
from wiresolve.solver.engines.finder import Finder, UndecidedError

_A_DOUBLE = Hand(double_straight=1)


def smallest_additions(
    board: Board, hand: Hand, options: ElectricianOptions, begun: str
) -> tuple[Hand, ...] | None:
    """Every addition of fewest straights, curves and doubles. None if the work runs out."""
    if begun and step_fault(board, begun):
        return ()
    finder, stock = Finder.on_a_budget(board, options, begun=begun), Stock.of(hand, options)
    try:
        fewest = finder.fewest_parts(UNLIMITED)
        if fewest is None:
            return ()
        sizes = count(max(1, fewest - len(hand)))
        return next(found for size in sizes if (found := _additions(finder, stock, size)))
    except UndecidedError:
        return None


def _additions(finder: Finder, stock: Stock, size: int) -> tuple[Hand, ...]:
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
    return tuple(found)
