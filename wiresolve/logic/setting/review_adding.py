"""Finding a few clues to add to a puzzle that has a route, so that it is fair."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from wiresolve.common.limits import Deadline
from wiresolve.logic.clue_edits import Clue, clues_along, clues_of, obstacles_of, showing
from wiresolve.logic.parts_on_route import parts_on_route
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.logic.steps import Level
from wiresolve.puzzle.grid import Cell
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import Part

WORK = 16_000  # the puzzles that each way of doing better may grade, times their cells
CHOICES = 6  # of clue, that are graded before one is added
# Roughly how little each kind says. Those that leave the hand and the board alone are first.
WEAKNESS = {"row": 1, "column": 1, "house": 10, "laid": 3, "obstacle": 10}
FEW = 4  # where a first attempt adds more clues, one or two will hardly do

Added = tuple[Clue, ...]


class Suggestion(NamedTuple):
    """A fair puzzle, and how it differs from the one reviewed. A changed clue is in both lists."""

    puzzle: LogicPuzzle
    level: Level
    route: str
    added: Added = ()
    removed: Added = ()


def made_fair(
    puzzle: LogicPuzzle, routes: Sequence[str], deadline: Deadline, *, is_meant: bool = False
) -> Suggestion | None:
    """Single out one of the known routes: the first, if that `is_meant`.

    It is None only if even every clue of that route would leave the techniques stuck.
    """
    search = _Adding(puzzle, routes, deadline, is_meant)
    if (added := search.greedily()) is None:
        return None
    for size in (1, 2):
        if size <= len(added) <= FEW:  # as many again may be of better kinds
            added = search.exactly(size) or added
    return search.graded(search.by_swapping(added) if len(added) > 2 else added)[0]


class _Adding:
    """A set of known routes is a number, with a bit for each."""

    def __init__(
        self, puzzle: LogicPuzzle, routes: Sequence[str], deadline: Deadline, is_meant: bool
    ) -> None:
        self._puzzle, self._routes, self._deadline = puzzle, routes, deadline
        self._shown = [*clues_of(puzzle), *obstacles_of(puzzle)]
        self._every = (1 << len(routes)) - 1
        self._trials = WORK // (puzzle.board.width * puzzle.board.height)
        self._chance = Random(0).random
        self.graded, self._parts = cache(self._grade), cache(self._parts_on)
        meeting: dict[Clue, int] = defaultdict(int)
        for at, route in enumerate(routes):
            deadline.check()
            for clue in clues_along(puzzle.board, route):
                meeting[clue] |= 1 << at
        # Wire may be laid at a house, but only if need be, since the house is then not shown.
        taken = {clue.cell for clue in self._shown}
        self._meeting = {it: met for it, met in meeting.items() if met & 1 or not is_meant}
        self._free = [clue for clue in self._meeting if clue.cell not in taken]
        self._free.sort(key=lambda clue: list(WEAKNESS).index(clue.kind))
        self._at_houses = [
            clue
            for clue in self._meeting
            if clue.kind == "laid" and clue.cell in puzzle.clues.houses
        ]

    def greedily(self) -> Added | None:
        """Add the clue that helps most until the puzzle is fair, and drop those not needed."""
        added: Added = ()
        meters = [clue for clue in self._free if clue.kind in ("row", "column")]
        while not self.graded(added)[0]:
            choices = self._choices(added, self._free) + self._choices(added, meters)
            if not (choices := choices or self._choices(added, self._at_houses)):
                return None
            added = max(((*added, clue) for clue in choices), key=self._merit)
        return self._pruned(added)

    def exactly(self, size: int) -> Added | None:
        """So many clues that make the puzzle fair, if a few trials find such."""
        sets = (it for it in combinations(self._free, size) if self._left(it).bit_count() == 1)
        trials = islice(sets, 4 * self._trials if size == 1 else self._trials)
        return next(map(self._pruned, filter(self._is_fair, trials)), None)

    def by_swapping(self, added: Added) -> Added:
        """Keep putting another clue in the place of one, in the hope that a third can then go."""
        for _ in range(self._trials // 3):
            gone = added[int(self._chance() * len(added))]
            rest = tuple(clue for clue in added if clue != gone)
            left = self._left(rest)
            others = [it for it in self._free if (self._meeting[it] & left).bit_count() == 1]
            others.sort(key=lambda clue: self._chance() * WEAKNESS[clue.kind])
            swaps = ((*rest, clue) for clue in others[:CHOICES] if clue not in added)
            if swapped := next(filter(self._is_fair, swaps), None):
                added = self._pruned(swapped)
        return added

    def _choices(self, added: Added, pool: list[Clue]) -> list[Clue]:
        """A few of the clues that leave the fewest known routes."""
        left = self._left(added)
        fitting = [it for it in pool if self._meeting[it] & left and it not in added]
        fitting.sort(key=lambda it: ((self._meeting[it] & left).bit_count(), self._chance()))
        return list(islice((it for it in fitting if self.graded((*added, it))[1] >= 0), CHOICES))

    def _merit(self, added: Added) -> tuple[bool, int]:
        fair, progress = self.graded(added)
        return fair is not None, progress

    def _pruned(self, added: Added) -> Added:
        for clue in added:
            if self._is_fair(fewer := tuple(it for it in added if it != clue)):
                added = fewer
        return added

    def _left(self, added: Added) -> int:
        left = self._every
        for clue in added:
            left &= self._meeting[clue]
        return left

    def _is_fair(self, added: Added) -> bool:
        return self._left(added).bit_count() == 1 and self.graded(added)[0] is not None

    def _grade(self, added: Added) -> tuple[Suggestion | None, int]:
        """The puzzle with these clues, if it is fair; and its marks, or -1 if it cannot be had."""
        self._deadline.check()
        left, hand = self._left(added), self._puzzle.hand
        route = self._routes[(left & -left).bit_length() - 1]
        puzzle = showing(self._puzzle, [*self._shown, *added])
        if hand is not None:  # wire that is laid comes out of the hand
            parts = [self._parts(route).get(it.cell) for it in added if it.kind == "laid"]
            if Part.DOUBLE_STRAIGHT in parts:
                return None, -1
            hand -= Hand.of(part for part in parts if part and part not in puzzle.endless)
            puzzle = replace(puzzle, hand=hand)
        deduction = Deduction(puzzle, self._deadline)
        if deduction.level and deduction.route:
            return Suggestion(puzzle, deduction.level, deduction.route, added), deduction.progress
        return None, deduction.progress

    def _parts_on(self, route: str) -> dict[Cell, Part]:
        return {cell: it.part for it in parts_on_route(self._puzzle, route) for cell in it.cells}
