"""Finding the slip in a puzzle that has no route, and a fair puzzle without it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from wiresolve.common.limits import Deadline
from wiresolve.logic.checker import check
from wiresolve.logic.clue_edits import THE_HAND, Clue, clues_of, obstacles_of, showing, without
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.logic.search.routes import quick_route
from wiresolve.logic.setting.review_adding import Suggestion, made_fair
from wiresolve.puzzle.grid import SIDES
from wiresolve.puzzle.parts import CURVE, STRAIGHT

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
