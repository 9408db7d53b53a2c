# cython: infer_types=True
"""The placement graph of a board, and distance bounds on it.

Cells are numbered row by row on the board with a border of obstacles round it. Node 4c + h means
that the wire is about to enter cell c with heading h (0 to 3 for N, E, S, W). An arc is one placed
part, so a layout is a path from `source` to `sink` that fits the budget and covers no cell twice.
The bounds are distances to the sink under each of the WEIGHTINGS.
"""

from array import array

from wiresolve.solver.kernels.codes import (
    BARE,
    CURVE,
    DOUBLE,
    END_PART,
    FAR,
    KINDS,
    NONE,
    OVERHANG,
    STRAIGHT,
)

# A weighting prices a straight, a curve and a double straight. The cheapest way from a node to the
# sink under any weighting is a lower bound on what the rest of a layout costs, and a budget can
# only pay so much: see `Graph.allow`. With the prices (1, 1, 2), this says that the parts left must
# span the distance left.
WEIGHTINGS = (
    (1, 1, 2),
    (1, 1, 1),
    (1, 0, 0),
    (0, 1, 0),
    (1, 1, 0),
    (0, 0, 1),
    (1, 0, 2),
    (2, 1, 2),
    (1, 2, 2),
    (3, 1, 3),
    (2, 1, 1),
    (1, 2, 1),
    (3, 1, 6),
    (2, 1, 4),
    (1, 4, 2),
)
CELLS_AND_STRAIGHTS = WEIGHTINGS.index((2, 1, 2))  # it prices each cell, and each straight again
# The price of each kind of arc, at weighting * KINDS + kind.
PRICES = array("i", [p for s, c, d in WEIGHTINGS for p in (s, c, min(s, c), d, d, 0)])

FULL_STRAIN = 1 << 24  # of a bound with no room left
ANY_WAY = 4  # out of the cell where the begun steps stop
KIND_BITS, KIND_MASK = 3, 7
BUCKETS = 16  # more than any price
LAST_BUCKET = BUCKETS - 1  # as a mask it spares a division


def integers(length: int, value: int) -> "array[int]":
    return array("i", [value]) * length


