"""The tokeniser of typed grids, for plain files, logic files and pictures of a route.

1. Commas, semicolons, tabs or bars split all of a row's cells, or none of them.
2. On a board with dots for free cells, blanks are only spacing.
3. On a board without, blanks are the free cells, unless one space parts every two marks.
4. A blank or a bar that could be read either way is refused, with its place.
5. Where rule 1 or 3 may have dropped a wall or a corridor between S and E, a warning says so.
6. In a logic file or a picture, a full rectangle of marks has no free blank, however it is spaced.
"""

import re
import unicodedata
import warnings
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_LINE_BYTES, MAX_SIDE
from wiresolve.common.text import counted, quoted

SPACING = ' \t,;|"'
QUOTES = "\"'\u2018\u2019\u201c\u201d"
INVISIBLE = "\ufeff\u200b\ufe0f\x1a"
LINE_END = re.compile(r"\r\n|[\r\n\u2028]")
LABELLED = re.compile(r"[\s\"',;]*(hand|title)\s*[:=](.*)", re.IGNORECASE)
# An underline, a code fence, or the first line that Excel can write.
DECORATION = re.compile(r"={3,}|```\w*|sep=.?", re.IGNORECASE)
WRITE_DOTS = "write a dot for each free cell"
WRITE_WALLS = "write # for each obstacle"

MAX_LINES = 50 * MAX_SIDE
_SEPARATOR = re.compile(r"[,;|\t]")
_SEPARATOR_NAMES = {",": "commas", ";": "semicolons", "|": "bars", "\t": "tabs"}
_FRAME = re.compile(r"^\s*\|(.*)\|\s*$")
_NO_SPACING = str.maketrans("", "", SPACING)
# Laid wire such as NE, or S:N on a terminal, which is one cell if it stands apart.
_WIRE_WORD = re.compile(rf"(?<![^{SPACING}])(?:(?!NN|EE|SS|WW)[NESW]|[SE]:)[NESW](?![^{SPACING}])")
_CELL = re.compile(f"{_WIRE_WORD.pattern}|[^{SPACING}]")
_UNREAD = re.compile(f"[{QUOTES}{INVISIBLE}]")
_IF_SEVERAL = "if these are several puzzles, put each in a file of its own"


class Line(NamedTuple):
    place: str  # such as "line 2"
    text: str

    @property
    def signs(self) -> str:
        """The text without its spacing."""
        return self.text.translate(_NO_SPACING)

    @property
    def fields(self) -> list[str]:
        """The signs between each two separators."""
        return [field.translate(_NO_SPACING) for field in _SEPARATOR.split(self.text)]


class Row(NamedTuple):
    place: str
    cells: Sequence[str]


def tidied(line: str) -> str:
    """The line without a word processor's typography or a spreadsheet's padding."""
    return unicodedata.normalize("NFKC", line).strip(SPACING + QUOTES + INVISIBLE)


def capitals(line: str) -> str:
    """The line in plain capitals, without its quotes."""
    return _UNREAD.sub("", unicodedata.normalize("NFKC", line).upper().replace("\u00b7", "."))


def sort_lines(text: str, first: int = 1) -> tuple[list[Line], dict[str, Line]]:
    """The lines that may be rows, numbered from `first`; and the `hand:` and `title:` lines."""
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"one puzzle's text is past the limit of {MAX_LINE_BYTES:,} characters")
    typed = LINE_END.split(re.sub("[\ufeff\u200b]", "", text), maxsplit=MAX_LINES)
    if len(typed) + text.count("/") > MAX_LINES:
        raise InputError(f"too many lines for one puzzle: the limit is {MAX_LINES:,}")
    lines: list[Line] = []
    labelled: dict[str, Line] = {}
    for number, line in enumerate(typed, first):
        place = f"line {number}"
        if not (match := LABELLED.match(line)):
            lines.append(Line(place, line if line.strip() or "\t" in line else " " * len(line)))
        elif (label := match[1].lower()) in labelled:
            earlier = labelled[label].place
            raise InputError(f"{place}: there is already a {label} on {earlier}; {_IF_SEVERAL}")
        else:
            labelled[label] = Line(place, match[2].strip())
    return lines, labelled


def rows_in(lines: list[Line]) -> list[Line]:
    """A line for each row, where some have several with / between them."""
    rows, is_one_word = [], sum("/" in line.text for line in lines) == 1
    for place, text in lines:
        parts = text.split(" / " if text.count(" / ") == text.count("/") else "/")
        for number, part in enumerate(parts, 1):
            inner = f"row {number}" if is_one_word else f"{place}, row {number}"
            rows.append(Line(inner if parts[1:] else place, part))
    return rows


