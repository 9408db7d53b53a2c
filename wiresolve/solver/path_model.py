"""The CP-SAT path model: a Boolean for each arc of the placement graph, and one part to a cell."""

from collections import defaultdict

from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import spell_route
from wiresolve.solver.cpsat import Outcome, cp_model, run_model
from wiresolve.solver.kernels.budget import Budget
from wiresolve.solver.kernels.codes import CURVE, DOUBLE, END_PART, NONE, OVERHANG, STRAIGHT
from wiresolve.solver.kernels.graph_kernel import Graph

_Groups = defaultdict[int, list[cp_model.IntVar]]
_sum = cp_model.LinearExpr.sum

# A path's linear relaxation is nearly exact, so it gets all the effort and presolve none.
PARAMETERS = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
    "root_lp_iterations": 100_000,
}


class PathModel:
    """Finds routes of fewest parts on one board."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._from_source = graph.distances(True)

    def find(self, budget: Budget, deadline: Deadline) -> tuple[Outcome, str]:
        """The outcome, and the steps of the route of fewest parts if one was found.

        The fewer parts are allowed, the more arcs the distance bounds rule out. So the model
        starts at the fewest that the bounds permit, and widens only while it is infeasible.
        """
        self._graph.allow(*budget)
        parts, widening = self._graph.fewest_possible(), 1
        while parts is not None:
            outcome, steps = self._solve(budget.capped(parts), deadline)
            if outcome is not Outcome.INFEASIBLE or parts == budget.parts:
                return outcome, steps
            parts, widening = min(parts + widening, budget.parts), 3 * widening
        return Outcome.INFEASIBLE, ""

    def _solve(self, budget: Budget, deadline: Deadline) -> tuple[Outcome, str]:
        self._graph.allow(*budget)
        arcs = self._graph.usable_arcs(self._from_source)
        model, laid = self._build(arcs, budget, deadline)
        outcome, values = run_model(model, deadline, **PARAMETERS)
        if outcome in (Outcome.INFEASIBLE, Outcome.OUT_OF_TIME):
            return outcome, ""
        taken = {arc[0]: arc for arc, part in zip(arcs, laid, strict=True) if values[part.index]}
        cells, node = [], self._graph.source
        while node != self._graph.sink:  # a closed loop elsewhere only wastes parts, and is left
            _, node, kind, cell, second = taken[node]
            cells += [cell, second] if kind == DOUBLE else [cell]
        return outcome, spell_route([self._graph.position(cell) for cell in cells])

    def _build(
        self, arcs: list[tuple[int, int, int, int, int]], budget: Budget, deadline: Deadline
    ) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
        model = cp_model.CpModel()
        laid = []
        leaving, entering, on_cell, of_kind = (_Groups(list) for _ in range(4))
        for tail, head, kind, cell, second in arcs:
            deadline.check()
            laid.append(part := model.new_bool_var(""))
            for group in (leaving[tail], entering[head], on_cell[cell], of_kind[kind]):
                group.append(part)
            if second != NONE:
                on_cell[second].append(part)
        model.add_exactly_one(leaving.pop(self._graph.source, []))
        model.add_exactly_one(entering.pop(self._graph.sink, []))
        for node in sorted(leaving.keys() | entering.keys()):
            deadline.check()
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
