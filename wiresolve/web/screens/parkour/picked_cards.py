"""The moves that cards picked from the hand can make."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from wiresolve.common.errors import IllegalMoveError
from wiresolve.parkour import Ahead, Move, Run, Side, Swap, View
from wiresolve.parkour.cards import DIAMONDS, HEARTS, Cards, without
from wiresolve.parkour.combo import NO_DEADLINE, lean_runs
from wiresolve.parkour.move_notation import run_with
from wiresolve.parkour.moves import repaid
from wiresolve.parkour.rules import check_move, obstacles_in
from wiresolve.parkour.shortlist import WAYS_TO_PAY
from wiresolve.rules.options import SPRINT


def moves_spending(view: View, cards: Cards) -> tuple[list[Move], list[str]]:
    """The legal moves that spend just these cards, and why any others are not legal."""
    suits, lanes = [card.suit for card in cards], range(1, len(view.lanes) + 1)
    moves: list[Move] = []
    faults: list[str | None] = []
    # A lone heart or diamond is to be discarded, or under sprint may pay for a heart too.
    if suits not in ([HEARTS], [DIAMONDS]) or view.rules.parkour.hearts == SPRINT:
        for lane in lanes:
            try:
                moves.append(_run(view, lane, cards))
            except IllegalMoveError as fault:
                faults.append(str(fault))
    if suits == [HEARTS]:
        moves.append(Swap(cards[0]))
    elif suits == [DIAMONDS]:
        moves += [Side(cards[0]), *(Ahead(cards[0], lane) for lane in lanes)]
    faults += [_fault(view, move) for move in moves]
    legal = [move for move in moves if not _fault(view, move)]
    return legal, list(dict.fromkeys(filter(None, faults)))


def _run(view: View, lane: int, cards: Cards) -> Run:
    """The longest legal run that spends just these cards, paid in the order picked if that will do.

    If there is none, it is the run in that order, for the rules to find fault with.
    """
    runs = list(_rearranged(view, lane, cards))
    with suppress(IllegalMoveError):
        runs.insert(0, run_with(view, lane, cards))
    legal = [run for run in runs if not _fault(view, run)]
    return max(legal, key=lambda run: len(run.payments)) if legal else run_with(view, lane, cards)


def _rearranged(view: View, lane: int, cards: Cards) -> Iterator[Run]:
    """Ways to pay for each length of run. Spare cards join the first payment that takes hearts."""
    obstacles, picked = obstacles_in(view, view.lanes[lane - 1]), replace(view, hand=cards)
    for beaten in range(1, len(obstacles) + 1):
        at = next((at for at in range(beaten) if obstacles[at].card.suit != HEARTS), 0)
        for run in islice(lean_runs(picked, lane, beaten, NO_DEADLINE), WAYS_TO_PAY):
            yield repaid(run, at, run.payments[at].cards + without(cards, run.cards))


def _fault(view: View, move: Move) -> str | None:
    try:
        check_move(view, move)
    except IllegalMoveError as fault:
        return str(fault)
    return None
