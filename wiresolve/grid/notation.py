"""Reading a puzzle file: a title, the rows of the board, and a hand.

The rules:

1. A line that begins `title:` or `hand:` is that, wherever it stands.
2. Words above the rows are the title too, and two numbers there are the size, which must agree.
3. Every other line is a row, or several with `/` between them. `board_cells` finds their cells.
4. A cell is one of the marks in `legend`. No other symbol's meaning is guessed.
"""

import re
import unicodedata
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_FILE_BYTES, MAX_SIDE, check_title
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board_cells import SPACING, cells_of, signs_of
from wiresolve.grid.legend import END, FREE, INVISIBLE, OBSTACLE, Legend, example_legend
from wiresolve.grid.logic_signs import is_logic_text, shows_clues
from wiresolve.grid.typed_lines import (
    DECORATION,
    Line,
    require_ends,
    require_rectangle,
    sort_lines,
)

IS_A_LOGIC_PUZZLE = "this is a logic puzzle, whose clues only 'wiresolve logic' reads"

_CANONICAL = re.compile(r"[.#SE]+(?:/[.#SE]+)*+")
_SIZE = re.compile(r"([1-9][0-9]{0,2})(?: *[xX*,;\t\u00d7] *| +)([1-9][0-9]{0,2})")
_STRAY = re.compile(r"[^.#SE]")
_DRAWN_WALL = re.compile(r"\+ ?-|- ?\+|[\u2500-\u257f]")
_PADDING = SPACING + "'\u2018\u2019\u201c\u201d" + INVISIBLE
_MAX_LINES = 50 * MAX_SIDE


class PuzzleText(NamedTuple):
    rows: list[str]  # a rectangle of the marks . # S E, with one S and one E
    title: str = ""
    hand: Line | None = None


def read_puzzle(text: str, marks: str | None = None) -> PuzzleText:
    """The parts of a puzzle file, or of a board in one word. `marks` is a legend."""
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is longer than the limit of {MAX_FILE_BYTES:,} characters")
    if not marks and _CANONICAL.fullmatch(text):
        return PuzzleText(_checked_rows(_rows_in(Line("", text))))
    if is_logic_text(text, own_marks=True):
        raise InputError(IS_A_LOGIC_PUZZLE)
    try:
        return _read_typed(text, marks)
    except InputError as error:
        if not is_logic_text(text, own_marks=bool(marks)):
            raise
        raise InputError(f"{error}. If it is a logic puzzle, use 'wiresolve logic solve'") from None


def _read_typed(text: str, marks: str | None) -> PuzzleText:
    lines, labelled = sort_lines(text.replace("\ufeff", ""), _MAX_LINES)
    typed = [Line(at, it if it.strip() or "\t" in it else " " * len(it)) for at, it in lines]
    legend = _legend_for(typed, marks)
    marked = [Line(place, legend.translate(line)) for place, line in typed]
    heading = _heading_length(typed, marked)
    rows = [row for line in _undecorated(marked[heading:]) for row in _rows_in(line)]
    if not any(signs_of(row.text) for row in rows):
        cause = "there is no row of marks" if heading or labelled else "it is empty"
        raise InputError(f"this is not a board: {cause}. A board looks like 'S../.#./..E'")
    _refuse_drawn_walls(rows)
    cells = cells_of(rows, blanks_are_free=legend.blanks_are_free)
    _refuse_strays(cells, marked[:heading])
    board = _checked_rows(cells)
    _refuse_clues(typed[:heading], len(board[0]))
    _check_size(typed[:heading], board)
    return PuzzleText(board, _title(labelled.get("title"), typed[:heading]), labelled.get("hand"))


def _legend_for(lines: list[Line], marks: str | None) -> Legend:
    """G is the end only where no row has an E, so that a title such as "Eggs" stays one."""
    legend = Legend.parse(marks)
    rows = (signs_of(legend.translate(line.text)).replace("/", "") for line in lines)
    return (
        legend if any(END in row and not _STRAY.search(row) for row in rows) else legend.with_goal()
    )


def _heading_length(typed: list[Line], marked: list[Line]) -> int:
    """How many lines come before the board: down to the last of the words at the top."""
    filled = [at for at, line in enumerate(marked) if signs_of(line.text)]
    width = len(signs_of(marked[filled[-1]].text.rpartition("/")[2])) if filled else 0
    length = 0
    for at in filled:
        words = typed[at].text.strip(_PADDING)
        is_row = not _STRAY.search(signs_of(marked[at].text).replace("/", ""))
        is_row |= at == filled[-1] and "/" in words  # a board in one word, of strange symbols
        if is_row or not (
            _SIZE.fullmatch(words) or DECORATION.fullmatch(words) or _is_words(words, width)
        ):
            break
        length = at + 1
    return length


