"""Cells, sides and routes, and the ways that people write a route."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, islice, pairwise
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
_WAYS = ("north east south west n e s w", "up right down left u r d l", "↑ → ↓ ←", "^ > v <")
_SPELLINGS = [dict(zip(way.split(), 2 * SIDES, strict=False)) for way in _WAYS]
_BETWEEN = re.compile(r"[\s,;>→'\"()\[\]]|\.\s*$|-(?![0-9])")
_NUMBER = r"([0-9]{1,5})(?:\.0)?"  # as a data frame writes it
_CELL = re.compile(rf'(?<![-0-9.]){_NUMBER}"?(?:\s*,\s*|[ \t;]+)"?{_NUMBER}(?!\.?[0-9])')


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
    return tuple(accumulate(steps, beside, initial=start))


def read_steps(route: GivenRoute, start: Cell) -> str:
    """`EES`, from `ees`, `2E S`, `east east south`, `right right down`, `RRD` or its cells."""
    text = route if isinstance(route, str) else _as_text(route)
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"the route is longer than the limit of {MAX_LINE_BYTES:,} characters")
    if 0 < len(text) <= _MAX_STEPS and not text.strip(SIDES):
        return text
    text = re.sub(r"(?i)\b(?:then|and)\b|->|(?<=[0-9])-(?=[0-9])", ";", text)
    unread = [_BETWEEN.sub(" ", _CELL.sub(" ", text)).split()]  # what each way leaves over
    if not unread[-1] and (cells := _CELL.findall(text)):
        return _steps_through([(int(x), int(y)) for x, y in cells], start)
    for sides in _SPELLINGS:
        names = "|".join(map(re.escape, sides))
        run = re.compile(rf"(?ai)(?:(?<![-0-9])([0-9]{{1,5}}) ?[-x*\u00d7]? ?)?({names})")
        unread.append(_BETWEEN.sub(" ", run.sub(" ", text)).split())
        if not unread[-1] and (runs := run.findall(text)):
            if sum(int(count or 1) for count, _ in runs) > _MAX_STEPS:
                raise InputError(f"the route is longer than the limit of {_MAX_STEPS:,} steps")
            return "".join([int(count or 1) * sides[name.lower()] for count, name in runs])
    strays = min(reversed(unread), key=lambda words: len("".join(words)))
    raise InputError(
        (f"{quoted(strays[0])} is not a step here" if strays else "the route is empty")
        + ". Keep to one way of writing it, with any count in front: "
        "EESS, 2E 2S, RRDD, right right down down, or the cells (1,1) (2,1) (3,1)"
    )


def _as_text(items: Iterable[object]) -> str:
    try:
        listed: list[Any] = list(islice(items, MAX_LINE_BYTES // 2 + 1))  # it may have no end
        return " ".join(it if isinstance(it, str) else "(%s, %s)" % (*it,) for it in listed)  # noqa: UP031
    except TypeError:
        raise InputError("a route is text such as 'EESS', or a list of steps or of cells") from None


def _steps_through(cells: list[Cell], start: Cell) -> str:
    """The list may leave out the start."""
    if cells[0] != start:
        cells = [start, *cells]
    for (x, y), onward in pairwise(cells):
        if (onward[0] - x, onward[1] - y) not in _SIDE_OF_STEP:
            raise InputError(
                f"{onward} is not next to {'the start at ' if (x, y) == start else ''}{(x, y)}: "
                "list every cell from the start as (x, y), counted from 1 at the top left"
            )
    return spell_route(cells)
