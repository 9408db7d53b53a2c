"""Finding a route that fits a budget, by the cheapest engine that can decide.

In order: the bitboard search, for boards of up to 8x8; the label search; a short listing of routes,
for when the label search's walk overlaps itself; and CP-SAT.
"""

from typing import TYPE_CHECKING, Literal

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import spell_route
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.bitboard_kernel import BitboardSearch
from wiresolve.solver.engines.budget import Budget
from wiresolve.solver.engines.cover import Cover, cover_route
from wiresolve.solver.engines.graph_kernel import Graph
from wiresolve.solver.engines.label_kernel import LabelSearch
from wiresolve.solver.engines.listing_kernel import RouteLister
from wiresolve.solver.engines.outcomes import FOUND, IMPOSSIBLE, UNDECIDED

if TYPE_CHECKING:
    from wiresolve.solver.engines.cpsat_model import PathModel

Engine = Literal["auto", "cpsat", "search"]  # "search" never calls on CP-SAT

ENDLESS = 2**62
NO_DEADLINE = Deadline(None)

# Work is counted in labels expanded, each of which takes about a microsecond compiled. Unlike the
# clock, it runs out at the same point on every machine.
SIDE_QUESTION_WORK = 1_500_000  # for each of an answer's reason, missing parts and grade
STEPS_IN_A_LABEL = 64  # of the bitboard search or the listing
NODES_IN_A_LABEL = 1024  # which a label search must clear before it starts
WORK_OF_A_QUESTION = 4
LISTING_STEPS = 500_000


class UndecidedError(Exception):
    """The search could not decide within its work, and CP-SAT was not allowed."""


class UnprovedError(LimitError):
    """Time ran out with a cover in hand, which may not be the best."""

    def __init__(self, message: str, cover: Cover) -> None:
        super().__init__(message)
        self.cover = cover


