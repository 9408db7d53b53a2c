"""Reading a typed picture of the wire, with one sign for each cell.

S - +      S > v      S * *      S ─ ┐
. . |      . . v      . . *      . . │
E - +      E < <      E * *      E ─ ┘
"""

import re
from itertools import islice

from wiresolve.common.errors import InputError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import quoted
from wiresolve.logic.clues import Clues
from wiresolve.logic.forms.file_form import DRAWN_WIRE, tidied
from wiresolve.logic.limits import MAX_LINES, check_size
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.routes import routes
from wiresolve.logic.steps import Mark
from wiresolve.puzzle.board import Board, board_of_rows
from wiresolve.puzzle.grid import OPPOSITE, SIDES, Cell, beside, follow
from wiresolve.puzzle.symmetry import cells_of
from wiresolve.puzzle.typed_lines import DECORATION, Line, require_ends, require_rectangle

_ARROWS = dict(zip("^>V<↑→↓←", 2 * SIDES, strict=True))
# For each sign of wire, the sides by which it is sure to be linked.
_SIDES_OF = DRAWN_WIRE | _ARROWS | {"|": "NS", "-": "EW", "=": "EW", "\u2013": "EW", "\u2014": "EW"}
_SIDES_OF |= dict.fromkeys("SEH*+O@●", "")
_SIDES_OF |= {a + b: a + b for a in SIDES for b in SIDES if a != b}
_CROSSINGS = "┼╋╬├┤┬┴┣┫┳┻"
_BARE = ".\u00b7_"


def is_picture(text: str) -> bool:
    """Whether it has rows, and a sign that steps never have."""
    has_rows = bool(re.search(r"\S\s*[\r\n/]\s*\S", text))
    return has_rows and bool(re.search(r"[.#*+|<^\u00b7\u2190-\u25ff]", text))


def read_picture(text: str, deadline: Deadline) -> tuple[LogicPuzzle, str]:
    """The board with the obstacles and houses that the picture shows, and the wire's steps."""
    rows = _rows(text)
    signs = {(x, y): it for y, (_, row) in enumerate(rows, 1) for x, it in enumerate(row, 1)}
    lines = [
        Line(at, "".join(it if it in ("S", "E", "#") else "." for it in row)) for at, row in rows
    ]
    try:
        require_rectangle(lines)
    except InputError as error:
        raise InputError(f"{error}; write one sign for each cell, and . for a bare one") from None
    require_ends(lines)
    check_size(len(lines[0].text), len(lines))
    board = board_of_rows([line.text for line in lines])
    houses = tuple(cell for cell, sign in signs.items() if sign == "H")
    wire = {cell: _SIDES_OF[sign] for cell, sign in signs.items() if sign in _SIDES_OF}
    steps = traced(board, wire, deadline)
    for number, (cell, side) in enumerate(zip(follow(board.start, steps), steps, strict=False), 1):
        if _ARROWS.get(signs[cell], side) != side:
            raise InputError(f"step {number} goes against the arrow at {cell}")
    return LogicPuzzle(board, None, Clues(houses)), steps


def _rows(text: str) -> list[tuple[str, list[str]]]:
    rows = []
    for number, line in enumerate(text.splitlines()[:MAX_LINES], 1):
        tidy = "" if DECORATION.fullmatch(line.strip()) else tidied(line).upper()
        for part in filter(None, tidy.split("/")):
            words = re.split(r"[\s,;]+", part.strip())
            row = [sign for it in words for sign in ([it] if it in _SIDES_OF and words[1:] else it)]
            for x, sign in enumerate(row, 1):
                if sign in _CROSSINGS:
                    raise InputError(f"line {number}, cell {x}: the wire may not cross or fork")
                if sign not in _SIDES_OF and sign not in f"#{_BARE}":
                    raise InputError(
                        f"line {number}, cell {x}: {quoted(sign)} is not a sign. Draw the wire "
                        "from S to E with * or - | + or arrows, and write . for a bare cell"
                    )
            rows.append((f"line {number}", row))
    if not rows:
        raise InputError("the picture has no rows")
    return rows


def traced(board: Board, wire: dict[Cell, str], deadline: Deadline) -> str:
    """The one route through all the wire. Signs such as * may leave that to be worked out."""
    if len(wire) == 2 and board.end not in (beside(board.start, side) for side in SIDES):
        raise InputError("no wire is drawn: give the route's steps, or put * in each of its cells")
    cell, steps, seen = board.start, "", {board.start}
    while cell != board.end:
        ways = {side: beside(cell, side) for side in SIDES if beside(cell, side) not in seen}
        ways = {side: to for side, to in ways.items() if to in wire}
        joined = [it for it in ways if it in wire[cell] or OPPOSITE[it] in wire[ways[it]]]
        open_ways = [
            side
            for side in joined or ways
            if _may_use(wire[cell], side) and _may_use(wire[ways[side]], OPPOSITE[side])
        ]
        if not open_ways:
            raise InputError(f"step {len(steps) + 1} cannot be made: the wire breaks off at {cell}")
        if open_ways[1:]:
            return _worked_out(board, wire, deadline, f"step {len(steps) + 1}, at {cell}")
        cell, steps = ways[open_ways[0]], steps + open_ways[0]
        seen.add(cell)
    for stray in (cell for cell in wire if cell not in seen):
        raise InputError(f"step {len(steps)} comes to the end, but leaves out the wire at {stray}")
    return steps


def _may_use(sides: str, side: str) -> bool:
    return len(sides) < 2 or side in sides


def _worked_out(board: Board, wire: dict[Cell, str], deadline: Deadline, fork: str) -> str:
    marks = [Mark((cell,), cell in wire) for cell in cells_of(board.width, board.height)]
    marks += [Mark((cell, beside(cell, side)), True) for cell in wire for side in wire[cell]]
    is_whole = all(cell in wire for mark in marks if mark.wire for cell in mark.cells)
    found = list(islice(routes(LogicPuzzle(board), marks, deadline), 2)) if is_whole else []
    if not found:
        raise InputError(f"no way on from {fork}, takes in all the wire and comes to the end")
    if found[1:]:
        shared = next(at for at, side in enumerate(found[0]) if side != found[1][at])
        fork_at = follow(board.start, found[0])[shared]
        raise InputError(
            f"step {shared + 1} could go either way from {fork_at}: "
            "where the wire runs beside itself, draw it with - and | or with arrows"
        )
    return found[0]
