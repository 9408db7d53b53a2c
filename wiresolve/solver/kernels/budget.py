"""A hand as the engines see it: upper limits on what a layout may use."""

from typing import NamedTuple

from wiresolve.common.limits import MAX_SIDE
from wiresolve.grid.hand import Hand
from wiresolve.rules.options import ElectricianOptions

PLENTY = MAX_SIDE**2  # no layout can use more of anything
MANY = 128  # nor on a board that fits a bitboard

_new = tuple.__new__  # twice as quick as a NamedTuple's own constructor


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

    def within(self, other: "Budget") -> "Budget":
        """The budget that keeps to both."""
        return _new(Budget, map(min, self, other))

    def capped(self, parts: int) -> "Budget":
        """The same, for at most so many parts in all."""
        return self if parts >= self.parts else _new(Budget, (*self[:-1], parts))


UNLIMITED = Budget(PLENTY, PLENTY, PLENTY, PLENTY, PLENTY)


class Stock(NamedTuple):
    """A hand, with the kinds that are worth the same counted together."""

    straights: int = 0
    curves: int = 0
    wilds: int = 0
    doubles: int = 0

    @staticmethod
    def of(hand: Hand, options: ElectricianOptions) -> "Stock":
        straights, doubles = hand.straight, hand.double_straight
        if not options.long_double:
            straights, doubles = straights + doubles, 0
        return _new(Stock, (straights, hand.curve, hand.three_way + hand.four_way, doubles))

    def plus(
        self, straights: int = 0, curves: int = 0, wilds: int = 0, doubles: int = 0
    ) -> "Stock":
        more = self[0] + straights, self[1] + curves, self[2] + wilds, self[3] + doubles
        return _new(Stock, more)

    def budget(self, most_wilds: int = PLENTY, most_parts: int = PLENTY) -> Budget:
        """What a layout may use, if it is to keep to these limits as well."""
        straights, curves, wilds, doubles = self
        wilds = wilds if wilds < most_wilds else most_wilds
        singles = straights + curves + wilds
        parts = singles + doubles if singles + doubles < most_parts else most_parts
        budget = _new(Budget, (straights + wilds, curves + wilds, singles, doubles, parts))
        return budget if singles + doubles <= PLENTY else budget.within(UNLIMITED)

    def spent_on(self, used: Budget) -> "Stock":
        """The part of a stock with no wilds that a layout takes. Any single fits an end point."""
        straights = min(self.straights, used.singles - used.curves)
        return Stock(straights, used.singles - straights, 0, used.doubles)

    def wilds_needed(self, used: Budget) -> int:
        """How many pieces of a layout this stock's plain straights and curves cannot cover."""
        straights, curves = self.straights, self.curves
        return max(
            0, used.straights - straights, used.curves - curves, used.singles - straights - curves
        )
