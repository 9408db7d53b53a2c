"""The cheapest layout for any parts and several ends: CP-SAT, on as little of the board as will do.

A layout's wire holds a tree that joins the start to the ends. The smallest such trees, whatever the
parts, say how much wire it takes to route each end by each link. So the model is first built on the
links of the smallest trees, and is widened only as far as a cheaper layout could still reach.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import inf

import numpy as np
from numpy.typing import NDArray

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.board import Board
from wiresolve.grid.cells import STEPS
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part, Shape, picture_of, read_picture
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.layout import Found, Lot
from wiresolve.solver.network import Goal, Link, Network, goals_of

FAR = 1 << 20
LARGEST_TABLE = 700_000  # cells times 2 to the power of the ends
MENDING_WORK = {"max_deterministic_time": 3.0}  # for each search, by no clock
NEW = "new"  # the owner of the parts that a mend adds

Table = NDArray[np.int32]


class Trees:
    """The sizes of the smallest trees of cells on a board, by Dreyfus and Wagner's recurrence."""

    def __init__(self, board: Board, goals: Sequence[Goal], deadline: Deadline) -> None:
        if (size := board.width * board.height << len(goals)) > LARGEST_TABLE:
            raise InputError(
                f"the board's cells, doubled for each end, are {size:,}, which is past the limit "
                f"of {LARGEST_TABLE:,}: use a smaller board, or fewer ends"
            )
        self._goals, points = goals, (*goals, {board.start})
        toll = np.full((board.width + 2, board.height + 2), FAR, np.int32)
        toll[1:-1, 1:-1] = 1
        for cell in board.obstacles:
            toll[cell] = FAR
        # At [points, x, y], the smallest tree on that cell and that set of points, which is bits.
        self._sizes = sizes = np.full((1 << len(points), *toll.shape), FAR, np.int32)
        for bit, cells in enumerate(points):
            for cell in cells:
                sizes[1 << bit][cell] = 1
        sets = np.arange(len(sizes))
        for count in range(1, len(points) + 1):
            wholes = [whole for whole in range(len(sizes)) if whole.bit_count() == count]
            for whole in wholes if count > 1 else ():
                parts = sets[(sets & whole == sets) & (sets > 0) & (sets < sets ^ whole)]
                sizes[whole] = ((sizes[parts] + sizes[parts ^ whole]).min(0) - 1).clip(max=FAR)
            sizes[wholes] = _grown(sizes[wholes], toll, deadline)
        self.smallest = int(sizes[-1][board.start])  # FAR if an end is walled off

    def links_within(self, size: int) -> dict[Goal, set[Link]]:
        """For each goal, the links that its path may take in a tree of at most this size."""
        sizes, usable = self._sizes, {goal: set[Link]() for goal in self._goals}
        with_start = np.arange(len(sizes) // 2, len(sizes))
        for bit, goal in enumerate(self._goals):
            before = with_start[with_start >> bit & 1 == 0]
            for dx, dy in STEPS.values():
                after = np.roll(sizes[before ^ len(sizes) - 1], (-dx, -dy), (1, 2))
                tails = np.argwhere((sizes[before] + after).min(0) <= size).tolist()
                usable[goal] |= {((x, y), (x + dx, y + dy)) for x, y in tails}
        return usable


def _grown(sizes: Table, toll: Table, deadline: Deadline) -> Table:
    """Let each tree reach every cell by the shortest way."""
    inner = sizes[:, 1:-1, 1:-1]
    while True:
        deadline.check()
        across = np.minimum(sizes[:, :-2, 1:-1], sizes[:, 2:, 1:-1])
        down = np.minimum(sizes[:, 1:-1, :-2], sizes[:, 1:-1, 2:])
        reached = np.minimum(across, down) + toll[1:-1, 1:-1]
        if not (reached < inner).any():
            return sizes
        np.minimum(inner, reached, out=inner)


def cheapest_tree(
    board: Board,
    options: ElectricianOptions,
    deadline: Deadline,
    lots: Sequence[Lot],
    goals: Sequence[Goal] = (),
    whole: Network | None = None,
    **parameters: float,
) -> Found | None:
    """The layout of least cost, or None if there is none. Raises LimitError if it cannot tell.

    The `goals` are the ends unless given. A `whole` network, with its own constraints, is narrowed
    in place of building one.
    """
    trees, widening = Trees(board, goals or goals_of(board), deadline), 1
    build = whole.copy if whole else partial(Network, board, lots, options, deadline)
    best: Found | None = None
    size, largest = trees.smallest, _reach(board, options, lots)
    while size <= largest:
        try:
            network = build(trees.links_within(size))
            if best:
                network.cp.add(network.cost < best.cost)
            best = network.best(deadline, **parameters) or best
        except (LimitError, InputError):  # the time has run out, or the model has grown too large
            if best is None:
                raise
            return best._replace(optimal=False)
        if best:
            largest = _reach(board, options, lots, best.cost - 1)
        if size >= largest or (best and not best.optimal):
            break
        size, widening = largest if best else min(largest, size + widening), 2 * widening
    return best


def _reach(
    board: Board, options: ElectricianOptions, lots: Sequence[Lot], cost: float = inf
) -> int:
    """The largest tree that this cost could buy. A cell with two wires counts twice."""
    pictures = {lot: read_picture(picture_of(lot.part, options.long_double)) for lot in lots}
    sizes = {lot: sum(text.count("+") + 1 for text in pictures[lot].values()) for lot in lots}
    reach = (1 + len(board.ends)) * options.bare_end_points
    for lot in sorted(lots, key=lambda lot: Fraction(lot.cost, sizes[lot])):
        if lot.held * lot.cost > cost:
            reach += int(max(0, cost)) * sizes[lot] // max(1, lot.cost)
            break
        reach, cost = reach + lot.held * sizes[lot], cost - lot.held * lot.cost
    return min(reach, 4 * board.width * board.height)


def smallest_addition(
    board: Board, pools: list[Hand], options: ElectricianOptions
) -> tuple[Hand, ...] | None:
    """The fewest and plainest parts that mend one of the pools. None if the work runs out."""
    cells, mends = board.width * board.height, []
    for pool in pools:
        kinds: list[Part | Shape] = [*PARTS, *dict(pool.shapes)]
        lots = [Lot(part, min(held, cells), 0) for part, held in pool.kinds().items()]
        lots += [Lot(part, cells, len(kinds) * cells + at, NEW) for at, part in enumerate(kinds)]
        try:
            found = cheapest_tree(board, options, Deadline(None), lots, (), None, **MENDING_WORK)
        except (LimitError, InputError):
            return None
        if found is None or not found.optimal:
            return None if found else ()
        mends.append((found.cost, Hand.of(laid.part for laid in found.layout if laid.owner == NEW)))
    return (min(mends, key=lambda mend: mend[0])[1],)
