"""Boards, parts and hands as shapes. Nothing depends on colour alone, so they print in grey."""

from collections.abc import Iterator

from wiresolve.draw.shapes import Box, Disc, Label, Picture, Point, Shape, Stroke
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, STEPS, Cell
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Layout, Placement
from wiresolve.puzzle.parts import PARTS, Part

CELL = 48
MARGIN = 22  # room for the numbers round a board
INK, GREY, RULE, WHITE = "#1f2430", "#667085", "#b8bec9", "#ffffff"
TILE, TILE_EDGE, COPPER = "#fdf1d6", "#b89a5a", "#e39a3b"
RUBBLE, START, END = "#4b5261", "#cc2b2b", "#1d57c4"

_SAMPLE_PORTS = dict(zip(PARTS, ["EW", "ES", "ESW", "NESW", "EW"], strict=True))


def board_picture(board: Board, layout: Layout = (), *, numbers: bool = True) -> Picture:
    margin = MARGIN if numbers else 2
    width, height = CELL * board.width, CELL * board.height
    corner = margin, margin
    shapes: list[Shape] = [Box(*corner, width, height, WHITE)]
    for x in range(margin + CELL, margin + width, CELL):
        shapes.append(Stroke(((x, margin), (x, margin + height)), RULE, 1))
    for y in range(margin + CELL, margin + height, CELL):
        shapes.append(Stroke(((margin, y), (margin + width, y)), RULE, 1))
    for cell in sorted(board.obstacles):
        shapes += _obstacle(_centre(cell, corner))
    shapes += _parts(layout, corner)
    shapes.append(Box(*corner, width, height, stroke=INK, thickness=2))
    shapes += _end_points(board, corner, small=bool(layout))
    if numbers:
        shapes += _numbers(board)
    return Picture(width + 2 * margin, height + 2 * margin, shapes)


def hand_picture(hand: Hand, *, long_double: bool = True) -> Picture:
    """A row with one part of each kind in the hand, and how many there are."""
    shapes: list[Shape] = []
    left = 0.0
    for part in PARTS:
        if not hand[part]:
            continue
        sample = Placement(part, ((1, 1),), _SAMPLE_PORTS[part])
        if part is Part.DOUBLE_STRAIGHT:
            cells, ports = (((1, 1), (2, 1)), "EW") if long_double else (((1, 1),), "NESW")
            sample = Placement(part, cells, ports)
        shapes += _parts([sample], (left, 0))
        left += CELL * len(sample.cells) + 3
        count = f"\u00d7{hand[part]}"
        shapes.append(Label((left, CELL / 2 + 8), count, 23, INK, bold=True))
        left += 14 * len(count) + 16
    return Picture(max(left - 14, 1), CELL, shapes)


def _centre(cell: Cell, corner: Point) -> Point:
    return corner[0] + CELL * (cell[0] - 0.5), corner[1] + CELL * (cell[1] - 0.5)


def _obstacle(centre: Point) -> Iterator[Shape]:
    (x, y), half, arm = centre, CELL / 2 - 3, CELL / 6
    yield Box(x - half, y - half, 2 * half, 2 * half, RUBBLE, radius=4)
    for slope in (arm, -arm):
        yield Stroke(((x - arm, y - slope), (x + arm, y + slope)), WHITE, 2.5)


def _parts(layout: Layout, corner: Point) -> Iterator[Shape]:
    """All tiles first, then the wire's outline and then its core, so that the wire is unbroken."""
    half = CELL / 2 - 2.5
    for placement in layout:
        left, top = _centre(min(placement.cells), corner)
        right, bottom = _centre(max(placement.cells), corner)
        size = right - left + 2 * half, bottom - top + 2 * half
        yield Box(left - half, top - half, *size, TILE, TILE_EDGE, 1.2, 6)
    wires = [wire for placement in layout for wire in _wires(placement, corner)]
    for colour, thickness in ((INK, 9.0), (COPPER, 5.0)):
        yield from (Stroke(wire, colour, thickness) for wire in wires)
    for placement in layout:
        if placement.part in (Part.THREE_WAY, Part.FOUR_WAY):
            yield Disc(_centre(placement.cells[0], corner), 7, COPPER, INK, 2)


def _wires(placement: Placement, corner: Point) -> Iterator[tuple[Point, ...]]:
    def along(cell: Cell, side: str, share: float) -> Point:
        (x, y), (dx, dy) = _centre(cell, corner), STEPS[side]
        return x + dx * share * CELL / 2, y + dy * share * CELL / 2

    first, last, ports = min(placement.cells), max(placement.cells), placement.ports
    if placement.part is Part.CURVE:
        bend = 0.448  # puts the Bézier curve on a quarter circle
        one, other = tuple(ports)
        sides = ((one, 1.0), (one, bend), (other, bend), (other, 1.0))
        yield tuple(along(first, side, share) for side, share in sides)
        return
    for side in ports:
        if OPPOSITE[side] not in ports:
            yield along(first, side, 0), along(first, side, 1)
        elif side in "NW":
            yield along(first, side, 1), along(last, OPPOSITE[side], 1)


def _end_points(board: Board, corner: Point, *, small: bool) -> Iterator[Shape]:
    """A round start and a square end."""
    half = 11.0 if small else 15.0
    for cell, letter, colour, radius in ((board.start, "S", START, half), (board.end, "E", END, 3)):
        x, y = _centre(cell, corner)
        yield Box(x - half, y - half, 2 * half, 2 * half, colour, WHITE, 1.5, radius)
        yield Label((x, y + half * 0.47), letter, half * 1.3, WHITE, "middle", bold=True)


def _numbers(board: Board) -> Iterator[Shape]:
    corner = MARGIN, MARGIN
    for x in range(1, board.width + 1):
        yield Label((_centre((x, 1), corner)[0], MARGIN - 7), str(x), 11, GREY, "middle")
    for y in range(1, board.height + 1):
        yield Label((MARGIN - 7, _centre((1, y), corner)[1] + 4), str(y), 11, GREY, "end")
