"""A study under one or more sets of rules, and what a batch of its games adds up to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wiresolve.common.errors import BotError
from wiresolve.common.seeds import derive_seed
from wiresolve.lab.intervals import Figure
from wiresolve.lab.study import Measure, Outcome, Row, Study
from wiresolve.lab.sums import Sums
from wiresolve.lab.workers import FaultError
from wiresolve.rules.rules_file import Rules

IN_FORCE = "in force"  # the name of the rules that variants are compared with
SEEDS = 10**15  # a spreadsheet keeps 15 digits


class Key(NamedTuple):
    """Sums for a measure under one set of rules or, if `compared`, against the rules in force."""

    rules: str
    measure: str
    compared: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """The sums over some games. Tallies add up exactly, in any order."""

    games: int
    timed_out: Mapping[str, int]  # by the name of the rules
    sums: Mapping[Key, Sums]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            {name: count + other.timed_out[name] for name, count in self.timed_out.items()},
            {key: sums + other.sums[key] for key, sums in self.sums.items()},
        )

    def figure(self, rules: str, measure: Measure) -> Figure | None:
        sums = self.sums[Key(rules, measure.name)]
        if measure.less:
            return sums.difference(measure.unit)
        return sums.rate(measure.unit) if measure.unit else sums.mean()

    def change(self, rules: str, measure: Measure) -> Figure | None:
        """The figure under these rules, less the figure under the rules in force."""
        return self.sums[Key(rules, measure.name, compared=True)].difference(measure.unit)


@dataclass(frozen=True, slots=True)
class Experiment:
    """Each set of rules is played on the same seeds. A game's seed follows from its number."""

    study: Study[object]
    rules: Mapping[str, Rules]
    measures: Sequence[Measure]
    seed: int
    keep_rows: bool = False

    def batch(self, numbers: range) -> tuple[Tally, list[Row]]:
        """Play the games with these numbers."""
        played = {name: [self._play(number, name) for number in numbers] for name in self.rules}
        rows: list[Row] = []
        if self.keep_rows:
            for at, number in enumerate(numbers):
                for name, outcomes in played.items():
                    head: Row = {"game": number + 1, "seed": self._seed(number)}
                    head |= {"rules": name} if len(played) > 1 else {}
                    rows += [head | row for row in outcomes[at].rows]
        timed_out = {name: sum(one.timed_out for one in played[name]) for name in played}
        return Tally(len(numbers), timed_out, self._sums(played)), rows

    def _seed(self, number: int) -> int:
        return derive_seed(self.seed, "game", number) % SEEDS

    def _play(self, number: int, name: str) -> Outcome:
        seed = self._seed(number)
        try:
            return self.study.play(number, seed, self.rules[name], with_rows=self.keep_rows)
        except Exception as error:
            variant = "" if name == IN_FORCE else f", under {name}"
            game = f"the game with seed {seed} ({self.study.describe(number)}{variant})"
            if isinstance(error, BotError):
                raise BotError(f"a bot failed in {game}: {error}") from error.__cause__
            raise FaultError(f"wiresolve failed in {game}: {error!r}") from error

    def _sums(self, played: Mapping[str, Sequence[Outcome]]) -> dict[Key, Sums]:
        sums, counted = {}, {name: _Columns(outcomes) for name, outcomes in played.items()}
        for measure in self.measures:
            columns = {name: counts.of(measure) for name, counts in counted.items()}
            for name, own in columns.items():
                sums[Key(name, measure.name)] = Sums.of(own)
                if name != IN_FORCE and IN_FORCE in columns and measure.topic:
                    sums[Key(name, measure.name, compared=True)] = Sums.of(own + columns[IN_FORCE])
        return sums


class _Columns:
    """Each game's numerators and denominators, by measure. A game adds to only a few of them."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._games = games = len(outcomes)
        self._tops: dict[str, list[int]] = defaultdict(lambda: [0] * games)
        self._bottoms: dict[str, list[int]] = defaultdict(lambda: [0] * games)
        for at, outcome in enumerate(outcomes):
            for name, (top, bottom) in outcome.counts.items():
                self._tops[name][at], self._bottoms[name][at] = top, bottom

    def of(self, measure: Measure) -> list[Sequence[int]]:
        """Its two columns, and for a gap those of the other measure too."""
        columns: list[Sequence[int]] = []
        for name in filter(None, (measure.name, measure.less)):
            bottoms = [1] * self._games if measure.per_game else self._bottoms[name]
            columns += [self._tops[name], bottoms]
        return columns
