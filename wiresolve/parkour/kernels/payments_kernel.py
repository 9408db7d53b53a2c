# cython: infer_types=True
"""Paying for obstacles under the options: the ways to pay for one, and the cheapest for several.

`codes` explains codes and words. A payment is a word of the cards that it spends.
"""

from array import array
from collections.abc import Callable

from wiresolve.parkour.cards import Card
from wiresolve.parkour.kernels.codes import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    NO_RUN_UP,
    ONE,
    ORDER_BITS,
    SPADES,
    STEPS_BETWEEN_CHECKS,
    SUIT_BITS,
    WORD,
)
from wiresolve.parkour.rules import card_values, cards_earned, is_open, picked_up, run_up_after
from wiresolve.rules.options import RUN_UP, SECOND_WIND, SPRINT, ParkourOptions
from wiresolve.rules.rules_file import Rules

NEVER = 1_000_000
MOST_BITS = 22  # 4 million entries of 16 bytes
KEY_BITS = 0x00FFFFFFFFFFFFFF
SCRAMBLE = 0x9E3779B97F4A7C15


class Options:
    """The options as C numbers, filled in from the plain rules, so that none is restated."""

    def __init__(self, options: ParkourOptions, codes: dict[Card, int]) -> None:
        rules = Rules(parkour=options)
        self.payer = Payer({code: card_values(options.ranks)[card] for card, code in codes.items()})
        self.side_routes = options.side_routes
        self.may_decline = options.decline_draw
        self.second_wind = options.hearts == SECOND_WIND
        self.run_up = options.hearts == RUN_UP
        self.sprint = options.hearts == SPRINT
        self.draws = [cards_earned(obstacles, rules) for obstacles in range(len(codes) + 1)]
        # By the code of a card on the table:
        self.is_open = [False] * 64
        self.run_up_after = [NO_RUN_UP] * 64
        self.picked_up = [0] * 64  # what passing it adds to the hand's word, once the move is over
        for card, code in codes.items():
            self.is_open[code] = is_open(card, rules)
            self.run_up_after[code] = code if run_up_after(card, rules) else NO_RUN_UP
            self.picked_up[code] = 1 << code if picked_up((card,), rules) else 0


class Payer:
    """Knows the cards' values. It never changes, so every search may share one."""

    def __init__(self, values: dict[int, int]) -> None:
        self.value = [values.get(code, 0) for code in range(64)]
        self.exponent = [0] * 67
        for bit in range(64):  # no two of these powers leave the same remainder
            self.exponent[(ONE << bit) % 67] = bit

    def lowest(self, bits: int) -> int:
        """The place of the lowest bit that is set."""
        return self.exponent[(bits & ~(bits - 1)) % 67]

    def count(self, bits: int) -> int:
        count = 0
        while bits:
            bits &= bits - 1
            count += 1
        return count

    def total(self, cards: int) -> int:
        """The sum of the values of some cards that have a bit each."""
        total = 0
        while cards:
            total += self.value[self.lowest(cards)]
            cards &= cards - 1
        return total

    def ways_past(self, hand: int, obstacle: int, run_up: int) -> list[int]:
        """The lean payments from a hand whose diamonds are counted."""
        need = self.value[obstacle] - (0 if run_up == NO_RUN_UP else self.value[run_up])
        return self.lean_payments(hand, obstacle, need, ONE << DIAMONDS if hand >> DIAMONDS else 0)

    def lean_payments(self, hand: int, obstacle: int, need: int, diamond: int) -> list[int]:
        """Every payment in which no card can be left out, or changed for a lower one of its suit.

        No other is ever needed. Whatever a hand can do, it can do with an extra card, by leaving
        that alone. It can also do it with a higher card in place of a lower one of the same suit,
        which pays for all that the lower one did and, as a heart, swaps just the same. That holds
        within a combo too: the higher card takes the lower one's place in a later payment.
        It holds under each rule for hearts, since none lets the cards that are paid change what
        is passed, drawn or picked up, or the next run-up.

        `diamond` is the word of the hand's lowest diamond, or 0. It can pay only for a heart.
        """
        found: list[int] = []
        if HEARTS <= obstacle < DIAMONDS:
            self._lead_with(hand & (SUIT_BITS << SPADES), hand, 0, found)
            self._lead_with(hand & (SUIT_BITS << CLUBS), hand, 0, found)
            self._lead_with(hand & (SUIT_BITS << HEARTS), hand, 0, found)
            if diamond:
                found.append(diamond)
            return found
        if obstacle < CLUBS or obstacle >= DIAMONDS:
            self._lead_with(hand & (SUIT_BITS << SPADES), hand, need, found)
        if obstacle >= CLUBS:
            self._lead_with(hand & (SUIT_BITS << CLUBS), hand, need, found)
        return found

    def _lead_with(self, leads: int, hand: int, target: int, found: list[int]) -> None:
        hearts = hand & (SUIT_BITS << HEARTS)
        while leads:
            lead = self.lowest(leads)
            if self.value[lead] >= target:
                found.append(ONE << lead)
                return
            self._add_hearts(ONE << lead, hearts, hand, target - self.value[lead], found)
            leads &= leads - 1

    def _add_hearts(self, paid: int, hearts: int, hand: int, lack: int, found: list[int]) -> None:
        """Make up what is short: choose the highest heart to add, and then the ones below it."""
        below = 0
        reach = 0
        while hearts:
            heart = self.lowest(hearts)
            value = self.value[heart]
            if value >= lack:
                if self._is_lean(paid | ONE << heart, hand, value - lack):
                    found.append(paid | ONE << heart)
                return
            reach += value
            if reach >= lack:
                self._add_hearts(paid | ONE << heart, below, hand, lack - value, found)
            below |= ONE << heart
            hearts &= hearts - 1

    def _is_lean(self, paid: int, hand: int, excess: int) -> bool:
        """Whether changing any card for the next lower one in the hand loses over the excess."""
        spare = hand & ~paid
        while paid:
            card = self.lowest(paid)
            lower = card - 1
            while lower >= card & ~ORDER_BITS and self.value[card] - self.value[lower] <= excess:
                if spare >> lower & 1:
                    return False
                lower -= 1
            paid &= paid - 1
        return True


