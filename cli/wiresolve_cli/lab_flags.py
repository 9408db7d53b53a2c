"""The flags of `simulate`, `compare` and `balance`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve_cli import flags

Players = Annotated[
    int | None, typer.Option(metavar="N", help="2 to 4. By default 3, or one for each --bot.")
]
Tables = Annotated[bool, typer.Option("--tables", help="Also show every figure, before and after.")]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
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
        help="An option that may change: a range of whole numbers, or just the name of a switch "
        "or of hearts. Repeat for each.",
    ),
]
Want = Annotated[
    list[str],
    typer.Option(
        metavar="FIGURE=LOW:HIGH",
        help="A band for a figure, named as compare names it; * is any text. Repeat for each.",
    ),
]
Write = Annotated[Path | None, flags.output_file("Write the rules found.", metavar="FILE.toml")]
Budget = Annotated[int, typer.Option(metavar="N", help="The most games that the search may play.")]
GamesToConfirm = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="Fresh games to confirm the winner. By default, what the bands need."
    ),
]


@dataclass(frozen=True)
class Shared:
    """The flags that all three commands have, for either game."""

    workers: Annotated[int, typer.Option(metavar="N", help="How many local processes to use.")] = 1
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this dask.distributed cluster.")
    ] = None
    csv: Annotated[Path | None, flags.output_file("Write a row for each game.")] = None
    plot: Annotated[Path | None, flags.output_file("Draw charts: PNG, SVG or PDF.")] = None
    seed: flags.Seed = None
    as_json: flags.Json = False
    rules_file: flags.RulesFile = None
    settings: flags.Settings = None
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT
