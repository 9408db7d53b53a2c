"""The judge of layouts. It shares no code with a solver: it follows the wire as a player would."""

from collections.abc import Mapping
from functools import lru_cache, partial

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, STEPS, Cell, beside, follow, spell_route
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import NAMES, PARTS, Layout, Placement, picture_of, read_picture, so_many
from wiresolve.rules.options import ElectricianOptions

Wire = tuple[Cell, str]  # a cell, and the sides that one wire joins in it

_CROSSINGS = {side: (*STEPS[side], OPPOSITE[side]) for side in SIDES}  # and the side entered by
_PICTURES = [{str(part): picture_of(part, long) for part in PARTS} for long in (False, True)]
_CLOCKWISE = str.maketrans("NESW", "ESWN")


def find_fault(
    board: Board, hand: Hand, layout: Layout, options: ElectricianOptions, *, priced: bool = False
) -> str | None:
    """Why the layout does not solve the puzzle, or None if it does.

    The game lets a stray part lie. With several ends, shapes or prices, every part must be joined.
    """
    end_points = board.start, *board.ends
    pictures = _PICTURES[options.long_double] | {shape: shape.picture for shape, _ in hand.shapes}
    bare = end_points if options.bare_end_points else ()
    laid: dict[Cell, str] = {}
    used: dict[str, int] = {}
    for placement in layout:
        part, cells, wiring = placement.part, placement.cells, placement.wiring
        fits = part not in pictures or _can_lie(pictures[part], _moved_home(cells), wiring)
        if not fits and (options.long_double or not _is_crossover(placement)):
            return _shape_fault(placement, len(read_picture(pictures[part])))
        for cell, wires in zip(cells, wiring, strict=False):
            if cell in laid or cell in bare or not board.is_free(cell):
                return f"{_the(placement, cell)} {_why_not(board, cell, laid)}"
            if "+" in wires and cell in end_points and part not in NAMES:
                return f"{_the(placement, cell)} has separate wires on an end point"
            laid[cell] = wires
        used[part] = used.get(part, 0) + 1
    for name, count in used.items():
        if count > hand[name]:
            return f"the layout uses {so_many(count, name)}, but the hand has {hand[name]}"
    for cell in () if bare else end_points:
        if cell not in laid:
            return f"no part covers the {'start' if cell == board.start else 'end'} at {cell}"
    if not (board.more_ends or hand.shapes):
        return _wiring_fault(board, laid, layout if priced else ())
    return _wiring_fault(board, laid | _one_way_crossovers(layout, laid, bare), layout)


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


def traced(board: Board, layout: Layout) -> tuple[tuple[Placement, ...], str | None]:
    """The parts that current reaches, nearest the start first, and its route to a single end."""
    on = {cell: laid for laid in layout for cell in laid.cells}
    wires = {cell: on[cell].wiring[on[cell].cells.index(cell)] for cell in on}
    came_from, route = _live_wires(board, wires), []
    wire = None if board.more_ends else next(wire for wire in came_from if wire[0] == board.end)
    while wire:
        route.append(wire[0])
        wire = came_from[wire]
    reached = dict.fromkeys(on[cell] for cell, _ in came_from if cell in on)
    return tuple(reached), spell_route(route[::-1]) or None


def _live_wires(board: Board, laid: dict[Cell, str]) -> dict[Wire, Wire | None]:
    """Each wire that current reaches, nearest the start first, with the one that it came from.

    An end point with no part on it joins all its sides.
    """
    cells = dict.fromkeys((board.start, *board.ends), SIDES) | laid
    waiting = [(board.start, sides) for sides in cells[board.start].split("+")]
    came_from: dict[Wire, Wire | None] = dict.fromkeys(waiting)
    for wire in waiting:
        (x, y), sides = wire
        for side in sides:
            dx, dy, way_in = _CROSSINGS[side]
            onward = x + dx, y + dy
            for met in cells[onward].split("+") if onward in cells else ():
                if way_in in met and (onward, met) not in came_from:
                    came_from[onward, met] = wire
                    waiting.append((onward, met))
    return came_from


def _wiring_fault(board: Board, laid: dict[Cell, str], to_join: Layout) -> str | None:
    powered = dict(_live_wires(board, laid).keys())
    for end in board.ends:
        if end not in powered and board.more_ends:
            return f"no wire from the start reaches the end at {end}"
        if end not in powered:
            return f"the wire from the start breaks off at {[*powered][-1]}, short of the end"
    for placement in to_join:
        if powered.keys().isdisjoint(placement.cells):
            return f"{_the(placement, placement.cells[0])} is not joined to the start"
    return None


def _one_way_crossovers(
    layout: Layout, laid: dict[Cell, str], bare: tuple[Cell, ...]
) -> dict[Cell, str]:
    """A one-cell double straight is no bridge: it runs only the way in which it meets more wire."""
    cells = dict.fromkeys(bare, SIDES) | laid

    def meetings(cell: Cell, sides: str) -> int:
        return sum(OPPOSITE[side] in cells.get(beside(cell, side), "") for side in sides)

    crossovers = [each.cells[0] for each in layout if _is_crossover(each)]
    return {cell: max("NS", "EW", key=partial(meetings, cell)) for cell in crossovers}


def _is_crossover(placement: Placement) -> bool:
    return placement.part in NAMES and placement.wiring == ("NS+EW",)


def _shape_fault(placement: Placement, size: int) -> str:
    """What is wrong with a part that does not look like its picture."""
    cells, wiring = placement.cells, placement.wiring
    if len(cells) != size:
        name = NAMES.get(placement.part, placement.part)
        return f"a {name} covers {counted(size, 'cell')}, not {len(cells)}"
    how = f"wires {', '.join(wiring)}" if placement.wires else f"ports {placement.ports or 'none'}"
    where = f" on {' and '.join(map(str, cells))}" if size > 1 else ""
    return f"{_the(placement, cells[0])} cannot have the {how}{where}"


def _moved_home(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if len(cells) == 1:
        return ((0, 0),)
    return tuple([(x - cells[0][0], y - cells[0][1]) for x, y in cells])


@lru_cache(maxsize=1024)
def _can_lie(picture: str, cells: tuple[Cell, ...], wiring: tuple[str, ...]) -> bool:
    """Whether some quarter turns make these cells and wires look like the picture."""
    laid, outlines = dict(zip(cells, wiring, strict=False)), []
    for _ in range(4):
        laid = {(-y, x): wires.translate(_CLOCKWISE) for (x, y), wires in laid.items()}
        outlines.append(_outline(laid))
    return _outline(read_picture(picture)) in outlines


def _outline(laid: Mapping[Cell, str]) -> dict[Cell, list[list[str]]]:
    """What is left once the place on the board, and the order of the letters, are forgotten."""
    left, top = min(laid, default=(0, 0))
    return {(x - left, y - top): sorted(map(sorted, laid[x, y].split("+"))) for x, y in laid}


def _the(placement: Placement, cell: Cell) -> str:
    return f"the {NAMES.get(placement.part, placement.part)} at {cell}"


def _why_not(board: Board, cell: Cell, laid: dict[Cell, str]) -> str:
    """What is wrong with covering a cell that may not be covered."""
    if not board.is_free(cell):
        return "covers an obstacle" if cell in board.obstacles else "is off the board"
    return "overlaps another part" if cell in laid else "covers a bare end point"
