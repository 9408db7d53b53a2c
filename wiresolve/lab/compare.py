"""`compare`: the rules in force against variants of them, on the same seeds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any, Generic, Literal

from wiresolve.common.text import counted
from wiresolve.lab.intervals import Figure, errors_to_be_clear, standard_errors
from wiresolve.lab.report import INTERVALS, WIDTH, Curves, Line, Report, Table, mean_shown, shown
from wiresolve.lab.run import IN_FORCE, Key, Run, Tally, Totals, play_all, unless_stopped
from wiresolve.lab.study import Measure, Result, S, Study, measures_called, plain_fields
from wiresolve.lab.variants import Swept, Variants, each_of, read_variants

MOST_TOLD = 6  # clear changes, for each variant
CLEAR = (
    "A change is clear if it stands out even among all {:,} figures compared: where nothing "
    "changed, 19 runs in 20 show none."
)
MORE = "--tables shows every figure."
VERDICTS = (
    "In the tables, a change that is not marked higher or lower is within the noise. "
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
    clear: bool  # whether it stands out, allowing for all the figures compared
    _measure: Measure = field(repr=False)
    _errors: float = field(repr=False)  # standard errors, from 0 to the change

    @property
    def verdict(self) -> Literal["higher", "lower", "within the noise"]:
        if self.change.low > 0:
            return "higher"
        return "lower" if self.change.high < 0 else "within the noise"

    def to_dict(self) -> dict[str, Any]:
        return {**self.change.to_dict(), "verdict": self.verdict, "clear": self.clear}


@dataclass(frozen=True, slots=True)
class Variant(Generic[S]):
    """A variant's simulation, and its differences from the rules in force by their names."""

    name: str
    simulation: S
    differences: Mapping[str, Difference] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, **self.simulation.to_dict(), **plain_fields(self, "differences")}


