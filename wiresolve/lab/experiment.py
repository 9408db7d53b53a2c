"""What to play and what to measure, and one batch of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from wiresolve.common.errors import BotError
from wiresolve.common.seeds import derive_seed
from wiresolve.lab.intervals import Figure
from wiresolve.lab.sums import Sums
from wiresolve.rules.rules_file import Rules

IN_FORCE = "in force"  # the name of the rules that variants are compared with
SEEDS = 10**15  # a spreadsheet keeps 15 digits

Row: TypeAlias = dict[str, int | str]
Result = TypeVar("Result", covariant=True)


class Measure(NamedTuple):
    """A figure to find. Each game adds to its numerator and its denominator."""

    name: str
    label: str
    unit: int | None = None  # for a rate, what one trial adds to the denominator; None for a mean
    compared: bool = True  # whether `compare` gives its difference
    less: str | None = None  # another measure, if the figure is the gap to that one
    per_game: bool = False  # whether the denominator is the number of games


class Outcome(NamedTuple):
    """One seed, played. `counts` has what it adds to each numerator and denominator."""

    counts: Mapping[str, tuple[int, int]]
    rows: Sequence[Row]  # for the CSV file
    timed_out: int = 0


@dataclass(frozen=True, slots=True)
class Findings:
    """The figures under one set of rules, by their measures' names."""

    rules: Rules
    figures: Mapping[str, Figure | None]
    games: int
    seed: int
    timed_out: int
    partial: bool

    def sure(self, name: str) -> Figure:
        figure = self.figures[name]
        assert figure is not None, "every game counts towards this measure"
        return figure


class Study(Protocol[Result]):
    """How one game is simulated."""

    def measures(self) -> Sequence[Measure]: ...

    def describe(self, number: int) -> str:
        """Who plays this game of the run, for a user who must play it again."""

    def play(self, number: int, seed: int, rules: Rules) -> Outcome: ...

    def result(self, findings: Findings) -> Result: ...


class Key(NamedTuple):
    """Sums for a measure under one set of rules or, if `compared`, against the rules in force."""

    rules: str
    measure: str
    compared: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    timed_out: Mapping[str, int]  # by the name of the rules
    sums: Mapping[Key, Sums]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            {name: count + other.timed_out[name] for name, count in self.timed_out.items()},
            {key: sums + other.sums[key] for key, sums in self.sums.items()},
        )


@dataclass(frozen=True, slots=True)
class Experiment:
    """A study under the rules in force and under any variants, all on the same seeds."""

    study: Study[object]
    rules: Mapping[str, Rules]
    seed: int
    keep_rows: bool

    def batch(self, numbers: range) -> tuple[Tally, list[Row]]:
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
            return self.study.play(number, seed, self.rules[name])
        except Exception as error:
            variant = "" if name == IN_FORCE else f", under {name}"
            raise BotError(
                f"a bot failed in the game with seed {seed} ({self.study.describe(number)}"
                f"{variant}): {type(error).__name__}: {error}"
            ) from error

    def _sums(self, played: Mapping[str, Sequence[Outcome]]) -> dict[Key, Sums]:
        measures = {measure.name: measure for measure in self.study.measures()}

        def columns(rules: str, name: str | None) -> list[list[int]]:
            if name is None:
                return []
            counts = [outcome.counts.get(name, (0, 0)) for outcome in played[rules]]
            bottoms = [1 if measures[name].per_game else bottom for _, bottom in counts]
            return [[top for top, _ in counts], bottoms]

        sums = {}
        for name in played:
            for measure in measures.values():
                own = columns(name, measure.name)
                sums[Key(name, measure.name)] = Sums.of(own + columns(name, measure.less))
                if name != IN_FORCE and measure.compared:
                    base = columns(IN_FORCE, measure.name)
                    sums[Key(name, measure.name, True)] = Sums.of(own + base)
        return sums
