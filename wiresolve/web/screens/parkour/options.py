"""Moves as the page offers them, and the moves that cards picked from the hand can make."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import counted
from wiresolve.parkour import Ahead, Draw, Move, Payment, Run, Side, Swap, View
from wiresolve.parkour.cards import DIAMONDS, HEARTS, Cards, without
from wiresolve.parkour.combos import rows_of
from wiresolve.parkour.legality import check_move
from wiresolve.parkour.move_notation import run_with
from wiresolve.parkour.payments import lean_ways_to_pay, spent_by
from wiresolve.parkour.rules import cards_earned, obstacles_in


def option(move: Move, view: View) -> dict[str, Any]:
    """A move in words, with the cards that it spends or passes."""
    text, note, cards = _described(move, view)
    return {"move": move.to_dict(), "text": text, "note": note, "cards": list(map(str, cards))}


def _described(move: Move, view: View) -> tuple[str, str, Cards]:
    match move:
        case Run():
            return _run_described(move, view)
        case Swap(card):
            return f"Swap {card}", "for the top card of the deck", (card,)
        case Side(card):
            return f"Scout a side route with {card}", "the top card opens a new lane", (card,)
        case Ahead(card, lane):
            note = f"the top card goes to the end of lane {lane}"
            return f"Look beyond {view.lanes[lane - 1][-1]} with {card}", note, (card,)
        case Draw():
            return f"Draw {counted(view.to_draw, 'card')}", "that the run earned", ()
    return "Decline", "and leave them on the deck", ()


def _run_described(run: Run, view: View) -> tuple[str, str, Cards]:
    passed = view.lanes[run.lane - 1][: rows_of(view, run)]
    beaten = ", then ".join(
        f"{paid.obstacle} with {' + '.join(paid.cards)}" for paid in run.payments
    )
    gains = [f"lane {run.lane}"] if len(view.lanes) > 1 else []
    gains.append(f"passes {counted(len(passed), 'card')}")
    if run.payments and view.deck_size:
        gains.append(f"earns {cards_earned(len(run.payments), view.rules)} to draw")
    text = f"Beat {beaten}" if beaten else f"Run past {' '.join(passed)}"
    return text, " · ".join(gains), (*run.cards, *passed)


def moves_spending(view: View, cards: Cards) -> tuple[list[Move], list[str]]:
    """The legal moves that spend just these cards, and why any others are not legal."""
    moves: list[Move] = []
    faults: list[str] = []
    for propose in _proposals(view, cards):
        try:
            check_move(view, move := propose())
            moves.append(move)
        except IllegalMoveError as fault:
            faults.append(str(fault))
    return moves, list(dict.fromkeys(faults))


def _proposals(view: View, cards: Cards) -> list[Callable[[], Move]]:
    """A heart or a diamond that is picked alone is to be discarded. Other cards are for a run."""
    suits, lanes = [card.suit for card in cards], range(1, len(view.lanes) + 1)
    if suits == [HEARTS]:
        return [partial(Swap, cards[0])]
    if suits == [DIAMONDS]:
        return [partial(Side, cards[0]), *(partial(Ahead, cards[0], lane) for lane in lanes)]
    return [partial(_run, view, lane, cards) for lane in lanes]


def _run(view: View, lane: int, cards: Cards) -> Run:
    """The cards paid in the order picked or, if that falls short, in any order that does not."""
    as_picked = run_with(view, lane, cards)
    with suppress(IllegalMoveError):
        check_move(view, as_picked)
        return as_picked
    obstacles = obstacles_in(view, view.lanes[lane - 1])[: len(as_picked.payments)]
    for first, *rest in lean_ways_to_pay(obstacles, cards, view.rules):
        spare = without(cards, spent_by((first, *rest)))
        return Run(lane, (Payment(first.obstacle, first.cards + spare), *rest))
    return as_picked
