"""The best layout: which parts to use, whose they are, and how each one lies.

The best calls on the fewest helpers, borrows the fewest parts, and then has the lowest price, the
fewest parts and the fewest wild parts.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from heapq import heappop, heappush
from itertools import chain, combinations
from math import inf
from operator import sub
from typing import NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand
from wiresolve.grid.parts import (
    CURVE,
    DOUBLE_STRAIGHT,
    FOUR_WAY,
    STRAIGHT,
    THREE_WAY,
    WILD,
    Part,
    Placement,
    Shape,
)
from wiresolve.rules.options import MAX_HELPERS, ElectricianOptions
from wiresolve.solver.kernels.budget import Budget, Stock
from wiresolve.solver.search import END, OVERHANG, PAIR, RUN, TURN, Cover, overhung_cells

PLAYER = "you"  # the owner of the player's own parts, where there are helpers

Find = Callable[[Budget], Cover | None]  # gives a cover of fewest parts, if there is any
Owned = tuple[str | None, Part]  # an owner and a kind of part
Supply = tuple[str | None, Part, int]  # and how many

NO_STEP = " "  # into the start, and out of the end
_ARMS = {STRAIGHT: 2, CURVE: 2, THREE_WAY: 3, FOUR_WAY: 4, DOUBLE_STRAIGHT: 4}  # as a crossover
_LENGTHWAYS = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}
_placement = lru_cache(maxsize=4096)(Placement)  # small boards have few, and sharing is quicker


class Lot(NamedTuple):
    """So many parts of one kind and one owner, at a cost each."""

    part: Part | Shape
    held: int
    cost: int
    owner: str | None = None


class Found(NamedTuple):
    layout: tuple[Placement, ...]  # from the start outwards
    route: str | None  # None for several ends
    optimal: bool = True
    cost: int = 0  # of its lots
    values: Sequence[int] = ()  # of CP-SAT's variables


def checked_helpers(helpers: Mapping[str, Hand | str] | None, shapes: Shapes) -> dict[str, Hand]:
    """Each helper's hand, by name."""
    if not helpers:
        return {}
    if len(helpers) > MAX_HELPERS:
        raise InputError(f"{len(helpers)} helpers is past the limit of {MAX_HELPERS}")
    hands = {}
    for name, hand in helpers.items():
        if not name.strip() or name == PLAYER or len(name) > MAX_NAME_LENGTH:
            raise InputError(
                f"{quoted(name)} cannot be a helper's name: it must have 1 to {MAX_NAME_LENGTH} "
                f"characters, and not be {PLAYER!r}"
            )
        with located(f"the helper {quoted(name)}"):
            hands[name] = as_hand(hand, shapes)
    return hands


def largest_pools(hand: Hand, lent: Sequence[Hand], options: ElectricianOptions) -> list[Hand]:
    """The hand together with each team of as many helpers as the rules allow."""
    return [sum(team, hand) for team in combinations(lent, min(len(lent), options.helpers))]


def too_many_helpers(options: ElectricianOptions) -> str:
    return f"the rules allow {counted(options.helpers, 'helper')} on a puzzle"


def ranked_lots(board: Board, hand: Hand, helpers: Mapping[str, Hand], prices: Prices) -> list[Lot]:
    """Costs that rank layouts. Each weight is more than all that ranks below it can add up to."""
    pool, cells = sum(helpers.values(), hand), board.width * board.height
    for_a_part = min(cells, pool.three_way + pool.four_way) + 1
    price = {part: prices.get(part, 1) for part in pool.kinds()}
    for_price = (min(cells, len(pool)) + 1) * for_a_part if len({*price.values()}) > 1 else 0
    cost = {part: price[part] * for_price + for_a_part + (part in WILD) for part in price}
    for_a_loan = min(cells, len(pool)) * max(cost.values(), default=0)
    return [
        Lot(part, min(held, cells), cost[part] + for_a_loan * (owner in helpers), owner)
        for owner, parts in [(PLAYER if helpers else None, hand), *helpers.items()]
        for part, held in parts.kinds().items()
    ]


def with_fewest_helpers(
    cheapest: Callable[[Sequence[Lot]], Found | None],
    lots: Sequence[Lot],
    helpers: Mapping[str, Hand],
    sizes: range,
) -> Found | None:
    """The cheapest layout of any team, of the first of these sizes that has one."""
    for size in sizes:
        teams = [(None, PLAYER, *team) for team in combinations(helpers, size)]
        tried = [cheapest([lot for lot in lots if lot.owner in team]) for team in teams]
        if able := [found for found in tried if found]:
            best = min(able, key=lambda found: found.cost)
            return best._replace(optimal=all(found.optimal for found in able))
    return None


def best_chain(
    find: Find,
    board: Board,
    hand: Hand,
    helpers: Mapping[str, Hand],
    prices: Prices,
    options: ElectricianOptions,
) -> Found | None:
    """The best layout for one end and the game's parts, among the covers that `find` gives."""
    if not prices:
        found = _unaided(find, hand, PLAYER if helpers else None, options)
        if found or not helpers:
            return found
    cheapest, fewest = partial(_cheapest_chain, cache(find), options), 0 if prices else 1
    lots = ranked_lots(board, hand, helpers, prices)
    return with_fewest_helpers(cheapest, lots, helpers, range(fewest, options.helpers + 1))


def _unaided(
    find: Find, hand: Hand, owner: str | None, options: ElectricianOptions
) -> Found | None:
    """The fewest parts, and then by bisection the fewest wild parts."""
    stock, low = Stock.of(hand, options), 0
    if not (cover := find(stock.budget())):
        return None
    while stock.wilds and low < (high := stock.wilds_needed(cover.used)):
        middle = (low + high) // 2
        if better := find(stock.budget(middle, cover.used.parts)):
            cover = better
        else:
            low = middle + 1
    return Found(lay(cover, supplies_of(hand, owner), options), cover.steps)


