"""Turning a route, or the solver's answer, into a move that says whose parts it uses."""

from collections.abc import Mapping, Sequence

from wiresolve.common.errors import IllegalMoveError
from wiresolve.electrician.moves import Lay
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.check import check
from wiresolve.solver.solve import can_solve, solve

Hands = Mapping[int, Hand]  # by seat


def best_lay(board: Board, first: Hands, reserve: Hands, rules: Rules) -> Lay | None:
    """The layout that takes the fewest parts from the reserve, and then the fewest in all."""
    hand, helpers = pooled(first), None
    if not can_solve(board, hand, rules=rules, time_limit=None):
        spare = pooled(reserve)
        if not reserve or not can_solve(board, hand + spare, rules=rules, time_limit=None):
            return None
        helpers = {"reserve": spare}
    # No clock may change a game, and on the dice's boards the search is always short.
    answer = solve(board, hand, helpers=helpers, rules=rules, time_limit=None)
    return _shared_out(answer.placements, {**first, **reserve})


def lay_route(board: Board, route: str, first: Hands, reserve: Hands, rules: Rules) -> Lay:
    """As `best_lay`, along one route. Raises IllegalMoveError with the reason if there is none."""
    helpers = {"reserve": pooled(reserve)} if reserve else None
    verdict = check(board, pooled(first), route=route, helpers=helpers, rules=rules)
    if not verdict.valid:
        raise IllegalMoveError(verdict.reason)
    return _shared_out(verdict.placements, {**first, **reserve})


def pooled(hands: Hands) -> Hand:
    first, *others = hands.values() or [Hand()]
    return sum(others, first)


def _shared_out(placements: Sequence[Placement], hands: Hands) -> Lay:
    """Each part comes from the first of the hands that still has one of its kind."""
    if len(hands) == 1:
        return Lay(tuple(placements), tuple(hands) * len(placements))
    supply = [(seat, list(hand)) for seat, hand in hands.items()]
    owners = []
    for placement in placements:
        seat, parts = next(entry for entry in supply if placement.part in entry[1])
        parts.remove(placement.part)
        owners.append(seat)
    unmarked = [Placement(laid.part, laid.cells, laid.ports) for laid in placements]
    return Lay(tuple(unmarked), tuple(owners))
