"""Lists the routes that a budget can cover, by walking them one by one and cell by cell.

It lists routes, not layouts, so it never chooses where a double straight lies. It tracks how many
pairs of neighbouring straight cells there are, since a double on such a pair is never worse than
two singles. Only the ways to cover the end points are tried one by one. It restates
`cover_route`.
"""

from collections.abc import Callable

from wiresolve.solver.kernels.codes import BARE, DOUBLE, END_PART, FAR, NONE, OVERHANG
from wiresolve.solver.kernels.graph_kernel import Graph, integers

CHECK_EVERY = 16384

# The walk is a stack with a frame for each cell of the route, which says how things stand when
# the wire enters that cell.
CELL = 0
HEADING = 1
TRIED = 2  # how many ways out have been tried
CURVES = 3
STRAIGHTS = 4  # cells that the wire runs straight through
PAIRS = 5  # disjoint pairs of such cells
RUN = 6  # such cells since the last curve
FIRST_RUN = 7  # such cells before the first curve, once there is one
FIELDS = 8


class RouteLister:
    """One listing, under the budget that the graph was last allowed."""

    def __init__(self, graph: Graph, check: Callable[[], None]) -> None:
        self.graph, self.check = graph, check
        cells = len(self.graph.grid)
        self.frames = integers((cells + 1) * FIELDS, 0)
        self.free = integers(cells, 0)
        self.flooded, self.queue = integers(cells, 0), integers(cells, 0)
        self.frames[CELL], self.frames[HEADING] = self.graph.start, NONE
        self.top = self.floods = self.routes = self.work = 0
        self.behind = NONE
        # A budget that covers any route needs no bounds.
        self.rich = min(self.graph.straights, self.graph.curves) > self.mark_free()
        self.examples: list[list[tuple[int, int]]] = []

    def mark_free(self) -> int:
        """Mark the cells that a route could still take, and count them."""
        count = 0
        for cell in range(len(self.free)):
            if self.graph.steps_to_end[cell] != NONE and cell != self.graph.start:
                self.free[cell] = True
                count += 1
        return count

    def run(self, most_routes: int, most_work: int, most_examples: int) -> bool:
        """Count into `routes`, and keep the first few in `examples`.

        False if a limit stops it. Another run then goes on from there.
        """
        next_check = 0
        while (top := self.top) >= 0:
            if self.work >= next_check:
                self.check()
                next_check = self.work + CHECK_EVERY
            self.work += 1
            if self.routes >= most_routes or self.work > most_work:
                return False
            way = self.next_way(top)
            if way == NONE:
                self.free[self.frames[top + CELL]] = True
                self.top -= FIELDS
                continue
            self.push(top, way)
            new = top + FIELDS
            if self.frames[new + CELL] != self.graph.end:
                if self.may_fit(new) and self.stays_joined(self.frames[new + CELL], way):
                    self.free[self.frames[new + CELL]] = False
                    self.top = new
            elif self.fits(new):
                self.routes += 1
                if self.routes <= most_examples:
                    self.keep_example(new)
        return True

    def next_way(self, frame: int) -> int:
        """The next untried way out of a cell, those that lead closer first."""
        cell = self.frames[frame + CELL]
        while (tried := self.frames[frame + TRIED]) < 8:
            self.frames[frame + TRIED] += 1
            onward = cell + self.graph.step[tried % 4]
            if self.free[onward] and self.graph.leads(cell, tried % 4):
                closer = self.graph.steps_to_end[onward] < self.graph.steps_to_end[cell]
                if closer == (tried < 4):
                    return tried % 4
        return NONE

    def push(self, frame: int, way: int) -> None:
        new = frame + FIELDS
        straight = way == self.frames[frame + HEADING]
        curve = frame > 0 and not straight
        run = self.frames[frame + RUN] + 1 if straight else 0
        self.frames[new + CELL] = self.frames[frame + CELL] + self.graph.step[way]
        self.frames[new + HEADING], self.frames[new + TRIED], self.frames[new + RUN] = way, 0, run
        self.frames[new + CURVES] = self.frames[frame + CURVES] + curve
        self.frames[new + STRAIGHTS] = self.frames[frame + STRAIGHTS] + straight
        self.frames[new + PAIRS] = self.frames[frame + PAIRS] + (straight and run % 2 == 0)
        self.frames[new + FIRST_RUN] = (
            self.frames[frame + FIRST_RUN] if self.frames[new + CURVES] else run
        )
        if frame == 0:
            self.behind = self.graph.start - self.graph.step[way]

    def can_start_with(self, kind: int, frame: int) -> bool:
        if self.graph.bare or kind == BARE:
            return self.graph.bare and kind == BARE
        if kind == DOUBLE:
            return self.frames[frame + FIRST_RUN] > 0
        if kind == OVERHANG:
            return self.free[self.behind] != 0 and self.graph.can_hang_over(self.behind)
        return True

    def may_fit(self, frame: int) -> bool:
        """Whether the distance bounds leave hope. They apply after a curve, where a part ends."""
        if self.rich or self.frames[frame + RUN] or not self.frames[frame + CURVES]:
            return True
        node = 4 * self.frames[frame + CELL] + self.frames[frame + HEADING]
        curves = self.frames[frame + CURVES]
        for first in range(END_PART, BARE + 1):
            if not self.can_start_with(first, frame):
                continue
            along = first == DOUBLE
            cells = self.frames[frame + STRAIGHTS] - along
            pairs = self.frames[frame + PAIRS] - (along and self.frames[frame + FIRST_RUN] % 2 == 0)
            on_start = along or first == OVERHANG
            # A double is as well spent here as further on, so all are spent here but the one that
            # the end may need.
            most = min(pairs, self.graph.doubles - on_start)
            for laid in range(max(0, most - 1), most + 1):
                straights = cells - 2 * laid
                singles = straights + curves + (first == END_PART)
                if self.graph.parts_bound(node, straights, curves, singles, laid + on_start) != FAR:
                    return True
        return False

    def fits(self, frame: int) -> bool:
        """Whether the budget covers a finished route."""
        if frame == FIELDS and self.graph.doubles:
            return True  # the end points are neighbours
        for first in range(END_PART, BARE + 1):
            if self.can_start_with(first, frame):
                for last in range(END_PART, BARE + 1):
                    if self.can_end_with(last, first, frame) and self.affords(first, last, frame):
                        return True
        return False

    def can_end_with(self, kind: int, first: int, frame: int) -> bool:
        if first == BARE or kind == BARE:
            return first == kind
        if kind == DOUBLE:
            return self.last_run(first, frame) > 0
        if kind == OVERHANG:
            beyond = self.graph.end + self.graph.step[self.frames[frame + HEADING]]
            return self.free[beyond] != 0 and not (first == OVERHANG and beyond == self.behind)
        return True

    def last_run(self, first: int, frame: int) -> int:
        """The straight cells just before the end, less any that the start's double covers."""
        return self.frames[frame + RUN] - (first == DOUBLE and not self.frames[frame + CURVES])

    def affords(self, first: int, last: int, frame: int) -> bool:
        pairs = self.frames[frame + PAIRS]
        pairs -= first == DOUBLE and self.frames[frame + FIRST_RUN] % 2 == 0
        pairs -= last == DOUBLE and self.last_run(first, frame) % 2 == 0
        on_ends = (first in (DOUBLE, OVERHANG)) + (last in (DOUBLE, OVERHANG))
        laid = min(pairs, self.graph.doubles - on_ends)
        straights = self.frames[frame + STRAIGHTS] - (first == DOUBLE) - (last == DOUBLE) - 2 * laid
        curves = self.frames[frame + CURVES]
        singles = straights + curves + (first == END_PART) + (last == END_PART)
        return (
            laid >= 0
            and straights <= self.graph.straights
            and curves <= self.graph.curves
            and singles <= self.graph.singles
            and singles + laid + on_ends <= self.graph.parts
        )

    def stays_joined(self, cell: int, heading: int) -> bool:
        """Whether free cells still join this one to the end.

        The cell before it was joined, and this can only fail if covering that one cut the free
        cells in two.
        """
        before = cell - self.graph.step[heading]
        if not self.pinches(before):
            return True
        self.floods += 1
        self.flooded[cell], self.queue[0] = self.floods, cell
        waiting = 1
        while waiting:
            waiting -= 1
            here = self.queue[waiting]
            self.work += 1
            for turn in range(8):  # the closer neighbours go on top
                onward = here + self.graph.step[turn % 4]
                if not self.free[onward] or self.flooded[onward] == self.floods:
                    continue
                if onward == self.graph.end:
                    return True
                if turn >= 4 or self.graph.steps_to_end[onward] > self.graph.steps_to_end[here]:
                    self.flooded[onward], self.queue[waiting] = self.floods, onward
                    waiting += 1
        return False

    def pinches(self, cell: int) -> bool:
        """Whether the free neighbours of a cell fall into groups that do not touch round it."""
        groups = 0
        for way in range(4):
            side, turned = self.graph.step[way], self.graph.step[(way + 1) % 4]
            if self.free[cell + side]:
                groups += not (self.free[cell + side + turned] and self.free[cell + turned])
        return groups > 1

    def keep_example(self, top: int) -> None:
        route = []
        for frame in range(top // FIELDS + 1):
            route.append(self.graph.position(self.frames[frame * FIELDS + CELL]))
        self.examples.append(route)
