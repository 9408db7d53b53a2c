"""`simulate`: seeded games played in batches, which can be stopped without losing their figures."""

import csv
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass
from io import StringIO
from itertools import product
from math import isqrt
from typing import Any, NamedTuple, TypedDict, TypeVar

from wiresolve.common import outputs
from wiresolve.common.errors import BotError, Interrupted
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, MAX_GAMES, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import printable
from wiresolve.lab.intervals import Figure, Sums
from wiresolve.lab.study import Measure, Outcome, Row, S, Study
from wiresolve.lab.workers import FaultError, WorkersLostError, Workplace
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

T = TypeVar("T")
# For each set of rules and each measure, every game's numerator and every game's denominator.
_Columns = dict[str, dict[str, tuple[list[int], list[int]]]]

IN_FORCE = "in force"  # the name of the rules that variants are compared with
SEEDS = 10**15  # a spreadsheet keeps 15 digits
LARGEST_BATCH = 2000  # games
FIRST_LOOK = 1000  # games, before a run that may end early is first asked
STOPS = (KeyboardInterrupt, WorkersLostError)  # what ends a run early, but spoils no figure


class RunOptions(TypedDict, total=False):
    """The keyword arguments that `simulate`, `compare` and `balance` take in both games."""

    rules: Rules
    seed: int | None
    time_limit: float | None  # seconds, for each game
    workers: int  # local processes
    scheduler: str | None  # the address of a Dask cluster
    executor: Executor | None
    csv: FilePath | None  # gets a row for each game
    progress: Callable[[int], object] | None  # gets the number of games done


@dataclass(frozen=True, kw_only=True)
class Run(Workplace):
    """A number of games, and the `RunOptions` with their defaults."""

    games: int
    rules: Rules = DEFAULT_RULES
    seed: int | None = None
    time_limit: float | None = DEFAULT_TIME_LIMIT
    csv: FilePath | None = None
    progress: Callable[[int], object] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        within("the number of games", self.games, 1, MAX_GAMES)
        Deadline(self.time_limit)  # refuses a bad limit now, rather than inside a game
        if self.csv is not None:
            check_writable(self.csv)


class Key(NamedTuple):
    """Sums for a measure under one set of rules or, if `compared`, against the rules in force."""

    rules: str
    measure: str
    compared: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """The sums over some games. Tallies add up exactly, in any order."""

    games: int
    timed_out: Counter[str]  # by the name of the rules
    sums: Mapping[Key, Sums]

    def __add__(self, other: "Tally") -> "Tally":
        sums = {key: sums + other.sums[key] for key, sums in self.sums.items()}
        return Tally(self.games + other.games, self.timed_out + other.timed_out, sums)

    def figure(self, rules: str, measure: Measure) -> Figure | None:
        sums = self.sums[Key(rules, measure.name)]
        if measure.less:
            return sums.difference(measure.unit)
        return sums.rate(measure.unit) if measure.unit else sums.mean()


@dataclass(frozen=True, slots=True)
class Experiment:
    """Each set of rules is played on the same seeds. A game's seed follows from its number."""

    study: Study[Any]
    rules: Mapping[str, Rules]
    measures: Sequence[Measure]
    seed: int
    time_limit: float | None = None
    keep_rows: bool = False

    def batch(self, numbers: range) -> tuple[Tally, list[Row]]:
        """Play the games with these numbers."""
        rows: list[Row] = []
        timed_out: Counter[str] = Counter()
        blank = [0] * len(numbers)
        columns: _Columns = {name: defaultdict(lambda: ([*blank], [*blank])) for name in self.rules}
        for at, number in enumerate(numbers):
            seed = derive_seed(self.seed, "game", number) % SEEDS
            for name, own in columns.items():
                outcome = self._play(number, seed, name)
                timed_out[name] += outcome.timed_out
                for measure, top, bottom in outcome.counts:
                    tops, bottoms = own[measure]
                    tops[at] += top
                    bottoms[at] += bottom
                variant = {"rules": name} if len(columns) > 1 else {}
                rows += [{"game": number + 1, "seed": seed, **variant, **r} for r in outcome.rows]
        return Tally(len(numbers), timed_out, dict(self._sums(columns, len(numbers)))), rows

    def _play(self, number: int, seed: int, name: str) -> Outcome:
        try:
            return self.study.play(number, seed, self.rules[name], self.time_limit, self.keep_rows)
        except Exception as error:
            variant = "" if name == IN_FORCE else f", under {name}"
            game = f"the game with seed {seed} ({self.study.describe(number)}{variant})"
            if isinstance(error, BotError):
                raise BotError(f"a bot failed in {game}: {error}") from error.__cause__
            raise FaultError(f"wiresolve failed in {game}: {error!r}") from error

    def _sums(self, columns: _Columns, games: int) -> Iterator[tuple[Key, Sums]]:
        def of(rules: str, measure: Measure) -> Iterator[Sequence[int]]:
            """Its two columns, and for a gap those of the other measure too."""
            for name in filter(None, (measure.name, measure.less)):
                tops, bottoms = columns[rules][name]
                yield from (tops, [1] * games if measure.per_game else bottoms)

        for measure, name in product(self.measures, self.rules):
            own = list(of(name, measure))
            yield Key(name, measure.name), Sums.of(own)
            if name != IN_FORCE and IN_FORCE in self.rules and measure.topic:
                paired = Sums.of([*own, *of(IN_FORCE, measure)])
                yield Key(name, measure.name, compared=True), paired


