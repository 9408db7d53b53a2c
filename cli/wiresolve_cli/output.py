"""Printing for people and for programs. Strings are never read as markup."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from rich.console import Console, RenderableType

from wiresolve.common.compiled import kernels_are_compiled
from wiresolve.common.text import printable
from wiresolve_cli.streams import output_is_read


class _HasJson(Protocol):
    def to_dict(self) -> object: ...


T = TypeVar("T")
Result = TypeVar("Result", bound=_HasJson)

console = Console(markup=False, emoji=False, highlight=False)
_to_json = json.JSONEncoder(check_circular=False).encode


def plain_only() -> bool:
    """Whether pictures must keep to ASCII, because the console cannot show box-drawing."""
    return console.options.ascii_only


def say(*lines: RenderableType) -> None:
    """Print each on a line of its own, leaving long lines for the terminal to fold."""
    for line in lines or [""]:
        if isinstance(line, str):
            sys.stdout.write(line + "\n")  # rich takes longer over a line than the solver does
        else:
            console.print(line, soft_wrap=hasattr(line, "plain"))


def say_json(value: object) -> None:
    sys.stdout.write(_to_json(value) + "\n")
    sys.stdout.flush()


def report(result: Result, show: Callable[[Result], object], as_json: bool) -> None:
    """Print a result: as its JSON for a program, or else by `show` for a person."""
    if as_json:
        say_json(result.to_dict())
    else:
        show(result)


def while_read(items: Iterable[T]) -> Iterator[T]:
    """The items of a long listing, until its reader leaves, as `head` does."""
    for item in items:
        yield item
        if not output_is_read():
            return


def complain(message: str) -> None:
    sys.stderr.write("".join(printable(line) + "\n" for line in message.split("\n")))


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, on a terminal only. Yields a function that takes the number done."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    if not kernels_are_compiled():  # pip does not show that the build went without
        complain("note: searches run as plain Python, slowly, as the install compiled nothing")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shared = sys.stdout.isatty()  # then what is printed must go above the bar
    screen = console if shared else Console(stderr=True)
    with Progress(*columns, console=screen, transient=True, redirect_stdout=shared) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
