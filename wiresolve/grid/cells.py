"""Cells, sides and routes."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_SIDE
from wiresolve.common.text import quoted

Cell = tuple[int, int]  # (x, y), counted from 1 at the top left
Route = tuple[Cell, ...]

SIDES = "NESW"
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

_SIDE_OF_STEP = {step: side for side, step in STEPS.items()}
_COMPASS = {"NORTH": "N", "EAST": "E", "SOUTH": "S", "WEST": "W"}


def beside(cell: Cell, side: str) -> Cell:
    dx, dy = STEPS[side]
    return cell[0] + dx, cell[1] + dy


def side_towards(cell: Cell, neighbour: Cell) -> str:
    return _SIDE_OF_STEP[neighbour[0] - cell[0], neighbour[1] - cell[1]]


def spell_route(route: Sequence[Cell]) -> str:
    """The route's steps, such as `EESS`."""
    return "".join([side_towards(cell, onward) for cell, onward in pairwise(route)])


def follow(start: Cell, steps: str) -> Route:
    """The cells that steps such as `EESS` pass through, the start included."""
    route = [start]
    x, y = start
    for side in steps:
        dx, dy = STEPS[side]
        x, y = cell = x + dx, y + dy
        route.append(cell)
    return tuple(route)


def read_steps(steps: Iterable[str]) -> str:
    """`EESS`, from `eess`, `E, E, S, S`, `2E 2S`, `east east south south` or a list of steps."""
    try:
        text = steps if isinstance(steps, str) else " ".join(steps)
    except TypeError:
        raise InputError("a route is its steps, as text such as 'EESS' or as a list") from None
    words = re.compile("|".join(_COMPASS), re.IGNORECASE | re.ASCII)
    letters = words.sub(lambda word: _COMPASS[word[0].upper()], text)
    letters = re.sub(r"[\s,;>'\"]|-(?![0-9])", "", letters)
    if stray := re.search(r"[^NESWnesw0-9]", letters):
        raise InputError(f"{quoted(stray[0])} is not a step: write N, E, S or W, such as EESS")
    letters = letters.upper()
    if not re.fullmatch(r"(?:[0-9]{0,5}[NESW])++", letters):
        raise InputError("a route is steps N, E, S or W with any counts in front: EESS or 2E 2S")
    runs = [(int(count or 1), side) for count, side in re.findall(r"([0-9]*)(.)", letters)]
    if sum(count for count, _ in runs) > MAX_SIDE**2:
        raise InputError(f"the route is longer than the limit of {MAX_SIDE**2:,} steps")
    return "".join(count * side for count, side in runs)
