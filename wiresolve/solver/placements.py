"""Laying real parts, with their owners and their ports, on the pieces of a cover."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.checker import find_fault
from wiresolve.puzzle.grid import OPPOSITE, SIDES, beside
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import (
    CURVE,
    DOUBLE_STRAIGHT,
    FOUR_WAY,
    LETTERS,
    STRAIGHT,
    THREE_WAY,
    Part,
    acts_as,
)
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.best_cover import Choice
from wiresolve.solver.engines.cover import END, OVERHANG, PAIR, RUN, TURN, Cover, overhung_cells
from wiresolve.solver.helper_hands import PLAYER

Supply = tuple[str | None, Part]  # an owner and a kind of part

NO_STEP = " "  # into the start, and out of the end
_ARMS = {STRAIGHT: 2, CURVE: 2, THREE_WAY: 3, FOUR_WAY: 4, DOUBLE_STRAIGHT: 4}  # as a crossover
_PARTS = {letter: part for part, letter in LETTERS.items()}
_LENGTHWAYS = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}


def checked_layout(
    choice: Choice,
    board: Board,
    hand: Hand,
    helpers: Mapping[str, Hand],
    options: ElectricianOptions,
) -> tuple[Placement, ...]:
    """The layout of a choice, once the checker has passed it."""
    lent = [(name, helpers[name]) for name in choice.team]
    supplies = assign_parts(choice.cover, [(PLAYER if helpers else None, hand), *lent], options)
    layout = place_parts(choice.cover, supplies, options)
    for _, parts in lent:
        hand += parts
    return verified(layout, board, hand, options)


def verified(
    layout: tuple[Placement, ...], board: Board, hand: Hand, options: ElectricianOptions
) -> tuple[Placement, ...]:
    if fault := find_fault(board, hand, layout, options):
        raise AssertionError(f"the solver laid a layout that the checker refuses: {fault}")
    return layout


def assign_parts(
    cover: Cover, hands: Sequence[tuple[str | None, Hand]], options: ElectricianOptions
) -> list[Supply]:
    """An owner and a part for each piece, from hands of which the first is the player's.

    It takes all that it can use of each supply in turn. The sets of parts that fit a cover form a
    matroid, so that borrows the fewest parts, and then spends the fewest wild ones.
    """
    runs, turns, singles, pairs, _ = cover.used
    ends = singles - runs - turns
    straights: list[Supply] = []
    curves: list[Supply] = []
    wilds: list[Supply] = []
    doubles: list[Supply] = []
    double_is_long = acts_as(DOUBLE_STRAIGHT, options.long_double) is DOUBLE_STRAIGHT
    for owner, part, held in _supplies(hands):
        if not held:
            continue
        if part is DOUBLE_STRAIGHT and double_is_long:
            doubles += [(owner, part)] * (held if held < pairs else pairs)
            pairs -= held
            continue
        if part is CURVE:
            taken, room = curves, turns + ends - len(curves)
        elif part is STRAIGHT or part is DOUBLE_STRAIGHT:
            taken, room = straights, runs + ends - len(straights)
        else:
            taken, room = wilds, singles
        count = min(held, room, singles)
        taken += [(owner, part)] * count
        singles -= count
        if not singles and pairs <= 0:
            break
    # Plain parts beyond those that the middle needs go on the end points.
    for_ends = straights[runs:] + curves[turns:]
    pile = {RUN: straights[:runs], TURN: curves[:turns], END: for_ends}
    return [(pile.get(piece, doubles) or wilds).pop(0) for piece in cover.pieces]


def _supplies(hands: Sequence[tuple[str | None, Hand]]) -> Iterator[tuple[str | None, Part, int]]:
    """Who has how many of what, in the order to spend them: the player's first, and wilds last."""
    for group in (hands[:1], hands[1:]):
        for owner, hand in group:
            yield owner, STRAIGHT, hand.straight
            yield owner, CURVE, hand.curve
            yield owner, DOUBLE_STRAIGHT, hand.double_straight
        for owner, hand in group:
            yield owner, THREE_WAY, hand.three_way
            yield owner, FOUR_WAY, hand.four_way


def place_parts(
    cover: Cover, supplies: Sequence[Supply], options: ElectricianOptions
) -> tuple[Placement, ...]:
    """Each part on its piece's cells, turned so that the wire runs through."""
    route, steps = cover.route, NO_STEP + cover.steps + NO_STEP
    at = 1 if options.bare_end_points else 0  # the wire enters route[at] by steps[at]
    layout = []
    for piece, (owner, part) in zip(cover.pieces, supplies, strict=True):
        if piece == PAIR:
            cells, ports = route[at : at + 2], _LENGTHWAYS[steps[at + 1]]
            at += 1
        elif piece == OVERHANG:
            behind, beyond = overhung_cells(route, cover.steps)
            cells, ports = (route[at], beyond if at else behind), _LENGTHWAYS[steps[at or 1]]
        else:
            cells, ports = route[at : at + 1], _ports(part, steps[at : at + 2])
        at += 1
        layout.append(Placement(part, cells, ports, owner))
    return tuple(layout)


@cache  # a small board has few ways to lay a part, so its layouts share them
def shared_placement(letter: str, on_two_cells: bool, x: int, y: int, steps: str) -> Placement:
    """A part with no owner, for a wire that comes into (x, y) and goes on by these two steps."""
    part, cell = _PARTS[letter], (x, y)
    if on_two_cells:
        return Placement(part, (cell, beside(cell, steps[1])), _LENGTHWAYS[steps[1]])
    return Placement(part, (cell,), _ports(part, steps))


@cache
def _ports(part: Part, steps: str) -> str:
    """Turn a one-cell part to take the step into its cell and the step out. Other arms dangle."""
    wired = (OPPOSITE.get(steps[0], "") + steps[1]).strip()
    first = wired[0]
    spare = SIDES[SIDES.index(first) - 1] if part is CURVE else OPPOSITE[first] + SIDES
    arms = list(dict.fromkeys(wired + spare))[: _ARMS[part]]
    return "".join([side for side in SIDES if side in arms])
