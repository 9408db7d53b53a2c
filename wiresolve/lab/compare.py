"""The rules in force against variants of them, on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath
from wiresolve.common.limits import MAX_VARIANTS, within
from wiresolve.common.text import printable, quoted
from wiresolve.lab.experiment import IN_FORCE, Key, Study
from wiresolve.lab.intervals import Figure
from wiresolve.lab.run import Run, Totals, conducted
from wiresolve.rules.rules_file import Rules

Variants: TypeAlias = Mapping[str, Rules] | Sequence[str]


class _Simulation(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


S = TypeVar("S", bound=_Simulation)


@dataclass(frozen=True, slots=True)
class Difference:
    """One measure under the rules in force and under a variant, and the change between them."""

    label: str
    is_rate: bool
    base: Figure
    variant: Figure
    change: Figure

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
    differences: Mapping[str, Difference]

    def to_dict(self) -> dict[str, Any]:
        differences = {name: found.to_dict() for name, found in self.differences.items()}
        return {"name": self.name, **self.simulation.to_dict(), "differences": differences}


@dataclass(frozen=True, slots=True)
class Comparison(Generic[S]):
    """The simulation of the rules in force, and each variant beside it."""

    base: S
    variants: tuple[Variant[S], ...]
    games: int  # under each set of rules
    seed: int
    timed_out: int  # under all of them together
    partial: bool

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "seed": self.seed,
            "timed_out": self.timed_out,
            "partial": self.partial,
            "base": self.base.to_dict(),
            "variants": [variant.to_dict() for variant in self.variants],
        }

    def plot(self, path: FilePath) -> None:
        """Draw the differences in a PNG, SVG or PDF file. It needs the `plot` extra."""
        from wiresolve.draw.charts import write_charts

        write_charts(self, path)


def compared(
    study: Study[S], game: str, rules: Rules, variants: Variants, run: Run
) -> Comparison[S]:
    named = _named(variants, rules)
    for name, variant in named.items():
        if variant != rules and getattr(variant, game) == getattr(rules, game):
            raise InputError(f"the variant {quoted(name)} changes only the other game's rules")

    def report(totals: Totals) -> Comparison[S]:
        found = [
            Variant(name, study.result(totals.findings(name)), dict(_differences(totals, name)))
            for name in named
        ]
        base, timed_out = totals.findings(IN_FORCE), sum(totals.tally.timed_out.values())
        return Comparison(
            study.result(base), tuple(found), base.games, base.seed, timed_out, base.partial
        )

    return conducted(study, {IN_FORCE: rules, **named}, run, report)


def variant_of(rules: Rules, settings: str) -> Rules:
    """The rules with changes such as "points.6=10, finish_round=true"."""
    with located(f"the variant {quoted(settings)}"):
        return rules.changed(*([settings] if "{" in settings else settings.split(",")))


def _named(variants: Variants, rules: Rules) -> dict[str, Rules]:
    if not isinstance(variants, Mapping):
        typed = [variants] if isinstance(variants, str) else variants
        variants = {settings: variant_of(rules, settings) for settings in typed}
    within("the number of variants", len(variants), 1, MAX_VARIANTS)
    named = {printable(name): variant for name, variant in variants.items()}
    if IN_FORCE in named or len(named) < len(variants):
        raise InputError(f"each variant needs a name of its own, other than {IN_FORCE!r}")
    return named


def _differences(totals: Totals, name: str) -> Iterator[tuple[str, Difference]]:
    before, after = totals.findings(IN_FORCE).figures, totals.findings(name).figures
    for measure in totals.experiment.study.measures():
        base, variant = before[measure.name], after[measure.name]
        if measure.compared and base and variant:
            change = totals.tally.sums[Key(name, measure.name, True)].difference(measure.unit)
            assert change is not None, "both sides had something to count"
            yield measure.name, Difference(measure.label, bool(measure.unit), base, variant, change)
