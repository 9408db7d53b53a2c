"""What every command does around its work: check its flags first, and report lost files last."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from glob import glob
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand

from wiresolve import InputError
from wiresolve.common.files import check_writable
from wiresolve.common.outputs import collecting_failures
from wiresolve.common.text import quoted
from wiresolve_cli.output import complain
from wiresolve_cli.status import Status


class Output(NamedTuple):
    """A flag that names what to write. `updates` is an input flag that it may equal."""

    is_folder: bool = False
    updates: str = ""

    def note(self, ctx: typer.Context, flag: typer.CallbackParam, value: Any) -> Any:
        """The flag's callback, which lists it for `Command` to check."""
        if value is not None:
            ctx.meta.setdefault("outputs", {})[flag] = self
        return value


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = Counter(word.partition("=")[0] for word in args)
        rest = super().parse_args(ctx, args)
        for flag in self.params:
            value = ctx.params.get(flag.name or "")
            if typed[flag.opts[0]] > 1 and not isinstance(value, bool | list | tuple):
                last = quoted(str(value))
                complain(f"warning: {flag.opts[0]} is repeated; only the last, {last}, is used")
        return rest

    def invoke(self, ctx: Any) -> None:
        if os.name == "nt":
            flags = {flag.name: flag for flag in self.params}
            ctx.params = {name: _expanded(flags[name], value) for name, value in ctx.params.items()}
        self._check_outputs(ctx)
        with collecting_failures() as failures:
            try:
                super().invoke(ctx)
            except typer.Exit as end:
                if not failures or end.exit_code == Status.INTERRUPTED:
                    raise
            finally:
                for failure in failures:
                    complain(f"error: {failure}")
        if failures:
            raise typer.Exit(Status.BAD_INPUT)

    def _check_outputs(self, ctx: Any) -> None:
        """Refuse, before any work, an output that cannot be written or would destroy a file."""
        outputs: dict[Any, Output] = ctx.meta.get("outputs", {})
        updated = {kind.updates for kind in outputs.values()}
        inputs = [flag for flag in self.params if not (flag in outputs or flag.opts[0] in updated)]
        taken = dict(_inputs(ctx, inputs))
        for flag, kind in outputs.items():
            name, path = flag.opts[0], Path(ctx.params[flag.name])
            if str(path) == "-":
                raise InputError(f"{name} takes the name of a file to write, not -")
            if kind.is_folder:
                _check_folder(path)
                continue
            check_writable(path)
            identity = _identity(path) if path.exists() else path.resolve()
            if identity is not None and identity in taken:
                raise InputError(
                    f"{name} {path} is the same file as {taken[identity]}, and would overwrite "
                    "it: choose another name"
                )
            taken[identity] = name


def _expanded(flag: Any, value: Any) -> Any:
    """Windows' shells leave `~/` and `*.txt` to the program. Only the names of files may change."""
    if isinstance(value, str) and value.startswith(("~/", "~\\")) and flag.metavar != "TEXT":
        return str(Path(value).expanduser())
    if not isinstance(value, list | tuple):
        return value
    words = [_expanded(flag, word) for word in value]
    if flag.nargs == -1 and "FILE" in (flag.metavar or ""):
        return [name for word in words for name in _matches(word) or [word]]
    return words


def _matches(pattern: str) -> list[str]:
    return [] if _identity(pattern) else sorted(glob(pattern))  # noqa: PTH207


def _inputs(ctx: Any, flags: list[Any]) -> Iterator[tuple[object, str]]:
    """The identity of each file that the command may read, with where it was named."""
    with suppress(OSError):
        yield _identity(sys.stdin.fileno()), "standard input"
    for flag in flags:
        name, value = flag.opts[0], ctx.params.get(flag.name)
        if value is None or flag.metavar == "TEXT":
            continue
        for word in map(str, value if isinstance(value, list | tuple) else [value]):
            for path in (word, word.rpartition(":")[0]):  # a bot is FILE:FUNCTION
                yield _identity(path), name if name.startswith("-") else "the input"


def _check_folder(folder: Path) -> None:
    """It need not exist yet, so the test is made in the nearest folder that does."""
    nearest = next((one for one in (folder, *folder.parents) if one.exists()), folder)
    try:
        check_writable(nearest / ".wiresolve")
    except InputError as error:
        cause = str(error).rpartition(": ")[2]
        raise InputError(f"cannot make the folder {folder}, or write in it: {cause}") from None


def _identity(file: str | Path | int) -> object:
    """The same for every name of one ordinary file, and None for anything else."""
    try:
        found = os.stat(file)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if S_ISREG(found.st_mode) else None
