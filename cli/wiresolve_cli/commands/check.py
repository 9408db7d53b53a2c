"""`wiresolve check`."""

from typing import Annotated

import typer

import wiresolve
from wiresolve import InputError, Placement
from wiresolve.common.errors import located
from wiresolve.common.files import parse_json
from wiresolve.common.text import counted
from wiresolve.grid.parts import read_layout
from wiresolve.grid.terminal import draw_board
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.flags import option
from wiresolve_cli.output import plain_only, say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()


@app.command()
def check(
    board: puzzle_input.BoardArgument,
    hand: puzzle_input.HandOption = None,
    route: Annotated[str | None, option("STEPS", "Steps from the start, such as EESS.")] = None,
    layout: Annotated[
        str | None, option("FILE", "An answer from 'solve --json', or - for standard input.")
    ] = None,
    helper: puzzle_input.Helpers = None,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """Judge a route or a layout.

    \b
    Example:
      wiresolve check "S../.#./..E" --hand "2S 2C X" --route EESS
    """
    if (route is None) == (layout is None):
        raise InputError("give either --route or --layout")
    puzzle = puzzle_input.read_puzzle(board, marks)
    verdict = wiresolve.check(
        puzzle.board,
        puzzle_input.hand_of(puzzle, hand),
        route=route,
        layout=None if layout is None else _load_layout(layout),
        helpers=puzzle_input.read_helpers(helper),
        rules=rules,
    )
    if as_json:
        say_json(verdict.to_dict())
    elif verdict:
        say(draw_board(puzzle.board, verdict.placements, ascii_only=plain_only()), "")
        say(f"Valid, with {counted(len(verdict.placements), 'part')}.")
    else:
        say(f"Not valid: {verdict.reason}.")
    raise typer.Exit(Status.ANSWER if verdict else Status.PROVED_NO)


def _load_layout(source: str) -> tuple[Placement, ...]:
    text = flags.read_source(source)
    with located(source):
        return read_layout(parse_json(text))