def split_cells(lines: list[Line], *, blanks_are_free: bool = False) -> list[Row]:
    """The cells of each row, a sign to each, with a dot for a free blank."""
    board = _first_row_to_last(lines)
    _warn_of_a_lost_wall_or_corridor(board, blanks_are_free)
    if all(_FRAME.fullmatch(line.text) for line in board if line.signs):
        lines = [Line(place, _FRAME.sub(r"\1", text)) for place, text in lines]
        board = _first_row_to_last(lines)
    _refuse_walls(board)
    if not blanks_are_free and any("." in line.text for line in board):
        _refuse_empty_cells(board)
        return _dotted_rows([line for line in board if line.signs])
    rows = _sheet_rows(lines, board) if _is_sheet(board) else _drawn_rows(lines, board)
    if not blanks_are_free:
        if not _is_sheet(board) and _blanks_are_spacing(rows):
            return [Row(row.place, row.signs) for row in rows if row.signs]
        rows = _without_padding(rows)
    rows = [Line(place, text.replace(" ", ".")) for place, text in rows]
    _refuse_past_the_limit(rows)
    width = max(len(row.text) for row in rows)
    return [Row(place, text.ljust(width, ".")) for place, text in rows]


def split_logic_cells(lines: list[Line], *, needs_dots: bool = False) -> list[Row]:
    """As `split_cells`, but with rule 6, and with laid wire such as NE for a cell."""
    board = _first_row_to_last(lines)
    text = "\n".join([line.text for line in board])
    if re.search(r"\S +\S", text) or not re.search(r"\S\t\S", text):  # tabs are only spacing
        board = [Line(place, row.expandtabs()) for place, row in board]
    rows = [Row(place, cells) for place, row in board if (cells := _CELL.findall(row))]
    masked = [Line(place, _WIRE_WORD.sub("+", row)) for place, row in board]
    try:
        if _SEPARATOR.search(text) or not rows[1:]:
            _refuse_walls(masked)
            _refuse_empty_cells(masked)
        if "." not in text:
            widths = {len(row.cells) for row in rows}
            if len(widths) > 1 or not (_is_sheet(masked) or _is_even(board, widths)):
                raise _cell_or_spacing(rows[0].place)
    except InputError:
        if needs_dots or "." in text or masked != board:
            raise
        return split_cells(lines)
    if "|" in text:
        _warn_of_a_lost_wall_or_corridor(masked, blanks_are_free=False)
    return rows


def _is_even(board: list[Line], widths: set[int]) -> bool:
    """Whether marks are all packed or all apart, and in line or too close for a cell between."""
    texts = [text for _, text in board if text.strip() or len(text) == len(board[0].text)]
    starts = {tuple(word.start() for word in re.finditer(r"\S+", text)) for text in texts}
    is_close = len({it[:1] for it in starts}) == 1 and not any("   " in it.strip() for it in texts)
    return {*map(len, starts)} in ({1}, widths) and (len(starts) == 1 or is_close)


def _first_row_to_last(lines: list[Line]) -> list[Line]:
    if not (filled := [at for at, line in enumerate(lines) if line.text.strip(SPACING)]):
        raise InputError("it has no rows. A board looks like 'S../.#./..E'")
    _refuse_past_the_limit([lines[at] for at in filled])
    return lines[filled[0] : filled[-1] + 1]


def _is_sheet(board: list[Line]) -> bool:
    fields = [line.fields for line in board if line.signs]
    return any(row[1:] for row in fields) and not any(it[1:] for row in fields for it in row)


def _refuse_past_the_limit(rows: list[Line]) -> None:
    if len(rows) > MAX_SIDE:
        raise InputError(f"{len(rows):,} rows is past the limit of {MAX_SIDE} cells a side")
    for row in rows:
        if len(row.text) > MAX_SIDE and (cells := len(row.signs)) > MAX_SIDE:
            raise InputError(f"{row.place}: {cells:,} cells is past the limit of {MAX_SIDE} a side")


