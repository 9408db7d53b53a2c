"""Refusing an illegal move, with the rule that it breaks."""

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.parkour.cards import (
    ANSWERED_BY,
    DIAMONDS,
    HEARTS,
    SUIT_NAMES,
    Card,
    Cards,
    answers_in_words,
    obstacles_in,
)
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.view import View, has_room_aside, short_by
from wiresolve.rules.rules_file import Rules


def check_move(view: View, move: Move) -> None:
    if view.to_draw and not isinstance(move, Draw | Decline):
        raise IllegalMoveError("after a run, first draw or decline the cards that it earned")
    match move:
        case Run():
            _check_run(view, move)
        case Swap():
            _check_discard(view, move.card, HEARTS, "a swap")
        case Side():
            _check_discard(view, move.card, DIAMONDS, "a side route")
            if not has_room_aside(view):
                limit = counted(view.rules.parkour.side_routes, "side route")
                raise IllegalMoveError(f"the table may hold at most {limit}")
        case Ahead():
            _check_discard(view, move.card, DIAMONDS, "looking ahead")
            lane_numbered(view, move.lane)
        case Draw() | Decline():
            if not view.to_draw:
                raise IllegalMoveError(
                    "a draw is only a choice with decline_draw = true, straight after a run "
                    "that earned cards"
                )
        case _:
            raise InputError(f"{move!r:.40} is not a Parkour move")


def lane_numbered(view: View, number: int) -> Cards:
    if number not in range(1, len(view.lanes) + 1):
        lanes = counted(len(view.lanes), "lane")
        raise IllegalMoveError(f"there is no lane {number}: the table has {lanes}")
    return view.lanes[number - 1]


def _check_held(view: View, card: Card) -> None:
    if card not in view.hand:
        raise IllegalMoveError(f"{card} is not in the hand")


def _check_discard(view: View, card: Card, suit: str, action: str) -> None:
    _check_held(view, card)
    if card.suit != suit:
        raise IllegalMoveError(f"{action} costs a {SUIT_NAMES[suit]}, and {card} is not one")
    if not view.deck_size:
        raise IllegalMoveError(f"{action} needs a card from the deck, and the deck is empty")


def _check_run(view: View, run: Run) -> None:
    lane = lane_numbered(view, run.lane)
    obstacles = obstacles_in(lane)
    if not run.payments and lane[0].suit != HEARTS:
        raise IllegalMoveError(f"a run must pass at least one card, so {lane[0]} must be paid for")
    if len(run.payments) > len(obstacles):
        has, paid = counted(len(obstacles), "obstacle"), counted(len(run.payments), "payment")
        raise IllegalMoveError(f"lane {run.lane} has {has}, but the run makes {paid}")
    spent = run.cards
    for card in spent:
        _check_held(view, card)
        if spent.count(card) > 1:
            raise IllegalMoveError(f"a card is spent once, but {card} is played twice")
    for obstacle, payment in zip(obstacles, run.payments, strict=False):
        if payment.obstacle != obstacle:
            raise IllegalMoveError(
                f"obstacles are beaten in order, and next is {obstacle}, not {payment.obstacle}"
            )
        _check_payment(payment, view.rules)


def _check_payment(payment: Payment, rules: Rules) -> None:
    obstacle = payment.obstacle
    leads = [card for card in payment.cards if card[1] != HEARTS]
    if not leads:
        raise IllegalMoveError(
            f"hearts alone beat nothing: {obstacle} takes {answers_in_words(obstacle)}"
        )
    if len(leads) > 1:
        raise IllegalMoveError(
            f"only hearts add to a card, so {' and '.join(leads)} cannot join against {obstacle}"
        )
    if leads[0].suit not in ANSWERED_BY[obstacle.suit]:
        raise IllegalMoveError(f"{obstacle} takes {answers_in_words(obstacle)}, not {leads[0]}")
    if (short := short_by(obstacle, payment.cards, rules)) > 0:
        raise IllegalMoveError(
            f"a payment must reach the obstacle's value, and {'+'.join(payment.cards)} is "
            f"{short} short of {obstacle}"
        )
