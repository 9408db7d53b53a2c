"""The constraint model of a puzzle, open for a user's own constraints and objective."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import Cell, Route
from wiresolve.grid.checker import verified
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand, read_prices
from wiresolve.grid.parts import Placement, wires_on
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer, Terms
from wiresolve.solver.cpsat import cp_model, lower_bounds, not_all_zero
from wiresolve.solver.layout import Found, ranked_lots
from wiresolve.solver.network import Goal, Link, Network
from wiresolve.solver.solve import solve
from wiresolve.solver.trees import cheapest_tree

if TYPE_CHECKING:
    import networkx as nx

LARGEST_BATCH = 4096  # of solutions that `answers` gathers from one search
LISTING_WORK = 0.5  # for that search, in CP-SAT's deterministic seconds
GUESSING_WORK = {"max_deterministic_time": 1.0}
FEW_CELLS = 20  # on a larger board, that search keeps to the cells of one layout
MOST_PATHS = 6  # to the ends and to cells that must be covered

_sum = cp_model.LinearExpr.sum


class Model:
    """A puzzle as a CP-SAT model. Add constraints or an objective to `cp`, and then `solve`.

    Its solutions are all the layouts in which wire joins every end, and every part, to the start.
    """

    cp: cp_model.CpModel  # its objective is the price, until you set another
    laid: dict[Placement, cp_model.IntVar]  # a Boolean for each way to lay a part
    covered: dict[Cell, cp_model.IntVar]  # a Boolean for each free cell: a part lies on it
    count: dict[str, cp_model.IntVar]  # for each part of the hand, the number laid

    def __init__(
        self,
        board: Board | str,
        hand: Hand | str,
        *,
        shapes: Shapes | None = None,
        prices: Prices | None = None,
        rules: Rules = DEFAULT_RULES,
    ) -> None:
        board, hand = as_board(board, several_ends=True), as_hand(hand, shapes or {})
        prices = read_prices(prices, hand, shapes)
        self._unknown = Answer("unknown", board, hand, "cpsat", _terms=Terms(rules, {}, prices))
        self._lots, self._options = ranked_lots(board, hand, {}, prices), rules.electrician
        self._cheapest = partial(cheapest_tree, board, self._options)
        self._network = network = Network(board, self._lots, self._options, Deadline(None))
        network.join_every_part()
        self.cp, self.laid, self.count = network.cp, network.laid, network.count
        self.covered = {cell: self.cp.new_bool_var(f"covered {cell}") for cell in network.on_cell}
        for cell, covered in self.covered.items():
            self.cp.add(covered == _sum(network.on_cell[cell]))
        self.cp.minimize(_sum([n * prices.get(part, 1) for part, n in self.count.items()]))
        self._price, self._constraints = _objective(self.cp), len(self.cp.proto.constraints)

    @cached_property
    def graph(self) -> "nx.Graph[Placement]":
        """The keys of `laid`, with an edge where two can lie side by side and their wires meet."""
        import networkx as nx

        graph: nx.Graph[Placement] = nx.Graph()
        graph.add_nodes_from(self.laid)
        leaving = defaultdict[Link, list[Placement]](list)
        for placement, wires in self._network.wires.items():
            for link in (link for wire in wires for link in wire.exits):
                leaving[link].append(placement)
                for other in leaving[link[::-1]]:
                    if set(placement.cells).isdisjoint(other.cells):
                        graph.add_edge(placement, other)
        return graph

    def solve(self, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Answer:
        """The best layout under the objective. Ties go by price, then parts, then wild parts."""
        deadline, own_objective = Deadline(time_limit), _objective(self.cp) != self._price
        try:
            network = self._prepared(deadline)
            found = None if own_objective else self._guess(network, deadline)
            found = found or self._best(network, own_objective, deadline)
        except LimitError as error:
            return replace(self._unknown, _reason=str(error))
        if found is None:
            return self._unsolvable(deadline)
        if own_objective and found.optimal and (tied := _tied(network, found)):
            tied.cp.minimize(tied.cost)
            tied.cp.add(tied.cost < found.cost)
            with suppress(LimitError):
                return self._answer(self._best(tied, False, deadline) or found, True)
        return self._answer(found, found.optimal)

    def answers(self, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Iterator[Answer]:
        """Every layout once, the best first. Raises LimitError if any one takes past the limit."""
        network, own = self._prepared(Deadline(time_limit)), _objective(self.cp) != self._price
        cp, most, best = network.cp, 1, None
        while found := self._best(network, own, deadline := Deadline(time_limit)):
            if not found.optimal:
                raise deadline.error()
            score = _score(cp, found)
            best = score if best is None else best
            for tie in _ties(network, found, most, deadline):
                yield self._answer(tie, score == best)
                taken = wires_on(*tie.layout)  # any other layout has one more part, or lacks one
                more = [covered for cell, covered in self.covered.items() if cell not in taken]
                cp.add_bool_or([*more, *(~self.laid[placement] for placement in tie.layout)])
            most = min(4 * most, LARGEST_BATCH)

    def _prepared(self, deadline: Deadline) -> Network:
        """A copy to solve. The price gains tie-breaks, and what must be covered gains a path."""
        network, board = self._network.copy(), self._network.board
        # A cell of a larger part with several wires may be covered, and yet get no current.
        is_live = all(len(it.cells) == 1 or len(wires) == 1 for it, wires in network.wires.items())
        reached = {board.start, *board.ends}
        for goal in self._goals(deadline) if is_live and self._is_constrained() else ():
            if len(network.goals) < MOST_PATHS and reached.isdisjoint(goal):
                network.add_path(goal)
                reached |= goal
        if _objective(self.cp) == self._price:
            network.cp.minimize(network.cost)
        return network

    def _goals(self, deadline: Deadline) -> list[Goal]:
        """Sets of cells, smallest first, that the user's constraints cannot leave all empty."""
        least = lower_bounds(self.cp, deadline)
        goals = [Goal([cell]) for cell, it in self.covered.items() if least and least[it.index]]
        cells: dict[int, Route] = {it.index: (cell,) for cell, it in self.covered.items()}
        cells |= {it.index: placement.cells for placement, it in self.laid.items()}
        for at in range(self._constraints, len(self.cp.proto.constraints)):
            if (some := not_all_zero(self.cp, at)) and cells.keys() >= set(some):
                goals.append(Goal(cell for index in some for cell in cells[index]))
        return sorted(goals, key=len)

    def _is_constrained(self) -> bool:
        return len(self.cp.proto.constraints) > self._constraints

    def _best(self, network: Network, own_objective: bool, deadline: Deadline) -> Found | None:
        """A cost bounds how far wire can stray, whatever the constraints. Other goals do not."""
        if own_objective:
            return network.best(deadline)
        return self._cheapest(deadline, self._lots, network.goals, network)

    def _guess(self, network: Network, deadline: Deadline) -> Found | None:
        """The cheapest way to the goals is far quicker to find, and may meet every constraint."""
        with suppress(LimitError):
            found = self._cheapest(deadline, self._lots, network.goals, None, **GUESSING_WORK)
            if found and found.optimal:
                trial, chosen = network.copy(), set(found.layout)
                trial.cp.add_bool_and(it if one in chosen else ~it for one, it in self.laid.items())
                return trial.best(deadline, linearization_level=0)
        return None

    def _answer(self, found: Found, optimal: bool) -> Answer:
        asked = self._unknown
        laid = verified(found.layout, asked.board, asked.hand, self._options)
        return replace(asked, status="solved", placements=laid, route=found.route, optimal=optimal)

    def _unsolvable(self, deadline: Deadline) -> Answer:
        asked, rules = self._unknown, self._unknown._terms.rules
        alone = solve(asked.board, asked.hand, rules=rules, time_limit=deadline.remaining)
        why = "no layout meets the constraints that were added to the model"
        if alone.status == "unsolvable":  # then parts would mend it only if nothing was added
            why = str(alone.reason) if self._is_constrained() else ""
        return replace(asked, status="unsolvable", _reason=why)


