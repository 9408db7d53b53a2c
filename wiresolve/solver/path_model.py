"""The CP-SAT path model: a Boolean for each arc of the placement graph, and one part to a cell."""

from collections import defaultdict

from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import spell_route
from wiresolve.solver.cpsat import Outcome, cp_model, run_model
from wiresolve.solver.kernels.budget import Budget
from wiresolve.solver.kernels.codes import CURVE, DOUBLE, END_PART, NONE, OVERHANG, STRAIGHT
from wiresolve.solver.kernels.graph_kernel import Graph

Arc = tuple[int, int, int, int, int]  # tail, head, kind, cell and second cell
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


def shortest_path(graph: Graph, budget: Budget, deadline: Deadline) -> tuple[str | None, bool]:
    """The steps of a route of fewest parts, or None, and whether that was proved.

    The fewer parts are allowed, the more arcs the distance bounds rule out. So the model starts at
    the fewest that the bounds permit, and widens only while it is infeasible.
    """
    graph.allow(*budget)
    parts, widening, from_source = graph.fewest_possible(), 1, graph.distances(True)
    while parts is not None:
        graph.allow(*budget.capped(parts))
        arcs = graph.usable_arcs(from_source)
        model, laid = _build(graph, arcs, budget.capped(parts), deadline)
        outcome, values = run_model(model, deadline, **PARAMETERS)
        if outcome is Outcome.OUT_OF_TIME:
            return None, False
        if outcome is not Outcome.INFEASIBLE:
            taken = [arc for arc, part in zip(arcs, laid, strict=True) if values[part.index]]
            return _spell(graph, taken), outcome is Outcome.OPTIMAL
        parts = min(parts + widening, budget.parts) if parts < budget.parts else None
        widening *= 3
    return None, True


def _spell(graph: Graph, taken: list[Arc]) -> str:
    """The steps from the source to the sink. A closed loop elsewhere only wastes parts."""
    cells, node, leaving = [], graph.source, {arc[0]: arc for arc in taken}
    while node != graph.sink:
        _, node, kind, cell, second = leaving[node]
        cells += [cell, second] if kind == DOUBLE else [cell]
    return spell_route([graph.position(cell) for cell in cells])


def _build(
    graph: Graph, arcs: list[Arc], budget: Budget, deadline: Deadline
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
    model.add_exactly_one(leaving.pop(graph.source, []))
    model.add_exactly_one(entering.pop(graph.sink, []))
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
