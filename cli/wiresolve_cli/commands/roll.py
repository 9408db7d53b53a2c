"""`wiresolve roll`."""

from typing import Annotated

import typer

import wiresolve
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted
from wiresolve.grid.terminal import draw_board
from wiresolve_cli import flags
from wiresolve_cli.output import plain_only, say, say_json, while_read

app = flags.new_app()


@app.command()
def roll(
    size: Annotated[
        int | None, typer.Option(metavar="N", help="3 to 6. By default a die picks it.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many boards.")] = 1,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Roll boards as the game's dice do.

    \b
    Example:
      wiresolve roll --size 5 --count 2 --seed 1
    """
    rules, seed = flags.rules_in_force(rules_file, settings), choose_seed(seed)
    for rolled in while_read(wiresolve.roll(size=size, count=count, rules=rules, seed=seed)):
        if as_json:
            say_json(rolled.to_dict())
        else:
            say(f"'{rolled.board}' is worth {counted(rolled.points, 'point')}")
            say(draw_board(rolled.board, ascii_only=plain_only()), "")
    if not as_json:
        say(f"Seed {seed}")