def _objective(cp: cp_model.CpModel) -> list[tuple[int, float]]:
    """Each variable's index and weight in the sum to be minimised."""
    if cp.proto.has_floating_point_objective():
        real = cp.proto.floating_point_objective
        return [
            (i, -w if real.maximize else w) for i, w in zip(real.vars, real.coeffs, strict=True)
        ]
    whole = cp.proto.objective if cp.proto.has_objective() else None
    return list(zip(whole.vars, whole.coeffs, strict=True)) if whole else []


def _score(cp: cp_model.CpModel, found: Found) -> float:
    return sum(found.values[index] * weight for index, weight in _objective(cp))


def _tied(network: Network, found: Found) -> Network | None:
    """A copy with no objective, whose solutions are as good as this one. Not for fractions."""
    if network.cp.proto.has_floating_point_objective():
        return None
    tied, variable = network.copy(), network.cp.get_int_var_from_proto_index
    score = _sum([variable(index) * weight for index, weight in _objective(network.cp)])
    tied.cp.add(score == _score(network.cp, found))
    tied.cp.proto.clear_objective()
    return tied


def _ties(network: Network, found: Found, most: int, deadline: Deadline) -> list[Found]:
    """The layout that was found, and those of up to `most` solutions that are as good."""
    ties = [found]

    def note(values: Sequence[int]) -> bool:
        ties.append(network.found(values))
        return len(ties) < most

    if most > 1 and (tied := _tied(network, found)):
        # Listing is twenty times quicker with no relaxation, but only among a few cells.
        if len(network.on_cell) > FEW_CELLS:
            cells = {cell for laid in found.layout for cell in laid.cells}
            tied.cp.add_bool_and(
                ~laid for one, laid in network.laid.items() if {*one.cells} - cells
            )
        tied.run(deadline, note, linearization_level=0, max_deterministic_time=LISTING_WORK)
    return [*{tie.layout: tie for tie in ties}.values()]  # some differ in other variables alone
