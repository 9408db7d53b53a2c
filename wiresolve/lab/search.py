"""The search behind `balance`: a race between candidate rules, all on the same seeds.

First each option moves alone. Then Optuna roams all the ranges together, by ask and tell. Last the
best candidate's neighbours are tried, until no step from it does better. Nothing here depends on
the clock, nor on where the games are played.
"""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, compress, product, starmap
from math import hypot, isfinite, sqrt
from typing import NamedTuple, TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.lab.intervals import Figure
from wiresolve.lab.run import IN_FORCE, Experiment, Tally, batches
from wiresolve.lab.variants import OptionRange, setting
from wiresolve.lab.wishes import Band
from wiresolve.rules.rules_file import Rules

Values: TypeAlias = tuple[int, ...]  # one for each option that may vary
Batch: TypeAlias = tuple[str, Rules, range]  # a candidate's name and rules, and the games to play

FIRST_GAMES = 24  # so that each of 2, 3 or 4 bots has each seat equally often
FEWEST_TO_PASS = 96  # games: on fewer, a skewed figure's interval is not to be trusted
FAIR_TRIAL = 384  # games: enough to see a rare figure, and to tell a poor candidate from bad luck
TRIALS_AT_ONCE = 6  # fixed, or the number of workers would change the result
ROUNDS, ROUNDS_FOR_EACH_OPTION = 3, 2  # of Optuna's proposals

# These are multiples of an interval's reach: the way from its mean to one of its ends.
LUCK = 0.8  # what a margin allows for the search's luck and the confirmation's together
DOUBT = 1.1  # a candidate is dropped if it misses a core even with this much benefit
SECOND_CHANCE = 1.8  # the same, once every candidate has been dropped
HOPE = 0.5  # the benefit that it gets in the choice of whom to play next
WARY = -0.5  # and in the choice of the nearest, where none has passed

WIDEST_MARGIN = 3 / 8  # of the band, so that a core is always left
LONGEST_YARDSTICK = 1.0  # a miss by a whole round or point matters, however wide the band
PRICE_OF_CHANGE = 0.05  # a change across a whole range weighs as a miss by this many yardsticks
UNSEEN_MISS = 1000.0  # for a figure that nothing has counted towards


class Edge(NamedTuple):
    """How a figure stands to one edge of its band, in yardsticks: as a rule, the band's width.

    A figure that lies just inside its band would fail the confirmation, where the whole interval
    must fit. So the search aims at the band's core: what is left after a margin at each edge.
    """

    room: float  # from the mean to the edge; below 0 if the mean is outside
    margin: float  # the room that the confirmation needs
    unsure: float  # the room that it needs besides, for having played so few games
    drift: float  # how far the games still to come may move the mean

    def miss(self, benefit: float) -> float:
        return max(0.0, self.margin - self.room - benefit * self.drift)


@dataclass(slots=True)
class Candidate:
    """Rules on trial, and what their games so far say of them."""

    values: Values
    name: str
    rules: Rules
    change: float  # how far it is from the rules in force
    tally: Tally | None = None
    figures: dict[str, Figure | None] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    passed: bool = False

    def add(self, more: Tally, bands: Sequence[Band], most_games: int) -> None:
        """Count some more games, and judge it anew."""
        self.tally = tally = self.tally + more if self.tally else more
        self.edges = []
        for band in bands:
            figure = self.figures[band.measure.name] = tally.figure(self.name, band.measure)
            self.edges += _edges(figure, band, tally.games, most_games)
        clear = all(edge.room >= edge.margin + edge.unsure for edge in self.edges)
        self.passed = clear and tally.games >= min(FEWEST_TO_PASS, most_games)

    @property
    def games(self) -> int:
        return self.tally.games if self.tally else 0

    @property
    def out_of_band(self) -> bool:
        """Whether it misses not just a core, but the band itself."""
        return any(edge.room + HOPE * edge.drift < 0 for edge in self.edges)

    def cost(self, benefit: float = 0) -> float:
        """What the search makes small: the misses first, and then the change."""
        return sum(edge.miss(benefit) for edge in self.edges) + PRICE_OF_CHANGE * self.change


