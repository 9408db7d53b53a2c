"""The payments for one obstacle that are worth trying. `encoding` explains codes and words."""

SPADES = 0  # each suit's first code
CLUBS = 16
HEARTS = 32
DIAMONDS = 48
ONE = 1
SUIT_BITS = 0x1FFF


class Payer:
    """Knows the cards' values. It never changes, so every search may share one."""

    def __init__(self, rising_values: list[int]) -> None:
        self.value = [rising_values[min(code % 16, 12)] for code in range(64)]
        self.exponent = [0] * 67
        for bit in range(64):
            self.exponent[(ONE << bit) % 67] = (
                bit  # no two of these powers leave the same remainder
            )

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
            while lower >= card & ~15 and self.value[card] - self.value[lower] <= excess:
                if spare >> lower & 1:
                    return False
                lower -= 1
            paid &= paid - 1
        return True
