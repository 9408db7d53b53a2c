"""Random routes for the generator to plant."""

from collections import Counter
from random import Random

from wiresolve.generator.request import Request
from wiresolve.puzzle.grid import OPPOSITE, SIDES, Cell, Route, beside
from wiresolve.puzzle.parts import WILD, Part, acts_as

DEAD_ENDS = 60  # that one walk may back out of


def hooked_route(request: Request, rng: Random) -> Route | None:
    """Three or four straight legs that pass the end and turn back to it, or None on a bad draw."""
    width, height = request.width, request.height
    across, down = rng.choices(range(1, width + 1), k=3), rng.choices(range(1, height + 1), k=3)
    corners = [(across[(at + 1) // 2], down[at // 2]) for at in range(5)]
    corners = rng.choice((corners, corners[1:], corners[:-1]))
    if rng.random() < 0.5:
        corners.reverse()
    cells = corners[:1]
    for x, y in corners[1:]:
        while (here := cells[-1]) != (x, y):
            cells.append((here[0] + _sign(x - here[0]), here[1] + _sign(y - here[1])))
    (x, y), (end_x, end_y) = cells[0], cells[-1]
    detour = len(cells) - 1 > abs(end_x - x) + abs(end_y - y)
    offset = x != end_x and y != end_y  # or else no shortest route could need more turns
    return tuple(cells) if detour and offset and len(set(cells)) == len(cells) else None


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Walk:
    """A random route that lays all of some parts, drifting towards one corner or side."""

    def __init__(self, request: Request, rng: Random, parts: list[Part]) -> None:
        self._request, self._rng = request, rng
        self._left = Counter(acts_as(part, request.options.long_double) for part in parts)
        self._forwards = {rng.choice("NS"), rng.choice("EW")}
        if rng.random() < 0.4:  # zigzag along one side instead
            self._forwards = set(SIDES) - {rng.choice(SIDES)}
        self._backwards = rng.choice((0.02, 0.1, 0.4))
        self._dead_ends = 0

    def route(self) -> Route | None:
        request, rng = self._request, self._rng
        if not request.options.bare_end_points:
            # Any part covers an end point. Two singles are set aside for that, where there are two.
            singles = [part for part in self._left.elements() if part is not Part.DOUBLE_STRAIGHT]
            for_ends = [*rng.sample(singles, min(2, len(singles))), *[Part.DOUBLE_STRAIGHT] * 2]
            self._left -= Counter(for_ends[:2])
        start = (
            self._coordinate(request.width, "E", "W"),
            self._coordinate(request.height, "S", "N"),
        )
        heading = rng.choice(sorted(self._forwards))
        cells = [start]
        return tuple(cells) if self._extend(cells, heading, 1) else None

    def _coordinate(self, size: int, up: str, down: str) -> int:
        """Anywhere, but a long walk more often begins with room ahead of it."""
        room = self._rng.randint(1, max(1, size - int(self._left.total() * self._rng.random() / 2)))
        if (up in self._forwards) == (down in self._forwards):
            return self._rng.randint(1, size)
        return room if up in self._forwards else size + 1 - room

    def _extend(self, cells: list[Cell], heading: str, steps: int) -> bool:
        """Take some steps, then lay the parts that are left."""
        length = len(cells)
        for _ in range(steps):
            x, y = cell = beside(cells[-1], heading)
            if (
                not (1 <= x <= self._request.width and 1 <= y <= self._request.height)
                or cell in cells
            ):
                break
            cells.append(cell)
        else:
            if not self._left.total():
                return True
            for part, way in self._choices(heading):
                self._left[part] -= 1
                if self._extend(cells, way, 2 if part is Part.DOUBLE_STRAIGHT else 1):
                    return True
                self._left[part] += 1
                if self._dead_ends > DEAD_ENDS:
                    break
        self._dead_ends += 1
        del cells[length:]
        return False

    def _choices(self, heading: str) -> list[tuple[Part, str]]:
        """Each part left, with each way out of it, in a random order that favours the drift."""
        turns = [side for side in SIDES if side not in (heading, OPPOSITE[heading])]
        weighted = []
        for part, count in self._left.items():
            ways = [heading, *turns] if part in WILD else turns if part is Part.CURVE else [heading]
            for way in ways if count else ():
                weight = count * (1 if way in self._forwards else self._backwards)
                weighted.append((self._rng.expovariate(weight), part, way))
        return [(part, way) for _, part, way in sorted(weighted)]
