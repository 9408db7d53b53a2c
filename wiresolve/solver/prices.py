"""The cheapest layout: parts in lots at a cost, and the search for one end and the game's parts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import chain, combinations
from math import inf
from operator import sub
from typing import NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand, Prices
from wiresolve.grid.parts import WILD, Layout, Part, Shape
from wiresolve.solver.kernels.budget import Budget, Stock
from wiresolve.solver.layout import PLAYER, Supply, assign_parts, pick_parts, place_parts
from wiresolve.solver.search import Finder


class Lot(NamedTuple):
    """So many parts of one kind and one owner, at a cost each."""

    part: Part | Shape
    held: int
    cost: int
    owner: str | None = None


class Found(NamedTuple):
    cost: int
    layout: Layout
    optimal: bool = True
    route: str | None = None  # if the parts were laid along one
    values: Sequence[int] = ()  # of CP-SAT's variables


def ranked_lots(board: Board, hands: Mapping[str | None, Hand], prices: Prices) -> list[Lot]:
    """Costs that rank layouts by the parts borrowed, then price, then parts, then wild parts.

    The first hand is the player's. Each weight is more than all that ranks below it can add up to.
    """
    pool, cells = sum(hands.values(), Hand()), board.width * board.height
    for_a_part = min(cells, pool.three_way + pool.four_way) + 1
    price = {part: prices.get(part, 1) for part in pool.kinds()}
    for_price = (min(cells, len(pool)) + 1) * for_a_part if len({*price.values()}) > 1 else 0
    cost = {part: price[part] * for_price + for_a_part + (part in WILD) for part in price}
    for_a_loan = min(cells, len(pool)) * max(cost.values(), default=0)
    return [
        Lot(part, min(held, cells), cost[part] + for_a_loan * (place > 0), owner)
        for place, (owner, hand) in enumerate(hands.items())
        for part, held in hand.kinds().items()
    ]


def with_fewest_helpers(
    cheapest: Callable[[Sequence[Lot]], Found | None],
    board: Board,
    hand: Hand,
    helpers: Mapping[str, Hand],
    most: int,
    prices: Prices,
) -> Found | None:
    """The best layout of any team that is as small as can be."""
    player = PLAYER if helpers else None
    lots = ranked_lots(board, dict([(player, hand), *helpers.items()]), prices)
    for size in range(most + 1):
        teams = [(player, *team) for team in combinations(helpers, size)]
        tried = [cheapest([lot for lot in lots if lot.owner in team]) for team in teams]
        if able := [found for found in tried if found]:
            best = min(able, key=lambda found: found.cost)
            return best._replace(optimal=all(found.optimal for found in able))
    return None


def cheapest_chain(finder: Finder, lots: Sequence[Lot]) -> Found | None:
    """For one end and the game's parts: branch and bound over boxes of stocks, with no wilds.

    The search gives the fewest parts for a box's largest stock. Its layout is a candidate, and the
    cheapest stock in the box with as many parts is a bound. Where they differ, split between them.
    """
    options, best, fewest = finder.options, None, cache(finder.fewest)
    costs = {(lot.owner, lot.part): lot.cost for lot in lots}
    by_cost = sorted(lots, key=lambda lot: lot.cost)
    supplies = [(lot.owner, Part(lot.part), lot.held) for lot in by_cost]

    def bought(used: Budget) -> list[Supply]:
        return [*chain(*pick_parts(used, supplies, options))]

    def cost(stock: Stock) -> float:
        parts = bought(stock.budget())
        return sum(map(costs.__getitem__, parts)) if len(parts) == sum(stock) else inf

    most = Stock.of(Hand.of(lot.part for lot in lots for _ in range(lot.held)), options).budget()
    boxes = [(0.0, Stock(), Stock(most.straights, most.curves, 0, most.doubles))]
    while boxes and (best is None or boxes[0][0] < best.cost):
        _, low, high = heappop(boxes)
        try:
            if not (cover := fewest(high.budget().within(most))):
                continue
        except LimitError:
            if best is None:
                raise
            return best._replace(optimal=False)
        parts = bought(cover.used)
        if (spent := sum(costs[part] for part in parts)) < (best.cost if best else inf):
            hands = [(owner, Hand.of([part] * n)) for (owner, part), n in Counter(parts).items()]
            layout = place_parts(cover, assign_parts(cover, hands, options), options)
            best = Found(spent, layout, route=cover.steps)
        ideal = low
        for _ in range(len(parts) - sum(low)):
            room = [kind for kind in Stock._fields if getattr(ideal, kind) < getattr(high, kind)]
            ideal = min([ideal.plus(**{kind: 1}) for kind in room], key=cost)
        if best and (bound := cost(ideal)) < best.cost:
            # A stock in the box for this layout. Any one-cell part will do on an end point.
            straights = min(high.straights, cover.used.singles - cover.used.curves)
            found = Stock(straights, cover.used.singles - straights, 0, cover.used.doubles)
            _, kind = max(zip(map(sub, found, ideal), Stock._fields, strict=True))
            middle = (getattr(found, kind) + getattr(ideal, kind)) // 2
            heappush(boxes, (bound, low, high._replace(**{kind: middle})))
            heappush(boxes, (bound, low._replace(**{kind: middle + 1}), high))
    return best
