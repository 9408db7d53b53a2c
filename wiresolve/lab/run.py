"""A run: an experiment played batch by batch, which can be stopped without losing its figures."""

import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from typing import TypeVar

from wiresolve.common import outputs
from wiresolve.common.errors import Interrupted
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import MAX_GAMES, within
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import printable
from wiresolve.lab.experiment import IN_FORCE, Experiment, Tally
from wiresolve.lab.study import Findings, Row, Study
from wiresolve.lab.workers import WorkersLostError, Workplace
from wiresolve.rules.rules_file import Rules

T = TypeVar("T")

DEFAULT_GAMES = 1000
FEWEST_BATCHES = 64  # so that short runs share out evenly too
FEWEST_BATCHES_HERE = 16  # in this process, where they only have to move the progress bar
LARGEST_BATCH = 200
LARGEST_BATCH_OF_A_MILLION = 2000  # so that a scheduler can keep hundreds of workers busy
FIRST_LOOK = 1000  # games, before a run that may end early is first asked
STOPS = (KeyboardInterrupt, WorkersLostError)  # what ends a run early, but spoils no figure


@dataclass(frozen=True, slots=True)
class Run:
    """How many games to play, where, and whom to tell."""

    games: int
    seed: int | None
    place: Workplace
    csv: FilePath | None
    progress: Callable[[int], object] | None

    def __post_init__(self) -> None:
        within("the number of games", self.games, 1, MAX_GAMES)


@dataclass(frozen=True, slots=True)
class Totals:
    """An experiment as far as it got."""

    experiment: Experiment
    tally: Tally
    partial: bool

    def findings(self, name: str) -> Findings:
        experiment, tally = self.experiment, self.tally
        figures = {measure.name: tally.figure(name, measure) for measure in experiment.measures}
        rules, timed_out = experiment.rules[name], tally.timed_out[name]
        return Findings(rules, figures, tally.games, experiment.seed, timed_out, self.partial)


def simulated(study: Study[T], rules: Rules, run: Run) -> T:
    """The game's own simulation of one set of rules."""
    return conducted(
        study, {IN_FORCE: rules}, run, lambda totals: study.result(totals.findings(IN_FORCE))
    )


def conducted(
    study: Study[object],
    rules: Mapping[str, Rules],
    run: Run,
    result: Callable[[Totals], T],
    settled: Callable[[Totals], bool] | None = None,
) -> T:
    """The result of all the games. A run that is stopped raises, with the result so far.

    `settled` may end the run early. It is asked at fixed numbers of games, each twice the last.
    """
    measures, seed = study.measures(rules.values()), choose_seed(run.seed)
    experiment = Experiment(study, rules, measures, seed, keep_rows=run.csv is not None)
    tally, _ = experiment.batch(range(0))
    with row_writer(run.csv) as write:
        try:
            with run.place.doing(experiment.batch) as results_of:
                for end in _looks(run.games) if settled else [run.games]:
                    for more, rows in results_of(_batches(tally.games, end, run.place)):
                        with ctrl_c_held():  # so that the rows and the figures count the same games
                            write(rows)
                            tally += more
                        if run.progress:
                            run.progress(tally.games)
                    if settled and settled(Totals(experiment, tally, partial=True)):
                        break
        except STOPS as error:
            if not tally.games:
                raise
            stop = error
        else:
            return result(Totals(experiment, tally, partial=False))
    raise carrying(stop, result(Totals(experiment, tally, partial=True)))


def carrying(stop: BaseException, result: object) -> BaseException:
    """The same stop, with the result so far for whoever catches it."""
    if isinstance(stop, KeyboardInterrupt):
        return Interrupted(result)
    return WorkersLostError(str(stop), result)


def _looks(games: int) -> Iterator[int]:
    look = FIRST_LOOK
    while look < games:
        yield look
        look *= 2
    yield games


def _batches(start: int, games: int, place: Workplace) -> Iterator[range]:
    """They start small and grow, so that a run that is stopped early has something to show."""
    largest = LARGEST_BATCH if games < 1_000_000 else LARGEST_BATCH_OF_A_MILLION
    fewest = FEWEST_BATCHES_HERE if place == Workplace() else FEWEST_BATCHES
    while start < games:
        size = max(1, min(largest, games // fewest, start // 4, games - start))
        yield range(start, start + size)
        start += size


@contextmanager
def row_writer(path: FilePath | None) -> Iterator[Callable[[Sequence[Row]], None]]:
    """Yields a function that adds rows to the CSV file, which appears if the block ends well."""
    if path is None:
        yield lambda rows: None
        return
    check_writable(path)
    with outputs.streaming(path) as add:
        writer, headed = csv.writer(SimpleNamespace(write=add)), False

        def write(rows: Sequence[Row]) -> None:
            nonlocal headed
            lines = [[_cell(value) for value in row.values()] for row in rows]
            writer.writerows(lines if headed else [list(rows[0]), *lines])
            headed = True

        yield write


def _cell(value: int | str) -> int | str:
    """A spreadsheet must not run a bot's or a variant's name as a formula."""
    if isinstance(value, int):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