class Finder:
    """Searches one board under any number of budgets. Its "none" is always a proof.

    With `direct` only shortest routes count, and with `begun` only those that begin with those
    steps, which must be legal. It raises LimitError once the `deadline` has passed.
    """

    def __init__(
        self,
        board: Board,
        options: ElectricianOptions,
        deadline: Deadline,
        engine: Engine = "auto",
        *,
        direct: bool = False,
        begun: str = "",
        most_work: int = ENDLESS,
    ) -> None:
        self.board, self.options, self.deadline = board, options, deadline
        self.decided_by: Engine = "cpsat" if engine == "cpsat" else "search"
        self.searches = self.work = 0
        self._engine, self._most_work = engine, most_work
        self._question = str(board), options.bare_end_points, direct, begun
        self._bitboard = BitboardSearch()
        self._small = engine != "cpsat" and self._bitboard.load(*self._question)
        self._graph: Graph | None = None
        self._model: PathModel | None = None

    @classmethod
    def on_a_budget(
        cls, board: Board, options: ElectricianOptions, *, direct: bool = False, begun: str = ""
    ) -> "Finder":
        """A finder that no clock affects. It raises UndecidedError once its work is used up."""
        work = SIDE_QUESTION_WORK
        return cls(
            board, options, NO_DEADLINE, "search", direct=direct, begun=begun, most_work=work
        )

    @property
    def graph(self) -> Graph:
        self._graph = self._graph or Graph(*self._question)
        return self._graph

    def fits(self, budget: Budget) -> bool:
        """Whether the budget covers any route."""
        outcome = self._on_bitboard(budget, False)
        return self._any_on_graph(budget) is not None if outcome == UNDECIDED else outcome == FOUND

    def any_route(self, budget: Budget) -> str | None:
        """The steps of some route that the budget covers."""
        outcome = self._on_bitboard(budget, False)
        if outcome == UNDECIDED:
            return self._any_on_graph(budget)
        return self._bitboard.spell() if outcome == FOUND else None

    def fewest(self, budget: Budget) -> Cover | None:
        """A cover of fewest parts."""
        outcome = self._on_bitboard(budget, True)
        if outcome == UNDECIDED:
            return self._on_graph(budget)
        return self._cover(self._bitboard.spell(), budget) if outcome == FOUND else None

    def fewest_parts(self, budget: Budget) -> int | None:
        """How many parts `fewest` would lay."""
        outcome = self._on_bitboard(budget, True)
        if outcome == UNDECIDED:
            return cover.used.parts if (cover := self._on_graph(budget)) else None
        return self._bitboard.laid if outcome == FOUND else None

    def lister(self, budget: Budget) -> RouteLister:
        """A listing of the routes that the budget covers, ready to run."""
        self.graph.allow(*budget)
        return RouteLister(self.graph, self.deadline.check)

    def _on_bitboard(self, budget: Budget, fewest: bool) -> int:
        """Every question starts here, so this also keeps the limits."""
        self.deadline.check()
        self.searches += 1
        if self.work > self._most_work:
            raise UndecidedError
        self.work += WORK_OF_A_QUESTION
        if not self._small:
            return UNDECIDED
        outcome = self._bitboard.run(budget, fewest)
        self.work += self._bitboard.work // STEPS_IN_A_LABEL
        return outcome

    def _any_on_graph(self, budget: Budget) -> str | None:
        try:
            cover = self._on_graph(budget)
        except UnprovedError as error:
            cover = error.cover
        return cover.steps if cover else None

    def _on_graph(self, budget: Budget) -> Cover | None:
        if self._engine != "cpsat":
            outcome, steps = self._by_labels(budget)
            if outcome != UNDECIDED:
                return self._cover(steps, budget) if outcome == FOUND else None
        if self._engine == "search":
            raise UndecidedError
        return self._by_cpsat(budget)

    def _by_labels(self, budget: Budget) -> tuple[int, str]:
        self.graph.allow(*budget)
        if self.graph.fewest_possible() is None:
            return IMPOSSIBLE, ""
        search = LabelSearch(self.graph, self.deadline.check)
        outcome = search.run(self._most_work - self.work)
        self.work += search.work + self.graph.nodes // NODES_IN_A_LABEL
        if outcome != FOUND:
            return outcome, ""
        walk = search.walk()
        steps, best = spell_route(walk), budget.capped(search.bound)
        # The walk may cross itself, or one of its overhangs.
        if len(set(walk)) == len(walk) and cover_route(self.board, steps, best, self.options):
            return FOUND, steps
        return self._by_listing(budget, search.bound)

    def _by_listing(self, budget: Budget, fewest: int) -> tuple[int, str]:
        """Walk real routes, allowing the `fewest` parts that are possible and then ever more."""
        steps_left = LISTING_STEPS
        for parts in range(fewest, budget.parts + 1):
            lister = self.lister(budget.capped(parts))
            listed_all = lister.run(1, steps_left, 1)
            spent = lister.work + self.graph.nodes // STEPS_IN_A_LABEL
            self.work += spent // STEPS_IN_A_LABEL
            steps_left -= spent
            if lister.routes:
                return FOUND, spell_route(lister.examples[0])
            if not listed_all:
                return UNDECIDED, ""
        return IMPOSSIBLE, ""

    def _by_cpsat(self, budget: Budget) -> Cover | None:
        # Importing ortools takes about a second.
        from wiresolve.solver.engines.cpsat_model import PathModel
        from wiresolve.solver.engines.cpsat_runner import Outcome

        self.decided_by = "cpsat"
        self._model = self._model or PathModel(self.graph)
        outcome, steps = self._model.find(budget, self.deadline)
        if outcome is Outcome.OUT_OF_TIME:
            raise self.deadline.error()
        if outcome is Outcome.FEASIBLE:
            raise UnprovedError(str(self.deadline.error()), self._cover(steps, budget))
        return self._cover(steps, budget) if outcome is Outcome.OPTIMAL else None

    def _cover(self, steps: str, budget: Budget) -> Cover:
        cover = cover_route(self.board, steps, budget, self.options)
        if cover is None:
            raise AssertionError(f"an engine gave a route that does not fit {budget}: {steps}")
        return cover
