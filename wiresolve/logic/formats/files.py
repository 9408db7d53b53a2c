"""The file that looks like the puzzle, and texts that hold several: see docs/formats.md."""

import json
import re
import warnings
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import parse_json
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import printable, quoted
from wiresolve.grid import typed
from wiresolve.grid.board import board_of_rows
from wiresolve.grid.cells import read_steps
from wiresolve.grid.hand import Hand
from wiresolve.grid.logic_signs import HEADER, ID_START, METER, SAVE_START, is_logic_text
from wiresolve.grid.notation import read_puzzle
from wiresolve.grid.typed import DECORATION, SPACING, Line, Row, tidied
from wiresolve.logic.clues import Clues, Meters, check_meter, checked_meters, ends_at_edge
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
_MARK = {sign: sign[0] for sign in _CELLS if re.fullmatch("[#SE](:.)?", sign)} | {"X": "#"}
_METERS = re.compile(rf"[{SPACING}]*+(?:{METER}(?:[{SPACING}]++|$))++")
_METER_AFTER = re.compile(rf"[{SPACING}]({METER})[{SPACING}]*+$")
_METER_BEFORE = re.compile(rf"[{SPACING}]*+({METER})(?=[{SPACING}]) *[,;|\t]? *")
# Three letters that are not all marks, or signs that people take for marks.
_A_WORD = re.compile(r"[^\W\d_SEHXONW][^\W\d]{2}|[^\W\d]{2}[^\W\d_SEHXONW]", re.IGNORECASE)
# A mistyped `hand:` line, or mistyped clues, which no title may swallow.
_LIKE_A_HAND = re.compile(
    r"(?i)\b(?:hands?|parts) ?[:=]|^hands?\W+(?:[0-9]|any|[SCTXD]+\b)"
    r"|(?:[0-9]|\bany) (?:straight|curve|double)|\b[0-9]+[SCTXD],? [0-9]+[SCTXD]\b"
)
_LIKE_A_CLUE = re.compile(
    r"(?i)\b(?:houses?|rows|columns|meters) ?[:=]"
    r"|^(?![0-9]+ x [0-9]+$)(?=.*[0-9])(?:(?:[^\s/]|[0-9]{2})(?:[ \t,;]+|$)){3,40}$"
)
# What people write under a board: its answer, as steps that never turn back or cells, or its hand.
_LIKE_A_NOTE = re.compile(
    r"\b(?:(?!NS|SN|EW|WE)[NESW]){4,}\b|\b[UDLR]{4,}\b|^[nesw]{4,}$|\([0-9]+, ?[0-9]+\)"
    r"|^(?i:answer\b|solution\b|(?:route|path|steps|hand|parts|houses?) ?(?:[:=]|-(?![a-z])))"
)
_WHOLE = re.compile(rf"(?i)\{{.*\}}$|{ID_START.pattern}")  # a line that is a puzzle by itself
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
    heading, picture, has_header = _heading_and_picture(lines, "hand" in labelled)
    place, words = labelled.get("hand", ("", None))
    with located(place):
        hand, endless = read_hand(words)
    title = labelled["title"].text if "title" in labelled else heading
    try:
        rows, clues = _read_picture(picture, has_header)
    except InputError:
        with suppress(InputError):  # a plain file may have a size line, or G for its end
            if not is_logic_text(text):
                rows, title, _ = read_puzzle(text)
                return Contents(board_of_rows(rows), hand, endless, Clues(), title)
        raise
    return Contents(board_of_rows(rows), hand, endless, clues, title)


def _heading_and_picture(lines: list[Line], has_hand: bool) -> tuple[str, list[Line], bool]:
    """The title above the header or the board; the meters and rows; whether it has a header."""
    tidy = [tidied(line.text) for line in lines]
    header = max((at for at, words in enumerate(tidy) if HEADER.fullmatch(words)), default=-1)
    heading: list[str] = []
    picture: list[Line] = []
    has_begun, no_titles = False, [_LIKE_A_CLUE] if has_hand else [_LIKE_A_CLUE, _LIKE_A_HAND]
    for at, ((place, text), words) in enumerate(zip(lines, tidy, strict=True)):
        is_above, is_words = at < header, _A_WORD.search(words)
        is_drawn = _kind_of(words) == "meters" if is_above else not is_words or _is_row(words)
        if is_words and (version := HEADER.fullmatch(words)):
            check_version(version[1])
        elif words.startswith("{"):
            raise InputError(f"{place}: JSON begins here, so take out the lines round it")
        elif DECORATION.fullmatch(words) or (is_above and not words):
            continue
        elif is_drawn:
            picture.append(Line(place, typed.capitals(text)))
            has_begun |= bool(words) and not is_above
        elif has_begun or any(it.search(words) for it in no_titles):
            raise InputError(
                f"{place}: {quoted(words)} is not a row or a line of meters. "
                "A hand begins with 'hand:' and a title with 'title:'; take out any other words"
            )
        else:
            heading.append(words)
    return " ".join(heading), typed.rows_in(picture), header >= 0


