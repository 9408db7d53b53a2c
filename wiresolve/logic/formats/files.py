"""The file that looks like the puzzle, and texts that hold several puzzles.

    logic puzzle v1
    title: First light
    -  1  -  -
    .  .  .  .   3
    .  #  H  .
    S  NE .  E   2
    hand: 2 straights, 3 curves

Column meters stand above the board, with - for one that is not shown. A row's meter stands at
either end of it. H is a house, and two sides such as NE are laid wire. Version 2 adds
`any straights` to the hand, and S:N for a start with wire on its north side.
"""

import json
import re
import warnings
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import parse_json
from wiresolve.common.text import printable, quoted
from wiresolve.grid import typed
from wiresolve.grid.board import board_of_rows
from wiresolve.grid.logic_signs import HEADER, ID_START, METER, SAVE_START, is_logic_text
from wiresolve.grid.notation import read_puzzle
from wiresolve.grid.typed import DECORATION, SPACING, Line, Row, tidied
from wiresolve.logic.clues import Clues, Meters, check_meter, ends_at_edge, fitted
from wiresolve.logic.formats import Contents
from wiresolve.logic.formats.hands import hand_in_words, read_hand
from wiresolve.logic.limits import check_size, check_version

DRAWN_WIRE = {
    glyph: ports
    for glyphs in ("│─└┌┐┘", "┃━┗┏┓┛", "║═╚╔╗╝", "│─╰╭╮╯")
    for glyph, ports in zip(glyphs, ("NS", "EW", "NE", "ES", "SW", "NW"), strict=True)
}
_WIRE = DRAWN_WIRE | {a + b: a + b for a in "NESW" for b in "NESW"}
_WIRE |= {f"{end}:{side}": side for end in "SE" for side in "NESW"}
_CELLS = {*".#XSEH", *_WIRE}
_METER_AFTER = re.compile(rf"[{SPACING}]({METER})[{SPACING}]*+$")
_METER_BEFORE = re.compile(rf"[{SPACING}]*+({METER})[{SPACING}]")
# Three letters that are not all marks, or signs that people take for marks.
_A_WORD = re.compile(r"[^\W\d_SEHXONW][^\W\d]{2}|[^\W\d]{2}[^\W\d_SEHXONW]", re.IGNORECASE)
# A mistyped `hand:` line or line of meters, which no title may swallow.
_LIKE_A_CLUE = re.compile(
    r"\b(?:hands?|parts|houses?|rows|columns|meters) ?[:=]|^hands?\W+(?:[0-9]|any|[SCTXD]+\b)"
    r"|(?:[0-9]|\bany) (?:straight|curve|double)|\b[0-9]+[SCTXD],? [0-9]+[SCTXD]\b"
    r"|^(?![0-9]+ x [0-9]+$)(?=.*[0-9])(?:(?:\S|[0-9]{2})(?:[ \t,;]+|$)){3,40}$",
    re.IGNORECASE,
)
_LIKE_A_NOTE = re.compile(r"^\D+[:=]|\b[NESW]{4,}\b|^(?i:answer|solution)")  # under a board
_BETWEEN_IDS = re.compile(r"(?<![\s,;])[\s,;]++(?=[\"']?logic[0-9]+-)", re.IGNORECASE)
_MAX_LINES = 200_000  # of a text with several puzzles, or items of a list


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
    """Read a logic file, or a plain one as a puzzle with no clue."""
    lines, labelled = typed.sort_lines(text, first_line)
    heading, picture = _heading_and_picture(lines)
    place, words = labelled.get("hand", ("", None))
    with located(place):
        hand, endless = read_hand(words)
    title = labelled["title"].text if "title" in labelled else heading
    try:
        rows, clues = _read_picture(picture)
    except InputError:
        with suppress(InputError):  # a plain file may have a size line, or G for its end
            if not is_logic_text(text):
                rows, title, _ = read_puzzle(text)
                return Contents(board_of_rows(rows), hand, endless, Clues(), title)
        raise
    return Contents(board_of_rows(rows), hand, endless, clues, title)


def _heading_and_picture(lines: list[Line]) -> tuple[str, list[Line]]:
    """The words above the header or the board, which are a title; and the meters and rows."""
    headers = [at for at, line in enumerate(lines) if HEADER.fullmatch(tidied(line.text))]
    heading: list[str] = []
    picture: list[Line] = []
    has_begun = False
    for at, line in enumerate(lines):
        words, is_above = tidied(line.text), at < max(headers, default=0)
        is_words = _A_WORD.search(words) and not _is_row(words)
        if at in headers:
            check_version(HEADER.findall(words)[0])
        elif words.startswith("{"):
            raise InputError(f"{line.place}: JSON begins here, so take out the lines round it")
        elif DECORATION.fullmatch(words) or (is_above and not words):
            continue
        elif not is_words and (not is_above or _is_meters(words, 2)):
            picture.append(typed.capitals(line))
            has_begun |= bool(words) and not is_above
        elif has_begun or _LIKE_A_CLUE.search(words):
            raise InputError(
                f"{line.place}: {quoted(words)} is not a row or a line of meters. "
                "A hand begins with 'hand:' and a title with 'title:'; take out any other words"
            )
        else:
            heading.append(words)
    return " ".join(heading), typed.rows_in(picture)


