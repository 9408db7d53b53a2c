"""A grid as characters for the terminal."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.text import Text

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
    """Characters on a lattice, with a cell every `across` columns and `down` lines."""

    def __init__(
        self, width: int, height: int, across: int, down: int, *, ascii_only: bool
    ) -> None:
        self.width, self.height, self.across, self.down = width, height, across, down
        self.font = ASCII if ascii_only else BOXES
        blank = [(" ", "")] * (across * width + 1)
        self._lines = [blank.copy() for _ in range(down * (height - 1) + 1)]
        for y in range(1, height + 1):
            for x in range(1, width + 1):
                self.put((x, y), self.font.free, FAINT)

    def put(self, cell: Cell, char: str, style: str, right: int = 0, below: int = 0) -> None:
        if 0 <= (line := self.down * (cell[1] - 1) + below) < len(self._lines):
            self._lines[line][self._column(cell[0]) + right] = char, style

    def put_obstacles(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            for right in (-1, 0, 1) if self.across > 2 else (-1, 0):
                self.put(cell, self.font.obstacle, "", right)

    def _column(self, x: int) -> int:
        return self.across * x - self.across // 2

    def rows(self, indent: int) -> list[Text]:
        """The lines of the board, each row's with its number in an `indent` on the left."""
        rows, digits = [], len(str(self.height))
        for index, chars in enumerate(self._lines):
            row, between = divmod(index, self.down)
            line = Text()
            line.append(("" if between else str(row + 1)).rjust(digits).ljust(indent), FAINT)
            for style, run in groupby(chars, key=itemgetter(1)):
                line.append("".join(char for char, _ in run), style or None)
            rows.append(line)
        return rows

    def along(self, labels: Mapping[int, str], indent: int, style: str) -> Text:
        """A line to go above or below the rows, with a label at each of some columns."""
        line = ""
        for x, label in labels.items():
            line = line.ljust(indent + self._column(x) - len(label) // 2) + label
        return Text(line, style)

    def column_numbers(self, indent: int) -> Text:
        every = 1 if self.across > 2 else 5
        numbers = {x: str(x) for x in range(every, self.width + 1, every)}
        return self.along(numbers, indent, FAINT)


def joined(lines: list[Text]) -> Text:
    """One picture, which a narrow terminal does not wrap."""
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)
