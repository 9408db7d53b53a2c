"""Laying real parts, with their owners and their ports, on the pieces of a cover."""

from collections.abc import Iterator, Mapping
from functools import cache

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import quoted
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.checker import find_fault
from wiresolve.puzzle.grid import OPPOSITE, SIDES, spell_route
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import WILD, Part
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.best_cover import Find, choose
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.engines.cover import Cover, Shape

PLAYER = "you"  # the owner of the player's own parts
MAX_HELPERS = 3

_Supply = tuple[str | None, Part]  # an owner and a kind of part
_ARMS = {Part.STRAIGHT: 2, Part.CURVE: 2, Part.THREE_WAY: 3, Part.FOUR_WAY: 4}


def checked_helpers(helpers: Mapping[str, Hand] | None) -> dict[str, Hand]:
    if helpers and len(helpers) > MAX_HELPERS:
        raise InputError(f"{len(helpers)} helpers is past the limit of {MAX_HELPERS}")
    for name in helpers or ():
        if not name.strip() or name == PLAYER or len(name) > MAX_NAME_LENGTH:
            raise InputError(
                f"{quoted(name)} cannot be a helper's name: it must have 1 to {MAX_NAME_LENGTH} "
                f"characters, and not be {PLAYER!r}"
            )
    return dict(helpers or {})


def best_layout(
    find: Find, board: Board, hand: Hand, helpers: Mapping[str, Hand], options: ElectricianOptions
) -> tuple[tuple[Placement, ...], str, bool] | None:
    """The best layout, checked; its steps; and whether it is proved best. None if there is none."""
    stocks = {name: Stock.of(parts, options) for name, parts in helpers.items()}
    choice = choose(find, Stock.of(hand, options), stocks)
    if choice is None:
        return None
    team = {name: helpers[name] for name in choice.team}
    steps = spell_route(choice.cover.route)
    supplies = _supplies(hand, PLAYER if helpers else None, team)
    layout = _place(choice.cover, steps, _assign(choice.cover, supplies, options))
    if fault := find_fault(board, sum(team.values(), hand), layout, options):
        raise AssertionError(f"the solver laid a layout that the checker refuses: {fault}")
    return layout, steps, choice.optimal


def parts_for(cover: Cover, hand: Hand, options: ElectricianOptions) -> list[Part]:
    """The parts of the hand that go on the cover's pieces."""
    return [part for _, part in _assign(cover, _supplies(hand, None, {}), options)]


def _supplies(
    hand: Hand, owner: str | None, team: Mapping[str, Hand]
) -> Iterator[tuple[_Supply, int]]:
    """Who has how many of what, in the order to spend them: one's own first, and wilds last."""
    groups: list[list[tuple[str | None, Hand]]] = [[(owner, hand)], list(team.items())]
    for hands in groups:
        for part in (Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT, *WILD):
            for name, parts in hands:
                if held := parts[part]:
                    yield (name, part), held


def _assign(
    cover: Cover, supplies: Iterator[tuple[_Supply, int]], options: ElectricianOptions
) -> list[_Supply]:
    """A part for each piece. The sets of parts that fit form a matroid, so greed is optimal."""
    used = cover.used
    on_ends = used.singles - used.straights - used.curves
    taken: dict[Shape, list[_Supply]] = {shape: [] for shape in Shape}  # ANY holds the wilds
    straights, curves, wilds = taken[Shape.STRAIGHT], taken[Shape.CURVE], taken[Shape.ANY]
    for supply, held in supplies:
        room = used.singles - len(straights) - len(curves) - len(wilds)
        if supply[1] in WILD:
            shape = Shape.ANY
        elif supply[1] is Part.CURVE:
            shape, room = Shape.CURVE, min(room, used.curves + on_ends - len(curves))
        elif supply[1] is Part.DOUBLE_STRAIGHT and options.long_double:
            shape, room = Shape.DOUBLE, used.doubles - len(taken[Shape.DOUBLE])
        else:
            shape, room = Shape.STRAIGHT, min(room, used.straights + on_ends - len(straights))
        taken[shape] += [supply] * min(held, room)
    # Plain parts beyond those that the middle needs go on the end points.
    for_ends = straights[used.straights :] + curves[used.curves :]
    del straights[used.straights :], curves[used.curves :]
    taken[Shape.ANY] = for_ends
    return [(taken[piece.shape] or wilds).pop(0) for piece in cover.pieces]


def _place(cover: Cover, steps: str, parts: list[_Supply]) -> tuple[Placement, ...]:
    wired = dict.fromkeys(cover.route, "")  # the sides of each cell that the wire crosses
    for at, side in enumerate(steps):
        wired[cover.route[at]] += side
        wired[cover.route[at + 1]] += OPPOSITE[side]
    layout = []
    for (shape, cells), (owner, part) in zip(cover.pieces, parts, strict=True):
        if shape is Shape.DOUBLE:
            ports = "NS" if cells[0][0] == cells[1][0] else "EW"
            cells = cells if cells[0] in wired else cells[::-1]  # the start comes first
        else:
            ports = _ports(part, wired[cells[0]])
        layout.append(Placement(part, cells, ports, owner))
    return tuple(layout)


@cache
def _ports(part: Part, wired: str) -> str:
    """Turn a one-cell part so that it has these sides open; its other arms dangle."""
    first = wired[0]
    spare = SIDES[SIDES.index(first) - 1] if part is Part.CURVE else OPPOSITE[first] + SIDES
    arms = list(dict.fromkeys(wired + spare))[: _ARMS.get(part, 4)]  # else the crossover
    return "".join([side for side in SIDES if side in arms])
