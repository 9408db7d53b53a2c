"""What to add to a hand that cannot solve a board."""

from collections.abc import Iterator
from itertools import count

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import UNLIMITED, Stock
from wiresolve.solver.engines.finder import Finder

SECONDS = 2.0  # a verdict is never held up for longer


def smallest_additions(
    board: Board, hand: Hand, options: ElectricianOptions
) -> tuple[Hand, ...] | None:
    """Every addition of fewest straights, curves and doubles. None if that takes too long."""
    finder = Finder(board, options, Deadline(SECONDS))
    stock = Stock.of(hand, options)
    try:
        shortest = finder.fewest(UNLIMITED)
        if shortest is None:
            return ()
        sizes = count(max(1, shortest.used.parts - sum(stock)))
        return next(found for size in sizes if (found := tuple(_additions(finder, hand, size))))
    except LimitError:
        return None


def _additions(finder: Finder, hand: Hand, size: int) -> Iterator[Hand]:
    def may_hold_one(most: Hand) -> bool:
        """Whether it helps to add as many as these of each kind, though only `size` in all."""
        budget = Stock.of(hand + most, finder.options).budget()
        return finder.fits(budget.capped(len(hand) + size))

    def between(doubles: int, low: int, high: int) -> Iterator[Hand]:
        """Those with these doubles, and from `low` to `high` straights. Most ranges fail whole."""
        most = Hand(straight=high, curve=size - doubles - low, double_straight=doubles)
        if not may_hold_one(most):
            return
        if low == high:
            yield most
        else:
            yield from between(doubles, (low + high) // 2 + 1, high)
            yield from between(doubles, low, (low + high) // 2)

    for doubles in range(size + 1):
        yield from between(doubles, 0, size - doubles)
