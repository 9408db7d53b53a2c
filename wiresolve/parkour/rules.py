"""What is an obstacle and what beats it, how far a run gets, and what it earns.

`legality` says which moves these rules allow, and `effects` what each move does.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from wiresolve.parkour.card_notation import SUIT_NAMES
from wiresolve.parkour.cards import (
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUITS,
    Card,
    Cards,
    of_suit,
)
from wiresolve.parkour.position import Position
from wiresolve.rules.options import RUN_UP, SECOND_WIND, SPRINT, ParkourOptions, Ranks
from wiresolve.rules.rules_file import Rules

# A heart is an obstacle only under sprint. One card of any rank beats it, and no heart is added.
ANSWERED_BY = {SPADES: (SPADES,), CLUBS: (CLUBS,), DIAMONDS: (SPADES, CLUBS), HEARTS: SUITS}


class Obstacle(Struct, frozen=True, gc=False):
    """A card that must be paid for, as the runner will meet it."""

    card: Card
    need: int  # the value that its payment must reach
    run_up: Card | None  # the heart whose value has been taken off the need


def is_open(card: Card, rules: Rules) -> bool:
    """Whether a card on the table is passed without payment."""
    return card[1] == HEARTS and rules.parkour.hearts != SPRINT


def run_up_after(passed: Card, rules: Rules) -> Card | None:
    """Under run-up, a heart adds its value to the next payment if it is the last card passed."""
    return passed if passed[1] == HEARTS and rules.parkour.hearts == RUN_UP else None


def picked_up(passed: Cards, rules: Rules) -> Cards:
    """Under second wind, the hearts that a move passed join the hand when the move is over."""
    return tuple(of_suit(passed, HEARTS)) if rules.parkour.hearts == SECOND_WIND else ()


def obstacles_in(position: Position, lane: Cards) -> tuple[Obstacle, ...]:
    """What a run down this lane must pay for, nearest first."""
    return _obstacles(lane, position.run_up, position.rules.parkour)


@lru_cache(maxsize=4096)  # games repeat the same few short lanes
def _obstacles(lane: Cards, run_up: Card | None, options: ParkourOptions) -> tuple[Obstacle, ...]:
    rules, value, obstacles = Rules(parkour=options), card_values(options.ranks), []
    for card in lane:
        if not is_open(card, rules):
            need = 0 if card.suit == HEARTS else value[card] - (value[run_up] if run_up else 0)
            obstacles.append(Obstacle(card, need, run_up))
        run_up = run_up_after(card, rules)
    return tuple(obstacles)


def answers_in_words(obstacle: Card) -> str:
    """'a spade', 'a spade or a club', or 'any one card'."""
    if obstacle.suit == HEARTS:
        return "any one card"
    return " or ".join(f"a {SUIT_NAMES[suit]}" for suit in ANSWERED_BY[obstacle.suit])


@lru_cache(maxsize=64)
def card_values(ranks: Ranks) -> dict[Card, int]:
    return {card: ranks[card.rank] for card in DECK}


def short_by(obstacle: Obstacle, cards: Iterable[Card], rules: Rules) -> int:
    """How far the cards' values fall below the obstacle's need. At 0 or less they are enough."""
    return obstacle.need - sum(map(card_values(rules.parkour.ranks).__getitem__, cards))


def strongest_answer(obstacle: Card, hand: Cards, rules: Rules) -> Cards:
    """The hand's best card of a suit that answers the obstacle, with every heart that may join."""
    if not (answers := of_suit(hand, *ANSWERED_BY[obstacle[1]])):
        return ()
    best = max(answers, key=card_values(rules.parkour.ranks).__getitem__)
    return (best,) if obstacle[1] == HEARTS else (best, *of_suit(hand, HEARTS))


def can_beat(obstacle: Obstacle, hand: Cards, rules: Rules) -> bool:
    cards = strongest_answer(obstacle.card, hand, rules)
    return bool(cards) and short_by(obstacle, cards, rules) <= 0


def can_enter(position: Position, lane: Cards) -> bool:
    """Whether the runner can pass the lane's first card."""
    first = obstacles_in(position, lane[:1])
    return not first or can_beat(first[0], position.hand, position.rules)


def rows_passed(lane: Cards, obstacles: int, rules: Rules) -> int:
    """How far down the lane a run gets that beats so many obstacles: up to the next one."""
    for index, card in enumerate(lane):
        if not is_open(card, rules):
            if obstacles == 0:
                return index
            obstacles -= 1
    return len(lane)


def cards_earned(obstacles: int, rules: Rules) -> int:
    """A run draws a card for its first obstacle, and the combo bonus for each further one."""
    return 1 + rules.parkour.combo_bonus * (obstacles - 1) if obstacles else 0


def most_lanes(rules: Rules) -> int:
    return 1 + rules.parkour.side_routes
