"""The CP-SAT path model: a Boolean for each arc of the placement graph, and one part to a cell."""

from collections import defaultdict
from threading import Thread

from ortools.sat.python import cp_model

from wiresolve.common.limits import Deadline
from wiresolve.puzzle.grid import Route
from wiresolve.solver.engines.arcs import CURVE, DOUBLE, END_PART, NONE, OVERHANG, STRAIGHT
from wiresolve.solver.engines.budget import Budget
from wiresolve.solver.engines.graph_kernel import Graph

_Groups = defaultdict[int, list[cp_model.IntVar]]
GRACE = 0.5  # seconds

_sum = cp_model.LinearExpr.sum


class PathModel:
    """Finds routes of fewest parts on one board."""

    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        self._graph, self._deadline = graph, deadline
        self._from_source = graph.distances(True)

    def find(self, budget: Budget) -> tuple[Route | None, bool]:
        """A route of fewest parts or None, and whether that is proved.

        The fewer parts are allowed, the more arcs the distance bounds rule out. So the model
        starts at the fewest that the bounds permit, and widens only while it is infeasible.
        """
        self._graph.allow(*budget)
        parts, widening = self._graph.fewest_possible(), 1
        while parts is not None:
            route, proved = self._solve(budget.capped(parts))
            if route or not proved or parts == budget.parts:
                return route, proved
            parts, widening = min(parts + widening, budget.parts), 3 * widening
        return None, True

    def _solve(self, budget: Budget) -> tuple[Route | None, bool]:
        self._graph.allow(*budget)
        arcs = self._graph.usable_arcs(self._from_source)
        model, laid = self._build(arcs, budget)
        solver = _lean_solver(self._deadline.remaining)
        status = _solve_interruptibly(solver, model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return None, status == cp_model.INFEASIBLE
        values = solver.response_proto.solution
        taken = {arc[0]: arc for arc, part in zip(arcs, laid, strict=True) if values[part.index]}
        cells, node = [], self._graph.source
        while node != self._graph.sink:  # a closed loop elsewhere only wastes parts, and is left
            _, node, kind, cell, second = taken[node]
            cells += [cell, second] if kind == DOUBLE else [cell]
        return tuple(map(self._graph.position, cells)), status == cp_model.OPTIMAL

    def _build(
        self, arcs: list[tuple[int, int, int, int, int]], budget: Budget
    ) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
        model = cp_model.CpModel()
        laid = []
        leaving, entering, on_cell, of_kind = (_Groups(list) for _ in range(4))
        for tail, head, kind, cell, second in arcs:
            self._deadline.check()
            laid.append(part := model.new_bool_var(""))
            for group in (leaving[tail], entering[head], on_cell[cell], of_kind[kind]):
                group.append(part)
            if second != NONE:
                on_cell[second].append(part)
        model.add_exactly_one(leaving.pop(self._graph.source, []))
        model.add_exactly_one(entering.pop(self._graph.sink, []))
        for node in sorted(leaving.keys() | entering.keys()):
            self._deadline.check()
            model.add(_sum(leaving[node]) == _sum(entering[node]))
        for parts in on_cell.values():
            model.add_at_most_one(parts)
        singles = of_kind[STRAIGHT] + of_kind[CURVE] + of_kind[END_PART]
        doubles = of_kind[DOUBLE] + of_kind[OVERHANG]
        used = (of_kind[STRAIGHT], of_kind[CURVE], singles, doubles, singles + doubles)
        for parts, limit in zip(used, budget, strict=True):
            model.add(_sum(parts) <= limit)
        model.minimize(_sum(singles + doubles))
        return model, laid


def _lean_solver(seconds: float) -> cp_model.CpSolver:
    """A path's linear relaxation is nearly exact, so it gets all the effort and presolve none."""
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.max_time_in_seconds = seconds
    parameters.num_workers = 1  # more would not be deterministic
    parameters.catch_sigint_signal = False  # else CP-SAT removes Python's Ctrl-C handler for good
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.linearization_level = 2
    parameters.add_lp_constraints_lazily = False
    parameters.root_lp_iterations = 100_000
    return solver


def _solve_interruptibly(solver: cp_model.CpSolver, model: cp_model.CpModel) -> object:
    """Solve on another thread, so that this one can hear Ctrl-C.

    CP-SAT does not look at the clock while it loads a large model, so this one does.
    """
    patience = Deadline(solver.parameters.max_time_in_seconds + GRACE)
    statuses: list[object] = []
    worker = Thread(target=lambda: statuses.append(solver.solve(model)), daemon=True)
    worker.start()
    try:
        while worker.is_alive() and patience.remaining:
            worker.join(0.1)
    finally:
        solver.stop_search()
    return statuses[0] if statuses else cp_model.UNKNOWN
