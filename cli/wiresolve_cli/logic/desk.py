"""The commands for someone who sets puzzles: `generate`, `design` and `review`."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from msgspec import json
from rich.text import Text

from wiresolve import ImpossibleError, InputError, LimitError, logic
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, read_size
from wiresolve.common.seeds import choose_seed
from wiresolve.logic.making.likeness import Split
from wiresolve.logic.making.request import KINDS
from wiresolve.logic.review import panels
from wiresolve_cli import flags
from wiresolve_cli.book_output import BookFlags, give_each
from wiresolve_cli.logic import arguments, screen
from wiresolve_cli.output import complain, report, save_text, say
from wiresolve_cli.status import Status, refuse

_ROUTE = "The answer: steps from the start such as EESS, a picture of the wire, or a file."
_BOARD = "A board, or a puzzle whose clues stay. With no --route, a picture of the wire."
Route = Annotated[str | None, flags.option("STEPS", _ROUTE)]
Level = Annotated[
    Literal["easy", "medium", "hard", "expert"],
    typer.Option(case_sensitive=False, help="That of the hardest technique needed."),
]
Theme = Annotated[
    Literal["classic", "few-curves", "zigzag", "doubles", "mixed"] | None,
    typer.Option(case_sensitive=False, help="The kind of hand. By default classic."),
]
Symmetry = Annotated[
    Literal["turn", "mirror"] | None,
    typer.Option(case_sensitive=False, help="Clues that match by a half turn, or left to right."),
]
Kinds = Annotated[list[str] | None, flags.option("KINDS", "Of houses,laid,meters; by default all.")]
Obstacles = Annotated[bool, typer.Option(help="Whether there may be obstacles.")]
Hand = Annotated[bool, typer.Option(help="Whether there is a hand to use up.")]


def generate(
    size: Annotated[str, flags.option("N|WxH", "From 4 to 20 a side.")] = "8",
    level: Level = "medium",
    count: Annotated[int, flags.option("N", "How many puzzles.")] = 1,
    theme: Theme = None,
    symmetry: Symmetry = None,
    needs: Annotated[str | None, flags.option("TECHNIQUE", "One that each must use.")] = None,
    clues: Kinds = None,
    obstacles: Obstacles = True,
    hand: Hand = True,
    wild: Annotated[int, flags.option("K", "K three-ways and four-ways in a hand.")] = 0,
    doubles: Annotated[int, flags.option("K", "K double straights in each hand.")] = 0,
    split: Annotated[
        Split | None, typer.Option(case_sensitive=False, help="One route in ten is a test.")
    ] = None,
    tasks: Annotated[bool, flags.switch("--tasks", "Questions and answers, as JSON.")] = False,
    svg: Annotated[Path | None, flags.output_folder("Write a picture of each.")] = None,
    *,
    chosen: BookFlags,
    workers: flags.Workers = 1,
    scheduler: flags.Scheduler = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Make fair puzzles of one level, and books of them.

    \b
    Examples:
      wiresolve logic generate --size 8 --level hard --seed 1
      wiresolve logic generate --theme few-curves --symmetry turn
      wiresolve logic generate --size 10x7 --count 12 --clues "houses,meters" --pdf set.pdf
      wiresolve logic generate --size 6 --count 100 --tasks --split test --workers 2
    """
    seed = choose_seed(seed)
    puzzles = logic.generate(
        read_size(size),
        level=level,
        count=count,
        theme=theme or "classic",
        symmetry=symmetry,
        needs=needs,
        clues=KINDS if clues is None else clues,
        obstacles=obstacles,
        hand=hand,
        wild=wild,
        doubles=doubles,
        split=split,
        workers=workers,
        scheduler=scheduler,
        seed=seed,
        time_limit=time_limit,
    )
    has_files = chosen.pdf or chosen.html or svg
    if tasks and has_files:
        raise InputError("--tasks makes no book or pictures: run it again with the same --seed")
    if tasks:  # their lines have no room for it
        complain(f"Seed {seed}")
    if tasks or (as_json and not has_files):  # the workers write the lines, to spare this process
        record = logic.GradedPuzzle.to_task if tasks else logic.GradedPuzzle.to_dict
        lines: Any = puzzles.map(lambda it: json.format(json.encode(record(it)), indent=0).decode())
        status = give_each(lines, count, lambda line, _: say(line), None, chosen, as_json=False)
        raise typer.Exit(status)

    def show(made: logic.GradedPuzzle, number: int) -> None:
        screen.show_made(made, f"{chosen.title or 'Puzzle'} {number}")

    status = give_each(puzzles, count, show, svg, chosen, as_json=as_json)
    if not as_json:
        say(*[screen.RULES] * (status == Status.ANSWER), f"Seed {seed}")
    raise typer.Exit(status)


def design(
    board: Annotated[str, typer.Argument(metavar="BOARD", help=_BOARD)],
    route: Route = None,
    level: Level = "medium",
    theme: Theme = None,
    symmetry: Symmetry = None,
    clues: Kinds = None,
    obstacles: Obstacles = True,
    hand: Hand = True,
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
    save_text(svg, made.to_svg)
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
    save_text(svg, found.to_svg)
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
    is_file = os.path.isfile(argument) or argument.endswith((".txt", ".csv", ".json"))
    return flags.read_source(argument) if is_file or argument == "-" else argument