def _refuse_walls(board: list[Line]) -> None:
    """Separators that split only some cells may be walls, and must not be solved through."""
    in_sheet = _is_sheet(board)

    def bars(line: Line) -> int:
        """In a sheet, the bars after a row's last mark hold its blank cells."""
        return (line.text if in_sheet else line.text.rstrip(SPACING) or line.text).count("|")

    for line in board:
        filled = [field for field in line.fields if field]
        is_mixed = len(filled) > 1 and len(line.signs) > len(filled)
        if is_mixed or (line.text.strip() and bars(line) != bars(board[0])):
            separator = _SEPARATOR.findall(line.text.strip(SPACING))[0] if is_mixed else "|"
            whole = quoted(max(filled, key=len, default=""))
            mend = f"{whole} is not one cell. Split all or none, with each row on its own line"
            raise InputError(
                f"{line.place}: {_SEPARATOR_NAMES[separator]} split only some cells; "
                + (f"they may be a wall: {WRITE_WALLS}" if separator == "|" else mend)
            )


def _refuse_empty_cells(board: list[Line]) -> None:
    """Blanks may pad a board whose free cells are dots, but never stand for one of its cells."""
    margins = set()
    for line in board:
        drawn = "".join("." if field else " " for field in line.fields).rstrip()
        if line.signs and len(drawn.lstrip()) == len(line.signs):
            margins.add(drawn.index("."))
        is_empty_row = not line.signs and re.search("[,;|]", line.text)
        if is_empty_row or " " in drawn.lstrip() or len(margins) > 1:
            raise InputError(f"{line.place}: a cell is empty; {WRITE_DOTS}")
    if len(board) == 1 and re.fullmatch(r" *[.#SE]{2,}( +[.#SE]{2,})+ *", board[0].text):
        raise InputError(f"{board[0].place}: these spaces may part rows; put / between rows")


def _dotted_rows(rows: list[Line]) -> list[Row]:
    shapes = [_shape(row.text.strip()) for row in rows]
    if len(set(map(len, shapes))) == 1:
        for row, shape in zip(rows, shapes, strict=True):
            if shape != shapes[0] and " " in shape and not _SEPARATOR.search(row.text.strip()):
                raise _cell_or_spacing(row.place)
    return [Row(row.place, row.signs) for row in rows]


def _sheet_rows(lines: list[Line], board: list[Line]) -> list[Line]:
    """A spreadsheet writes its separators even in an empty row, but an editor may trim tabs."""
    is_full = all(len(it.signs) == len(it.fields) == len(board[0].signs) for it in board if it.text)
    may_be_trimmed = "\t" in board[0].text + board[-1].text and not is_full
    trimmed = {line.place for line in board if may_be_trimmed}
    kept = [line for line in lines if line.text.strip(" ") or line.place in trimmed]
    return [Line(it.place, it.text and "".join(sign or " " for sign in it.fields)) for it in kept]


def _drawn_rows(lines: list[Line], board: list[Line]) -> list[Line]:
    """Rows with a character to a cell. A blank line round them is a row only if it is as wide."""

    def drawn(line: Line) -> str:
        """A spreadsheet may hold a whole row in one field, or quote each of its marks."""
        fields = [re.sub(r'^ *"|" *$|" *"|"', "", it) for it in _SEPARATOR.split(line.text)]
        return max(fields, key=lambda field: (bool(field.strip()), len(field)))

    width, places = max(len(drawn(line)) for line in board if line.signs), dict(board)
    rows = [Line(line.place, drawn(line)) for line in lines]
    return [row for row in rows if row.place in places or len(row.text) == width]


def _blanks_are_spacing(rows: list[Line]) -> bool:
    """Whether the marks are packed tight or one space apart, leaving no blank to be a cell."""
    texts = [row.text for row in rows if row.signs]
    if any(not row.signs and len(row.text) == len(texts[0]) for row in rows):
        return False
    shapes = {_shape(text.rstrip()) for text in texts}
    common = "" if len(shapes) > 1 else min(shapes)
    if " " not in "".join(shapes) or re.fullmatch(r" *\.+", common):
        # A blank column at either side, were it free, might lead from the start to the end.
        left = {text.lstrip()[0] for text in texts if text.startswith(" ")}
        right = {text.rstrip()[-1] for text in texts if text.endswith(" ")}
        return not ({*"SE"} <= left or ({*"SE"} <= right and len(set(map(len, texts))) == 1))
    if re.fullmatch(r" *\.( \.)+", common):
        return True
    # These could as well be marks that are widely or carelessly spaced.
    parities = {at % 2 for shape in shapes for at, sign in enumerate(shape) if sign != " "}
    ragged = len(set(map(len, texts))) > 1 and len(set(map(len, shapes))) > 1
    as_many_marks = len({shape.count(".") for shape in shapes}) == 1
    if re.fullmatch(r" *\.( +\.)+", common) or len(parities) == 1 or (ragged and as_many_marks):
        raise _cell_or_spacing(next(place for place, text in rows if " " in text.rstrip()))
    return False


