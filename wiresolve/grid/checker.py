"""The judge of layouts. It shares no code with a solver: it follows the wire as a player would."""

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, STEPS, Cell, follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import DOUBLE_STRAIGHT, NAMES, Layout, Part, Placement
from wiresolve.rules.options import ElectricianOptions

_ROTATIONS = {
    Part.STRAIGHT: ("NS", "EW"),
    Part.CURVE: ("NE", "ES", "SW", "NW"),
    Part.THREE_WAY: ("NES", "ESW", "NSW", "NEW"),
    Part.FOUR_WAY: ("NESW",),
    Part.DOUBLE_STRAIGHT: ("NESW", "NS", "EW"),  # where it is a one-cell crossover
}
_CROSSINGS = {side: (*STEPS[side], OPPOSITE[side]) for side in SIDES}  # and the side entered by
_LENGTHWAYS = {(0, 1): ("NS",), (1, 0): ("EW",)}  # by how far apart a double's cells are


def find_fault(board: Board, hand: Hand, layout: Layout, options: ElectricianOptions) -> str | None:
    """Why the layout does not solve the puzzle, or None if it does."""
    laid: dict[Cell, Placement] = {}
    used: dict[Part, int] = {}
    bare = (board.start, board.end) if options.bare_end_points else ()
    for placement in layout:
        part, cells = placement.part, placement.cells
        usual = (
            part is not DOUBLE_STRAIGHT and len(cells) == 1 and placement.ports in _ROTATIONS[part]
        )
        if not usual and (fault := _shape_fault(placement, options)):
            return fault
        for cell in cells:
            if cell in laid or cell in bare or not board.is_free(cell):
                return f"the {NAMES[part]} at {cell} {_why_not(board, cell, laid)}"
            laid[cell] = placement
        used[part] = used[part] + 1 if part in used else 1
    for part, count in used.items():
        if count > hand[part]:
            return f"the layout uses {counted(count, NAMES[part])}, but the hand has {hand[part]}"
    if not bare and board.start not in laid:
        return f"no part covers the start at {board.start}"
    if not bare and board.end not in laid:
        return f"no part covers the end at {board.end}"
    return _wiring_fault(board, laid)


def step_fault(board: Board, steps: str) -> str | None:
    """Why no route can begin with these steps whatever the parts, or None if each step is legal."""
    route, seen = follow(board.start, steps), {board.start}
    for number, cell in enumerate(route[1:], 1):
        if cell in board.obstacles:
            return f"step {number} runs into the obstacle at {cell}"
        if not board.is_free(cell):
            return f"step {number} leaves the board"
        if cell in seen:
            return f"step {number} comes back to {cell}, and parts cannot overlap"
        seen.add(cell)
    if board.end in route[:-1]:
        return f"the route stops at {route[-1]}, but the end is at {board.end}"
    return None


def _shape_fault(placement: Placement, options: ElectricianOptions) -> str | None:
    part, cells = placement.part, placement.cells
    size = 2 if part is DOUBLE_STRAIGHT and options.long_double else 1
    if len(cells) != size:
        return f"a {NAMES[part]} covers {counted(size, 'cell')}, not {len(cells)}"
    rotations: tuple[str, ...] | None = _ROTATIONS[part]
    if size == 2:
        (x, y), (other_x, other_y) = cells
        rotations = _LENGTHWAYS.get((abs(x - other_x), abs(y - other_y)))
    if rotations is None:
        return f"the cells of a double straight are neighbours, unlike {cells[0]} and {cells[1]}"
    if placement.ports not in rotations:
        return f"the {NAMES[part]} at {cells[0]} cannot have the ports {placement.ports or 'none'}"
    return None


def _why_not(board: Board, cell: Cell, laid: dict[Cell, Placement]) -> str:
    """What is wrong with covering a cell that may not be covered."""
    if not board.is_free(cell):
        return "covers an obstacle" if cell in board.obstacles else "is off the board"
    return "overlaps another part" if cell in laid else "covers a bare end point"


def _wiring_fault(board: Board, laid: dict[Cell, Placement]) -> str | None:
    """Send current from the start. An end point with no part on it is open on every side."""
    last = start = board.start
    # Current leaves a cell by a side.
    live = [(start, side) for side in (laid[start].ports if start in laid else SIDES)]
    seen, end = set(live), board.end
    for (x, y), side in live:
        dx, dy, way_in = _CROSSINGS[side]
        onward = x + dx, y + dy
        if onward not in laid:
            if onward == end:
                return None
            continue
        placement = laid[onward]
        if way_in not in placement.ports:
            continue
        if onward == end:
            return None
        # The two wires of a crossover do not touch, so current goes straight through any double.
        for way_out in side if placement.part is DOUBLE_STRAIGHT else placement.ports:
            if way_out != way_in and (leaving := (onward, way_out)) not in seen:
                seen.add(leaving)
                live.append(leaving)
                last = onward
    return f"the wire from the start breaks off at {last}, short of the end"
