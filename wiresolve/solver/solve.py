"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from typing import Any, Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import read_steps
from wiresolve.grid.checker import step_fault
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.kernels.bitboard_kernel import quick_verdict
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.kernels.codes import FOUND, IMPOSSIBLE
from wiresolve.solver.layout import best_cover, checked_helpers, checked_layout, verified
from wiresolve.solver.quick import NO_PARTS, choose_in_kernel
from wiresolve.solver.search import Finder


def can_solve(
    board: Board | str,
    hand: Hand | str,
    *,
    begun: str = "",
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> bool:
    """The verdict of `solve`, far faster, with no layout. Raises LimitError if time runs out."""
    if type(board) is not Board or type(hand) is not Hand:
        board, hand = as_board(board), as_hand(hand)
    options = rules.electrician
    if options.long_double and not begun:
        wilds, bare = hand.three_way + hand.four_way, options.bare_end_points
        verdict = quick_verdict(
            board._word, hand.straight, hand.curve, wilds, hand.double_straight, bare
        )
        if verdict is not None:
            return verdict
    begun = _read_begun(begun)
    if begun and step_fault(board, begun):
        return False
    finder = Finder(board, options, Deadline(time_limit), begun=begun)
    return finder.fits(Stock.of(hand, options).budget())


def solve(
    board: Board | str,
    hand: Hand | str,
    *,
    helpers: Mapping[str, Hand | str] | None = None,
    begun: str = "",
    engine: Literal["auto", "cpsat"] = "auto",
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Answer:
    """The layout of fewest parts, then of fewest three-ways and four-ways, or why there is none.

    With `helpers`, up to three hands by name, it first calls on the fewest of them, never more than
    the rules allow, and then borrows the fewest parts. With `begun`, such as "EES", the route must
    begin with those steps; the hand pays for them too.
    """
    if engine not in ("auto", "cpsat"):
        raise InputError(f"the engine is auto or cpsat, not {engine!r}")
    board, hand, lenders = as_board(board), as_hand(hand), checked_helpers(helpers)
    options, deadline, begun = rules.electrician, Deadline(time_limit), _read_begun(begun)
    asked: dict[str, Any] = {"_helpers": tuple(lenders.items()), "_rules": rules, "_begun": begun}

    if begun and step_fault(board, begun):
        return Answer("unsolvable", board, hand, "search" if engine == "auto" else engine, **asked)
    if engine == "auto" and not lenders and not begun and deadline.remaining:
        outcome, layout, route = choose_in_kernel(board, hand, NO_PARTS, options)
        if outcome == IMPOSSIBLE:
            return Answer("unsolvable", board, hand, "search", **asked)
        if outcome == FOUND:
            layout = verified(layout, board, hand, options)
            return Answer("solved", board, hand, "search", layout, route, True, **asked)
    finder = Finder(board, options, deadline, engine, begun=begun)
    try:
        choice = best_cover(finder.fewest, hand, lenders, options)
    except LimitError as error:
        return Answer("unknown", board, hand, finder.decided_by, _limit=str(error), **asked)
    if choice is None:
        return Answer("unsolvable", board, hand, finder.decided_by, **asked)
    layout, route = checked_layout(choice, board, hand, lenders, options), choice.cover.steps
    return Answer("solved", board, hand, finder.decided_by, layout, route, choice.optimal, **asked)


def _read_begun(text: str) -> str:
    return read_steps(text) if text and not text.isspace() else ""
