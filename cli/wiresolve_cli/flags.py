"""The flags that many commands share."""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import typer

from wiresolve import InputError, Rules
from wiresolve.common.errors import located
from wiresolve.common.text import quoted
from wiresolve_cli.command import Command, Output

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


def output_file(help: str, *names: str, metavar: str = "FILE", updates: str = "") -> Any:
    """A flag for a file to write: `Annotated[Path | None, output_file("Draw it.", "--svg")]`.

    Before the command runs, the file is checked to be writable, and to be none of the inputs.
    """
    return typer.Option(*names, metavar=metavar, help=help, click_type=Output(updates=updates))


def output_folder(help: str, *names: str) -> Any:
    """A flag for a folder to write files into."""
    return typer.Option(*names, metavar="FOLDER", help=help, click_type=Output(is_folder=True))


def rules_in_force(file: Path | None, settings: list[str] | None) -> Rules:
    rules = Rules.load(file) if file else Rules()
    with located("--set"):
        return rules.changed(*settings or ())


class _App(typer.Typer):
    def command(self, *args: Any, **kwargs: Any) -> Callable[[Handler], Handler]:
        kwargs["cls"] = Command
        register = super().command(*args, **kwargs)
        return lambda command: register(_with_groups(command))


def _with_groups(command: Handler) -> Handler:
    """A parameter whose type is a dataclass of flags stands for them all, and gets their values."""
    own, flags = signature(command).parameters, list[Parameter]()
    groups: dict[str, Any] = {
        name: one.annotation for name, one in own.items() if is_dataclass(one.annotation)
    }
    for name, one in own.items():
        flags += signature(groups[name]).parameters.values() if name in groups else [one]

    @wraps(command)
    def grouped(**given: object) -> object:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        return command(**given)

    flat = Signature([flag.replace(kind=Parameter.KEYWORD_ONLY) for flag in flags])
    grouped.__signature__ = flat  # type: ignore[attr-defined]
    return cast(Handler, grouped)


def new_app() -> typer.Typer:
    """The typer app of one command, or of one group of commands."""
    return _App(add_completion=False, rich_markup_mode=None)


def read_size(text: str) -> tuple[int, int]:
    """The width and height that `--size` gives."""
    sides = re.fullmatch(
        r"([0-9]{1,9})(?: *(?:[x*,\u00d7]|by) *([0-9]{1,9}))?", text.strip().lower()
    )
    if not sides:
        raise InputError(
            f"--size is a side such as 6, or a width and height such as 8x5, not {quoted(text)}"
        )
    return int(sides[1]), int(sides[2] or sides[1])
