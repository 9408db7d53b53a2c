# cython: infer_types=True
"""The techniques that survey the shape of the board: what is out of reach, and what is narrow.

They walk only over the cells that have an open side, and cross a piece of wire in one stride. So
the tips of the terminals' wires stand for the terminals.
"""

from wiresolve.logic.techniques.codes import NEVER, ON, UNDECIDED
from wiresolve.logic.techniques.sheet_kernel import Rule, Sheet, Worklist


def beyond(sheet: Sheet, cell: int, side: int) -> int:
    """The cell that a side leads to, by its link or its piece of wire; or 0 if it has no way on."""
    if sheet.open[cell] & 1 << side:
        return cell + sheet.step_to[side]
    if sheet.wired[cell] & 1 << side and sheet.open[sheet.far_end[cell]]:
        return sheet.far_end[cell]
    return 0


class LowLinks(Rule):
    """Tarjan's depth-first search, which finds articulation points and bridges by low-links.

    Cells are ranked as they are met, and `order` lists them by rank. The branch that grows from a
    cell has the ranks from its own up to `past`. `low` is the least rank that the branch touches,
    other than by the way that it was entered.
    """

    rank: list[int]
    order: list[int]
    parent: list[int]
    low: list[int]
    past: list[int]
    next_side: list[int]

    def forget(self, sheet: Sheet) -> None:
        for cell in range(sheet.size):
            self.rank[cell] = 0

    def explore_from_start(self, sheet: Sheet) -> int:
        self.forget(sheet)
        return self.explore(sheet, sheet.far_end[sheet.start], 1, True)

    def explore(self, sheet: Sheet, root: int, rank: int, along_wire: bool) -> int:
        """Walk by open sides, and by pieces of wire too if asked. Returns the next free rank."""
        cell = root
        self.meet(root, 0, rank)
        while cell:
            side = self.next_side[cell]
            if side == 4:
                self.past[cell], other = rank + 1, self.parent[cell]
                self.low[other] = min(self.low[other], self.low[cell])
                cell = other
                continue
            self.next_side[cell] += 1
            other = beyond(sheet, cell, side) if along_wire or sheet.open[cell] & 1 << side else 0
            if other and not self.rank[other]:
                rank += 1
                self.meet(other, cell, rank)
                cell = other
            elif other and other != self.parent[cell]:
                self.low[cell] = min(self.low[cell], self.rank[other])
        return rank + 1

    def meet(self, cell: int, parent: int, rank: int) -> None:
        self.rank[cell] = self.low[cell] = rank
        self.order[rank], self.parent[cell], self.next_side[cell] = cell, parent, 0

    def is_in_branch(self, cell: int, root: int) -> bool:
        return self.rank[root] <= self.rank[cell] < self.past[root]

    def has_one_door(self, root: int) -> bool:
        """Whether the only way into a branch is through its root's parent."""
        return self.low[root] >= self.rank[self.parent[root]]


class CutOff(LowLinks):
    def apply(self, sheet: Sheet, place: int) -> None:
        if not sheet.undecided:
            return
        missed = 1 - self.explore_from_start(sheet)
        for cell in range(sheet.size):
            missed += sheet.open[cell] != 0
        for cell in range(sheet.size if missed else 0):
            if sheet.open[cell] and sheet.state[cell] == ON and not self.rank[cell]:
                sheet.cite(cell)
                sheet.broken = True
                return
        for cell in range(sheet.size if missed else 0):
            if sheet.state[cell] == UNDECIDED and not self.rank[cell]:
                sheet.empty(cell)


class Pocket(LowLinks):
    def apply(self, sheet: Sheet, place: int) -> None:
        marks = sheet.marks
        for rank in range(2, self.explore_from_start(sheet)):
            root = self.order[rank]
            if self.has_one_door(root) and not self.is_in_branch(sheet.far_end[sheet.end], root):
                for inside in range(rank, self.past[root]):
                    sheet.empty(self.order[inside])
                if sheet.marks > marks:
                    sheet.cite(self.parent[root])
                    return


class Bottleneck(LowLinks):
    def apply(self, sheet: Sheet, place: int) -> None:
        self.explore_from_start(sheet)
        root = sheet.far_end[sheet.end]
        while self.rank[root] > 1:
            if self.has_one_door(root) and sheet.state[self.parent[root]] == UNDECIDED:
                sheet.fill(self.parent[root])
                return
            root = self.parent[root]


