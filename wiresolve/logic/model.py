"""A logic puzzle as a model for CP-SAT. Importing this imports ortools, so import it late.

The route and one more arc, from the end back to the start, are a circuit. Each clue is a constraint
on that circuit's cells and links. The circuit is the only one, so no loop can stand apart from it.
"""

from collections import UserDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.checker import checked
from wiresolve.logic.clues import Meters
from wiresolve.logic.limits import MAX_SIDE
from wiresolve.logic.puzzle import GivenPuzzle, as_puzzle
from wiresolve.logic.results import Solution, with_routes
from wiresolve.logic.steps import Mark, links_along
from wiresolve.solver.cpsat import Outcome, cp_model, run_model

# Without linear programming CP-SAT is mostly quicker, and with it better at arguments by counting.
BY_CLAUSES = {"linearization_level": 0, "cp_model_probing_level": 0, "cp_model_presolve": False}
BY_COUNTING = {"linearization_level": 2}
WORK_BY_CLAUSES = 1.0  # in CP-SAT's own units

Link = tuple[Cell, Cell]


class Links(UserDict[Link, cp_model.IntVar]):
    """It lists each pair of cells once, and finds it in either order."""

    def __missing__(self, pair: Link) -> cp_model.IntVar:
        return self.data[pair[::-1]]

    def __contains__(self, pair: Any) -> bool:
        return pair in self.data or pair[::-1] in self.data


