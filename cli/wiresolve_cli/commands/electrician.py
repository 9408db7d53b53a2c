"""Play, balance and print Earthquake Electrician, a game for 2 to 4.

\b
Example:
  wiresolve electrician play
"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wiresolve import electrician
from wiresolve.common.errors import located
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, printable
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import book_output, flags, lab, prompt
from wiresolve_cli.electrician import Keyboard, bots_by_seat, chosen_bots, new_game
from wiresolve_cli.flags import option
from wiresolve_cli.output import progress, say, say_json

app = flags.new_app(__doc__)

_BOTS = "random, steady, expert, or your own as FILE.py:FUNCTION."


@app.command()
def play(
    players: Annotated[int | None, option("N", "Seats, 2 to 4. People take those left.")] = None,
    bots: Annotated[
        list[str] | None, option("NAME", f"human, {_BOTS} Repeat for each.", "--bot")
    ] = None,
    names: Annotated[
        list[str] | None, option("TEXT", "A person's name. Repeat for each.", "--name")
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
    with prompt.playing("electrician", save=save, resume=resume, as_json=as_json) as keep:
        keyboard.play(keep)
    if as_json:
        say_json(keyboard.game.to_dict())


@app.command()
def kit(
    *,
    pdf: Annotated[Path, flags.output_file("Where to write it.")],
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The PDF's paper.")
    ] = "a4",
    font: book_output.Font = None,
    rules: flags.RulesInForce,
    as_json: flags.Json = False,
) -> None:
    """Print the game to cut out, under the rules in force.

    It has the rules, boards, a score track, tiles, markers, event cards and a sheet for Parkour.

    \b
    Example:
      wiresolve electrician kit --pdf kit.pdf --paper letter --set target=30
    """
    from wiresolve.publish.kit.kit import write_kit  # importing reportlab is slow

    with progress("Drawing the kit, in percent", 100) as show_done:

        def advance(done: int, total: int) -> None:
            show_done(100 * done // total)

        pages = write_kit(pdf, rules=rules, paper=paper, font=font, progress=advance)
    if as_json:
        say_json({"file": str(pdf), "pages": pages})
    else:
        say(printable(f"Wrote {counted(pages, 'page')} to {pdf}. Print them at actual size."))


def _seats(
    players: Annotated[int | None, option("N", "2 to 4. By default 3, or the bots.")] = None,
) -> lab.Options:
    return {"players": players}


_lab = lab.commands(
    electrician,
    f"{_BOTS} One fills every seat; else steady takes those left. The seats rotate.",
    _seats,
    simulate=["--players 3 --games 5000 --bot expert --bot steady"],
    compare=["--players 2 --variant finish_round=true", "--variant target=15:40:5 --plot a.png"],
    balance=[
        "--vary target=15:70 --want rounds=10:11 --write longer.toml",
        "--players 2 --vary finish_round --want wins_by_seat=0.47:0.53",
    ],
)
app.add_typer(_lab)
