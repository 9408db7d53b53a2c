"""A measured figure with its 95% interval, and the running sums over games that give one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, product, starmap
from math import expm1, inf, isfinite, prod, sqrt
from operator import add, mul, sub

Z95 = 1.959963984540054
_FIRST_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306)  # by degrees of freedom
# What is never or seldom seen shows no variance, and would look certain. So every variance allows
# for this many odd games more, which for a count of 0 in n games gives about the rule of three.
UNSEEN = 2
SIGNS = (1, -1, -1, 1)  # of the ratios in a, in a - b, and in (a - b) - (c - d)


@dataclass(frozen=True, slots=True)
class Figure:
    """An estimate and its 95% interval."""

    mean: float
    low: float
    high: float

    def to_dict(self) -> dict[str, float | None]:
        """A single game gives an endless interval, which JSON can only show as null."""
        ends = {"mean": self.mean, "low": self.low, "high": self.high}
        return {name: value if isfinite(value) else None for name, value in ends.items()}


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t, within 0.2%. Past the table it is Fisher's series."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    z = Z95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def student(mean: float, variance: float, count: int) -> Figure:
    """Student's interval. `variance` is the mean's own, as seen in `count` independent samples."""
    if count < 2:
        return Figure(mean, -inf, inf)
    half = student_t(count - 1) * sqrt(variance * count / (count - 1))
    return Figure(mean, mean - half, mean + half)


def standard_errors(change: Figure, count: int) -> float:
    """How far from 0 a change is, given its Student's interval from so many samples."""
    half = change.mean - change.low if change.mean > 0 else change.high - change.mean
    return abs(change.mean) / half * student_t(count - 1) if count > 1 else 0


def errors_to_be_clear(figures: int, count: int) -> float:
    """How many standard errors make a change clear, when so many figures are compared.

    If nothing changed, all stay below it 19 times in 20 (Bonferroni's correction). The normal
    distribution's point becomes Student's by an approximation that needs four samples.
    """
    from statistics import NormalDist

    z, freedom = NormalDist().inv_cdf(1 - 0.025 / figures), count - 1
    if freedom < 3:
        return inf
    return sqrt(freedom * expm1(z * z * (freedom - 1.5) / (freedom - 1) ** 2))


def mean_of(samples: Sequence[int]) -> Figure:
    """The mean of independent samples. For a paired gap, pass the differences."""
    count, total = len(samples), sum(samples)
    spread = count * sum(map(mul, samples, samples)) - total**2
    return student(total / count, spread / count**3, count)


def wilson(hits: float, trials: float) -> Figure:
    """A rate with Wilson's interval, which holds near 0 and 1 too."""
    rate = hits / trials
    pull = Z95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = Z95 * sqrt((rate * (1 - rate) + pull / 4) / trials) / (1 + pull)
    return Figure(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))


@dataclass(frozen=True, slots=True)
class Sums:
    """The sums and the sums of products of the numerators and denominators of 1, 2 or 4 ratios.

    Every figure is a ratio of two totals, such as puzzles solved over puzzles rolled. Games are
    independent but what happens inside one is not, so a ratio's variance is taken over games (the
    delta method). Two ratios from the same games are paired in the same way.

    The sums are whole numbers, so they are exact however the games are split into batches.
    """

    games: int  # those that had anything to count
    totals: tuple[int, ...]
    products: tuple[int, ...]

    @classmethod
    def of(cls, columns: Sequence[Sequence[int]]) -> "Sums":
        """A denominator is mostly the same in every game, and such a column needs no products."""
        totals = tuple(map(sum, columns))
        same = [one[0] if one and one.count(one[0]) == len(one) else None for one in columns]

        def product_sum(one: int, other: int) -> int:
            for steady, varying in (one, other), (other, one):
                if (value := same[steady]) is not None:
                    return value * totals[varying]
            return sum(map(mul, columns[one], columns[other]))

        pairs = combinations_with_replacement(range(len(columns)), 2)
        games = len(columns[1]) if same[1] else sum(map(any, zip(*columns[1::2], strict=True)))
        return cls(games, totals, tuple(starmap(product_sum, pairs)))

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
        figure = student(top / bottom, self._variance() + UNSEEN / bottom**2, self.games)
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
        """The first ratio less the second or, of four, the first such gap less the second.

        `unit` is as for `rate`, or None for means.
        """
        tops, bottoms = self.totals[::2], self.totals[1::2]
        if not all(bottoms):
            return None
        ratios = [top / bottom for top, bottom in zip(tops, bottoms, strict=True)]
        gaps = list(map(sub, ratios[::2], ratios[1::2]))
        doubt = UNSEEN * (unit or 1) ** 2 / (bottoms[0] * bottoms[len(gaps)])
        figure = student(gaps[0] - sum(gaps[1:]), self._variance() + doubt, self.games)
        most = float(len(gaps)) if unit else inf  # two rates differ by 1 at most
        return Figure(figure.mean, max(-most, figure.low), min(most, figure.high))

    def _variance(self) -> float:
        """Of the ratio, or of the difference. It is summed exactly, then divided."""
        tops, bottoms = self.totals[::2], self.totals[1::2]
        scale = prod(bottoms) ** 2
        weights = []
        for sign, top, bottom in zip(SIGNS, tops, bottoms, strict=False):
            weights += [sign * scale // bottom, -sign * scale * top // bottom**2]
        places = range(len(weights))
        sums = dict(zip(combinations_with_replacement(places, 2), self.products, strict=True))
        spread = sum(
            weights[i] * weights[j] * sums[min(i, j), max(i, j)] for i, j in product(places, places)
        )
        return float(spread / scale**2)