class Model:
    """A logic puzzle for CP-SAT, to which you add your own rules or an objective.

    `cp` is ortools' `CpModel`. `on` has a Boolean for each free cell, true if it is on the route.
    `links` has one for each pair of neighbouring free cells, in either order, true if wire joins
    them.
    """

    def __init__(self, puzzle: GivenPuzzle) -> None:
        self.puzzle = puzzle = as_puzzle(puzzle)
        self.cp, board = cp_model.CpModel(), puzzle.board
        free = [cell for cell in cells_of(board.width, board.height) if board.is_free(cell)]
        self.on = {cell: self.cp.new_bool_var(f"on {cell}") for cell in free}
        pairs = [(it, to) for it in free for side in "ES" if (to := beside(it, side)) in self.on]
        self.links = Links({it: self.cp.new_bool_var(f"link {it}") for it in pairs})
        self._length = self.cp.new_int_var(2, len(free), "length")
        self._never = self.cp.new_constant(0)
        self._add_circuit()
        self._add_clues()
        if puzzle.hand is not None:
            self._add_hand(puzzle.hand, puzzle.endless, {wire.cell for wire in puzzle.clues.laid})

    def solve(self, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Solution:
        """No route, one, or two of several. Under an objective, they are the best and the next.

        If time runs out before the best is proved, the route is the best so far, and `optimal` is
        False. It leaves the model as it is, so you can add more and solve again.
        """
        if problem := self.cp.validate():
            raise InputError(f"CP-SAT cannot take the model: {problem}")
        search, unknown = CircuitSearch(self), Solution("unknown", self.puzzle, engine="cpsat")
        solution = with_routes(unknown, search.routes(Deadline(time_limit)))
        if solution.route and self.cp.has_objective():
            return replace(solution, optimal=True)
        if not solution.route and search.unproved:
            route = checked(self.puzzle, search.unproved)
            why = f"{solution.reason} before this route was proved the best"
            return replace(solution, status="solved", route=route, optimal=False, reason=why)
        if solution.status == "unsolvable":
            return replace(solution, reason="no route meets the clues and what was added to them")
        return solution

    def _link(self, cell: Cell, other: Cell) -> cp_model.IntVar:
        return self.links.get((cell, other), self._never)

    def _sides(self, cell: Cell, sides: str) -> list[cp_model.IntVar]:
        return [self._link(cell, beside(cell, side)) for side in sides]

    def _add_circuit(self) -> None:
        model, start, end = self.cp, self.puzzle.board.start, self.puzzle.board.end
        node = {cell: number for number, cell in enumerate(self.on)}
        arcs: list[Any] = [(node[end], node[start], True)]
        arcs += [(node[cell], node[cell], ~on) for cell, on in self.on.items()]
        for (cell, other), link in self.links.items():
            forth, back = model.new_bool_var(""), model.new_bool_var("")
            model.add(link == forth + back)
            arcs += [(node[cell], node[other], forth), (node[other], node[cell], back)]
        model.add_circuit(arcs)
        # The circuit implies these, but CP-SAT would be slow to see it: each cell's number of
        # links, and that a route alternates between the colours of a chessboard.
        for cell, on in self.on.items():
            model.add(sum(self._sides(cell, SIDES)) == (1 if cell in (start, end) else 2 * on))
        balance = sum(_colour(cell) * on for cell, on in self.on.items())
        model.add(balance == (_colour(start) + _colour(end)) // 2)

    def _add_clues(self) -> None:
        clues = self.puzzle.clues
        for house in clues.houses:
            self.cp.add(self.on[house] == 1)
        for cell, ports in clues.laid:
            self.cp.add_bool_and(self._sides(cell, ports))
        self._add_meters(clues.rows, axis=1)
        self._add_meters(clues.columns, axis=0)

    def _add_meters(self, meters: Meters, axis: int) -> None:
        """Hidden meters get variables too, so that CP-SAT sees that they add up to the length."""
        counts = [self.cp.new_int_var(0, MAX_SIDE, "") for _ in meters]
        for at, (meter, count) in enumerate(zip(meters, counts, strict=True), 1):
            self.cp.add(count == sum(on for cell, on in self.on.items() if cell[axis] == at))
            if meter is not None:
                self.cp.add(count == meter)
        self.cp.add(self._length == sum(counts))

    def _add_hand(self, hand: Hand, endless: frozenset[Part], laid: set[Cell]) -> None:
        model, total = self.cp, cp_model.LinearExpr.sum
        no_part = laid | {self.puzzle.board.start, self.puzzle.board.end}
        cells = [cell for cell in self.on if cell not in no_part]
        straights, curves, doubles = (
            model.new_int_var(0, len(cells), "") if part in endless else hand[part]
            for part in (Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT)
        )
        if Part.STRAIGHT in endless:  # then endless doubles cover nothing that straights cannot
            doubles = hand.double_straight
        wild, least = hand.three_way + hand.four_way, straights + 2 * doubles
        model.add(self._length == least + curves + wild + len(no_part))
        # Every step changes colour, so the terminals' places say whether the length is odd.
        is_odd = (sum(self.puzzle.board.start) + sum(self.puzzle.board.end) + 1) % 2
        model.add(self._length == 2 * model.new_int_var(1, len(self.on), "") + is_odd)
        ways = {(cell, axis): self._sides(cell, axis) for cell in cells for axis in ("NS", "EW")}
        straight = {way: self._all_of(links) for way, links in ways.items()}
        model.add_linear_constraint(total(list(straight.values())) - least, 0, wild)
        if hand.double_straight or Part.DOUBLE_STRAIGHT in endless:
            model.add(doubles <= total(self._pairs(straight)))

    def _all_of(self, literals: list[Any]) -> cp_model.IntVar:
        every = self.cp.new_bool_var("")
        self.cp.add_bool_and(literals).only_enforce_if(every)
        self.cp.add_bool_or([every, *(~literal for literal in literals)])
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
            self.cp.add(pair + ending.get(before, 0) <= straight[before])
        return list(ending.values())


def _colour(cell: Cell) -> int:
    return 1 if sum(cell) % 2 else -1


class CircuitSearch:
    """Runs a copy of a model for one route after another, leaving out those that are `known`."""

    unproved: str | None = None  # under an objective, the best route of a run that was cut short

    def __init__(self, model: Model, marks: Iterable[Mark] = (), known: Iterable[str] = ()) -> None:
        self._model, self._cp, self.is_over = model, model.cp.clone(), False
        for cells, wire in ((mark.cells, mark.wire) for mark in marks):
            marked = model._link(*cells) if cells[1:] else model.on.get(cells[0], 0)
            self._cp.add(marked == wire)
        for route in known:
            self._rule_out(route)

    def routes(self, deadline: Deadline, work: float = inf) -> Iterator[str]:
        """Routes, until one takes more than the work, or `is_over` proves there to be no other."""
        for way, most in ((BY_CLAUSES, min(work, WORK_BY_CLAUSES)), (BY_COUNTING, work)):
            while not self.is_over:
                result = run_model(self._cp, deadline, max_deterministic_time=most, **way)
                self.is_over = result.outcome is Outcome.INFEASIBLE
                if result.outcome is Outcome.FEASIBLE:
                    self.unproved = self._route(result.values)
                    self._start_from(result.values)
                if result.outcome is not Outcome.OPTIMAL:
                    break
                self._rule_out(route := self._route(result.values))
                yield route
        if not self.is_over:
            deadline.check()
            if work == inf:  # CP-SAT's clock may be a little ahead of ours
                raise deadline.error()

    def _start_from(self, values: Sequence[int]) -> None:
        """So that the next run finds nothing worse."""
        self._cp.clear_hints()  # type: ignore[no-untyped-call]
        self._cp.proto.solution_hint.vars.extend(range(len(values)))
        self._cp.proto.solution_hint.values.extend(values)

    def _rule_out(self, route: str) -> None:
        links = links_along(self._model.puzzle.board.start, route)
        self._cp.add_bool_or([~self._model._link(*link.cells) for link in links])

    def _route(self, values: Sequence[int]) -> str:
        board = self._model.puzzle.board
        cell, back, steps = board.start, None, ""
        while cell != board.end:
            links = zip(SIDES, self._model._sides(cell, SIDES), strict=True)
            steps += next(
                way for way, it in links if values[it.index] and beside(cell, way) != back
            )
            cell, back = beside(cell, steps[-1]), cell
        return steps
