"""Splitting a board's rows into cells, and telling a free blank from mere spacing.

The rules:

1. Commas, semicolons, tabs or bars split all of a row's cells, or none of them.
2. On a board with dots for free cells, blanks are only spacing.
3. On a board without, blanks are the free cells, unless one space parts every two marks.
4. A blank or a bar that could be read either way is refused, with its place.
5. Where rule 1 or 3 may have dropped a wall or a corridor between S and E, a warning says so.
"""

import re
import warnings

from wiresolve.common.errors import InputError
from wiresolve.grid.legend import END, FREE, OBSTACLE, START
from wiresolve.grid.typed_lines import Line

SPACING = ' \t,;|"'

_SEPARATOR = re.compile(r"[,;|\t]")
_FRAME = re.compile(r"^\s*\|(.*)\|\s*$")
_SEPARATOR_NAMES = {",": "commas", ";": "semicolons", "|": "bars", "\t": "tabs"}
_NO_SPACING = str.maketrans("", "", SPACING)
_BE_A_WALL = "be a wall: write # for each obstacle, or give --marks 'obstacle=|'"
_SAY_WHICH = "write a dot for each free cell, or give --marks free=blank if every blank is one"


def signs_of(text: str) -> str:
    """The text without its spacing."""
    return text.translate(_NO_SPACING)


def cells_of(lines: list[Line], *, blanks_are_free: bool) -> list[Line]:
    """The rows, with one character to a cell. Some of the lines may be blank."""
    _warn_of_a_wall([line.text for line in lines if signs_of(line.text)])
    lines = _unframed(lines)
    _refuse_walls([line for line in lines if signs_of(line.text)])
    _refuse_a_wall_across(lines)
    dotted = any(FREE in line.text for line in lines)
    if dotted and not blanks_are_free:
        return _dotted_rows(lines)
    in_sheet = _is_sheet(lines)
    rows = _sheet_rows(lines) if in_sheet else _drawn_rows(lines)
    if not blanks_are_free:
        if not in_sheet and _blanks_are_spacing(rows):
            _warn_of_a_corridor([row.text for row in rows if row.text.strip()])
            return [Line(place, signs_of(text)) for place, text in rows if text.strip()]
        rows = _without_padding(rows)
    width = max(len(row.text) for row in rows)
    return [Line(place, text.ljust(width).replace(" ", FREE)) for place, text in rows]


def _unframed(lines: list[Line]) -> list[Line]:
    """Without the bars at both ends, if every row has them."""
    if not all(_FRAME.fullmatch(line.text) for line in lines if signs_of(line.text)):
        return lines
    return [Line(place, _FRAME.sub(r"\1", text)) for place, text in lines]


def _fields(text: str) -> list[str]:
    """What lies between the separators, without its quotes."""
    return [field.strip()[1:-1] if _is_quoted(field) else field for field in _SEPARATOR.split(text)]


def _is_quoted(field: str) -> bool:
    return re.fullmatch(r' *".*" *', field) is not None


def _refuse_walls(rows: list[Line]) -> None:
    """Separators that split only some cells may be walls, and must not be solved through."""
    in_sheet = _is_sheet(rows)
    for place, text in rows:
        filled = [signs for signs in map(signs_of, _fields(text)) if signs]
        if len(filled) > 1 and max(map(len, filled)) > 1:
            raise _may_be_a_wall(place, _SEPARATOR.findall(text.strip(SPACING))[0])
        # In a sheet, the bars after a row's last mark hold its blank cells.
        pair = rows[0].text, text
        whole = in_sheet and len({row.count("|") for row in pair}) == 1
        bars = {row.rstrip(SPACING).count("|") for row in pair}
        if len(bars) > 1 and not whole and len({len(signs_of(row)) for row in pair}) == 1:
            raise _may_be_a_wall(place, "|")


def _refuse_a_wall_across(lines: list[Line]) -> None:
    """A line of bars alone is an empty row only where bars part the other rows' cells."""
    if not any("|" in line.text and signs_of(line.text) for line in lines):
        for place, text in _from_first_to_last(lines):
            if "|" in text:
                raise InputError(f"{place}: these bars may be spacing, or {_BE_A_WALL}")


