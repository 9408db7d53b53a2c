"""Guessing the routes of a loosely clued puzzle, by bending wire that is nearly right.

Such a puzzle has a great many routes, yet CP-SAT is slow to hit on one with just the hand's length
and turns. Simulated annealing is quick at that, and gives the same routes on every machine. It can
never show that there is no other route.
"""

from collections.abc import Iterator

from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, beside, follow, side_towards
from wiresolve.grid.parts import Part
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.annealer_kernel import FORBIDDEN, Bender
from wiresolve.logic.steps import Mark

MARK_COST = 3  # of a cell or a link that is wrong, where each part that the hand is out by costs 1
HEATS = (70, 62, 55, 48, 42, 35, 25)  # the odds in 100 on taking a bend that costs 1 more
SWEEPS = 80  # of the board, at each heat
NEARBY_HEAT, NEARBY_SWEEPS = 30, 20  # for looking about from a route that fits
PATIENCE = 30  # such looks in a row that find nothing new

BITS = {side: 1 << at for at, side in enumerate(SIDES)}
_SIDE_OF = {bit: side for side, bit in BITS.items()}


class Annealer:
    """Finds routes that fit the puzzle and the marks, each only once."""

    def __init__(self, puzzle: LogicPuzzle, marks: list[Mark], deadline: Deadline) -> None:
        board = puzzle.board
        self._board, self._deadline = board, deadline
        self._cells = {cell: at for at, cell in enumerate(cells_of(board.width, board.height))}
        self._squares = (board.width - 1) * (board.height - 1)
        meters = [-1 if it is None else it for it in (*puzzle.clues.rows, *puzzle.clues.columns)]
        self._bender = Bender(board.width, board.height, _shape_costs(puzzle, marks), meters)
        if (hand := puzzle.hand) is not None:
            no_part = {board.start, board.end, *dict(puzzle.clues.laid)}
            kinds = (Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT)
            self._bender.hold(
                [at for cell, at in self._cells.items() if cell not in no_part],
                [*(hand[kind] for kind in kinds), hand.three_way + hand.four_way],
                [kind in puzzle.endless for kind in kinds],
            )
        east, south = (to - at for at, to in zip(board.start, board.end, strict=True))
        self._lay("E" * east + "W" * -east + "S" * south + "N" * -south)

    def routes(self, found: list[str], rounds: int) -> Iterator[str]:
        """Routes that are not in `found`, which the caller keeps up to date.

        They are looked for near those that are known, and then afresh.
        """
        yield from self._nearby(found)
        for heat in HEATS * rounds:
            if route := self._search(found, heat, SWEEPS):
                yield route
                yield from self._nearby(found)

    def _nearby(self, found: list[str]) -> Iterator[str]:
        failures = 0
        while found and failures < PATIENCE:
            self._lay(found[-1 - failures % len(found)])
            failures += 1
            if route := self._search(found, NEARBY_HEAT, NEARBY_SWEEPS):
                yield route
                failures = 0

    def _search(self, found: list[str], heat: int, sweeps: int) -> str | None:
        for _ in range(0, sweeps, NEARBY_SWEEPS):
            self._deadline.check()
            tries = NEARBY_SWEEPS * self._squares
            while (tries := self._bender.run(tries, heat)) >= 0:
                if (route := self._route()) not in found:
                    return route
                tries = max(0, tries - self._squares)  # reading a route is as slow as a sweep
        return None

    def _lay(self, route: str) -> None:
        shapes = [0] * len(self._cells)
        for cell, side in zip(follow(self._board.start, route), route, strict=False):
            shapes[self._cells[cell]] |= BITS[side]
            shapes[self._cells[beside(cell, side)]] |= BITS[OPPOSITE[side]]
        self._bender.lay(shapes)

    def _route(self) -> str:
        shapes, cell, back, steps = self._bender.shapes(), self._board.start, 0, ""
        while side := _SIDE_OF.get(shapes[self._cells[cell]] ^ back):
            cell, back, steps = beside(cell, side), BITS[OPPOSITE[side]], steps + side
        return steps


def _shape_costs(puzzle: LogicPuzzle, marks: list[Mark]) -> list[int]:
    """For each cell in turn, the cost of each shape.

    An obstacle only costs, so that the wire can be bent across it to its other side.
    """
    board, clues = puzzle.board, puzzle.clues
    # Each wish is a cell, some of its sides, and whether there is wire on any of them.
    wishes = {(cell, 15, False) for cell in board.obstacles}
    wishes |= {(cell, 15, True) for cell in clues.houses}
    wishes |= {(cell, BITS[side], True) for cell, ports in clues.laid for side in ports}
    for mark in marks:
        sides = BITS[side_towards(*mark.cells)] if len(mark.cells) == 2 else 15
        wishes.add((mark.cells[0], sides, mark.wire))
    costs: dict[Cell, list[int]] = {}
    for cell in cells_of(board.width, board.height):
        links = (1,) if cell in (board.start, board.end) else (0, 2)
        costs[cell] = [FORBIDDEN * (shape.bit_count() not in links) for shape in range(16)]
    for cell, sides, wire in wishes:
        for shape in range(16):
            costs[cell][shape] += MARK_COST * (bool(shape & sides) != wire)
    return [cost for table in costs.values() for cost in table]
