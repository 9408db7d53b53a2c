"""Narrowing a puzzle that has no route down to a few clues that conflict."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, listed
from wiresolve.logic.clues import Clues
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.puzzle.grid import Cell
from wiresolve.puzzle.parts import Part

WORK_FOR_A_CLUE = 0.05  # in CP-SAT's own units, which do not depend on the machine
SMALL = 3  # clues in a conflict that is not worth bettering
FEW = 12  # where the techniques leave more, CP-SAT would be slow to drop a few
MOST_NAMED = 5  # clues one by one; more are named by kind

Refuter = Callable[[LogicPuzzle, Deadline], bool]


class Clue(NamedTuple):
    """A row has no x, a column no y, and the hand neither."""

    kind: Literal["hand", "house", "laid", "row", "column"]
    x: int = 0
    y: int = 0

    def distance(self, cell: Cell) -> int:
        return max(abs(self.x - cell[0]) if self.x else 0, abs(self.y - cell[1]) if self.y else 0)


THE_HAND = Clue("hand")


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
            search.thin(sorted(every, key=lambda clue: -clue.distance(centre)), _by_techniques)
            if len(search.smallest) <= SMALL:
                break
        if len(search.smallest) > 1 and THE_HAND in every:
            search.refutes([THE_HAND], _by_cpsat)
        if not is_reasoned or 1 < len(search.smallest) <= FEW:
            search.thin(search.smallest, _by_cpsat)
    return _with_only(puzzle, search.smallest)


class _Narrowing:
    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self.smallest = _clues_of(puzzle)  # of the conflicts so far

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
    from wiresolve.logic.search.cpsat import BY_CLAUSES, RouteModel

    return RouteModel(puzzle).search(deadline, BY_CLAUSES, WORK_FOR_A_CLUE).is_refuted


def _clues_of(puzzle: LogicPuzzle) -> list[Clue]:
    clues = puzzle.clues
    return [
        *([] if puzzle.hand is None else [THE_HAND]),
        *(Clue("house", *cell) for cell in clues.houses),
        *(Clue("laid", *wire.cell) for wire in clues.laid),
        *(Clue("row", y=y) for y, meter in enumerate(clues.rows, 1) if meter is not None),
        *(Clue("column", x=x) for x, meter in enumerate(clues.columns, 1) if meter is not None),
    ]


def _with_only(puzzle: LogicPuzzle, kept: Collection[Clue]) -> LogicPuzzle:
    kept, clues = set(kept), puzzle.clues
    fewer = Clues(
        tuple(cell for cell in clues.houses if Clue("house", *cell) in kept),
        tuple(wire for wire in clues.laid if Clue("laid", *wire.cell) in kept),
        tuple(it if Clue("row", y=y) in kept else None for y, it in enumerate(clues.rows, 1)),
        tuple(it if Clue("column", x=x) in kept else None for x, it in enumerate(clues.columns, 1)),
    )
    hand = puzzle.hand if THE_HAND in kept else None
    # Wire that is taken up goes into the hand, or the route would change its length.
    for _, ports in set(clues.laid) - set(fewer.laid):
        if hand is not None:
            hand += Part.STRAIGHT if ports in ("NS", "EW") else Part.CURVE
    return replace(puzzle, hand=hand, clues=fewer)


def in_words(conflict: LogicPuzzle, puzzle: LogicPuzzle) -> str:
    if conflict.hand in (None, puzzle.hand):
        return _listing(conflict)
    taken_up = counted(len(puzzle.clues.laid) - len(conflict.clues.laid), "more part")
    other = "other " * bool(conflict.clues.laid)
    return f"{_listing(conflict)}, even with the {other}laid wire free to move as {taken_up}"


def _listing(conflict: LogicPuzzle) -> str:
    clues = _clues_of(conflict)
    if not clues:
        return "obstacles cut the start off from the end"
    if len(clues) == 1:
        return f"no route on this board fits {_name(conflict, clues[0])}"
    if len(clues) <= MOST_NAMED:
        return f"no route fits {listed([_name(conflict, clue) for clue in clues])} together"
    kinds = dict.fromkeys(clue.kind for clue in clues)
    groups = [_names(conflict, [clue for clue in clues if clue.kind == kind]) for kind in kinds]
    return f"no route fits these {len(clues)} clues together: {'; '.join(groups)}"


def _name(puzzle: LogicPuzzle, clue: Clue) -> str:
    kind, x, y = clue
    if kind == "row":
        return f"the {puzzle.clues.rows[y - 1]} of row {y}"
    if kind == "column":
        return f"the {puzzle.clues.columns[x - 1]} of column {x}"
    if kind == "hand":
        return "the hand"
    return f"the {'house' if kind == 'house' else 'wire laid'} at {(x, y)}"


def _names(puzzle: LogicPuzzle, clues: list[Clue]) -> str:
    """Clues of one kind, in few words."""
    if len(clues) == 1:
        return _name(puzzle, clues[0])
    if (kind := clues[0].kind) in ("row", "column"):
        return f"the meters of {kind}s {listed([str(x or y) for _, x, y in clues])}"
    cells = listed([str((x, y)) for _, x, y in clues])
    return f"the {'houses' if kind == 'house' else 'wire laid'} at {cells}"
