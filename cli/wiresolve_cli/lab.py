"""What `simulate`, `compare` and `balance` share, in both games."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import Interrupted
from wiresolve.draw.charts import check_chart_file
from wiresolve.lab.balance import MOST_TO_CONFIRM, Balance
from wiresolve.lab.executors import WorkersLostError
from wiresolve_cli.output import complain, progress, say, say_json
from wiresolve_cli.status import Status

Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Workers = Annotated[int, typer.Option(metavar="N", help="How many local processes to use.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this dask.distributed cluster.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")]
Plot = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw charts: PNG, SVG or PDF.")]
Variants = Annotated[
    list[str],
    typer.Option(
        "--variant",
        metavar="NAME=VALUE",
        help="A change, several joined by commas, a range to sweep as NAME=LOW:HIGH[:STEP], or a "
        "rules file. Repeat for each variant.",
    ),
]
Figures = Annotated[
    list[str] | None,
    typer.Option(
        "--figure", metavar="NAME", help="Show only this figure; * is any text. May be repeated."
    ),
]
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="NAME[=LOW:HIGH]",
        help="An option that may change: a range of whole numbers, or a switch. Repeat for each.",
    ),
]
Want = Annotated[
    list[str],
    typer.Option(
        metavar="FIGURE=LOW:HIGH",
        help="A band for a figure, named as compare names it; * is any text. Repeat for each.",
    ),
]
Write = Annotated[Path | None, typer.Option(metavar="FILE.toml", help="Write the rules found.")]
Budget = Annotated[int, typer.Option(metavar="N", help="The most games that the search may play.")]
GamesToConfirm = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="Fresh games to confirm the winner. By default, what the bands need."
    ),
]


def most_games(budget: int, games: int | None) -> int:
    """That `balance` can play. It usually ends far sooner."""
    return budget + (games or MOST_TO_CONFIRM)


def conduct(
    run: Callable[..., Any],
    games: int,
    workers: int,
    scheduler: str | None,
    *,
    csv: Path | None,
    plot: Path | None,
    write: Path | None = None,
    label: str = "Playing",
    as_json: bool,
) -> None:
    """Run one of the three, then print its result and write its files, even if it is cut short."""
    if plot:
        check_chart_file(plot)
    if scheduler:
        import logging

        logging.disable(logging.ERROR)  # Dask logs tracebacks for failures that we put in words
    status = Status.ANSWER
    try:
        # What a user's bot prints must not get into the JSON.
        with progress(label, games) as advance, redirect_stdout(sys.stderr):
            result = run(workers=workers, scheduler=scheduler, csv=csv, progress=advance)
    except Interrupted as stop:
        result, status = stop.result, Status.INTERRUPTED
    except WorkersLostError as error:
        if error.result is None:
            raise
        complain(f"stopped: {error}")
        result, status = error.result, Status.LIMIT
    if as_json:
        say_json(result.to_dict())
    else:
        say(str(result))
    if write:
        result.write(write)
    if plot:
        result.plot(plot)
    fell_short = result.timed_out or (isinstance(result, Balance) and not result.met)
    raise typer.Exit(status or (Status.LIMIT if fell_short else Status.ANSWER))
