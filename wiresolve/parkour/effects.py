"""What the deal and each move do to the cards. `deck` is all 52 in order, top card first."""

from typing import TypeVar

from msgspec.structs import replace

from wiresolve.parkour.cards import Cards, without
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Side, Swap
from wiresolve.parkour.position import Position
from wiresolve.parkour.rules import cards_earned, is_open, picked_up, rows_passed, run_up_after
from wiresolve.rules.rules_file import Rules

P = TypeVar("P", bound=Position)


def opening(kind: type[P], deck: Cards, rules: Rules) -> P:
    """One card goes to the table and the next to the hand. An open heart is run at once."""
    seen = deck[: 1 + rules.parkour.hand_size]
    dealt = kind(rules, seen[1:], (seen[:1],), seen)
    return _after_run(dealt, Run(1), deck) if is_open(deck[0], rules) else dealt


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
    rows = rows_passed(lane, len(run.payments), rules)
    passed, lane, top = lane[:rows], lane[rows:], len(position.seen)
    while not lane and top < len(deck):
        if is_open(deck[top], rules):
            passed += (deck[top],)
        else:
            lane = (deck[top],)
        top += 1
    earned = min(cards_earned(len(run.payments), rules), len(deck) - top)
    hand = without(position.hand, run.cards) + picked_up(passed, rules)
    lanes = (lane,) if lane else ()
    score, run_up = position.score + len(passed), run_up_after(passed[-1], rules)
    stopped = type(position)(rules, hand, lanes, deck[:top], score, earned, run_up)
    return _draw(stopped, earned, deck) if earned and not rules.parkour.decline_draw else stopped


def _draw(position: P, count: int, deck: Cards) -> P:
    drawn = deck[len(position.seen) : len(position.seen) + count]
    return replace(position, hand=position.hand + drawn, seen=position.seen + drawn, to_draw=0)
