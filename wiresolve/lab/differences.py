"""What a variant changed: figure by figure, in a few sentences, and in tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from wiresolve.common.text import counted
from wiresolve.lab.experiment import IN_FORCE, Key, Tally
from wiresolve.lab.intervals import Figure, errors_to_be_clear, standard_errors
from wiresolve.lab.study import Measure
from wiresolve.lab.tables import Line, Table, mean_shown, shown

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
