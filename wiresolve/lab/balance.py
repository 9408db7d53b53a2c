"""`balance`: search for rules that meet a designer's wishes, and confirm them on fresh seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from math import inf
from typing import Any, Generic

from wiresolve.common.errors import InputError, needing_extra
from wiresolve.common.files import FilePath, write_text
from wiresolve.common.limits import MAX_GAMES, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import counted, listed
from wiresolve.lab import MOST_TO_CONFIRM
from wiresolve.lab.report import INTERVALS, Line, Report, Table, shown
from wiresolve.lab.run import STOPS, Experiment, Run, RunOptions, play_all, unless_stopped
from wiresolve.lab.search import Race, play_batch, search
from wiresolve.lab.study import Result, S, Study, plain_fields
from wiresolve.lab.variants import read_ranges, setting
from wiresolve.lab.wishes import Wish, judged, plainly_settled, read_bands
from wiresolve.rules.rules_file import Rules

SMALLEST_BUDGET = 100  # games
LONG_TRIALS = 5  # no candidate may take more of the budget than one part in this many


@dataclass(frozen=True, kw_only=True, repr=False)
class Balance(Result, Generic[S]):
    """The best rules that the search found, and how they did on seeds that it never saw."""

    rules: Rules
    changes: Mapping[str, int | bool | str]  # from the rules in force
    figures: Mapping[str, Wish]
    simulation: S | None  # the confirmation; if it is None, the figures are the search's
    candidates: int  # that the search played
    search_games: int
    budget: int

    @property
    def met(self) -> bool:
        """Whether a whole confirmation put each whole interval in its band."""
        return not (self.partial or self.timed_out or self.failed)

    @property
    def failed(self) -> tuple[str, ...]:
        """The figures whose intervals do not lie in their bands."""
        return tuple(name for name, wish in self.figures.items() if not wish.met)

    def to_dict(self) -> dict[str, Any]:
        counts = ("games", "seed", "candidates", "search_games", "budget", "timed_out", "partial")
        return plain_fields(self, "met", "changes", "figures", "failed", *counts, "simulation")

    def write(self, path: FilePath) -> None:
        """Write the rules as a rules file, with the report in a comment at its head."""
        comment = "".join(f"# {line}".rstrip() + "\n" for line in str(self).split("\n"))
        write_text(path, f"{comment}\n{self.rules}")

    def __repr__(self) -> str:
        return f"<Balance: {'met' if self.met else 'not met'}, with {self._changes_in_words()}>"

    def _changes_in_words(self) -> str:
        changes = [setting(option, value) for option, value in self.changes.items()]
        return listed(changes) or "the rules in force"

    def _report(self) -> Report:
        searched = (
            f"The search, from seed {self.seed}, tried {counted(self.candidates, 'candidate')} "
            f"in {counted(self.search_games, 'game')} of a budget of {self.budget:,}."
        )
        if self.simulation is None:
            source = f"NOT CONFIRMED: the figures are the search's own, from {self.games:,} games."
        else:
            source = f"The figures are from fresh seeds. {self.simulation._report().title}"
        notes = [searched, f"{source} {INTERVALS}"]
        if self.failed and not self.partial:
            notes.append(self._advice())
        return Report(self._verdict(), [*self._tables()], self.partial, self.timed_out, notes=notes)

    def _verdict(self) -> str:
        rules = self._changes_in_words()
        if self.met:
            return f"Every wish is met with {rules}."
        if self.partial:
            return f"Stopped. The best so far: {rules}."
        return f"Not met: {listed(list(self.failed)) or 'time ran out'}. The nearest: {rules}."

    def _advice(self) -> str:
        wishes = [self.figures[name] for name in self.failed]
        if all(wish.verdict == "not certain" for wish in wishes):
            if 1 < (widest := max(map(_share_of_band, wishes))) < inf:
                fewest = float(f"{self.games * widest**2:.2g}")  # intervals narrow as the root
                return f"An interval is wider than its band. It needs over {fewest:,.0f} games."
            return "An interval crosses the edge of its band. More games may settle it."
        if self.search_games >= self.budget:
            return "The budget ran out. A larger one may find better."
        return "Wider ranges, or other options, may do better."

    def _tables(self) -> Iterator[Table]:
        by_band = groupby(self.figures.values(), lambda wish: (wish.low, wish.high, wish.is_rate))
        for (low, high, is_rate), wishes in by_band:
            edges = [f"{100 * edge:g}%" if is_rate else f"{edge:g}" for edge in (low, high)]
            lines = [
                Line(wish.label, (shown(wish.figure, is_rate), wish.verdict), wish.figure)
                for wish in wishes
            ]
            yield Table("Wanted from {} to {}".format(*edges), lines, (), is_rate, band=(low, high))


def _share_of_band(wish: Wish) -> float:
    """The width of its interval, over that of its band."""
    return (wish.figure.high - wish.figure.low) / (wish.high - wish.low) if wish.figure else 0


def balanced(
    study: Study[S],
    vary: Sequence[str],
    want: Sequence[str],
    budget: int,
    games: int | None,
    options: RunOptions,
) -> Balance[S]:
    """The confirmation has so many games or, for None, as many as the bands need."""
    run = Run(games=MOST_TO_CONFIRM if games is None else games, **options)
    within("the budget", budget, SMALLEST_BUDGET, MAX_GAMES)
    ranges = read_ranges(vary, study.game, run.rules)
    # With no option at 0, every card that the ranges can make has an effect and is in the deck.
    fullest = run.rules.changed(*(one.setting(one.values[-1] or one.values[0]) for one in ranges))
    bands = read_bands(want, study.measures([fullest]))
    with needing_extra("balance", "balance"):
        import optuna  # noqa: F401
    seed, race = choose_seed(run.seed), None
    most_games, measures = min(run.games, budget // LONG_TRIALS), [band.measure for band in bands]
    trial = Experiment(study, {}, measures, derive_seed(seed, "search"), run.time_limit)
    try:
        with run.doing(partial(play_batch, trial)) as play:
            race = Race(run.rules, ranges, bands, most_games, budget, play, run.progress)
            search(race, derive_seed(seed, "optuna"))
        if not race.candidates:
            raise InputError("no values in these ranges make rules that can be played")
        found, stop = _confirmed(study, race, seed, run, may_shorten=games is None)
    except STOPS as early:
        if race is None or not race.candidates:
            raise
        found, stop = _unconfirmed(race, seed), early
    return unless_stopped(stop, found)


def _unconfirmed(race: Race, seed: int) -> Balance[Any]:
    best = race.best()
    return Balance(
        rules=best.rules,
        changes=race.changes(best.values),
        figures=judged(race.bands, best.figures),
        simulation=None,
        games=best.games,
        seed=seed,
        candidates=len(race.candidates),
        search_games=race.games,
        budget=race.budget,
        timed_out=sum(one.tally.timed_out.total() for one in race.candidates.values() if one.tally),
        partial=True,
    )


def _confirmed(
    study: Study[S], race: Race, seed: int, run: Run, *, may_shorten: bool
) -> tuple[Balance[S], BaseException | None]:
    """The search's result, with a fresh run's figures in place of its own, and any stop to it."""

    def progress(done: int) -> None:
        if run.progress:
            run.progress(race.games + done)

    found = _unconfirmed(race, seed)
    fresh_seed = derive_seed(seed, "confirm") % 10**9  # short enough to retype
    fresh = replace(run, rules=found.rules, seed=fresh_seed, progress=progress)
    totals = play_all(
        study, fresh, {}, partial(plainly_settled, race.bands) if may_shorten else None
    )
    return replace(
        found,
        figures=judged(race.bands, totals.figures()),
        simulation=totals.simulation(),
        games=totals.tally.games,
        timed_out=found.timed_out + totals.tally.timed_out.total(),
        partial=totals.stop is not None,
    ), totals.stop
