"""Moves as the page offers them, and the moves that cards picked from the hand can make."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import counted, listed
from wiresolve.parkour import Ahead, Draw, Move, Payment, Run, Side, Swap, View
from wiresolve.parkour.cards import DIAMONDS, HEARTS, Cards, without
from wiresolve.parkour.combo import lean_ways_to_pay, rows_of, spent_by
from wiresolve.parkour.move_notation import run_with
from wiresolve.parkour.rules import cards_earned, check_move, obstacles_in, picked_up, run_up_after
from wiresolve.parkour.shortlist import WAYS_TO_PAY
from wiresolve.rules.options import SPRINT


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
    lane = view.lanes[run.lane - 1]
    passed = lane[: rows_of(view, run)]
    beaten = ", then ".join(
        f"{paid.obstacle} with {' + '.join(paid.cards)}"
        + (f" + the run-up {met.run_up}" if met.run_up else "")
        for paid, met in zip(run.payments, obstacles_in(view, lane), strict=False)
    )
    text = f"Beat {beaten}" if beaten else f"Run past {' '.join(passed)}"
    return text, " · ".join(_effects(run, view, passed)), (*run.cards, *passed)


def _effects(run: Run, view: View, passed: Cards) -> Iterator[str]:
    others = [str(number) for number in range(1, len(view.lanes) + 1) if number != run.lane]
    if others:
        yield f"lane {run.lane}"
    if len(run.payments) > 1:
        yield "a combo"
    yield f"passes {counted(len(passed), 'card')}"
    if run.payments and view.deck_size:
        yield f"earns {cards_earned(len(run.payments), view.rules)} to draw"
    if hearts := picked_up(passed, view.rules):
        yield f"picks up {' '.join(hearts)}"
    if run_up_after(passed[-1], view.rules):
        yield "ends with a run-up"
    if others:
        yield f"discards lane{'s' * (len(others) > 1)} {listed(others)}"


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
    """A lone heart or diamond is to be discarded, or under sprint may pay for a heart too."""
    suits, lanes = [card.suit for card in cards], range(1, len(view.lanes) + 1)
    runs = [partial(_run, view, lane, cards) for lane in lanes]
    lone_runs = runs if view.rules.parkour.hearts == SPRINT else []
    if suits == [HEARTS]:
        return [*lone_runs, partial(Swap, cards[0])]
    if suits == [DIAMONDS]:
        aheads = [partial(Ahead, cards[0], lane) for lane in lanes]
        return [*lone_runs, partial(Side, cards[0]), *aheads]
    return [*runs]


def _run(view: View, lane: int, cards: Cards) -> Run:
    """The longest legal run that spends just these cards, paid in the order picked if that will do.

    If there is none, it is the run in that order, for the rules to find fault with.
    """
    runs = list(_rearranged(view, lane, cards))
    with suppress(IllegalMoveError):
        runs.insert(0, run_with(view, lane, cards))
    legal = [run for run in runs if _is_legal(view, run)]
    return max(legal, key=lambda run: len(run.payments)) if legal else run_with(view, lane, cards)


def _rearranged(view: View, lane: int, cards: Cards) -> Iterator[Run]:
    """Ways to pay for each length of run. Spare cards join the first payment that takes hearts."""
    obstacles = obstacles_in(view, view.lanes[lane - 1])
    for beaten in range(1, len(obstacles) + 1):
        for payments in islice(
            lean_ways_to_pay(obstacles[:beaten], cards, view.rules), WAYS_TO_PAY
        ):
            at = next((at for at, paid in enumerate(payments) if paid.obstacle.suit != HEARTS), 0)
            paid, spare = payments[at], without(cards, spent_by(payments))
            boosted = Payment(paid.obstacle, paid.cards + spare)
            yield Run(lane, (*payments[:at], boosted, *payments[at + 1 :]))


def _is_legal(view: View, run: Run) -> bool:
    try:
        check_move(view, run)
    except IllegalMoveError:
        return False
    return True
