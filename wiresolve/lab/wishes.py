"""A designer's wishes: bands for figures to lie in, such as `rounds=10:11`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.text import quoted
from wiresolve.lab.intervals import Figure
from wiresolve.lab.study import Measure, measures_called
from wiresolve.lab.variants import each_of

PLAINLY = 1.5  # times as wide, an interval must still settle a wish for a run to end early
_NUMBER = r"\s*([-+]?(?:\d{1,12}\.?\d*|\.\d+))\s*(%?)\s*"


class Band(NamedTuple):
    """Where a measure is wanted."""

    measure: Measure
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Wish:
    """A band for one figure, and what was found. `figure` is None if nothing was counted."""

    label: str
    is_rate: bool
    low: float
    high: float
    figure: Figure | None

    @property
    def verdict(self) -> Literal["met", "too low", "too high", "not certain", "none seen"]:
        """It is `not certain` where the interval crosses an edge of the band."""
        if self.figure is None:
            return "none seen"
        if self.low <= self.figure.low and self.figure.high <= self.high:
            return "met"
        if self.figure.high < self.low:
            return "too low"
        return "too high" if self.figure.low > self.high else "not certain"

    @property
    def met(self) -> bool:
        """Whether the whole interval lies in the band."""
        return self.verdict == "met"

    def to_dict(self) -> dict[str, Any]:
        found = self.figure.to_dict() if self.figure else dict.fromkeys(("mean", "low", "high"))
        return {**found, "want": [self.low, self.high], "met": self.met, "verdict": self.verdict}


def judged(bands: Sequence[Band], figures: Mapping[str, Figure | None]) -> dict[str, Wish]:
    """Each band with its figure, by the figure's name. A card that the rules lack has none."""
    return {
        measure.name: Wish(measure.label, bool(measure.unit), low, high, figures.get(measure.name))
        for measure, low, high in bands
    }


def plainly_settled(bands: Sequence[Band], figures: Mapping[str, Figure | None]) -> bool:
    """Whether a run may end early: each wish is plainly met, or has plainly failed.

    Looking several times gives luck several chances. Judging the early looks by wider intervals
    (Haybittle and Peto's rule) leaves the chance of a false `met` near that of a single look.
    """
    wide = {one.name: _widened(one, figures.get(one.name)) for one, _, _ in bands}
    verdicts = {wish.verdict for wish in judged(bands, wide).values()}
    return verdicts <= {"met", "too low", "too high"}


def _widened(measure: Measure, figure: Figure | None) -> Figure | None:
    if figure is None:
        return None
    least, most = measure.bounds
    low, high = (figure.mean + PLAINLY * (end - figure.mean) for end in (figure.low, figure.high))
    return Figure(figure.mean, max(least, low), min(most, high))


def read_bands(want: Sequence[str], measures: Sequence[Measure]) -> list[Band]:
    """A band for each figure that is named. One that is named twice must lie in both."""
    bands: dict[str, Band] = {}
    for text in each_of(want):
        with located(f"the wish {quoted(text)}"):
            name, _, bounds = text.rpartition("=")
            low, high = _edges(bounds if name.strip() else "")
            for measure in measures_called(name, measures):
                _check_scale(measure, low, high, in_percent="%" in bounds)
                before = bands.get(measure.name, Band(measure, low, high))
                both = Band(measure, max(low, before.low), min(high, before.high))
                if both.low >= both.high:
                    raise InputError(f"an earlier wish leaves {measure.name} no room")
                bands[measure.name] = both
    if not bands:
        raise InputError("say what is wanted, such as rounds=10:11")
    return list(bands.values())


def _check_scale(measure: Measure, low: float, high: float, *, in_percent: bool) -> None:
    """Taken at its word, `unfinished=0:5` would be met by any rules at all."""
    if in_percent and not measure.unit:
        raise InputError(f"{measure.name} is a number, not a share: leave out the %")
    if measure.unit and (low < -1 or high > 1):
        raise InputError(f"{measure.name} is a share of 1: write 0.47:0.53, or 47%:53%")


def _edges(bounds: str) -> tuple[float, float]:
    if not (found := re.fullmatch(f"{_NUMBER}:{_NUMBER}", bounds)):
        raise InputError("write a figure and its band, as in rounds=10:11")
    as_written = tuple(float(found[at] + ("e-2" if found[at + 1] else "")) for at in (1, 3))
    readings = {as_written}
    if found[2] != found[4]:  # 47:53% is in percent at both ends, but 0.47:53% may not be
        readings = {(float(f"{found[1]}e-2"), float(f"{found[3]}e-2"))}
        readings |= {as_written} if max(map(abs, as_written)) <= 1 else set()
    if not (bands := [(low, high) for low, high in readings if low < high]):
        raise InputError("a band goes from low to high, with room for an interval between")
    if len(bands) > 1:
        ways = " or ".join(f"{100 * low:g}%:{100 * high:g}%" for low, high in sorted(bands)[::-1])
        raise InputError(f"only one end has a %, so this could mean {ways}: write one of those")
    return bands[0]
