"""What a plain puzzle's file and a logic puzzle's share: their lines, and the checks of rows."""

import re
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted

LINE_END = re.compile(r"\r\n|[\r\n\u2028]")
LABELLED = re.compile(r"[\s\"',;]*(hand|title)\s*[:=](.*)", re.IGNORECASE)
# An underline, a code fence, or the first line that Excel can write.
DECORATION = re.compile(r"={3,}|```\w*|sep=.?")

_IF_SEVERAL = "if these are several puzzles, put each in a file of its own"


class Line(NamedTuple):
    place: str  # such as "line 2"
    text: str


def sort_lines(text: str, most: int, first: int = 1) -> tuple[list[Line], dict[str, Line]]:
    """The lines that may be rows, and the ones that say `hand:` or `title:`, by that label.

    There may be `most` lines, and they are numbered from `first`.
    """
    lines: list[Line] = []
    labelled: dict[str, Line] = {}
    typed = LINE_END.split(text, maxsplit=most)
    if len(typed) > most:
        raise InputError(f"too many lines for one puzzle: the limit is {most:,}")
    for number, line in enumerate(typed, first):
        place = f"line {number}"
        if not (match := LABELLED.match(line)):
            lines.append(Line(place, line))
        elif (label := match[1].lower()) in labelled:
            earlier = labelled[label].place
            raise InputError(f"{place}: there is already a {label} on {earlier}; {_IF_SEVERAL}")
        else:
            labelled[label] = Line(place, match[2].strip())
    return lines, labelled


def require_ends(rows: list[Line], advice: str = "") -> None:
    """The rows, which have a character to a cell, must hold one S and one E."""
    for mark, name in (("S", "start"), ("E", "end")):
        places = [place for place, row in rows for _ in range(row.count(mark))]
        if not places:
            raise InputError(f"the board has no {name}: mark one cell {mark}{advice}")
        if len(places) > 1:
            two_boards = all(sum(row.count(point) for _, row in rows) > 1 for point in "SE")
            mend = _IF_SEVERAL if two_boards else f"a board has one {mark}"
            raise InputError(f"{places[1]}: a second {name}, after the one on {places[0]}; {mend}")


def require_rectangle(rows: list[Line]) -> None:
    widths = [len(row.text) for row in rows]
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        place, row = next(row for row in rows if len(row.text) != usual)
        other = rows[widths.index(usual)].place
        raise InputError(
            f"{place}: this row has {counted(len(row), 'cell')}, but {other} has {usual}"
        )
