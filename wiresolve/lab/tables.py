"""A report as plain tables. Each game fills them in, and the terminal and the charts show them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import isfinite
from textwrap import wrap
from typing import NamedTuple

from wiresolve.common.text import counted
from wiresolve.lab.intervals import Figure

WIDTH = 80
CURVES_ABREAST = 2  # whose figures and intervals are sure to fit in that width
INTERVALS = "Brackets hold 95% intervals."


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...] = ()
    figure: Figure | None = None  # what a chart shows of this line


class Table(NamedTuple):
    title: str
    lines: list[Line]
    columns: tuple[str, ...] = ()
    in_percent: bool = False
    par: float | None = None  # where a chart draws its line of reference
    band: tuple[float, float] | None = None  # what a chart shades as wanted
    charted: str = ""  # the column that a chart shows, where there are several
    group: str = ""  # a heading that it shares with its neighbours, such as a variant's name


class Curves(NamedTuple):
    """Figures of one kind, against the values of an option."""

    title: str
    option: str
    values: Sequence[int]
    in_force: int  # the option's value in the rules in force
    figures: dict[str, Sequence[Figure | None]]  # by their labels
    in_percent: bool
    par: float | None

    def tables(self) -> Iterator[Table]:
        labels = list(self.figures)
        for first in range(0, len(labels), CURVES_ABREAST):
            columns = tuple(labels[first : first + CURVES_ABREAST])
            rows = zip(self.values, *(self.figures[label] for label in columns), strict=True)
            lines = [
                Line(f"{self.option}={value}", tuple(shown(one, self.in_percent) for one in row))
                for value, *row in rows
            ]
            yield Table(self.title, lines, columns)


class Report(NamedTuple):
    title: str
    tables: list[Table]
    partial: bool
    timed_out: int
    curves: Sequence[Curves] = ()
    notes: Sequence[str] = (INTERVALS,)  # how to read the tables

    def warnings(self) -> Iterator[str]:
        if self.partial:
            yield "PARTIAL: the run was stopped, and these are the games finished by then."
        if late := self.timed_out:
            yield f"{counted(late, 'game')} ran out of time, and count as they stood then."

    def __str__(self) -> str:
        heading = (self.title, *self.notes, *self.warnings())
        lines = [line for sentence in heading for line in wrap(sentence, WIDTH)]
        tables = (*(table for curves in self.curves for table in curves.tables()), *self.tables)
        for group, members in groupby(tables, lambda table: table.group):
            if group:
                lines += ["", *wrap(group, WIDTH), "=" * min(len(group), WIDTH)]
            for table in members:
                lines += ["", *_as_text(table)]
        return "\n".join(lines)


def _number(value: float, in_percent: bool, sign: str = "") -> str:
    """Without the percent sign. The format's `z` keeps what rounds to nothing from being -0.0."""
    return f"{100 * value:{sign}z.1f}" if in_percent else f"{value:{sign}z.2f}"


def mean_shown(figure: Figure, in_percent: bool, sign: str = "") -> str:
    return f"{_number(figure.mean, in_percent, sign):>5}{'%' if in_percent else ' '}"


def shown(figure: Figure | None, in_percent: bool, sign: str = "") -> str:
    """Such as `56.3% (55.6 to 57.0)`."""
    if figure is None:
        return "none seen"
    low, high = (_number(end, in_percent, sign) for end in (figure.low, figure.high))
    interval = f"{low} to {high}" if isfinite(figure.high) else "too few games"
    return f"{mean_shown(figure, in_percent, sign)} ({interval})"


def listing(
    title: str, figures: Mapping[str, Figure | None], in_percent: bool, par: float | None = None
) -> Table:
    """A table of one figure a line."""
    sign = "+" if par == 0 else ""
    lines = [Line(label, (shown(one, in_percent, sign),), one) for label, one in figures.items()]
    return Table(title, lines, (), in_percent, par)


def _as_text(table: Table) -> Iterator[str]:
    """In columns. A label that leaves no room for its cells takes a line of its own."""
    from rich.cells import cell_len, set_cell_size

    rows = [(f"  {line.label}", line.cells) for line in table.lines]
    grid = [cells for cells in (table.columns, *(cells for _, cells in rows)) if cells]
    widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
    room = max(0, WIDTH - sum(widths) - 2 * len(widths))
    margin = max((size for label, _ in rows if (size := cell_len(label)) <= room), default=0)
    for label, cells in ((table.title, table.columns), *rows):
        if not cells or cell_len(label) > margin:
            yield from wrap(label, WIDTH, subsequent_indent="    ")
            label = ""
        if cells:
            padded = map(set_cell_size, (label, *cells), (margin, *widths))
            yield "  ".join(padded).rstrip()
