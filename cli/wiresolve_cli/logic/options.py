"""The flags that several logic commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wiresolve_cli import flags

Svg = Annotated[Path | None, flags.output_file("Draw it.", "--svg")]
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
    typer.Option(
        case_sensitive=False, help="Clues that match under a half turn, or left to right."
    ),
]
Kinds = Annotated[
    list[str] | None,
    typer.Option(metavar="KINDS", help="Which to use, of houses,laid,meters. By default all."),
]
Obstacles = Annotated[bool, typer.Option(help="Whether there may be obstacles.")]
Hand = Annotated[bool, typer.Option(help="Whether there is a hand to use up.")]
