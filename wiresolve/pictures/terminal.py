"""A grid as characters for the terminal."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from rich.text import Span, Text

Cell = tuple[int, int]

START, END, WIRE, FAINT = "bold red", "bold blue", "yellow", "dim"


class Font(NamedTuple):
    """The glyphs for wire, by its ports, and for a cell."""

    single: dict[str, str]
    double: dict[str, str]  # a part of several cells
    laid: dict[str, str]
    free: str
    obstacle: str
    on: str  # marked as on the route
    empty: str  # marked as not


def _by_ports(glyphs: str) -> dict[str, str]:
    ports = ["NS", "EW", "NESW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW"]
    ports += ["N", "E", "S", "W", "NE+SW", "NW+ES"]
    return dict(zip(ports, glyphs, strict=False))


BOXES = Font(
    _by_ports("┃━╋┗┏┓┛┣┳┫┻╹╺╻╸\u2572\u2571"),
    _by_ports("║═╬╚╔╗╝╠╦╣╩"),
    _by_ports("║═╬╚╔╗╝"),
    *"·█●\u00d7",
)
ASCII = Font(
    _by_ports("|-+++++++++'(,)\\/"), _by_ports("H=D********"), _by_ports("!=*****"), *".#ox"
)


class Canvas:
    """Characters on a lattice, with a cell every `across` columns and `down` lines.

    The rows are numbered on the left, with a `gap` after. All is faint but what is put on it.
    """

    def __init__(
        self, width: int, height: int, across: int, down: int, gap: int, *, ascii_only: bool
    ) -> None:
        self.width, self.across, self.down = width, across, down
        self.font, digits = ASCII if ascii_only else BOXES, len(str(height))
        self._left = digits + gap - across // 2  # the column that x = 0 would have
        blank = [" "] * (digits + gap + across * width + 3)
        self._lines = [blank.copy() for _ in range(down * (height - 1) + 1)]
        self._styles: dict[tuple[int, int], str] = {}
        for y, line in enumerate(self._lines[::down], 1):
            line[:digits] = str(y).rjust(digits)
            line[self._left + across : -2 : across] = self.font.free * width

    def put(self, cell: Cell, char: str, style: str, right: int = 0, below: int = 0) -> None:
        if 0 <= (line := self.down * (cell[1] - 1) + below) < len(self._lines):
            column = self._left + self.across * cell[0] + right
            self._lines[line][column], self._styles[line, column] = char, style

    def put_obstacles(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            for right in (-1, 0, 1) if self.across > 2 else (-1, 0):
                self.put(cell, self.font.obstacle, "", right)

    def put_after(self, y: int, label: str, style: str) -> None:
        self.put((self.width, y), label, style, self.across // 2 + 2)

    def along(self, labels: Mapping[int, str]) -> str:
        """A line to go above or below the rows, with a label at each of some columns."""
        line = ""
        for x, label in labels.items():
            line = line.ljust(self._left + self.across * x - len(label) // 2) + label
        return line.rstrip()

    def column_numbers(self) -> str:
        every = 1 if self.across > 2 else 5
        return self.along({x: str(x) for x in range(every, self.width + 1, every)})

    def text(self, above: str, style: str, *below: str) -> Text:
        """One picture, which a narrow terminal does not wrap, under a line in its own style."""
        top = f"{above}\n" if above else ""
        lines = [*("".join(line).rstrip() for line in self._lines), *below]
        starts = list(accumulate((len(line) + 1 for line in lines), initial=len(top)))
        spans = [Span(0, len(above), style), Span(len(top), starts[-1] - 1, FAINT)]
        for (line, column), its_style in self._styles.items():
            at = starts[line] + column
            spans.append(Span(at, at + len(self._lines[line][column]), f"not {FAINT} {its_style}"))
        return Text(top + "\n".join(lines), no_wrap=True, overflow="ignore", spans=spans)
