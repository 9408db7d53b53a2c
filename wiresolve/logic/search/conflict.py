"""Narrowing a puzzle that has no route down to a few clues that conflict."""

from collections.abc import Callable, Collection
from contextlib import suppress

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell
from wiresolve.logic.clue_edits import THE_HAND, Clue, clues_of, in_few_words, without
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.techniques.deduction import Deduction

WORK_FOR_A_CLUE = 0.05  # in CP-SAT's own units, which do not depend on the machine's speed
SMALL = 3  # clues in a conflict that is not worth bettering
FEW = 12  # where the techniques leave more, CP-SAT would be slow to drop a few
MOST_NAMED = 5  # clues one by one; more are named by kind

Refuter = Callable[[LogicPuzzle, Deadline], bool]


def narrowed(puzzle: LogicPuzzle, deadline: Deadline, *, use_techniques: bool) -> LogicPuzzle:
    """Leave out each clue without which there is provably still no route.

    If time runs out, what is left by then is a conflict too, though a larger one.
    """
    search = _Narrowing(puzzle, deadline)
    every, (width, height) = search.smallest, (puzzle.board.width, puzzle.board.height)
    with suppress(LimitError):
        is_reasoned = use_techniques and _by_techniques(puzzle, deadline)
        # Those tried last are the likeliest to stay, and a slip tends to clash with what is near.
        for x, y in ((1, 1), (3, 3), (3, 1), (1, 3)) if is_reasoned else ():
            centre = x * (width + 1) // 4, y * (height + 1) // 4
            search.thin(sorted(every, key=lambda clue: -_distance(clue, centre)), _by_techniques)
            if len(search.smallest) <= SMALL:
                break
        if len(search.smallest) > 1 and THE_HAND in every:
            search.refutes([THE_HAND], _by_cpsat)
        if not is_reasoned or 1 < len(search.smallest) <= FEW:
            search.thin(search.smallest, _by_cpsat)
    return _with_only(puzzle, search.smallest)


def _distance(clue: Clue, cell: Cell) -> int:
    return max(abs(at - to) if at else 0 for at, to in zip(clue.cell, cell, strict=True))


class _Narrowing:
    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self.smallest = clues_of(puzzle)  # of the conflicts so far

    def refutes(self, clues: list[Clue], refuter: Refuter) -> bool:
        if is_conflict := refuter(_with_only(self._puzzle, clues), self._deadline):
            self.smallest = min(self.smallest, clues, key=len)
        return is_conflict

    def thin(self, clues: list[Clue], refuter: Refuter) -> None:
        """Drop clues from a conflict in order, many at a time for as long as that works."""
        at, batch = 0, max(1, len(clues) // 2)
        while at < len(clues):
            if self.refutes(rest := clues[:at] + clues[at + batch :], refuter):
                clues = rest
            elif batch > 1:
                batch //= 2
            else:
                at += 1


def _by_techniques(puzzle: LogicPuzzle, deadline: Deadline) -> bool:
    deadline.check()
    deduction = Deduction(puzzle, deadline)
    return deduction.broken or any(reason.broken for reason in deduction.reasons())


def _by_cpsat(puzzle: LogicPuzzle, deadline: Deadline) -> bool:
    from wiresolve.logic.model import RouteModel

    return RouteModel(puzzle).search(deadline, "by clauses", WORK_FOR_A_CLUE).is_all


def _with_only(puzzle: LogicPuzzle, kept: Collection[Clue]) -> LogicPuzzle:
    return without(puzzle, set(clues_of(puzzle)).difference(kept))


def in_words(conflict: LogicPuzzle, puzzle: LogicPuzzle) -> str:
    if conflict.hand is None or puzzle.hand is None or conflict.hand == puzzle.hand:
        return _listing(conflict)
    taken_up = counted(len(conflict.hand) - len(puzzle.hand), "more part")
    other = "other " * bool(conflict.clues.laid)
    return f"{_listing(conflict)}, even with the {other}laid wire free to move as {taken_up}"


def _listing(conflict: LogicPuzzle) -> str:
    clues = clues_of(conflict)
    if not clues:
        return "obstacles cut the start off from the end"
    if len(clues) == 1:
        return f"no route on this board fits {clues[0]}"
    if len(clues) <= MOST_NAMED:
        return f"no route fits {listed([str(clue) for clue in clues])} together"
    return f"no route fits these {len(clues)} clues together: {in_few_words(clues)}"
