"""Which part of the hand lies where on a route, for drawing an answer."""

from itertools import pairwise

from wiresolve.grid.cells import OPPOSITE, SIDES, follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT, Part, Placement
from wiresolve.logic.puzzle import LogicPuzzle


def parts_on_route(puzzle: LogicPuzzle, route: str) -> tuple[Placement, ...]:
    """One way to lay the hand along a route that solves the puzzle, from the start."""
    cells, laid = follow(puzzle.board.start, route), dict(puzzle.clues.laid)
    hand = _hand_used(puzzle, route)
    left = {part: hand[part] for part in Part}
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


def _hand_used(puzzle: LogicPuzzle, route: str) -> Hand:
    """The hand with a count for each endless kind, such that a right route uses it up.

    It has as many doubles as can be. With no hand, it is plain straights and curves.
    """
    hand, endless = puzzle.hand, puzzle.endless
    if hand is None:
        hand, endless = Hand(), frozenset({STRAIGHT, CURVE})
    laid, cells = dict(puzzle.clues.laid), follow(puzzle.board.start, route)[1:]
    shapes = "".join(
        " " if cell in laid else "s" if into == out else "c"
        for cell, (into, out) in zip(cells, pairwise(route), strict=False)
    )
    wild = hand.three_way + hand.four_way
    for doubles in range(shapes.count("ss"), -1, -1):
        for turning in range(wild + 1):  # the wild parts that stand for curves
            counts = {
                STRAIGHT: shapes.count("s") - 2 * doubles - (wild - turning),
                CURVE: shapes.count("c") - turning,
                DOUBLE_STRAIGHT: doubles,
            }
            if all(n >= 0 if part in endless else n == hand[part] for part, n in counts.items()):
                return Hand(counts[STRAIGHT], counts[CURVE], hand.three_way, hand.four_way, doubles)
    raise ValueError(f"the route {route} does not use up the hand of {puzzle.id}")


def _ports(part: Part, used: set[str]) -> str:
    spare = [side for side in SIDES if side not in used]
    dangling = spare[: {Part.THREE_WAY: 1, Part.FOUR_WAY: 2}.get(part, 0)]
    return "".join(side for side in SIDES if side in used or side in dangling)
