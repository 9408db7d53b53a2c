"""A chance that is exact, or else marked as an estimate."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from wiresolve.figure import Figure, wilson

SAMPLES = 4000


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


def sampled(trial: Callable[[], bool]) -> Figure:
    """Always the same number of trials, so that the clock cannot change an estimate."""
    return wilson(sum(trial() for _ in range(SAMPLES)), SAMPLES)
