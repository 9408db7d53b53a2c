"""The lab's commands under `wiresolve electrician`."""

from functools import partial
from typing import Annotated

import typer

from wiresolve import electrician
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.run import DEFAULT_GAMES
from wiresolve_cli import flags, lab

app = flags.new_app()

Players = Annotated[
    int | None, typer.Option(metavar="N", help="2 to 4. By default 3, or one for each --bot.")
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME",
        help="random, steady or expert. One fills every seat; else steady takes those left.",
    ),
]


@app.command()
def simulate(
    players: Players = None,
    games: lab.Games = DEFAULT_GAMES,
    bots: Bots = None,
    workers: lab.Workers = 1,
    scheduler: lab.Scheduler = None,
    csv: lab.Csv = None,
    plot: lab.Plot = None,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Measure the game over many plays between bots, seats rotated.

    \b
    Example:
      wiresolve electrician simulate --players 3 --games 5000 --bot expert --bot steady
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        electrician.simulate,
        games=games,
        players=players,
        time_limit=time_limit,
        bots=bots or (),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)


@app.command()
def compare(
    variants: lab.Variants,
    players: Players = None,
    games: lab.Games = DEFAULT_GAMES,
    bots: Bots = None,
    workers: lab.Workers = 1,
    scheduler: lab.Scheduler = None,
    csv: lab.Csv = None,
    plot: lab.Plot = None,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Compare the rules in force with variants, on the same seeds.

    \b
    Example:
      wiresolve electrician compare --players 2 --variant finish_round=true
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        electrician.compare,
        lab.read_variants(variants, rules),
        games=games,
        players=players,
        time_limit=time_limit,
        bots=bots or (),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)
