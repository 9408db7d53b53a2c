"""Narrowing a puzzle that has no route down to a few clues that conflict."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import listed
from wiresolve.logic.clues import less_one
from wiresolve.logic.deduction import Deduction
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.puzzle.parts import Part

WORK_FOR_A_CLUE = 0.05  # in CP-SAT's own units, which do not depend on the machine
FEW_CLUES = 10  # where the techniques leave more, CP-SAT would be slow to drop a few
THE_HAND = "the hand"  # which counts as one clue

Refuter = Callable[[LogicPuzzle, Deadline], bool]


def _by_techniques(puzzle: LogicPuzzle, deadline: Deadline) -> bool:
    deadline.check()
    deduction = Deduction(puzzle, deadline)
    return deduction.broken or any(reason.broken for reason in deduction.reasons())


def _by_cpsat(puzzle: LogicPuzzle, deadline: Deadline) -> bool:
    from wiresolve.logic.cpsat import RouteModel

    return RouteModel(puzzle).is_soon_refuted(deadline, WORK_FOR_A_CLUE)


def narrowed(puzzle: LogicPuzzle, deadline: Deadline, *, use_techniques: bool) -> LogicPuzzle:
    """Leave out each clue without which there is provably still no route.

    If time runs out, what is left by then is a conflict too, though a larger one.
    """
    few = _thinned(puzzle, _by_techniques, deadline) if use_techniques else puzzle
    if few is puzzle or len(few.clues) <= FEW_CLUES:
        return _thinned(few, _by_cpsat, deadline)
    return few


def _thinned(puzzle: LogicPuzzle, refutes: Refuter, deadline: Deadline) -> LogicPuzzle:
    with suppress(LimitError):
        for name in _names(puzzle):
            if refutes(looser := _without(puzzle, name), deadline):
                puzzle = looser
    return puzzle


def _names(puzzle: LogicPuzzle) -> list[str]:
    return [THE_HAND] * (puzzle.hand is not None) + [name for name, _ in less_one(puzzle.clues)]


def _without(puzzle: LogicPuzzle, name: str) -> LogicPuzzle:
    if name == THE_HAND:
        return replace(puzzle, hand=None)
    hand, clues = puzzle.hand, next(rest for it, rest in less_one(puzzle.clues) if it == name)
    # Wire that is taken up goes into the hand, or the route would change its length.
    for _, ports in set(puzzle.clues.laid) - set(clues.laid):
        if hand is not None:
            hand += Part.STRAIGHT if ports in ("NS", "EW") else Part.CURVE
    return replace(puzzle, hand=hand, clues=clues)


def in_words(conflict: LogicPuzzle) -> str:
    names = _names(conflict)
    if not names:
        return "obstacles cut the start off from the end"
    if len(names) == 1:
        return f"no route on this board fits {names[0]}"
    return f"no route fits {listed(names)} together"
