"""Which candidates enter the race, and in what order.

First each option moves alone. Then Optuna roams all the ranges together, by ask and tell. Last the
best candidate's neighbours are tried, until no step from it does better. Nothing here depends on
the clock, nor on where the games are played.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations, product
from typing import TYPE_CHECKING

from wiresolve.common.errors import needing_extra
from wiresolve.lab.search.candidates import Candidate
from wiresolve.lab.search.race import Race, Values

if TYPE_CHECKING:
    from optuna import Study

TRIALS_AT_ONCE = 6  # fixed, or the number of workers would change the result
ROUNDS = 3
ROUNDS_FOR_EACH_OPTION = 2
GAMES_WHILE_ROAMING = 384  # for one candidate: the long trials wait until the field is known


def require_optuna() -> None:
    with needing_extra("balance", "balance"):
        import optuna  # noqa: F401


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
    from optuna.distributions import IntDistribution
    from optuna.trial import TrialState, create_trial

    space = {
        one.option: IntDistribution(one.values[0], one.values[-1], step=one.values.step)
        for one in race.ranges
    }
    with _optuna_study(seed) as study:
        for values, candidate in race.candidates.items():
            known = dict(zip(space, values, strict=True))
            study.add_trial(
                create_trial(params=known, distributions={**space}, value=candidate.cost())
            )
        for _ in range(ROUNDS + ROUNDS_FOR_EACH_OPTION * len(space)):
            if race.games >= race.budget // 2:
                return
            trials = [study.ask({**space}) for _ in range(TRIALS_AT_ONCE)]
            proposed = [tuple(trial.params[option] for option in space) for trial in trials]
            race.enter(proposed)
            race.run(up_to=GAMES_WHILE_ROAMING)
            for trial, values in zip(trials, proposed, strict=True):
                if values in race.candidates:
                    study.tell(trial, race.candidates[values].cost())
                else:  # the rules were refused, or the change is too large to win
                    study.tell(trial, state=TrialState.PRUNED)


@contextmanager
def _optuna_study(seed: int) -> Iterator["Study"]:
    """A new study, which keeps its log to itself."""
    import optuna

    usual = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=2 * TRIALS_AT_ONCE)
        yield optuna.create_study(sampler=sampler)
    finally:
        optuna.logging.set_verbosity(usual)


def _close_in(race: Race) -> None:
    """Try the best candidate's neighbours before each longer trial, in case one is as good."""
    up_to = GAMES_WHILE_ROAMING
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
