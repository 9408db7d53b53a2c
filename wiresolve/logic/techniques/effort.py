"""How hard a puzzle feels: that follows both how hard its steps are and how few are open at once.

Pelánek found that of people's times at Sudoku. The weights here have not been tried on people.
"""

from collections.abc import Callable, Sequence

from wiresolve.logic.steps import LEVELS
from wiresolve.logic.techniques.deduction import Reason

WEIGHTS = dict(zip(LEVELS, (1, 3, 8, 12), strict=True))
LINK_WEIGHT = 4  # for each step of a chain


def of_step(reason: Reason, openings: int) -> int:
    """The only step that is open counts three times as much as one among many."""
    if reason.is_plain:
        return 0
    weight = WEIGHTS[reason.level] + LINK_WEIGHT * len(reason.chain)
    return weight + 2 * weight // openings


def sticking_points(
    reasons: Sequence[Reason], count_open: Callable[[], list[int]]
) -> tuple[int, ...]:
    """The steps of the hardest level. In an easy puzzle, those with the fewest others open.

    Tidying up does not count. Nor, in an easy puzzle with meters, does following the wire.
    """
    steps = [at for at, it in enumerate(reasons) if not it.is_plain and it.name != "joined"]
    hardest = max((reasons[at].level for at in steps), key=LEVELS.index, default="easy")
    if hardest != "easy":
        return tuple(at for at in steps if reasons[at].level == hardest)
    early = [at for at in steps if 4 * at < 3 * len(reasons)]
    steps = [at for at in early if reasons[at].name.startswith("meter")] or early or steps
    openings = count_open()
    fewest = min((openings[at] for at in steps), default=0)
    return tuple(at for at in steps if openings[at] == fewest)
