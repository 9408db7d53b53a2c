"""A measured figure with its 95% interval, and the two ways to find one."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from math import expm1, inf, isfinite, sqrt
from operator import mul
from typing import Any

Z95 = 1.959963984540054
_FIRST_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306)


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


def with_plain_figures(value: Any) -> Any:
    """A result as dictionaries and lists, ready for JSON."""
    if isinstance(value, Figure):
        return value.to_dict()
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {name: with_plain_figures(item) for name, item in value.items()}
    return list(map(with_plain_figures, value)) if isinstance(value, tuple) else value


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