@dataclass(frozen=True, slots=True)
class Sweep:
    """The chosen figures at each value of an option. A figure is None if nothing was counted."""

    name: str  # as it was asked for, such as target=15:40:5
    option: str
    values: tuple[int, ...]
    in_force: int  # the option's value in the rules in force
    variants: tuple[str, ...]  # the name of each value's variant in the comparison
    figures: Mapping[str, tuple[Figure | None, ...]] = field(repr=False)
    _measures: Sequence[Measure] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return plain_fields(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Comparison(Result, Generic[S]):
    """The simulation of the rules in force, and each variant beside it."""

    base: S
    variants: tuple[Variant[S], ...]  # a sweep has one for each of its values, and those come last
    sweeps: tuple[Sweep, ...]
    _singles: int  # the variants that were asked for one by one
    _among: int  # the figures that the clear changes stand out from

    def tables(self) -> str:
        """What `print` shows, and every figure before and after: the command's `--tables`."""
        return self._text(in_full=True)

    def __str__(self) -> str:
        return self._text(in_full=False)

    def __repr__(self) -> str:
        names = [one.name for one in self.sweeps]
        names += [one.name for one in self.variants[: self._singles]]
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        return f"<Comparison of {self.base!r} with {', '.join(names[:3])}{more}>"

    def _text(self, *, in_full: bool) -> str:
        notes = [INTERVALS]
        if self._singles:
            notes += [CLEAR.format(self._among), VERDICTS if in_full else MORE]
        report = self._report(in_full=in_full)._replace(notes=())
        return f"{report}\n\n{fill(' '.join(notes), WIDTH, break_on_hyphens=False)}"

    def _report(self, *, in_full: bool = True) -> Report:
        tables = []
        for variant in self.variants[: self._singles]:
            found = list(variant.differences.values())
            own = [_clear_changes(found), *(_by_topic(found) if in_full else ())]
            own += variant.simulation._tables_missing_from(self.base)
            tables += [table._replace(group=variant.name) for table in own]
        curves = list(_curves(self.sweeps))
        return Report(self.base._report().title, tables, self.partial, self.timed_out, curves)


def compared(
    study: Study[S], variants: Variants, figures: Sequence[str], run: Run
) -> Comparison[S]:
    singles, sweeps = read_variants(variants, study.game, run.rules)
    named = singles | {name: one for sweep in sweeps for name, one in sweep.variants.items()}
    measures = study.measures([run.rules, *named.values()])
    differing = _chosen(figures or ["*"], measures)
    drawn = _chosen(figures or study.headline, measures)
    among = len(differing) * len(named)
    totals = play_all(study, run, named)
    found: Comparison[S] = Comparison(
        games=totals.tally.games,
        seed=totals.experiment.seed,
        partial=totals.stop is not None,
        timed_out=totals.tally.timed_out.total(),
        base=totals.simulation(),
        variants=tuple(_variant(totals, name, differing, among) for name in named),
        sweeps=tuple(_sweep(totals.tally, swept, drawn) for swept in sweeps),
        _singles=len(singles),
        _among=among,
    )
    return unless_stopped(totals.stop, found)


def _chosen(figures: Sequence[str], measures: Sequence[Measure]) -> list[Measure]:
    found = (one for name in each_of(figures) for one in measures_called(name, measures))
    return list(dict.fromkeys(found))


def _variant(totals: Totals, name: str, measures: Sequence[Measure], among: int) -> Variant[Any]:
    tally, differences = totals.tally, {}
    for measure in measures:
        base, variant = tally.figure(IN_FORCE, measure), tally.figure(name, measure)
        paired = tally.sums[Key(name, measure.name, compared=True)]
        if base and variant and (change := paired.difference(measure.unit)):
            errors = standard_errors(change, paired.games)
            clear = errors > errors_to_be_clear(among, paired.games)
            figures = base, variant, change
            found = Difference(measure.label, bool(measure.unit), *figures, clear, measure, errors)
            differences[measure.name] = found
    return Variant(name, totals.simulation(name), differences)


def _sweep(tally: Tally, swept: Swept, measures: Sequence[Measure]) -> Sweep:
    over, names = swept.range, tuple(swept.variants)
    figures = {one.name: tuple(tally.figure(name, one) for name in names) for one in measures}
    values = tuple(over.values)
    return Sweep(swept.name, over.option, values, over.in_force, names, figures, measures)


def _clear_changes(found: Sequence[Difference]) -> Table:
    """If they are many, each family of figures tells its clearest before any tells two."""
    clear = [one for one in found if one.clear]
    families = defaultdict(list)
    for one in clear:
        families[one._measure.aside, one._measure.family].append(one)
    turns = {
        one: (aside, turn)
        for (aside, _), members in families.items()
        for turn, one in enumerate(sorted(members, key=lambda one: -one._errors))
    }
    told = sorted(turns, key=turns.__getitem__)[:MOST_TOLD]
    lines = [Line(_sentence(one)) for one in clear if one in told]
    if more := len(clear) - len(told):
        lines.append(Line(f"And {counted(more, 'other clear change')}."))
    return Table("Clearly changed:" if clear else "Nothing clearly changed.", lines)


def _sentence(found: Difference) -> str:
    before, after, change = (" ".join(cell.split()) for cell in _cells(found))
    way = "up" if found.change.mean > 0 else "down"
    return f"{found.label} {way} from {before} to {after}: {change}"


def _cells(found: Difference) -> tuple[str, str, str]:
    before, after = mean_shown(found.base, found.is_rate), mean_shown(found.variant, found.is_rate)
    return before, after, shown(found.change, found.is_rate, "+")


def _by_topic(found: Sequence[Difference]) -> Iterator[Table]:
    topics = defaultdict(list)
    for one in found:
        mark = "" if one.verdict == "within the noise" else one.verdict
        line = Line(one.label, (*_cells(one), mark), one.change)
        topics[one._measure.topic, one.is_rate].append(line)
    for (topic, is_rate), lines in topics.items():
        columns = ("before", "after", "change", "")
        yield Table(topic, lines, columns, is_rate, par=0, charted="change")


def _curves(sweeps: Sequence[Sweep]) -> Iterator[Curves]:
    """Sweeps of one range share a chart for each figure. One alone has a chart for each family."""
    ranges = defaultdict(list)
    for sweep in sweeps:
        ranges[sweep.option, sweep.values, sweep.in_force].append(sweep)
    for axis, alike in ranges.items():
        charts: dict[str, Curves] = {}
        for sweep in alike:
            for measure in sweep._measures:
                title, label = f"{measure.family} against {sweep.name}", measure.label
                if len(alike) > 1:
                    title, label = measure.label, sweep.variants[0].rpartition(",")[0] or IN_FORCE
                empty = Curves(title, *axis, {}, bool(measure.unit), measure.par)
                charts.setdefault(title, empty).figures[label] = sweep.figures[measure.name]
        yield from charts.values()
