"""Parkour's moves as a short, fixed list of actions.

There are far too many runs to number, so a run is made in steps: choose the lane, pay one card at
a time, and stop. A step is offered only if the run can still be finished after it.
"""

from msgspec import Struct

from wiresolve.parkour import Ahead, Decline, Draw, Move, Payment, Run, Swap, View
from wiresolve.parkour.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, of_suit, without
from wiresolve.parkour.rules import (
    ANSWERED_BY,
    can_enter,
    is_open,
    most_lanes,
    obstacles_in,
    scouting_moves,
    short_by,
)
from wiresolve.rules.options import SPRINT
from wiresolve.rules.rules_file import Rules


class Paying(Struct, frozen=True):
    """A run that is still being paid for."""

    run: Run


def action_names(rules: Rules) -> tuple[str, ...]:
    lanes = range(1, most_lanes(rules) + 1)
    return (
        *(f"pay {card}" for card in of_suit(DECK, SPADES, CLUBS, HEARTS)),
        *(f"swap {heart}" for heart in of_suit(DECK, HEARTS)),
        *("stop", "draw", "decline", "side"),
        *(f"run {lane}" for lane in lanes),
        *(f"ahead {lane}" for lane in lanes),
        *(f"sprint {card}" for card in DECK if rules.parkour.hearts == SPRINT),
    )


def choices(view: View, paying: Paying | None) -> dict[str, Move | Paying]:
    """What each legal action leads to: a move to make, or a run that is further paid for."""
    if paying:
        return _payments(view, paying.run)
    if view.to_draw:
        return {"draw": Draw(), "decline": Decline()}
    found: dict[str, Move | Paying] = {
        f"run {number}": Paying(Run(number))
        for number, lane in enumerate(view.lanes, 1)
        if can_enter(view, lane)
    }
    if view.deck_size:
        found |= {f"swap {heart}": Swap(heart) for heart in of_suit(view.hand, HEARTS)}
        for diamond in of_suit(view.hand, DIAMONDS)[:1]:  # its rank never matters
            for move in scouting_moves(view, diamond):
                found[f"ahead {move.lane}" if isinstance(move, Ahead) else "side"] = move
    return found


def still_owed(view: View, run: Run) -> int:
    """The value that the run's last payment lacks."""
    if not run.payments:
        return 0
    obstacle = obstacles_in(view, view.lanes[run.lane - 1])[len(run.payments) - 1]
    return max(0, short_by(obstacle, run.payments[-1].cards, view.rules))


def _payments(view: View, run: Run) -> dict[str, Move | Paying]:
    lane, left = view.lanes[run.lane - 1], without(view.hand, run.cards)
    hearts = of_suit(left, HEARTS)
    found: dict[str, Move | Paying] = {}
    if run.payments and run.payments[-1].obstacle.suit != HEARTS:
        found |= {f"pay {heart}": _with_heart(run, heart) for heart in hearts}
    if still_owed(view, run):
        return found
    if run.payments or is_open(lane[0], view.rules):
        found["stop"] = run
    for obstacle in obstacles_in(view, lane)[len(run.payments) :][:1]:
        verb = "sprint" if obstacle.card.suit == HEARTS else "pay"  # "pay" would add a heart
        for card in of_suit(left, *ANSWERED_BY[obstacle.card.suit]):
            if short_by(obstacle, (card, *hearts), view.rules) <= 0:
                payments = (*run.payments, Payment(obstacle.card, (card,)))
                found[f"{verb} {card}"] = Paying(Run(run.lane, payments))
    return found


def _with_heart(run: Run, heart: Card) -> Paying:
    *earlier, last = run.payments
    return Paying(Run(run.lane, (*earlier, Payment(last.obstacle, (*last.cards, heart)))))
