"""Answers on small boards that the kernels work out whole, with no clock."""

from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.kernels.bitboard_kernel import quick_count
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.kernels.chooser_kernel import QuickChooser
from wiresolve.solver.kernels.codes import FOUND, UNDECIDED
from wiresolve.solver.layout import assign_parts, best_cover, place_parts, shared_placement
from wiresolve.solver.search import NO_DEADLINE, Finder

NO_PARTS = Hand()


def choose_in_kernel(
    board: Board, hand: Hand, reserve: Hand, options: ElectricianOptions
) -> tuple[int, tuple[Placement, ...], str]:
    """The outcome and, if it is FOUND, the best layout and its steps. The layout is unchecked."""
    chooser, long_double = QuickChooser(), options.long_double
    outcome = chooser.choose(board._word, hand, reserve, options.bare_end_points, long_double)
    if outcome != FOUND:
        return outcome, (), ""
    x, y = board.start
    return outcome, tuple(chooser.place(hand, reserve, x, y, shared_placement)), chooser.steps


def quick_layout(
    board: Board, hand: Hand, reserve: Hand, options: ElectricianOptions
) -> tuple[Placement, ...] | None:
    """The layout that `solve` gives with the reserve as a helper, for a caller that checks it.

    It has no owners, and it has not been through the checker.
    """
    outcome, layout, _ = choose_in_kernel(board, hand, reserve, options)
    if outcome != UNDECIDED:
        return layout if outcome == FOUND else None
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
