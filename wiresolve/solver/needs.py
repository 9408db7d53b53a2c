"""Every hand that solves a board with no part to spare."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import le
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import Route
from wiresolve.grid.hand import Hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import PLENTY, UNLIMITED, Budget, Stock
from wiresolve.solver.search import Finder


@dataclass(frozen=True, slots=True)
class Needs:
    """The hands, smallest first. If not `exact`, time ran out and there may be more."""

    hands: tuple[Hand, ...]
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        return {"exact": self.exact, "hands": [hand.to_dict() for hand in self.hands]}


def needs(
    board: Board | str,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Needs:
    """Every hand of straights, curves and double straights that solves it with none to spare."""
    options = rules.electrician
    hands, exact = [], True
    try:
        for (straights, curves, _, doubles), _ in minimal_stocks(
            Finder(as_board(board), options, Deadline(time_limit))
        ):
            # A one-cell double straight can take the place of any straight.
            for swapped in range(1 if options.long_double else straights + 1):
                hands.append(Hand(straights - swapped, curves, double_straight=doubles + swapped))
    except LimitError:
        exact = False
    hands.sort(key=lambda hand: (len(hand), hand.double_straight, hand.curve))
    return Needs(tuple(hands), exact)


def minimal_stocks(finder: Finder, most: Budget = UNLIMITED) -> Iterator[tuple[Stock, Route]]:
    """Each stock without wilds that only just solves the board, with a route that it covers.

    Only layouts within the budget `most` count.

    A box is all the stocks up to some largest one. The boxes to be searched always hold just those
    stocks that do not contain one found so far. So a layout of fewest parts within a box gives a
    new stock, and each box that holds it is then split into smaller ones that do not.
    """
    doubles = PLENTY if finder.options.long_double else 0
    boxes = [Stock(PLENTY, PLENTY, 0, doubles)]
    empty = defaultdict[tuple[str, int], list[Stock]](list)  # by each of their counts
    while boxes:
        box = boxes[-1]
        cover = finder.fewest(box.budget().within(most))
        if cover is None:
            for side in boxes.pop()._asdict().items():
                empty[side].append(box)
            continue
        yield (found := box.spent_on(cover.used)), cover.route
        cut = [box for box in boxes if _holds(box, found)]
        boxes = [box for box in boxes if box not in cut]
        sides = [(kind, count - 1) for kind, count in found._asdict().items() if count]
        smaller = {(box._replace(**dict([side])), side) for box in cut for side in sides}
        for box, side in sorted(smaller, reverse=True):
            # Any box that holds this one, but not the stock, ends at the same side.
            if not any(_holds(other, box) for other in boxes + empty[side]):
                boxes.append(box)


def _holds(box: Stock, stock: Stock) -> bool:
    return all(map(le, stock, box))