class ComboSearch:
    """The cheapest cards of a hand that pay for all of some obstacles, by branch and bound.

    Each obstacle takes exactly one card beside the hearts that are added, so the fewest cards means
    the fewest of those. The search allows no hearts, then one, and so on; the first number that
    serves is searched to the end for the lowest total value. The obstacles come hardest first:
    those have the fewest ways to be paid, and fail soonest.
    """

    def __init__(
        self, payer: Payer, hand: int, obstacles: list[tuple[int, int]], check: Callable[[], None]
    ) -> None:
        """Each obstacle is its code and its need. In `hand`, the diamonds have a bit each."""
        self.payer = payer
        self.hand = hand
        self.check = check
        self.steps = 0
        self.obstacles = obstacles
        self.path = [0] * len(obstacles)  # a payment for each
        self.unpaid = bytearray(64)
        for obstacle, need in obstacles:
            self.unpaid[self._easier(obstacle, need)] += 1
        self.given: list[int] = []
        self.best: list[int] = []
        self.best_value = NEVER
        self.visited: Memo | None = None

    def next_cheapest(self) -> list[int] | None:
        """A lean payment for each obstacle: the cheapest cards that hold no set given before."""
        self.best_value = NEVER
        spare = self.payer.count(self.hand) - len(self.obstacles)
        for hearts in range(min(spare, self.payer.count(self.hand >> HEARTS & SUIT_BITS)) + 1):
            self.visited = Memo(6) if len(self.obstacles) > 3 else None
            self._search(self.hand, 0, hearts, 0)
            if self.best_value < NEVER:
                self.given.append(sum(self.best))
                return self.best
        return None

    def _easier(self, obstacle: int, need: int) -> int:
        """The code under which `unpaid` counts an obstacle, for the bound.

        It is the highest of its suit that is no harder to beat.
        """
        while obstacle & ORDER_BITS and self.payer.value[obstacle] > need:
            obstacle -= 1
        return obstacle

    def _search(self, hand: int, depth: int, hearts: int, value: int) -> None:
        """Pay for the rest, adding at most so many hearts, having spent this much value."""
        if hearts < 0 or value + self._least_value(hand, hearts) >= self.best_value:
            return
        if depth == len(self.obstacles):
            if self._is_new(self.hand - hand):
                self.best, self.best_value = self.path[:], value
            return
        if self._was_visited(hand):
            return
        obstacle, need = self.obstacles[depth]
        diamonds = hand & SUIT_BITS << DIAMONDS
        payments = self.payer.lean_payments(hand, obstacle, need, diamonds & ~(diamonds - 1))
        self.unpaid[self._easier(obstacle, need)] -= 1
        for payment in reversed(payments):
            self.path[depth] = payment
            left = hearts + 1 - self.payer.count(payment)
            self._search(hand - payment, depth + 1, left, value + self.payer.total(payment))
        self.unpaid[self._easier(obstacle, need)] += 1

    def _is_new(self, spent: int) -> bool:
        return all(spent & cards != cards for cards in self.given)

    def _was_visited(self, hand: int) -> bool:
        """The cards that are left settle all else: the depth, the hearts allowed and the value."""
        self.steps += 1
        if self.steps % STEPS_BETWEEN_CHECKS == 0:
            self.check()
        if self.visited is None:
            return False
        if self.visited.get(hand, 0) >= 0:
            return True
        self.visited.put(hand, 0, 0)
        return False

    def _least_value(self, hand: int, hearts: int) -> int:
        """A lower bound on the value still to spend, or NEVER if the hearts cannot be enough.

        Lower a level through the values, and count the obstacles at or above it that cannot each
        have a card of their own at or above it. So many need a heart; and summed over the levels,
        that is value which only hearts can supply. A payment is worth at least its obstacle, and
        at least its spade or club; so as many payments reach a level as there are obstacles that
        do, or obstacles that cannot have a card below it. Hearts on the table are left out.
        """
        spades = clubs = diamonds = 0  # obstacles less cards, at or above the level
        all_spades = self._unpaid_of(SPADES) - self.payer.count(hand >> SPADES & SUIT_BITS)
        all_clubs = self._unpaid_of(CLUBS) - self.payer.count(hand >> CLUBS & SUIT_BITS)
        all_diamonds = self._unpaid_of(DIAMONDS)
        if _unmatched(all_spades, all_clubs, all_diamonds):
            return NEVER
        high = high_spades = high_clubs = needy = lack = least = 0
        for order in range(12, -1, -1):
            new_spades, new_clubs = self.unpaid[order], self.unpaid[CLUBS + order]
            new_diamonds = self.unpaid[DIAMONDS + order]
            high += new_spades + new_clubs + new_diamonds
            high_spades += _bit(hand, order)
            high_clubs += _bit(hand, CLUBS + order)
            spades += new_spades - _bit(hand, order)
            clubs += new_clubs - _bit(hand, CLUBS + order)
            diamonds += new_diamonds
            width = self.payer.value[order] - (self.payer.value[order - 1] if order else 0)
            if width:
                unmatched = _unmatched(spades, clubs, diamonds)
                forced = _unmatched(all_spades + high_spades, all_clubs + high_clubs, all_diamonds)
                needy = max(needy, unmatched)
                lack += width * unmatched
                least += width * max(high, forced)
        return least if needy <= hearts and lack <= self._best_hearts(hand, hearts) else NEVER

    def _unpaid_of(self, suit: int) -> int:
        count = 0
        for order in range(13):
            count += self.unpaid[suit + order]
        return count

    def _best_hearts(self, hand: int, hearts: int) -> int:
        total = 0
        for order in range(12, -1, -1):
            if hearts and _bit(hand, HEARTS + order):
                total += self.payer.value[order]
                hearts -= 1
        return total


