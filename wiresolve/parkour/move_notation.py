"""Moves as a player types them."""

import re
from collections.abc import Container, Sequence

from wiresolve.common.errors import IllegalMoveError, InputError, suggestion
from wiresolve.common.text import quoted
from wiresolve.parkour.cards import DIAMONDS, HEARTS, SUIT_NAMES, Card, Cards, of_suit, parse_cards
from wiresolve.parkour.combo import NO_DEADLINE, find_shortfalls, longest_run
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.rules import Obstacle, lane_numbered, obstacles_in
from wiresolve.rules.options import SPRINT

VERBS = ("run", "swap", "side", "ahead", "draw", "decline")
# What a printed move has beside its lane and the cards that it spends: 'lane 1: 7S with 3S+4H'.
_PADDING = re.compile(r"(?<!\S)(\S+ of )?\S+ with\b|\b(in|lane)\b|[:,/]", re.IGNORECASE)
_LANE = re.compile(r"(?<!\S)\d{1,6}(?!\S)(?!\s+(of|spades?|clubs?|diamonds?)\b)", re.IGNORECASE)


def parse_move(text: str, view: View) -> Move:
    """Read a move as it is printed, or in short: "run 2 3S 4H 9C", "run", "swap", "ahead 2".

    Cards that are left out are the cheapest that serve. The lane may be left out if there is one.
    """
    verb, _, rest = " ".join(text.split()).partition(" ")
    rest = _PADDING.sub(" ", rest)
    match verb.lower():
        case "run":
            lane, rest = _take_lane(rest, view)
            if rest.lower().split() in (["hearts"], ["hearts", "only"]):
                return Run(lane)
            joined = [card for piece in rest.split("+")[1:] for card in parse_cards(piece)[:1]]
            return run_with(view, lane, parse_cards(rest), joined)
        case "swap":
            return Swap(_discard(view, rest, HEARTS))
        case "side":
            return Side(_discard(view, rest, DIAMONDS))
        case "ahead":
            lane, rest = _take_lane(rest, view)
            return Ahead(_discard(view, rest, DIAMONDS), lane)
        case "draw":
            return Draw()
        case "decline":
            return Decline()
    raise InputError(f"{quoted(verb)} is not a move; {suggestion(verb.lower(), VERBS)}")


def run_with(view: View, lane: int, cards: Cards, joined: Container[Card] = ()) -> Run:
    """Each spade or club meets the next obstacle, with the hearts that follow it.

    Under sprint, a heart on the table takes the first card that the payment before it can spare,
    unless that card is `joined` to it by a +. With no cards, the run goes as far as it can, most
    cheaply.
    """
    obstacles = obstacles_in(view, lane_numbered(view, lane))
    if not cards:
        if run := longest_run(view, lane, NO_DEADLINE):
            return run
        raise IllegalMoveError(next(s.reason for s in find_shortfalls(view) if s.lane == lane))
    groups: list[Cards] = [()]
    for card in cards:
        if _is_for_the_next(view, card, groups[-1], obstacles[len(groups) - 1 :], joined):
            groups.append(())
        groups[-1] += (card,)
    if len(groups) > len(obstacles):
        sprint = view.rules.parkour.hearts == SPRINT
        each = "card but an added heart" if sprint else "spade or club"
        raise IllegalMoveError(
            f"each {each} meets an obstacle of its own, and lane {lane} has {len(obstacles)}"
        )
    return Run(lane, tuple(map(Payment, [obstacle.card for obstacle in obstacles], groups)))


def _is_for_the_next(
    view: View, card: Card, paid: Cards, ahead: Sequence[Obstacle], joined: Container[Card]
) -> bool:
    """Whether the card begins a new payment, once `paid` has gone to the first obstacle ahead."""
    suits = [obstacle.card.suit for obstacle in ahead]
    if suits[:1] == [HEARTS]:
        return bool(paid) and card not in joined
    if all(each.suit == HEARTS for each in paid):
        return False
    if card.suit == HEARTS and suits[1:2] == [HEARTS] and card not in joined:
        return ahead[0].short_by(paid, view.rules) <= 0
    return card.suit != HEARTS


def _take_lane(text: str, view: View) -> tuple[int, str]:
    """The lane's number, and the rest of the text."""
    if number := _LANE.search(text):
        return int(number[0]), text[: number.start()] + text[number.end() :]
    if len(view.lanes) > 1:
        raise InputError(f"say which lane, from 1 to {len(view.lanes)}")
    return 1, text


def _discard(view: View, text: str, suit: str) -> Card:
    if len(typed := parse_cards(text)) > 1:
        raise InputError("discard one card at a time")
    if not (cards := typed or of_suit(view.hand, suit)):
        raise IllegalMoveError(f"that costs a {SUIT_NAMES[suit]}, and the hand has none")
    return encoding_of(view.rules.parkour).lowest(cards)