def _edges(figure: Figure | None, band: Band, games: int, most_games: int) -> list[Edge]:
    if figure is None or not isfinite(figure.high):
        may_yet_be_seen = games < min(FAIR_TRIAL, most_games)
        return [Edge(-UNSEEN_MISS, 0, 0, drift=UNSEEN_MISS * may_yet_be_seen)]
    width, done = band.high - band.low, games / most_games
    yardstick = min(width, LONGEST_YARDSTICK)

    def edge(room: float, reach_towards: float, reach_away: float) -> Edge:
        last = reach_towards * sqrt(done)  # the reach that the confirmation will have
        margin = min(last + LUCK * hypot(last, last), WIDEST_MARGIN * width)
        unsure = LUCK * (hypot(last, reach_towards) - hypot(last, last))
        drift = reach_away * sqrt(1 - done)
        return Edge(*(length / yardstick for length in (room, margin, unsure, drift)))

    down, up = figure.mean - figure.low, figure.high - figure.mean
    least, most = band.measure.bounds  # an edge that no figure can cross needs no margin
    lower, upper = edge(figure.mean - band.low, down, up), edge(band.high - figure.mean, up, down)
    return list(compress([lower, upper], [band.low > least, band.high < most]))


@dataclass(slots=True)
class Race:
    """Each candidate starts with a few games, and the most promising has its games doubled until
    it passes or is dropped. Once one has passed, only smaller changes can still win.
    """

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

    def changes(self, values: Values) -> dict[str, int | bool | str]:
        """The options that differ from the rules in force."""
        pairs = zip(self.ranges, values, strict=True)
        return {one.option: one.value(value) for one, value in pairs if value != one.in_force}

    def enter(self, proposed: Iterable[Values]) -> None:
        """Give their first games to those that are new, and could still win."""
        winner, new = self.winner(), []
        for values in dict.fromkeys(proposed):
            # Rounded so that equal changes are equal, however they add up.
            change = round(sum(map(OptionRange.change, self.ranges, values)), 12)
            if values in self.candidates or (winner and change >= winner.change):
                continue
            settings = list(starmap(setting, self.changes(values).items()))
            # Options that are each in range may not go together, which is not the user's doing.
            with suppress(InputError), warnings.catch_warnings(action="ignore"):
                rules = self.rules.changed(*settings)
                new.append(Candidate(values, ",".join(settings) or IN_FORCE, rules, change))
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
            enough = FAIR_TRIAL if nearest.out_of_band else up_to
            if nearest.games >= min(enough, self.most_games):
                return
            self._double([nearest])

    def _most_promising(self) -> Candidate | None:
        winner, doubt = self.winner(), SECOND_CHANCE if self.second_chance else DOUBT
        smaller = [c for c in self.candidates.values() if not winner or c.change < winner.change]
        still_in = [c for c in smaller if not any(edge.miss(doubt) for edge in c.edges)]
        return min(still_in, key=lambda candidate: candidate.cost(HOPE), default=None)

    def _double(self, candidates: Sequence[Candidate]) -> None:
        left, jobs = self.budget - self.games, []
        for candidate in candidates:
            done = candidate.games
            end = min(max(FIRST_GAMES, 2 * done), self.most_games, done + left)
            left -= end - done
            jobs += [(candidate, numbers) for numbers in batches(done, end, FIRST_GAMES // 2)]
        tallies = self.play((one.name, one.rules, numbers) for one, numbers in jobs)
        for (candidate, _), tally in zip(jobs, tallies, strict=True):
            with ctrl_c_held():  # so that the best so far is never half judged
                candidate.add(tally, self.bands, self.most_games)
                self.candidates[candidate.values] = candidate
                self.games += tally.games
            if self.progress:
                self.progress(self.games)


def play_batch(trial: Experiment, batch: Batch) -> Tally:
    name, rules, numbers = batch
    return replace(trial, rules={name: rules}).batch(numbers)[0]


def search(race: Race, seed: int) -> None:
    """Run the race to its end, or to the end of its budget."""
    start = tuple(min(one.values, key=one.change) for one in race.ranges)
    race.enter([start])
    race.run(up_to=race.most_games)
    if race.winner():
        return  # no change is smaller
    for at in range(len(start)):
        _along(race, start, at)
    _roam(race, seed)
    _close_in(race)
    if not race.winner():
        # All play the same seeds, so one unlucky start can drop every good candidate at once.
        race.second_chance = True
        _close_in(race)


def _along(race: Race, start: Values, at: int) -> None:
    """Move one option alone, in ever smaller steps. A designer likes a single change best."""
    line = [(*start[:at], value, *start[at + 1 :]) for value in race.ranges[at].values]
    here, step = line.index(start), len(line) - 1
    while step:
        race.enter([line[max(0, here - step)], line[min(here + step, len(line) - 1)]])
        if played := [race.candidates[values] for values in line if values in race.candidates]:
            here = line.index(min(played, key=Candidate.cost).values)
        step = (step + 1) // 2 if step > 1 else 0


def _roam(race: Race, seed: int) -> None:
    import optuna

    space: dict[str, optuna.distributions.BaseDistribution] = {}
    for one in race.ranges:
        low, high, step = one.values[0], one.values[-1], one.values.step
        space[one.option] = optuna.distributions.IntDistribution(low, high, step=step)
    sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=2 * TRIALS_AT_ONCE)
    with ExitStack() as stack:
        stack.callback(optuna.logging.set_verbosity, optuna.logging.get_verbosity())
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(sampler=sampler)
        for values, played in race.candidates.items():
            known = dict(zip(space, values, strict=True))
            trial = optuna.create_trial(params=known, distributions=space, value=played.cost())
            study.add_trial(trial)
        for _ in range(ROUNDS + ROUNDS_FOR_EACH_OPTION * len(space)):
            if race.games >= race.budget // 2:
                return
            trials = [study.ask(space) for _ in range(TRIALS_AT_ONCE)]
            proposed = [tuple(trial.params[option] for option in space) for trial in trials]
            race.enter(proposed)
            race.run(up_to=FAIR_TRIAL)  # the long trials wait until the field is known
            for asked, values in zip(trials, proposed, strict=True):
                if values in race.candidates:
                    study.tell(asked, race.candidates[values].cost())
                else:  # the rules were refused, or the change is too large to win
                    study.tell(asked, state=optuna.trial.TrialState.PRUNED)


def _close_in(race: Race) -> None:
    """Try the best candidate's neighbours before each longer trial, in case one is as good."""
    up_to = FAIR_TRIAL
    while race.candidates and not race.spent:
        before = race.games
        race.enter(_neighbours(race, race.best().values))
        race.run(up_to)
        race.check_nearest(up_to)
        if race.games == before:
            if up_to >= race.most_games:
                return
            up_to *= 2


def _neighbours(race: Race, values: Values) -> Iterator[Values]:
    """One option moved a step, or halfway back, or all the way back; or two moved a step each."""
    steps = []
    for at, (one, value) in enumerate(zip(race.ranges, values, strict=True)):
        here, home = one.values.index(value), one.values.index(min(one.values, key=one.change))
        steps.append([one.values[to] for to in (here - 1, here + 1) if 0 <= to < len(one.values)])
        for moved in (*steps[-1], one.values[(here + home) // 2], one.values[home]):
            yield (*values[:at], moved, *values[at + 1 :])
    for first, second in combinations(range(len(values)), 2):
        for one_step, other_step in product(steps[first], steps[second]):
            both = {first: one_step, second: other_step}
            yield tuple(both.get(at, value) for at, value in enumerate(values))
