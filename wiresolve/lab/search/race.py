"""The race of `balance`: which candidate gets the next games, and which is winning.

All play the same seeds. Each starts with a few games, and the most promising has its games doubled
until it passes or is dropped. Once one has passed, only smaller changes can still win.
"""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.lab.experiment import IN_FORCE, Tally
from wiresolve.lab.ranges import OptionRange
from wiresolve.lab.run import FEWEST_BATCHES, LARGEST_BATCH
from wiresolve.lab.search.candidates import DOUBT, HOPE, SECOND_CHANCE, WARY, Candidate
from wiresolve.lab.wishes import Band
from wiresolve.rules.rules_file import Rules

Values: TypeAlias = tuple[int, ...]
Batch: TypeAlias = tuple[str, Rules, range]  # a candidate's name and rules, and the games to play

FIRST_GAMES = 24  # so that each of 2, 3 or 4 bots has each seat equally often
SMALLEST_BATCH = 12
GAMES_FOR_THE_NEAREST = 384


@dataclass(slots=True)
class Race:
    rules: Rules  # in force
    ranges: Sequence[OptionRange]
    bands: Sequence[Band]
    most_games: int  # for one candidate
    budget: int  # for all together
    play: Callable[[Iterable[Batch]], Iterator[Tally]]
    progress: Callable[[int], object] | None
    candidates: dict[Values, Candidate] = field(default_factory=dict)  # those that have played
    games: int = 0
    second_chance: bool = False  # whether those that were dropped narrowly are back in

    @property
    def spent(self) -> bool:
        return self.games >= self.budget

    def winner(self) -> Candidate | None:
        """The smallest change that has passed."""
        passed = [candidate for candidate in self.candidates.values() if candidate.passed]
        return min(passed, key=lambda candidate: candidate.change, default=None)

    def best(self) -> Candidate:
        """The winner or, failing that, the nearest to the wishes."""
        return self.winner() or min(self.candidates.values(), key=lambda one: one.cost(WARY))

    def change(self, values: Values) -> float:
        changes = (one.change(value) for one, value in zip(self.ranges, values, strict=True))
        return round(sum(changes), 12)  # so that equal changes are equal, however they add up

    def enter(self, proposed: Iterable[Values]) -> None:
        """Give their first games to those that are new, and could still win."""
        winner, new = self.winner(), []
        for values in dict.fromkeys(proposed):
            if values in self.candidates or (winner and self.change(values) >= winner.change):
                continue
            # Options that are each in range may not go together, which is not the user's doing.
            with suppress(InputError), warnings.catch_warnings(action="ignore"):
                new.append(self._candidate(values))
        self._double(new)

    def run(self, up_to: int) -> None:
        """Play on until the most promising candidate has had this many games, or none is left."""
        up_to = min(up_to, self.most_games)
        while not self.spent and (next_up := self._most_promising()) and next_up.games < up_to:
            self._double([next_up])

    def check_nearest(self, up_to: int) -> None:
        """With no winner, play on until the nearest candidate is not merely the luckiest.

        In the second chance that is every candidate that may yet prove to be the nearest.
        """
        benefit = DOUBT if self.second_chance else 0
        while not self.spent and not self.winner():
            nearest = min(self.candidates.values(), key=lambda one: one.cost(benefit))
            enough = GAMES_FOR_THE_NEAREST if nearest.out_of_band else up_to
            if nearest.games >= min(enough, self.most_games):
                return
            self._double([nearest])

    def _most_promising(self) -> Candidate | None:
        winner, doubt = self.winner(), SECOND_CHANCE if self.second_chance else DOUBT
        still_in = [
            candidate
            for candidate in self.candidates.values()
            if not candidate.dropped(doubt) and (not winner or candidate.change < winner.change)
        ]
        return min(still_in, key=lambda candidate: candidate.cost(HOPE), default=None)

    def _candidate(self, values: Values) -> Candidate:
        pairs = zip(self.ranges, values, strict=True)
        settings = [one.setting(value) for one, value in pairs if value != one.in_force]
        name = ",".join(settings) or IN_FORCE
        return Candidate(values, name, self.rules.changed(*settings), self.change(values))

    def _double(self, candidates: Sequence[Candidate]) -> None:
        left, batches = self.budget - self.games, []
        for candidate in candidates:
            done = candidate.games
            more = range(done, min(max(FIRST_GAMES, 2 * done), self.most_games, done + left))
            left -= len(more)
            size = min(LARGEST_BATCH, max(SMALLEST_BATCH, len(more) // FEWEST_BATCHES))
            batches += [(candidate, more[at : at + size]) for at in range(0, len(more), size)]
        tallies = self.play((one.name, one.rules, numbers) for one, numbers in batches)
        for (candidate, _), tally in zip(batches, tallies, strict=True):
            with ctrl_c_held():  # so that the best so far is never half judged
                candidate.add(tally, self.bands, self.most_games)
                self.candidates[candidate.values] = candidate
                self.games += tally.games
            if self.progress:
                self.progress(self.games)
