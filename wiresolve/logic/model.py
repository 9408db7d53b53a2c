"""A logic puzzle as a model for CP-SAT. Importing this imports ortools, so import it late.

The route and one more arc, from the end back to the start, are a circuit. Each clue is a constraint
on that circuit's cells and links.
"""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.clues import Meters
from wiresolve.logic.limits import MAX_SIDE
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, links_along
from wiresolve.solver.cpsat import Outcome, cp_model, run_model

# Ways to set CP-SAT to work. Trying the links in a fixed order finds routes in an order that no
# version of CP-SAT changes. Without linear programming it is mostly quicker, and with it better at
# arguments by counting.
_PLAIN: dict[str, Any] = {
    "linearization_level": 0,
    "symmetry_level": 0,
    "cp_model_probing_level": 0,
}
WAYS: dict[str, dict[str, Any]] = {
    "by clauses": _PLAIN,
    "in order": _PLAIN | {"search_branching": cp_model.FIXED_SEARCH, "cp_model_presolve": False},
    "by restarts": _PLAIN | {"search_branching": cp_model.PORTFOLIO_WITH_QUICK_RESTART_SEARCH},
    "by counting": {"linearization_level": 2},
}
LONG_TIME = 1e9  # seconds; without a finite limit, the runner takes a spent budget for a fault


class Found(NamedTuple):
    """Some routes, or none. Only `is_all` proves that there is no other."""

    routes: tuple[str, ...]
    is_all: bool


