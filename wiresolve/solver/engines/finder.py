"""Choosing the engine that answers a question about one board."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Route, follow
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.bitboard_kernel import BitboardSearch
from wiresolve.solver.engines.budget import Budget
from wiresolve.solver.engines.cover import Cover, cover_route
from wiresolve.solver.engines.graph_kernel import Graph
from wiresolve.solver.engines.label_kernel import LabelSearch

if TYPE_CHECKING:
    from wiresolve.solver.engines.cpsat_model import PathModel

Engine = Literal["auto", "cpsat", "search"]


class UndecidedError(Exception):
    """The search alone could not prove an answer, and CP-SAT was not allowed."""


class UnprovedError(LimitError):
    """Time ran out with a layout in hand, which may not be the best."""

    def __init__(self, message: str, cover: Cover) -> None:
        super().__init__(message)
        self.cover = cover


class Finder:
    """Finds covers on one board under any number of budgets, building its graph at most once.

    With `direct`, only shortest routes count.
    """

    def __init__(
        self,
        board: Board,
        options: ElectricianOptions,
        deadline: Deadline,
        engine: Engine = "auto",
        *,
        direct: bool = False,
    ) -> None:
        self.board, self.options, self.deadline = board, options, deadline
        self._engine, self._direct = engine, direct
        self.decided_by: Engine = "cpsat" if engine == "cpsat" else "search"
        self.searches = 0  # a measure of work that no clock affects

    @cached_property
    def graph(self) -> Graph:
        return Graph(str(self.board), self.options.bare_end_points, self._direct)

    @cached_property
    def _model(self) -> "PathModel":
        from wiresolve.solver.engines.cpsat_model import (
            PathModel,  # importing ortools takes about a second
        )

        return PathModel(self.graph)

    def fits(self, budget: Budget) -> bool:
        return self.any_route(budget) is not None

    def any_route(self, budget: Budget) -> Route | None:
        steps = self._on_bitboard(budget, fewest=False)
        if steps is not None:
            return follow(self.board.start, steps) if steps else None
        try:
            cover = self._on_graph(budget)
        except UnprovedError as error:
            cover = error.cover
        return cover.route if cover else None

    def fewest(self, budget: Budget) -> Cover | None:
        """A cover of fewest parts, or None as a proof that there is none."""
        steps = self._on_bitboard(budget, fewest=True)
        if steps is None:
            return self._on_graph(budget)
        return self._certain_cover(follow(self.board.start, steps), budget) if steps else None

    def _on_bitboard(self, budget: Budget, *, fewest: bool) -> str | None:
        self.deadline.check()
        self.searches += 1
        search = BitboardSearch()
        word, bare = str(self.board), self.options.bare_end_points
        if self._engine == "cpsat" or not search.load(word, bare, self._direct):
            return None
        search.allow(*budget)
        return search.route(fewest)

    def _on_graph(self, budget: Budget) -> Cover | None:
        if self._engine != "cpsat":
            self.graph.allow(*budget)
            if self.graph.fewest_possible() is None:
                return None
            search = LabelSearch(self.graph, self.deadline.check)
            walk = search.run()
            if walk == []:
                return None
            fewest = budget.capped(search.bound)
            if walk and (cover := cover_route(self.board, tuple(walk), fewest, self.options)):
                return cover
        if self._engine == "search":
            raise UndecidedError
        return self._on_cpsat(budget)

    def _on_cpsat(self, budget: Budget) -> Cover | None:
        self.decided_by = "cpsat"
        route, proved = self._model.find(budget, self.deadline)
        cover = self._certain_cover(route, budget) if route else None
        if proved:
            return cover
        error = self.deadline.error()
        raise UnprovedError(str(error), cover) if cover else error

    def _certain_cover(self, route: Route, budget: Budget) -> Cover:
        cover = cover_route(self.board, route, budget, self.options)
        if cover is None:
            raise AssertionError(f"an engine gave a route that does not fit {budget}: {route}")
        return cover