def _words(line: str) -> list[str]:
    return re.findall(f"[^{SPACING}]+", typed.capitals(Line("", line)).text)


def _is_meters(line: str, least: int = 1) -> bool:
    return len(words := _words(line)) >= least and all(re.fullmatch(METER, it) for it in words)


def _is_row(line: str) -> bool:
    """Whether a line is more like a row of the board, even a mistyped one, than like a title."""
    line = re.sub(r"^#+ ?(?=\w)", "", tidied(line))  # as in "# Level 1" or "#1"
    words = [word for word in _words(line) if not re.fullmatch(METER, word)]
    if "." in words or _CELLS.issuperset(words):
        return bool(words)
    signs = "".join(words)
    is_packed = {*line} <= {*_CELLS, *" /0123456789"} and not re.search("[0-9]", signs)
    return is_packed or 2 * sum(sign in _CELLS for sign in signs if not sign.isalpha()) > len(signs)


def _read_picture(lines: list[Line]) -> tuple[list[str], Clues]:
    """The board's rows in the marks . # S E, and its clues."""
    top = next((line for line in lines if line.signs), Line("", ""))
    # With no dot on the board, a dash is more likely a free cell than a meter that is not shown.
    dotted = any("." in line.text for line in lines)
    columns = Meters()
    if _is_meters(top.text) and (dotted or re.search("[0-9]", top.text)):
        columns, lines = tuple(map(_meter, _words(top.text))), lines[lines.index(top) + 1 :]
    lines, meters = _without_meters(lines, dotted)
    # Blanks beside a sheet's meters hold no cell, and nor do the two spaces that `write_file` puts.
    in_sheet = (columns or meters) and any(line.fields[1:] for line in lines)
    as_written = all(re.fullmatch(r"(\S(  \S)*)? *", line.text) for line in lines)
    free = False if dotted or in_sheet or as_written else None
    rows = typed.split_cells(lines, blanks_are_free=free, wire_words=True)
    if stray := typed.first_stray(rows, _CELLS):
        raise InputError(
            f"{stray}. With spaces between them, write . free, # obstacle, S start, E end, "
            "H house, and two sides such as NE for laid wire. Meters go above the board and at "
            "one end of a row, and a title begins with 'title:'"
        )
    check_size(len(rows[0].cells), len(rows))
    _warn_of_other_meanings(rows)
    signs = typed.signs_by_cell(rows)
    marks = [[sign.split(":")[0].replace("X", "#") for sign in row.cells] for row in rows]
    laid = ends_at_edge(marks, {cell: _WIRE[sign] for cell, sign in signs.items() if sign in _WIRE})
    board = typed.board_rows([Row(row.place, it) for row, it in zip(rows, marks, strict=True)])
    with located(top.place):
        fitted(Clues(columns=columns), board_of_rows(board))
    for y, row in enumerate(rows, 1):
        with located(row.place):
            check_meter("row", y, meters.get(row.place), len(row.cells))
    houses = tuple(cell for cell, sign in signs.items() if sign == "H")
    return board, Clues(houses, laid, tuple(meters.get(row.place) for row in rows), columns)


def _without_meters(lines: list[Line], dotted: bool) -> tuple[list[Line], dict[str, int | None]]:
    """The rows with blanks where their meters stood, and those meters by the place of their row."""
    rows, meters = [], {}
    for place, text in lines:
        if re.search("[0-9]", text) and _is_meters(text):
            if not _words(text)[1:]:
                raise InputError(f"{place}: a cell is empty; {typed.WRITE_DOTS}")
            if dotted:
                raise InputError(f"{place}: column meters go above the board, on one line")
        found = _METER_AFTER.search(text) or _METER_BEFORE.match(text)
        if found and (dotted or found[1][-1].isdigit()):
            meters[place] = _meter(found[1])
            text = text[: found.start(1)] + " " * len(found[1]) + text[found.end(1) :]
        rows.append(Line(place, text))
    return rows, meters


def _meter(word: str) -> int | None:
    return int(float(word)) if word[-1].isdigit() else None


