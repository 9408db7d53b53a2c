"""Cards as the kernels take them.

A card's code is 16 * suit + order: the suits are spades, clubs, hearts and diamonds, and the
order runs from 0 to 12 by rising value, whatever values the rules give the ranks. A hand is a
word with a bit for each spade, club and heart. Diamonds are only ever discarded, so the word
just counts them, from bit 48 up.
"""

from collections.abc import Iterable
from functools import lru_cache

from wiresolve.parkour.cards import DECK, RANKS, SUITS, Card
from wiresolve.parkour.kernels.payments_kernel import Payer
from wiresolve.parkour.moves import Payment
from wiresolve.rules.options import Ranks

_FIRST_DIAMOND = 48


class Encoding:
    def __init__(self, ranks: Ranks) -> None:
        order = sorted(RANKS, key=ranks.__getitem__)
        self.code = {card: 16 * SUITS.index(card.suit) + order.index(card.rank) for card in DECK}
        self._card = {code: card for card, code in self.code.items()}
        self._weight = {card: 1 << min(code, _FIRST_DIAMOND) for card, code in self.code.items()}
        self.payer = Payer([ranks[rank] for rank in order])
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

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self.code.__getitem__)


@lru_cache(maxsize=64)
def encoding_of(ranks: Ranks) -> Encoding:
    return Encoding(ranks)
