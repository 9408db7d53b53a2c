"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from typing import Any, Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import read_steps
from wiresolve.grid.checker import step_fault
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.grid.parts import Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.kernels.bitboard_kernel import quick_count, quick_verdict
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.layout import (
    assign_parts,
    best_cover,
    checked_helpers,
    checked_layout,
    place_parts,
)
from wiresolve.solver.search import NO_DEADLINE, Finder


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
    finder = Finder(board, options, deadline, engine, begun=begun)
    try:
        choice = best_cover(finder.fewest, hand, lenders, options)
    except LimitError as error:
        return Answer("unknown", board, hand, finder.decided_by, _limit=str(error), **asked)
    if choice is None:
        return Answer("unsolvable", board, hand, finder.decided_by, **asked)
    layout, route = checked_layout(choice, board, hand, lenders, options), choice.cover.steps
    return Answer("solved", board, hand, finder.decided_by, layout, route, choice.optimal, **asked)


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
        verdict = quick_verdict(board._word, hand, options.bare_end_points)
        if verdict is not None:
            return verdict
    begun = _read_begun(begun)
    if begun and step_fault(board, begun):
        return False
    finder = Finder(board, options, Deadline(time_limit), begun=begun)
    return finder.fits(Stock.of(hand, options).budget())


def best_layout(
    board: Board, hand: Hand, reserve: Hand, options: ElectricianOptions
) -> tuple[Placement, ...] | None:
    """What `solve` lays with the reserve as a helper, but with no owners, no clock and no check."""
    helpers = {"reserve": reserve} if reserve else {}
    choice = best_cover(Finder(board, options, NO_DEADLINE).fewest, hand, helpers, options)
    if choice is None:
        return None
    parts = assign_parts(choice.cover, [(None, hand), (None, reserve)], options)
    return place_parts(choice.cover, parts, options)


def count_solved(
    boards: tuple[Board, ...], hand: Hand, extras: tuple[Hand, ...], options: ElectricianOptions
) -> int:
    """For how many pairs of a board and an extra the hand solves the board with that extra."""
    if options.long_double:
        count = quick_count(boards, hand, extras, options.bare_end_points)
        if count is not None:
            return count
    budgets = [Stock.of(hand + extra, options).budget() for extra in extras]
    finders = (Finder(board, options, NO_DEADLINE) for board in boards)
    return sum(finder.fits(budget) for finder in finders for budget in budgets)


def _read_begun(text: str) -> str:
    return read_steps(text) if text and not text.isspace() else ""
