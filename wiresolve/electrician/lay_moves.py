"""Turning a route, or the solver's answer, into a move that says whose parts it uses."""

from collections.abc import Mapping

from wiresolve.common.errors import IllegalMoveError
from wiresolve.electrician.moves import Lay
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Placement
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.check import check
from wiresolve.solver.quick import NO_PARTS, quick_layout

Hands = Mapping[int, Hand]  # by seat


def lay_alone(board: Board, seat: int, hand: Hand, rules: Rules) -> Lay | None:
    """The layout of fewest parts from one hand. It is for `legality` to check."""
    layout = quick_layout(board, hand, NO_PARTS, rules.electrician)
    return None if layout is None else Lay(layout, (seat,) * len(layout))


def best_lay(board: Board, first: Hands, reserve: Hands, rules: Rules) -> Lay | None:
    """The layout that takes the fewest parts from the reserve, and then the fewest in all."""
    layout = quick_layout(board, pooled(first), pooled(reserve), rules.electrician)
    return None if layout is None else _shared_out(layout, {**first, **reserve})


def lay_route(board: Board, route: str, first: Hands, reserve: Hands, rules: Rules) -> Lay:
    """As `best_lay`, along one route. Raises IllegalMoveError with the reason if there is none."""
    helpers = {"reserve": pooled(reserve)} if reserve else None
    verdict = check(board, pooled(first), route=route, helpers=helpers, rules=rules)
    if not verdict.valid:
        raise IllegalMoveError(verdict.reason)
    unowned = tuple([Placement(laid.part, laid.cells, laid.ports) for laid in verdict.placements])
    return _shared_out(unowned, {**first, **reserve})


def pooled(hands: Hands) -> Hand:
    pool = NO_PARTS
    for hand in hands.values():
        pool = hand if pool is NO_PARTS else pool + hand
    return pool


def _shared_out(layout: tuple[Placement, ...], hands: Hands) -> Lay:
    """Each part comes from the first of the hands that still has one of its kind."""
    owners, taken = [], dict.fromkeys(PARTS, 0)
    for placement in layout:
        part = placement.part
        earlier = taken[part]
        taken[part] += 1
        for seat, hand in hands.items():
            earlier -= hand[part]
            if earlier < 0:
                owners.append(seat)
                break
    return Lay(layout, tuple(owners))
