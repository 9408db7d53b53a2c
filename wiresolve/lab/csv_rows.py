"""The CSV file, with a row for each game."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace

from wiresolve.common import outputs
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.text import printable
from wiresolve.lab.study import Row


@contextmanager
def row_writer(path: FilePath | None) -> Iterator[Callable[[Sequence[Row]], None]]:
    """Yields a function that adds rows. The file takes its place when the block ends well."""
    if path is None:
        yield lambda rows: None
        return
    check_writable(path)
    with outputs.streaming(path) as add:
        writer, headed = csv.writer(SimpleNamespace(write=add)), False

        def write(rows: Sequence[Row]) -> None:
            nonlocal headed
            lines = [[_cell(value) for value in row.values()] for row in rows]
            writer.writerows(lines if headed else [list(rows[0]), *lines])
            headed = True

        yield write


def _cell(value: int | str) -> int | str:
    """A spreadsheet must not run a bot's or a variant's name as a formula."""
    if isinstance(value, int):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
