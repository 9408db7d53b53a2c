"""The shipped bots. A bot is any function from a view and a random source to a move."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import TypeAlias

from wiresolve.electrician import moves
from wiresolve.electrician.expert import expert, fullest_rival, when_stuck
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import puzzle_of
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, STRAIGHT, Part

Bot: TypeAlias = Callable[[View, Random], Move]

DEFAULT_BOT = "steady"
BIG_ENOUGH = 5  # parts in hand, before `steady` tries a puzzle
_BEST_FIRST = (Part.FOUR_WAY, Part.THREE_WAY, Part.DOUBLE_STRAIGHT, Part.CURVE, Part.STRAIGHT)
_RARE_PARTS = (Part.DOUBLE_STRAIGHT, Part.THREE_WAY, Part.FOUR_WAY)  # in the order to lose them


def at_random(view: View, rng: Random) -> Move:
    """Any legal move."""
    if view.decision is Decision.DISCARD:  # a large hand has too many ways to list
        return moves.Discard(tuple(rng.sample(list(view.hand), view.to_lose)))
    return rng.choice(list(view.legal_moves()))


def steady(view: View, rng: Random) -> Move:
    """Draws events until its hand is big enough, then attempts. Asks for help when stuck."""
    return _CHOICES[view.decision](view)


BOTS: Mapping[str, Bot] = MappingProxyType(
    {"random": at_random, "steady": steady, "expert": expert}
)


def _action(view: View) -> Move:
    held, limit = view.me.parts, view.rules.electrician.hand_limit
    ready = held >= BIG_ENOUGH or 0 < limit <= held or _nothing_to_wait_for(view)
    return moves.Attempt() if ready else moves.DrawEvent()


def _half_the_points(view: View) -> Move:
    return moves.Offer(puzzle_of(view).points // 2) if view.me.parts else moves.Decline()


def _nothing_to_wait_for(view: View) -> bool:
    """Whether the deck has run out, and no other hand is larger."""
    return not view.parts_in_deck and all(view.me.parts >= rival.parts for rival in view.rivals)


def _fullest_hand(view: View) -> moves.Accept:
    """The one helper with the most parts, of those who leave the player at least half."""
    puzzle = puzzle_of(view)
    fair = [
        (view.players[seat - 1].parts, -price, seat)
        for seat, price in puzzle.offers
        if view.players[seat - 1].parts and 2 * price <= puzzle.points
    ]
    return moves.Accept((max(fair)[2],) if fair else ())


def _spare_parts(hand: Hand, count: int) -> tuple[Part, ...]:
    """Straights and curves, whichever there are more of, before the rarer parts."""
    pairs, surplus = min(hand.straight, hand.curve), hand.straight - hand.curve
    spare = [STRAIGHT if surplus > 0 else CURVE] * abs(surplus) + [STRAIGHT, CURVE] * pairs
    for part in _RARE_PARTS:
        spare += [part] * hand[part]
    return tuple(spare[:count])


_CHOICES: dict[Decision | None, Callable[[View], Move]] = {
    Decision.ACTION: _action,
    Decision.PERSUADE: lambda view: moves.Persuade(fullest_rival(view).seat),
    Decision.SOLVE: lambda view: view.best_lay() or when_stuck(view),
    Decision.OFFER: _half_the_points,
    Decision.ACCEPT: _fullest_hand,
    Decision.DISCARD: lambda view: moves.Discard(_spare_parts(view.hand, view.to_lose)),
    Decision.HAND_OVER: lambda view: moves.HandOver(_spare_parts(view.hand, 1)[0]),
    Decision.SCAVENGE: lambda view: moves.Scavenge(min(view.to_scavenge, key=_BEST_FIRST.index)),
}
