"""Finding routes: by a search with the techniques, and by CP-SAT where that takes too long."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count, islice
from math import ceil
from typing import Literal

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import Cell
from wiresolve.grid.hand import Hand
from wiresolve.logic.clue_edits import Clue, all_clues, hand_without
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.searcher_kernel import Searcher
from wiresolve.logic.steps import Mark
from wiresolve.logic.techniques import codes
from wiresolve.logic.techniques.numbering import Numbering, Stock, mask_of
from wiresolve.logic.techniques.reasoner_kernel import Reasoner

# The search and CP-SAT take turns, which end when a route is too long in coming. The first wait is
# about that of importing CP-SAT, and it doubles. It is in dead ends times cells, or CP-SAT's units.
SEARCH_TURN, CPSAT_TURN = 8_000_000, 0.2
COUNTING = 800_000  # dead ends times cells for each second of a time limit: about a twentieth of it
BETWEEN_CHECKS = 50  # dead ends, before the next look at the clock


class Search:
    """One sheet, on which a puzzle can be tried many times over with a few clues changed."""

    engine: Literal["search", "cpsat"] = "search"  # which had the last turn

    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline) -> None:
        board = puzzle.board
        self.puzzle, self.deadline, self.clues = puzzle, deadline, all_clues(puzzle)
        self._numbering = Numbering(board.width, board.height)
        self._ends = self._numbering.number(board.start), self._numbering.number(board.end)
        self._reasoner = Reasoner(board.width, board.height, deadline.check)
        self._searcher, self._sheet = Searcher(self._reasoner), self._reasoner.sheet
        self._shown: dict[int, int] = {}
        self._found: set[str] = set()

    def pose(self, clues: Iterable[Clue], hand: Hand | None, known: Iterable[int] = ()) -> None:
        """Start afresh on the same board, with just these clues and obstacles, and any marks."""
        self.deadline.check()
        board, number = self.puzzle.board, self._numbering.number
        meters, laid = [codes.HIDDEN] * (board.height + board.width), []
        wiped, self._shown, self._found = dict.fromkeys(self._shown, codes.FREE), {}, set()
        for kind, x, y, value in clues:
            if isinstance(value, int):
                meters[(y or board.height + x) - 1] = value
            elif kind == "laid":
                laid.append(str(value))
                self._shown[number((x, y))] = mask_of(laid[-1])
            elif kind != "hand":
                code = codes.HOUSE if kind == "house" else codes.OBSTACLE
                self._shown.setdefault(number((x, y)), code)
        self._sheet.pose(*self._ends, wiped | self._shown, meters)
        self._sheet.hold(*Stock.holding(hand, self.puzzle.endless, laid))
        self._searcher.begin(list(known))

    def pose_without(self, gone: Collection[Clue]) -> None:
        self.pose([it for it in self.clues if it not in gone], hand_without(self.puzzle, gone))

    def progress(self) -> int:
        """The marks that follow with no guess and no supposing; or -1 for a contradiction."""
        return self._sheet.marks if self._searcher.follow() else -1

    def known(self) -> list[int]:
        """The marks so far, as the kernels number them."""
        return self._sheet.all_marks(0)

    def open_cells(self) -> set[Cell]:
        """Those that have a link still undecided."""
        return set(map(self._numbering.cell, self._searcher.open_cells()))

    def is_fair(self, clues: Iterable[Clue], hand: Hand | None) -> bool:
        """Pose these, and say whether the techniques find a whole route."""
        self.pose(clues, hand)
        if self._searcher.follow():
            self._reasoner.run()
        return self._reasoner.is_finished()

    def routes(self, dead_ends: float) -> Iterator[str]:
        """The new routes that turn up within so many more dead ends, or until it `is_over`."""
        searcher, most = self._searcher, self._searcher.dead_ends + dead_ends
        while not searcher.is_over and searcher.dead_ends < most:
            if searcher.find_route(ceil(min(most, searcher.dead_ends + BETWEEN_CHECKS))):
                route = self._numbering.route(self._sheet.wire_from(self._ends[0]))
                if route not in self._found:
                    self._found.add(route)
                    yield route
            self.deadline.check()

    @property
    def is_over(self) -> bool:
        return self._searcher.is_over

    def every_route(self, marks: Iterable[Mark] = ()) -> Iterator[str]:
        """Each route of the puzzle itself that agrees with the marks, however long that takes."""
        self.pose(self.clues, self.puzzle.hand, map(self._numbering.code, marks := list(marks)))
        for turn in count():
            self.engine = "search"
            dead_ends = 2**turn * SEARCH_TURN // self._sheet.size
            while route := next(self.routes(dead_ends), None):
                yield route
            if self.is_over:
                return
            from wiresolve.logic.model import CircuitSearch, Model  # which imports ortools

            self.engine, cpsat = (
                "cpsat",
                CircuitSearch(Model(self.puzzle), marks, sorted(self._found)),
            )
            for route in cpsat.routes(self.deadline, 2**turn * CPSAT_TURN):
                self._found.add(route)
                yield route
            if cpsat.is_over:
                return

    def counted_routes(self, marks: Iterable[Mark], time_limit: float) -> Iterator[str]:
        """The same; but two routes settle the verdict, so the rest get only a budget of work."""
        yield from islice(self.every_route(marks), 2)
        if len(self._found) == 2:
            yield from self.routes(max(SEARCH_TURN, COUNTING * time_limit) / self._sheet.size)
            if not self.is_over:
                raise LimitError
