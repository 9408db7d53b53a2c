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

import json
import re
import unicodedata
import warnings
from itertools import pairwise
from typing import NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import parse_json
from wiresolve.common.text import printable, quoted
from wiresolve.grid.board import board_of_rows
from wiresolve.grid.cells import Cell
from wiresolve.grid.legend import INVISIBLE
from wiresolve.grid.logic_signs import HEADER, ID_START, SAVE_START
from wiresolve.grid.typed_lines import (
    DECORATION,
    LABELLED,
    LINE_END,
    Line,
    require_ends,
    require_rectangle,
    sort_lines,
)
from wiresolve.logic.clues import Clues, LaidWire, Meters, fitted
from wiresolve.logic.formats.contents import Contents
from wiresolve.logic.formats.edge_ends import ends_at_edge
from wiresolve.logic.formats.hands import hand_in_words, read_hand
from wiresolve.logic.limits import MAX_LINES, check_size, check_version

_METER = re.compile(r"-?[0-9]{1,9}|[-?_\u2010-\u2015\u2212]")
_EMPTY_FIELD = re.compile(r"[,;] *[,;]")
_BEFORE_THE_CELLS = re.compile(r"[\s,;\"0-9?_-]*")
_PORTS = re.compile(r"([NESW])(?!\1)[NESW]|[SE]:[NESW]")
DRAWN_WIRE = {
    glyph: ports
    for glyphs in ("│─└┌┐┘", "┃━┗┏┓┛", "║═╚╔╗╝", "│─╰╭╮╯")
    for glyph, ports in zip(glyphs, ("NS", "EW", "NE", "ES", "SW", "NW"), strict=True)
}
_CELLS = {*".\u00b7#XSEH", *DRAWN_WIRE}
# A mistyped `hand:` line, or mistyped meters.
_LIKE_A_CLUE = re.compile(
    r"\b(?:hands?|parts|houses?|rows|columns|meters) ?[:=]|^hand [0-9]"
    r"|(?:[0-9]|\bany) (?:straight|curve|double)|^(?=.*[0-9])\S\S?(?:[ \t,;]+\S\S?){2,40}$",
    re.IGNORECASE,
)
_PADDING = " \t,;\"'\u2018\u2019\u201c\u201d"


class _Row(NamedTuple):
    place: str
    cells: list[str]  # as they were typed, in capitals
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


def read_file(text: str, first_line: int = 1) -> Contents:
    typed, labelled = sort_lines(re.sub(f"[{INVISIBLE}]", "", text), MAX_LINES, first_line)
    lines, heading = _picture_and_heading(typed)
    place, words = labelled.get("hand", ("", None))
    with located(place):
        hand, endless = read_hand(words)
    meters_place, columns = "", Meters()
    if lines and all(map(_METER.fullmatch, words_above := _words(lines[0].text))):
        meters_place, columns = lines.pop(0).place, tuple(map(_meter, words_above))
    rows = [_row(place, part) for place, line in lines for part in line.split("/")]
    _refuse_blank_cells(rows, dict(typed))
    marks, laid = _marks_and_wire(rows)
    board = board_of_rows(marks)
    with located(meters_place):
        fitted(Clues(columns=columns), board)
    for y, row in enumerate(rows):
        with located(row.place):
            fitted(
                Clues(rows=tuple(row.meter if at == y else None for at in range(len(rows)))), board
            )
    _warn_of_other_meanings(rows)
    houses = tuple(cell for cell, mark in _by_cell(rows).items() if mark == "H")
    wire = tuple(map(LaidWire._make, laid.items()))
    clues = Clues(houses, wire, tuple(row.meter for row in rows), columns)
    title = labelled["title"].text if "title" in labelled else heading
    return Contents(board, hand, endless, clues, title)


def _picture_and_heading(typed: list[Line]) -> tuple[list[Line], str]:
    """The meters and the rows; and any other words above the header, which are a title."""
    lines: list[Line] = []
    heading = []
    for place, line in typed:
        if header := HEADER.fullmatch(tidy := tidied(line)):
            check_version(header[1])
            heading += [above for above in lines if not _is_meters(above.text)]
            lines = [above for above in lines if _is_meters(above.text)]
        elif tidy.startswith("{"):
            raise InputError(
                f"{place}: JSON begins here, so take out the lines before and after it"
            )
        elif tidy and not DECORATION.fullmatch(tidy):
            lines.append(Line(place, tidy))
    for place, words in heading:
        if _LIKE_A_CLUE.search(words):
            warnings.warn(f"{place}: {quoted(words)} was read as a title, not a clue", stacklevel=2)
    return lines, " ".join(line.text for line in heading)


