"""Guessing the routes of a loosely clued puzzle, by bending one that is nearly right.

Such a puzzle has a great many routes, yet CP-SAT is slow to hit on one with just the hand's length
and turns. Simulated annealing is quick at that. It proves nothing, so CP-SAT judges each guess.

A cell's shape is the mask of its linked sides. A bend swaps the links and the gaps round a square
of four cells: that pushes out a bump, pulls one in, or flips a corner.
"""

from collections.abc import Iterable, Iterator
from random import Random

from wiresolve.common.limits import Deadline
from wiresolve.logic.limits import MAX_SIDE
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning.codes import ALL_SIDES, EAST_WEST, NEVER, NORTH_SOUTH
from wiresolve.logic.reasoning.numbering import Numbering, mask_of, ports_of
from wiresolve.logic.steps import Mark, links_along, links_laid
from wiresolve.puzzle.grid import OPPOSITE, Cell, beside, side_towards
from wiresolve.puzzle.symmetry import cells_of

MARK_COST, METER_COST = 6, 3  # of a fault, where each part that the hand is out by costs 1
# The odds on taking a bend that costs 1 more. They begin low, in case a fit is close by.
HEATS = (0.1, 0.3, 0.5, 0.65, 0.55, 0.45, 0.35, 0.2)
SWEEPS = 150  # of the board, at each of those odds
SKIPPED = 0.2  # of a sweep's squares, or bends that cost nothing would go round in circles

NE, ES, SW, NW = map(mask_of, ("NE", "ES", "SW", "NW"))
LINE_COUNTS = range(MAX_SIDE + 1)
IS_STRAIGHT = [shape in (NORTH_SOUTH, EAST_WEST) for shape in range(16)]
# A square's links, as seen from its top left and bottom right cells. With none, or with two that
# face each other, a bend would make a loop.
UNBENDABLE = (0, NORTH_SOUTH, EAST_WEST)


