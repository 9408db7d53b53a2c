"""Cells, sides and routes, and the ways that people write a route."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_LINE_BYTES, MAX_SIDE
from wiresolve.common.text import quoted

Cell = tuple[int, int]  # (x, y), counted from 1 at the top left
Route = tuple[Cell, ...]
GivenRoute = Iterable[str] | Iterable[Sequence[int]]  # text, a list of steps or a list of cells

SIDES = "NESW"
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

_SIDE_OF_STEP = {step: side for side, step in STEPS.items()}
_MAX_STEPS = MAX_SIDE**2
# A route keeps to one of these: beside a compass step, "left" or R may mean a turn.
_SPELLINGS = [
    dict(zip(names.split(), 2 * SIDES, strict=False))
    for names in ("north east south west n e s w", "up right down left u r d l", "↑ → ↓ ← ^ > v <")
]
_BETWEEN = r"(?:[\s,;>→'\"()\[\]]|\.\s*$|-(?![0-9]))"
_CELL = re.compile(r"(?<![-0-9.])([0-9]{1,5})(?:\s*,\s*|[ \t;]+)([0-9]{1,5})(?![0-9]|\.[0-9])")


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


def read_steps(route: GivenRoute, start: Cell | None = None) -> str:
    """`EES`, from `ees`, `2E S`, `east east south`, `right right down`, `RRD` or its cells."""
    text = route if isinstance(route, str) else _as_text(route)
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"the route is longer than the limit of {MAX_LINE_BYTES:,} characters")
    if 0 < len(text) <= _MAX_STEPS and not text.strip(SIDES):
        return text
    text = re.sub(r"\b(?:then|and)\b|(?<=[0-9])-(?=[0-9])", ";", text.lower())
    if _CELL.search(text) and not re.sub(_BETWEEN, "", _CELL.sub("", text)):
        return _steps_through([(int(x), int(y)) for x, y in _CELL.findall(text)], start)
    unread = []
    for sides in _SPELLINGS:
        run = rf"(?:(?<![-0-9])([0-9]{{1,5}}) ?[-x*\u00d7]? ?)?({'|'.join(map(re.escape, sides))})"
        unread.append(re.sub(_BETWEEN, "", re.sub(run, " ", text)))
        if not unread[-1] and (runs := re.findall(run, text)):
            if sum(int(count or 1) for count, _ in runs) > _MAX_STEPS:
                raise InputError(f"the route is longer than the limit of {_MAX_STEPS:,} steps")
            return "".join([int(count or 1) * sides[name] for count, name in runs])
    raise InputError(
        f"{quoted(min(unread, key=len))} is not a step of this route. Keep to one way of writing "
        "it, with any count in front: EESS, 2E 2S, RRDD, right right down down, or (1,1) (2,1)"
    )


def _as_text(items: Iterable[object]) -> str:
    try:
        listed: list[Any] = list(islice(items, MAX_LINE_BYTES // 2 + 1))  # it may have no end
        return " ".join(it if isinstance(it, str) else "(%s, %s)" % (*it,) for it in listed)  # noqa: UP031
    except TypeError:
        raise InputError("a route is text such as 'EESS', or a list of steps or of cells") from None


def _steps_through(cells: list[Cell], start: Cell | None) -> str:
    """The list may leave out the start."""
    if start is not None and cells[0] != start:
        cells = [start, *cells]
    for (x, y), onward in pairwise(cells):
        if (onward[0] - x, onward[1] - y) not in _SIDE_OF_STEP:
            raise InputError(
                f"{onward} is not next to {'the start at ' if (x, y) == start else ''}{(x, y)}: "
                "list every cell from the start as (x, y), counted from 1 at the top left"
            )
    return spell_route(cells)
