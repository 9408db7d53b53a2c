"""Judging a route or a layout that someone else came up with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.common.files import parse_json
from wiresolve.common.text import counted
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import GivenRoute, read_steps
from wiresolve.grid.checker import find_fault, step_fault, verified
from wiresolve.grid.drawing import puzzle_svg
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand, read_prices
from wiresolve.grid.parts import Layout, Placement, bill, price_of, read_layout
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import PLENTY, Stock
from wiresolve.solver.layout import best_chain, checked_helpers, largest_pools, too_many_helpers
from wiresolve.solver.search import cover_route
from wiresolve.solver.solve import refuse_a_route


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a route or layout solves the puzzle: if so its parts as laid, and if not why."""

    valid: bool
    reason: str | None = None
    placements: tuple[Placement, ...] = ()
    price: int | None = None  # a part costs 1 unless it was given a price
    _summary: str = field(default="", repr=False, compare=False)
    _draw: Callable[..., str] = field(default=str, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.valid

    def to_dict(self) -> dict[str, Any]:
        placements = [placement.to_dict() for placement in self.placements]
        return {
            "valid": self.valid,
            "reason": self.reason,
            "price": self.price,
            "placements": placements,
        }

    def to_svg(self, *, title: str = "") -> str:
        """The route or layout on its board, whether it is valid or not."""
        return self._draw(title=title)

    def _repr_svg_(self) -> str:
        return self.to_svg()


def check(
    board: Board | str,
    hand: Hand | str,
    *,
    route: GivenRoute | None = None,
    layout: Layout | Sequence[Mapping[str, Any]] | Mapping[str, Any] | str | None = None,
    helpers: Mapping[str, Hand | str] | None = None,
    shapes: Shapes | None = None,
    prices: Prices | None = None,
    rules: Rules = DEFAULT_RULES,
) -> Verdict:
    """Judge a `route` such as "EESS", which is laid in the best way, or a finished `layout`.

    A layout is an answer's placements, or its JSON. It may have several ends, and `shapes`.
    """
    if (route is None) == (layout is None):
        raise InputError("give either a route or a layout to check")
    board, hand = as_board(board, several_ends=True), as_hand(hand, shapes or {})
    options, team = rules.electrician, checked_helpers(helpers, shapes or {})
    pool, steps = sum(team.values(), hand), ""
    prices = read_prices(prices, pool, shapes)
    if route is None:
        laid = read_layout(parse_json(layout) if isinstance(layout, str) else layout)
        fault = find_fault(board, pool, laid, options, priced=bool(prices))
        pools = largest_pools(hand, [*team.values()], options)
        if not fault and not any(one.holds(Hand.of(each.part for each in laid)) for one in pools):
            fault = too_many_helpers(options)
    else:
        refuse_a_route(board, pool)
        steps = read_steps(route, board.start)
        laid, fault = (), step_fault(board, steps, whole=True)
        find = partial(cover_route, board, steps, options=options)
        if not fault and (found := best_chain(find, board, hand, team, prices, options)):
            laid = verified(found.layout, board, pool, options)
        elif not fault:
            fault = _shortfall(board, steps, pool, options)
    words = f"Not valid: {fault}" if fault else f"Valid, with {bill(laid, prices)}"
    hands, long_double = [hand, *team.values()], options.long_double
    draw = partial(puzzle_svg, board, laid, hands=hands, caption=words, long_double=long_double)
    if fault:
        return Verdict(False, fault, (), None, words, partial(draw, steps=steps))
    return Verdict(True, None, laid, price_of(laid, prices), words, draw)


def _shortfall(board: Board, steps: str, hand: Hand, options: ElectricianOptions) -> str:
    """Why a sound route cannot be covered. The hand has every helper's parts."""
    stock = Stock.of(hand, options)
    if cover_route(board, steps, stock.budget(), options):
        return too_many_helpers(options)
    cover = cover_route(board, steps, stock.plus(wilds=PLENTY).budget(), options)
    assert cover is not None, "enough wild parts cover any route"
    used, budget = cover.used, stock.budget()
    if used.curves > budget.curves:
        return (
            f"the route has {counted(used.curves, 'turn')}, and the parts can make {budget.curves}"
        )
    if used.straights > budget.straights:
        return (
            f"the route needs {counted(used.straights, 'one-cell part')} laid straight, "
            f"and only {budget.straights} can be"
        )
    if used.parts > budget.parts:
        return f"the route takes {counted(used.parts, 'part')}, and the hand has {budget.parts}"
    return "there are too few one-cell parts, and the double straights do not fit on this route"
