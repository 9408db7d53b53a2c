"""What beats an obstacle, how far a run gets, and what it earns.

`legality` says which moves these rules allow, and `effects` what each move does.
"""

from collections.abc import Iterable
from functools import lru_cache

from wiresolve.parkour.card_notation import SUIT_NAMES
from wiresolve.parkour.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, Cards, of_suit
from wiresolve.rules.options import Ranks
from wiresolve.rules.rules_file import Rules

ANSWERED_BY = {SPADES: (SPADES,), CLUBS: (CLUBS,), DIAMONDS: (SPADES, CLUBS), HEARTS: ()}


def answers_in_words(obstacle: Card) -> str:
    """'a spade', or 'a spade or a club'."""
    return " or ".join(f"a {SUIT_NAMES[suit]}" for suit in ANSWERED_BY[obstacle.suit])


def obstacles_in(lane: Iterable[Card]) -> list[Card]:
    """Every card but the hearts, which are open ground."""
    return [card for card in lane if card[1] != HEARTS]


@lru_cache(maxsize=64)
def card_values(ranks: Ranks) -> dict[Card, int]:
    return {card: ranks[card.rank] for card in DECK}


def short_by(obstacle: Card, cards: Iterable[Card], rules: Rules) -> int:
    """How far the cards' values fall below the obstacle's. At 0 or less they are enough."""
    value = card_values(rules.parkour.ranks)
    return value[obstacle] - sum(map(value.__getitem__, cards))


def strongest_answer(obstacle: Card, hand: Cards, rules: Rules) -> Cards:
    """The hand's best card of a suit that answers the obstacle, with every heart; or nothing."""
    if not (answers := of_suit(hand, *ANSWERED_BY[obstacle.suit])):
        return ()
    return (max(answers, key=card_values(rules.parkour.ranks).__getitem__), *of_suit(hand, HEARTS))


def can_pass(card: Card, hand: Cards, rules: Rules) -> bool:
    return card.suit == HEARTS or short_by(card, strongest_answer(card, hand, rules), rules) <= 0


def rows_passed(lane: Cards, obstacles: int) -> int:
    """How far down the lane a run gets that beats so many obstacles: up to the next one."""
    for index, card in enumerate(lane):
        if card[1] != HEARTS:
            if obstacles == 0:
                return index
            obstacles -= 1
    return len(lane)


def cards_earned(obstacles: int, rules: Rules) -> int:
    """A run draws a card for its first obstacle, and the combo bonus for each further one."""
    return 1 + rules.parkour.combo_bonus * (obstacles - 1) if obstacles else 0


def most_lanes(rules: Rules) -> int:
    return 1 + rules.parkour.side_routes
