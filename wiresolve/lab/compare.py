"""`compare`: the rules in force against variants of them, on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any, Generic, Literal, TypeVar

from wiresolve.common.text import counted
from wiresolve.lab.experiment import IN_FORCE, Key, Tally
from wiresolve.lab.intervals import Figure, errors_to_be_clear, standard_errors, with_plain_figures
from wiresolve.lab.result import Result
from wiresolve.lab.run import Run, Totals, conducted
from wiresolve.lab.study import Measure, Study, measures_called
from wiresolve.lab.tables import (
    INTERVALS,
    WIDTH,
    Curves,
    Line,
    Report,
    Table,
    mean_shown,
    shown,
    warnings_of,
)
from wiresolve.lab.variants import Swept, Variants, read_variants
from wiresolve.rules.catalogue import suggesting_from
from wiresolve.rules.rules_file import Rules

NOISE = "within the noise"
MOST_TOLD = 6  # clear changes, for each variant


@dataclass(frozen=True, slots=True)
class Difference:
    """One measure under the rules in force and under a variant, and the change between them."""

    label: str
    is_rate: bool
    base: Figure
    variant: Figure
    change: Figure
    _measure: Measure = field(default=Measure("", ""), repr=False, compare=False)
    _errors: float = field(default=0, repr=False, compare=False)  # from 0 to the change
    clear: bool = False  # whether it stands out, allowing for all the figures compared

    @property
    def verdict(self) -> Literal["higher", "lower", "within the noise"]:
        if self.change.low > 0:
            return "higher"
        return "lower" if self.change.high < 0 else "within the noise"

    def to_dict(self) -> dict[str, Any]:
        return {**self.change.to_dict(), "verdict": self.verdict, "clear": self.clear}


def differences(
    tally: Tally, name: str, measures: Sequence[Measure], *, among: int
) -> dict[str, Difference]:
    """One variant's. `among` is the number of figures in the whole comparison."""
    found = {}
    for measure in measures:
        base, variant = tally.figure(IN_FORCE, measure), tally.figure(name, measure)
        if base and variant and (change := tally.change(name, measure)):
            games = tally.sums[Key(name, measure.name, compared=True)].games
            errors = standard_errors(change, games)
            clear = errors > errors_to_be_clear(among, games)
            found[measure.name] = Difference(
                measure.label, bool(measure.unit), base, variant, change, measure, errors, clear
            )
    return found


def summary(found: Mapping[str, Difference]) -> Table:
    """The clear changes. If they are many, each kind tells its clearest before any tells two."""
    clear = {name: one for name, one in found.items() if one.clear}
    kinds: dict[tuple[bool, str], list[str]] = {}
    for name, one in clear.items():
        kinds.setdefault((one._measure.aside, name.partition(".")[0]), []).append(name)
    turns = {
        name: (aside, turn)
        for (aside, _), names in kinds.items()
        for turn, name in enumerate(sorted(names, key=lambda name: -clear[name]._errors))
    }
    told = sorted(turns, key=turns.__getitem__)[:MOST_TOLD]
    lines = [Line(_sentence(one), ()) for name, one in clear.items() if name in told]
    if more := len(clear) - len(told):
        lines.append(Line(f"And {counted(more, 'other clear change')}.", ()))
    return Table("Clearly changed:" if clear else "Nothing clearly changed.", lines)


def _sentence(found: Difference) -> str:
    before, after = (mean_shown(one, found.is_rate).strip() for one in (found.base, found.variant))
    way = "up" if found.change.mean > 0 else "down"
    change = " ".join(shown(found.change, found.is_rate, "+").split())
    return f"{found.label} {way} from {before} to {after}: {change}"


def tables(found: Mapping[str, Difference]) -> Iterator[Table]:
    """A table for each topic."""
    topics: dict[tuple[str, bool], list[Line]] = {}
    for one in found.values():
        cells = (
            mean_shown(one.base, one.is_rate),
            mean_shown(one.variant, one.is_rate),
            shown(one.change, one.is_rate, "+"),
            "" if one.verdict == NOISE else one.verdict,
        )
        lines = topics.setdefault((one._measure.topic, one.is_rate), [])
        lines.append(Line(one.label, cells, one.change))
    for (topic, is_rate), lines in topics.items():
        columns = ("before", "after", "change", "")
        yield Table(topic, lines, columns, is_rate, par=0, charted="change")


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
