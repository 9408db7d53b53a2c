"""The flags that many commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from wiresolve import Rules
from wiresolve.common.errors import located
from wiresolve_cli.command import Command

Handler = TypeVar("Handler", bound=Callable[..., Any])

Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="A TOML rules file; see 'wiresolve rules'."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change one rule option. May be repeated."),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same seed gives the same result."),
]
TimeLimit = Annotated[
    float,
    typer.Option("--time-limit", metavar="SECONDS", min=0, help="How long each search may take."),
]


def rules_in_force(file: Path | None, settings: list[str] | None) -> Rules:
    rules = Rules.load(file) if file else Rules()
    with located("--set"):
        return rules.changed(*settings or ())


class _App(typer.Typer):
    def command(self, *args: Any, **kwargs: Any) -> Callable[[Handler], Handler]:
        return super().command(*args, **{"cls": Command} | kwargs)


def new_app() -> typer.Typer:
    """The typer app of one command, or of one group of commands."""
    return _App(add_completion=False, rich_markup_mode=None)
