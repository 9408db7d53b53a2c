"""`wiresolve electrician kit`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wiresolve.common.text import counted, printable
from wiresolve_cli import book_output, flags
from wiresolve_cli.output import progress, say, say_json

app = flags.new_app()


@app.command()
def kit(
    pdf: Annotated[Path, flags.output_file("Where to write it.")],
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The PDF's paper.")
    ] = "a4",
    font: book_output.Font = None,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    as_json: flags.Json = False,
) -> None:
    """Print the game to cut out, under the rules in force.

    It has the rules, boards, a score track, tiles, markers, event cards and a sheet for Parkour.

    \b
    Example:
      wiresolve electrician kit --pdf kit.pdf --paper letter --set target=30
    """
    from wiresolve.publish.kit.kit import write_kit  # importing reportlab is slow

    rules = flags.rules_in_force(rules_file, settings)
    with progress("Drawing the kit, in percent", 100) as show_done:
        pages = write_kit(
            pdf,
            rules=rules,
            paper=paper,
            font=font,
            progress=lambda done, total: show_done(100 * done // total),
        )
    if as_json:
        say_json({"file": str(pdf), "pages": pages})
    else:
        say(printable(f"Wrote {counted(pages, 'page')} to {pdf}. Print them at actual size."))
