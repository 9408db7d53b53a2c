# cython: infer_types=True
"""The techniques that survey the shape of the board: what is out of reach, and what is narrow."""

from wiresolve.logic.reasoning.codes import NEVER, ON, UNDECIDED, give_arrays
from wiresolve.logic.reasoning.sheet_kernel import Rule, Sheet, Worklist


class CutOff(Rule):
    """A breadth-first search from the start."""

    is_reached: list[int]
    reached: list[int]

    def __init__(self) -> None:
        give_arrays(self, "is_reached reached")

    def apply(self, sheet: Sheet, place: int) -> None:
        if not sheet.undecided or self.flood(sheet) == sheet.on + sheet.undecided:
            return
        for cell in range(sheet.size):
            if sheet.state[cell] == ON and not self.is_reached[cell]:
                sheet.cite(cell)
                sheet.broken = True
                return
        for cell in range(sheet.size):
            if not self.is_reached[cell]:
                sheet.empty(cell)

    def flood(self, sheet: Sheet) -> int:
        for cell in range(sheet.size):
            self.is_reached[cell] = 0
        self.is_reached[sheet.start], self.reached[0] = 1, sheet.start
        done, count = 0, 1
        while done < count:
            cell = self.reached[done]
            ways, done = sheet.ways(cell), done + 1
            for side in range(4):
                other = cell + sheet.step_to[side]
                if ways & 1 << side and not self.is_reached[other]:
                    self.is_reached[other], self.reached[count] = 1, other
                    count += 1
        return count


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
    untried: list[int]

    def __init__(self) -> None:
        give_arrays(self, "rank order parent low past untried")

    def forget(self, sheet: Sheet) -> None:
        for cell in range(sheet.size):
            self.rank[cell] = 0

    def explore(self, sheet: Sheet, root: int, rank: int, along_wire: bool) -> int:
        """Walk by open sides, and by links too if asked. Returns the next free rank."""
        cell, back = root, 0
        self.parent[root] = 0
        while cell:
            if not self.rank[cell]:
                self.rank[cell] = self.low[cell] = rank
                self.order[rank] = cell
                self.untried[cell] = (sheet.open[cell] | along_wire * sheet.wired[cell]) & ~back
                rank += 1
            if not self.untried[cell]:
                self.past[cell], other = rank, self.parent[cell]
                self.low[other] = min(self.low[other], self.low[cell])
                cell = other
                continue
            side = sheet.lowest_side(self.untried[cell])
            self.untried[cell] ^= 1 << side
            other = cell + sheet.step_to[side]
            if self.rank[other]:
                self.low[cell] = min(self.low[cell], self.rank[other])
            else:
                self.parent[other] = cell
                cell, back = other, 1 << sheet.opposite(side)
        return rank

    def is_in_branch(self, cell: int, root: int) -> bool:
        return self.rank[root] <= self.rank[cell] < self.past[root]

    def has_one_door(self, root: int) -> bool:
        """Whether the only way into a branch is through its root's parent."""
        return self.low[root] >= self.rank[self.parent[root]]


class Pocket(LowLinks):
    def apply(self, sheet: Sheet, place: int) -> None:
        self.forget(sheet)
        marks = sheet.marks
        for rank in range(2, self.explore(sheet, sheet.start, 1, True)):
            root = self.order[rank]
            if self.has_one_door(root) and not self.is_in_branch(sheet.end, root):
                for inside in range(rank, self.past[root]):
                    sheet.empty(self.order[inside])
                if sheet.marks > marks:
                    sheet.cite(self.parent[root])
                    return


class Bottleneck(LowLinks):
    def apply(self, sheet: Sheet, place: int) -> None:
        self.forget(sheet)
        self.explore(sheet, sheet.start, 1, True)
        root = sheet.end
        while self.rank[root] > 1:
            if self.has_one_door(root) and sheet.state[self.parent[root]] == UNDECIDED:
                sheet.fill(self.parent[root])
                return
            root = self.parent[root]


class ClosedBorder(LowLinks):
    """A gap is a bridge among the open sides. That of the smallest area is the easiest to see."""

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
        side = sheet.lowest_side(sheet.side_to(gap, self.parent[gap]))
        sheet.mark(sheet.mark_of(gap, side, loose % 2))


class TooFar(Rule):
    """Suurballe and Tarjan's algorithm for shortest pairs of disjoint paths.

    It finds, for every cell at once, the fewest undecided cells on a way from the start through it
    to the end. That is twice its `distance` from the nearer terminal, plus its `extra`, less itself.
    The two halves may share no cell: one that was paid for twice would make the count fall by two
    when it was marked, and a mark would lose a deduction.
    """

    distance: list[int]
    extra: list[int]
    parent: list[int]  # in the tree of shortest ways
    piece: list[int]  # for each cell, the root of its piece of that tree, as it is cut up
    moved: list[int]
    unsettled: list[int]  # the cells that have some `extra` so far, but are not yet roots

    def __init__(self) -> None:
        give_arrays(self, "distance extra parent piece moved unsettled")
        self.waiting = Worklist()

    def is_live(self, sheet: Sheet) -> bool:
        return sheet.length > 0 and sheet.length - sheet.on < sheet.undecided

    def apply(self, sheet: Sheet, place: int) -> None:
        self.grow_tree(sheet)
        self.extra[sheet.start] = self.extra[sheet.end] = self.pending = 0
        self.cut_at(sheet, sheet.start)
        while self.pending:
            self.cut_at(sheet, self.settle_nearest())
        spare = sheet.length - sheet.on
        sheet.say(spare, 0)
        sheet.cite_route()
        for cell in range(sheet.size):
            if 2 * self.distance[cell] + self.extra[cell] - 1 > spare:
                sheet.empty(cell)

    def grow_tree(self, sheet: Sheet) -> None:
        for cell in range(sheet.size):
            self.distance[cell] = 0 if sheet.is_terminal(cell) else NEVER
            self.extra[cell], self.parent[cell], self.piece[cell] = NEVER, 0, sheet.end
        self.waiting.add(sheet.end)
        cell = sheet.start
        while cell:
            ways = sheet.ways(cell)
            for side in range(4):
                other = cell + sheet.step_to[side]
                if ways & 1 << side and self.loss(sheet, cell, other) < 0:
                    self.distance[other] += self.loss(sheet, cell, other)
                    self.parent[other] = cell
                    self.waiting.add(other)
            cell = self.waiting.pop()

    def loss(self, sheet: Sheet, cell: int, other: int) -> int:
        """How much longer it is to come to `other` by way of `cell` than by the shortest way."""
        return self.distance[cell] + (sheet.state[other] == UNDECIDED) - self.distance[other]

    def settle_nearest(self) -> int:
        least = 0
        for at in range(1, self.pending):
            if self.extra[self.unsettled[at]] < self.extra[self.unsettled[least]]:
                least = at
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
                other = cell + sheet.step_to[side]
                if self.parent[other] == cell and self.piece[other] == rest:
                    self.piece[other], self.moved[count] = root, other
                    count += 1
        for at in range(count):
            cell = self.moved[at]
            ways = sheet.ways(cell)
            for side in range(4):
                other = cell + sheet.step_to[side]
                if ways & 1 << side and self.piece[other] == rest:
                    self.offer(other, self.extra[root] + self.loss(sheet, cell, other))
                    self.offer(cell, self.extra[root] + self.loss(sheet, other, cell))

    def offer(self, cell: int, extra: int) -> None:
        if extra < self.extra[cell]:
            if self.extra[cell] == NEVER:
                self.unsettled[self.pending] = cell
                self.pending += 1
            self.extra[cell] = extra
