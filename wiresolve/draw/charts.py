"""The lab's results as charts: a dot for each figure, and a whisker for its interval."""

from math import isfinite
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

from wiresolve.common.errors import InputError, needing_extra
from wiresolve.common.files import FilePath, check_writable, replacing
from wiresolve.draw.sections import Report, Section, heading_of, sections_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = ("png", "svg", "pdf")
CLEAR, UNCLEAR = "#1f5fa8", "#8a8a8a"  # whether an interval stands clear of the line of reference
INCHES_A_LINE = 0.24
LINES_OF_MARGIN = 4
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}  # same seed, same bytes


def check_chart_file(path: FilePath) -> str:
    """The file's format. It fails now, before any long work, if no chart could be written."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in FORMATS:
        raise InputError(f"cannot draw {path}: its name must end in .png, .svg or .pdf")
    with needing_extra("plot", "a chart"):
        import matplotlib  # noqa: F401
    check_writable(path)
    return kind


def write_charts(report: Report, path: FilePath) -> None:
    kind = check_chart_file(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    sections = [part for part in sections_of(report) if any(line.figure for line in part.lines)]
    pairs = [sections[at : at + 2] for at in range(0, len(sections), 2)]
    heights = [LINES_OF_MARGIN + max(len(part.lines) for part in pair) for pair in pairs]
    style = rc_context({"text.parse_math": False, "svg.hashsalt": "wiresolve", "font.size": 9})
    with style, replacing(path) as scratch:
        page = Figure((11, 0.7 + INCHES_A_LINE * sum(heights)), layout="constrained")
        title, _, *warnings = heading_of(report)
        page.suptitle("\n".join([f"{title} Whiskers are 95% intervals.", *warnings]))
        grid = page.add_gridspec(len(pairs), 2, height_ratios=[h - 3 for h in heights])
        for at, section in enumerate(sections):
            _draw(page.add_subplot(grid[divmod(at, 2)]), section)
        page.savefig(scratch, format=kind, dpi=120, metadata=_UNDATED.get(kind))


def _draw(axes: "Axes", section: Section) -> None:
    from matplotlib.ticker import PercentFormatter

    for row, (_, _, figure) in enumerate(section.lines):
        if figure:
            unclear = section.par is not None and figure.low <= section.par <= figure.high
            colour = UNCLEAR if unclear else CLEAR
            axes.plot(figure.mean, row, "o", color=colour, markersize=4)
            if isfinite(figure.high):
                axes.plot([figure.low, figure.high], [row, row], "|-", color=colour)
    if section.par is None:
        axes.set_xlim(left=0, right=1.05 * axes.get_xlim()[1])
    else:
        axes.axvline(section.par, color="black", linewidth=0.8, linestyle="--")
    if section.in_percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_yticks(range(len(section.lines)), [line.label for line in section.lines])
    axes.set_ylim(len(section.lines) - 0.5, -0.5)
    charted = "change" if "change" in section.columns else next(iter(section.columns), "")
    axes.set_title(fill(f"{section.title}, {charted}".rstrip(", "), 64), loc="left")
    axes.grid(axis="y", linewidth=0.3)
    axes.spines[["top", "right"]].set_visible(False)
