"""`wiresolve generate`."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.text import Text

import wiresolve
from wiresolve import FairPuzzle, ImpossibleError, InputError, LimitError
from wiresolve.common.files import attempting, check_writable, write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, MAX_BOOKLET, check_title, within
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import quoted
from wiresolve.draw.captions import summary
from wiresolve.draw.terminal import draw_board, draw_hand
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.output import complain, plain_only, progress, say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()


@app.command()
def generate(
    size: Annotated[str, typer.Option(metavar="N|WxH", help="From 3 to 30 a side.")] = "6",
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 1,
    obstacles: Annotated[int | None, typer.Option(metavar="K", help="Exactly K.")] = None,
    hand: Annotated[
        list[str] | None,
        typer.Option(metavar="HAND", help="A hand that must solve each; repeat it for a race."),
    ] = None,
    spare: Annotated[
        int | None,
        typer.Option(metavar="K", help="At most K parts unused. 1 for a dealt hand by default."),
    ] = None,
    unique: Annotated[bool, typer.Option("--unique", help="Exactly one route fits.")] = False,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None,
        typer.Option(case_sensitive=False, help="On a hard puzzle, no shortest route fits."),
    ] = None,
    draw: Annotated[
        int | None, typer.Option(metavar="K", help="The size of draw that --odds is about.")
    ] = None,
    odds: Annotated[
        str | None,
        typer.Option(metavar="LOW:HIGH", help="The chance that a draw solves it, such as 0.4:0.7."),
    ] = None,
    pdf: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a booklet with an answer key.")
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The booklet's paper.")
    ] = "a4",
    title: Annotated[str, typer.Option(metavar="TEXT", help="For the booklet and pictures.")] = "",
    svg: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a picture of each.")
    ] = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Make puzzles that meet every condition given, and sheets to print.

    \b
    Examples:
      wiresolve generate --size 6 --count 6 --unique --difficulty hard --pdf set.pdf
      wiresolve generate --size 5 --hand '3S 2C' --hand '2S 2C X' --seed 1
    """
    rules, seed = flags.rules_in_force(rules_file, settings), choose_seed(seed)
    puzzles = wiresolve.generate(
        _read_size(size),
        count=count,
        obstacles=obstacles,
        hands=[puzzle_input.read_hand(text) for text in hand or ()],
        spare=spare,
        unique=unique,
        difficulty=difficulty,
        draw=draw,
        odds=None if odds is None else _read_band(odds),
        rules=rules,
        seed=seed,
        time_limit=time_limit,
    )
    _check_sheets(pdf, svg, count, title)
    status, booklet = Status.ANSWER, []
    try:
        with progress("Generating", count) as show_done:
            for number, puzzle in enumerate(puzzles, 1):
                if as_json:
                    say_json(puzzle.to_dict())
                else:
                    _show(number, puzzle)
                if svg is not None:
                    name = f"puzzle-{number:0{len(str(count))}}.svg"
                    write_text(svg / name, puzzle.to_svg(title=f"{title or 'Puzzle'} {number}"))
                if pdf is not None:
                    booklet.append(puzzle)
                show_done(number)
    except (ImpossibleError, LimitError) as error:
        proved = isinstance(error, ImpossibleError)
        complain(f"{'impossible' if proved else 'gave up'}: {error}")
        status = Status.PROVED_NO if proved else Status.LIMIT
    except KeyboardInterrupt:
        complain("stopped: the puzzles found so far are kept")
        status = Status.INTERRUPTED
    if pdf is not None and booklet:
        wiresolve.write_booklet(booklet, pdf, title=title, paper=paper)
    if not as_json:
        say(f"Seed {seed}")
    raise typer.Exit(status)


def _read_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(
        r"([0-9]{1,9})(?: *(?:[x*,\u00d7]|by) *([0-9]{1,9}))?", text.strip().lower()
    )
    if not sides:
        raise InputError(
            f"--size is a side such as 6, or a width and height such as 8x5, not {quoted(text)}"
        )
    return int(sides[1]), int(sides[2] or sides[1])


def _read_band(text: str) -> tuple[str, str]:
    low, colon, high = text.partition(":")
    if not colon:
        raise InputError(f"--odds is LOW:HIGH, such as 0.4:0.7, not {quoted(text)}")
    return low + "%" * (high.strip().endswith("%") and "%" not in low), high


def _check_sheets(pdf: Path | None, svg: Path | None, count: int, title: str) -> None:
    """Refuse now what would otherwise fail only once all the puzzles are made."""
    check_title(title)
    if pdf is not None:
        within("the number of puzzles in a booklet", count, 1, MAX_BOOKLET)
        check_writable(pdf)
    if svg is not None:
        with attempting("make the folder", svg):
            svg.mkdir(parents=True, exist_ok=True)


def _show(number: int, puzzle: FairPuzzle) -> None:
    say(Text.assemble((f"Puzzle {number}", "bold"), f"  '{puzzle.board}'"))
    say(draw_board(puzzle.board, ascii_only=plain_only()))
    for parts in puzzle.hands:
        say(Text.assemble("Hand: ", draw_hand(parts, ascii_only=plain_only())))
    say(summary(puzzle), "")
