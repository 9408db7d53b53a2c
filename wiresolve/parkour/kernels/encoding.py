"""Cards and rules as the kernels take them. `codes` explains the numbers."""

from collections.abc import Iterable
from functools import lru_cache

from wiresolve.parkour.cards import DECK, RANKS, SUITS, Card
from wiresolve.parkour.kernels.codes import DIAMONDS, FIRST_CODES, MOST_OBSTACLES, ORDER_BITS
from wiresolve.parkour.kernels.payments_kernel import Payer
from wiresolve.parkour.moves import Payment
from wiresolve.parkour.rules import cards_earned
from wiresolve.rules.options import Ranks
from wiresolve.rules.rules_file import Rules


class Encoding:
    """Turns cards into codes and words, and back, under one table of the ranks' values."""

    def __init__(self, ranks: Ranks) -> None:
        order = sorted(RANKS, key=ranks.__getitem__)
        first = dict(zip(SUITS, FIRST_CODES, strict=True))
        self.code = {card: first[card.suit] + order.index(card.rank) for card in DECK}
        self._order = {card: code & ORDER_BITS for card, code in self.code.items()}
        self._card = {code: card for card, code in self.code.items()}
        self._weight = {card: 1 << min(code, DIAMONDS) for card, code in self.code.items()}
        self.payer = Payer([ranks[order[min(code & ORDER_BITS, 12)]] for code in range(64)])
        self.payment = lru_cache(maxsize=16_384)(self._payment)  # games repeat the same few

    def codes(self, cards: Iterable[Card]) -> list[int]:
        return list(map(self.code.__getitem__, cards))

    def word(self, hand: Iterable[Card]) -> int:
        return sum(map(self._weight.__getitem__, hand))

    def _payment(self, obstacle: Card, word: int) -> Payment:
        cards = []
        while word:
            cards.append(self._card[(word & -word).bit_length() - 1])
            word &= word - 1
        return Payment(obstacle, tuple(cards))

    def highest_first(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._order.__getitem__, reverse=True)

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self.code.__getitem__)


@lru_cache(maxsize=64)
def encoding_of(ranks: Ranks) -> Encoding:
    return Encoding(ranks)


@lru_cache(maxsize=64)
def draws_of(rules: Rules) -> list[int]:
    """The cards earned for each number of obstacles, so that no kernel restates that rule."""
    return [cards_earned(obstacles, rules) for obstacles in range(MOST_OBSTACLES + 1)]
