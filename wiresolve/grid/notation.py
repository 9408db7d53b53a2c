"""Reading a plain puzzle's file: a title, the rows of the board, and a hand.

1. A line that begins `title:` or `hand:` is that, wherever it stands.
2. Words above the rows are the title too, and two numbers there are the size, which must agree.
3. Every other line is a row, or several with `/` between them. `typed` finds their cells.
4. A cell is one of the marks, or a symbol that a legend names. No other's meaning is guessed.
"""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_SIDE, check_title
from wiresolve.common.text import counted, printable, quoted
from wiresolve.grid import typed
from wiresolve.grid.logic_signs import is_logic_text, shows_clues
from wiresolve.grid.typed import DECORATION, INVISIBLE, QUOTES, SPACING, Line, Row, tidied

IS_A_LOGIC_PUZZLE = "this is a logic puzzle, whose clues only 'wiresolve logic' reads"

_MARKS = {"free": ".", "obstacle": "#", "start": "S", "end": "E"}
_USUAL = {"s": "S", "e": "E", "x": "#", "X": "#", "\u00b7": "."}
_USUAL |= dict.fromkeys(QUOTES, '"') | dict.fromkeys(INVISIBLE, "")
_ROWS = re.compile(r"[.#SE/]+")
_IN_ONE_WORD = re.compile(rf"[.#SE]{{1,{MAX_SIDE}}}(?:/[.#SE]{{1,{MAX_SIDE}}}){{,{MAX_SIDE - 1}}}")
_SIZE = re.compile(r"([1-9][0-9]{0,2})(?: *[xX*,;\t\u00d7] *| +)([1-9][0-9]{0,2})")
_DRAWN_WALL = re.compile(r"\+ ?-|- ?\+|[\u2500-\u257f]")


class PuzzleText(NamedTuple):
    rows: list[str]  # a rectangle of the marks . # S E
    title: str = ""
    hand: Line | None = None


def read_puzzle(text: str, marks: str | None = None, most_ends: int = 1) -> PuzzleText:
    """The parts of a puzzle file, or of a board in one word. `marks` is a legend."""
    if not marks and _IN_ONE_WORD.fullmatch(text):
        rows = [Row(f"row {number}", row) for number, row in enumerate(text.split("/"), 1)]
        return PuzzleText(typed.board_rows(rows, most_ends))
    if is_logic_text(text, own_marks=True):
        raise InputError(IS_A_LOGIC_PUZZLE)
    try:
        return _read_typed(text, marks, most_ends)
    except InputError as error:
        said = str(error)
        if is_logic_text(text, own_marks=bool(marks)):
            said += ". If it is a logic puzzle, use 'wiresolve logic solve'"
        elif said.endswith(typed.WRITE_DOTS):
            said += ", or give --marks free=blank if every blank is one"
        elif said.endswith(typed.WRITE_WALLS):
            said += ", or give --marks 'obstacle=|'"
        raise InputError(said) from None


def _read_typed(text: str, marks: str | None, most_ends: int) -> PuzzleText:
    symbols, blanks_are_free = _read_legend(marks)
    lines, labelled = typed.sort_lines(text)
    marked = _in_our_marks(lines, symbols)
    # G is the end only where no row has an E, so that a title such as "Eggs" stays one.
    if not any("E" in line.text and _ROWS.fullmatch(line.signs) for line in marked):
        marked = _in_our_marks(lines, {"G": "E", "g": "E"} | symbols)
    heading = _heading_length(lines, marked)
    picture = typed.rows_in(_undecorated(marked[heading:]))
    for place, row in picture:
        if _DRAWN_WALL.search(row):
            raise InputError(
                f"{place}: walls between cells are not supported; an obstacle fills a whole cell. "
                "Write # for each, or name the symbols that fill one: --marks 'obstacle=+-|'"
            )
    rows = typed.split_cells(picture, blanks_are_free=blanks_are_free)
    _refuse_strays(rows, marked[:heading])
    board = typed.board_rows(rows, most_ends)
    title = [labelled["title"].text] if "title" in labelled else []
    title += [_title_words(line, board) for line in lines[:heading]]
    check_title(words := " ".join(filter(None, title)))
    return PuzzleText(board, words, labelled.get("hand"))


def _read_legend(text: str | None) -> tuple[dict[str, str], bool]:
    """The marks that `free=0 obstacle=1*` gives its symbols, and whether it says `free=blank`."""
    symbols: dict[str, str] = {}
    blanks_are_free = False
    for entry in re.sub(r"\s*=\s*", "=", text or "").replace(",", " ").split():
        role, _, named = entry.partition("=")
        if not (mark := _MARKS.get(role.lower())) or not named:
            example = "such as 'free=0 obstacle=1 start=A end=B'"
            raise InputError(f"marks: {quoted(entry)} is not ROLE=SYMBOLS, {example}")
        if named.lower() in ("blank", "space"):
            if mark != ".":
                raise InputError("marks: a blank can only be a free cell")
            blanks_are_free, named = True, ""
        for symbol in named:
            if symbol not in INVISIBLE and symbols.setdefault(symbol, mark) != mark:
                raise InputError(f"marks: {quoted(symbol)} is given two meanings")
    other_case = {symbol.swapcase(): mark for symbol, mark in symbols.items()}
    return other_case | symbols, blanks_are_free


