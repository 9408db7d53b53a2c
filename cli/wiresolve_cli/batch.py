"""Answering a file of JSON lines, one at a time and in order."""

import gc
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from io import TextIOWrapper
from pathlib import Path
from typing import Any, NoReturn

import typer

from wiresolve import InputError
from wiresolve.common.errors import located
from wiresolve.common.files import attempting, decode, parse_json
from wiresolve.common.limits import MAX_LINE_BYTES
from wiresolve.common.text import printable
from wiresolve.grid.logic_signs import ID_START
from wiresolve_cli.output import complain, say, say_json, while_read
from wiresolve_cli.status import Status

# Takes a line's object, with its keys in lower case. Gives the answer as JSON, the answer as one
# line for a person, and whether it was reached within the limits.
Answerer = Callable[[dict[str, Any]], tuple[dict[str, Any], str, bool]]


def run_batch(source: str, answer: Answerer, *, as_json: bool, echo: bool = False) -> NoReturn:
    """Answer each line of a file, or of standard input for '-'. A bad line stops no other.

    With `echo`, each line of JSON also has the keys of the line that it answers.
    """
    bad = ran_out = False
    # Python shows each warning only once. `ending_cleanly` puts both of these back.
    warnings.simplefilter("always", UserWarning)
    warnings.showwarning = lambda message, *_: complain(f"warning: line {number}: {message}")
    for number, line in while_read(_lines(source)):
        gc.collect(0)  # a CP-SAT model holds itself, and looks too small to set the collector off
        record: dict[str, Any] | None = None
        try:
            with located(f"line {number}"):
                if (record := _record(line)) is None:
                    continue
                data, words, finished = answer({k.strip().lower(): record[k] for k in record})
            ran_out |= not finished
            words = f"line {number}: {words}"
        except InputError as error:
            bad = True
            data, words = {"status": "error", "reason": str(error)}, f"error: {error}"
            if as_json or not sys.stdout.isatty():
                complain(f"error: {source}, {error}")
        if as_json:
            say_json(record | data if echo and record else data)
        else:
            say(printable(words))
    raise typer.Exit(Status.BAD_INPUT if bad else Status.LIMIT if ran_out else Status.ANSWER)


def _lines(source: str) -> Iterator[tuple[int, bytes]]:
    with attempting("read", source), ExitStack() as stack:
        stream = sys.stdin.buffer if source == "-" else stack.enter_context(Path(source).open("rb"))
        # Latin-1 keeps each byte as it is, so a line that is not UTF-8 spoils only itself.
        lines = TextIOWrapper(stream, encoding="latin-1")
        stack.callback(lines.detach)
        for number, line in enumerate(iter(lambda: lines.readline(MAX_LINE_BYTES + 1), ""), 1):
            if number == 1 and "\0" in line:
                raise InputError(f"{source} is not UTF-8 text: save it as UTF-8")
            yield number, line.encode("latin-1")
            rest = line  # of one that is too long
            while len(rest) > MAX_LINE_BYTES and not rest.endswith("\n"):
                rest = lines.readline(MAX_LINE_BYTES + 1)


def _record(line: bytes) -> dict[str, Any] | None:
    """The line's object, or None for a blank line."""
    if len(line) > MAX_LINE_BYTES:
        raise InputError(f"it is longer than the limit of {MAX_LINE_BYTES:,} bytes")
    if not (text := decode(line).strip()):
        return None
    if ID_START.match(text):
        return {"id": text}
    if not text.startswith("{"):
        raise InputError("each line must be one JSON object, in braces, or a logic puzzle's ID")
    return dict(parse_json(text))
