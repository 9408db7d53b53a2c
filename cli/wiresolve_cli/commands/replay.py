"""`wiresolve replay`."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from wiresolve import IllegalMoveError, InputError, Rules
from wiresolve.common.errors import located
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli import flags
from wiresolve_cli.output import complain, say, say_json
from wiresolve_cli.status import Status

# Each has `stages`, which gives the game at its start and after each step; `show_step` for one of
# those; and the last one's `ending` in words and `summary` for JSON.
_SHOWN_BY = {"electrician": "wiresolve_cli.electrician", "parkour": "wiresolve_cli.parkour.reports"}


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
            _step_through(saved, as_json)
    except IllegalMoveError as error:
        complain(f"invalid: {error}")
        raise typer.Exit(Status.PROVED_NO) from None


def _step_through(saved: SavedGame, as_json: bool) -> None:
    """The first bad step is raised, after the JSON that reports it."""
    screen = import_module(_SHOWN_BY[saved.game])

    def report(game: object, steps: int, reason: str | None) -> None:
        verdict = {"game": saved.game, "valid": reason is None, "reason": reason}
        say_json(verdict | {"steps": steps} | screen.summary(game))

    steps = None
    try:
        for steps, game in enumerate(screen.stages(saved)):
            if not as_json:
                screen.show_step(game, steps)
    except (IllegalMoveError, InputError) as error:
        if as_json and steps is not None:  # played again, since the bad step may be half made
            *_, game = screen.stages(replace(saved, steps=saved.steps[:steps]))
            report(game, steps, str(error))
        raise
    if as_json:
        report(game, len(saved.steps), None)
    else:
        say("", *screen.ending(game, len(saved.steps)))
