"""What the deal and each move do to the cards. `deck` is all 52 in order, top card first."""

from typing import TypeVar

from msgspec.structs import replace

from wiresolve.parkour.cards import HEARTS, Cards, without
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Side, Swap
from wiresolve.parkour.position import Position
from wiresolve.parkour.rules import cards_earned, rows_passed
from wiresolve.rules.rules_file import Rules

P = TypeVar("P", bound=Position)


def opening(kind: type[P], deck: Cards, rules: Rules) -> P:
    """One card goes to the table and the next to the hand. A heart on the table is run at once."""
    seen = deck[: 1 + rules.parkour.hand_size]
    dealt = kind(rules, seen[1:], (seen[:1],), seen)
    return _after_run(dealt, Run(1), deck) if deck[0].suit == HEARTS else dealt


def after(position: P, move: Move, deck: Cards) -> P:
    """The position after a legal move."""
    if isinstance(move, Run):
        return _after_run(position, move, deck)
    if isinstance(move, (Swap, Side, Ahead)):
        return _after_discard(position, move, deck)
    return _draw(position, position.to_draw if isinstance(move, Draw) else 0, deck)


def _after_discard(position: P, move: Swap | Side | Ahead, deck: Cards) -> P:
    top = deck[len(position.seen)]
    hand, lanes = without(position.hand, (move.card,)), list(position.lanes)
    if isinstance(move, Swap):
        hand += (top,)
    elif isinstance(move, Side):
        lanes.append((top,))
    else:
        lanes[move.lane - 1] += (top,)
    return replace(position, hand=hand, lanes=tuple(lanes), seen=(*position.seen, top))


def _after_run(position: P, run: Run, deck: Cards) -> P:
    """Only the rest of this lane stays. If there is none, cards are laid up to an obstacle."""
    rules, lane = position.rules, position.lanes[run.lane - 1]
    passed = rows_passed(lane, len(run.payments))
    lane, top = lane[passed:], len(position.seen)
    while not lane and top < len(deck):
        if deck[top].suit == HEARTS:
            passed += 1
        else:
            lane = (deck[top],)
        top += 1
    earned = min(cards_earned(len(run.payments), rules), len(deck) - top)
    hand, lanes = without(position.hand, run.cards), (lane,) if lane else ()
    stopped = type(position)(rules, hand, lanes, deck[:top], position.score + passed, earned)
    return _draw(stopped, earned, deck) if earned and not rules.parkour.decline_draw else stopped


def _draw(position: P, count: int, deck: Cards) -> P:
    drawn = deck[len(position.seen) : len(position.seen) + count]
    return replace(position, hand=position.hand + drawn, seen=position.seen + drawn, to_draw=0)
