"""The constraint model of a puzzle, open for a user's own constraints and objective."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import Cell
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand, read_prices
from wiresolve.grid.parts import Layout, Placement
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.cpsat import cp_model, lower_bounds
from wiresolve.solver.network import Link, Network
from wiresolve.solver.prices import Found, ranked_lots
from wiresolve.solver.solve import solve
from wiresolve.solver.trees import cheapest_tree

if TYPE_CHECKING:
    import networkx as nx

LARGEST_BATCH = 4096  # of solutions that `answers` gathers from one search
LISTING_WORK = 0.5  # for that search, in CP-SAT's deterministic seconds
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
        self._unknown = Answer(
            "unknown", board, hand, "cpsat", _rules=rules, _prices=(*prices.items(),), _custom=True
        )
        self._lots, options = ranked_lots(board, {None: hand}, prices), rules.electrician
        self._network = network = Network(board, self._lots, options, Deadline(None))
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
            found = self._best(network := self._prepared(deadline), own_objective, deadline)
        except LimitError as error:
            return replace(self._unknown, _reason=str(error))
        if found is None:
            return self._unsolvable(deadline)
        layout = found.layout
        if own_objective and found.optimal and (tied := _tied(network, found)):
            tied.cp.minimize(tied.cost)
            tied.cp.add(tied.cost < found.cost)
            with suppress(LimitError):
                layout = (self._best(tied, False, deadline) or found).layout
        return self._unknown._solved_by(layout, found.optimal)

    def answers(self, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Iterator[Answer]:
        """Every layout once, the best first. Raises LimitError if any one takes past the limit."""
        network, own = self._prepared(Deadline(time_limit)), _objective(self.cp) != self._price
        cp, parts, most, best = network.cp, _sum(list(self.count.values())), 1, None

        @cache
        def more_than(count: int) -> cp_model.IntVar:
            more = cp.new_bool_var(f"more than {count} parts")
            cp.add(parts > count).only_enforce_if(more)
            cp.add(parts <= count).only_enforce_if(~more)
            return more

        while found := self._best(network, own, deadline := Deadline(time_limit)):
            if not found.optimal:
                raise deadline.error()
            score = _score(cp, found)
            best = score if best is None else best
            for layout in _ties(network, found, most, deadline):
                yield self._unknown._solved_by(layout, score == best)
                cp.add_bool_or([more_than(len(layout)), *(~self.laid[one] for one in layout)])
            most = min(4 * most, LARGEST_BATCH)

    def _prepared(self, deadline: Deadline) -> Network:
        """A copy to solve. The price gains tie-breaks, and cells that must be covered a path."""
        network, board = self._network.copy(), self._network.board
        # A cell of a larger part with several wires may be covered, and yet get no current.
        is_live = all(
            len(one.cells) == 1 or len(wires) == 1 for one, wires in network.wires.items()
        )
        if is_live and self._is_constrained() and (least := lower_bounds(network.cp, deadline)):
            forced = {cell for cell, covered in self.covered.items() if least[covered.index]}
            room = max(0, MOST_PATHS - len(board.ends))
            network.add_ends(sorted(forced - {board.start, *board.ends})[:room])
        if _objective(self.cp) == self._price:
            network.cp.minimize(network.cost)
        return network

    def _is_constrained(self) -> bool:
        return len(self.cp.proto.constraints) > self._constraints

    def _best(self, network: Network, own_objective: bool, deadline: Deadline) -> Found | None:
        """A cost bounds how far wire can stray, whatever the constraints. Other goals do not."""
        if own_objective:
            return network.best(deadline)
        options = self._unknown._rules.electrician
        return cheapest_tree(network.board, options, deadline, self._lots, network.copy)

    def _unsolvable(self, deadline: Deadline) -> Answer:
        asked = self._unknown
        alone = solve(asked.board, asked.hand, rules=asked._rules, time_limit=deadline.remaining)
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


def _ties(network: Network, found: Found, most: int, deadline: Deadline) -> list[Layout]:
    """The layout that was found, and those of up to `most` solutions that are as good."""
    layouts = [found.layout]

    def note(values: Sequence[int]) -> bool:
        layouts.append(network.layout(values))
        return len(layouts) < most

    if most > 1 and (tied := _tied(network, found)):
        # Listing is twenty times quicker with no relaxation, but only among a few cells.
        if len(network.on_cell) > FEW_CELLS:
            cells = {cell for laid in found.layout for cell in laid.cells}
            tied.cp.add_bool_and(
                ~laid for one, laid in network.laid.items() if {*one.cells} - cells
            )
        tied.run(deadline, note, linearization_level=0, max_deterministic_time=LISTING_WORK)
    return list(dict.fromkeys(layouts))  # solutions may differ in other variables alone