class RouteModel:
    """The routes that solve a puzzle and agree with some marks."""

    def __init__(self, puzzle: LogicPuzzle, marks: Iterable[Mark] = ()) -> None:
        self._board = board = puzzle.board
        self._model = cp_model.CpModel()
        self._ruled_out: set[str] = set()
        self._never = self._model.new_constant(0)
        free = [cell for cell in cells_of(board.width, board.height) if board.is_free(cell)]
        self._on = {cell: self._model.new_bool_var("") for cell in free}
        self._links = {
            (cell, beside(cell, side)): self._model.new_bool_var("")
            for cell in free
            for side in "ES"
            if board.is_free(beside(cell, side))
        }
        self._length = self._model.new_int_var(2, len(free), "")
        self._add_circuit()
        self._add_clues(puzzle)
        if puzzle.hand is not None:
            self._add_hand(puzzle.hand, puzzle.endless, {wire.cell for wire in puzzle.clues.laid})
        for mark in marks:
            self._model.add(self._variable(mark.cells) == mark.wire)
        self._model.add_decision_strategy(
            list(self._links.values()), cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE
        )

    def search(self, deadline: Deadline, way: str, work: float = inf, most: int = 1) -> Found:
        """Look for up to `most` routes. `work` is in CP-SAT's own units, and not in time."""
        heard: dict[str, None] = {}

        def hear(values: Sequence[int]) -> bool:
            if len(heard) < most:
                heard[self._route(values)] = None
            return len(heard) < most

        seconds, listener = Deadline(min(deadline.remaining, LONG_TIME)), hear if most > 1 else None
        result = run_model(self._model, seconds, listener, max_deterministic_time=work, **WAYS[way])
        if result.values:
            hear(result.values)
        if not heard and result.outcome is not Outcome.INFEASIBLE:
            deadline.check()
        has_ended = result.outcome in (Outcome.INFEASIBLE, Outcome.OPTIMAL)
        return Found(tuple(heard), has_ended and len(heard) < most)

    def rule_out(self, routes: Iterable[str]) -> None:
        for route in routes:
            if route not in self._ruled_out:
                self._ruled_out.add(route)
                links = links_along(self._board.start, route)
                self._model.add_bool_or([~self._link(*link.cells) for link in links])

    def _route(self, values: Sequence[int]) -> str:
        cell, behind, steps = self._board.start, None, ""
        while cell != self._board.end:
            ways = (side for side in SIDES if beside(cell, side) != behind)
            steps += next(side for side in ways if values[self._side(cell, side).index])
            cell, behind = beside(cell, steps[-1]), cell
        return steps

    def _variable(self, cells: tuple[Cell, ...]) -> cp_model.IntVar:
        return self._link(*cells) if len(cells) == 2 else self._on.get(cells[0], self._never)

    def _link(self, cell: Cell, other: Cell) -> cp_model.IntVar:
        return self._links.get((min(cell, other), max(cell, other)), self._never)

    def _side(self, cell: Cell, side: str) -> cp_model.IntVar:
        return self._link(cell, beside(cell, side))

    def _add_circuit(self) -> None:
        model, start, end = self._model, self._board.start, self._board.end
        node = {cell: number for number, cell in enumerate(self._on)}
        arcs: list[Any] = [(node[end], node[start], True)]
        arcs += [(node[cell], node[cell], ~on) for cell, on in self._on.items()]
        for (cell, other), link in self._links.items():
            forth, back = model.new_bool_var(""), model.new_bool_var("")
            model.add(link == forth + back)
            arcs += [(node[cell], node[other], forth), (node[other], node[cell], back)]
        model.add_circuit(arcs)
        # The circuit implies these, but CP-SAT would be slow to see it: each cell's number of
        # links, and that a route alternates between the colours of a chessboard.
        for cell, on in self._on.items():
            links = sum(self._side(cell, side) for side in SIDES)
            model.add(links == (1 if cell in (start, end) else 2 * on))
        balance = sum(_colour(cell) * on for cell, on in self._on.items())
        model.add(balance == (_colour(start) + _colour(end)) // 2)

    def _add_clues(self, puzzle: LogicPuzzle) -> None:
        clues = puzzle.clues
        for house in clues.houses:
            self._model.add(self._on[house] == 1)
        for cell, ports in clues.laid:
            self._model.add_bool_and([self._side(cell, side) for side in ports])
        self._add_meters(clues.rows, axis=1)
        self._add_meters(clues.columns, axis=0)

    def _add_meters(self, meters: Meters, axis: int) -> None:
        """Hidden meters get variables too, so that CP-SAT sees that they add up to the length."""
        counts = [self._model.new_int_var(0, MAX_SIDE, "") for _ in meters]
        for at, (meter, count) in enumerate(zip(meters, counts, strict=True), 1):
            self._model.add(count == sum(on for cell, on in self._on.items() if cell[axis] == at))
            if meter is not None:
                self._model.add(count == meter)
        self._model.add(self._length == sum(counts))

    def _add_hand(self, hand: Hand, endless: frozenset[Part], laid: set[Cell]) -> None:
        model, total = self._model, cp_model.LinearExpr.sum
        no_part = laid | {self._board.start, self._board.end}
        cells = [cell for cell in self._on if cell not in no_part]
        straights, curves, doubles = (
            model.new_int_var(0, len(cells), "") if part in endless else hand[part]
            for part in (Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT)
        )
        if Part.STRAIGHT in endless:  # then endless doubles cover nothing that straights cannot
            doubles = hand.double_straight
        wild, least = hand.three_way + hand.four_way, straights + 2 * doubles
        model.add(self._length == least + curves + wild + len(no_part))
        # Every step changes colour, so the terminals' places say whether the length is odd.
        is_odd = (sum(self._board.start) + sum(self._board.end) + 1) % 2
        model.add(self._length == 2 * model.new_int_var(1, len(self._on), "") + is_odd)
        straight = {(cell, axis): self._both(cell, axis) for cell in cells for axis in ("NS", "EW")}
        model.add_linear_constraint(total(list(straight.values())) - least, 0, wild)
        if hand.double_straight or Part.DOUBLE_STRAIGHT in endless:
            model.add(doubles <= total(self._pairs(straight)))

    def _both(self, cell: Cell, sides: str) -> cp_model.IntVar:
        return self._all_of([self._side(cell, side) for side in sides])

    def _all_of(self, literals: list[Any]) -> cp_model.IntVar:
        every = self._model.new_bool_var("")
        self._model.add_bool_and(literals).only_enforce_if(every)
        self._model.add_bool_or([every, *(~literal for literal in literals)])
        return every

    def _pairs(self, straight: dict[tuple[Cell, str], cp_model.IntVar]) -> list[cp_model.IntVar]:
        """Where doubles lie if each run is paired off from its top or left, which fits the most."""
        ending: dict[tuple[Cell, str], cp_model.IntVar] = {}
        for cell, axis in sorted(straight):
            if (onward := (beside(cell, "S" if axis == "NS" else "E"), axis)) in straight:
                is_taken = ending.get((cell, axis), self._never)
                ending[onward] = self._all_of([straight[cell, axis], straight[onward], ~is_taken])
        for place, pair in ending.items():  # implied, but arguments by counting need it said
            before = beside(place[0], "N" if place[1] == "NS" else "W"), place[1]
            self._model.add(pair + ending.get(before, 0) <= straight[before])
        return list(ending.values())


def _colour(cell: Cell) -> int:
    return 1 if sum(cell) % 2 else -1