class Annealer:
    """A route from the start to the end, and the cost of all the ways in which it does not fit."""

    def __init__(self, puzzle: LogicPuzzle, marks: Iterable[Mark], route: str) -> None:
        self._board = board = puzzle.board
        self._numbering = numbering = Numbering(board.width, board.height)
        self._chance = Random(0).random
        self._shape_costs = _shape_costs(puzzle, marks, numbering)
        self._line_costs = [
            [0 if meter is None else METER_COST * abs(cells - meter) for cells in LINE_COUNTS]
            for meter in (*puzzle.clues.rows, *puzzle.clues.columns)
        ]
        self._wanted = _wanted_by_hand(puzzle)
        self._shapes = [0] * numbering.size
        for link in links_along(board.start, route):
            for cell, other in (link.cells, link.cells[::-1]):
                self._shapes[numbering.number(cell)] |= mask_of(side_towards(cell, other))
        on = [cell for cell in cells_of(board.width, board.height) if self._shape(cell)]
        self._counts = [0] * len(self._line_costs)  # the route's cells in each row, then column
        for x, y in on:
            self._counts[y - 1] += 1
            self._counts[board.height + x - 1] += 1
        self._length, self._straights = len(on), sum(IS_STRAIGHT[it] for it in self._shapes)
        self._cost = (
            sum(costs[shape] for costs, shape in zip(self._shape_costs, self._shapes, strict=True))
            + sum(costs[count] for costs, count in zip(self._line_costs, self._counts, strict=True))
            + self._hand_cost(self._length, self._straights)
        )

    def guesses(self, deadline: Deadline, rounds: int) -> Iterator[str]:
        """Each route that costs nothing, as it turns up. Room for the doubles is not looked at."""
        width, height, shapes = self._board.width, self._board.height, self._shapes
        stride = self._numbering.stride
        squares = [
            (self._numbering.number((x, y)), y - 1, height + x - 1)
            for x, y in cells_of(width - 1, height - 1)
        ]
        for odds in [odds for odds in HEATS for _ in range(SWEEPS)] * rounds:
            deadline.check()
            for corner, row, column in squares:
                links = shapes[corner] & ES | shapes[corner + stride + 1] & NW
                is_bent = links not in UNBENDABLE and self._bend(corner, row, column, odds)
                if is_bent and not self._cost:
                    yield self._route()

    def _bend(self, corner: int, row: int, column: int, odds: float) -> bool:
        """Bend the square that has this cell at its top left, unless that costs too much."""
        shapes, costs, below = self._shapes, self._shape_costs, corner + self._numbering.stride
        was = shapes[corner], shapes[corner + 1], shapes[below], shapes[below + 1]
        now = was[0] ^ ES, was[1] ^ SW, was[2] ^ NE, was[3] ^ NW
        tables = costs[corner], costs[corner + 1], costs[below], costs[below + 1]
        change = sum([table[shape] for table, shape in zip(tables, now, strict=True)])
        if change >= NEVER or self._chance() < SKIPPED:
            return False
        gained, straights = [], self._straights
        for table, old, new in zip(tables, was, now, strict=True):
            change -= table[old]
            straights += IS_STRAIGHT[new] - IS_STRAIGHT[old]
            gained.append((not old) - (not new))
        nw, ne, sw, se = gained
        lines = (row, nw + ne), (row + 1, sw + se), (column, nw + sw), (column + 1, ne + se)
        for line, more in lines:
            count = self._counts[line]
            change += self._line_costs[line][count + more] - self._line_costs[line][count]
        length = self._length + sum(gained)
        change += self._hand_cost(length, straights) - self._hand_cost(
            self._length, self._straights
        )
        if change > 0 and self._chance() >= odds**change:
            return False
        shapes[corner], shapes[corner + 1], shapes[below], shapes[below + 1] = now
        for line, more in lines:
            self._counts[line] += more
        self._length, self._straights, self._cost = length, straights, self._cost + change
        return True

    def _hand_cost(self, length: int, straights: int) -> int:
        """A bump is two cells, so two cells count as one fault."""
        if self._wanted is None:
            return 0
        cells, least, most = self._wanted
        return (abs(length - cells) + 1) // 2 + max(least - straights, 0, straights - most)

    def _shape(self, cell: Cell) -> int:
        return self._shapes[self._numbering.number(cell)]

    def _route(self) -> str:
        cell, back, steps = self._board.start, 0, ""
        while side := ports_of(self._shape(cell) & ~back):
            cell, back, steps = beside(cell, side), mask_of(OPPOSITE[side]), steps + side
        return steps


def _wanted_by_hand(puzzle: LogicPuzzle) -> tuple[int, int, int] | None:
    """The route's length, and its fewest and most straight cells, the laid ones included."""
    if (hand := puzzle.hand) is None:
        return None
    laid = [IS_STRAIGHT[mask_of(ports)] for _, ports in puzzle.clues.laid]
    least = hand.straight + 2 * hand.double_straight + sum(laid)
    length = len(hand) + hand.double_straight + len(laid) + 2
    return length, least, least + hand.three_way + hand.four_way


def _shape_costs(
    puzzle: LogicPuzzle, marks: Iterable[Mark], numbering: Numbering
) -> list[list[int]]:
    """For each cell, the cost of each shape.

    An obstacle only costs, so that the route can be bent across it to its other side.
    """
    board, clues = puzzle.board, puzzle.clues
    costs = [[0] * 16 for _ in range(numbering.size)]
    for cell in cells_of(board.width, board.height):
        links = (1,) if cell in (board.start, board.end) else (0, 2)
        costs[numbering.number(cell)] = [NEVER * (it.bit_count() not in links) for it in range(16)]
    shown = [Mark((cell,), False) for cell in board.obstacles]
    shown += [Mark((cell,), True) for cell in clues.houses]
    for mark in {*shown, *links_laid(clues), *marks}:
        table = costs[numbering.number(mark.cells[0])]
        sides = mask_of(side_towards(*mark.cells)) if len(mark.cells) == 2 else ALL_SIDES
        for shape in range(16):
            table[shape] += MARK_COST * (bool(shape & sides) != mark.wire)
    return costs
