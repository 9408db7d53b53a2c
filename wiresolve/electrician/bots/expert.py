"""The bot that weighs the odds. `worth` holds its scale of values, and `prices` its deals."""

from collections.abc import Callable
from random import Random

from wiresolve.electrician import moves
from wiresolve.electrician.bots import worth
from wiresolve.electrician.bots.estimates import outlook, parts_needed
from wiresolve.electrician.bots.prices import choose_team, name_price
from wiresolve.electrician.bots.simple import when_stuck
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import lay_alone, prospects, puzzle_of
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part


def expert(view: View, rng: Random) -> Move:
    """Weighs the odds, keeps its wild parts, prices its help and does not hand a rival the win."""
    return _CHOICES[view.decision](view)


def _action(view: View) -> Move:
    mine = worth.Standing(view.me, view.rules.electrician)
    attempt, event = worth.attempt_worth(view, mine), worth.event_worth(view, mine)
    if view.actions_taken and max(attempt, event) < 0:
        return moves.EndTurn()
    return moves.Attempt() if attempt > event else moves.DrawEvent()


def _solve(view: View) -> Move:
    if view.may_ask and _would_rather_borrow(view):
        return when_stuck(view)
    lay = _cheapest_lay(view)
    if lay is None:
        return when_stuck(view)
    return moves.GiveUp() if _hands_over_the_win(view) else lay


def _would_rather_borrow(view: View) -> bool:
    """Hearing prices is free, and a helper's parts can be cheaper than one's own."""
    puzzle = puzzle_of(view)
    if worth.wins(view, view.me, puzzle.points):
        return False
    if not view.pooled:
        return parts_needed(puzzle.board, view.rules) > 0
    lay = _cheapest_lay(view)
    return lay is None or bool(lay.parts_of(view.seat))


def _hands_over_the_win(view: View) -> bool:
    puzzle = puzzle_of(view)
    score = view.me.score + puzzle.points - sum([price for _, price in puzzle.helpers])
    for seat, price in puzzle.helpers:
        helper = view.players[seat - 1]
        if price and helper.score + price > score and worth.wins(view, helper, price):
            return True
    return False


def _cheapest_lay(view: View) -> moves.Lay | None:
    """Helpers' parts go first, and a chain is made one part longer to save three wild ones."""
    lay = view.best_lay(borrow_first=True)
    if lay is None or view.pooled:
        return lay
    spent = lay.parts_of(view.seat)
    if worth.of_parts(spent) <= len(spent) + 1 and Part.DOUBLE_STRAIGHT not in spent:
        return lay  # a chain of plain parts alone would be longer, and so no cheaper
    plain = Hand(view.hand.straight, view.hand.curve)
    thrifty = lay_alone(puzzle_of(view).board, view.seat, plain, view.rules)
    return min(lay, thrifty or lay, key=lambda way: worth.of_parts(way.parts_of(view.seat)))


def _persuade(view: View) -> Move:
    return moves.Persuade(max(view.rivals, key=lambda rival: (rival.parts, rival.score)).seat)


def _pick(view: View) -> Move:
    return moves.Scavenge(max(view.to_scavenge, key=lambda part: _gain(view, view.hand, part)))


def _spare_parts(view: View) -> tuple[Part, ...]:
    """One by one, the parts whose loss hurts least."""
    hand, spare = view.hand, []
    for _ in range(view.to_lose):
        held = [part for part in PARTS if hand[part]]
        spare.append(min(held, key=lambda part: _gain(view, hand - part, part)))
        hand -= spare[-1]
    return tuple(spare)


def _gain(view: View, hand: Hand, part: Part) -> float:
    """What one more part adds: a little for its kind, and more for the boards that it opens."""
    gain = worth.KINDS[part] - hand[part] / 100
    if len(hand) <= 2 * worth.PLENTY:
        puzzles = prospects(view)
        less, more = outlook(hand, puzzles, view.rules), outlook(hand + part, puzzles, view.rules)
        for stakes, (before, _), (after, _) in zip(puzzles, less, more, strict=True):
            gain += stakes.points * (after - before) / len(puzzles)
    return gain


_CHOICES: dict[Decision | None, Callable[[View], Move]] = {
    Decision.ACTION: _action,
    Decision.PERSUADE: _persuade,
    Decision.SOLVE: _solve,
    Decision.OFFER: name_price,
    Decision.ACCEPT: choose_team,
    Decision.DISCARD: lambda view: moves.Discard(_spare_parts(view)),
    Decision.HAND_OVER: lambda view: moves.HandOver(_spare_parts(view)[0]),
    Decision.SCAVENGE: _pick,
}
