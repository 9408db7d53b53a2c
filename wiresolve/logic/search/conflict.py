"""Narrowing a puzzle that has no route down to a few clues that conflict."""

from collections.abc import Callable
from contextlib import suppress

from wiresolve.common.errors import LimitError
from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell
from wiresolve.logic.clue_edits import THE_HAND, Clue, clues_of, in_few_words, without
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.routes import Search

DEAD_ENDS = 600  # that the searches may meet in all, shared among the clues
SMALL = 3  # clues in a conflict that is not worth bettering
MOST_NAMED = 5  # clues one by one; more are named by kind


def narrowed(search: Search) -> LogicPuzzle:
    """Leave out each clue of the search's puzzle without which there is provably still no route.

    If time runs out, what is left by then is a conflict too, though a larger one.
    """
    board, every = search.puzzle.board, clues_of(search.puzzle)
    smallest = every  # of the conflicts so far

    def refutes(clues: list[Clue], dead_ends: int) -> bool:
        """Whether a search of that length shows them to conflict. With 0, it makes no guess."""
        nonlocal smallest
        search.pose_without(set(every).difference(clues))
        if search.progress() >= 0 and (any(search.routes(dead_ends)) or not search.is_over):
            return False
        smallest = min(smallest, clues, key=len)
        return True

    with suppress(LimitError):
        # Those tried last are the likeliest to stay, and a slip tends to clash with what is near.
        for x, y in ((1, 1), (3, 3), (3, 1), (1, 3)) if refutes(every, 0) else ():
            centre = x * (board.width + 1) // 4, y * (board.height + 1) // 4
            _thin(sorted(every, key=lambda clue: -_distance(clue, centre)), refutes, 0)
            if len(smallest) <= SMALL:
                break
        if len(smallest) > 1 and THE_HAND in every:
            refutes([THE_HAND], DEAD_ENDS // 10)
        _thin(smallest, refutes, 1 + DEAD_ENDS // max(len(smallest), 1))
    return without(search.puzzle, set(every).difference(smallest))


def _distance(clue: Clue, cell: Cell) -> int:
    return max(abs(at - to) if at else 0 for at, to in zip(clue.cell, cell, strict=True))


def _thin(clues: list[Clue], refutes: Callable[[list[Clue], int], bool], dead_ends: int) -> None:
    """Drop clues from a conflict in order, many at a time for as long as that works."""
    at, batch = 0, max(1, len(clues) // 2)
    while at < len(clues):
        if refutes(rest := clues[:at] + clues[at + batch :], dead_ends):
            clues = rest
        elif batch > 1:
            batch //= 2
        else:
            at += 1


def in_words(conflict: LogicPuzzle, puzzle: LogicPuzzle) -> str:
    if conflict.hand is not None and not puzzle.clues:  # it may have been meant as a plain puzzle
        return (
            f"{_listing(conflict)}. The logic rules use the hand up exactly, and put no part on S "
            "or E; to ask whether a hand is enough, use 'wiresolve solve'"
        )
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
