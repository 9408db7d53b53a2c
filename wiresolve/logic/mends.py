"""What would make a puzzle fair: a few more clues, or the mending of a slip."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, islice, product
from random import Random
from typing import NamedTuple

from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import SIDES, Cell
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, STRAIGHT, Part
from wiresolve.logic.checker import check
from wiresolve.logic.clue_edits import (
    THE_HAND,
    Clue,
    clues_along,
    clues_of,
    obstacles_of,
    showing,
    without,
)
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.routes import quick_route
from wiresolve.logic.steps import Level
from wiresolve.logic.techniques.deduction import Deduction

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


SEARCHED = 200  # once a slip is found, this many clues, over the cells, still get a search each
MISCOUNTS = (0, -1, 1, -2, 2)  # of the hand's straights or curves


class Repair:
    """Tries each clue as the one slip."""

    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self._fair: list[Suggestion] = []
        self._routes: dict[Clue, str] = {}

    def culprits(self) -> tuple[Clue, ...]:
        """Clues of which any one, changed or taken away, gives a route. The likeliest is first."""
        puzzle, unclear = self._puzzle, {}
        for clue in _all_clues(puzzle):
            is_broken, progress = self._reasoning(without(puzzle, [clue]))
            # Wire of the wrong shape also puts the hand out, so taking it up may not help.
            tries = _corrections(puzzle, clue) if not is_broken or clue.kind == "laid" else ()
            if fair := next(filter(None, (self._if_fair(clue, *it) for it in tries)), None):
                self._fair.append(fair)
            elif not is_broken:
                unclear[clue] = progress
        enough = SEARCHED // (puzzle.board.width * puzzle.board.height)
        for tried, clue in enumerate(sorted(unclear, key=lambda clue: -unclear[clue])):
            if tried >= enough and (self._fair or self._routes):
                break
            if route := quick_route(without(puzzle, [clue]), self._deadline):
                self._routes[clue] = route
        return (*(fair.removed[0] for fair in self._fair), *self._routes)

    def suggestion(self) -> Suggestion | None:
        """A fair puzzle with the likeliest culprit mended; or, if there is none, several clues."""
        if self._fair:
            return self._fair[0]
        single = [((clue,), route) for clue, route in self._routes.items()]
        removed, route = single[0] if single else self._several_slips()
        fair = made_fair(without(self._puzzle, removed), [route], self._deadline)
        return fair and fair._replace(removed=removed)

    def _several_slips(self) -> tuple[tuple[Clue, ...], str]:
        """Drop the clue that holds reasoning up most, until there is a route."""
        puzzle, gone = self._puzzle, list[Clue]()

        def holding_up(clue: Clue) -> tuple[bool, int]:
            is_broken, progress = self._reasoning(without(puzzle, [*gone, clue]))
            return not is_broken, progress

        while not (route := quick_route(without(puzzle, gone), self._deadline)):
            gone.append(max((it for it in _all_clues(puzzle) if it not in gone), key=holding_up))
        for clue in tuple(gone):
            if check(without(puzzle, rest := [it for it in gone if it != clue]), route):
                gone = rest
        return tuple(gone), route

    def _reasoning(self, puzzle: LogicPuzzle) -> tuple[bool, int]:
        """Whether the techniques come to a contradiction, and the marks that they make."""
        self._deadline.check()
        deduction = Deduction(puzzle, self._deadline)
        return not deduction.level and deduction.broken, deduction.progress

    def _if_fair(self, clue: Clue, puzzle: LogicPuzzle, instead: Clue | None) -> Suggestion | None:
        self._deadline.check()
        deduction = Deduction(puzzle, self._deadline)
        if not (deduction.level and deduction.route):
            return None
        added = (instead,) if instead else ()
        return Suggestion(puzzle, deduction.level, deduction.route, added, (clue,))


def _all_clues(puzzle: LogicPuzzle) -> list[Clue]:
    """The hand comes last, since a slip in it is the least likely one that fits."""
    return sorted([*clues_of(puzzle), *obstacles_of(puzzle)], key=THE_HAND.__eq__)


def _corrections(puzzle: LogicPuzzle, clue: Clue) -> Iterator[tuple[LogicPuzzle, Clue | None]]:
    """The puzzle with each thing that the clue could be a slip for, and last with nothing."""
    values: list[int] | list[str] = []
    if isinstance(was := clue.value, int):
        length = puzzle.board.width if clue.kind == "row" else puzzle.board.height
        values = sorted(range(length + 1), key=lambda value: abs(value - was))
    elif isinstance(was, str):
        values = ["".join(sides) for sides in combinations(SIDES, len(was))]
    elif clue == THE_HAND and (hand := puzzle.hand) is not None:
        errors = ([0] if part in puzzle.endless else MISCOUNTS for part in (STRAIGHT, CURVE))
        for more_straights, more_curves in product(*errors):
            straights, curves = hand.straight + more_straights, hand.curve + more_curves
            if min(straights, curves) >= 0:
                yield replace(puzzle, hand=replace(hand, straight=straights, curve=curves)), clue
    others = [it for it in _all_clues(puzzle) if it != clue]
    for instead in (clue._replace(value=value) for value in values if value != was):
        yield showing(puzzle, [*others, instead]), instead
    yield without(puzzle, [clue]), None
