"""Parting a text into its puzzles: a JSON list, one to a line, or files one after another."""

import json
import re
import warnings
from itertools import pairwise
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.files import parse_json
from wiresolve.grid.logic_signs import HEADER, ID_START, SAVE_START
from wiresolve.grid.typed_lines import LABELLED, LINE_END
from wiresolve.logic.formats.files import is_row, tidied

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
