"""Headings, paragraphs, tables and pictures, set one below another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import inf

from wiresolve.pictures.pdf.fonts import Fonts, in_context, runs_leftwards
from wiresolve.pictures.shapes import (
    COPPER,
    GREY,
    INK,
    RULE,
    Anchor,
    Label,
    Picture,
    Placed,
    Shape,
    disc,
    line,
    zoomed,
)
from wiresolve.pictures.wrapping import packed, words_of

LEADING = 1.32  # from one line to the next, as a share of the letters' size


class Column:
    """Grows downwards as things are added, and is then a picture like any other."""

    def __init__(self, fonts: Fonts, width: float, size: float = 10.5) -> None:
        self.fonts, self.width, self.size = fonts, width, size
        self.height = 0.0
        self._shapes: list[Shape] = []
        self._breaks: list[tuple[int, float]] = []  # the shapes and the height above each

    def picture(self) -> Picture:
        return Picture(self.width, self.height, tuple(self._shapes))

    def parts(self, room: float) -> Iterator[Picture]:
        """The column, cut at its breaks into as few parts as have room."""
        first, top = 0, 0.0
        ends = [*self._breaks, (len(self._shapes), self.height)]
        for (count, bottom), (_, next_bottom) in pairwise([*ends, (0, inf)]):
            if next_bottom - top > room and count > first:
                above = Picture(0, 0, tuple(self._shapes[first:count]))
                yield Picture(self.width, bottom - top, (Placed(above, 0, -top),))
                first, top = count, bottom

    def allow_break(self) -> None:
        self._breaks.append((len(self._shapes), self.height))

    def skip(self, space: float) -> None:
        self.height += space

    def heading(self, text: str) -> None:
        self.skip(0.9 * self.size if self.height else 0)
        self.allow_break()
        self.text(text, size=1.2 * self.size, bold=True)
        self.skip(-0.25 * self.size)
        self._shapes.append(line((0, self.height), (self.width, self.height), COPPER, 1))
        self.skip(0.5 * self.size)

    def text(
        self,
        text: str,
        *,
        lead: str = "",
        size: float | None = None,
        bold: bool = False,
        anchor: Anchor = "start",
        indent: float = 0,
    ) -> None:
        """A paragraph, which may open with a few bold words."""
        size, room = size or self.size, self.width - indent
        if anchor == "start" and not lead and runs_leftwards(text):
            anchor = "end"
        x = {"start": indent, "middle": indent + room / 2, "end": self.width}[anchor]
        taken = self.fonts.width(f"{lead} ", size, True) if lead else 0
        if lead:
            self._shapes.append(Label((x, self.height + size), lead, size, bold=True))
        lines = wrapped(self.fonts, text, room / size, bold, taken / size)
        for above, words in enumerate(in_context(lines)):
            if 2 <= above <= len(lines) - 2:  # no page gets a paragraph's line alone
                self.allow_break()
            at = x + taken, self.height + size
            self._shapes.append(Label(at, words, size, INK, anchor, bold))
            self.skip(LEADING * size)
            taken = 0
        self.skip(0.35 * size)

    def bullet(self, text: str, lead: str = "") -> None:
        self._shapes.append(disc((2, self.height + 0.68 * self.size), 1.6, INK))
        self.text(text, lead=lead, indent=self.size)
        self.allow_break()

    def numbered(self, number: int, text: str, lead: str = "", indent: float = 15) -> None:
        at = indent - 6, self.height + self.size
        self._shapes.append(Label(at, str(number), self.size, anchor="end", bold=True))
        self.text(text, lead=lead, indent=indent)

    def legend(self, symbol: Picture, lead: str, text: str, room: float) -> None:
        """A symbol in a room of its own, and what it means."""
        top = self.height
        self._shapes.append(Placed(symbol, (room - symbol.width) / 2, top + 1))
        if self.fonts.width(f"{lead} {text}", self.size, True) < self.width - room:
            self.skip((symbol.height - self.size) / 2)  # one line stands level with its symbol
        self.text(text, lead=lead, indent=room + 10)
        self.height = max(self.height, top + symbol.height + 0.7 * self.size)
        self.allow_break()

    def figure(self, picture: Picture, gap: float = 5) -> None:
        """A picture in the middle, smaller if it is too wide."""
        fitted = zoomed(picture, min(1, self.width / picture.width))
        self._shapes.append(Placed(fitted, (self.width - fitted.width) / 2, self.height))
        self.skip(fitted.height + gap)
        self.allow_break()

    def table(self, rows: Sequence[Sequence[str]], first: float) -> None:
        """Rows that each have a name, in a column `first` wide, and short values."""
        step = (self.width - first) / (len(rows[0]) - 1)
        for at, (name, *values) in enumerate(rows):
            y = self.height + 1.15 * self.size
            self._shapes.append(Label((0, y), name, self.size, bold=not at))
            for column, value in enumerate(values):
                x = first + (column + 0.5) * step
                self._shapes.append(Label((x, y), value, self.size, INK, "middle", not at))
            self.skip(1.65 * self.size)
            rule = (RULE, 0.75) if at else (GREY, 1)
            self._shapes.append(line((0, self.height), (self.width, self.height), *rule))
        self.skip(0.6 * self.size)


def wrapped(fonts: Fonts, text: str, room: float, bold: bool, taken: float = 0) -> list[str]:
    """Lines of at most `room` ems, of which `taken` are gone from the first."""
    width_of = partial(fonts.width, size=1, bold=bold)
    words: list[str] = []
    for word in words_of(text):  # one that is longer than a line is cut up, as Chinese may be
        words += map("".join, packed(word, width_of, room)) if width_of(word) > room else [word]
    return [" ".join(line) for line in packed(words, width_of, room, width_of(" "), taken)]


def shortened(fonts: Fonts, text: str, size: float, room: float, bold: bool = False) -> str:
    """The text on one line, with an ellipsis where it had to be cut."""
    if not text or fonts.width(text, size, bold) <= room:
        return text
    kept, *_ = packed(text, lambda letter: fonts.width(letter, size, bold), room - size)
    return "".join(kept).rstrip() + "\u2026"
