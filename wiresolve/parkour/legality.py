"""Which moves are legal: listing them all, and refusing any other with the rule that it breaks."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.parkour.card_notation import SUIT_NAMES
from wiresolve.parkour.cards import DIAMONDS, HEARTS, Card, Cards, of_suit, without
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.position import Position
from wiresolve.parkour.rules import (
    ANSWERED_BY,
    Obstacle,
    answers_in_words,
    can_enter,
    is_open,
    most_lanes,
    obstacles_in,
    short_by,
)
from wiresolve.rules.rules_file import Rules

GAME_OVER = "the game is over: no move is legal"


class _NotAMove(IllegalMoveError, InputError):
    """A value that is no move at all. Callers may catch it as either of its bases."""


def is_over(position: Position) -> bool:
    if position.to_draw or (position.deck_size and of_suit(position.hand, HEARTS, DIAMONDS)):
        return False
    return not any(can_enter(position, lane) for lane in position.lanes)


def legal_moves(position: Position) -> Iterator[Move]:
    if position.to_draw:
        yield from (Draw(), Decline())
        return
    if position.deck_size:
        yield from map(Swap, of_suit(position.hand, HEARTS))
        for diamond in of_suit(position.hand, DIAMONDS):
            yield from scouting_moves(position, diamond)
    for number, lane in enumerate(position.lanes, 1):
        if is_open(lane[0], position.rules):
            yield Run(number)
        for payments in _all_payments(obstacles_in(position, lane), position.hand, position.rules):
            yield Run(number, payments)


def _all_payments(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules
) -> Iterator[tuple[Payment, ...]]:
    """Every way to pay for the first obstacle, the first two, and so on."""
    if not obstacles:
        return
    first = obstacles[0]
    hearts = [] if first.card.suit == HEARTS else of_suit(hand, HEARTS)
    for card in of_suit(hand, *ANSWERED_BY[first.card.suit]):
        for boost in (some for n in range(len(hearts) + 1) for some in combinations(hearts, n)):
            payment = Payment(first.card, (card, *boost))
            if short_by(first, payment.cards, rules) <= 0:
                yield (payment,)
                for more in _all_payments(obstacles[1:], without(hand, payment.cards), rules):
                    yield (payment, *more)


def scouting_moves(position: Position, diamond: Card) -> list[Move]:
    side: list[Move] = [Side(diamond)] if _has_room_aside(position) else []
    return side + [Ahead(diamond, number) for number in range(1, len(position.lanes) + 1)]


def _has_room_aside(position: Position) -> bool:
    return len(position.lanes) < most_lanes(position.rules)


def check_move(position: Position, move: Move) -> None:
    if position.to_draw and not isinstance(move, Draw | Decline):
        raise IllegalMoveError("after a run, first draw or decline the cards that it earned")
    match move:
        case Run():
            _check_run(position, move)
        case Swap():
            _check_discard(position, move.card, HEARTS, "a swap")
        case Side():
            _check_discard(position, move.card, DIAMONDS, "a side route")
            if not _has_room_aside(position):
                limit = counted(position.rules.parkour.side_routes, "side route")
                raise IllegalMoveError(f"the table may hold at most {limit}")
        case Ahead():
            _check_discard(position, move.card, DIAMONDS, "looking ahead")
            lane_numbered(position, move.lane)
        case Draw() | Decline():
            if not position.to_draw:
                raise IllegalMoveError(
                    "a draw is only a choice with decline_draw = true, straight after a run "
                    "that earned cards"
                )
        case _:
            raise _NotAMove(f"{move!r:.40} is not a Parkour move")


def lane_numbered(position: Position, number: int) -> Cards:
    if type(number) is not int or not 1 <= number <= len(position.lanes):
        lanes = counted(len(position.lanes), "lane")
        raise IllegalMoveError(f"there is no lane {number!r:.20}: the table has {lanes}")
    return position.lanes[number - 1]


def _check_held(position: Position, card: Card) -> None:
    if card not in position.hand:
        raise IllegalMoveError(f"{card} is not in the hand")


def _check_discard(position: Position, card: Card, suit: str, action: str) -> None:
    _check_held(position, card)
    if card.suit != suit:
        raise IllegalMoveError(f"{action} costs a {SUIT_NAMES[suit]}, and {card} is not one")
    if not position.deck_size:
        raise IllegalMoveError(f"{action} needs a card from the deck, and the deck is empty")


def _check_run(position: Position, run: Run) -> None:
    lane = lane_numbered(position, run.lane)
    obstacles = obstacles_in(position, lane)
    if not run.payments and not is_open(lane[0], position.rules):
        raise IllegalMoveError(f"a run must pass at least one card, so {lane[0]} must be paid for")
    if len(run.payments) > len(obstacles):
        has, paid = counted(len(obstacles), "obstacle"), counted(len(run.payments), "payment")
        raise IllegalMoveError(f"lane {run.lane} has {has}, but the run makes {paid}")
    for payment in run.payments:
        if not isinstance(payment, Payment):
            raise _NotAMove("a run's payments are Payment values, such as Payment('7S', '3S 4H')")
    spent = run.cards
    for card in spent:
        _check_held(position, card)
        if spent.count(card) > 1:
            raise IllegalMoveError(f"a card is spent once, but {card} is played twice")
    for obstacle, payment in zip(obstacles, run.payments, strict=False):
        if payment.obstacle != obstacle.card:
            raise IllegalMoveError(
                f"obstacles are beaten in order, and next is {obstacle.card}, "
                f"not {payment.obstacle}"
            )
        _check_suits(payment)
        _check_value(obstacle, payment.cards, position.rules)


def _check_suits(payment: Payment) -> None:
    obstacle = payment.obstacle
    if obstacle[1] == HEARTS:
        if len(payment.cards) != 1:
            raise IllegalMoveError(f"{obstacle} takes exactly one card, of any suit and rank")
        return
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


def _check_value(obstacle: Obstacle, cards: Cards, rules: Rules) -> None:
    if (short := short_by(obstacle, cards, rules)) > 0:
        raise IllegalMoveError(
            f"a payment must reach the obstacle's value, and {in_all(obstacle, cards)} is "
            f"{short} short of {obstacle.card}"
        )


def in_all(obstacle: Obstacle, cards: Cards) -> str:
    """All that counts against an obstacle: '3S+4H', or '3S with the run-up of 4H'."""
    return "+".join(cards) + (f" with the run-up of {obstacle.run_up}" if obstacle.run_up else "")