def _from_first_to_last(lines: list[Line]) -> list[Line]:
    """Without the lines above and below the board's marks."""
    filled = [at for at, line in enumerate(lines) if signs_of(line.text)]
    return lines[filled[0] : filled[-1] + 1]


def _may_be_a_wall(place: str, separator: str) -> InputError:
    mend = "split every cell or none, and put each row on its own line"
    if separator == "|":
        mend = f"they may {_BE_A_WALL}"
    return InputError(f"{place}: {_SEPARATOR_NAMES[separator]} split only some cells; {mend}")


def _dotted_rows(lines: list[Line]) -> list[Line]:
    """Blanks may pad a board whose free cells are dots, but never stand for one of its cells."""
    for place, text in _from_first_to_last(lines):
        if not signs_of(text) and re.search("[,;|]", text):
            raise InputError(f"{place}: this row's cells are empty; {_SAY_WHICH}")
    rows = [line for line in lines if signs_of(line.text)]
    margins = set()
    for place, text in rows:
        filled = [at for at, field in enumerate(_SEPARATOR.split(text)) if signs_of(field)]
        if len(filled) == len(signs_of(text)):
            margins.add(filled[0])
        if filled[-1] - filled[0] >= len(filled) or len(margins) > 1:
            raise InputError(f"{place}: a cell is empty; {_SAY_WHICH}")
    if len(rows) == 1 and re.fullmatch(r" *[.#SE]{2,}( +[.#SE]{2,})+ *", rows[0].text):
        raise InputError(f"{rows[0].place}: these spaces may part rows; put / between rows")
    shapes = [_shape(row.text.strip()) for row in rows]
    if len(set(map(len, shapes))) == 1:
        for row, shape in zip(rows, shapes, strict=True):
            if shape != shapes[0] and " " in shape and not _SEPARATOR.search(row.text.strip()):
                raise _cell_or_spacing(row.place)
    return [Line(place, signs_of(text)) for place, text in rows]


def _is_sheet(lines: list[Line]) -> bool:
    """Whether separators part the cells, as a spreadsheet saves them."""
    rows = [_fields(line.text) for line in lines if signs_of(line.text)]
    one_to_a_field = all(len(signs_of(field)) <= 1 for fields in rows for field in fields)
    return one_to_a_field and any(len(fields) > 1 for fields in rows)


def _sheet_rows(lines: list[Line]) -> list[Line]:
    """A spreadsheet writes its separators even in an empty row, so other blank lines are none.

    But an editor may trim a row of tabs down to nothing.
    """
    rows = [
        Line(place, "".join(signs_of(field) or " " for field in _fields(text)))
        for place, text in lines
        if text.strip(" ")
    ]
    gaps = [line.place for line in _from_first_to_last(lines) if not line.text]
    if gaps and any("\t" in line.text for line in lines) and any(" " in row.text for row in rows):
        raise InputError(f"{gaps[0]}: this empty line may be a row; give it its tabs, or remove it")
    return rows


def _drawn_rows(lines: list[Line]) -> list[Line]:
    """Rows with a character to a cell. A blank line round them is a row only if it is as wide."""
    rows = [Line(place, _drawn(text)) for place, text in lines]
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    width = max(len(rows[at].text) for at in filled)
    return [
        row
        for at, row in enumerate(rows)
        if filled[0] <= at <= filled[-1] or len(row.text) == width
    ]


def _drawn(text: str) -> str:
    fields = _fields(text)
    drawn = "".join(filter(signs_of, fields)) or max(fields, key=len)
    return re.sub(r'" *"|"', "", drawn)  # as a sheet saves cells with spaces between them


