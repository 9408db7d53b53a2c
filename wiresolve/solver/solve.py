"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from typing import Any, Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.puzzle.board import Board, as_board
from wiresolve.puzzle.checker import step_fault
from wiresolve.puzzle.grid import read_steps
from wiresolve.puzzle.hand import Hand, as_hand
from wiresolve.puzzle.layout import Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.best_cover import best_cover
from wiresolve.solver.engines.bitboard_kernel import (
    QuickChooser,
    quick_count,
    quick_verdict,
)
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.engines.finder import NO_DEADLINE, Finder
from wiresolve.solver.engines.outcomes import FOUND, IMPOSSIBLE
from wiresolve.solver.helpers import checked_helpers
from wiresolve.solver.placements import assign_parts, checked_layout, place_parts, shared_placement

_NO_PARTS = Hand()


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

    With `helpers`, up to three hands by name, it first calls on the fewest of them, and then
    borrows the fewest parts. With `begun`, such as "EES", the route must begin with those steps;
    the hand pays for them too.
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


def count_solved(
    boards: tuple[Board, ...], hand: Hand, extras: tuple[Hand, ...], rules: Rules
) -> int:
    """For how many pairs of a board and an extra the hand solves the board with that extra."""
    options = rules.electrician
    if options.long_double:
        count = quick_count(boards, hand, extras, options.bare_end_points)
        if count is not None:
            return count
    pools = [hand + extra for extra in extras]
    return sum(
        can_solve(board, pool, rules=rules, time_limit=None) for board in boards for pool in pools
    )


def quick_layout(
    board: Board, hand: Hand, reserve: Hand | None, options: ElectricianOptions
) -> tuple[Placement, ...] | None:
    """The layout that `solve` gives with the reserve as a helper, for a caller that checks it.

    It has no owners and no time limit, and it has not been through the checker.
    """
    chooser, spare = QuickChooser(), _NO_PARTS if reserve is None else reserve
    outcome = chooser.choose(board._word, hand, spare, options.bare_end_points, options.long_double)
    if outcome == IMPOSSIBLE:
        return None
    if outcome == FOUND:
        letters = chooser.assign(hand, spare, options.long_double)
        return chooser.place(letters, *board.start, shared_placement)
    helpers = {"reserve": reserve} if reserve else {}
    choice = best_cover(Finder(board, options, NO_DEADLINE).fewest, hand, helpers, options)
    if choice is None:
        return None
    parts = assign_parts(choice.cover, [(None, hand), (None, spare)], options)
    return place_parts(choice.cover, parts, options)


def _read_begun(text: str) -> str:
    return read_steps(text) if text and not text.isspace() else ""
