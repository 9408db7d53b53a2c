"""Simulating the table game, comparing its rules, and searching for balanced ones."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.electrician.bots import Bot
from wiresolve.electrician.measures.figures import Simulation
from wiresolve.electrician.measures.tally import TableStudy
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance, balanced
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.executors import Workplace
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.lab.variants import Variants
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


def simulate(
    *,
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play many games between bots, rotating the seats, and measure them.

    One bot takes every seat; otherwise `steady` takes those left. The time limit is for each game.
    The result is the same in this process, with `workers` local ones, on a Dask `scheduler` or on
    any `executor`. `csv` gets a row for each game, and `progress` the number of games done.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return simulated(TableStudy.of(players, bots, time_limit), rules, run)


def compare(
    variants: Variants,
    *,
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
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
    """Simulate the rules and each variant on the same seeds. The options are `simulate`'s.

    The variants are changes such as `["finish_round=true"]`, ranges to sweep such as
    `["target=15:40:5"]`, rules files, or whole rules by name. `figures` picks what to show, such
    as `["rounds", "wins_by_seat.*"]`.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return compared(TableStudy.of(players, bots, time_limit), rules, variants, figures, run)


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    games: int | None = None,
    budget: int = DEFAULT_BUDGET,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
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

    `vary` is such as `["target=15:70", "finish_round"]`, and `want` such as `["rounds=10:11"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s.
    """
    study = TableStudy.of(players, bots, time_limit)
    place = Workplace(workers, scheduler, executor)
    run = Run(MOST_TO_CONFIRM if games is None else games, seed, place, csv, progress)
    return balanced(study, rules, vary, want, run, budget=budget, may_shorten=games is None)
