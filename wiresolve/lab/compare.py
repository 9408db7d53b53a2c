"""`compare`: the rules in force against variants of them, on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from wiresolve.lab.experiment import IN_FORCE
from wiresolve.lab.intervals import Figure
from wiresolve.lab.result import Result
from wiresolve.lab.run import Run, Totals, conducted
from wiresolve.lab.study import Measure, Study, measures_called
from wiresolve.lab.sweeps import Sweep, curves_of
from wiresolve.lab.tables import INTERVALS, Line, Report, Table, mean_shown, shown, warnings_of
from wiresolve.lab.variants import Swept, Variants, read_variants
from wiresolve.rules.rules_file import Rules

S = TypeVar("S", bound=Result)

NOISE = "within the noise"
VERDICTS = (
    f"A change that is not marked higher or lower is {NOISE}. "
    "About one mark in twenty is a fluke where nothing changed."
)


@dataclass(frozen=True, slots=True)
class Difference:
    """One measure under the rules in force and under a variant, and the change between them."""

    label: str
    is_rate: bool
    base: Figure
    variant: Figure
    change: Figure
    _topic: str = field(default="", repr=False, compare=False)

    @property
    def verdict(self) -> Literal["higher", "lower", "within the noise"]:
        if self.change.low > 0:
            return "higher"
        return "lower" if self.change.high < 0 else "within the noise"

    def to_dict(self) -> dict[str, Any]:
        return {**self.change.to_dict(), "verdict": self.verdict}


@dataclass(frozen=True, slots=True)
class Variant(Generic[S]):
    """A variant's simulation, and its differences from the rules in force by their names."""

    name: str
    simulation: S
    differences: Mapping[str, Difference] = field(repr=False)
    _only_swept: bool = field(default=False, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        differences = {name: found.to_dict() for name, found in self.differences.items()}
        return {"name": self.name, **self.simulation.to_dict(), "differences": differences}


@dataclass(frozen=True, slots=True, repr=False)
class Comparison(Result, Generic[S]):
    """The simulation of the rules in force, and each variant beside it."""

    base: S
    variants: tuple[Variant[S], ...]  # a sweep has one for each of its values
    games: int  # under each set of rules
    seed: int
    timed_out: int  # under all of them together
    partial: bool
    sweeps: tuple[Sweep, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "seed": self.seed,
            "timed_out": self.timed_out,
            "partial": self.partial,
            "base": self.base.to_dict(),
            "variants": [variant.to_dict() for variant in self.variants],
            "sweeps": [sweep.to_dict() for sweep in self.sweeps],
        }

    def __repr__(self) -> str:
        names = [sweep.name for sweep in self.sweeps] + [one.name for one in self._unswept()]
        variants = ", ".join(names[:3]) + f" and {len(names) - 3} more" * (len(names) > 3)
        return f"<Comparison of {self.base!r} with {variants}>"

    def _unswept(self) -> list[Variant[S]]:
        return [variant for variant in self.variants if not variant._only_swept]

    def _report(self) -> Report:
        tables = [
            table._replace(group=variant.name)
            for variant in self._unswept()
            for table in (*_tables(variant), *variant.simulation._tables_missing_from(self.base))
        ]
        return Report(
            self.base._report().title,
            [f"{INTERVALS} {VERDICTS}" if tables else INTERVALS],
            warnings_of(partial=self.partial, timed_out=self.timed_out),
            tables,
            [curves for sweep in self.sweeps for curves in curves_of(sweep)],
        )


def compared(
    study: Study[S], rules: Rules, variants: Variants, figures: Sequence[str], run: Run
) -> Comparison[S]:
    alone, sweeps = read_variants(variants, study.game, rules)
    named = alone | {name: one for sweep in sweeps for name, one in sweep.variants.items()}
    played = {IN_FORCE: rules, **named}
    measures = study.measures(played.values())
    differing = _chosen(figures or ["*"], measures)
    drawn = _chosen(figures or study.headline, measures)

    def variant(totals: Totals, name: str) -> Variant[S]:
        simulation = study.result(totals.findings(name))
        return Variant(name, simulation, _differences(totals, name, differing), name not in alone)

    def result(totals: Totals) -> Comparison[S]:
        base = totals.findings(IN_FORCE)
        return Comparison(
            study.result(base),
            tuple(variant(totals, name) for name in named),
            base.games,
            base.seed,
            sum(totals.tally.timed_out.values()),
            base.partial,
            tuple(_sweep(totals, swept, drawn) for swept in sweeps),
        )

    return conducted(study, played, run, result)


def _chosen(figures: Sequence[str], measures: Sequence[Measure]) -> list[Measure]:
    names = [figures] if isinstance(figures, str) else figures
    return list(dict.fromkeys(one for name in names for one in measures_called(name, measures)))


def _differences(totals: Totals, name: str, measures: Sequence[Measure]) -> dict[str, Difference]:
    tally, found = totals.tally, {}
    for measure in measures:
        base, variant = tally.figure(IN_FORCE, measure), tally.figure(name, measure)
        if base and variant and (change := tally.change(name, measure)):
            found[measure.name] = Difference(
                measure.label, bool(measure.unit), base, variant, change, measure.topic
            )
    return found


def _sweep(totals: Totals, swept: Swept, measures: Sequence[Measure]) -> Sweep:
    figures = {
        measure.name: tuple(totals.tally.figure(name, measure) for name in swept.variants)
        for measure in measures
    }
    option, values, in_force = swept.range.option, tuple(swept.range.values), swept.range.in_force
    return Sweep(swept.name, option, values, in_force, tuple(swept.variants), figures, measures)


def _tables(variant: Variant[Any]) -> Iterator[Table]:
    """A table for each topic."""
    topics: dict[tuple[str, bool], list[Line]] = {}
    for found in variant.differences.values():
        cells = (
            mean_shown(found.base, found.is_rate),
            mean_shown(found.variant, found.is_rate),
            shown(found.change, found.is_rate, "+"),
            "" if found.verdict == NOISE else found.verdict,
        )
        lines = topics.setdefault((found._topic, found.is_rate), [])
        lines.append(Line(found.label, cells, found.change))
    for (topic, is_rate), lines in topics.items():
        columns = ("before", "after", "change", "")
        yield Table(topic, lines, columns, is_rate, par=0, charted="change")
