"""`wiresolve generate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.text import Text

import wiresolve
from wiresolve import FairPuzzle, InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, read_size
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import quoted
from wiresolve.grid.terminal import draw_board, draw_hand
from wiresolve.solver.plain_puzzles.generate import summary
from wiresolve_cli import book_output, flags, puzzle_input
from wiresolve_cli.flags import option, switch
from wiresolve_cli.output import plain_only, say


def generate(
    size: Annotated[str, option("N|WxH", "From 3 to 30 a side.")] = "6",
    count: Annotated[int, option("N", "How many puzzles.")] = 1,
    obstacles: Annotated[int | None, option("K", "Exactly K.")] = None,
    hand: Annotated[
        list[str] | None, option("HAND", "A hand that must solve each; repeat it for a race.")
    ] = None,
    spare: Annotated[
        int | None, option("K", "At most K parts unused. 1 for a dealt hand by default.")
    ] = None,
    min_parts: Annotated[int, option("K", "The best layout takes at least K parts.")] = 3,
    unique: Annotated[bool, switch("--unique", "Exactly one route fits.")] = False,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None,
        typer.Option(case_sensitive=False, help="On a hard puzzle, no shortest route fits."),
    ] = None,
    draw: Annotated[int | None, option("K", "The size of draw that --odds is about.")] = None,
    odds: Annotated[
        str | None, option("LOW:HIGH", "The chance that a draw solves it, such as 0.4:0.7.")
    ] = None,
    *,
    chosen: book_output.BookFlags,
    svg: Annotated[Path | None, flags.output_folder("Write a picture of each.")] = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
    rules: flags.RulesInForce,
) -> None:
    """Make puzzles that meet every condition given, and sheets to print.

    These are fair puzzles for the game. For a real challenge, try 'wiresolve logic generate'.

    \b
    Examples:
      wiresolve generate --size 6 --count 6 --unique --difficulty hard --pdf set.pdf
      wiresolve generate --size 5 --hand "3S 2C" --hand "2S 2C X" --seed 1
    """
    seed = choose_seed(seed)
    puzzles = wiresolve.generate(
        read_size(size),
        count=count,
        obstacles=obstacles,
        hands=[puzzle_input.read_hand(text) for text in hand or ()],
        spare=spare,
        min_parts=min_parts,
        unique=unique,
        difficulty=difficulty,
        draw=draw,
        odds=None if odds is None else _read_band(odds),
        rules=rules,
        seed=seed,
        time_limit=time_limit,
    )
    status = book_output.give_each(puzzles, count, _show, svg, chosen, as_json=as_json)
    if not as_json:
        say(f"Seed {seed}")
    raise typer.Exit(status)


def _read_band(text: str) -> tuple[str, str]:
    low, colon, high = text.partition(":")
    if not colon:
        raise InputError(f"--odds is LOW:HIGH, such as 0.4:0.7, not {quoted(text)}")
    return low + "%" * (high.strip().endswith("%") and "%" not in low), high


def _show(puzzle: FairPuzzle, number: int) -> None:
    say(Text.assemble((f"Puzzle {number}", "bold"), f'  "{puzzle.board}"'))
    say(draw_board(puzzle.board, ascii_only=plain_only()))
    for parts in puzzle.hands:
        say(Text.assemble("Hand: ", draw_hand(parts, ascii_only=plain_only())))
    say(summary(puzzle), "")
