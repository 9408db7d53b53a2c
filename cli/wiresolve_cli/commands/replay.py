"""`wiresolve replay`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from wiresolve import IllegalMoveError, Rules
from wiresolve.common.errors import located
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli import flags
from wiresolve_cli.output import complain
from wiresolve_cli.status import Status

app = flags.new_app()

_SHOWN_BY = {"electrician": "wiresolve_cli.electrician", "parkour": "wiresolve_cli.parkour.reports"}


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game saved by 'play --save'.")],
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Step through a saved game, and check each move.

    The game is checked under the rules that it was saved with, unless --rules or --set change them.

    \b
    Example:
      wiresolve replay game.json
    """
    saved = SavedGame.load(file)
    rules = Rules.load(rules_file) if rules_file else saved.rules
    with located("--set"):
        saved = SavedGame(saved.game, rules.changed(*settings or ()), saved.setup, saved.steps)
    try:
        with located(file):
            import_module(_SHOWN_BY[saved.game]).show_replay(saved, as_json=as_json)
    except IllegalMoveError as error:
        complain(f"invalid: {error}")
        raise typer.Exit(Status.PROVED_NO) from None
