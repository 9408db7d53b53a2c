"""Reading a puzzle file as people type or save it: a title, rows of marks, and a hand."""

import re
import unicodedata
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_FILE_BYTES, MAX_SIDE, check_title
from wiresolve.common.text import counted, quoted

_CANONICAL = re.compile(r"[.#SE]+(?:/[.#SE]+)*+")
_LABELLED = re.compile(r"[\s\"',;]*(hand|title)\s*[:=](.*)", re.IGNORECASE)
_DELIMITER = re.compile(r"[,;|\t]")
_PADDING = " \t,;|\"'\u2018\u2019\u201c\u201d"
_DECORATION = re.compile(r"={3,}|```\w*|sep=")
_WITHOUT_PADDING = str.maketrans("", "", _PADDING)
_TO_MARKS = str.maketrans("sexX\u00b7", "SE##.", _PADDING)
_MAX_LINES = 50 * MAX_SIDE


class Line(NamedTuple):
    place: str  # such as "line 2"
    text: str


class PuzzleText(NamedTuple):
    rows: list[str]  # a rectangle of the marks . # S E, with one S and one E
    title: str = ""
    hand: Line | None = None


def read_puzzle(text: str) -> PuzzleText:
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is longer than the limit of {MAX_FILE_BYTES:,} characters")
    if _CANONICAL.fullmatch(text):
        return PuzzleText(_checked_rows(_split_word(Line("", text))))
    lines, labelled = _sort_lines(text)
    titles = [labelled["title"].text] if "title" in labelled else []
    width = len(lines[-1].text.rpartition("/")[2].translate(_TO_MARKS)) if lines else 0
    first_row = next((at for at, line in enumerate(lines) if not _is_title(line.text, width)), None)
    if first_row is None:
        cause = "there is no row of marks" if lines or labelled else "it is empty"
        raise InputError(f"this is not a board: {cause}. A board looks like 'S../.#./..E'")
    titles += [re.sub(r"^#+ ", "", line.text.strip(_PADDING)) for line in lines[:first_row]]
    check_title(title := " ".join(filter(None, titles)))
    rows = [row for line in lines[first_row:] for row in _split_word(line)]
    _refuse_empty_cells(rows)
    marks = [Line(place, row.translate(_TO_MARKS)) for place, row in rows]
    return PuzzleText(
        _checked_rows([row for row in marks if row.text]), title, labelled.get("hand")
    )


def _sort_lines(text: str) -> tuple[list[Line], dict[str, Line]]:
    """The lines that may be rows, and the ones that say `hand:` or `title:`."""
    lines: list[Line] = []
    labelled: dict[str, Line] = {}
    raw_lines = re.split(r"\r\n|[\r\n\u2028]", text.replace("\ufeff", ""), maxsplit=_MAX_LINES)
    if len(raw_lines) > _MAX_LINES:
        raise InputError(f"too many lines for a board within the limit of {MAX_SIDE} cells a side")
    for number, raw in enumerate(raw_lines, 1):
        place = f"line {number}"
        if match := _LABELLED.match(raw):
            label = match[1].lower()
            if label in labelled:
                raise InputError(f"{place}: there is already a {label} on {labelled[label].place}")
            labelled[label] = Line(place, match[2].strip())
        elif raw.strip() and not _DECORATION.fullmatch(raw.strip(_PADDING)):
            # NFKC undoes a word processor's ellipses and no-break spaces.
            tidy = unicodedata.normalize("NFKC", raw).rstrip("\x1a").replace("\u200b", "")
            lines.append(Line(place, tidy))
    while lines and not lines[-1].text.strip(_PADDING):
        lines.pop()
    return lines, labelled


def _is_title(line: str, width: int) -> bool:
    """Whether a line above the rows is words, and could not be a row with typing mistakes in it."""
    words = re.sub(r"^#+ (?=\w\w)", "", line.strip(_PADDING))
    signs = words.translate(_WITHOUT_PADDING).lower()
    if not signs:
        return True  # a spreadsheet's empty row
    marks = signs.count(".") + signs.count("#")
    # People write o, 0 or 1 for a cell, so those alone do not make a word.
    wordy = any(sign.isalnum() and sign not in "sexo01" for sign in signs)
    spaced_out = len(signs) > 1 and not re.search(f"[^{_PADDING}]{{2}}", words)
    if not wordy or spaced_out or 2 * marks >= len(signs):
        return False
    shaped_like_a_row = signs == words.lower() and abs(len(signs) - width) <= 1
    return not (shaped_like_a_row and (marks or len(set(signs)) == 1))


def _split_word(line: Line) -> list[Line]:
    """The rows of a line, which are several if it is a board in one word."""
    rows = line.text.split("/", _MAX_LINES)
    if len(rows) == 1 and line.place:
        return [line]
    return [Line(f"row {number}", row) for number, row in enumerate(rows, 1)]


def _refuse_empty_cells(rows: list[Line]) -> None:
    """Empty cells may pad a board that marks its free cells with dots, but never lie within it."""
    dotted = any("." in row.text for row in rows)
    margins = set()
    for place, row in rows:
        cells = _DELIMITER.split(row, _MAX_LINES)
        filled = [at for at, cell in enumerate(cells) if cell.strip(_PADDING)]
        if len(filled) > 1 or (filled and len(cells[filled[0]].strip(_PADDING)) == 1):
            margins.add(filled[0])
        gaps = bool(filled) and filled[-1] - filled[0] >= len(filled)
        unmarked = not dotted and len(filled) < len(cells) and re.search("[,;]", row)
        if gaps or unmarked or len(margins) > 1:
            raise InputError(f"{place}: a cell is empty; write a dot for each free cell")


def _checked_rows(rows: list[Line]) -> list[str]:
    for place, row in rows:
        if stray := re.search(r"[^.#SE]", row):
            may_be_title = place == rows[0].place and "line" in place
            hint = " (if this is a title, begin it with 'title:')" * may_be_title
            raise InputError(
                f"{place}, cell {stray.start() + 1}: {quoted(stray[0])} is not a mark; use . for "
                f"free, # for an obstacle, S for the start and E for the end{hint}"
            )
        if len(row) > MAX_SIDE:
            raise InputError(f"{place}: {len(row):,} cells is past the limit of {MAX_SIDE} a side")
    if len(rows) > MAX_SIDE:
        raise InputError(f"{len(rows):,} rows is past the limit of {MAX_SIDE} cells a side")
    _require_one(rows, "S", "start")
    _require_one(rows, "E", "end")
    _require_rectangle(rows)
    return [row.text for row in rows]


def _require_one(rows: list[Line], mark: str, name: str) -> None:
    places = [place for place, row in rows for _ in range(row.count(mark))]
    if not places:
        raise InputError(f"the board has no {name}: mark one cell {mark}")
    if len(places) > 1:
        two_boards = all(sum(row.count(point) for _, row in rows) > 1 for point in "SE")
        mend = "put one board in a file" if two_boards else f"a board has one {mark}"
        raise InputError(f"{places[1]}: a second {name}, after the one on {places[0]}; {mend}")


def _require_rectangle(rows: list[Line]) -> None:
    widths = [len(row.text) for row in rows]
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        place, row = next(row for row in rows if len(row.text) != usual)
        other = rows[widths.index(usual)].place
        raise InputError(
            f"{place}: this row has {counted(len(row), 'cell')}, but {other} has {usual}"
        )
