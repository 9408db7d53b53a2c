"""The commands for someone who sets puzzles: `design` and `review`."""

import os
from typing import Annotated

import typer
from rich.text import Text

from wiresolve import ImpossibleError, InputError, LimitError, logic
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.logic.making.request import KINDS
from wiresolve.logic.review import panels
from wiresolve_cli import flags
from wiresolve_cli.logic import arguments, screen
from wiresolve_cli.output import report, say
from wiresolve_cli.status import Status, refuse

_ROUTE = "The answer: steps from the start such as EESS, a picture of the wire, or a file."
_BOARD = "A board, or a puzzle whose clues stay. With no --route, a picture of the wire."
Route = Annotated[str | None, flags.option("STEPS", _ROUTE)]


def design(
    board: Annotated[str, typer.Argument(metavar="BOARD", help=_BOARD)],
    route: Route = None,
    level: arguments.Level = "medium",
    theme: arguments.Theme = None,
    symmetry: arguments.Symmetry = None,
    clues: arguments.Kinds = None,
    obstacles: arguments.Obstacles = True,
    hand: arguments.Hand = True,
    svg: arguments.Svg = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Make your own route into a fair puzzle.

    \b
    Examples:
      wiresolve logic design "S..../...../...../....E" --route SSSENNNESSENNESSS
      wiresolve logic design "S*..../.*.***/.*.*.*/.***.*/.....E" --level easy
    """
    if board == route == "-":
        raise InputError("standard input can hold the board or the route, but not both")
    try:
        made = logic.design(
            _text_of(board),
            route and _text_of(route),
            level=level,
            theme=theme,
            symmetry=symmetry,
            clues=KINDS if clues is None else clues,
            obstacles=obstacles,
            hand=hand,
            seed=seed,
            time_limit=time_limit,
        )
    except (ImpossibleError, LimitError) as error:
        raise typer.Exit(refuse(error)) from None
    screen.draw(svg, made.to_svg)
    report(made, _show_design, as_json)


def _show_design(made: logic.GradedPuzzle) -> None:
    screen.show_made(made, made.puzzle.title or "Your puzzle")
    say(screen.RULES, f"Seed {made.seed}")


def review(
    puzzle: arguments.Puzzle,
    route: Route = None,
    svg: arguments.Svg = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Judge your own puzzle: whether it is fair, what it can spare, or how to mend it.

    \b
    Example:
      wiresolve logic review logic1-4x4-3s4c-2x2x-2.4xx-4S6E4
    """
    read = arguments.read_puzzle(puzzle)
    found = logic.review(read, route=route and _text_of(route), time_limit=time_limit)
    screen.draw(svg, found.to_svg)
    report(found, _show_review, as_json)
    if found.fair is False:
        raise typer.Exit(Status.PROVED_NO)
    raise typer.Exit(Status.LIMIT if found.unknown else Status.ANSWER)


def _show_review(found: logic.Review) -> None:
    for panel in panels(found):
        screen.show_board(panel.puzzle, panel.marks, focus=panel.focus)
        screen.show_hand(panel.puzzle)
        say(*[Text(f"In [ ]: {panel.meaning}", "dim")] * bool(panel.focus), "")
    verdict, *advice = found.says
    say(Text(verdict, "bold"), *advice)
    for number, mend in enumerate(found.mends, 1):
        label = f"ID {number}:" if found.mends[1:] else "ID:"
        say("", f"{label:6} {mend.puzzle.id}", f"Route: {mend.route}")


def _text_of(argument: str) -> str:
    """What was typed, or else the text of standard input or of the file that it names."""
    # os.path, unlike pathlib, takes a word that is too long for a file's name calmly.
    is_file = os.path.isfile(argument) or argument.endswith((".txt", ".csv", ".json"))  # noqa: PTH113
    return flags.read_source(argument) if is_file or argument == "-" else argument
