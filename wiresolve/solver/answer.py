"""What `solve` returns."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from wiresolve.common.errors import LimitError
from wiresolve.grid.board import Board
from wiresolve.grid.checker import find_fault, traced
from wiresolve.grid.drawing import puzzle_svg
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Layout, Placement, bill, price_of
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.explain import explain, smallest_additions
from wiresolve.solver.grade import Grade, grade_of_best
from wiresolve.solver.layout import largest_pools
from wiresolve.solver.search import Finder, UndecidedError


@dataclass(frozen=True)
class Answer:
    """The best layout, a proof that there is none, or word that a limit ran out.

    It is true if solved and false if unsolvable. An unknown answer raises instead, so that it
    cannot pass for a no.
    """

    status: Literal["solved", "unsolvable", "unknown"]
    board: Board
    hand: Hand
    engine: str  # which one decided: "search" or "cpsat"
    placements: tuple[Placement, ...] = ()
    route: str | None = None  # such as "EESS"; None for several ends
    optimal: bool = False
    _helpers: tuple[tuple[str, Hand], ...] = field(default=(), repr=False)
    _rules: Rules = field(default_factory=Rules, repr=False)
    _reason: str = field(default="", repr=False)  # a limit, or a user's constraints
    _begun: str = field(default="", repr=False)  # the steps that the route had to begin with
    _prices: tuple[tuple[str, int], ...] = field(default=(), repr=False)
    _custom: bool = field(default=False, repr=False)  # whether it may not have the fewest parts

    def _solved_by(self, layout: Layout, optimal: bool, route: str | None = None) -> "Answer":
        """This answer with a layout, in order from the start, once the checker has passed it."""
        board, options = self.board, self._rules.electrician
        placements, route = (tuple(layout), route) if route else traced(board, layout)
        if fault := find_fault(board, self._pool, placements, options, priced=True):
            raise AssertionError(f"the solver laid a layout that the checker refuses: {fault}")
        return replace(self, status="solved", placements=placements, route=route, optimal=optimal)

    @property
    def parts(self) -> int | None:
        """How many parts the layout has, if there is one."""
        return len(self.placements) if self.status == "solved" else None

    @property
    def price(self) -> int | None:
        """What the layout costs, if there is one. A part costs 1 unless it was given a price."""
        return price_of(self.placements, dict(self._prices)) if self.status == "solved" else None

    @property
    def borrowed(self) -> dict[str, Hand]:
        """What each helper who is needed gives."""
        given = {
            name: Hand.of(laid.part for laid in self.placements if laid.owner == name)
            for name, _ in self._helpers
        }
        return {name: parts for name, parts in given.items() if parts}

    @cached_property
    def reason(self) -> str | None:
        """Why there is no layout, in a player's words. It is worked out when first asked for."""
        if self.status != "unsolvable" or self._reason:
            return self._reason or None
        options = self._rules.electrician
        return explain(self.board, self._pool, options, self._begun, len(self._helpers))

    @cached_property
    def missing(self) -> tuple[Hand, ...] | None:
        """The smallest additions that would make an unsolvable puzzle solvable.

        Empty if none would, and None if nothing is missing or a fixed budget of work did not
        settle it. Several ends or shapes get just one. It is worked out when first asked for.
        """
        if self.status != "unsolvable" or self._reason:
            return None
        options = self._rules.electrician
        pools = largest_pools(self.hand, self._lent, options)
        if self.board.more_ends or self._pool.shapes:
            from wiresolve.solver.trees import smallest_addition  # which imports ortools

            return smallest_addition(self.board, pools, options)
        return smallest_additions(self.board, pools, options, self._begun)

    @property
    def grade(self) -> Grade | None:
        """How hard the puzzle is, if this is its best layout: proved, unaided and not begun.

        It is worked out when asked for, and is None if a fixed budget of work did not settle it.
        """
        if not self.optimal or self._begun or self._custom or (self._helpers and self.borrowed):
            return None
        shortest = Finder.on_a_budget(self.board, self._rules.electrician, direct=True)
        try:
            return grade_of_best(shortest, self.hand, len(self.placements))
        except UndecidedError:
            return None

    @property
    def _lent(self) -> list[Hand]:
        return [hand for _, hand in self._helpers]

    @property
    def _pool(self) -> Hand:
        return sum(self._lent, self.hand)

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "status": self.status,
            "board": str(self.board),
            "hand": self.hand.to_dict(),
            "parts": self.parts,
            "price": self.price,
            "optimal": self.optimal,
            "engine": self.engine,
            "route": self.route,
            "placements": [placement.to_dict() for placement in self.placements],
        }
        if self.hand.shapes:
            data["shapes"] = {str(shape): shape.picture for shape, _ in self.hand.shapes}
        if self._prices:
            data["prices"] = dict(self._prices)
        if self._begun:
            data["from"] = self._begun
        if self._helpers:
            data["borrowed"] = {name: parts.to_dict() for name, parts in self.borrowed.items()}
        if self.status != "solved":
            missing = None if self.missing is None else [hand.to_dict() for hand in self.missing]
            data |= {"reason": self.reason, "missing": missing}
        return data

    def to_svg(self, *, title: str = "") -> str:
        laid = f"Solved with {bill(self.placements, self.price if self._prices else None)}"
        return puzzle_svg(
            self.board,
            self.placements,
            hands=[self.hand, *self._lent],
            title=title,
            caption=laid if self.status == "solved" else self.status.capitalize(),
            long_double=self._rules.electrician.long_double,
        )

    def __bool__(self) -> bool:
        if self.status == "unknown":
            raise LimitError(self._reason)
        return self.status == "solved"

    def __str__(self) -> str:
        from wiresolve.grid.terminal import draw_board

        return draw_board(self.board, self.placements, ascii_only=False).plain

    def _repr_svg_(self) -> str:
        return self.to_svg()
