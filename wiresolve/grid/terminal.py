"""Boards and hands for the terminal."""

from rich.text import Text

from wiresolve.grid.board import Board
from wiresolve.grid.cells import SIDES, STEPS, Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import (
    LETTERS,
    NAMES,
    PARTS,
    WILD,
    Layout,
    Part,
    Placement,
    Shape,
    so_many,
    wires_on,
)
from wiresolve.pictures.terminal import ASCII, END, FAINT, START, WIRE, Canvas

WIDEST_ROOMY_BOARD = 18  # fits 80 columns

_SAMPLES = dict(zip(PARTS, ["━━━", "┏━", "━┳━", "━╋━", "═════"], strict=True))


def draw_board(board: Board, layout: Layout = (), *, ascii_only: bool) -> Text:
    """The board with its parts as laid: a red start and blue ends, and numbers round the edge."""
    spacing = (4, 2) if board.width <= WIDEST_ROOMY_BOARD else (2, 1)
    canvas = Canvas(board.width, board.height, *spacing, 1, ascii_only=ascii_only)
    canvas.put_obstacles(board.obstacles)
    on = {cell: laid for laid in layout for cell in laid.cells}
    wiring = wires_on(*layout)
    end_points = dict.fromkeys(board.ends, ("E", END)) | {board.start: ("S", START)}
    for cell, wires in wiring.items():
        _draw_cell(canvas, cell, wires, on[cell], end_points.get(cell, ("", WIRE))[1])
    if layout and canvas.down > 1:
        _join_cells(canvas, dict.fromkeys(end_points, SIDES) | wiring, on)
    for cell, (letter, style) in end_points.items():
        canvas.put(cell, letter, style, -1 if cell in on else 0)
    return canvas.text(canvas.column_numbers(), FAINT)


def _draw_cell(canvas: Canvas, cell: Cell, wires: str, laid: Placement, style: str) -> None:
    """The longest wire takes the middle, and any other stops short of it, as under a bridge."""
    font, whole = canvas.font, laid.ports if laid.part is Part.DOUBLE_STRAIGHT else wires
    glyphs = font.single
    if laid.part is Part.DOUBLE_STRAIGHT or len(laid.cells) > 1:
        glyphs = glyphs | font.double
    main = whole if whole in glyphs else max(whole.split("+"), key=len)
    for side in "EW" if canvas.across > 2 else "E":
        if side in whole:
            arm = glyphs["EW" if side in main else side]
            canvas.put(cell, arm, style, STEPS[side][0])
    lettered = font is ASCII and laid.part in WILD
    canvas.put(cell, LETTERS[laid.part] if lettered else glyphs[main], style)


def _join_cells(canvas: Canvas, wiring: dict[Cell, str], on: dict[Cell, Placement]) -> None:
    """Fill the gap between neighbouring cells whose wires meet."""
    for cell, wires in wiring.items():
        for side, back, axis in (("E", "W", "EW"), ("S", "N", "NS")):
            other, (dx, dy) = beside(cell, side), STEPS[side]
            if side in wires and back in wiring.get(other, ""):
                one_part = cell in on and other in on[cell].cells
                glyphs = canvas.font.double if one_part else canvas.font.single
                canvas.put(cell, glyphs[axis], WIRE, 2 * dx, dy)


def draw_hand(hand: Hand, *, ascii_only: bool) -> Text:
    """The hand in words, each kind with a small picture of it where the console can show one."""
    if ascii_only or not hand:
        return Text(hand.in_words())
    return Text("   ").join(draw_kind(part, count) for part, count in hand.kinds().items())


def draw_kind(part: Part | Shape, count: int | None) -> Text:
    """One kind of part. An endless one, whose count is None, comes off a reel."""
    sample = " ".join(part.picture.split()) if isinstance(part, Shape) else _SAMPLES[part]
    if count is None:
        return Text.assemble((sample + "@", WIRE), f" any {NAMES[part]}s")
    return Text.assemble((sample, WIRE), " ", so_many(count, part))
