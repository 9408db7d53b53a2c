"""Printing for people and for programs, on streams that cannot stop a command.

Strings are never read as markup."""

import errno
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TextIO, TypeVar

from rich.console import Console, RenderableType

from wiresolve.common import outputs
from wiresolve.common.files import write_text
from wiresolve.common.loading import kernels_are_compiled
from wiresolve.common.text import printable

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as EINVAL


class _Outlet(io.FileIO):
    """Notes the first write that fails, and drops all that follows."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        if self.failure is None:
            try:
                return super().write(data)
            except OSError as error:
                self.failure = error
        return len(data)


def guard_streams() -> None:
    """Put guarded streams in place of the standard ones. A closed stream becomes an empty one."""
    sys.stdin = sys.stdin or open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115
    sys.stdout = _guarded(sys.stdout)
    sys.stderr = _guarded(sys.stderr)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            # Windows gives a pipe or a file its old code page, which lacks most characters.
            if os.name == "nt" and not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
                stream.reconfigure(encoding="utf-8")


def _guarded(stream: TextIO | None) -> TextIO:
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    if stream.isatty():
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding, newline="\n", line_buffering=True)


def _output_failure() -> OSError | None:
    outlet = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    return outlet.failure if isinstance(outlet, _Outlet) else None


def lost_output() -> OSError | None:
    """Why standard output is incomplete, such as a full disk. A reader that left lost nothing."""
    sys.stdout.flush()
    failure = _output_failure()
    return failure if failure and failure.errno not in _READER_LEFT else None


class _HasJson(Protocol):
    def to_dict(self) -> object: ...


T = TypeVar("T")
Result = TypeVar("Result", bound=_HasJson)

console = Console(markup=False, emoji=False, highlight=False)
_to_json = json.JSONEncoder(check_circular=False).encode


def plain_only() -> bool:
    """Whether pictures must keep to ASCII, because the console cannot show box-drawing."""
    return not console.encoding.startswith("utf")


def say(*lines: RenderableType) -> None:
    """Print each on a line of its own, leaving long lines for the terminal to fold."""
    for line in lines or [""]:
        if isinstance(line, str):
            sys.stdout.write(line + "\n")  # rich takes longer over a line than the solver does
        elif hasattr(line, "plain") and not console.is_terminal:
            sys.stdout.write(line.plain + "\n")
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


def save_text(path: Path | None, text: Callable[[], str]) -> bool:
    """Make the text only if a flag named a file for it. Says whether the file was written."""
    return outputs.write(path, lambda path: write_text(path, text()))


def while_read(items: Iterable[T]) -> Iterator[T]:
    """The items of a long listing, until its reader leaves, as `head` does."""
    for item in items:
        yield item
        if _output_failure():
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
