"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import GivenRoute, read_steps
from wiresolve.grid.checker import step_fault, verified
from wiresolve.grid.hand import Hand, Prices, Shapes, as_hand, read_prices
from wiresolve.grid.parts import Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer, Status, Terms
from wiresolve.solver.kernels.bitboard_kernel import quick_verdict
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.layout import best_chain, checked_helpers, ranked_lots, with_fewest_helpers
from wiresolve.solver.search import NO_DEADLINE, Finder, cover_route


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
    pool, deadline, begun = sum(lenders.values(), hand), Deadline(time_limit), _steps(begun, board)
    prices, found, reason = read_prices(prices, pool, shapes), None, ""
    if begun:
        refuse_a_route(board, pool)
    decided_by, finder = "search" if engine == "auto" else "cpsat", None
    try:
        if board.more_ends or pool.shapes:
            from wiresolve.solver.trees import cheapest_tree  # importing ortools takes a second

            decided_by, lots = "cpsat", ranked_lots(board, hand, lenders, prices)
            cheapest = partial(cheapest_tree, board, options, deadline)
            found = with_fewest_helpers(cheapest, lots, lenders, range(options.helpers + 1))
        elif not (begun and step_fault(board, begun)):
            finder = Finder(board, options, deadline, engine, begun=begun)
            found = best_chain(finder.fewest, board, hand, lenders, prices, options)
    except LimitError as error:
        if finder and finder.last_route:
            along = partial(cover_route, board, finder.last_route, options=options)
            found = best_chain(along, board, hand, lenders, prices, options)
        reason = str(error)
    decided_by = finder.decided_by if finder else decided_by
    terms = Terms(rules, lenders, prices, begun, graded=bool(finder) and not (prices or begun))
    if found is None:
        status: Status = "unknown" if reason else "unsolvable"
        return Answer(status, board, hand, decided_by, _terms=terms, _reason=reason)
    layout, optimal = verified(found.layout, board, pool, options), found.optimal and not reason
    return Answer("solved", board, hand, decided_by, layout, found.route, optimal, terms)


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
        word, bare, wilds = board._word, options.bare_end_points, hand.three_way + hand.four_way
        verdict = quick_verdict(word, bare, hand.straight, hand.curve, wilds, hand.double_straight)
        if verdict is not None:
            return verdict
    begun = _steps(begun, board)
    if begun and step_fault(board, begun):
        return False
    finder = Finder(board, options, Deadline(time_limit), begun=begun)
    return finder.fits(Stock.of(hand, options).budget())


def best_layout(
    board: Board, hand: Hand, reserve: Hand, options: ElectricianOptions
) -> tuple[Placement, ...] | None:
    """What `solve` lays with the reserve as a helper, but with no owners, no clock and no check."""
    find, helpers = Finder(board, options, NO_DEADLINE).fewest, {"R": reserve} if reserve else {}
    found = best_chain(find, board, hand, helpers, {}, options)
    if found and helpers:
        return tuple([Placement(laid.part, laid.cells, laid.ports) for laid in found.layout])
    return found.layout if found else None


def count_solved(
    boards: tuple[Board, ...], hand: Hand, extras: tuple[Stock, ...], options: ElectricianOptions
) -> int:
    """For how many pairs of a board and an extra the hand solves the board with that extra."""
    stock, bare = Stock.of(hand, options), options.bare_end_points
    straights, curves, wilds, doubles = stock
    verdicts = [
        quick_verdict(board._word, bare, straights + s, curves + c, wilds + w, doubles + d)
        for board in boards
        for s, c, w, d in extras
    ]
    if None not in verdicts:
        return verdicts.count(True)
    budgets = [stock.plus(*extra).budget() for extra in extras]
    finders = (Finder(board, options, NO_DEADLINE) for board in boards)
    return sum(finder.fits(budget) for finder in finders for budget in budgets)


def _steps(steps: GivenRoute, board: Board) -> str:
    blank = not steps or (isinstance(steps, str) and steps.isspace())
    return "" if blank else read_steps(steps, board.start)