def _shape(text: str) -> str:
    """Where a row has marks, as dots, and where it has spaces."""
    return re.sub(r"\S", ".", text)


def _cell_or_spacing(place: str) -> InputError:
    return InputError(f"{place}: a space may be a cell or spacing; {WRITE_DOTS}")


def _without_padding(rows: list[Line]) -> list[Line]:
    """Drop the blank rows and columns round the marks, which is safe only behind a solid wall."""
    if gap := next((row for row in rows if not row.text), None):
        raise InputError(f"{gap.place}: this empty line may be a row or spacing; {WRITE_DOTS}")
    filled = [at for at, row in enumerate(rows) if row.signs]
    kept = rows[filled[0] : filled[-1] + 1]
    left = min(len(row.text) - len(row.text.lstrip()) for row in kept if row.signs)
    right = max(len(row.text.rstrip()) for row in kept)
    grid = [row.text[left:right] for row in kept]
    is_padded = all(len(row.text) > right for row in kept)
    for name, row, is_blank, next_to_it in (
        ("this row", rows[0], not rows[0].signs, grid[0].ljust(right - left)),
        ("this row", rows[-1], not rows[-1].signs, grid[-1].ljust(right - left)),
        ("the first column", kept[0], left > 0, [text[:1] for text in grid]),
        ("the last column", kept[0], is_padded, [row.text[right - 1 : right] for row in kept]),
    ):
        if is_blank and set(next_to_it) != {"#"}:
            cause = f"{name} is blank, and may be free cells or padding"
            raise InputError(f"{row.place}: {cause}; {WRITE_DOTS}")
    return [Line(row.place, text) for row, text in zip(kept, grid, strict=True)]


def _warn_of_a_lost_wall_or_corridor(board: list[Line], blanks_are_free: bool) -> None:
    """One bar to a row looks just like a wall, and spaces beside both S and E would join them."""
    rows = [line for line in board if line.signs]
    ends = [
        (row.signs.index(it), y) for it in "SE" for y, row in enumerate(rows) if it in row.signs
    ]
    across, down = (abs(a - b) for a, b in zip(*ends, strict=True)) if len(ends) == 2 else (0, 0)
    if across and all(re.fullmatch(r" *[^ |] *\| *[^ |] *", row.text) for row in rows):
        warnings.warn(
            f"the bars may be a wall, but were read as spacing; {WRITE_WALLS}", stacklevel=2
        )
    is_spaced = all(re.fullmatch(r" *[#SE]( [#SE])+ *", row.text) for row in rows)
    if is_spaced and across <= 1 < across + down and not blanks_are_free:
        warnings.warn(
            f"the spaces were read as spacing; for a corridor, {WRITE_DOTS}", stacklevel=2
        )


def first_stray(rows: list[Row], known: Collection[str]) -> str | None:
    """The place of the first cell that is none of the known signs, and what stands there."""
    for place, cells in rows:
        for x, sign in enumerate(cells, 1):
            if sign not in known:
                return f"{place}, cell {x}: {quoted(sign)} is not a mark"
    return None


def signs_by_cell(rows: list[Row]) -> dict[tuple[int, int], str]:
    return {(x, y): it for y, row in enumerate(rows, 1) for x, it in enumerate(row.cells, 1)}


def board_rows(rows: list[Row], most_ends: int = 1) -> list[str]:
    """The rows in the marks . # S E. They must be a rectangle, with a start and an end."""
    marks = ["".join(it if it in ("S", "E", "#") else "." for it in row.cells) for row in rows]
    for mark, name, most in (("S", "start", 1), ("E", "end", most_ends)):
        places = [row.place for row in rows for _ in range(row.cells.count(mark))]
        if not places:
            raise InputError(f"the board has no {name}: mark one cell {mark}")
        if len(places) > most > 1:
            raise InputError(f"{places[most]}: {len(places)} ends is past the limit of {most}")
        if len(places) > most:
            two_boards = all("".join(marks).count(point) > 1 for point in "SE")
            mend = _IF_SEVERAL if two_boards else f"this board takes one {mark}"
            raise InputError(f"{places[1]}: a second {name}, after the one on {places[0]}; {mend}")
    widths = list(map(len, marks))
    usual = max(widths, key=widths.count)
    for row, width in zip(rows, widths, strict=True):
        if width != usual:
            cause = f"{counted(width, 'cell')}, but {rows[widths.index(usual)].place} has {usual}"
            raise InputError(f"{row.place}: this row has {cause}")
    return marks
