"""Finding a route that fits a budget, by the cheapest engine that can decide.

In order: the bitboard search, for whole routes on up to 8x8; the label search; a short listing of
routes, for when the label search's walk overlaps itself; and CP-SAT.
"""

from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import Literal, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, Cell, Route, beside, follow, spell_route
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.kernels.bitboard_kernel import BitboardSearch
from wiresolve.solver.kernels.budget import Budget
from wiresolve.solver.kernels.codes import FOUND, IMPOSSIBLE, UNDECIDED
from wiresolve.solver.kernels.graph_kernel import Graph
from wiresolve.solver.kernels.label_kernel import LabelSearch
from wiresolve.solver.kernels.listing_kernel import RouteLister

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

# The pieces, each written as a letter.
RUN = "S"  # one cell that the wire runs straight through
TURN = "C"  # one cell on which it turns
END = "E"  # an end point, which any one-cell part can cover
PAIR = "D"  # two cells of the route in line, for a double straight
OVERHANG = "O"  # an end point and the free cell behind it, for a double straight

_preference = itemgetter(4, 3, 0)  # of a Budget: fewest parts, then doubles, then straights


class Cover(NamedTuple):
    """A route, its pieces from the start on, and what they use. Bare end points have no piece."""

    start: Cell
    steps: str  # such as "EESS"
    pieces: str  # such as "ESCSE"
    used: Budget

    @property
    def route(self) -> Route:
        return follow(self.start, self.steps)


class UndecidedError(Exception):
    """The search could not decide within its work, and CP-SAT was not allowed."""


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
        self.last_route: str | None = None  # of a cover, even if time ran out before it was proved
        self._engine, self._most_work = engine, most_work
        self._question = str(board), options.bare_end_points, direct, begun
        self._bitboard = BitboardSearch()
        self._small = engine != "cpsat" and not begun and self._bitboard.load(*self._question[:3])

    @classmethod
    def on_a_budget(
        cls, board: Board, options: ElectricianOptions, *, direct: bool = False, begun: str = ""
    ) -> "Finder":
        """A finder that no clock affects. It raises UndecidedError once its work is used up."""
        work = SIDE_QUESTION_WORK
        return cls(
            board, options, NO_DEADLINE, "search", direct=direct, begun=begun, most_work=work
        )

    @cached_property
    def graph(self) -> Graph:
        return Graph(*self._question)

    def fits(self, budget: Budget) -> bool:
        """Whether the budget covers any route."""
        return self.any_route(budget) is not None

    def any_route(self, budget: Budget) -> str | None:
        """The steps of some route that the budget covers."""
        outcome = self._on_bitboard(budget, False)
        if outcome != UNDECIDED:
            return self._bitboard.spell() if outcome == FOUND else None
        self.last_route = None
        try:
            self._on_graph(budget)
        except LimitError:
            if self.last_route is None:
                raise
        return self.last_route

    def fewest(self, budget: Budget) -> Cover | None:
        """A cover of fewest parts."""
        outcome = self._on_bitboard(budget, True)
        if outcome == UNDECIDED:
            return self._on_graph(budget)
        return self._cover(self._bitboard.spell(), budget) if outcome == FOUND else None

    def fewest_parts(self, budget: Budget) -> int | None:
        """How many parts `fewest` would lay."""
        return cover.used.parts if (cover := self.fewest(budget)) else None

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
        from wiresolve.solver.path_model import shortest_path  # importing ortools takes a second

        self.decided_by = "cpsat"
        steps, proved = shortest_path(self.graph, budget, self.deadline)
        cover = self._cover(steps, budget) if steps else None
        if not proved:
            raise self.deadline.error()
        return cover

    def _cover(self, steps: str, budget: Budget) -> Cover:
        cover = cover_route(self.board, steps, budget, self.options)
        if cover is None:
            raise AssertionError(f"an engine gave a route that does not fit {budget}: {steps}")
        self.last_route = steps
        return cover


def cover_route(
    board: Board, steps: str, budget: Budget, options: ElectricianOptions
) -> Cover | None:
    """The cover of fewest parts that the budget admits, for a route from the start to the end."""
    middle = "".join([RUN if into == out else TURN for into, out in pairwise(steps)])
    if options.bare_end_points:
        return _best(board, steps, [middle], budget)
    if not budget.doubles:
        return _best(board, steps, [END + middle + END], budget)
    if not middle:
        return _best(board, steps, [PAIR], budget)  # one double covers both end points
    # An overhang saves no part, so it is only for a hand that is out of one-cell parts.
    return _best(board, steps, _with_ends(middle, [END], [END]), budget) or _best(
        board, steps, _with_overhangs(board, steps, middle), budget
    )


def _with_ends(middle: str, firsts: list[str], lasts: list[str]) -> list[str]:
    """The middle between each first and last piece, or a double that shares a cell with it."""
    starts = [(first, middle) for first in firsts]
    if middle[0] == RUN:
        starts.append((PAIR, middle[1:]))
    cuts = []
    for first, rest in starts:
        cuts += [first + rest + last for last in lasts]
        if rest[-1:] == RUN:
            cuts.append(first + rest[:-1] + PAIR)
    return cuts


def _with_overhangs(board: Board, steps: str, middle: str) -> list[str]:
    """A double straight on an end point may hang over a free cell that nothing else covers."""
    route = follow(board.start, steps)
    hanging = overhung_cells(route, steps)
    firsts, lasts = (
        [END, OVERHANG] if board.is_free(cell) and cell not in route else [END] for cell in hanging
    )
    most = 1 if hanging[0] == hanging[1] else 2
    return [cut for cut in _with_ends(middle, firsts, lasts) if 0 < cut.count(OVERHANG) <= most]


def overhung_cells(route: Route, steps: str) -> tuple[Cell, Cell]:
    """The cells that an overhang would lie on: behind the start, and beyond the end."""
    return beside(route[0], OPPOSITE[steps[0]]), beside(route[-1], steps[-1])


def _best(board: Board, steps: str, cuts: list[str], budget: Budget) -> Cover | None:
    """Of these ways to cut a route, the best that fits once doubles replace what they can.

    A double always beats the two straights that it replaces, so it matters not which two.
    """
    most_straights, most_curves, most_singles, most_doubles, most_parts = budget
    best, best_used = "", None
    for cut in cuts:
        spare = most_doubles - cut.count(PAIR) - cut.count(OVERHANG)
        pieces = cut.replace(RUN + RUN, PAIR, spare)
        parts, straights, curves = len(pieces), pieces.count(RUN), pieces.count(TURN)
        singles = straights + curves + pieces.count(END)
        if spare < 0 or parts > most_parts or singles > most_singles:
            continue
        if straights > most_straights or curves > most_curves:
            continue
        used = straights, curves, singles, parts - singles, parts
        if best_used is None or _preference(used) < _preference(best_used):
            best, best_used = pieces, used
    return Cover(board.start, steps, best, Budget._make(best_used)) if best_used else None
