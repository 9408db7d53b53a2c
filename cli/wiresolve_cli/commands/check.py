"""`wiresolve check`."""

from typing import Annotated, Any

import typer

import wiresolve
from wiresolve import InputError
from wiresolve.common.errors import located
from wiresolve.common.files import parse_json
from wiresolve.grid.parts import read_layout
from wiresolve.grid.terminal import draw_board
from wiresolve_cli import flags
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import plain_only, save_text, say, say_json
from wiresolve_cli.puzzle_input import Question
from wiresolve_cli.status import Status


def check(
    question: Question,
    route: Annotated[str | None, option("STEPS", "Such as EESS, RRDD or a list of cells.")] = None,
    layout: Annotated[
        str | None, option("FILE", "An answer from 'solve --json', or - for standard input.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Judge a route or a layout.

    \b
    Example:
      wiresolve check "S../.#./..E" --hand "2S 2C X" --route EESS
    """
    if question.batch is not None:
        if route is not None or layout is not None:
            raise InputError('with --batch, each line gives its own "route" or "layout"')
        run_batch(question.batch, lambda record: _check_line(question, record), as_json=as_json)
    if (route is None) == (layout is None):
        raise InputError("give either --route or --layout")
    (asked, title), laid = question.of_the_board(), None
    if layout is not None:
        text = flags.read_source(layout)
        with located(layout):
            laid = read_layout(parse_json(text))
    verdict = wiresolve.check(**asked, route=route, layout=laid)
    save_text(question.svg, lambda: verdict.to_svg(title=title))
    if as_json:
        say_json(verdict.to_dict())
    else:
        if verdict:
            say(draw_board(asked["board"], verdict.placements, ascii_only=plain_only()), "")
        say(f"{verdict._summary}.")
    raise typer.Exit(Status.ANSWER if verdict else Status.PROVED_NO)


def _check_line(question: Question, record: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
    """A line from `solve` has both a layout and a route, and then both must be right."""
    asked, route = question.of_a_line(record), record.get("route")
    layout = record.get("layout", record.get("placements"))
    if route is None or layout is None:
        verdict = wiresolve.check(**asked, route=route, layout=layout)
    elif (verdict := wiresolve.check(**asked, layout=layout)) and not asked["hand"].shapes:
        by_route = wiresolve.check(**asked, route=route)
        verdict = verdict if by_route else by_route
    return verdict.to_dict(), f"{verdict._summary}.", True
