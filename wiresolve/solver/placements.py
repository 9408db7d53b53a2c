"""Laying real parts, with their owners and their ports, on the pieces of a cover."""

from collections.abc import Mapping, Sequence
from functools import cache

from wiresolve.puzzle.board import Board
from wiresolve.puzzle.checker import find_fault
from wiresolve.puzzle.grid import OPPOSITE, SIDES
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement, placement_of
from wiresolve.puzzle.parts import (
    CURVE,
    DOUBLE_STRAIGHT,
    FOUR_WAY,
    STRAIGHT,
    THREE_WAY,
    Part,
    acts_as,
)
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.best_cover import Choice
from wiresolve.solver.engines.cover import END, OVERHANG, PAIR, RUN, TURN, Cover, overhung_cells
from wiresolve.solver.helpers import PLAYER

Supply = tuple[str | None, Part]  # an owner and a kind of part

NO_STEP = " "  # into the start, and out of the end
_ARMS = {STRAIGHT: 2, CURVE: 2, THREE_WAY: 3, FOUR_WAY: 4, DOUBLE_STRAIGHT: 4}  # as a crossover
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
    for owner, part, held in _supplies(hands[:1]) + _supplies(hands[1:]):
        worth = acts_as(part, options.long_double)
        if worth is DOUBLE_STRAIGHT:
            doubles += [(owner, part)] * min(held, pairs - len(doubles))
            continue
        if worth is STRAIGHT:
            taken, room = straights, runs + ends - len(straights)
        elif worth is CURVE:
            taken, room = curves, turns + ends - len(curves)
        else:
            taken, room = wilds, singles
        count = min(held, room, singles)
        taken += [(owner, part)] * count
        singles -= count
    # Plain parts beyond those that the middle needs go on the end points.
    for_ends = straights[runs:] + curves[turns:]
    pile = {RUN: straights[:runs], TURN: curves[:turns], END: for_ends}
    return [(pile.get(piece, doubles) or wilds).pop(0) for piece in cover.pieces]


def _supplies(hands: Sequence[tuple[str | None, Hand]]) -> list[tuple[str | None, Part, int]]:
    """Who has how many of what, in the order to spend them: wild parts last."""
    plain, wild = [], []
    for owner, hand in hands:
        plain += [(owner, STRAIGHT, hand.straight), (owner, CURVE, hand.curve)]
        plain.append((owner, DOUBLE_STRAIGHT, hand.double_straight))
        wild += [(owner, THREE_WAY, hand.three_way), (owner, FOUR_WAY, hand.four_way)]
    return [supply for supply in plain + wild if supply[2]] if hands else []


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
        layout.append(placement_of(part, cells, ports, owner))
    return tuple(layout)


@cache
def _ports(part: Part, steps: str) -> str:
    """Turn a one-cell part to take the step into its cell and the step out. Other arms dangle."""
    wired = (OPPOSITE.get(steps[0], "") + steps[1]).strip()
    first = wired[0]
    spare = SIDES[SIDES.index(first) - 1] if part is CURVE else OPPOSITE[first] + SIDES
    arms = list(dict.fromkeys(wired + spare))[: _ARMS[part]]
    return "".join([side for side in SIDES if side in arms])
