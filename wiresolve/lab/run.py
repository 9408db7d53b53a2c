"""Running an experiment batch by batch, and reading its figures."""

import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from threading import current_thread, main_thread
from typing import Any, TypeVar

from wiresolve.common.errors import Interrupted, LimitError
from wiresolve.common.files import FilePath
from wiresolve.common.limits import MAX_GAMES, within
from wiresolve.common.seeds import choose_seed
from wiresolve.lab.csv_rows import row_writer
from wiresolve.lab.executors import WorkersLostError, in_order
from wiresolve.lab.experiment import IN_FORCE, Experiment, Findings, Key, Measure, Study, Tally
from wiresolve.lab.intervals import Figure
from wiresolve.lab.sums import Sums
from wiresolve.rules.rules_file import Rules

T = TypeVar("T")

DEFAULT_GAMES = 1000
FEWEST_BATCHES = 64  # so that short runs share out evenly too
LARGEST_BATCH = 200
LARGEST_BATCH_OF_A_MILLION = 2000  # so that a scheduler can keep hundreds of workers busy


class CutShortError(LimitError):
    """The workers were lost in mid-run. `result` has the figures so far, marked as partial."""

    def __init__(self, cause: Exception, result: Any) -> None:
        super().__init__(str(cause))
        self.result = result


@dataclass(frozen=True, slots=True)
class Run:
    """How many games to play, where, and whom to tell."""

    games: int
    seed: int | None
    workers: int
    scheduler: str | None
    executor: Executor | None
    csv: FilePath | None
    progress: Callable[[int], object] | None


@dataclass(frozen=True, slots=True)
class Totals:
    """An experiment as far as it got."""

    experiment: Experiment
    tally: Tally
    partial: bool

    def findings(self, name: str) -> Findings:
        experiment, tally = self.experiment, self.tally
        figures = {
            measure.name: _figure(measure, tally.sums[Key(name, measure.name)])
            for measure in experiment.study.measures()
        }
        rules, timed_out = experiment.rules[name], tally.timed_out[name]
        return Findings(rules, figures, tally.games, experiment.seed, timed_out, self.partial)


def _figure(measure: Measure, sums: Sums) -> Figure | None:
    if measure.less:
        return sums.difference(measure.unit)
    return sums.rate(measure.unit) if measure.unit else sums.mean()


def simulated(study: Study[T], rules: Rules, run: Run) -> T:
    return conducted(
        study, {IN_FORCE: rules}, run, lambda totals: study.result(totals.findings(IN_FORCE))
    )


def conducted(
    study: Study[object], rules: Mapping[str, Rules], run: Run, report: Callable[[Totals], T]
) -> T:
    """The report on all the games. Ctrl-C raises Interrupted, with a report on those so far."""
    games = within("the number of games", run.games, 1, MAX_GAMES)
    experiment = Experiment(study, rules, choose_seed(run.seed), keep_rows=run.csv is not None)
    tally, _ = experiment.batch(range(0))
    results = in_order(experiment.batch, _batches(games), run.workers, run.scheduler, run.executor)
    with row_writer(run.csv) as write:
        try:
            with closing(results):
                for more, rows in results:
                    with _ctrl_c_held():  # so that the rows and the figures count the same games
                        write(rows)
                        tally += more
                    if run.progress:
                        run.progress(tally.games)
        except (KeyboardInterrupt, WorkersLostError) as error:
            if not tally.games:
                raise
            stop = error
        else:
            return report(Totals(experiment, tally, partial=False))
    so_far = report(Totals(experiment, tally, partial=True))
    raise (
        Interrupted(so_far) if isinstance(stop, KeyboardInterrupt) else CutShortError(stop, so_far)
    )


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A Ctrl-C takes effect once the block has ended. Only the main thread ever gets one."""
    usual = signal.getsignal(signal.SIGINT)
    if current_thread() is not main_thread() or not callable(usual):
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def _batches(games: int) -> Iterator[range]:
    """They start small and grow, so that a run that is stopped early has something to show."""
    largest = LARGEST_BATCH if games < 1_000_000 else LARGEST_BATCH_OF_A_MILLION
    start = 0
    while start < games:
        size = max(1, min(largest, games // FEWEST_BATCHES, start // 4, games - start))
        yield range(start, start + size)
        start += size
