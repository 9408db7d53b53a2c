"""Which part of the hand lies where on a route, for drawing an answer."""

from itertools import pairwise

from wiresolve.grid.cells import OPPOSITE, SIDES, follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT, Part, Placement
from wiresolve.logic.puzzle import LogicPuzzle

STRAIGHT_ON, TURN, DOUBLE, NO_PART = "scd "  # a route's shapes are a word of these letters
_WILD = Part.THREE_WAY, Part.FOUR_WAY
_FITS = {STRAIGHT_ON: (STRAIGHT, *_WILD), TURN: (CURVE, *_WILD), DOUBLE: (DOUBLE_STRAIGHT,)}


def parts_on_route(puzzle: LogicPuzzle, route: str) -> tuple[Placement, ...]:
    """One way to lay the hand along a route that solves the puzzle, from the start."""
    cells, laid = follow(puzzle.board.start, route), dict(puzzle.clues.laid)
    shapes = "".join(
        NO_PART if cell in laid else STRAIGHT_ON if into == out else TURN
        for cell, (into, out) in zip(cells[1:], pairwise(route), strict=False)
    )
    left, placements = _parts_used(puzzle, shapes), []
    shapes = shapes.replace(2 * STRAIGHT_ON, DOUBLE + NO_PART, left[DOUBLE_STRAIGHT])
    for at, shape in enumerate(shapes, 1):
        if shape != NO_PART:
            part = next(part for part in _FITS[shape] if left[part])
            left[part] -= 1
            ports = _ports(part, {OPPOSITE[route[at - 1]], route[at]})
            placements.append(Placement(part, cells[at : at + 1 + (shape == DOUBLE)], ports))
    return tuple(placements)


def _parts_used(puzzle: LogicPuzzle, shapes: str) -> dict[Part, int]:
    """As many doubles as can be. With no hand, the parts are plain straights and curves."""
    hand, endless = puzzle.hand, puzzle.endless
    if hand is None:
        hand, endless = Hand(), frozenset({STRAIGHT, CURVE})
    wild = hand.three_way + hand.four_way
    for doubles in range(shapes.count(2 * STRAIGHT_ON), -1, -1):
        for turning in range(wild + 1):  # the wild parts that stand for curves
            counts = {
                STRAIGHT: shapes.count(STRAIGHT_ON) - 2 * doubles - (wild - turning),
                CURVE: shapes.count(TURN) - turning,
                DOUBLE_STRAIGHT: doubles,
            }
            if all(n >= 0 if part in endless else n == hand[part] for part, n in counts.items()):
                return counts | {part: hand[part] for part in _WILD}
    raise ValueError(f"the route does not use up the hand of {puzzle.id}")


def _ports(part: Part, used: set[str]) -> str:
    spare = [side for side in SIDES if side not in used]
    dangling = spare[: {Part.THREE_WAY: 1, Part.FOUR_WAY: 2}.get(part, 0)]
    return "".join(side for side in SIDES if side in used or side in dangling)