class Graph:
    """Built once for a board; `allow` then sets the budget that `parts_bound` judges against."""

    def __init__(self, word: str, bare: bool, direct: bool, begun: str) -> None:
        """`direct` keeps to shortest routes, and `begun` to those that begin with these steps."""
        rows = word.split("/")
        self.stride = len(rows[0]) + 2
        self.grid = "#" * (self.stride + 1) + "##".join(rows) + "#" * (self.stride + 1)
        self.start, self.end = self.grid.index("S"), self.grid.index("E")
        self.bare, self.direct = bare, direct
        self.step = array("i", [-self.stride, 1, self.stride, -1])
        self.source = 4 * len(self.grid)
        self.sink = self.source + 1
        self.nodes = self.sink + 1
        self.measure_cells()
        self.fix_steps(begun)
        self.build_arcs()
        self.sort_by_head()
        self.weightings = len(WEIGHTINGS)
        self.price = PRICES
        self.bucket = integers(BUCKETS, NONE)
        self.queued, self.below = integers(2 * self.arcs + 1, 0), integers(2 * self.arcs + 1, 0)
        self.to_sink = self.distances(False)
        self.spread(CELLS_AND_STRAIGHTS, False, True)
        self.to_sink_by_parity = self.best
        self.allowance = integers(self.weightings, 0)
        self.per_part = integers(self.weightings, 0)
        self.cost = integers(self.weightings, 0)

    def measure_cells(self) -> None:
        """Fill `steps_to_end`, which is NONE for obstacles and for what is walled off."""
        self.steps_to_end = integers(len(self.grid), NONE)
        queue = integers(len(self.grid), self.end)
        self.steps_to_end[self.end] = 0
        taken, queued = 0, 1
        while taken < queued:
            cell = queue[taken]
            taken += 1
            for way in range(4):
                onward = cell + self.step[way]
                if self.grid[onward] != "#" and self.steps_to_end[onward] == NONE:
                    self.steps_to_end[onward] = self.steps_to_end[cell] + 1
                    queue[queued] = onward
                    queued += 1

    def fix_steps(self, begun: str) -> None:
        """Fill `fixed_way` with the way out of each cell that is on every route, and else NONE."""
        self.fixed_way = integers(len(self.grid), NONE)
        cell = self.start
        for side in begun:
            self.fixed_way[cell] = "NESW".index(side)
            cell += self.step[self.fixed_way[cell]]
        self.fixed_way[cell] = ANY_WAY

    def leads(self, cell: int, way: int) -> bool:
        """Whether a route may take this step."""
        onward = cell + self.step[way]
        if self.steps_to_end[onward] == NONE:
            return False
        if self.fixed_way[cell] != NONE and self.fixed_way[cell] != ANY_WAY:
            return way == self.fixed_way[cell]
        if self.fixed_way[onward] != NONE:
            return False
        return not self.direct or self.steps_to_end[onward] < self.steps_to_end[cell]

    def can_hang_over(self, cell: int) -> bool:
        """Whether an overhang may lie on a cell, if the route keeps off it."""
        return not self.bare and self.grid[cell] == "." and self.fixed_way[cell] == NONE

    def build_arcs(self) -> None:
        most = 4 * self.nodes + 12
        self.tail, self.head = integers(most, 0), integers(most, 0)
        self.kind = integers(most, 0)
        self.cell, self.second = integers(most, 0), integers(most, 0)
        self.first_out, self.first_into = integers(self.nodes + 1, 0), integers(self.nodes + 1, 0)
        self.arcs = 0
        for node in range(self.nodes):
            if node == self.source:
                for way in range(4):
                    self.add_start_arcs(way)
            elif node < self.source and self.steps_to_end[node // 4] != NONE:
                self.add_arcs(node)
            self.first_out[node + 1] = self.arcs

    def add_start_arcs(self, way: int) -> None:
        if not self.leads(self.start, way):
            return
        head = 4 * (self.start + self.step[way]) + way
        if self.bare:
            self.add(self.source, head, BARE, self.start, NONE)
            return
        behind = self.start - self.step[way]
        if self.can_hang_over(behind):
            self.add(self.source, head, OVERHANG, self.start, behind)
        self.add(self.source, head, END_PART, self.start, NONE)
        self.add_double(self.source, self.start, way)

    def add_arcs(self, node: int) -> None:
        cell, heading = node // 4, node % 4
        if cell == self.start or self.grid[cell - self.step[heading]] == "#":
            return
        if cell == self.end:
            beyond = cell + self.step[heading]
            if self.can_hang_over(beyond):
                self.add(node, self.sink, OVERHANG, cell, beyond)
            self.add(node, self.sink, BARE if self.bare else END_PART, cell, NONE)
            return
        for way in range(4):
            if way != heading ^ 2 and self.leads(cell, way):
                head = 4 * (cell + self.step[way]) + way
                self.add(node, head, STRAIGHT if way == heading else CURVE, cell, NONE)
        if self.leads(cell, heading):
            self.add_double(node, cell, heading)

    def add_double(self, node: int, cell: int, way: int) -> None:
        second = cell + self.step[way]
        if second == self.end:
            if not self.bare:
                self.add(node, self.sink, DOUBLE, cell, second)
        elif self.leads(second, way):
            self.add(node, 4 * (second + self.step[way]) + way, DOUBLE, cell, second)

    def add(self, tail: int, head: int, kind: int, cell: int, second: int) -> None:
        arc = self.arcs
        self.arcs += 1
        self.tail[arc], self.head[arc], self.kind[arc] = tail, head, kind
        self.cell[arc], self.second[arc] = cell, second
        self.first_into[head] += 1

    def sort_by_head(self) -> None:
        """Fill `into` with each arc's tail and kind, side by side for the arcs into one node.

        `first_into` comes holding each node's number of arcs, and leaves holding where they begin.
        """
        self.into = integers(self.arcs + 1, 0)
        for node in range(self.nodes):
            self.first_into[node + 1] += self.first_into[node]
        for arc in range(self.arcs):
            head = self.head[arc]
            self.first_into[head] -= 1
            self.into[self.first_into[head]] = self.tail[arc] << KIND_BITS | self.kind[arc]

    def distances(self, from_source: bool) -> "array[int]":
        """Each node's distance under each weighting, at node * weightings + weighting."""
        table = integers(self.nodes * self.weightings, FAR)
        entries = table
        for weighting in range(self.weightings):
            self.spread(weighting, from_source, False)
            for node in range(self.nodes):
                entries[node * self.weightings + weighting] = self.best[node]
        return table

    def spread(self, weighting: int, forwards: bool, by_parity: bool) -> None:
        """Dijkstra's algorithm into `best`. Prices are small, so the queue is a ring of stacks.

        `by_parity`, backwards only, keeps ways with an odd number of doubles at `nodes` + node.
        """
        prices, odd = weighting * KINDS, self.nodes if by_parity else 0
        self.best = integers(self.nodes + odd, FAR)
        self.entries = 0
        self.offer(self.source if forwards else self.sink, 0)
        distance = taken = 0
        while taken < self.entries:
            entry = self.bucket[distance & LAST_BUCKET]
            if entry == NONE:
                distance += 1
                continue
            self.bucket[distance & LAST_BUCKET] = self.below[entry]
            taken += 1
            if self.best[self.queued[entry]] < distance:
                continue
            half = odd if self.queued[entry] >= self.nodes else 0
            node = self.queued[entry] - half
            if forwards:
                for arc in range(self.first_out[node], self.first_out[node + 1]):
                    self.offer(self.head[arc], distance + self.price[prices + self.kind[arc]])
            else:
                self.offer_tails(node, distance, prices, half, odd - half)

    def offer_tails(self, node: int, distance: int, prices: int, same: int, other: int) -> None:
        """Go back along the arcs into a node. A double leads to the `other` half of `best`."""
        for at in range(self.first_into[node], self.first_into[node + 1]):
            kind = self.into[at] & KIND_MASK
            half = other if kind in (DOUBLE, OVERHANG) else same
            self.offer((self.into[at] >> KIND_BITS) + half, distance + self.price[prices + kind])

    def offer(self, node: int, distance: int) -> None:
        if distance < self.best[node]:
            self.best[node] = distance
            self.queued[self.entries] = node
            self.below[self.entries] = self.bucket[distance & LAST_BUCKET]
            self.bucket[distance & LAST_BUCKET] = self.entries
            self.entries += 1

    def allow(self, straights: int, curves: int, singles: int, doubles: int, parts: int) -> None:
        """Set the budget.

        Under a weighting, let every part cost at least `per_part`. What a layout costs beyond that
        is at most `allowance`, which is what the budget's parts would cost beyond it. So a layout
        of cost c has at least (c - allowance) / per_part parts.
        """
        singles, doubles = min(singles, parts), min(doubles, parts)
        straights, curves = min(straights, singles), min(curves, singles)
        self.straights, self.curves = straights, curves
        self.singles, self.doubles, self.parts = singles, doubles, parts
        for weighting in range(self.weightings):
            prices = weighting * KINDS
            single, pair = self.price[prices + END_PART], self.price[prices + DOUBLE]
            part = min(single, pair) if doubles else single
            self.per_part[weighting] = part
            self.allowance[weighting] = (
                (self.price[prices + STRAIGHT] - single) * straights
                + (self.price[prices + CURVE] - single) * curves
                + (single - part) * singles
                + (pair - part) * doubles
            )

    def parts_bound(
        self, node: int, straights: int, curves: int, singles: int, doubles: int
    ) -> int:
        """The fewest parts of a layout that has used these on reaching the node, or FAR."""
        if straights > self.straights or curves > self.curves:
            return FAR
        if singles > self.singles or doubles > self.doubles:
            return FAR
        ends = singles - straights - curves
        for weighting in range(self.weightings):
            prices = weighting * KINDS
            self.cost[weighting] = (
                self.price[prices + STRAIGHT] * straights
                + self.price[prices + CURVE] * curves
                + self.price[prices + END_PART] * ends
                + self.price[prices + DOUBLE] * doubles
            )
        bound = self.judge(node)
        if bound != FAR and self.doubles:
            rest = self.parity_bound(node, self.straights - straights, self.doubles - doubles)
            bound = max(bound, singles + doubles + rest)
        return bound if bound <= self.parts else FAR

    def parity_bound(self, node: int, straights: int, doubles: int) -> int:
        """The fewest parts from the node on, with these straights and doubles left.

        Between two turns, doubles alone always span an odd number of steps. So with no straights
        the board itself decides whether a short route takes an odd or an even number of doubles,
        and the last one may be of no use. No weighting can see that.
        """
        bound = FAR
        for used in range(max(0, doubles - 1), doubles + 1):
            cost = self.to_sink_by_parity[node + self.nodes * (used % 2)]
            bound = min(bound, cost - straights - used)
        return bound

    def judge(self, node: int) -> int:
        """`parts_bound`, for a layout that reaches the node at the costs in `cost`."""
        bound = 0
        for weighting in range(self.weightings):
            rest = self.to_sink[node * self.weightings + weighting]
            excess = self.cost[weighting] + rest - self.allowance[weighting]
            part = self.per_part[weighting]
            if excess > part * self.parts:
                return FAR
            if excess > part * bound:
                bound = (excess + part - 1) // part
        return bound

    def strain(self, node: int, parts: int) -> int:
        """How near the layout last judged comes to breaking the bounds, if it is to take `parts`.

        A bound with little room weighs far more than one with plenty, so the least strained of
        several layouts is the one that has kept something of every kind in hand.
        """
        strain = 0
        for weighting in range(self.weightings):
            rest = self.to_sink[node * self.weightings + weighting]
            affordable = self.allowance[weighting] + self.per_part[weighting] * parts
            strain += FULL_STRAIN // (1 + affordable - self.cost[weighting] - rest)
        return strain

    def fewest_possible(self) -> int | None:
        """A lower bound on the parts of any layout, or None if the bounds rule them all out."""
        bound = self.parts_bound(self.source, 0, 0, 0, 0)
        return None if bound == FAR else bound

    def usable_arcs(self, from_source: "array[int]") -> list[tuple[int, int, int, int, int]]:
        """(tail, head, kind, cell, second cell) of each arc that the bounds do not rule out."""
        usable = []
        stock = (self.straights, self.curves, self.singles, self.doubles, self.doubles, 1)
        for arc in range(self.arcs):
            tail, kind = self.tail[arc], self.kind[arc]
            if not stock[kind] or from_source[tail * self.weightings] == FAR:
                continue
            for weighting in range(self.weightings):
                so_far = from_source[tail * self.weightings + weighting]
                self.cost[weighting] = so_far + self.price[weighting * KINDS + kind]
            if self.judge(self.head[arc]) != FAR:
                usable.append((tail, self.head[arc], kind, self.cell[arc], self.second[arc]))
        return usable

    def position(self, cell: int) -> tuple[int, int]:
        """The (x, y) of a cell's number."""
        return cell % self.stride, cell // self.stride
