"""The ways to pay for a row of obstacles, cheapest first."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from wiresolve.common.limits import Deadline
from wiresolve.parkour.cards import Card, Cards, of_suit, without
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.kernels.payments_kernel import ComboSearch
from wiresolve.parkour.moves import Payment
from wiresolve.parkour.rules import Obstacle, card_values
from wiresolve.rules.rules_file import Rules

Payments = tuple[Payment, ...]
NO_DEADLINE = Deadline(None)


def spent_by(payments: Payments) -> Cards:
    return tuple([card for payment in payments for card in payment.cards])


def cost(payments: Payments, rules: Rules) -> tuple[int, int]:
    """The number of cards, and then their total value."""
    spent = spent_by(payments)
    return len(spent), sum(map(card_values(rules.parkour.ranks).__getitem__, spent))


def lean_ways_to_pay(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules, deadline: Deadline = NO_DEADLINE
) -> Iterator[Payments]:
    """Sets of cards that pay for all the obstacles, cheapest first.

    A set is lean if no card can be left out, or changed for a lower one of its suit that is in the
    hand. Every lean set is given, and perhaps a few others.
    """
    encoding = encoding_of(rules.parkour)
    hardest = encoding.hardest_first(obstacles) if len(obstacles) > 1 else obstacles
    coded = [(encoding.code[obstacle.card], obstacle.need) for obstacle in hardest]
    search = ComboSearch(encoding.payer, encoding.bits(hand), coded, deadline.check)
    while (paid := search.next_cheapest()) is not None:
        yield tuple([encoding.payment(each.card, paid[hardest.index(each)]) for each in obstacles])


def all_ways_to_pay(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules, deadline: Deadline
) -> Iterator[Payments]:
    """Every set of cards that pays for all the obstacles with no card to spare, cheapest first.

    Such a set is either lean, or a cheaper one with a card changed for the next higher of its suit.
    """
    lean = lean_ways_to_pay(obstacles, hand, rules, deadline)
    waiting: list[tuple[tuple[int, int], int, bool, Payments]] = []
    arrivals = count()
    given: list[set[Card]] = []

    def queue(payments: Payments | None, is_lean: bool) -> None:
        if payments is not None:
            heappush(waiting, (cost(payments, rules), next(arrivals), is_lean, payments))

    queue(next(lean, None), is_lean=True)
    while waiting:
        *_, is_lean, payments = heappop(waiting)
        spent = set(spent_by(payments))
        # A set with a card to spare holds a set of fewer cards, which has been given already.
        if not any(earlier <= spent for earlier in given):
            given.append(spent)
            yield payments
            for dearer in _one_card_higher(payments, hand, rules):
                queue(dearer, is_lean=False)
        if is_lean:
            queue(next(lean, None), is_lean=True)


def _one_card_higher(payments: Payments, hand: Cards, rules: Rules) -> Iterator[Payments]:
    encoding = encoding_of(rules.parkour)
    kept = without(hand, spent_by(payments))
    for index, payment in enumerate(payments):
        for card in payment.cards:
            higher = [c for c in of_suit(kept, card.suit) if encoding.code[c] > encoding.code[card]]
            if higher:
                cards = (*without(payment.cards, (card,)), encoding.lowest(higher))
                yield (*payments[:index], Payment(payment.obstacle, cards), *payments[index + 1 :])
