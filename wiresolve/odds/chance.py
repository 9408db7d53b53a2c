"""A chance that is exact, or else marked as an estimate."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from wiresolve.lab.intervals import Figure, wilson

SAMPLES = 4000
FEWEST_SAMPLES = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class Chance:
    """Either `fraction` is exact, or it is None and `estimate` has a 95% interval."""

    fraction: Fraction | None = None
    estimate: Figure | None = None

    @property
    def probability(self) -> float:
        return self.estimate.mean if self.estimate else float(self.fraction or 0)

    def to_dict(self) -> dict[str, Any]:
        if self.estimate:
            marked = {"fraction": None, "exact": False, "estimate": self.estimate.to_dict()}
            return {"probability": self.probability} | marked
        return {"probability": self.probability, "fraction": str(self.fraction), "exact": True}


def sampled(trial: Callable[[], bool], is_tired: Callable[[], bool] = lambda: False) -> Figure:
    """The share of SAMPLES trials that succeed. Once `is_tired`, fewer do, for a wider interval."""
    hits = trials = 0
    while trials < (FEWEST_SAMPLES if is_tired() else SAMPLES):
        hits, trials = hits + trial(), trials + 1
    return wilson(hits, trials)
