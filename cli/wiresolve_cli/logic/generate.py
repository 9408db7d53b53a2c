"""`wiresolve logic generate`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec import json

from wiresolve import InputError, logic
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, read_size
from wiresolve.common.seeds import choose_seed
from wiresolve.logic.making.likeness import Split
from wiresolve.logic.making.request import KINDS
from wiresolve_cli import flags
from wiresolve_cli.book_output import BookFlags, give_each
from wiresolve_cli.logic import arguments, screen
from wiresolve_cli.output import say
from wiresolve_cli.status import Status


def generate(
    size: Annotated[str, flags.option("N|WxH", "From 4 to 20 a side.")] = "8",
    level: arguments.Level = "medium",
    count: Annotated[int, flags.option("N", "How many puzzles.")] = 1,
    theme: arguments.Theme = None,
    symmetry: arguments.Symmetry = None,
    needs: Annotated[str | None, flags.option("TECHNIQUE", "One that each must use.")] = None,
    clues: arguments.Kinds = None,
    obstacles: arguments.Obstacles = True,
    hand: arguments.Hand = True,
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
