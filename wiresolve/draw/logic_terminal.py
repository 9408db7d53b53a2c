"""Logic puzzles for the terminal.

Meters stand in brackets above and to the right, and coordinates bare to the left and below. Laid
wire is a double line, and the solver's a single one. Nothing is told apart by colour alone.
"""

from collections.abc import Collection, Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.text import Text

from wiresolve.draw.terminal import END, FAINT, START, WIRE
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, Step, links_along
from wiresolve.puzzle.grid import SIDES, STEPS, Cell, side_towards
from wiresolve.puzzle.symmetry import cells_of

HOUSE, METER, NEW = "bold green", "bold cyan", "bold magenta"
WIDEST_ROOMY_BOARD = 17  # fits 80 columns

_PORTS = ["NS", "EW", "NE", "ES", "SW", "NW"]


class _Font(NamedTuple):
    drawn: dict[str, str]
    laid: dict[str, str]
    free: str
    obstacle: str
    on: str
    empty: str


def _wires(glyphs: str) -> dict[str, str]:
    return dict(zip(_PORTS, glyphs, strict=True))


_BOXES = _Font(_wires("┃━┗┏┓┛"), _wires("║═╚╔╗╝"), "·", "█", "●", "\u00d7")
_ASCII = _Font(_wires("|-++++"), _wires("!=****"), ".", "#", "o", "x")


class _Canvas:
    """Characters on a lattice, with room between the cells for their links."""

    def __init__(self, puzzle: LogicPuzzle, font: _Font) -> None:
        board = puzzle.board
        self.font, self.across = font, 4 if board.width <= WIDEST_ROOMY_BOARD else 3
        blank = [(" ", "")] * (self.across * board.width + 1)
        self.lines = [blank.copy() for _ in range(2 * board.height - 1)]

    def put(self, cell: Cell, char: str, style: str, right: int = 0, below: int = 0) -> None:
        line, column = 2 * (cell[1] - 1) + below, self.across * (cell[0] - 1) + 2 + right
        if 0 <= line < len(self.lines):
            self.lines[line][column] = char, style

    def arm(self, cell: Cell, side: str, glyphs: dict[str, str], style: str) -> None:
        """Wire from a cell to the middle of the gap beside it."""
        dx, dy = STEPS[side]
        for reach in range(1, self.across // 2 + 1) if dx else [1]:
            self.put(cell, glyphs["EW" if dx else "NS"], style, dx * reach, dy)


def draw_logic(
    puzzle: LogicPuzzle,
    marks: Iterable[Mark] = (),
    *,
    route: str | None = None,
    step: Step | None = None,
    focus: Collection[Cell] = (),
    ascii_only: bool,
) -> Text:
    """The puzzle with marks, a route or a step's marks. Cells in `focus` stand in [brackets]."""
    canvas = _Canvas(puzzle, _ASCII if ascii_only else _BOXES)
    styles = dict.fromkeys([*marks, *links_along(puzzle.board.start, route or "")], WIRE)
    styles |= dict.fromkeys(step.marks if step else (), NEW)
    for cell in cells_of(puzzle.board.width, puzzle.board.height):
        canvas.put(cell, canvas.font.free, FAINT)
    _draw_marks(canvas, styles)
    _draw_clues(canvas, puzzle)
    for cell in focus:
        canvas.put(cell, "[", NEW, -1)
        canvas.put(cell, "]", NEW, 1)
    return _with_numbers(canvas, puzzle)


def _draw_marks(canvas: _Canvas, styles: dict[Mark, str]) -> None:
    font, sides = canvas.font, dict[Cell, set[str]]()
    empty = {mark.cells[0] for mark in styles if len(mark.cells) == 1 and not mark.wire}
    for mark, style in styles.items():
        cell, other = mark.cells[0], mark.cells[-1]
        faint = FAINT if style == WIRE else style
        if cell == other:
            canvas.put(cell, *((font.on, style) if mark.wire else (font.empty, faint)))
        elif mark.wire:
            for one, two in ((cell, other), (other, cell)):
                sides.setdefault(one, set()).add(side_towards(one, two))
                canvas.arm(one, side_towards(one, two), font.drawn, style)
        elif not empty.intersection(mark.cells):
            dx, dy = STEPS[side_towards(cell, other)]
            canvas.put(cell, font.empty, faint, 2 * dx, dy)
    for cell, linked in sides.items():
        ports = "".join(side for side in SIDES if side in linked)
        canvas.put(cell, font.drawn.get(ports, font.on), WIRE)


def _draw_clues(canvas: _Canvas, puzzle: LogicPuzzle) -> None:
    board, font = puzzle.board, canvas.font
    for cell in board.obstacles:
        for right in (-1, 0, 1):
            canvas.put(cell, font.obstacle, "", right)
    for cell, ports in puzzle.clues.laid:
        canvas.put(cell, font.laid[ports], WIRE)
        for side in ports:
            canvas.arm(cell, side, font.laid, WIRE)
    for cell in puzzle.clues.houses:
        canvas.put(cell, "H", HOUSE)
    canvas.put(board.start, "S", START)
    canvas.put(board.end, "E", END)


def _with_numbers(canvas: _Canvas, puzzle: LogicPuzzle) -> Text:
    clues, margin = puzzle.clues, len(str(puzzle.board.height))

    def along(labels: Iterable[str]) -> str:
        return " " * (margin + 1) + "".join(
            label.center(3).ljust(canvas.across) for label in labels
        )

    lines = []
    if any(meter is not None for meter in clues.columns):
        heads = [_meter(meter, room=canvas.across) for meter in clues.columns]
        lines.append(Text(along(heads).rstrip(), METER))
    for index, chars in enumerate(canvas.lines):
        row, between = divmod(index, 2)
        line = Text()
        line.append(("" if between else str(row + 1)).rjust(margin), FAINT)
        for style, run in groupby(chars, key=itemgetter(1)):
            line.append("".join(char for char, _ in run), style or None)
        line.append("" if between else " " + _meter(clues.rows[row], room=4), METER)
        line.rstrip()
        lines.append(line)
    lines.append(Text(along(map(str, range(1, len(clues.columns) + 1))).rstrip(), FAINT))
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)


def _meter(meter: int | None, room: int) -> str:
    if meter is None:
        return ""
    return f"({meter})" if len(str(meter)) + 2 <= room else str(meter)
