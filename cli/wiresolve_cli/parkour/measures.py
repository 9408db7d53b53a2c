"""The lab's commands under `wiresolve parkour`."""

from functools import partial
from typing import Annotated

import typer

from wiresolve import parkour
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab.balance import DEFAULT_BUDGET
from wiresolve.lab.bot_files import load_bots
from wiresolve.lab.run import DEFAULT_GAMES
from wiresolve_cli import flags, lab

app = flags.new_app()

Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME",
        help="greedy, seeker, advisor, clairvoyant, or your own as FILE.py:FUNCTION. "
        "Repeat for each; by default all play.",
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
        bots=load_bots(bots or ()),
        rules=rules,
        seed=seed,
    )
    lab.conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)


@app.command()
def compare(
    variants: lab.Variants,
    figures: lab.Figures = None,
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
      wiresolve parkour compare --bot seeker --variant hand_size=3:9 --plot sweep.png
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        parkour.compare,
        variants,
        figures=figures or (),
        games=games,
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

    The winner is confirmed on fresh seeds. If a wish is not met, the status is 3. By default
    only the bots that the wishes name play.

    \b
    Example:
      wiresolve parkour balance --vary hand_size=3:12 --vary combo_bonus=0:5 \\
        --want score.seeker=9:10 --write longer.toml
    """
    rules = flags.rules_in_force(rules_file, settings)
    run = partial(
        parkour.balance,
        vary,
        want,
        budget=budget,
        games=games,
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
