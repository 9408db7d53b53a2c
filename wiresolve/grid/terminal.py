"""Boards and hands for the terminal."""

from rich.text import Text

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import STEPS, Cell
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import LETTERS, NAMES, PARTS, WILD, Layout, Part, Placement
from wiresolve.pictures.terminal import ASCII, END, START, WIRE, Canvas, joined

WIDEST_ROOMY_BOARD = 18  # fits 80 columns

_SAMPLES = dict(zip(PARTS, ["━━━", "┏━", "━┳━", "━╋━", "═════"], strict=True))


def draw_board(board: Board, layout: Layout = (), *, ascii_only: bool) -> Text:
    """The board with its parts as laid: a red start and a blue end, and numbers round the edge."""
    spacing = (4, 2) if board.width <= WIDEST_ROOMY_BOARD else (2, 1)
    canvas = Canvas(board.width, board.height, *spacing, ascii_only=ascii_only)
    canvas.put_obstacles(board.obstacles)
    ports = {cell: placement.ports for placement in layout for cell in placement.cells}
    for placement in layout:
        _draw_part(canvas, board, placement)
    _join_parts(canvas, board, ports, layout)
    for cell, letter, style in ((board.start, "S", START), (board.end, "E", END)):
        canvas.put(cell, letter, style, -1 if cell in ports else 0)
    indent = len(str(board.height)) + 1
    return joined([canvas.column_numbers(indent), *canvas.rows(indent)])


def _draw_part(canvas: Canvas, board: Board, placement: Placement) -> None:
    font = canvas.font
    glyphs = font.double if placement.part is Part.DOUBLE_STRAIGHT else font.single
    for cell in placement.cells:
        style = {board.start: START, board.end: END}.get(cell, WIRE)
        for side in placement.ports:
            if side == "E" or (side == "W" and canvas.across > 2):
                canvas.put(cell, glyphs["EW"], style, STEPS[side][0])
        lettered = font is ASCII and placement.part in WILD
        canvas.put(cell, LETTERS[placement.part] if lettered else glyphs[placement.ports], style)


def _join_parts(canvas: Canvas, board: Board, ports: dict[Cell, str], layout: Layout) -> None:
    """Fill the gap between neighbouring cells whose ports meet."""
    if canvas.down == 1:
        return
    font = canvas.font
    open_sides = {board.start: "NESW", board.end: "NESW"} | ports if layout else {}
    doubles = {min(laid.cells): max(laid.cells) for laid in layout if len(laid.cells) == 2}
    for (x, y), sides in open_sides.items():
        for side, back, axis in (("E", "W", "EW"), ("S", "N", "NS")):
            dx, dy = STEPS[side]
            other = x + dx, y + dy
            if side in sides and back in open_sides.get(other, ""):
                glyphs = font.double if doubles.get((x, y)) == other else font.single
                canvas.put((x, y), glyphs[axis], WIRE, 2 * dx, dy)


def draw_hand(hand: Hand, *, ascii_only: bool) -> Text:
    """The hand in words, each kind with a small picture of it where the console can show one."""
    if ascii_only or not hand:
        return Text(hand.in_words())
    return Text("   ").join(draw_kind(part, hand[part]) for part in PARTS if hand[part])


def draw_kind(part: Part, count: int | None) -> Text:
    """One kind of part. An endless one, whose count is None, comes off a reel."""
    if count is None:
        return Text.assemble((_SAMPLES[part] + "@", WIRE), f" any {NAMES[part]}s")
    return Text.assemble((_SAMPLES[part], WIRE), " ", counted(count, NAMES[part]))