def _cheapest_chain(find: Find, options: ElectricianOptions, lots: Sequence[Lot]) -> Found | None:
    """Branch and bound over boxes of stocks, with no wilds.

    The search gives the fewest parts for a box's largest stock. Its layout is a candidate, and the
    cheapest stock in the box with as many parts is a bound. Where they differ, split between them.
    """
    costs, best = {(lot.owner, lot.part): lot.cost for lot in lots}, None
    by_cost = sorted(lots, key=lambda lot: lot.cost)
    supplies = [(lot.owner, Part(lot.part), lot.held) for lot in by_cost]

    def cost(used: Budget) -> float:
        parts = [*chain(*pick_parts(used, supplies, options))]
        return sum(map(costs.__getitem__, parts)) if len(parts) == used.parts else inf

    each = [lot for lot in by_cost for _ in range(lot.held)]
    most = Stock.of(Hand.of([lot.part for lot in each]), options).budget()
    boxes = [(0.0, Stock(), Stock(most.straights, most.curves, 0, most.doubles))]
    while boxes and (best is None or boxes[0][0] < best.cost):
        _, low, high = heappop(boxes)
        if not (cover := find(high.budget().within(most))):
            continue
        spent = int(cost(cover.used))
        if best is None or spent < best.cost:
            best = Found(lay(cover, supplies, options), cover.steps, cost=spent)
        if best.cost <= sum([lot.cost for lot in each[: cover.used.parts]]):
            continue  # no parts are cheaper, of whatever kinds
        ideal = low
        for _ in range(cover.used.parts - sum(low)):
            room = [kind for kind in Stock._fields if getattr(ideal, kind) < getattr(high, kind)]
            larger = [ideal.plus(**{kind: 1}) for kind in room]
            ideal = min(larger, key=lambda stock: cost(stock.budget()))
        if (bound := cost(ideal.budget())) < best.cost:
            found = high.spent_on(cover.used)
            _, kind = max(zip(map(sub, found, ideal), Stock._fields, strict=True))
            middle = (getattr(found, kind) + getattr(ideal, kind)) // 2
            heappush(boxes, (bound, low, high._replace(**{kind: middle})))
            heappush(boxes, (bound, low._replace(**{kind: middle + 1}), high))
    return best


def lay(
    cover: Cover, supplies: Iterable[Supply], options: ElectricianOptions
) -> tuple[Placement, ...]:
    """A part on each piece, turned so that the wire runs through. The first supplies go first."""
    runs, turns = cover.used[:2]
    straights, curves, wilds, doubles = pick_parts(cover.used, supplies, options)
    # Plain parts beyond those that the middle needs go on the end points.
    piles = {RUN: straights[:runs], TURN: curves[:turns], END: straights[runs:] + curves[turns:]}
    route, steps = cover.route, NO_STEP + cover.steps + NO_STEP
    at = 1 if options.bare_end_points else 0  # the wire enters route[at] by steps[at]
    layout = []
    for piece in cover.pieces:
        owner, part = (piles.get(piece, doubles) or wilds).pop(0)
        if piece == PAIR:
            cells, ports = route[at : at + 2], _LENGTHWAYS[steps[at + 1]]
            at += 1
        elif piece == OVERHANG:
            behind, beyond = overhung_cells(route, cover.steps)
            cells, ports = (route[at], beyond if at else behind), _LENGTHWAYS[steps[at or 1]]
        else:
            cells, ports = route[at : at + 1], _ports(part, steps[at : at + 2])
        at += 1
        layout.append(_placement(part, cells, ports, owner))
    return tuple(layout)


def supplies_of(hand: Hand, owner: str | None = None) -> tuple[Supply, ...]:
    """A hand in the order to spend it, with the wild parts last."""
    return (
        (owner, STRAIGHT, hand.straight),
        (owner, CURVE, hand.curve),
        (owner, DOUBLE_STRAIGHT, hand.double_straight),
        (owner, THREE_WAY, hand.three_way),
        (owner, FOUR_WAY, hand.four_way),
    )


def pick_parts(
    used: Budget, supplies: Iterable[Supply], options: ElectricianOptions
) -> tuple[list[Owned], ...]:
    """The straights, curves, wild parts and doubles for a cover: all it can use of each supply.

    The sets of parts that fit a cover form a matroid, so no other choice favours the first more.
    """
    runs, turns, singles, pairs, _ = used
    ends = singles - runs - turns
    picked: tuple[list[Owned], ...] = [], [], [], []
    straights, curves, wilds, doubles = picked
    for owner, part, held in supplies:
        if not held:
            continue
        if part is DOUBLE_STRAIGHT and options.long_double:
            doubles += [(owner, part)] * (held if held < pairs else pairs)
            pairs -= held
            continue
        if part is CURVE:
            taken, room = curves, turns + ends - len(curves)
        elif part is STRAIGHT or part is DOUBLE_STRAIGHT:
            taken, room = straights, runs + ends - len(straights)
        else:
            taken, room = wilds, singles
        count = min(held, room, singles)
        taken += [(owner, part)] * count
        singles -= count
        if not singles and pairs <= 0:
            break
    return picked


@cache
def _ports(part: Part, steps: str) -> str:
    """Turn a one-cell part to take the step into its cell and the step out. Other arms dangle."""
    wired = (OPPOSITE.get(steps[0], "") + steps[1]).strip()
    first = wired[0]
    spare = SIDES[SIDES.index(first) - 1] if part is CURVE else OPPOSITE[first] + SIDES
    arms = list(dict.fromkeys(wired + spare))[: _ARMS[part]]
    return "".join([side for side in SIDES if side in arms])