def tidied(line: str) -> str:
    """The line without a word processor's typography or a spreadsheet's padding."""
    return unicodedata.normalize("NFKC", line).strip(_PADDING + INVISIBLE)


def _is_meters(line: str) -> bool:
    """One number alone is more likely the puzzle's own, and so is a year."""
    words = _words(line)
    return len(words) > 1 and all(_METER.fullmatch(word) and len(word) < 3 for word in words)


def is_row(line: str) -> bool:
    """Whether a line is more like a row of the board, even a mistyped one, than like a title."""
    line = re.sub(r"^#+ ?(?=\w)", "", tidied(line))  # as in "# Level 1" or "#1"
    words = [word for word in _words(line) if not _METER.fullmatch(word)]
    if "." in words or all(_PORTS.fullmatch(word) or word in _CELLS for word in words):
        return bool(words)
    signs = "".join(words)
    is_packed = {*line} <= {*_CELLS, *" /0123456789"} and not re.search("[0-9]", signs)
    return is_packed or 2 * sum(sign in _CELLS for sign in signs if not sign.isalpha()) > len(signs)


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
        raise _blank_cell(place)
    cells = []
    for word in words:
        if _PORTS.fullmatch(word):
            cells.append(word)
        elif all(mark in _CELLS for mark in word):
            cells += list(word)
        else:
            raise InputError(
                f"{place}, cell {len(cells) + 1}: {quoted(word)} is not a mark. With spaces "
                "between them, write . free, # obstacle, S start, E end, H house, and two sides "
                "such as NE for laid wire. Meters go above the board and at one end of a row, "
                "and a title begins with 'title:'"
            )
    return _Row(place, cells, meter)


def _refuse_blank_cells(rows: list[_Row], typed: dict[str, str]) -> None:
    """On a sheet with no dots, blank cells would pass for padding and the rest slide left."""
    if any({*".\u00b7"}.intersection(row.cells) for row in rows):
        return
    indents = {}
    for row in rows:
        before = _BEFORE_THE_CELLS.findall(typed[row.place])[0]
        indents[row.place] = len(re.findall(r"[\t,;]", before))
    if len(set(indents.values())) > 1:
        raise _blank_cell(max(indents, key=indents.__getitem__))


def _blank_cell(place: str) -> InputError:
    return InputError(f"{place}: a cell is empty; write a dot for each free cell")


def _by_cell(rows: list[_Row]) -> dict[Cell, str]:
    return {(x, y): mark for y, row in enumerate(rows, 1) for x, mark in enumerate(row.cells, 1)}


def _marks_and_wire(rows: list[_Row]) -> tuple[list[str], dict[Cell, str]]:
    """The board's rows in `.#SE`, and the sides of its laid wire."""
    if not rows:
        raise InputError("this is not a puzzle: it has no rows. A row looks like 'S . H NE E  5'")
    lines = [Line(row.place, "".join(map(_on_the_board, row.cells))) for row in rows]
    require_rectangle(lines)
    check_size(len(lines[0].text), len(lines))
    laid = {
        cell: DRAWN_WIRE.get(mark, mark.split(":")[-1])
        for cell, mark in _by_cell(rows).items()
        if mark in DRAWN_WIRE or len(mark) > 1
    }
    marks, laid = ends_at_edge([line.text for line in lines], laid)
    lines = [Line(row.place, text) for row, text in zip(rows, marks, strict=True)]
    require_ends(lines, ", with spaces round it")
    return marks, laid


def _on_the_board(mark: str) -> str:
    return {"S": "S", "E": "E", "#": "#", "X": "#"}.get(mark.split(":")[0], ".")


def _warn_of_other_meanings(rows: list[_Row]) -> None:
    """Say how a sign was read, where another reading would give another puzzle."""
    if crossed := next((row for row in rows if "X" in row.cells), None):
        warnings.warn(
            f"{crossed.place}: x was read as an obstacle; write # for an obstacle, "
            "or H for a cell that is on the route",
            stacklevel=2,
        )
    for x, column in enumerate(zip(*(row.cells for row in rows), strict=True), 1):
        if {*column} <= DRAWN_WIRE.keys() and {*column[1:-1]} <= {*"│┃║"}:
            warnings.warn(
                f"the line down column {x} was read as laid wire; if it is a border, take it out",
                stacklevel=2,
            )
            break