def _is_words(line: str, width: int) -> bool:
    """Whether a line could not be a row, even one with typing mistakes or strange symbols in it."""
    words = re.sub(r"^#+ (?=\w\w)", "", _tidy(line))
    signs = signs_of(words).lower()
    marks = signs.count(FREE) + signs.count(OBSTACLE)
    # People write o, 0 or 1 for a cell, so those alone do not make a word.
    wordy = any(sign.isalnum() and sign not in "sexo01" for sign in signs)
    spaced_out = len(signs) > 1 and not re.search(f"[^{SPACING}]{{2}}", words)
    if not wordy or spaced_out or 2 * marks >= len(signs):
        return False
    shaped_like_a_row = signs == words.lower() and abs(len(signs) - width) <= 1
    return not (shaped_like_a_row and (marks or len(set(signs)) == 1))


def _tidy(words: str) -> str:
    return unicodedata.normalize("NFKC", words).replace("\u200b", "").strip(_PADDING)


def _title(labelled: Line | None, heading: list[Line]) -> str:
    lines = [_tidy(line.text) for line in heading]
    words = [
        re.sub(r"^#+ ", "", line)
        for line in lines
        if not DECORATION.fullmatch(line) and not re.fullmatch(r"[0-9]+\W+[0-9]+", line)
    ]
    check_title(title := " ".join(filter(None, [labelled.text if labelled else "", *words])))
    return title


def _refuse_clues(heading: list[Line], width: int) -> None:
    """A logic puzzle's meters, or its first row, must not pass for a title."""
    for place, text in heading:
        if len(re.findall(r"[^\s,;]+", text)) - width in (0, 1) and shows_clues(text):
            raise InputError(f"{place} looks like a logic puzzle's clues; if a title, put 'title:'")


def _check_size(heading: list[Line], rows: list[str]) -> None:
    """People give the width or the height first, so either order agrees."""
    for place, text in heading:
        size = _SIZE.fullmatch(text.strip(_PADDING))
        if size and sorted(map(int, size.groups())) != sorted((len(rows), len(rows[0]))):
            raise InputError(
                f"{place}: the size {quoted(size[0])} disagrees with the board, which has "
                f"{counted(len(rows), 'row')} of {counted(len(rows[0]), 'cell')}"
            )


def _undecorated(lines: list[Line]) -> list[Line]:
    """Without the decoration below the board. Between two rows, a line of = may be a wall."""
    drawn = [not DECORATION.fullmatch(line.text.strip(SPACING)) for line in lines]
    rows = [at for at, line in enumerate(lines) if drawn[at] and signs_of(line.text)]
    return [line for at, line in enumerate(lines) if drawn[at] or (rows and at < rows[-1])]


def _rows_in(line: Line) -> list[Line]:
    """The rows of a line, which are several if it is a board in one word."""
    spaced = line.text.count(" / ") == line.text.count("/")
    rows = line.text.split(" / " if spaced else "/", _MAX_LINES)
    if len(rows) == 1 and line.place:
        return [line]
    return [Line(f"row {number}", row) for number, row in enumerate(rows, 1)]


def _refuse_drawn_walls(rows: list[Line]) -> None:
    for place, text in rows:
        if _DRAWN_WALL.search(text):
            raise InputError(
                f"{place}: walls between cells are not supported; an obstacle fills a whole cell. "
                "Write # for each, or name the symbols that fill one: --marks 'obstacle=+-|'"
            )


def _refuse_strays(rows: list[Line], heading: list[Line]) -> None:
    for place, row in rows:
        if stray := _STRAY.search(row):
            # A first row of strange symbols may have passed for a title.
            above = [signs for line in heading if len(signs := signs_of(line.text)) == len(row)]
            legend = example_legend("".join([*above, *(row.text for row in rows)]))
            may_be_title = place == rows[0].place and "line" in place
            raise InputError(
                f"{place}, cell {stray.start() + 1}: {quoted(stray[0])} is not a mark; use . for "
                "free, # for an obstacle, S for the start and E for the end, or say what your "
                f"symbols mean, such as --marks '{legend}'"
                + " (if this is a title, begin it with 'title:')"
                * may_be_title
            )


def _checked_rows(rows: list[Line]) -> list[str]:
    for place, row in rows:
        if len(row) > MAX_SIDE:
            raise InputError(f"{place}: {len(row):,} cells is past the limit of {MAX_SIDE} a side")
    if len(rows) > MAX_SIDE:
        raise InputError(f"{len(rows):,} rows is past the limit of {MAX_SIDE} cells a side")
    require_ends(rows)
    require_rectangle(rows)
    return [row.text for row in rows]
