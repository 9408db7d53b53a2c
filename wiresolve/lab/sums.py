"""Running sums over games, and the 95% intervals that they give.

Every figure is a ratio of two totals, such as puzzles solved over puzzles rolled. Games are
independent but what happens inside one is not, so a ratio's variance is taken over games (the
delta method). Two ratios from the same games are paired in the same way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from math import inf, sqrt
from operator import add, mul

from wiresolve.lab.intervals import Figure, student_t, wilson

# What is never or seldom seen shows no variance, and would look certain. So every variance allows
# for this many odd games more, which for a count of 0 in n games gives about the rule of three.
UNSEEN = 2


@dataclass(frozen=True, slots=True)
class Sums:
    """The sums and the sums of products of a numerator and a denominator, or of two of each.

    They are whole numbers, so they are exact however the games are split into batches.
    """

    games: int  # those that had anything to count
    totals: tuple[int, ...]
    products: tuple[int, ...]

    @classmethod
    def of(cls, columns: Sequence[Sequence[int]]) -> "Sums":
        pairs = combinations_with_replacement(columns, 2)
        return cls(
            sum(map(any, zip(*columns[1::2], strict=True))),
            tuple(map(sum, columns)),
            tuple([sum(map(mul, one, other)) for one, other in pairs]),
        )

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.games + other.games,
            tuple(map(add, self.totals, other.totals)),
            tuple(map(add, self.products, other.products)),
        )

    def mean(self) -> Figure | None:
        """Student's interval. None if there was nothing to count."""
        top, bottom = self.totals
        if not bottom:
            return None
        figure = self._around(top / bottom, self._variance() + UNSEEN / bottom**2)
        return Figure(figure.mean, max(0.0, figure.low), figure.high)  # no count is negative

    def rate(self, unit: int) -> Figure | None:
        """Wilson's interval, on fewer trials where those within a game go together.

        One trial is `unit` in the denominator, which lets a shared win be a whole number.
        """
        top, bottom = self.totals
        if not bottom:
            return None
        rate, variance = top / bottom, self._variance()
        trials = min(bottom / unit, rate * (1 - rate) / variance) if variance else self.games
        figure = wilson(rate * trials, trials)
        return Figure(rate, min(rate, figure.low), max(rate, figure.high))

    def difference(self, unit: int | None) -> Figure | None:
        """The first ratio less the second. `unit` is as for `rate`, or None for means."""
        top, bottom, other_top, other_bottom = self.totals
        if not bottom or not other_bottom:
            return None
        doubt = UNSEEN * (unit or 1) ** 2 / (bottom * other_bottom)
        figure = self._around(top / bottom - other_top / other_bottom, self._variance() + doubt)
        return Figure(figure.mean, max(-1.0, figure.low), min(1.0, figure.high)) if unit else figure

    def _variance(self) -> float:
        """Of the ratio, or of the difference of the two. It is summed exactly, then divided."""
        tops, bottoms = self.totals[::2], self.totals[1::2]
        scale = bottoms[0] ** 2 * (bottoms[1] ** 2 if bottoms[1:] else 1)
        weights = []
        for sign, top, bottom in zip((1, -1), tops, bottoms, strict=False):
            weights += [sign * scale // bottom, -sign * scale * top // bottom**2]
        places = range(len(weights))
        sums = dict(zip(combinations_with_replacement(places, 2), self.products, strict=True))
        spread = sum(
            weights[i] * weights[j] * sums[min(i, j), max(i, j)] for i, j in product(places, places)
        )
        return float(spread / scale**2)

    def _around(self, value: float, variance: float) -> Figure:
        if self.games < 2:
            return Figure(value, -inf, inf)
        half = student_t(self.games - 1) * sqrt(variance * self.games / (self.games - 1))
        return Figure(value, value - half, value + half)