def _words(line: str) -> list[str]:
    return re.findall(f"[^{SPACING}]+", line)


def _is_row(line: str) -> bool:
    """Whether a tidy line is more like a row, even a mistyped one, than like a title."""
    line = re.sub(r"^#+ ?(?=\w)", "", line)  # as in "# Level 1" or "#1"
    words = [word for word in _words(typed.capitals(line)) if not re.fullmatch(METER, word)]
    if "." in words or _CELLS.issuperset(words):
        return bool(words)
    signs = "".join(words)
    is_packed = {*line} <= {*_CELLS, *" /0123456789"} and not re.search("[0-9]", signs)
    return is_packed or 2 * sum(sign in _CELLS for sign in signs if not sign.isalpha()) > len(signs)


def _read_picture(lines: list[Line], has_header: bool) -> tuple[list[str], Clues]:
    """The board's rows in the marks . # S E, and its clues."""
    text = "".join([line.text for line in lines])
    if not has_header and not text.strip(f"SE#{SPACING}"):  # a plain maze, whose blanks are free
        return typed.board_rows(typed.split_cells(lines)), Clues()
    top = next((line for line in lines if line.signs), Line("", ""))
    columns, meters = Meters(), dict[str, int | None]()
    if re.search("[.0-9]", text):  # or else a dash is more likely a free cell than a hidden meter
        if _METERS.fullmatch(top.text):
            columns, lines = tuple(map(_meter, _words(top.text))), lines[lines.index(top) + 1 :]
        lines, meters = _without_meters(lines)
    rows = typed.split_logic_cells(lines, needs_dots=bool(columns or meters))
    if stray := typed.first_stray(rows, _CELLS):
        raise InputError(
            f"{stray}. With spaces between them, write . free, # obstacle, S start, E end, "
            "H house, and two sides such as NE for laid wire. Meters go above the board and at "
            "one end of a row, and a title begins with 'title:'"
        )
    check_size(len(rows[0].cells), len(rows))
    _warn_of_other_meanings(rows)
    signs = typed.signs_by_cell(rows)
    marks = [[_MARK.get(sign, ".") for sign in row.cells] for row in rows]
    laid = ends_at_edge(marks, {cell: _WIRE[sign] for cell, sign in signs.items() if sign in _WIRE})
    board = typed.board_rows([Row(row.place, it) for row, it in zip(rows, marks, strict=True)])
    with located(top.place):
        checked_meters("column", columns, len(board[0]), len(board))
    for y, row in enumerate(rows, 1):
        with located(row.place):
            check_meter("row", y, meters.get(row.place), len(row.cells))
    houses = tuple(cell for cell, sign in signs.items() if sign == "H")
    return board, Clues(houses, laid, tuple(meters.get(row.place) for row in rows), columns)


def _without_meters(lines: list[Line]) -> tuple[list[Line], dict[str, int | None]]:
    """The rows with blanks where their meters stood, and those meters by the place of their row."""
    rows, meters = [], {}
    # Where the rows that have no meter are not indented, a meter pushes its row to the right.
    texts = [text for _, text in lines if text.strip(SPACING)]
    margins = {len(text) - len(text.lstrip(SPACING)) for text in texts}
    pushes = len(margins) == 1 and not all(map(_METER_BEFORE.match, texts))
    for place, text in lines:
        if _METERS.fullmatch(text) and re.search("[0-9]", text):
            if _words(text)[1:]:
                raise InputError(f"{place}: column meters go above the board, on one line")
            raise InputError(f"{place}: a cell is empty; {typed.WRITE_DOTS}")
        if found := _METER_AFTER.search(text) or _METER_BEFORE.match(text):
            meters[place] = _meter(found[1])
            rest = text[found.end() :] if pushes else " " * len(found[1]) + text[found.end(1) :]
            text = text[: found.start(1)] + rest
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
    whole = {number: line for number, line in enumerate(lines, 1) if _WHOLE.match(tidied(line))}
    pieces = [
        Piece(word.strip().rstrip(",;"), f"line {number}", number)
        for number, line in whole.items()
        for word in ([line] if "{" in line else filter(None, _BETWEEN_IDS.split(line)))
    ]
    rest = ["" if number in whole else line for number, line in enumerate(lines, 1)]
    if headers := [at for at, line in enumerate(rest) if HEADER.fullmatch(tidied(line))]:
        spans = [stop - start for start, stop in pairwise([0, *headers, len(rest)])]
        is_too_long = max(spans) > 2 * typed.MAX_LINES  # so reading will refuse it, wherever cut
        pieces += _cut(rest, headers[1:] if is_too_long else _starts(rest, headers))
    elif pieces[1:] and tidied(lines[0]) != "{":  # one JSON object may have others on its lines
        pieces += [Piece(it, f"line {n}", n) for n, it in enumerate(rest, 1) if tidied(it)]
    else:
        pieces = []
    return sorted(pieces, key=lambda piece: piece.first_line) if pieces[1:] else [Piece(text)]


