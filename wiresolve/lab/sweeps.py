"""A sweep: figures against the values of one option."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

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


def curves_of(sweep: Sweep) -> Iterator[Curves]:
    """Figures of one family, such as `wins_by_seat.*`, share a chart."""
    families: dict[str, list[Measure]] = {}
    for measure in sweep._measures:
        families.setdefault(measure.name.partition(".")[0], []).append(measure)
    for family, measures in families.items():
        figures = {measure.label: sweep.figures[measure.name] for measure in measures}
        title, first = f"{family} against {sweep.name}", measures[0]
        yield Curves(
            title, sweep.option, sweep.values, sweep.in_force, figures, bool(first.unit), first.par
        )
