"""Simulating Parkour, and comparing its rules."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.executors import Workplace
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.lab.variants import Variants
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