_BETWEEN_IDS = re.compile(r"(?<![\s,;])[\s,;]++(?=[\"']?logic[0-9]+-)", re.IGNORECASE)


class Piece(NamedTuple):
    """One puzzle's text, not yet read. It may be a plain puzzle's."""

    text: str
    place: str = ""  # such as "line 3" or "item 2"; a file's own errors name their lines
    first_line: int = 1


def pieces_of(text: str) -> list[Piece]:
    """A piece for each puzzle. Text that shows no sign of several is one piece, with no place."""
    text = text.lstrip("\ufeff")
    if re.match(r"\s*\[\s*[{\"\]]", text):
        items = enumerate(parse_json(text), 1)
        return [
            Piece(it if isinstance(it, str) else json.dumps(it), f"item {n}") for n, it in items
        ]
    lines = LINE_END.split(text)
    if len(saves := [at for at, line in enumerate(lines) if SAVE_START.match(line)]) > 1:
        return _cut(lines, saves[1:])
    whole = _one_to_a_line(lines)
    if any(map(_is_header, lines)):
        rest = ["" if _is_whole(line) else line for line in lines]
        pieces = sorted(whole + _cut(rest, _starts(rest)), key=lambda piece: piece.first_line)
    elif len(whole) > 1 and not _is_json(text):
        numbered = enumerate(lines, 1)
        others = [
            Piece(it, f"line {n}", n) for n, it in numbered if tidied(it) and not _is_whole(it)
        ]
        pieces = sorted(whole + others, key=lambda piece: piece.first_line)
    else:
        pieces = []
    return pieces if len(pieces) > 1 else [Piece(text)]


def _is_header(line: str) -> bool:
    return bool(HEADER.fullmatch(tidied(line)))


def _is_whole(line: str) -> bool:
    """Whether the line is a puzzle by itself."""
    return bool(ID_START.match(line := tidied(line))) or line[:1] + line[-1:] == "{}"


def _is_json(text: str) -> bool:
    try:
        return parse_json(text) is not None
    except InputError:
        return False


def _one_to_a_line(lines: list[str]) -> list[Piece]:
    return [
        Piece(word.strip().rstrip(",;"), f"line {number}", number)
        for number, line in enumerate(lines, 1)
        if _is_whole(line)
        for word in ([line] if "{" in line else filter(None, _BETWEEN_IDS.split(line)))
    ]


def _cut(lines: list[str], starts: list[int]) -> list[Piece]:
    pieces = []
    for number, (start, stop) in enumerate(pairwise([0, *starts, len(lines)]), 1):
        first = next((at for at in range(start, stop) if lines[at]), start)
        pieces.append(Piece("\n".join(lines[first:stop]), f"puzzle {number}", first + 1))
    return pieces


def _starts(lines: list[str]) -> list[int]:
    """Where each file but the first begins: at its header, or at its own lines above that."""
    headers = [at for at, line in enumerate(lines) if _is_header(line)]
    labels = [match[1].lower() if (match := LABELLED.match(line)) else "" for line in lines]
    rows = {at for at in range(headers[-1]) if not labels[at] and is_row(lines[at])}
    above = [at for at in rows if at < headers[0]]
    if len(above) == 1 and len(re.findall(r"[^\s\d#,;\"]", lines[above[0]])) < 2:
        rows.remove(above[0])  # a title such as "E" or "8 x 8"
    hands_lead = "hand" in labels[: min([headers[0], *rows])]
    starts = []
    for earlier, header, later in zip([-1, *headers], headers, [*headers[1:], None], strict=False):
        last = max([earlier, *rows.intersection(range(earlier + 1, header))])
        if last < 0:
            continue
        gap = range(last + 1, header)
        blanks = [at for at in gap if not tidied(lines[at])]
        hands = [at for at in gap if labels[at] == "hand" and not hands_lead]
        titles = [at for at in gap if labels[at] == "title" and blanks and at < blanks[0]]
        if hands and blanks and blanks[-1] < hands[-1] and "hand" not in labels[header:later]:
            warnings.warn(
                f"line {hands[-1] + 1}: this hand was read as that of the puzzle above it; "
                "if it is the next one's, put it below that one's first line",
                stacklevel=2,
            )
        starts.append(max([last, *hands, *titles]) + 1)
    return starts
