"""A chance that is exact, or else marked as an estimate."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from wiresolve.common.limits import Deadline
from wiresolve.lab.intervals import Figure, wilson

SAMPLES = 4000
FEWEST_SAMPLES = 50
SECONDS_TO_ESTIMATE = 5.0  # on top of the time limit, for all of one answer's estimates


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


def sampled(trial: Callable[[], bool], deadline: Deadline) -> Figure:
    """A fixed number of trials or, if even those are too slow, fewer and a wider interval."""
    hits = trials = 0
    while trials < (SAMPLES if deadline.remaining else FEWEST_SAMPLES):
        hits, trials = hits + trial(), trials + 1
    return wilson(hits, trials)
