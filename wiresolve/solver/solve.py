"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import GivenRoute, read_steps
from wiresolve.grid.checker import step_fault
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand, read_prices
from wiresolve.grid.parts import Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.kernels.bitboard_kernel import quick_verdict
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.layout import (
    assign_parts,
    best_cover,
    checked_helpers,
    checked_layout,
    place_parts,
)
from wiresolve.solver.prices import cheapest_chain, with_fewest_helpers
from wiresolve.solver.search import NO_DEADLINE, Engine, Finder


def solve(
    board: Board | str,
    hand: Hand | str,
    *,
    helpers: Mapping[str, Hand | str] | None = None,
    begun: GivenRoute = "",
    shapes: Shapes | None = None,
    prices: Prices | None = None,
    engine: Literal["auto", "cpsat"] = "auto",
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Answer:
    """The layout of fewest parts, then of fewest three-ways and four-ways, or why there is none.

    With `helpers`, up to three hands by name, it first calls on the fewest of them, never more than
    the rules allow, and then borrows the fewest parts. With `begun`, such as "EES", the route must
    begin with those steps; the hand pays for them too.

    The board may have several ends. `shapes` defines your own parts, as in `{"bridge": "NS+EW"}`.
    With `prices`, as in `{"curve": 3}`, the lowest price comes before the fewest parts.
    """
    if engine not in ("auto", "cpsat"):
        raise InputError(f"the engine is auto or cpsat, not {engine!r}")
    board, hand = as_board(board, several_ends=True), as_hand(hand, shapes or {})
    lenders, options = checked_helpers(helpers, shapes or {}), rules.electrician
    deadline, begun = Deadline(time_limit), _read_begun(begun, board)
    asked: dict[str, Any] = {"_helpers": tuple(lenders.items()), "_rules": rules, "_begun": begun}
    pool = sum(lenders.values(), hand)
    if prices:
        asked["_prices"] = tuple(read_prices(prices, pool, shapes).items())
    if begun:
        refuse_a_route(board, pool)
    if begun and step_fault(board, begun):
        return Answer("unsolvable", board, hand, "search" if engine == "auto" else engine, **asked)
    if prices or board.more_ends or pool.shapes:
        return _cheapest(Answer("unknown", board, hand, engine, _custom=True, **asked), deadline)
    finder = Finder(board, options, deadline, engine, begun=begun)
    try:
        choice = best_cover(finder.fewest, hand, lenders, options)
    except LimitError as error:
        return Answer("unknown", board, hand, finder.decided_by, _reason=str(error), **asked)
    if choice is None:
        return Answer("unsolvable", board, hand, finder.decided_by, **asked)
    layout, route = checked_layout(choice, board, hand, lenders, options), choice.cover.steps
    return Answer("solved", board, hand, finder.decided_by, layout, route, choice.optimal, **asked)


def _cheapest(asked: Answer, deadline: Deadline) -> Answer:
    """Answer a question that has several ends, shapes or prices."""
    board, options, finder = asked.board, asked._rules.electrician, None
    if board.more_ends or asked._pool.shapes or (asked.engine == "cpsat" and not asked._begun):
        from wiresolve.solver.trees import cheapest_tree  # importing ortools takes a second

        cheapest = partial(cheapest_tree, board, options, deadline)
    else:
        engine: Engine = "cpsat" if asked.engine == "cpsat" else "auto"
        finder = Finder(board, options, deadline, engine, begun=asked._begun)
        cheapest = partial(cheapest_chain, finder)
    helpers, prices = dict(asked._helpers), dict(asked._prices)
    try:
        found = with_fewest_helpers(cheapest, board, asked.hand, helpers, options.helpers, prices)
    except LimitError as error:
        found, asked = None, replace(asked, _reason=str(error))
    asked = replace(asked, engine=finder.decided_by if finder else "cpsat")
    if found:
        return asked._solved_by(found.layout, found.optimal, found.route)
    return asked if asked._reason else replace(asked, status="unsolvable")


def refuse_a_route(board: Board, hand: Hand) -> None:
    if board.more_ends or hand.shapes:
        raise InputError(
            f"a route cannot be given with {'several ends' if board.more_ends else 'shapes'}, "
            "since its steps do not say where the parts lie; check can judge a layout"
        )


def can_solve(
    board: Board | str,
    hand: Hand | str,
    *,
    begun: GivenRoute = "",
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> bool:
    """The verdict of `solve`, far faster, with no layout. Raises LimitError if time runs out."""
    if type(board) is not Board or type(hand) is not Hand:
        board, hand = as_board(board, several_ends=True), as_hand(hand, {})
    if board.more_ends or hand.shapes:
        return bool(solve(board, hand, begun=begun, rules=rules, time_limit=time_limit))
    options = rules.electrician
    if options.long_double and not begun:
        verdict = quick_verdict(board._word, (hand,), options.bare_end_points)
        if verdict is not None:
            return verdict
    begun = _read_begun(begun, board)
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
    pairs, bare = [(hand, extra) for extra in extras], options.bare_end_points
    if options.long_double:
        verdicts = [quick_verdict(board._word, pair, bare) for board in boards for pair in pairs]
        if None not in verdicts:
            return verdicts.count(True)
    budgets = [Stock.of(hand + extra, options).budget() for extra in extras]
    finders = (Finder(board, options, NO_DEADLINE) for board in boards)
    return sum(finder.fits(budget) for finder in finders for budget in budgets)


def _read_begun(steps: GivenRoute, board: Board) -> str:
    blank = not steps or (isinstance(steps, str) and steps.isspace())
    return "" if blank else read_steps(steps, board.start)
