"""Simulating the table game, and comparing its rules."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.electrician.bots import BOTS, DEFAULT_BOT, Bot
from wiresolve.electrician.measures.figures import Simulation
from wiresolve.electrician.measures.tally import TableStudy
from wiresolve.electrician.seats import player_count
from wiresolve.lab.bot_names import named_bots
from wiresolve.lab.compare import Comparison, Variants, compared
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

DEFAULT_PLAYERS = 3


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
    run = Run(games, seed, workers, scheduler, executor, csv, progress)
    return simulated(_study(players, bots, time_limit), rules, run)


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
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same seeds. The options are `simulate`'s.

    The variants are changes such as `["finish_round=true"]`, or whole rules by name.
    """
    run = Run(games, seed, workers, scheduler, executor, csv, progress)
    return compared(_study(players, bots, time_limit), "electrician", rules, variants, run)


def _study(players: int | None, bots: Sequence[Bot | str], time_limit: float | None) -> TableStudy:
    Deadline(time_limit)  # refuses a bad limit now, rather than inside a game
    named = named_bots(bots, BOTS)
    if players is None:
        players = len(named) if len(named) > 1 else DEFAULT_PLAYERS
    if len(named) > player_count(players):
        raise InputError(f"{len(named)} bots do not fit in {players} seats")
    others = named if len(named) == 1 else [(DEFAULT_BOT, BOTS[DEFAULT_BOT])]
    return TableStudy(named + others * (players - len(named)), time_limit)
