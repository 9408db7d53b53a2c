"""Which part of the hand lies where on a route, for drawing an answer."""

from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.puzzle.grid import OPPOSITE, SIDES, follow
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import Part


def parts_on_route(puzzle: LogicPuzzle, route: str) -> tuple[Placement, ...]:
    """One way to lay the hand along a route that solves the puzzle, from the start."""
    cells, laid = follow(puzzle.board.start, route), dict(puzzle.clues.laid)
    plenty = Hand(straight=len(route), curve=len(route))
    left = {part: (plenty if puzzle.hand is None else puzzle.hand)[part] for part in Part}
    placements, at = [], 1
    while at < len(route):
        straight, sides = route[at - 1] == route[at], {OPPOSITE[route[at - 1]], route[at]}
        if cells[at] in laid:
            at += 1
            continue
        fits = [Part.STRAIGHT if straight else Part.CURVE, Part.THREE_WAY, Part.FOUR_WAY]
        if straight and route[at + 1 : at + 2] == route[at] and cells[at + 1] not in laid:
            fits.insert(0, Part.DOUBLE_STRAIGHT)
        part = next(part for part in fits if left[part])
        left[part] -= 1
        length = 2 if part is Part.DOUBLE_STRAIGHT else 1
        placements.append(Placement(part, cells[at : at + length], _ports(part, sides)))
        at += length
    return tuple(placements)


def _ports(part: Part, used: set[str]) -> str:
    spare = [side for side in SIDES if side not in used]
    dangling = spare[: {Part.THREE_WAY: 1, Part.FOUR_WAY: 2}.get(part, 0)]
    return "".join(side for side in SIDES if side in used or side in dangling)
