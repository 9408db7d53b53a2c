"""Cards and rules as the kernels take them. `codes` explains the numbers."""

from collections.abc import Iterable
from functools import lru_cache

from wiresolve.parkour.cards import DECK, RANKS, SUITS, Card
from wiresolve.parkour.kernels.codes import DIAMONDS, FIRST_CODES, NO_RUN_UP, ORDER_BITS
from wiresolve.parkour.kernels.payments_kernel import Options
from wiresolve.parkour.moves import Payment
from wiresolve.parkour.rules import Obstacle
from wiresolve.rules.options import ParkourOptions


class Encoding:
    """Turns cards into codes and words, and back, under one set of options."""

    def __init__(self, options: ParkourOptions) -> None:
        order = sorted(RANKS, key=options.ranks.__getitem__)
        first = dict(zip(SUITS, FIRST_CODES, strict=True))
        self.code = {card: first[card.suit] + order.index(card.rank) for card in DECK}
        self._bit = {card: 1 << code for card, code in self.code.items()}
        self._weight = {card: 1 << min(code, DIAMONDS) for card, code in self.code.items()}
        self.options = Options(options, self.code)
        self.payment = lru_cache(maxsize=16_384)(self._payment)  # games repeat the same few

    def codes(self, cards: Iterable[Card]) -> list[int]:
        return list(map(self.code.__getitem__, cards))

    def run_up(self, heart: Card | None) -> int:
        return self.code[heart] if heart else NO_RUN_UP

    def word(self, hand: Iterable[Card]) -> int:
        return sum(map(self._weight.__getitem__, hand))

    def bits(self, hand: Iterable[Card]) -> int:
        """A word in which the diamonds too have a bit each."""
        return sum(map(self._bit.__getitem__, hand))

    def _payment(self, obstacle: Card, bits: int) -> Payment:
        return Payment(obstacle, tuple(card for card, bit in self._bit.items() if bits & bit))

    def hardest_first(self, obstacles: Iterable[Obstacle]) -> list[Obstacle]:
        return sorted(obstacles, key=lambda it: (-it.need, -(self.code[it.card] & ORDER_BITS)))

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self.code.__getitem__)


@lru_cache(maxsize=64)
def encoding_of(options: ParkourOptions) -> Encoding:
    return Encoding(options)
