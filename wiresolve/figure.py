"""A measured figure with its uncertainty."""

from dataclasses import dataclass
from math import sqrt

Z95 = 1.959963984540054


@dataclass(frozen=True, slots=True)
class Figure:
    """An estimate and its 95% interval."""

    mean: float
    low: float
    high: float

    def to_dict(self) -> dict[str, float]:
        return {"mean": self.mean, "low": self.low, "high": self.high}


def wilson(hits: float, trials: int) -> Figure:
    """A rate with Wilson's interval, which holds near 0 and 1 too."""
    rate = hits / trials
    pull = Z95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = Z95 * sqrt((rate * (1 - rate) + pull / 4) / trials) / (1 + pull)
    return Figure(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))
