"""The CP-SAT model for any parts and any number of ends.

There is a Boolean for each way to lay a part, and at most one part lies on a cell. Each wire that
carries current is fed through one of its ports. Each end has a path of its own from the start,
which may enter a wire only where that is fed. Paths that share their direction like this have a far
tighter linear relaxation than one flow with a unit for each end.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.limits import Deadline
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, beside
from wiresolve.grid.checker import traced
from wiresolve.grid.parts import (
    Part,
    Placement,
    Shape,
    picture_of,
    read_picture,
    tidy_wires,
    wires_on,
)
from wiresolve.grid.symmetry import cells_of
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver import path_model
from wiresolve.solver.cpsat import Listener, Outcome, Result, cp_model, run_model
from wiresolve.solver.layout import Found, Lot

Link = tuple[Cell, Cell]  # from a cell to its neighbour
Goal = frozenset[Cell]  # current must reach one of these: an end, or what a user's rule asks for
Boolean = cp_model.IntVar

LARGEST_MODEL = 300_000  # the sides of all ways to lay a part, times one more than the ends

# The path model's, but constraints that only hold on a condition stay out of the relaxation.
PARAMETERS = path_model.PARAMETERS | {"linearization_level": 1}

_QUARTER_TURN = str.maketrans(SIDES, SIDES[1:] + SIDES[0])
_sum = cp_model.LinearExpr.sum


class Wire(NamedTuple):
    """Wire that is all joined within one part: its cells, and the links out of the part."""

    cells: frozenset[Cell]
    exits: tuple[Link, ...]


_Turn = tuple[dict[Cell, str], list[Wire]]  # one rotation of a shape, with its first cell at (0, 0)


class Feed(NamedTuple):
    """A way for current to enter a wire. The wire on the start has no entry."""

    wire: Wire
    entry: Link | None
    taken: Boolean


class _ByPlacement(dict[Placement, Boolean]):
    """Also finds a placement that has an owner, or its cells in another order."""

    def __missing__(self, key: Placement) -> Boolean:
        usual = Placement.of(key.part, dict(sorted(wires_on(key).items())))
        if usual not in self:
            raise KeyError(key)
        return self[usual]


class Network:
    """The model, whose objective is the `cost`. It holds every layout, but lets stray parts lie.

    With `usable`, each goal's path keeps to its own set of links, and parts that can serve no
    path are left out.
    """

    def __init__(
        self,
        board: Board,
        lots: Sequence[Lot],
        options: ElectricianOptions,
        deadline: Deadline,
        usable: Mapping[Goal, set[Link]] | None = None,
    ) -> None:
        self.board, self.cp, self._pruned = board, cp_model.CpModel(), usable is not None
        self._free = set(cells_of(board.width, board.height)) - board.obstacles
        self._links = set[Link]().union(*usable.values()) if usable else _links_among(self._free)
        self._bare = {board.start, *board.ends} if options.bare_end_points else set()
        self.laid: dict[Placement, Boolean] = _ByPlacement()
        self.wires: dict[Placement, list[Wire]] = {}
        self.on_cell: dict[Cell, list[Boolean]] = {cell: [] for cell in sorted(self._free)}
        self.count: dict[str, cp_model.IntVar] = {}
        self._feeds: list[Feed] = []
        self._steps: list[tuple[Goal, set[Link | None], Boolean]] = []  # of the paths
        self.goals: list[Goal] = []
        self._wanted = set[Cell]().union(*usable or ())
        turns = {lot.part: _turns(picture_of(lot.part, options.long_double)) for lot in lots}
        cells = sorted({board.start, *(cell for _, cell in self._links)} if usable else self._free)
        _refuse_too_large(len(cells), [*turns.values()], len(board.ends))
        self._spent = {lot: self.cp.new_int_var(0, lot.held, f"spent {lot.part}") for lot in lots}
        self.cost = _sum([spent * lot.cost for lot, spent in self._spent.items()])
        self.cp.minimize(self.cost)
        for part in turns:
            ways = [self._lay(*way) for way in self._ways(part, turns[part], cells, deadline)]
            self.count[part] = count = self.cp.new_int_var(0, len(ways), f"count {part}")
            self.cp.add(count == _sum(ways))
            self.cp.add(count == _sum([self._spent[lot] for lot in lots if lot.part == part]))
        for parts in filter(None, self.on_cell.values()):
            self.cp.add_at_most_one(parts)
        for cell in sorted(self._bare):
            exits = tuple((cell, beside(cell, side)) for side in SIDES)
            self.cp.add_exactly_one(self._feed(Wire(frozenset([cell]), exits), "terminal"))
        for goal in usable or goals_of(board):
            deadline.check()
            self.add_path(goal, usable[goal] if usable else None)

    def _ways(
        self, part: Part | Shape, turns: list[_Turn], cells: list[Cell], deadline: Deadline
    ) -> Iterator[tuple[Placement, list[Wire]]]:
        """Each way to lay a part that covers one of these cells."""
        room, end_points = self._free - self._bare, {self.board.start, *self.board.ends}
        for picture, wires in turns:
            for x, y in sorted({(x - dx, y - dy) for x, y in cells for dx, dy in picture}):
                deadline.check()
                laid = {(x + dx, y + dy): text for (dx, dy), text in picture.items()}
                if not room.issuperset(laid) or any("+" in laid.get(at, "") for at in end_points):
                    continue
                moved = [_moved(wire, x, y) for wire in wires]
                if not self._pruned or any(map(self._entries, moved)):
                    yield Placement.of(part, laid), moved

    def _entries(self, wire: Wire) -> Sequence[Link | None]:
        """The links by which a wire may be fed."""
        if self.board.start in wire.cells:
            return [None]
        entries = [link[::-1] for link in wire.exits if link[::-1] in self._links]
        if not self._pruned or not wire.cells.isdisjoint(self._wanted):
            return entries
        onward = self._links.intersection(wire.exits)
        return [entry for entry in entries if onward - {entry[::-1]}]

    def _lay(self, placement: Placement, wires: list[Wire]) -> Boolean:
        name = f"{placement.part} {'/'.join(placement.wiring)} at {placement.cells[0]}"
        laid = self.laid[placement] = self.cp.new_bool_var(f"laid {name}")
        self.wires[placement] = wires
        for cell in placement.cells:
            self.on_cell[cell].append(laid)
        live = [_sum(self._feed(wire, name)) for wire in wires]
        for wire_is_live in live:
            self.cp.add(wire_is_live == laid if len(wires) == 1 else wire_is_live <= laid)
        if len(wires) > 1:
            self.cp.add(_sum(live) >= laid)
        return laid

    def _feed(self, wire: Wire, name: str) -> list[Boolean]:
        feeds = [
            Feed(wire, entry, self.cp.new_bool_var(f"fed {name} by {entry or 'the start'}"))
            for entry in self._entries(wire)
        ]
        self._feeds += feeds
        return [feed.taken for feed in feeds]

    def add_path(self, goal: Goal, usable: set[Link] | None = None) -> None:
        """One unit of flow from the start to this goal, in moves from one link to the next."""
        self.goals.append(goal)
        usable, end = self._links if usable is None else usable, min(goal)
        # By the entry and the cells crossed, and then by the exit: the feeds that allow a move.
        moves: dict[tuple[Link | None, frozenset[Cell]], dict[Link | None, list[Boolean]]] = {}
        for wire, entry, taken in self._feeds:
            if entry is None or entry in usable:
                back = entry and entry[::-1]
                onward = [link for link in wire.exits if link != back and link in usable]
                for exit in onward if goal.isdisjoint(wire.cells) else [None]:
                    moves.setdefault((entry, wire.cells), {}).setdefault(exit, []).append(taken)
        flow = defaultdict[Link | None, tuple[list[Boolean], list[Boolean]]](lambda: ([], []))
        for (entry, _), exits in moves.items():
            steps = [self.cp.new_bool_var(f"path to {end} by {entry} to {exit}") for exit in exits]
            for step, (exit, feeds) in zip(steps, exits.items(), strict=True):
                self.cp.add(step <= _sum(feeds))
                self._steps.append((goal, {entry, exit} - {None}, step))
                flow[entry][1].append(step)
                flow[exit][0].append(step)
            if len(steps) > 1:
                feeds = [*{feed.index: feed for some in exits.values() for feed in some}.values()]
                self.cp.add(_sum(steps) <= _sum(feeds))
        for steps in flow[None]:  # those that reach the end, and those that leave the start
            self.cp.add_exactly_one(steps)
        for into, out_of in flow.values():
            self.cp.add(_sum(into) == _sum(out_of))

    def join_every_part(self) -> None:
        """Let a wire be fed only by a wire that is fed, and that is nearer the start."""
        fed, live = (defaultdict[Link, list[Boolean]](list) for _ in range(2))
        links, deepest = sorted(self._links), len(self._links)
        depth = {link: self.cp.new_int_var(0, deepest, f"depth {link}") for link in links}
        for wire, entry, taken in self._feeds:
            if entry:
                fed[entry].append(taken)
            for link in wire.exits:
                if link in depth and link[::-1] != entry:
                    live[link].append(taken)
                    deeper = depth[entry] + 1 if entry else 0
                    self.cp.add(depth[link] == deeper).only_enforce_if(taken)
        for link in links:
            self.cp.add(_sum(fed[link]) <= _sum(live[link]))
            self.cp.add(depth[link] == 0).only_enforce_if([~taken for taken in live[link]])

    def copy(self, usable: Mapping[Goal, set[Link]] | None = None) -> "Network":
        """A copy, with all that has been added to `cp`, and its paths kept to `usable`."""
        other = copy(self)
        other.cp, other._steps, other.goals = self.cp.clone(), self._steps[:], self.goals[:]
        if usable:
            other.cp.add_bool_and(~step for to, links, step in self._steps if links - usable[to])
        return other

    def best(self, deadline: Deadline, **parameters: float) -> Found | None:
        """The best solution, or None if there is none. Raises LimitError if it cannot tell."""
        outcome, values = self.run(deadline, None, **parameters)
        if outcome is Outcome.OUT_OF_TIME:
            raise deadline.error()
        if outcome is Outcome.INFEASIBLE:
            return None
        return self.found(values, outcome is Outcome.OPTIMAL)

    def run(self, deadline: Deadline, listener: Listener | None, /, **parameters: float) -> Result:
        if fault := self.cp.validate():
            raise InputError(f"CP-SAT refuses the model: {fault[:200]}")
        return run_model(self.cp, deadline, listener, **PARAMETERS | parameters)

    def found(self, values: Sequence[int], optimal: bool = True) -> Found:
        owners, cost = defaultdict[str, list[str | None]](list), 0
        for lot, spent in self._spent.items():
            owners[lot.part] += [lot.owner] * values[spent.index]
            cost += lot.cost * values[spent.index]
        laid = [placement for placement, laid in self.laid.items() if values[laid.index]]
        layout = [replace(each, owner=owners[each.part].pop()) for each in laid]
        return Found(*traced(self.board, layout), optimal, cost, values)


def goals_of(board: Board) -> list[Goal]:
    return [frozenset([end]) for end in board.ends]


@lru_cache(maxsize=64)
def _turns(picture: str) -> list[_Turn]:
    """The different rotations of a shape."""
    cells, different = read_picture(picture), []
    for _ in range(4):
        left, top = min(cells)
        cells = {(x - left, y - top): cells[x, y] for x, y in sorted(cells)}
        if cells not in different:
            different.append(cells)
        cells = {(-y, x): tidy_wires(cells[x, y].translate(_QUARTER_TURN)) for x, y in cells}
    return [(cells, _wires(cells)) for cells in different]


def _wires(picture: Mapping[Cell, str]) -> list[Wire]:
    """Join up the wires of a part's cells, where their sides face each other."""
    loose, wires = [(cell, sides) for cell in picture for sides in picture[cell].split("+")], []
    while loose:
        joined, exits = [loose.pop(0)], []
        for cell, sides in joined:
            for side in sides:
                if (onward := beside(cell, side)) not in picture:
                    exits.append((cell, onward))
                joined += [met for met in loose if met[0] == onward and OPPOSITE[side] in met[1]]
                loose = [other for other in loose if other not in joined]
        wires.append(Wire(frozenset(cell for cell, _ in joined), tuple(exits)))
    return wires


def _moved(wire: Wire, right: int, down: int) -> Wire:
    exits = [((x + right, y + down), (u + right, v + down)) for (x, y), (u, v) in wire.exits]
    return Wire(frozenset([(x + right, y + down) for x, y in wire.cells]), tuple(exits))


def _links_among(cells: set[Cell]) -> set[Link]:
    return {
        (cell, onward)
        for cell in cells
        for side in SIDES
        if (onward := beside(cell, side)) in cells
    }


def _refuse_too_large(cells: int, parts: list[list[_Turn]], ends: int) -> None:
    texts = [text for turns in parts for picture, _ in turns for text in picture.values()]
    if (size := cells * len("".join(texts).replace("+", "")) * (ends + 1)) > LARGEST_MODEL:
        raise InputError(
            f"the model's size of {size:,} is past the limit of {LARGEST_MODEL:,}: "
            "use a smaller board, or fewer ends or kinds of part"
        )
