"""Simulating Parkour, comparing its rules, and searching for balanced ones."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance, balanced
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.executors import Workplace
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.lab.variants import Variants
from wiresolve.lab.wishes import read_bands
from wiresolve.parkour.bots import AnyBot
from wiresolve.parkour.measures.figures import Simulation
from wiresolve.parkour.measures.tally import DealStudy
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


def simulate(
    *,
    games: int = DEFAULT_GAMES,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Have each bot, by default every shipped one, play the same deals, and measure them.

    The time limit is for each game. The result is the same in this process, with `workers` local
    ones, on a Dask `scheduler` or on any `executor`. `csv` gets a row for each game, and
    `progress` the number of deals done.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return simulated(DealStudy.of(bots, time_limit), rules, run)


def compare(
    variants: Variants,
    *,
    games: int = DEFAULT_GAMES,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
    figures: Sequence[str] = (),
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same deals. The options are `simulate`'s.

    The variants are changes such as `["combo_bonus=2"]`, ranges to sweep such as
    `["hand_size=3:9"]`, rules files, or whole rules by name. `figures` picks what to show, such as
    `["score.*"]`.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return compared(DealStudy.of(bots, time_limit, figures), rules, variants, figures, run)


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    games: int | None = None,
    budget: int = DEFAULT_BUDGET,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Balance[Simulation]:
    """Find the smallest change of rules that puts figures in bands. It needs the `balance` extra.

    `vary` is such as `["hand_size=3:12"]`, and `want` such as `["score.greedy=9:10"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s, but by
    default only the bots that the wishes name play.
    """
    study = DealStudy.of(bots, time_limit, want)
    if not bots:
        study = DealStudy.of(_bots_wished_about(study, want, rules), time_limit)
    place = Workplace(workers, scheduler, executor)
    run = Run(MOST_TO_CONFIRM if games is None else games, seed, place, csv, progress)
    return balanced(study, rules, vary, want, run, budget=budget, may_shorten=games is None)


def _bots_wished_about(study: DealStudy, want: Sequence[str], rules: Rules) -> list[str]:
    """The second word of each figure's name is its bot."""
    measures = [band.measure for band in read_bands(want, study.measures([rules]))]
    named = {name.split(".")[1] for one in measures for name in (one.name, one.less) if name}
    return [bot for bot in study.bots if bot in named]
