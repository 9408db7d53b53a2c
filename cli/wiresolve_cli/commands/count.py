"""`wiresolve count`."""

from typing import Annotated

import typer

import wiresolve
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.output import say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()


@app.command()
def count(
    board: puzzle_input.BoardArgument,
    hand: puzzle_input.HandOption = None,
    limit: Annotated[int | None, typer.Option(metavar="N", help="Count no further.")] = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Count the routes that a hand can cover.

    \b
    Example:
      wiresolve count "S.../..../..../...E" --hand "4S 4C X"
    """
    puzzle = puzzle_input.read_puzzle(board, marks)
    rules = flags.rules_in_force(rules_file, settings)
    parts = puzzle_input.hand_of(puzzle, hand)
    found = wiresolve.count_routes(
        puzzle.board, parts, limit=limit, rules=rules, time_limit=time_limit
    )
    cut_short = "time" if found.timed_out else "memory" if found.out_of_memory else None
    routes = counted(found.routes, "route")
    if as_json:
        say_json(found.to_dict())
    elif found.exact:
        say(f"Exactly {routes}.")
    else:
        say(f"At least {routes}: the {cut_short} ran out." if cut_short else f"More than {routes}.")
    raise typer.Exit(Status.LIMIT if cut_short else Status.ANSWER)