def _blanks_are_spacing(rows: list[Line]) -> bool:
    """Whether the marks are packed tight or one space apart, leaving no blank to be a cell."""
    filled = [row for row in rows if row.text.strip()]
    texts = [row.text for row in filled]
    if any(not text.strip() and len(text) == len(texts[0]) for _, text in rows):
        return False
    shapes = {_shape(text.rstrip()) for text in texts}
    if not any(" " in shape for shape in shapes) or _all_match(r" *\.+", shapes):
        return not _margin_joins_the_ends(texts)
    if _all_match(r" *\.( \.)+", shapes):
        return True
    # These could as well be marks that are widely or carelessly spaced.
    parities = {at % 2 for shape in shapes for at, sign in enumerate(shape) if sign != " "}
    ragged = len(set(map(len, texts))) > 1 and len(set(map(len, shapes))) > 1
    as_many_marks = len({len(signs_of(text)) for text in texts}) == 1
    if _all_match(r" *\.( +\.)+", shapes) or len(parities) == 1 or (ragged and as_many_marks):
        raise _cell_or_spacing(next(place for place, text in filled if " " in text.rstrip()))
    return False


def _shape(text: str) -> str:
    """Where a row has marks, as dots, and where it has spaces."""
    return re.sub(r"\S", ".", text)


def _all_match(pattern: str, shapes: set[str]) -> bool:
    """Whether the rows have one shape, and it is this one."""
    return len(shapes) == 1 and re.fullmatch(pattern, min(shapes)) is not None


def _cell_or_spacing(place: str) -> InputError:
    return InputError(f"{place}: a space may be a cell or spacing; {_SAY_WHICH}")


def _margin_joins_the_ends(rows: list[str]) -> bool:
    """Whether a blank column at either side, were it free, would lead from the start to the end."""
    left = {row.lstrip()[0] for row in rows if row.startswith(" ")}
    right = {row.rstrip()[-1] for row in rows if row.endswith(" ")}
    return {START, END} <= left or ({START, END} <= right and len(set(map(len, rows))) == 1)


def _without_padding(rows: list[Line]) -> list[Line]:
    """Drop the blank rows and columns round the marks, which is safe only behind a solid wall."""
    if gap := next((row for row in rows if not row.text), None):
        raise InputError(f"{gap.place}: this empty line may be a row or spacing; {_SAY_WHICH}")
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    kept = rows[filled[0] : filled[-1] + 1]
    left = min(len(rows[at].text) - len(rows[at].text.lstrip()) for at in filled)
    right = max(len(row.text.rstrip()) for row in kept)
    grid = [row.text.ljust(right)[left:right] for row in kept]
    edges = (
        ("this row", rows[0], filled[0] > 0, grid[0]),
        ("this row", rows[-1], filled[-1] < len(rows) - 1, grid[-1]),
        ("the first column", kept[0], left > 0, [row[0] for row in grid]),
        (
            "the last column",
            kept[0],
            all(len(row.text) > right for row in kept),
            [row[-1] for row in grid],
        ),
    )
    for name, row, is_blank, next_to_it in edges:
        if is_blank and set(next_to_it) != {OBSTACLE}:
            raise InputError(
                f"{row.place}: {name} is blank, and may be free cells or padding; {_SAY_WHICH}"
            )
    return [Line(row.place, text) for row, text in zip(kept, grid, strict=True)]


def _warn_of_a_wall(rows: list[str]) -> None:
    """One bar to a row parts two columns, but looks just like a wall."""
    if all(re.fullmatch(r" *[^ |] *\| *[^ |] *", row) for row in rows) and _apart(rows)[0]:
        warnings.warn(f"the bars were read as spacing, but they may {_BE_A_WALL}", stacklevel=2)


def _warn_of_a_corridor(rows: list[str]) -> None:
    """A column of spaces beside both S and E would join them."""
    across, down = _apart(rows)
    if " " in rows[0].strip() and across <= 1 < across + down:
        warnings.warn(
            f"the spaces were read as spacing; for a corridor, {_SAY_WHICH}", stacklevel=2
        )


def _apart(rows: list[str]) -> tuple[int, int]:
    """The columns and the rows from S to E, counting only marks. With either missing, none."""
    where = {sign: (x, y) for y, row in enumerate(rows) for x, sign in enumerate(signs_of(row))}
    if START not in where or END not in where:
        return 0, 0
    return abs(where[START][0] - where[END][0]), abs(where[START][1] - where[END][1])
