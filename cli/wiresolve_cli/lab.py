"""What `simulate` and `compare` share, in both games."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len

from wiresolve import InputError, Interrupted, Rules
from wiresolve.draw.charts import check_chart_file
from wiresolve.draw.sections import Report, Section, heading_of, sections_of
from wiresolve.lab.compare import variant_of
from wiresolve.lab.run import CutShortError
from wiresolve.rules.rules_file import changed_by_file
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
        help="A change, several joined by commas, or a rules file. Repeat for each variant.",
    ),
]


def read_variants(typed: Sequence[str], rules: Rules) -> dict[str, Rules]:
    return {
        text: changed_by_file(rules, text)
        if text.lower().endswith(".toml")
        else variant_of(rules, text)
        for text in typed
    }


def conduct(
    run: Callable[..., Report],
    games: int,
    workers: int,
    scheduler: str | None,
    *,
    csv: Path | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Run a simulation or a comparison and report it, even if it is cut short."""
    if plot:
        check_chart_file(plot)
        if csv and csv.resolve() == plot.resolve():
            raise InputError("--csv and --plot name the same file")
    if scheduler:
        import logging

        logging.disable(logging.ERROR)  # Dask logs tracebacks for failures that we put in words
    status = Status.ANSWER
    try:
        with progress("Playing", games) as advance:
            report = run(workers=workers, scheduler=scheduler, csv=csv, progress=advance)
    except Interrupted as stop:
        report, status = stop.result, Status.INTERRUPTED
    except CutShortError as error:
        complain(f"stopped: {error}")
        report, status = error.result, Status.LIMIT
    try:
        _show(report, as_json=as_json)
    finally:  # a closed pipe must not cost the charts
        if plot:
            report.plot(plot)
    raise typer.Exit(status or (Status.LIMIT if report.timed_out else Status.ANSWER))


def _show(report: Report, *, as_json: bool) -> None:
    if as_json:
        say_json(report.to_dict())
    else:
        say(*heading_of(report))
        for section in sections_of(report):
            say("", *_table(section))


def _table(section: Section) -> Iterator[str]:
    rows = [[section.title, *section.columns]] if section.columns else []
    if not rows:
        yield section.title
    rows += [[f"  {line.label}", *line.cells] for line in section.lines]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip()
