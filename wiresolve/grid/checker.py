"""The judge of layouts. It shares no code with a solver: it follows the wire as a player would."""

from collections.abc import Mapping
from functools import lru_cache, partial

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, beside, follow, spell_route
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import (
    NAMES,
    PARTS,
    Layout,
    Placement,
    picture_of,
    read_picture,
    so_many,
    wires_on,
)
from wiresolve.rules.options import ElectricianOptions

Wire = tuple[Cell, str]  # a cell, and the sides that one wire joins in it
Outline = dict[Cell, list[list[str]]]

_PICTURES = [{str(part): picture_of(part, long) for part in PARTS} for long in (False, True)]
_CLOCKWISE = str.maketrans("NESW", "ESWN")


def find_fault(
    board: Board, hand: Hand, layout: Layout, options: ElectricianOptions, *, priced: bool = False
) -> str | None:
    """Why the layout does not solve the puzzle, or None if it does.

    The game lets a stray part lie. With several ends, shapes or prices, every part must be joined.
    """
    end_points = board.start, board.end, *board.more_ends
    bare = end_points if options.bare_end_points else ()
    pictures = _PICTURES[options.long_double]
    if hand.shapes:
        pictures = pictures | {shape: shape.picture for shape, _ in hand.shapes}
    laid: dict[Cell, str] = {}
    for placement in layout:
        picture = pictures.get(placement.part, "")  # none for a part that is not in the hand
        if (wiring := _wiring(placement, picture, options.long_double)) is None:
            return _shape_fault(placement, len(read_picture(picture)))
        for cell, wires in wiring:
            if cell in laid or cell in bare or not board.is_free(cell):
                return f"{_the(placement, cell)} {_why_not(board, cell, laid)}"
            if "+" in wires and cell in end_points and placement.part not in NAMES:
                return f"{_the(placement, cell)} has separate wires on an end point"
            laid[cell] = wires
    used = [placement.part for placement in layout]
    for name in dict.fromkeys(used):
        if (count := used.count(name)) > hand[name]:
            return f"the layout uses {so_many(count, name)}, but the hand has {hand[name]}"
    for cell in () if bare else end_points:
        if cell not in laid:
            return f"no part covers the {'start' if cell == board.start else 'end'} at {cell}"
    for cell in bare:
        laid[cell] = SIDES  # a terminal joins all its sides
    if branching := board.more_ends or hand.shapes:
        laid |= _one_way_crossovers(layout, laid)
    return _wiring_fault(board, laid, layout if priced or branching else ())


def _wiring_fault(board: Board, laid: dict[Cell, str], to_join: Layout) -> str | None:
    powered = dict(_live_wires(board.start, laid).keys())
    for end in board.ends:
        if end not in powered and board.more_ends:
            return f"no wire from the start reaches the end at {end}"
        if end not in powered:
            return f"the wire from the start breaks off at {[*powered][-1]}, short of the end"
    for placement in to_join if len(powered) < len(laid) else ():
        if powered.keys().isdisjoint(placement.cells):
            return f"{_the(placement, placement.cells[0])} is not joined to the start"
    return None


def verified(
    layout: tuple[Placement, ...], board: Board, hand: Hand, options: ElectricianOptions
) -> tuple[Placement, ...]:
    """A solver's layout, once it has passed."""
    if fault := find_fault(board, hand, layout, options, priced=True):
        raise AssertionError(f"the solver laid a layout that the checker refuses: {fault}")
    return layout


def step_fault(board: Board, steps: str, *, whole: bool = False) -> str | None:
    """Why these steps cannot begin a route, or be the `whole` of one, whatever the parts."""
    route, seen = follow(board.start, steps), {board.start}
    for number, cell in enumerate(route[1:], 1):
        if cell in board.obstacles:
            return f"step {number} runs into the obstacle at {cell}"
        if not board.is_free(cell):
            return f"step {number} leaves the board"
        if cell in seen:
            return f"step {number} comes back to {cell}, and parts cannot overlap"
        seen.add(cell)
    if board.end in route[:-1] or (whole and route[-1] != board.end):
        return f"the route stops at {route[-1]}, but the end is at {board.end}"
    return None


def traced(board: Board, layout: Layout) -> tuple[tuple[Placement, ...], str | None]:
    """The parts that current reaches, nearest the start first, and its route to a single end."""
    on = {cell: laid for laid in layout for cell in laid.cells}
    terminals = dict.fromkeys((board.start, *board.ends), SIDES)
    came_from, route = _live_wires(board.start, terminals | wires_on(*layout)), []
    wire = None if board.more_ends else next(wire for wire in came_from if wire[0] == board.end)
    while wire:
        route.append(wire[0])
        wire = came_from[wire]
    reached = dict.fromkeys(on[cell] for cell, _ in came_from if cell in on)
    return tuple(reached), spell_route(route[::-1]) or None


def _live_wires(start: Cell, laid: dict[Cell, str]) -> dict[Wire, Wire | None]:
    """Each wire that current reaches, nearest the start first, with the one that it came from."""
    waiting = [(start, sides) for sides in laid[start].split("+")]
    came_from: dict[Wire, Wire | None] = dict.fromkeys(waiting)
    for wire in waiting:
        for onward, way_in in _exits(wire):
            if way_in in (met := laid.get(onward, "")):
                if "+" in met:
                    met = next(sides for sides in met.split("+") if way_in in sides)
                if (reached := (onward, met)) not in came_from:
                    came_from[reached] = wire
                    waiting.append(reached)
    return came_from


@lru_cache(maxsize=4096)
def _exits(wire: Wire) -> list[tuple[Cell, str]]:
    """Each cell that a wire points to, and the side by which it would enter."""
    return [(beside(wire[0], side), OPPOSITE[side]) for side in wire[1]]


def _one_way_crossovers(layout: Layout, laid: dict[Cell, str]) -> dict[Cell, str]:
    """A one-cell double straight is no bridge: it runs only the way in which it meets more wire."""

    def meetings(cell: Cell, sides: str) -> int:
        return sum(way_in in laid.get(onward, "") for onward, way_in in _exits((cell, sides)))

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


@lru_cache(maxsize=4096)
def _wiring(placement: Placement, picture: str, long_double: bool) -> list[Wire] | None:
    """Each cell with its wires, or None if they do not look like the picture, however turned."""
    laid = wires_on(placement)
    if not picture or (_is_crossover(placement) and not long_double):
        return [*laid.items()]
    fits = len(laid) == len(placement.cells) and _outline(laid) in _outlines(picture)
    return [*laid.items()] if fits else None


@lru_cache(maxsize=64)
def _outlines(picture: str) -> list[Outline]:
    cells, outlines = read_picture(picture), []
    for _ in range(4):
        cells = {(-y, x): wires.translate(_CLOCKWISE) for (x, y), wires in cells.items()}
        outlines.append(_outline(cells))
    return outlines


def _outline(laid: Mapping[Cell, str]) -> Outline:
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
