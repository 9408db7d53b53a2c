"""Boards and hands for the terminal."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.text import Text

from wiresolve.common.text import counted
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import STEPS, Cell
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Layout, Placement
from wiresolve.puzzle.parts import LETTERS, NAMES, PARTS, WILD, Part

START, END, WIRE, FAINT = "bold red", "bold blue", "yellow", "dim"
WIDEST_ROOMY_BOARD = 18  # fits 80 columns

_PORTS = ["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
_SAMPLES = dict(zip(PARTS, ["━━━", "┏━", "━┳━", "━╋━", "═════"], strict=True))


class _Font(NamedTuple):
    single: dict[str, str]
    double: dict[str, str]
    free: str
    obstacle: str


_BOXES = _Font(
    dict(zip(_PORTS, "┃━┗┏┓┛┣┳┫┻╋", strict=True)), {"NS": "║", "EW": "═", "NESW": "╬"}, "·", "█"
)
_ASCII = _Font(
    dict(zip(_PORTS, "|-+++++++++", strict=True)), {"NS": "H", "EW": "=", "NESW": "D"}, ".", "#"
)


class _Canvas:
    """Characters on a lattice, with a cell every `across` columns and `down` lines."""

    def __init__(self, board: Board) -> None:
        self.across, self.down = (4, 2) if board.width <= WIDEST_ROOMY_BOARD else (2, 1)
        blank = [(" ", "")] * (self.across * board.width + 2)
        self.lines = [blank.copy() for _ in range(self.down * (board.height - 1) + 1)]

    def put(self, cell: Cell, char: str, style: str, right: int = 0, below: int = 0) -> None:
        column, line = self.across * cell[0] - self.across // 2, self.down * (cell[1] - 1)
        self.lines[line + below][column + right] = char, style


def draw_board(board: Board, layout: Layout = (), *, ascii_only: bool) -> Text:
    """The board with its parts as laid: a red start and a blue end, and numbers round the edge."""
    font, canvas = _ASCII if ascii_only else _BOXES, _Canvas(board)
    for y in range(1, board.height + 1):
        for x in range(1, board.width + 1):
            canvas.put((x, y), font.free, FAINT)
    for cell in board.obstacles:
        for right in (-1, 0, 1) if canvas.across > 2 else (-1, 0):
            canvas.put(cell, font.obstacle, "", right)
    ports = {cell: placement.ports for placement in layout for cell in placement.cells}
    for placement in layout:
        _draw_part(canvas, font, placement, board)
    _join_parts(canvas, font, ports, layout, board)
    for cell, letter, style in ((board.start, "S", START), (board.end, "E", END)):
        canvas.put(cell, letter, style, -1 if cell in ports else 0)
    return _with_numbers(canvas, board)


def _draw_part(canvas: _Canvas, font: _Font, placement: Placement, board: Board) -> None:
    glyphs = font.double if placement.part is Part.DOUBLE_STRAIGHT else font.single
    for cell in placement.cells:
        style = {board.start: START, board.end: END}.get(cell, WIRE)
        for side in placement.ports:
            if side == "E" or (side == "W" and canvas.across > 2):
                canvas.put(cell, glyphs["EW"], style, STEPS[side][0])
        lettered = font is _ASCII and placement.part in WILD
        canvas.put(cell, LETTERS[placement.part] if lettered else glyphs[placement.ports], style)


def _join_parts(
    canvas: _Canvas, font: _Font, ports: dict[Cell, str], layout: Layout, board: Board
) -> None:
    """Fill the gap between neighbouring cells whose ports meet."""
    if canvas.down == 1:
        return
    open_sides = {board.start: "NESW", board.end: "NESW"} | ports if layout else {}
    doubles = {min(laid.cells): max(laid.cells) for laid in layout if len(laid.cells) == 2}
    for (x, y), sides in open_sides.items():
        for side, back, axis in (("E", "W", "EW"), ("S", "N", "NS")):
            dx, dy = STEPS[side]
            other = x + dx, y + dy
            if side in sides and back in open_sides.get(other, ""):
                glyphs = font.double if doubles.get((x, y)) == other else font.single
                canvas.put((x, y), glyphs[axis], WIRE, 2 * dx, dy)


def _with_numbers(canvas: _Canvas, board: Board) -> Text:
    margin = len(str(board.height))
    every = 1 if canvas.across > 2 else 5
    first = canvas.across * every - canvas.across // 2 + 1
    columns = range(every, board.width + 1, every)
    heads = "".join(str(x).rjust(first if x == every else canvas.across * every) for x in columns)
    text = Text(no_wrap=True, overflow="ignore")
    text.append(" " * (margin + 1) + heads, FAINT)
    for index, line in enumerate(canvas.lines):
        row, between = divmod(index, canvas.down)
        while line and line[-1][0] == " ":
            line.pop()
        text.append("\n")
        if line:
            text.append(("" if between else str(row + 1)).rjust(margin) + " ", FAINT)
        for style, run in groupby(line, key=itemgetter(1)):
            text.append("".join(char for char, _ in run), style or None)
    return text


def draw_hand(hand: Hand, *, ascii_only: bool) -> Text:
    """The hand in words, each kind with a small picture of it where the console can show one."""
    if ascii_only or not hand:
        return Text(hand.in_words())
    kinds = (
        Text.assemble((_SAMPLES[part], WIRE), " ", counted(hand[part], NAMES[part]))
        for part in PARTS
        if hand[part]
    )
    return Text("   ").join(kinds)