class Totals(NamedTuple):
    """An experiment as far as it got, and what stopped it if it was cut short."""

    experiment: Experiment
    tally: Tally
    stop: BaseException | None = None

    def figures(self, rules: str = IN_FORCE) -> dict[str, Figure | None]:
        return {one.name: self.tally.figure(rules, one) for one in self.experiment.measures}

    def simulation(self, rules: str = IN_FORCE) -> Any:
        return self.experiment.study.result(
            self.figures(rules),
            games=self.tally.games,
            seed=self.experiment.seed,
            partial=self.stop is not None,
            timed_out=self.tally.timed_out[rules],
            rules=self.experiment.rules[rules],
        )


def simulated(study: Study[S], run: Run) -> S:
    totals = play_all(study, run, {})
    simulation: S = totals.simulation()
    return unless_stopped(totals.stop, simulation)


def play_all(
    study: Study[Any],
    run: Run,
    variants: Mapping[str, Rules],
    settled: Callable[[Mapping[str, Figure | None]], bool] | None = None,
) -> Totals:
    """Play every game, or as many as were done when the run was stopped.

    `settled` may end the run early. It is asked at fixed numbers of games, each twice the last.
    """
    rules, seed = {IN_FORCE: run.rules, **variants}, choose_seed(run.seed)
    measures = study.measures(rules.values())
    experiment = Experiment(study, rules, measures, seed, run.time_limit, run.csv is not None)
    tally, _ = experiment.batch(range(0))
    with outputs.streaming(run.csv) if run.csv else nullcontext() as write:
        try:
            with run.doing(experiment.batch) as results_of:
                while tally.games < run.games:
                    end = min(run.games, max(FIRST_LOOK, 2 * tally.games)) if settled else run.games
                    for more, rows in results_of(batches(tally.games, end)):
                        with ctrl_c_held():  # so that the rows and the figures count the same games
                            if write:
                                write(_as_csv(rows, headed=not tally.games))
                            tally += more
                        if run.progress:
                            run.progress(tally.games)
                    if settled and settled(Totals(experiment, tally).figures()):
                        break
        except STOPS as stop:
            if not tally.games:
                raise
            return Totals(experiment, tally, stop)
    return Totals(experiment, tally)


def unless_stopped(stop: BaseException | None, result: T) -> T:
    """The result of a whole run. One that was stopped raises, with its result for the catcher."""
    if isinstance(stop, KeyboardInterrupt):
        raise Interrupted(result)
    if stop:
        raise WorkersLostError(str(stop), result)
    return result


def batches(start: int, end: int, smallest: int = 1) -> Iterator[range]:
    """They start small and double, so that a run that is stopped early has something to show.

    More of them share out better, and larger ones cost less to sum up: the root balances the two.
    """
    while start < end:
        size = max(smallest, min(start, isqrt(end), LARGEST_BATCH))
        yield range(start, min(start + size, end))
        start += size


def _as_csv(rows: Sequence[Row], *, headed: bool) -> str:
    writer = csv.writer(text := StringIO())
    if headed:
        writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue()


def _cell(value: int | str) -> int | str:
    """A spreadsheet must not run a bot's or a variant's name as a formula."""
    if isinstance(value, int):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
