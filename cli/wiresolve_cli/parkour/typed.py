"""Moves as a player types them."""

import re
from collections.abc import Sequence

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.errors import suggestion
from wiresolve.common.text import quoted
from wiresolve.parkour import Ahead, Card, Decline, Draw, Move, Payment, Run, Side, Swap, View
from wiresolve.parkour.cards import (
    DIAMONDS,
    HEARTS,
    SUIT_NAMES,
    Cards,
    obstacles_in,
    of_suit,
    parse_cards,
)
from wiresolve.parkour.combos import find_shortfalls, longest_run
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.legality import lane_numbered
from wiresolve.parkour.payments import NO_DEADLINE

HELP = """\
Type a number from the list, or:
  run [LANE] [CARDS]   beat obstacles, as in 'run 2 3S 4H 9C': each spade or club
                       meets the next obstacle, with the hearts that follow it.
                       With no cards, go as far as possible, most cheaply
  swap [HEART]         discard a heart and draw a card
  side                 discard a diamond and lay a new lane
  ahead [LANE]         discard a diamond and lay a card at the far end of a lane
  draw, decline        take or leave the cards earned, if the rules give the choice
  hint, undo, help, quit
Spades beat spades, clubs beat clubs, and either beats a diamond, at an equal or
higher value. Hearts add their value. Every card that you pass is a point."""

_VERBS = ("run", "swap", "side", "ahead", "draw", "decline")


def read_move(answer: str, view: View, menu: Sequence[Move]) -> Move:
    if number := re.fullmatch(r"(\d{1,6})[.)]?", answer):
        if not 1 <= int(number[1]) <= len(menu):
            raise InputError(f"the list runs from 1 to {len(menu)}")
        return menu[int(number[1]) - 1]
    verb, _, rest = answer.partition(" ")
    if verb not in _VERBS:
        known = (*_VERBS, "hint", "undo", "help", "quit")
        raise InputError(f"{quoted(verb)} is not a move or a number; {suggestion(verb, known)}")
    lane, cards = _lane_and_cards(rest)
    if verb == "run" and "hearts" in rest:
        return Run(_chosen(view, lane))
    if verb == "run":
        return _run(view, lane, cards)
    if verb == "swap":
        return Swap(_discard(view, cards, HEARTS))
    if verb == "side":
        return Side(_discard(view, cards, DIAMONDS))
    if verb == "ahead":
        return Ahead(_discard(view, cards, DIAMONDS), _chosen(view, lane))
    return Draw() if verb == "draw" else Decline()


def _lane_and_cards(text: str) -> tuple[int | None, Cards]:
    """Take the wording of the list too: 'lane 1: 7S with 3S+4H'."""
    words = re.sub(r"\S+ with\b|\b(in|lane|hearts|only)\b|[:,/]", " ", text).split()
    numbers = [word for word in words if re.fullmatch(r"\d{1,6}", word)][:1]
    if numbers:
        words.remove(numbers[0])
    return (int(numbers[0]) if numbers else None), parse_cards(" ".join(words))


def _chosen(view: View, lane: int | None) -> int:
    if lane is None and len(view.lanes) > 1:
        raise InputError(f"say which lane, from 1 to {len(view.lanes)}")
    return 1 if lane is None else lane


def _discard(view: View, typed: Cards, suit: str) -> Card:
    if len(typed) > 1:
        raise InputError("discard one card at a time")
    if not (cards := typed or of_suit(view.hand, suit)):
        raise IllegalMoveError(f"that costs a {SUIT_NAMES[suit]}, and the hand has none")
    return encoding_of(view.rules.parkour.ranks).lowest(cards)


def _run(view: View, typed_lane: int | None, cards: Cards) -> Run:
    lane = _chosen(view, typed_lane)
    obstacles = obstacles_in(lane_numbered(view, lane))
    if not cards:
        if run := longest_run(view, lane, NO_DEADLINE):
            return run
        raise IllegalMoveError(next(s.reason for s in find_shortfalls(view) if s.lane == lane))
    groups: list[Cards] = [()]
    for card in cards:
        if card.suit != HEARTS and obstacles_in(groups[-1]):
            groups.append(())
        groups[-1] += (card,)
    if len(groups) > len(obstacles):
        raise IllegalMoveError(
            f"each spade or club meets an obstacle of its own, and lane {lane} has {len(obstacles)}"
        )
    return Run(lane, tuple(map(Payment, obstacles, groups)))
