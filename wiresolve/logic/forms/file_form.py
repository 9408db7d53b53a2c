"""The file that looks like the puzzle.

    logic puzzle v1
    title: First light
    -  1  -  -
    .  .  .  .   3
    .  #  H  .
    S  NE .  E   2
    hand: 2 straights, 3 curves

Column meters stand above the board, with - for one that is not shown. A row's meter stands at
either end of it. H is a house, and two sides such as NE are laid wire.

Version 2 adds `any straights` to the hand, and S:N for a start with wire on its north side.
"""

import re
import unicodedata
from typing import NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.text import counted, printable, quoted
from wiresolve.logic.clues import Clues, LaidWire, Meters, fitted
from wiresolve.logic.forms.contents import Contents
from wiresolve.logic.forms.hand_form import hand_in_words, read_hand
from wiresolve.logic.limits import MAX_LINES, check_version
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Cell
from wiresolve.puzzle.legend import INVISIBLE
from wiresolve.puzzle.logic_signs import HEADER

_LABELLED = re.compile(r"[\s\"',;]*(hand|title)\s*[:=](.*)", re.IGNORECASE)
_DECORATION = re.compile(r"={3,}|```\w*|sep=.?")
_METER = re.compile(r"-?[0-9]{1,9}|[-?_\u2010-\u2015\u2212]")
_EMPTY_FIELD = re.compile(r"[,;] *[,;]")
_PORTS = re.compile(r"([NESW])(?!\1)[NESW]|[SE]:[NESW]")
_DRAWN_WIRE = {
    glyph: ports
    for glyphs in ("│─└┌┐┘", "┃━┗┏┓┛", "║═╚╔╗╝")
    for glyph, ports in zip(glyphs, ("NS", "EW", "NE", "ES", "SW", "NW"), strict=True)
}
_CELLS = {mark: mark for mark in ".#SEH"} | {"X": "#", "\u00b7": "."} | _DRAWN_WIRE
_PADDING = " \t,;\"'\u2018\u2019\u201c\u201d"


class _Row(NamedTuple):
    place: str
    cells: list[str]
    meter: int | None


def write_file(puzzle: Contents) -> str:
    board, hand, endless, clues, title = puzzle
    terminals = {board.start: "S:", board.end: "E:"}
    shown = dict.fromkeys(clues.houses, "H")
    shown |= {cell: terminals.get(cell, "") + ports for cell, ports in clues.laid}
    width = max([2, *map(len, shown.values())])

    def spaced(words: list[str]) -> str:
        return " ".join(word.ljust(width) for word in words).rstrip()

    lines = [f"logic puzzle v{puzzle.version}", *([f"title: {printable(title)}"] if title else [])]
    if any(meter is not None for meter in clues.columns):
        lines.append(spaced(["-" if meter is None else str(meter) for meter in clues.columns]))
    for y, (row, meter) in enumerate(zip(str(board).split("/"), clues.rows, strict=True), 1):
        cells = [shown.get((x, y), mark) for x, mark in enumerate(row, 1)]
        lines.append(spaced(cells if meter is None else [*cells, f" {meter}"]))
    if hand is not None:
        lines.append(f"hand: {hand_in_words(hand, endless)}")
    return "\n".join(lines) + "\n"


def read_file(text: str) -> Contents:
    lines, labelled = _sort_lines(text)
    place, words = labelled.get("hand", ("", None))
    with located(place):
        hand, endless = read_hand(words)
    meters_place, columns = "", Meters()
    if lines and all(map(_METER.fullmatch, words_above := _words(lines[0][1]))):
        meters_place, columns = lines.pop(0)[0], tuple(map(_meter, words_above))
    rows = [_row(place, part) for place, line in lines for part in line.split("/")]
    board = _board(rows)
    with located(meters_place):
        fitted(Clues(columns=columns), board)
    for y, row in enumerate(rows):
        with located(row.place):
            fitted(
                Clues(rows=tuple(row.meter if at == y else None for at in range(len(rows)))), board
            )
    cells = _by_cell(rows)
    clues = Clues(
        tuple(cell for cell, mark in cells.items() if mark == "H"),
        tuple(LaidWire(cell, mark.split(":")[-1]) for cell, mark in cells.items() if mark[1:]),
        tuple(row.meter for row in rows),
        columns,
    )
    return Contents(board, hand, endless, clues, labelled.get("title", ("", ""))[1])