class ClosedBorder(LowLinks):
    """A gap is a bridge in the graph of open sides. It takes the one into the smallest area."""

    def apply(self, sheet: Sheet, place: int) -> None:
        self.forget(sheet)
        smallest, gap, area_first, area_past, past = NEVER, 0, 0, 0, 1
        for root in range(sheet.size):
            if sheet.open[root] and not self.rank[root]:
                first = past
                past = self.explore(sheet, root, first, False)
                for rank in range(first + 1, past):
                    cell = self.order[rank]
                    cells = min(self.past[cell] - rank, past - first - (self.past[cell] - rank))
                    if self.low[cell] == rank and cells < smallest:
                        smallest, gap, area_first, area_past = cells, cell, first, past
        if gap:
            self.decide_gap(sheet, gap, area_first, area_past)

    def decide_gap(self, sheet: Sheet, gap: int, first: int, past: int) -> None:
        """Count the loose ends on the smaller side of the link from `gap` to its parent."""
        in_branch, loose = 2 * (self.past[gap] - self.rank[gap]) <= past - first, 0
        for rank in range(first, past):
            if self.is_in_branch(self.order[rank], gap) == in_branch:
                sheet.cite(self.order[rank])
                loose += sheet.links_due[self.order[rank]] == 1
        sheet.say(loose, 0)
        side = sheet.lowest_side[sheet.side_to(gap, self.parent[gap])]
        sheet.mark(sheet.mark_of(gap, side, loose % 2))


class TooFar(Rule):
    """Suurballe and Tarjan's algorithm for shortest pairs of disjoint paths.

    It finds, for every cell at once, the fewest undecided cells on a way from the start through it
    to the end. That is twice its `distance` from the nearer terminal, plus its `extra`, less 1.
    The two halves may share no cell: one that was paid for twice would make the count fall by two
    when it was marked, and a mark would lose a deduction.
    """

    distance: list[int]
    extra: list[int]
    parent: list[int]  # in the tree of shortest ways
    piece: list[int]  # for each cell, the root of its piece of that tree, as it is cut up
    ways: list[int]  # for 4 * cell + side, the cell beyond
    moved: list[int]
    unsettled: list[int]  # the cells that have some `extra` so far, but are not yet roots

    def __init__(self) -> None:
        self.waiting = Worklist()

    def is_live(self, sheet: Sheet) -> bool:
        return sheet.length > 0 and sheet.length - sheet.on < sheet.undecided

    def apply(self, sheet: Sheet, place: int) -> None:
        start, end = sheet.far_end[sheet.start], sheet.far_end[sheet.end]
        self.grow_tree(sheet, start, end)
        self.extra[start] = self.extra[end] = self.pending = 0
        root = start
        self.cut_at(sheet, root)
        while self.pending:
            root = self.settle_nearest(self.extra[root])
            self.cut_at(sheet, root)
        spare = sheet.length - sheet.on
        sheet.say(spare, 0)
        sheet.cite_route()
        for cell in range(sheet.size):
            if sheet.open[cell] and 2 * self.distance[cell] + self.extra[cell] - 1 > spare:
                sheet.empty(cell)

    def grow_tree(self, sheet: Sheet, start: int, end: int) -> None:
        for cell in range(1, sheet.size):
            self.distance[cell] = self.extra[cell] = NEVER
            self.parent[cell], self.piece[cell] = 0, end
        self.distance[start] = self.distance[end] = 0
        self.waiting.add(end, True)
        cell = start
        while cell:
            for side in range(4):
                other = beyond(sheet, cell, side)
                self.ways[4 * cell + side] = other
                if self.loss(sheet, cell, other) < 0:
                    self.distance[other] += self.loss(sheet, cell, other)
                    self.parent[other] = cell
                    self.waiting.add(other, True)
            cell = self.waiting.pop()

    def loss(self, sheet: Sheet, cell: int, other: int) -> int:
        """How much longer it is to come to `other` by way of `cell` than by the shortest way."""
        return self.distance[cell] + (sheet.state[other] == UNDECIDED) - self.distance[other]

    def settle_nearest(self, last: int) -> int:
        least = self.pending - 1
        for at in range(self.pending - 1, -1, -1):
            if self.extra[self.unsettled[at]] < self.extra[self.unsettled[least]]:
                least = at
            if self.extra[self.unsettled[least]] == last:  # none is nearer than the last was
                break
        cell = self.unsettled[least]
        self.pending -= 1
        self.unsettled[least] = self.unsettled[self.pending]
        return cell

    def cut_at(self, sheet: Sheet, root: int) -> None:
        """Cut a branch off its piece. Each side between the two is a second way to its cells."""
        rest, done, count = self.piece[root], 0, 1
        self.piece[root], self.moved[0] = root, root
        while done < count:
            cell, done = self.moved[done], done + 1
            for side in range(4):
                other = self.ways[4 * cell + side]
                if self.parent[other] == cell and self.piece[other] == rest:
                    self.piece[other], self.moved[count] = root, other
                    count += 1
        for at in range(count):
            cell = self.moved[at]
            for side in range(4):
                other = self.ways[4 * cell + side]
                if self.piece[other] == rest:
                    self.offer(other, self.extra[root] + self.loss(sheet, cell, other))
                    self.offer(cell, self.extra[root] + self.loss(sheet, other, cell))

    def offer(self, cell: int, extra: int) -> None:
        if extra < self.extra[cell]:
            if self.extra[cell] == NEVER:
                self.unsettled[self.pending] = cell
                self.pending += 1
            self.extra[cell] = extra
