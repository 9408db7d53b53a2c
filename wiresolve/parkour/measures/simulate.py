"""Simulating Parkour, and comparing its rules."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.lab.bot_names import named_bots
from wiresolve.lab.compare import Comparison, Variants, compared
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.parkour.bots import BOTS, AnyBot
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
    run = Run(games, seed, workers, scheduler, executor, csv, progress)
    return simulated(_study(bots or list(BOTS), time_limit), rules, run)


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
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same deals. The options are `simulate`'s.

    The variants are changes such as `["combo_bonus=2"]`, or whole rules by name.
    """
    run = Run(games, seed, workers, scheduler, executor, csv, progress)
    return compared(_study(bots or list(BOTS), time_limit), "parkour", rules, variants, run)


def _study(bots: Sequence[AnyBot | str], time_limit: float | None) -> DealStudy:
    Deadline(time_limit)  # refuses a bad limit now, rather than inside a game
    return DealStudy(dict(named_bots(bots, BOTS)), time_limit)
