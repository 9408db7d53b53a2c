"""The lab's commands under `wiresolve electrician`."""

from functools import partial
from typing import Annotated

import typer

from wiresolve import electrician
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.balance import DEFAULT_BUDGET
from wiresolve.lab.bot_files import load_bots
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
        help="random, steady, expert, or your own as FILE.py:FUNCTION. One fills every seat; "
        "else steady takes those left.",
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
        bots=load_bots(bots or ()),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)


@app.command()
def compare(
    variants: lab.Variants,
    figures: lab.Figures = None,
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
      wiresolve electrician compare --variant target=15:40:5 --plot sweep.png
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        electrician.compare,
        variants,
        figures=figures or (),
        games=games,
        players=players,
        time_limit=time_limit,
        bots=load_bots(bots or ()),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)


@app.command()
def balance(
    vary: lab.Vary,
    want: lab.Want,
    write: lab.Write = None,
    budget: lab.Budget = DEFAULT_BUDGET,
    players: Players = None,
    games: lab.GamesToConfirm = None,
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
    """Search for the smallest change of rules that puts figures in bands.

    The winner is confirmed on fresh seeds. If a wish is not met, the status is 3.

    \b
    Example:
      wiresolve electrician balance --players 2 --vary target=15:70 \\
        --vary finish_round --want rounds=10:11 \\
        --want 'wins_by_seat.*=0.47:0.53' --write fair.toml
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        electrician.balance,
        vary,
        want,
        budget=budget,
        games=games,
        players=players,
        time_limit=time_limit,
        bots=load_bots(bots or ()),
        rules=rules,
        seed=seed,
    )
    most = lab.most_games(budget, games)
    lab.conduct(
        run,
        most,
        workers,
        scheduler,
        csv=csv,
        plot=plot,
        write=write,
        label="Searching, at most",
        as_json=as_json,
    )
