"""What every command checks before it runs: flags given twice, and files that it would destroy."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from typing import Any

from typer.core import TyperCommand

from wiresolve import InputError
from wiresolve.common.files import check_writable
from wiresolve.common.text import quoted
from wiresolve_cli.output import complain

OUTPUT_FLAGS = {"--csv", "--html", "--pdf", "--plot", "--save", "--svg", "--write"}
WORD_FLAGS = {"--name", "--title"}  # never files, whatever they spell


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, given = self.make_parser(ctx).parse_args(list(args))
        for flag, times in Counter(given).items():
            if times > 1 and not flag.multiple and not getattr(flag, "is_flag", False):
                last = quoted(values[flag.name or ""])
                complain(f"warning: {flag.opts[0]} is repeated; only the last, {last}, is used")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        outputs = {
            flag.opts[0]: Path(ctx.params[flag.name])
            for flag in self.params
            if flag.opts[0] in OUTPUT_FLAGS
            and (flag.metavar or "").startswith("FILE")
            and ctx.params[flag.name] is not None
        }
        if outputs:
            _check_outputs(outputs, dict(self._inputs(ctx)))
        return super().invoke(ctx)

    def _inputs(self, ctx: Any) -> Iterator[tuple[object, str]]:
        """The identity of each file that the command may read, with where it was named."""
        with suppress(OSError):
            yield _identity(sys.stdin.fileno()), "standard input"
        for flag in self.params:
            name, value = flag.opts[0], ctx.params.get(flag.name)
            saved_over = name == "--resume" and ctx.params.get("save")
            if value is None or saved_over or name in OUTPUT_FLAGS | WORD_FLAGS:
                continue
            for word in map(str, value if isinstance(value, list | tuple) else [value]):
                for path in (word, word.rpartition(":")[0]):  # a bot is FILE:FUNCTION
                    yield _identity(path), name if name.startswith("-") else "the input"


def _check_outputs(outputs: dict[str, Path], taken: dict[object, str]) -> None:
    for flag, path in outputs.items():
        check_writable(path)
        identity = _identity(path) if path.exists() else path.resolve()
        if identity is not None and identity in taken:
            raise InputError(
                f"{flag} {path} is the same file as {taken[identity]}, and would overwrite it: "
                "choose another name"
            )
        taken[identity] = flag


def _identity(file: str | Path | int) -> object:
    """The same for every name of one ordinary file, and None for anything else."""
    try:
        found = os.stat(file)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if S_ISREG(found.st_mode) else None