def _sort_lines(text: str) -> tuple[list[tuple[str, str]], dict[str, tuple[str, str]]]:
    """The lines of the picture, and those that say `hand:` or `title:`, each with its place."""
    lines: list[tuple[str, str]] = []
    labelled: dict[str, tuple[str, str]] = {}
    typed = re.split(r"\r\n|[\r\n\u2028]", re.sub(f"[{INVISIBLE}]", "", text), maxsplit=MAX_LINES)
    if len(typed) > MAX_LINES:
        raise InputError(f"the text is longer than the limit of {MAX_LINES:,} lines")
    for number, line in enumerate(typed, 1):
        place, tidy = f"line {number}", unicodedata.normalize("NFKC", line).strip(_PADDING)
        if header := HEADER.fullmatch(tidy):
            check_version(header[1])
            if lines:  # words above the header can only be a title
                labelled.setdefault("title", (place, " ".join(words for _, words in lines)))
                lines.clear()
        elif match := _LABELLED.match(line):
            if (label := match[1].lower()) in labelled:
                raise InputError(f"{place}: there is already a {label} on {labelled[label][0]}")
            labelled[label] = place, match[2].strip()
        elif tidy.startswith("{"):
            raise InputError(
                f"{place}: JSON begins here, so take out the lines before and after it"
            )
        elif tidy and not _DECORATION.fullmatch(tidy):
            lines.append((place, tidy))
    return lines, labelled


def _words(line: str) -> list[str]:
    return re.findall(f"[^{_PADDING}]+", line.upper())


def _meter(word: str) -> int | None:
    return int(word) if word[-1].isdigit() else None


def _row(place: str, line: str) -> _Row:
    words, meter = _words(line), None
    if len(words) > 1 and all(map(_METER.fullmatch, words)):
        raise InputError(f"{place}: column meters go above the board, on one line")
    for end in (-1, 0):
        if words and _METER.fullmatch(words[end]):
            meter = _meter(words.pop(end))
            break
    if len(words) > 1 and _EMPTY_FIELD.search(line.rstrip("0123456789").strip(_PADDING)):
        raise InputError(f"{place}: a cell is empty; write a dot for each free cell")
    cells = []
    for word in words:
        if _PORTS.fullmatch(word):
            cells.append(word)
        elif all(mark in _CELLS for mark in word):
            cells += [_CELLS[mark] for mark in word]
        else:
            raise InputError(
                f"{place}, cell {len(cells) + 1}: {quoted(word)} is not a mark. With spaces "
                "between them, write . free, # obstacle, S start, E end, H house, and two sides "
                "such as NE for laid wire. Meters go above the board and at one end of a row, "
                "and a title begins with 'title:'"
            )
    return _Row(place, cells, meter)


def _by_cell(rows: list[_Row]) -> dict[Cell, str]:
    return {(x, y): mark for y, row in enumerate(rows, 1) for x, mark in enumerate(row.cells, 1)}


def _board(rows: list[_Row]) -> Board:
    if not rows:
        raise InputError("this is not a puzzle: it has no rows. A row looks like 'S . H NE E  5'")
    widths = [len(row.cells) for row in rows]
    usual = max(widths, key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            raise InputError(
                f"{row.place}: this row has {counted(len(row.cells), 'cell')}, "
                f"but {rows[widths.index(usual)].place} has {usual}"
            )
    obstacles = frozenset(cell for cell, mark in _by_cell(rows).items() if mark == "#")
    return Board(usual, len(rows), _only(rows, "S", "start"), _only(rows, "E", "end"), obstacles)


def _only(rows: list[_Row], mark: str, name: str) -> Cell:
    cells = [cell for cell, found in _by_cell(rows).items() if found.split(":")[0] == mark]
    if not cells:
        raise InputError(f"the board has no {name}: mark one cell {mark}, with spaces round it")
    if len(cells) > 1:
        first, second = (rows[y - 1].place for _, y in cells[:2])
        raise InputError(f"{second}: a second {name}, after the one on {first}")
    return cells[0]
