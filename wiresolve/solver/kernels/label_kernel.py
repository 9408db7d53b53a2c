# cython: infer_types=True
"""A* over the placement graph, for boards of any size.

A label is a walk from the source so far, known by its node and by the straights, curves, singles
and doubles that it has used. The search drops the rule that no cell is covered twice, which makes
the problem polynomial: a node only has to keep the labels that no other label there beats. So its
"no" is a proof, and the walk that it finds is a best layout unless it overlaps itself.

On an open board nearly all labels tie on parts. Among those it goes depth first, by the least
strained step (see `Graph.strain`), so that it seldom runs out of one kind and has to turn back.
"""

from collections.abc import Callable

from wiresolve.solver.kernels.codes import (
    BARE,
    CURVE,
    DOUBLE,
    FAR,
    FOUND,
    IMPOSSIBLE,
    NONE,
    OVERHANG,
    STRAIGHT,
    UNDECIDED,
)
from wiresolve.solver.kernels.graph_kernel import Graph, integers

# A label is nine integers in `labels`, and is known by the index of the first.
STRAIGHTS = 0
CURVES = 1
SINGLES = 2
DOUBLES = 3
ARC = 4  # the arc that it came by
PARENT = 5
NEXT_AT_NODE = 6  # or BEATEN
NEXT_IN_QUEUE = 7
STRAIN = 8
FIELDS = 9

BEATEN = -2
MOST_LABELS = 1 << 23  # 300 MB
CHECK_EVERY = 4096


class LabelSearch:
    """One search, under the budget that the graph was last allowed."""

    def __init__(self, graph: Graph, check: Callable[[], None]) -> None:
        self.graph, self.check = graph, check
        self.labels = integers(256 * FIELDS, 0)
        self.used = 0
        self.at_node = integers(self.graph.nodes, NONE)
        self.queue = integers(self.graph.parts + 1, NONE)  # a stack for each bound on parts
        self.bound = self.work = 0
        self.best = NONE
        self.full = False

    def run(self, most_work: int) -> int:
        """Look for a walk of fewest parts, which is then `bound`. `work` counts labels expanded.

        The outcome is UNDECIDED if that passes `most_work`, or if the labels fill the memory.
        """
        self.offer(self.graph.source, NONE, NONE, 0, 0, 0, 0)
        while self.bound <= self.graph.parts:
            if self.full or self.work > most_work:
                return UNDECIDED
            label = self.queue[self.bound]
            if label == NONE:
                self.bound += 1
                continue
            self.queue[self.bound] = self.labels[label + NEXT_IN_QUEUE]
            if self.labels[label + NEXT_AT_NODE] == BEATEN:
                continue
            arc = self.labels[label + ARC]
            node = self.graph.source if arc == NONE else self.graph.head[arc]
            if node == self.graph.sink:
                self.best = label
                return FOUND
            if self.work % CHECK_EVERY == 0:
                self.check()
            self.work += 1
            self.expand(label, node)
        return UNDECIDED if self.full else IMPOSSIBLE

    def expand(self, label: int, node: int) -> None:
        for arc in range(self.graph.first_out[node], self.graph.first_out[node + 1]):
            kind = self.graph.kind[arc]
            pair = kind in (DOUBLE, OVERHANG)
            self.offer(
                self.graph.head[arc],
                arc,
                label,
                self.labels[label + STRAIGHTS] + (kind == STRAIGHT),
                self.labels[label + CURVES] + (kind == CURVE),
                self.labels[label + SINGLES] + (not pair and kind != BARE),
                self.labels[label + DOUBLES] + pair,
            )

    def offer(
        self,
        node: int,
        arc: int,
        parent: int,
        straights: int,
        curves: int,
        singles: int,
        doubles: int,
    ) -> None:
        """Queue a label, unless the bounds rule it out or another label is as good."""
        bound = self.graph.parts_bound(node, straights, curves, singles, doubles)
        if bound == FAR or not self.survives(node, straights, curves, singles, doubles):
            return
        if self.used == len(self.labels) and not self.grow():
            return
        label = self.used
        self.used += FIELDS
        self.labels[label + STRAIGHTS], self.labels[label + CURVES] = straights, curves
        self.labels[label + SINGLES], self.labels[label + DOUBLES] = singles, doubles
        self.labels[label + ARC], self.labels[label + PARENT] = arc, parent
        self.labels[label + NEXT_AT_NODE] = self.at_node[node]
        self.at_node[node] = label
        bound = max(bound, self.bound)
        self.labels[label + STRAIN] = self.graph.strain(node, bound)
        self.push(label, bound)

    def push(self, label: int, bound: int) -> None:
        """Put a label on its stack, under any of its siblings that are less strained."""
        above, below = NONE, self.queue[bound]
        while (
            below != NONE
            and self.labels[below + PARENT] == self.labels[label + PARENT]
            and self.labels[below + STRAIN] < self.labels[label + STRAIN]
        ):
            above, below = below, self.labels[below + NEXT_IN_QUEUE]
        self.labels[label + NEXT_IN_QUEUE] = below
        if above == NONE:
            self.queue[bound] = label
        else:
            self.labels[above + NEXT_IN_QUEUE] = label

    def survives(self, node: int, straights: int, curves: int, singles: int, doubles: int) -> bool:
        """Whether no label at the node is as good as this one. Those that it beats are dropped.

        A label is as good as another if it has used no more of anything, except that it may have
        used more doubles if it saved two straights for each. Those can do all that the double can.
        """
        kept = NONE
        rival = self.at_node[node]
        while rival != NONE:
            in_straights = straights - self.labels[rival + STRAIGHTS]
            in_curves = curves - self.labels[rival + CURVES]
            in_singles = singles - self.labels[rival + SINGLES]
            in_doubles = doubles - self.labels[rival + DOUBLES]
            if in_curves >= 0 and min(in_straights, in_singles) >= 2 * max(0, -in_doubles):
                return False
            following = self.labels[rival + NEXT_AT_NODE]
            if in_curves > 0 or min(-in_straights, -in_singles) < 2 * max(0, in_doubles):
                kept = rival
            else:
                self.drop(node, rival, kept)
            rival = following
        return True

    def drop(self, node: int, label: int, previous: int) -> None:
        if previous == NONE:
            self.at_node[node] = self.labels[label + NEXT_AT_NODE]
        else:
            self.labels[previous + NEXT_AT_NODE] = self.labels[label + NEXT_AT_NODE]
        self.labels[label + NEXT_AT_NODE] = BEATEN

    def grow(self) -> bool:
        self.full = self.used >= MOST_LABELS * FIELDS
        if not self.full:
            larger = integers(2 * self.used, 0)
            larger[: self.used] = self.labels
            self.labels = larger
        return not self.full

    def walk(self) -> list[tuple[int, int]]:
        """The cells of the walk that `run` found."""
        cells = []
        label = self.best
        while (arc := self.labels[label + ARC]) != NONE:
            if self.graph.kind[arc] == DOUBLE:
                cells.append(self.graph.position(self.graph.second[arc]))
            cells.append(self.graph.position(self.graph.cell[arc]))
            label = self.labels[label + PARENT]
        cells.reverse()
        return cells
