"""`wiresolve needs`."""

from itertools import groupby

import typer

import wiresolve
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted
from wiresolve.grid.terminal import draw_board
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.output import plain_only, say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()


@app.command()
def needs(
    board: puzzle_input.BoardArgument,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """List every hand that solves a board with no part to spare.

    \b
    Example:
      wiresolve needs "S../.#./..E"
    """
    puzzle = puzzle_input.read_puzzle(board, marks)
    rules = flags.rules_in_force(rules_file, settings)
    found = wiresolve.needs(puzzle.board, rules=rules, time_limit=time_limit)
    if as_json:
        say_json(found.to_dict())
    else:
        say(draw_board(puzzle.board, ascii_only=plain_only()), "")
        for size, hands in groupby(found.hands, key=len):
            say(f"{counted(size, 'part')}:", *(f"  {hand.in_words()}" for hand in hands))
        if not found.exact:
            say("The time ran out: each of these is right, but there may be more.")
        elif found.hands:
            say("That is all. A three-way or four-way can stand in for any straight or curve.")
        else:
            say("No hand solves this board: it is walled off.")
    if not found.exact or not found.hands:
        raise typer.Exit(Status.PROVED_NO if found.exact else Status.LIMIT)
