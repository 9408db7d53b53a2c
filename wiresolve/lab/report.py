"""A report: plain tables that each game fills in, shown as text or drawn as charts."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import cycle, groupby
from math import isfinite
from pathlib import Path
from textwrap import fill, wrap
from typing import TYPE_CHECKING, NamedTuple

from wiresolve.common.errors import InputError, needing_extra
from wiresolve.common.files import FilePath, check_writable, replacing
from wiresolve.common.text import counted
from wiresolve.lab.intervals import Figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

WIDTH = 80
CURVES_ABREAST = 2  # whose figures and intervals are sure to fit in that width
INTERVALS = "Brackets hold 95% intervals."

FORMATS = ("png", "svg", "pdf")
CLEAR, UNCLEAR = "#1f5fa8", "#8a8a8a"  # whether an interval stands clear of the line of reference
WANTED = "#dcefd9"
COLOURS = (CLEAR, "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
MARKERS = "os^Dv"  # so that curves differ in grey too
PANEL_WIDTH, LINE_HEIGHT, CURVES_HEIGHT = 5.5, 0.22, 3.0  # inches
PANEL_MARGIN = 0.85  # inches, for a title and the numbers along the bottom
SIDESTEP = 0.15  # of the way to the next value, shared out so that no whisker hides another
LONGEST_LABEL = 32
DOTS_AN_INCH, MOST_DOTS = 120, 30_000  # a longer page gets fewer dots an inch
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}  # same seed, same bytes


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


def check_chart_file(path: FilePath) -> str:
    """The file's format. It fails now, before any long work, if no chart could be written."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in FORMATS:
        raise InputError(f"cannot draw {path}: its name must end in .png, .svg or .pdf")
    with needing_extra("plot", "a chart"):
        _import_matplotlib()
    check_writable(path)
    return kind


def _import_matplotlib() -> None:
    """A notebook hands its MPLBACKEND on to programs that lack it, and the import then fails.

    Files need no backend. The user's own plots still get theirs, if it is there.
    """
    backend = None if "matplotlib" in sys.modules else os.environ.pop("MPLBACKEND", None)
    try:
        import matplotlib
    finally:
        if backend:
            os.environ["MPLBACKEND"] = backend
    if backend:
        with suppress(ValueError):
            matplotlib.rcParams["backend"] = backend


def write_charts(report: Report, path: FilePath) -> None:
    """A panel for each set of curves and for each table that has figures, two abreast."""
    kind = check_chart_file(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    tables = [table for table in report.tables if any(line.figure for line in table.lines)]
    panels: list[Curves | Table] = [*report.curves, *tables]
    abreast = 2 if len(panels) > 1 else 1
    rows = [panels[at : at + abreast] for at in range(0, len(panels), abreast)]
    heights = [max(map(_height, row)) for row in rows]
    sentences = [f"{report.title} Whiskers are 95% intervals.", *report.warnings()]
    heading = "\n".join(fill(sentence, 65 * abreast) for sentence in sentences)
    height = sum(heights) + PANEL_MARGIN * len(heights) + LINE_HEIGHT * (2 + heading.count("\n"))
    style = rc_context({"text.parse_math": False, "svg.hashsalt": "wiresolve", "font.size": 9})
    with style, replacing(path) as scratch:
        page = Figure((PANEL_WIDTH * abreast, height), layout="constrained")
        page.suptitle(heading)
        grid = page.add_gridspec(len(heights) or 1, abreast, height_ratios=heights or None)
        for at, panel in enumerate(panels):
            axes = page.add_subplot(grid[divmod(at, abreast)])
            axes.spines[["top", "right"]].set_visible(False)
            if isinstance(panel, Table):
                _draw_table(axes, panel)
            else:
                _draw_curves(axes, panel)
        dpi = min(DOTS_AN_INCH, MOST_DOTS / height)
        page.savefig(scratch, format=kind, dpi=dpi, metadata=_UNDATED.get(kind))


def _height(panel: Curves | Table) -> float:
    return LINE_HEIGHT * (len(panel.lines) + 1) if isinstance(panel, Table) else CURVES_HEIGHT


def _draw_table(axes: "Axes", table: Table) -> None:
    for row, (_, _, figure) in enumerate(table.lines):
        if figure:
            unclear = table.par is not None and figure.low <= table.par <= figure.high
            colour = UNCLEAR if unclear else CLEAR
            axes.plot(figure.mean, row, "o", color=colour, markersize=4)
            if isfinite(figure.high):
                axes.plot([figure.low, figure.high], [row, row], "|-", color=colour)
    if table.band:
        axes.axvspan(*table.band, color=WANTED, zorder=0)
    elif table.par is None:
        axes.set_xlim(left=0, right=1.05 * axes.get_xlim()[1])
    else:
        axes.axvline(table.par, color="black", linewidth=0.8, linestyle="--")
    _mark_numbers(axes.xaxis, table.in_percent)
    axes.set_yticks(range(len(table.lines)), [_short(line.label) for line in table.lines])
    axes.set_ylim(len(table.lines) - 0.5, -0.5)
    axes.grid(axis="y", linewidth=0.3)
    _entitle(axes, table.group, f"{table.title}, {table.charted}" if table.charted else table.title)


def _draw_curves(axes: "Axes", curves: Curves) -> None:
    from matplotlib.ticker import MaxNLocator

    styles = zip(curves.figures.items(), cycle(COLOURS), cycle(MARKERS))
    step, count = curves.values[1] - curves.values[0], len(curves.figures)
    for at, ((label, figures), colour, marker) in enumerate(styles):
        aside = SIDESTEP * step * (at - (count - 1) / 2) / count
        places = [value + aside for value in curves.values]
        seen = {place: one for place, one in zip(places, figures, strict=True) if one}
        means = [figure.mean for figure in seen.values()]
        axes.plot(list(seen), means, marker=marker, markersize=3, color=colour, label=_short(label))
        for place, figure in seen.items():
            if isfinite(figure.high):
                axes.plot([place] * 2, [figure.low, figure.high], "_-", color=colour, linewidth=0.8)
    if curves.par is not None:
        axes.axhline(curves.par, color="black", linewidth=0.8, linestyle="--")
    if curves.values[0] <= curves.in_force <= curves.values[-1]:
        axes.axvline(curves.in_force, color=UNCLEAR, linewidth=0.8, linestyle=":", label="in force")
    _mark_numbers(axes.yaxis, curves.in_percent)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.set_xlabel(curves.option)
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2, frameon=False, fontsize=8)
    _entitle(axes, curves.title)


def _mark_numbers(axis: "Axis", in_percent: bool) -> None:
    """Few enough numbers that they never touch, however long they are."""
    from matplotlib.ticker import MaxNLocator

    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(
        lambda at, _: f"{round(100 * at, 6):zg}%" if in_percent else f"{round(at, 8):zg}"
    )


def _entitle(axes: "Axes", *titles: str) -> None:
    lines = [fill(title, 46, max_lines=2) for title in titles if title]
    axes.set_title("\n".join(lines), loc="left", fontsize=9, fontweight="bold")


def _short(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
