"""Paying for obstacles: the ways to pay for one, and the cheapest way to pay for several.

`codes` explains codes and words. A payment is a word of the cards that it spends.
"""

from array import array
from collections.abc import Callable

from wiresolve.parkour.kernels.codes import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    ONE,
    ORDER_BITS,
    SPADES,
    STEPS_BETWEEN_CHECKS,
    SUIT_BITS,
    WORD,
)

NEVER = 1_000_000
MOST_BITS = 22  # 4 million entries of 16 bytes
KEY_BITS = 0x00FFFFFFFFFFFFFF
SCRAMBLE = 0x9E3779B97F4A7C15


class Payer:
    """Knows the cards' values. It never changes, so every search may share one."""

    def __init__(self, values: list[int]) -> None:
        """`values` has one for each of the 64 codes."""
        self.value = values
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
        """The sum of the values of some spades, clubs and hearts."""
        total = 0
        while cards:
            total += self.value[self.lowest(cards)]
            cards &= cards - 1
        return total

    def lean_payments(self, hand: int, obstacle: int) -> list[int]:
        """Every payment in which no card can be left out, or changed for a lower one of its suit.

        No other is ever needed. Whatever a hand can do, it can do with an extra card, by leaving
        that alone. It can also do it with a higher card in place of a lower one of the same suit,
        which pays for all that the lower one did and, as a heart, swaps just the same. That holds
        within a combo too: the higher card takes the lower one's place in a later payment.
        """
        found: list[int] = []
        if obstacle < CLUBS or obstacle >= DIAMONDS:
            self._lead_with(hand & (SUIT_BITS << SPADES), hand, self.value[obstacle], found)
        if obstacle >= CLUBS:
            self._lead_with(hand & (SUIT_BITS << CLUBS), hand, self.value[obstacle], found)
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

    Each obstacle takes exactly one spade or club, so the fewest cards means the fewest hearts. The
    search allows no hearts, then one, and so on; the first number that serves is searched to the
    end for the lowest total value. The obstacles come highest first: those have the fewest ways to
    be paid, and fail soonest.
    """

    def __init__(
        self, payer: Payer, hand: int, obstacles: list[int], check: Callable[[], None]
    ) -> None:
        self.payer = payer
        self.hand = hand
        self.check = check
        self.steps = 0
        self.obstacles = obstacles
        self.path = obstacles[:]  # room for a payment each
        self.given: list[int] = []
        self.best: list[int] = []
        self.best_spent = 0
        self.best_value = NEVER
        self.visited: Memo | None = None

    def next_cheapest(self) -> list[int] | None:
        """A lean payment for each obstacle: the cheapest cards that hold no set given before."""
        self.best_value = NEVER
        unpaid = 0
        for obstacle in self.obstacles:
            unpaid |= ONE << obstacle
        for hearts in range(self.payer.count(self.hand >> HEARTS & SUIT_BITS) + 1):
            self.visited = Memo(6) if len(self.obstacles) > 3 else None
            self._search(self.hand, unpaid, 0, hearts, 0)
            if self.best_value < NEVER:
                self.given.append(self.best_spent)
                return self.best
        return None

    def _search(self, hand: int, unpaid: int, depth: int, hearts: int, value: int) -> None:
        """Pay for the rest with at most so many hearts, having spent this much value."""
        if hearts < 0 or value + self._least_value(hand, unpaid, hearts) >= self.best_value:
            return
        if not unpaid:
            self._offer(self.hand - hand, value)
            return
        if self._was_visited(hand):
            return
        obstacle = self.obstacles[depth]
        for payment in reversed(self.payer.lean_payments(hand, obstacle)):
            self.path[depth] = payment
            self._search(
                hand - payment,
                unpaid - (ONE << obstacle),
                depth + 1,
                hearts + 1 - self.payer.count(payment),
                value + self.payer.total(payment),
            )

    def _offer(self, spent: int, value: int) -> None:
        for cards in self.given:
            if spent & cards == cards:
                return
        self.best = self.path[:]
        self.best_spent = spent
        self.best_value = value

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

    def _least_value(self, hand: int, unpaid: int, hearts: int) -> int:
        """A lower bound on the value still to spend, or NEVER if the hearts cannot be enough.

        Lower a level through the values, and count the obstacles at or above it that cannot each
        have a card of their own at or above it. So many need a heart; and summed over the levels,
        that is value which only hearts can supply. A payment is worth at least its obstacle, and
        at least its spade or club; so as many payments reach a level as there are obstacles that
        do, or obstacles that cannot have a card below it.
        """
        spades = clubs = diamonds = 0  # obstacles less cards, at or above the level
        all_spades = self._surplus(unpaid, hand, SPADES)
        all_clubs = self._surplus(unpaid, hand, CLUBS)
        all_diamonds = self.payer.count(unpaid >> DIAMONDS)
        if _unmatched(all_spades, all_clubs, all_diamonds):
            return NEVER
        high = high_spades = high_clubs = needy = lack = least = 0
        for order in range(12, -1, -1):
            is_spade, is_club = _bit(unpaid, order), _bit(unpaid, CLUBS + order)
            is_diamond = _bit(unpaid, DIAMONDS + order)
            high += is_spade + is_club + is_diamond
            high_spades += _bit(hand, order)
            high_clubs += _bit(hand, CLUBS + order)
            spades += is_spade - _bit(hand, order)
            clubs += is_club - _bit(hand, CLUBS + order)
            diamonds += is_diamond
            width = self.payer.value[order] - (self.payer.value[order - 1] if order else 0)
            if width:
                unmatched = _unmatched(spades, clubs, diamonds)
                forced = _unmatched(all_spades + high_spades, all_clubs + high_clubs, all_diamonds)
                needy = max(needy, unmatched)
                lack += width * unmatched
                least += width * max(high, forced)
        return least if needy <= hearts and lack <= self._best_hearts(hand, hearts) else NEVER

    def _surplus(self, unpaid: int, hand: int, suit: int) -> int:
        count = self.payer.count(unpaid >> suit & SUIT_BITS)
        return count - self.payer.count(hand >> suit & SUIT_BITS)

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
