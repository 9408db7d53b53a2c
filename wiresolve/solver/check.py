"""Judging a route or a layout that someone else came up with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import follow, read_steps
from wiresolve.grid.checker import find_fault, step_fault
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.grid.parts import Layout, Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.budget import PLENTY, Stock
from wiresolve.solver.layout import (
    best_cover,
    checked_helpers,
    checked_layout,
    largest_pools,
    too_many_helpers,
)
from wiresolve.solver.search import cover_route


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a route or layout solves the puzzle: if so its parts as laid, and if not why."""

    valid: bool
    reason: str | None = None
    placements: tuple[Placement, ...] = ()

    def __bool__(self) -> bool:
        return self.valid

    def to_dict(self) -> dict[str, Any]:
        placements = [placement.to_dict() for placement in self.placements]
        return {"valid": self.valid, "reason": self.reason, "placements": placements}


def check(
    board: Board | str,
    hand: Hand | str,
    *,
    route: str | None = None,
    layout: Layout | None = None,
    helpers: Mapping[str, Hand | str] | None = None,
    rules: Rules = DEFAULT_RULES,
) -> Verdict:
    """Judge a `route` such as "EESS", which is laid in the best way, or a finished `layout`."""
    board, hand = as_board(board), as_hand(hand)
    options, team = rules.electrician, checked_helpers(helpers)
    pool = sum(team.values(), hand)
    if layout is not None and route is None:
        fault = find_fault(board, pool, layout, options)
        pools = largest_pools(hand, team.values(), options)
        if not fault and not any(one.holds(Hand.of(laid.part for laid in layout)) for one in pools):
            fault = too_many_helpers(options)
        return Verdict(False, fault) if fault else Verdict(True, None, tuple(layout))
    if route is None or layout is not None:
        raise InputError("give either a route or a layout to check")
    steps = read_steps(route)
    if fault := step_fault(board, steps):
        return Verdict(False, fault)
    if (last := follow(board.start, steps)[-1]) != board.end:
        return Verdict(False, f"the route stops at {last}, but the end is at {board.end}")
    if choice := best_cover(
        partial(cover_route, board, steps, options=options), hand, team, options
    ):
        return Verdict(True, None, checked_layout(choice, board, hand, team, options))
    return Verdict(False, _shortfall(board, steps, pool, options))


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
