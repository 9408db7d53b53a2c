"""`compare`: the rules in force against variants of them, on the same seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any, Generic, TypeVar

from wiresolve.lab.differences import NOISE, differences, summary, tables
from wiresolve.lab.differences import Difference as Difference  # it was released from here
from wiresolve.lab.experiment import IN_FORCE
from wiresolve.lab.result import Result
from wiresolve.lab.run import Run, Totals, conducted
from wiresolve.lab.study import Measure, Study, measures_called
from wiresolve.lab.sweeps import Sweep, curves_of
from wiresolve.lab.tables import INTERVALS, WIDTH, Report, Table, warnings_of
from wiresolve.lab.variants import Swept, Variants, read_variants
from wiresolve.rules.catalogue import suggesting_from
from wiresolve.rules.rules_file import Rules

S = TypeVar("S", bound=Result)

CLEAR = (
    "A change is clear if it stands out even among all {:,} figures compared: where nothing "
    "changed, 19 runs in 20 show none."
)
MORE = "--tables shows every figure."
VERDICTS = (
    f"In the tables, a change that is not marked higher or lower is {NOISE}. "
    "About one mark in twenty is a fluke where nothing changed."
)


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
    _among: int = 0  # the figures that the clear changes stand out from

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

    def __str__(self) -> str:
        return self._text(with_tables=False)

    def tables(self) -> str:
        """What `print` shows, and every figure before and after: the command's `--tables`."""
        return self._text(with_tables=True)

    def _text(self, *, with_tables: bool) -> str:
        shown: list[Table] = []
        for variant in self._unswept():
            shown.append(summary(variant.differences)._replace(group=variant.name))
            shown += self._tables_of(variant, with_tables)
        notes = [INTERVALS]
        if shown:
            notes += [CLEAR.format(self._among), VERDICTS if with_tables else MORE]
        report = self._report()._replace(notes=[], tables=shown)
        return f"{report}\n\n{fill(' '.join(notes), WIDTH, break_on_hyphens=False)}"

    def _tables_of(self, variant: Variant[S], with_differences: bool = True) -> list[Table]:
        own = list(tables(variant.differences)) if with_differences else []
        own += variant.simulation._tables_missing_from(self.base)
        return [table._replace(group=variant.name) for table in own]

    def _report(self) -> Report:
        return Report(
            self.base._report().title,
            [INTERVALS],
            warnings_of(partial=self.partial, timed_out=self.timed_out),
            [table for variant in self._unswept() for table in self._tables_of(variant)],
            list(curves_of(self.sweeps)),
        )


def compared(
    study: Study[S], rules: Rules, variants: Variants, figures: Sequence[str], run: Run
) -> Comparison[S]:
    with suggesting_from(study.game):
        alone, sweeps = read_variants(variants, study.game, rules)
    named = alone | {name: one for sweep in sweeps for name, one in sweep.variants.items()}
    played = {IN_FORCE: rules, **named}
    measures = study.measures(played.values())
    differing = _chosen(figures or ["*"], measures)
    drawn = _chosen(figures or study.headline, measures)
    among = len(differing) * len(named)

    def variant(totals: Totals, name: str) -> Variant[S]:
        simulation = study.result(totals.findings(name))
        found = differences(totals.tally, name, differing, among=among)
        return Variant(name, simulation, found, name not in alone)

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
            among,
        )

    return conducted(study, played, run, result)


def _chosen(figures: Sequence[str], measures: Sequence[Measure]) -> list[Measure]:
    names = [figures] if isinstance(figures, str) else figures
    return list(dict.fromkeys(one for name in names for one in measures_called(name, measures)))


def _sweep(totals: Totals, swept: Swept, measures: Sequence[Measure]) -> Sweep:
    figures = {
        measure.name: tuple(totals.tally.figure(name, measure) for name in swept.variants)
        for measure in measures
    }
    option, values, in_force = swept.range.option, tuple(swept.range.values), swept.range.in_force
    names = tuple(swept.variants)
    return Sweep(swept.name, option, values, in_force, names, figures, measures)
