"""Turning a route, or the solver's answer, into a move that says whose parts it uses."""

from collections.abc import Mapping

from wiresolve.common.errors import IllegalMoveError
from wiresolve.electrician.moves import Lay
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import PARTS
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.check import check
from wiresolve.solver.solve import can_solve, quick_layout

Hands = Mapping[int, Hand]  # by seat

_NO_PARTS = Hand()


def best_lay(board: Board, first: Hands, reserve: Hands, rules: Rules) -> Lay | None:
    """The layout that takes the fewest parts from the reserve, and then the fewest in all."""
    hand, spare = pooled(first), None
    # No clock may change a game, and on the dice's boards the search is always short.
    if not can_solve(board, hand, rules=rules, time_limit=None):
        spare = pooled(reserve)
        if not spare or not can_solve(board, hand + spare, rules=rules, time_limit=None):
            return None
    layout = quick_layout(board, hand, spare, rules.electrician)  # `legality` checks every Lay
    assert layout is not None, "the verdict was that it can be solved"
    return _shared_out(layout, {**first, **reserve} if spare else first)


def lay_route(board: Board, route: str, first: Hands, reserve: Hands, rules: Rules) -> Lay:
    """As `best_lay`, along one route. Raises IllegalMoveError with the reason if there is none."""
    helpers = {"reserve": pooled(reserve)} if reserve else None
    verdict = check(board, pooled(first), route=route, helpers=helpers, rules=rules)
    if not verdict.valid:
        raise IllegalMoveError(verdict.reason)
    unowned = tuple([Placement(laid.part, laid.cells, laid.ports) for laid in verdict.placements])
    return _shared_out(unowned, {**first, **reserve})


def pooled(hands: Hands) -> Hand:
    pool = _NO_PARTS
    for hand in hands.values():
        pool = hand if pool is _NO_PARTS else pool + hand
    return pool


def _shared_out(layout: tuple[Placement, ...], hands: Hands) -> Lay:
    """Each part comes from the first of the hands that still has one of its kind."""
    if len(hands) == 1:
        return Lay(layout, tuple(hands) * len(layout))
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