def _in_our_marks(lines: list[Line], symbols: dict[str, str]) -> list[Line]:
    """A symbol with no meaning stays as it was typed, for an error to quote."""
    meanings = {}
    for symbol in set("".join(line.text for line in lines)):
        # NFKC undoes a word processor's ellipses, no-break spaces and wide letters.
        plain = "".join(_USUAL.get(sign, sign) for sign in unicodedata.normalize("NFKC", symbol))
        usual = plain if re.fullmatch(r'[.#SE ,;|/"]*', plain) else symbol
        meanings[ord(symbol)] = symbols.get(symbol, usual)
    return [Line(place, text.translate(meanings)) for place, text in lines]


def _heading_length(lines: list[Line], marked: list[Line]) -> int:
    """How many lines come before the board: down to the last of the words at the top."""
    filled = [at for at, line in enumerate(marked) if line.signs]
    width = len(marked[filled[-1]].signs.rpartition("/")[2]) if filled else 0
    length = 0
    for at in filled:
        words = tidied(lines[at].text)
        in_one_word = at == filled[-1] and "/" in words  # even if its symbols are strange
        is_heading = (
            _SIZE.fullmatch(words) or DECORATION.fullmatch(words) or _is_words(words, width)
        )
        if _ROWS.fullmatch(marked[at].signs) or in_one_word or not is_heading:
            break
        length = at + 1
    return length


def _is_words(line: str, width: int) -> bool:
    """Whether a line could not be a row, even one with typing mistakes or strange symbols in it."""
    words = re.sub(r"^#+ (?=\w\w)", "", line).lower()
    signs = re.sub(f"[{SPACING}]", "", words)
    marks = signs.count(".") + signs.count("#")
    # People write o, 0 or 1 for a cell, so those alone do not make a word.
    wordy = any(sign.isalnum() and sign not in "sexo01" for sign in signs)
    spaced_out = len(signs) > 1 and not re.search(f"[^{SPACING}]{{2}}", words)
    shaped_like_a_row = signs == words and abs(len(signs) - width) <= 1
    has_a_remark = re.fullmatch(r"[sex]*(?:[.#][sex]*){2,}", signs[:width])  # after a whole row
    could_be_a_row = has_a_remark or (shaped_like_a_row and (marks or len(set(signs)) == 1))
    return wordy and 2 * marks < len(signs) and not spaced_out and not could_be_a_row


def _title_words(line: Line, board: list[str]) -> str:
    """What a line above the board adds to its title. People give a size in either order."""
    words, width = tidied(line.text), len(board[0])
    if len(re.findall(r"[^\s,;]+", words)) - width in (0, 1) and shows_clues(words):
        raise InputError(
            f"{line.place} looks like a logic puzzle's clues; if a title, put 'title:'"
        )
    size = _SIZE.fullmatch(words)
    if size and sorted(map(int, size.groups())) != sorted((len(board), width)):
        raise InputError(
            f"{line.place}: the size {quoted(words)} disagrees with the board, which has "
            f"{counted(len(board), 'row')} of {counted(width, 'cell')}"
        )
    is_no_title = DECORATION.fullmatch(words) or re.fullmatch(r"[0-9]+\W+[0-9]+", words)
    return "" if is_no_title else re.sub(r"^#+ ", "", words)


def _undecorated(lines: list[Line]) -> list[Line]:
    """Without the decoration below the board. Between two rows, a line of = may be a wall."""
    drawn = [not DECORATION.fullmatch(line.text.strip(SPACING)) for line in lines]
    last = max((at for at, line in enumerate(lines) if drawn[at] and line.signs), default=0)
    return [line for at, line in enumerate(lines) if drawn[at] or at < last]


def _refuse_strays(rows: list[Row], heading: list[Line]) -> None:
    if stray := typed.first_stray(rows, {*_MARKS.values()}):
        # A first row of strange symbols may have passed for a title.
        above = [line.signs for line in heading if len(line.signs) == len(rows[0].cells)]
        legend = _example_legend("".join([*above, *("".join(row.cells) for row in rows)]))
        may_be_title = stray.startswith(f"{rows[0].place},") and "row" not in rows[0].place
        raise InputError(
            f"{stray}; use . for free, # for an obstacle, S for the start and E for the end, "
            f"or say what your symbols mean, such as --marks '{legend}'"
            + (" (if this is a title, begin it with 'title:')" if may_be_title else "")
        )


def _example_legend(cells: str) -> str:
    """A legend that would make these cells a board. It is an example, and never acted on."""
    strays = Counter(cell for cell in cells if cell not in _MARKS.values())
    once = [symbol for symbol, times in strays.items() if times == 1]
    # A lone obstacle stands once too, so the symbols that people use for one come last.
    once.sort(key=lambda symbol: (symbol in "01oOwW*", not symbol.isalpha(), symbol))
    lacking = [role for role in ("start", "end") if _MARKS[role] not in cells]
    named = dict(zip(lacking, once, strict=False))
    others = [symbol for symbol, _ in strays.most_common(4) if symbol not in named.values()]
    if others and "." not in cells:
        named["free"] = others.pop(0)
    if others:
        named["obstacle"] = "".join(others)
    return printable(" ".join(f"{role}={named[role]}" for role in _MARKS if role in named))
