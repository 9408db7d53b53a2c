"""`wiresolve electrician`."""

from typing import Annotated

import typer

from wiresolve import electrician
from wiresolve.common.errors import located
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import flags, prompt
from wiresolve_cli.electrician import kit, measures
from wiresolve_cli.electrician.play import Keyboard
from wiresolve_cli.electrician.saver import Saver
from wiresolve_cli.electrician.seating import bots_by_seat, chosen_bots, new_game
from wiresolve_cli.output import say_json

app = flags.new_app()


@app.callback(no_args_is_help=True)
def group() -> None:
    """Play, balance and print Earthquake Electrician, a game for 2 to 4.

    \b
    Example:
      wiresolve electrician play
    """


@app.command()
def play(
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Seats, 2 to 4. People take those left over.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="NAME",
            help="random, steady, expert, human, or your own as FILE.py:FUNCTION. Repeat for each.",
        ),
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="TEXT", help="A person's name. Repeat for each."),
    ] = None,
    seed: flags.Seed = None,
    save: prompt.SaveFile = None,
    resume: prompt.ResumeFile = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Play at one keyboard, with hints, odds and undo.

    People sit first and bots after them. With no flags, you play one steady bot.

    \b
    Example:
      wiresolve electrician play --players 3 --bot expert --save game.json
    """
    seats, loaded = chosen_bots(bots or ())
    if resume:
        shipped = [bot for bot in seats if bot is None or bot in electrician.BOTS]
        prompt.refuse_with_resume(
            players=players, bot=shipped, name=names, seed=seed, rules=rules_file, set=settings
        )
        game = electrician.Game.load(resume)
    else:
        with suggesting_from("electrician"):
            rules = flags.rules_in_force(rules_file, settings)
        game = new_game(players, seats, names or (), seed, rules)
    with located(resume):  # only a saved game can name a bot that is missing
        keyboard = Keyboard(game, bots_by_seat(game, loaded), time_limit)
    with prompt.playing(
        "electrician", save=save, resume=resume, as_json=as_json, write=Saver().update
    ) as keep:
        keyboard.play(keep)
    if as_json:
        say_json(keyboard.game.to_dict())


app.add_typer(measures.app)
app.add_typer(kit.app)
