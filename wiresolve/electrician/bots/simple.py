"""The two bots that work out no odds."""

from operator import attrgetter
from random import Random

from wiresolve.electrician.game import View
from wiresolve.electrician.moves import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Decline,
    Discard,
    DrawEvent,
    GiveUp,
    HandOver,
    Move,
    Offer,
    Persuade,
    Scavenge,
)
from wiresolve.electrician.view import Player, puzzle_of
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import Part
from wiresolve.solver.solve import can_solve

BIG_ENOUGH = 5  # parts in hand, before `steady` tries a puzzle
_BEST_FIRST = (Part.FOUR_WAY, Part.THREE_WAY, Part.DOUBLE_STRAIGHT, Part.CURVE, Part.STRAIGHT)
_PARTS_HELD = attrgetter("parts")
_EVERY_PART = Hand(four_way=36)


def at_random(view: View, rng: Random) -> Move:
    """Any legal move."""
    if view.decision is Decision.DISCARD:  # a large hand has too many ways to list
        return Discard(tuple(rng.sample(list(view.hand), view.to_lose)))
    return rng.choice(list(view.legal_moves()))


def steady(view: View, rng: Random) -> Move:
    """Draws events until its hand is big enough, then attempts. Asks for help when stuck."""
    match view.decision:
        case Decision.ACTION:
            enough = min(BIG_ENOUGH, view.rules.electrician.hand_limit or BIG_ENOUGH)
            ready = view.me.parts >= enough or _nothing_to_wait_for(view)
            return Attempt() if ready else DrawEvent()
        case Decision.SOLVE:
            return view.best_lay() or when_stuck(view)
        case Decision.OFFER:
            return Offer(puzzle_of(view).points // 2) if view.me.parts else Decline()
        case Decision.ACCEPT:
            return _fullest_hand(view)
        case Decision.PERSUADE:
            return Persuade(fullest_rival(view).seat)
        case Decision.SCAVENGE:
            return Scavenge(min(view.to_scavenge, key=_BEST_FIRST.index))
        case Decision.HAND_OVER:
            return HandOver(_spare_parts(view.hand, 1)[0])
        case _:
            return Discard(_spare_parts(view.hand, view.to_lose))


def fullest_rival(view: View) -> Player:
    return max(view.rivals, key=_PARTS_HELD)


def when_stuck(view: View) -> Move:
    return AskForHelp() if view.may_ask and not _walled_off(view) else GiveUp()


def _walled_off(view: View) -> bool:
    """Whether no hand at all could solve the puzzle on the table."""
    return not can_solve(puzzle_of(view).board, _EVERY_PART, rules=view.rules, time_limit=None)


def _nothing_to_wait_for(view: View) -> bool:
    """Whether the deck has run out, and no other hand is larger."""
    return not view.parts_in_deck and all(view.me.parts >= rival.parts for rival in view.rivals)


def _fullest_hand(view: View) -> Accept:
    """The one helper with the most parts, of those who leave the player at least half."""
    puzzle = puzzle_of(view)
    fair = [
        (view.players[seat - 1].parts, -price, seat)
        for seat, price in puzzle.offers
        if view.players[seat - 1].parts and 2 * price <= puzzle.points
    ]
    return Accept((max(fair)[2],) if fair else ())


def _spare_parts(hand: Hand, count: int) -> tuple[Part, ...]:
    """Straights and curves, whichever there are more of, before the rarer parts."""
    plain = [
        (held, part)
        for part in (Part.STRAIGHT, Part.CURVE)
        for held in range(hand[part], max(0, hand[part] - count), -1)
    ]
    spare = [part for _, part in sorted(plain, reverse=True)]
    for part in (Part.DOUBLE_STRAIGHT, Part.THREE_WAY, Part.FOUR_WAY):
        spare += [part] * hand[part]
    return tuple(spare[:count])
