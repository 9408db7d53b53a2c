"""The lab's commands under `wiresolve parkour`."""

from functools import partial
from typing import Annotated

import typer

from wiresolve import parkour
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.run import DEFAULT_GAMES
from wiresolve_cli import flags, lab

app = flags.new_app()

Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME",
        help="greedy, seeker, advisor or clairvoyant. Repeat for each; by default all play.",
    ),
]


@app.command()
def simulate(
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
    """Measure the game over many deals, which every bot plays.

    \b
    Example:
      wiresolve parkour simulate --bot greedy --bot advisor --games 5000
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        parkour.simulate,
        games=games,
        time_limit=time_limit,
        bots=bots or (),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)


@app.command()
def compare(
    variants: lab.Variants,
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
    """Compare the rules in force with variants, on the same deals.

    \b
    Example:
      wiresolve parkour compare --bot seeker --variant combo_bonus=2
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        parkour.compare,
        lab.read_variants(variants, rules),
        games=games,
        time_limit=time_limit,
        bots=bots or (),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)
