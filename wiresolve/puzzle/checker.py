"""The judge of layouts. It shares no code with a solver: it follows the wire as a player would."""

from wiresolve.common.text import counted
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, SIDES, Cell, beside
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Layout, Placement
from wiresolve.puzzle.parts import NAMES, Part
from wiresolve.rules.options import ElectricianOptions

_ROTATIONS = {
    Part.STRAIGHT: ("NS", "EW"),
    Part.CURVE: ("NE", "ES", "SW", "NW"),
    Part.THREE_WAY: ("NES", "ESW", "NSW", "NEW"),
    Part.FOUR_WAY: ("NESW",),
}


def find_fault(board: Board, hand: Hand, layout: Layout, options: ElectricianOptions) -> str | None:
    """Why the layout does not solve the puzzle, or None if it does."""
    laid: dict[Cell, Placement] = {}
    for placement in layout:
        if fault := _shape_fault(placement, options):
            return fault
        for cell in placement.cells:
            if fault := _cell_fault(board, cell, laid, options):
                return f"the {NAMES[placement.part]} at {cell} {fault}"
            laid[cell] = placement
    parts = [placement.part for placement in layout]
    for part in dict.fromkeys(parts):
        if (used := parts.count(part)) > hand[part]:
            return f"the layout uses {counted(used, NAMES[part])}, but the hand has {hand[part]}"
    return _wiring_fault(board, laid, options)


def _shape_fault(placement: Placement, options: ElectricianOptions) -> str | None:
    part, cells = placement.part, placement.cells
    size = 2 if part is Part.DOUBLE_STRAIGHT and options.long_double else 1
    if len(cells) != size:
        return f"a {NAMES[part]} covers {counted(size, 'cell')}, not {len(cells)}"
    if size == 2:
        sides = [side for side in SIDES if beside(cells[0], side) == cells[1]]
        if not sides:
            return (
                f"the cells of a double straight are neighbours, unlike {cells[0]} and {cells[1]}"
            )
        rotations: tuple[str, ...] = ("NS",) if sides[0] in "NS" else ("EW",)
    else:
        rotations = _ROTATIONS.get(part, ("NESW", "NS", "EW"))  # else the one-cell crossover
    if placement.ports not in rotations:
        return f"the {NAMES[part]} at {cells[0]} cannot have the ports {placement.ports or 'none'}"
    return None


def _cell_fault(
    board: Board, cell: Cell, laid: dict[Cell, Placement], options: ElectricianOptions
) -> str | None:
    if not board.is_free(cell):
        return "covers an obstacle" if cell in board.obstacles else "is off the board"
    if cell in laid:
        return "overlaps another part"
    if options.bare_end_points and cell in (board.start, board.end):
        return "covers a bare end point"
    return None


def _wiring_fault(
    board: Board, laid: dict[Cell, Placement], options: ElectricianOptions
) -> str | None:
    ports = {cell: placement.ports for cell, placement in laid.items()}
    for name, cell in (("start", board.start), ("end", board.end)):
        if options.bare_end_points:
            ports[cell] = SIDES
        elif cell not in laid:
            return f"no part covers the {name} at {cell}"
    last = board.start
    live = [(board.start, side) for side in ports[board.start]]  # current leaves a cell by a side
    seen = set(live)
    for cell, side in live:
        onward = beside(cell, side)
        if OPPOSITE[side] not in ports.get(onward, ""):
            continue
        if onward == board.end:
            return None
        # The two wires of a crossover do not touch, so current goes straight through any double.
        double = onward in laid and laid[onward].part is Part.DOUBLE_STRAIGHT
        for way_out in side if double else ports[onward]:
            if (onward, way_out) not in seen:
                seen.add((onward, way_out))
                live.append((onward, way_out))
                last = onward
    return f"the wire from the start breaks off at {last}, short of the end"
