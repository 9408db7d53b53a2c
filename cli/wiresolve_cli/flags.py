"""Declaring commands, and the flags that many of them share."""

import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, Signature, isfunction, signature
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args

import typer

from wiresolve import Rules
from wiresolve.common.errors import located
from wiresolve.common.files import read_stream, read_text
from wiresolve_cli.command import Command, Output

Handler = TypeVar("Handler", bound=Callable[..., Any])


def new_app(group_help: str | None = None) -> typer.Typer:
    """The typer app of one command, or of one group of commands."""
    return _App(help=group_help, no_args_is_help=True, add_completion=False, rich_markup_mode=None)


class _App(typer.Typer):
    def command(self, *args: Any, **kwargs: Any) -> Callable[[Handler], Handler]:
        kwargs["cls"] = Command
        register = super().command(*args, **kwargs)
        return lambda command: register(_with_groups(command))


def _with_groups(command: Handler) -> Handler:
    """The command with each group of flags spelled out, as typer needs.

    A parameter is a group if its type is a dataclass of flags, or is `Annotated[T, function]`,
    where the function takes flags and gives a T.
    """
    own = signature(command).parameters
    makers = {name: _maker(one.annotation) for name, one in own.items()}
    groups = {name: _with_groups(make) for name, make in makers.items() if make}
    members = {name: signature(make).parameters for name, make in groups.items()}
    flags = {
        key: flag for name in own for key, flag in members.get(name, {name: own[name]}).items()
    }

    @wraps(command, updated=())
    def grouped(**given: object) -> object:
        values = {name: given[name] for name in own if name not in groups}
        for name, make in groups.items():
            values[name] = make(**{key: given[key] for key in members[name]})
        return command(**values)

    flat = Signature([flag.replace(kind=Parameter.KEYWORD_ONLY) for flag in flags.values()])
    grouped.__signature__ = flat  # type: ignore[attr-defined]
    return cast(Handler, grouped)


def _maker(annotation: Any) -> Any:
    if is_dataclass(annotation):
        return annotation
    return next(filter(isfunction, get_args(annotation)), None)


def option(metavar: str, help: str, *names: str) -> Any:
    """A flag that takes a value: `count: Annotated[int, option("N", "How many.")] = 1`."""
    return typer.Option(*names, metavar=metavar, help=help)


def switch(name: str, help: str) -> Any:
    """A flag that takes no value."""
    return typer.Option(name, help=help)


def output_file(help: str, *names: str, metavar: str = "FILE", updates: str = "") -> Any:
    """A flag for a file to write: `Annotated[Path | None, output_file("Draw it.", "--svg")]`.

    Before the command runs, the file is checked to be writable, and to be none of the inputs.
    """
    note = Output(updates=updates).note
    return typer.Option(*names, metavar=metavar, help=help, readable=False, callback=note)


def output_folder(help: str, *names: str) -> Any:
    """A flag for a folder to write files into."""
    return typer.Option(*names, metavar="FOLDER", help=help, callback=Output(is_folder=True).note)


def _quieten_dask(address: str | None) -> str | None:
    """Dask logs tracebacks for failures that we put in words."""
    if address:
        import logging

        logging.disable(logging.ERROR)
    return address


Json = Annotated[bool, switch("--json", "Print JSON, for programs.")]
Seed = Annotated[int | None, option("N", "The same seed gives the same result.", "--seed")]
TimeLimit = Annotated[float, option("SECONDS", "How long each search may take.", "--time-limit")]
Workers = Annotated[int, option("N", "How many local processes to use.", "--workers")]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.", callback=_quieten_dask
    ),
]
RulesFile = Annotated[
    Path | None, option("FILE", "A TOML rules file; see 'wiresolve rules'.", "--rules")
]
Settings = Annotated[
    list[str] | None, option("NAME=VALUE", "Change one rule option. May be repeated.", "--set")
]


def rules_in_force(rules_file: RulesFile = None, settings: Settings = None) -> Rules:
    rules = Rules.load(rules_file) if rules_file else Rules()
    with located("--set"):
        return rules.changed(*settings or ())


RulesInForce = Annotated[Rules, rules_in_force]


def read_source(name: str) -> str:
    """The text of the file that a flag names, or of standard input for '-'."""
    if name != "-":
        return read_text(name)
    with located("standard input"):
        return read_stream(sys.stdin.buffer)