def _bit(word: int, place: int) -> int:
    return word >> place & 1


def _unmatched(spades: int, clubs: int, diamonds: int) -> int:
    """Obstacles left without a card, given each suit's obstacles less its cards."""
    spare = max(0, -spades) + max(0, -clubs)
    return max(0, spades) + max(0, clubs) + max(0, diamonds - spare)


class Memo:
    """Maps a word and 56 more bits to a number from 0 to 254.

    Keys are kept whole, so an answer is never another key's. A new entry overwrites whatever had
    its slot, so one may be forgotten: that costs time, never truth. The table starts with 2 to the
    power `first_bits` slots, and grows up to its bound.
    """

    def __init__(self, first_bits: int) -> None:
        self._allocate(first_bits)

    def _allocate(self, bits: int) -> None:
        self.bits = bits
        self.room = 1 << (bits - 1)
        self.slots = array("Q", [0]) * (2 << bits)

    def _slot(self, first: int, second: int) -> int:
        mixed = (first * SCRAMBLE + second) & WORD
        mixed = ((mixed ^ mixed >> 32) * SCRAMBLE) & WORD
        return 2 * (mixed >> (64 - self.bits))

    def get(self, first: int, second: int) -> int:
        """The number for this key, or -1."""
        slot = self._slot(first, second)
        if self.slots[slot] != first or self.slots[slot + 1] & KEY_BITS != second:
            return -1
        stored = self.slots[slot + 1] >> 56
        return stored - 1

    def put(self, first: int, second: int, number: int) -> None:
        if self.bits < MOST_BITS:
            self.room -= 1
            if self.room == 0:
                self._grow()
        self._write(first, second | (number + 1) << 56)

    def _write(self, first: int, tagged: int) -> None:
        slot = self._slot(first, tagged & KEY_BITS)
        self.slots[slot] = first
        self.slots[slot + 1] = tagged

    def _grow(self) -> None:
        old = self.slots
        self._allocate(self.bits + 2)
        for slot in range(0, len(old), 2):
            if old[slot + 1]:
                self._write(old[slot], old[slot + 1])