def _warn_of_other_meanings(rows: list[Row]) -> None:
    """Say how a sign was read, where another reading would give another puzzle."""
    if crossed := next((row for row in rows if "X" in row.cells), None):
        mend = "write # for an obstacle, or H for a cell that is on the route"
        warnings.warn(f"{crossed.place}: x was read as an obstacle; {mend}", stacklevel=2)
    for x, column in enumerate(zip(*(row.cells for row in rows), strict=False), 1):
        if {*column} <= DRAWN_WIRE.keys() and {*column[1:-1]} <= {*"│┃║"}:
            mend = "if it is a border, take it out"
            warnings.warn(f"the line down column {x} was read as laid wire; {mend}", stacklevel=2)
            break


class Piece(NamedTuple):
    """One puzzle's text, not yet read. It may be a plain puzzle's."""

    text: str
    place: str = ""  # such as "line 3" or "item 2"; a file's own errors name their lines
    first_line: int = 1


def pieces_of(text: str) -> list[Piece]:
    """A piece for each puzzle: of a JSON list, one to a line, or in files one after another."""
    text = text.lstrip("\ufeff")
    is_list = re.match(r"\s*\[\s*[{\"\]]", text)
    lines = parse_json(text) if is_list else typed.LINE_END.split(text, _MAX_LINES)
    if len(lines) > _MAX_LINES:
        raise InputError(f"it is past the limit of {_MAX_LINES:,} lines or puzzles")
    if is_list:
        items = (item if isinstance(item, str) else json.dumps(item) for item in lines)
        return [Piece(item, f"item {number}") for number, item in enumerate(items, 1)]
    if len(saves := [at for at, line in enumerate(lines) if SAVE_START.match(line)]) > 1:
        return _cut(lines, saves[1:])
    whole = {number: line for number, line in enumerate(lines, 1) if _is_whole(tidied(line))}
    pieces = [
        Piece(word.strip().rstrip(",;"), f"line {number}", number)
        for number, line in whole.items()
        for word in ([line] if "{" in line else filter(None, _BETWEEN_IDS.split(line)))
    ]
    rest = ["" if number in whole else line for number, line in enumerate(lines, 1)]
    if headers := [at for at, line in enumerate(rest) if HEADER.fullmatch(tidied(line))]:
        pieces += _cut(rest, _starts(rest, headers))
    elif pieces[1:] and tidied(lines[0]) != "{":  # one JSON object may have others on its lines
        pieces += [Piece(it, f"line {n}", n) for n, it in enumerate(rest, 1) if tidied(it)]
    else:
        pieces = []
    return sorted(pieces, key=lambda piece: piece.first_line) if pieces[1:] else [Piece(text)]


def _is_whole(line: str) -> bool:
    """Whether the line is a puzzle by itself."""
    return bool(ID_START.match(line)) or line[:1] + line[-1:] == "{}"


def _cut(lines: list[str], starts: list[int]) -> list[Piece]:
    pieces = []
    for number, (start, stop) in enumerate(pairwise([0, *starts, len(lines)]), 1):
        first = next((at for at in range(start, stop) if lines[at]), start)
        pieces.append(Piece("\n".join(lines[first:stop]), f"puzzle {number}", first + 1))
    return pieces


def _starts(lines: list[str], headers: list[int]) -> list[int]:
    """Where each file but the first begins: at its header, or at its own lines above that."""
    kinds = [_kind_of(line) for line in lines[: headers[-1]]]
    above = [at for at in range(headers[0]) if kinds[at] == "row"]
    if len(above) == 1 and len(re.findall(r"[^\s\d#,;\"]", lines[above[0]])) < 2:
        kinds[above.pop()] = "words"  # a title such as "E" or "8 x 8"
    leading = kinds[: min([headers[0], *above])]  # what the first file has above its header
    starts = []
    for earlier, header in pairwise([-1, *headers]):
        last = max([earlier, *(at for at in range(earlier + 1, header) if kinds[at] == "row")])
        blanks = [at for at in range(last + 1, header) if kinds[at] == "blank"]
        for at in range(last + 1, header) if last >= 0 else ():
            touches_board = not blanks or at < blanks[0]
            touches_header = not blanks or at > blanks[-1]
            if kinds[at] == "words":  # the file above refuses them, unless they are surely a title
                is_title = touches_header + ("words" in leading) > touches_board
                stays = not is_title or bool(_LIKE_A_NOTE.search(tidied(lines[at])))
            elif kinds[at] == "hand":
                stays = "hand" not in leading
                if stays and touches_header and not touches_board:
                    mend = "put it right under the rows of its own"
                    raise InputError(f"line {at + 1}: this hand may be either puzzle's; {mend}")
            else:
                stays = kinds[at] == "title" and touches_board and not touches_header
            last = at if stays else last
        starts += [last + 1] if last >= 0 else []
    return starts


def _kind_of(line: str) -> str:
    if labelled := typed.LABELLED.match(line):
        return labelled[1].lower()
    if not (words := tidied(line)) or DECORATION.fullmatch(words):
        return "blank"
    return "row" if _is_row(words) else "meters" if _is_meters(words, 2) else "words"