def _cut(lines: list[str], starts: list[int]) -> list[Piece]:
    pieces = []
    for number, (start, stop) in enumerate(pairwise([0, *starts, len(lines)]), 1):
        first = next((at for at in range(start, stop) if lines[at]), start)
        pieces.append(Piece("\n".join(lines[first:stop]), f"puzzle {number}", first + 1))
    return pieces


def _starts(lines: list[str], headers: list[int]) -> list[int]:
    """Where each file but the first begins: at its header, or at its own lines above that.

    The first file shows what may stand above a header. Words left with the file above are refused.
    """
    kinds = [_kind_of(line) for line in lines] if headers != [0] else []
    above = [at for at in range(headers[0]) if kinds[at] == "row"]
    if len(above) == 1 and len(re.findall(r"[^\s\d#,;\"]", lines[above[0]])) < 2:
        kinds[above.pop()] = "words"  # a title such as "E" or "8 x 8"
    leading = kinds[: min([headers[0], *above])]
    is_titled, starts = "words" in leading or "note" in leading, []
    for earlier, header, later in zip([-1, *headers], headers, [*headers[1:], None], strict=False):
        last = max([earlier, *(at for at in range(earlier + 1, header) if kinds[at] == "row")])
        gap = range(last + 1, header) if last >= 0 else ()
        board_ends = next((at for at in gap if kinds[at] in ("blank", "rule")), header)
        last_blank = max((at for at in gap if kinds[at] == "blank"), default=-1)
        has_hand = "hand" in kinds[earlier + 1 : header]
        is_apart = is_titled and leading[-1] == "blank" and "words" not in kinds[board_ends:header]
        for at in gap:
            is_under_board = at < min(board_ends, last_blank)
            if kinds[at] == "words":
                is_hand = not has_hand and _LIKE_A_HAND.search(tidied(lines[at]))
                is_label = not is_titled and re.match(r"[^\W\d]\D*[:=]", tidied(lines[at]))
                stays = bool(is_hand or is_label) or (is_under_board and not is_apart)
            elif kinds[at] in ("hand", "note"):
                stays = kinds[at] not in leading
            else:
                stays = kinds[at] == "title" and is_under_board
            last = at if stays else last
        if 0 <= last_blank < last and kinds[last] == "hand" and "hand" not in kinds[header:later]:
            mend = "put it right under the rows of its own"
            raise InputError(f"line {last + 1}: this hand may be either puzzle's; {mend}")
        starts += [last + 1] if last >= 0 else []
    return starts


def _kind_of(line: str) -> str:
    if labelled := typed.LABELLED.match(line):
        return labelled[1].lower()
    if _is_row(words := tidied(line)):
        return "row"
    if _METERS.fullmatch(typed.capitals(words)) and not re.search(r"^\w+$|\d{3}", words):
        return "meters"  # one number alone is more likely the puzzle's own, and so is a year
    if len(words) <= MAX_NAME_LENGTH and not words.isalpha():  # "News" is steps, but a title
        for read in (lambda: set(read_steps(words, (1, 1))), lambda: Hand.parse(words).kinds()):
            with suppress(InputError):
                if len(read()) > 1:  # and so is "3D"
                    return "note"
    if DECORATION.fullmatch(words) or not re.search(r"[^\W_]", words):
        return "rule" if words else "blank"
    return "note" if _LIKE_A_NOTE.search(words) else "words"
