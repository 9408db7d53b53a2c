"""Searching for rules of the table game that meet a designer's wishes."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.electrician.bots import Bot
from wiresolve.electrician.measures.figures import Simulation
from wiresolve.electrician.measures.tally import TableStudy
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance, balanced
from wiresolve.lab.executors import Workplace
from wiresolve.lab.run import Run
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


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
