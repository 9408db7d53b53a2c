"""What `solve` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.grid.board import Board
from wiresolve.grid.drawing import puzzle_svg
from wiresolve.grid.hand import Hand, Prices
from wiresolve.grid.parts import Placement, bill, price_of
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.explain import explain, smallest_additions
from wiresolve.solver.grade import Grade, grade_of_best
from wiresolve.solver.layout import largest_pools
from wiresolve.solver.search import Finder, UndecidedError

Status = Literal["solved", "unsolvable", "unknown"]


class Terms(NamedTuple):
    """What was asked, besides the board and the hand."""

    rules: Rules
    helpers: Mapping[str, Hand]
    prices: Prices
    begun: str = ""  # the steps that the route had to begin with
    graded: bool = False  # whether it is the game's own puzzle, where the fewest parts are best


@dataclass(frozen=True)
class Answer:
    """The best layout, a proof that there is none, or word that a limit ran out.

    It is true if solved and false if unsolvable. An unknown answer raises instead, so that it
    cannot pass for a no.
    """

    status: Status
    board: Board
    hand: Hand
    engine: str  # which one decided: "search" or "cpsat"
    placements: tuple[Placement, ...] = ()
    route: str | None = None  # such as "EESS"; None for several ends
    optimal: bool = False
    _terms: Terms = field(default=Terms(DEFAULT_RULES, {}, {}), repr=False, hash=False)
    _reason: str = field(default="", repr=False)  # a limit, or a user's constraints

    @property
    def parts(self) -> int | None:
        """How many parts the layout has, if there is one."""
        return len(self.placements) if self.status == "solved" else None

    @property
    def price(self) -> int | None:
        """What the layout costs, if there is one. A part costs 1 unless it was given a price."""
        return price_of(self.placements, self._terms.prices) if self.status == "solved" else None

    @property
    def borrowed(self) -> dict[str, Hand]:
        """What each helper who is needed gives."""
        given = {
            name: Hand.of(laid.part for laid in self.placements if laid.owner == name)
            for name in self._terms.helpers
        }
        return {name: parts for name, parts in given.items() if parts}

    @cached_property
    def reason(self) -> str | None:
        """Why there is no layout, in a player's words. It is worked out when first asked for."""
        if self.status != "unsolvable" or self._reason:
            return self._reason or None
        rules, helpers, _, begun, _ = self._terms
        return explain(self.board, self._pool, rules.electrician, begun, len(helpers))

    @cached_property
    def missing(self) -> tuple[Hand, ...] | None:
        """The smallest additions that would make an unsolvable puzzle solvable.

        Empty if none would, and None if nothing is missing or a fixed budget of work did not
        settle it. Several ends or shapes get just one. It is worked out when first asked for.
        """
        if self.status != "unsolvable" or self._reason:
            return None
        options = self._terms.rules.electrician
        pools = largest_pools(self.hand, self._lent, options)
        if self.board.more_ends or self._pool.shapes:
            from wiresolve.solver.trees import smallest_addition  # which imports ortools

            return smallest_addition(self.board, pools, options)
        return smallest_additions(self.board, pools, options, self._terms.begun)

    @property
    def grade(self) -> Grade | None:
        """How hard the puzzle is, if this is its best layout: proved, unaided and not begun.

        It is worked out when asked for, and is None if a fixed budget of work did not settle it.
        """
        if not self.optimal or not self._terms.graded or self.borrowed:
            return None
        shortest = Finder.on_a_budget(self.board, self._terms.rules.electrician, direct=True)
        try:
            return grade_of_best(shortest, self.hand, len(self.placements))
        except UndecidedError:
            return None

    @property
    def _lent(self) -> list[Hand]:
        return [*self._terms.helpers.values()]

    @property
    def _pool(self) -> Hand:
        return sum(self._terms.helpers.values(), self.hand)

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
        if shapes := self._pool.shapes:
            data["shapes"] = {str(shape): shape.picture for shape, _ in shapes}
        if self._terms.prices:
            data["prices"] = dict(self._terms.prices)
        if self._terms.begun:
            data["from"] = self._terms.begun
        if self._terms.helpers:
            data["borrowed"] = {name: parts.to_dict() for name, parts in self.borrowed.items()}
        if self.status != "solved":
            missing = None if self.missing is None else [hand.to_dict() for hand in self.missing]
            data |= {"reason": self.reason, "missing": missing}
        return data

    @property
    def _summary(self) -> str:
        if self.status != "solved":
            return self.status.capitalize()
        return f"Solved with {bill(self.placements, self._terms.prices)}"

    def to_svg(self, *, title: str = "") -> str:
        return puzzle_svg(
            self.board,
            self.placements,
            hands=[self.hand, *self._lent],
            title=title,
            caption=self._summary,
            long_double=self._terms.rules.electrician.long_double,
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
