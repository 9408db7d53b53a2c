"""A hand as the engines see it: upper limits on what a layout may use."""

from typing import NamedTuple

from wiresolve.common.limits import MAX_SIDE
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions

PLENTY = MAX_SIDE**2  # no layout can use more of anything


class Budget(NamedTuple):
    """Limits on a layout, or else the amounts that one uses.

    A wild part (a three-way or a four-way) counts towards both `straights` and `curves`, and the
    limit on `singles` stops it from being spent twice. A one-cell part on an end point may be of
    any shape, so it counts as a single only.
    """

    straights: int
    curves: int
    singles: int  # one-cell parts
    doubles: int
    parts: int

    def admits(self, used: "Budget") -> bool:
        return all(map(int.__ge__, self, used))

    def within(self, other: "Budget") -> "Budget":
        return Budget(*map(min, self, other))

    def capped(self, parts: int) -> "Budget":
        return Budget(*[min(limit, parts) for limit in self])


UNLIMITED = Budget(PLENTY, PLENTY, PLENTY, PLENTY, PLENTY)


class Stock(NamedTuple):
    """A hand, with the kinds that are worth the same counted together."""

    straights: int = 0
    curves: int = 0
    wilds: int = 0
    doubles: int = 0

    @classmethod
    def of(cls, hand: Hand, options: ElectricianOptions) -> "Stock":
        doubles = hand.double_straight if options.long_double else 0
        straights = hand.straight + hand.double_straight - doubles
        return cls(straights, hand.curve, hand.three_way + hand.four_way, doubles)

    def plus(
        self, straights: int = 0, curves: int = 0, wilds: int = 0, doubles: int = 0
    ) -> "Stock":
        return Stock(*map(int.__add__, self, (straights, curves, wilds, doubles)))

    def budget(self, most_wilds: int = PLENTY) -> Budget:
        straights, curves, wilds, doubles = self
        wilds = min(wilds, most_wilds)
        singles = straights + curves + wilds
        budget = Budget(straights + wilds, curves + wilds, singles, doubles, singles + doubles)
        return budget if budget.parts <= PLENTY else budget.capped(PLENTY)
