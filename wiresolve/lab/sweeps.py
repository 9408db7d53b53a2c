"""A sweep: figures against the values of one option."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wiresolve.lab.experiment import IN_FORCE
from wiresolve.lab.intervals import Figure, with_plain_figures
from wiresolve.lab.study import Measure
from wiresolve.lab.tables import Curves


@dataclass(frozen=True, slots=True)
class Sweep:
    """The chosen figures at each value of an option. A figure is None if nothing was counted."""

    name: str  # as it was asked for, such as target=15:40:5
    option: str
    values: tuple[int, ...]
    in_force: int  # the option's value in the rules in force
    variants: tuple[str, ...]  # the name of each value's variant in the comparison
    figures: Mapping[str, tuple[Figure | None, ...]] = field(repr=False)
    _measures: Sequence[Measure] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in with_plain_figures(self).items() if name[0] != "_"}


def curves_of(sweeps: Sequence[Sweep]) -> Iterator[Curves]:
    """Sweeps of one range stand side by side, in a chart for each figure."""
    ranges: dict[tuple[str, tuple[int, ...]], list[Sweep]] = {}
    for sweep in sweeps:
        ranges.setdefault((sweep.option, sweep.values), []).append(sweep)
    for first, *others in ranges.values():
        yield from _side_by_side([first, *others]) if others else _by_family(first)


def _side_by_side(sweeps: Sequence[Sweep]) -> Iterator[Curves]:
    labels = [sweep.variants[0].rpartition(",")[0] or IN_FORCE for sweep in sweeps]
    for measure in sweeps[0]._measures:
        figures = dict(zip(labels, [one.figures[measure.name] for one in sweeps], strict=True))
        yield _curves(measure.label, sweeps[0], measure, figures)


def _by_family(sweep: Sweep) -> Iterator[Curves]:
    """Figures of one family, such as `wins_by_seat.*`, share a chart."""
    families: dict[str, list[Measure]] = {}
    for measure in sweep._measures:
        families.setdefault(measure.name.partition(".")[0], []).append(measure)
    for family, measures in families.items():
        figures = {measure.label: sweep.figures[measure.name] for measure in measures}
        yield _curves(f"{family} against {sweep.name}", sweep, measures[0], figures)


def _curves(
    title: str, sweep: Sweep, measure: Measure, figures: Mapping[str, Sequence[Figure | None]]
) -> Curves:
    in_percent = bool(measure.unit)
    return Curves(
        title, sweep.option, sweep.values, sweep.in_force, figures, in_percent, measure.par
    )
