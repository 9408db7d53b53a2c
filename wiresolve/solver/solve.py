"""Can this hand solve this board, and how best?"""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.engines.bitboard_kernel import quick_verdict
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.engines.finder import Finder
from wiresolve.solver.placements import best_layout, checked_helpers


def can_solve(
    board: Board,
    hand: Hand,
    *,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> bool:
    """The fast verdict, with no layout built. Raises LimitError if the time runs out."""
    options = rules.electrician
    verdict = quick_verdict(
        board._word,
        hand.straight,
        hand.curve,
        hand.three_way + hand.four_way,
        hand.double_straight,
        options.long_double,
        options.bare_end_points,
    )
    if verdict is not None:
        return verdict
    return Finder(board, options, Deadline(time_limit)).fits(Stock.of(hand, options).budget())


def solve(
    board: Board,
    hand: Hand,
    *,
    helpers: Mapping[str, Hand] | None = None,
    engine: Literal["auto", "cpsat"] = "auto",
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Answer:
    """The layout of fewest parts, then of fewest three-ways and four-ways, or why there is none.

    With `helpers`, up to three hands by name, it first calls on the fewest of them, and then
    borrows the fewest parts.
    """
    if engine not in ("auto", "cpsat"):
        raise InputError(f"the engine is auto or cpsat, not {engine!r}")
    team = checked_helpers(helpers)
    finder = Finder(board, rules.electrician, Deadline(time_limit), engine)
    answer = partial(Answer, board=board, hand=hand, _helpers=tuple(team.items()), _rules=rules)
    try:
        best = best_layout(finder.fewest, board, hand, team, rules.electrician)
    except LimitError as error:
        return answer("unknown", engine=finder.decided_by, _limit=str(error))
    if best is None:
        return answer("unsolvable", engine=finder.decided_by)
    layout, steps, optimal = best
    return answer(
        "solved", engine=finder.decided_by, placements=layout, route=steps, optimal=optimal
    )
