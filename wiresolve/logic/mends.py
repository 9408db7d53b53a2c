"""What would make a puzzle fair: a few more clues, or the mending of a slip."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, islice, product
from random import Random
from typing import Any, NamedTuple

from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT
from wiresolve.logic.checker import checked
from wiresolve.logic.clue_edits import (
    THE_HAND,
    Clue,
    all_clues,
    changes,
    clues_along,
    edits_in_words,
    hand_without,
    showing,
    without,
)
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.routes import Search
from wiresolve.logic.steps import Level, as_json
from wiresolve.logic.techniques.deduction import Deduction

Clues = tuple[Clue, ...]
Trial = tuple[list[Clue], Hand | None]  # all the clues of a puzzle, and its hand


class Mend(NamedTuple):
    """A fair puzzle, and how it differs from the one reviewed. A changed clue is in both lists."""

    puzzle: LogicPuzzle
    level: Level
    route: str
    added: Clues
    removed: Clues

    @property
    def edits(self) -> str:
        """All that there is to do, such as `change the 6 of row 2 to 5`."""
        return edits_in_words(self.removed, self.added)

    def to_dict(self) -> dict[str, Any]:
        data = as_json(self, "edits", "puzzle", "level", "route", "added", "removed")
        data["puzzle"]["id"] = self.puzzle.id
        return data


def _mend(search: Search, clues: Iterable[Clue], hand: Hand | None) -> Mend:
    """From the search's puzzle to one with these clues, which has been found to be fair."""
    fair = replace(showing(search.puzzle, clues), hand=hand)
    deduction, (removed, added) = Deduction(fair, search.deadline), changes(search.puzzle, fair)
    assert deduction.level and deduction.route
    return Mend(fair, deduction.level, checked(fair, deduction.route), added, removed)


# Adding clues

# Roughly how little each kind says. Those that leave the hand and the board alone are first.
WEAKNESS = {"row": 1, "column": 1, "house": 10, "laid": 3, "obstacle": 10}
CHOICES, METERS = 8, 3  # clues of any kind, and meters, that are tried before one is added
SWAPS = 24  # that are tried in looking for one clue less
FEW = 3  # where a first attempt adds more clues, one alone will hardly do
SINGLES, LIKELIEST = 40, 12  # clues that are tried alone, and of those the ones tried in full


def made_fair(
    search: Search, puzzle: LogicPuzzle, routes: Sequence[str], *, is_meant: bool = False
) -> Mend:
    """Add clues that single out one of the puzzle's known routes: the first, if that `is_meant`."""
    adding = _Adding(search, puzzle, routes, is_meant)
    return _mend(search, *adding.with_clues(adding.fewer(adding.greedily())))


class _Adding:
    """A set of known routes is a number, with a bit for each."""

    def __init__(
        self, search: Search, puzzle: LogicPuzzle, routes: Sequence[str], is_meant: bool
    ) -> None:
        self._search, self._puzzle, self._routes = search, puzzle, routes
        self._shown, self._chance = all_clues(puzzle), Random(0).random
        self._reasoning, self._progress = cache(self._reason), cache(self._follow)
        self._choices, self._parts = cache(self._open_clues), cache(partial(parts_on_route, puzzle))
        meeting: dict[Clue, int] = defaultdict(int)
        for at, route in enumerate(routes):
            for clue in clues_along(puzzle.board, route):
                meeting[clue] |= 1 << at
        self._meeting = {it: met for it, met in meeting.items() if met & 1 or not is_meant}
        self._pool = sorted(self._meeting, key=lambda clue: list(WEAKNESS).index(clue.kind))

    def with_clues(self, added: Clues) -> Trial:
        """Wire that is laid comes out of the hand, and a double is laid whole."""
        hand, left = self._puzzle.hand, self._left(added)
        laid = {clue.cell for clue in added if clue.kind == "laid"}
        if hand is None or not laid:
            return [*self._shown, *added], hand
        parts = self._parts(self._routes[(left & -left).bit_length() - 1])
        taken = [part for part in parts if not laid.isdisjoint(part.cells)]
        halves = [Clue("laid", *at, it.ports) for it in taken if it.cells[1:] for at in it.cells]
        hand -= Hand.of(it.part for it in taken if it.part not in self._puzzle.endless)
        return [*dict.fromkeys((*self._shown, *added, *halves))], hand

    def greedily(self) -> Clues:
        """Add the clue that helps most until the puzzle is fair, and drop those not needed."""
        added: Clues = ()
        while self._choices(added):
            added = self._with_one_more(added)
        return self._pruned(added)

    def fewer(self, added: Clues) -> Clues:
        """One clue, if one is found that will do. Else one less, for as long as that works."""
        if 0 < len(added) <= FEW:
            singles = [(it,) for it in self._choices(()) if self._meeting[it].bit_count() == 1]
            likeliest = sorted(singles[:SINGLES], key=self._progress, reverse=True)[:LIKELIEST]
            if one := next(filter(self._is_fair, likeliest), None):
                return one
        while len(added) > 2 and (smaller := self._one_less(added)):
            added = self._pruned(smaller)
        return added

    def _one_less(self, added: Clues) -> Clues | None:
        """Drop a clue, and keep swapping the oldest for another until the puzzle is fair again."""
        added = max(combinations(added, len(added) - 1), key=self._progress)
        for _ in range(SWAPS):
            if self._is_fair(added := self._with_one_more(added[1:])):
                return added
        return None

    def _with_one_more(self, added: Clues) -> Clues:
        """The most helpful of a few clues that leave the fewest known routes, and a few meters."""
        left = self._left(added)
        choices = sorted(self._choices(added), key=lambda it: self._chance() * WEAKNESS[it.kind])
        choices.sort(key=lambda it: (self._meeting[it] & left).bit_count())
        meters = [clue for clue in choices if clue.kind in ("row", "column")]
        tried = [(*added, clue) for clue in meters[:METERS] + choices[:CHOICES]]
        singling = [it for it in tried if self._left(it).bit_count() == 1]
        return max(singling or tried, key=self._progress, default=added)

    def _open_clues(self, added: Clues) -> list[Clue]:
        """The clues that some known route meets, where the techniques leave something open."""
        cells, left = self._reasoning(added)[1], self._left(added)
        places = cells | {(x, 0) for x, _ in cells} | {(0, y) for _, y in cells}
        fitting = [it for it in self._pool if self._meeting[it] & left and it.cell in places]
        # Wire is laid at a house, which hides it, or along a whole double only if need be.
        taken = {clue.cell for clue in (*self._shown, *added)}
        doubled = ("NS", "EW") if DOUBLE_STRAIGHT in self._puzzle.endless else ()
        plain = [clue for clue in fitting if clue.cell not in taken and clue.value not in doubled]
        return plain or [clue for clue in fitting if clue.kind == "laid"]

    def _pruned(self, added: Clues) -> Clues:
        for clue in added:
            if self._is_fair(fewer := tuple(it for it in added if it != clue)):
                added = fewer
        return added

    def _left(self, added: Clues) -> int:
        left = (1 << len(self._routes)) - 1
        for clue in added:
            left &= self._meeting[clue]
        return left

    def _is_fair(self, added: Clues) -> bool:
        return self._left(added).bit_count() == 1 and not self._reasoning(added)[1]

    def _reason(self, added: Clues) -> tuple[list[int], set[Cell]]:
        """The marks that all the techniques make, and the cells that they leave open."""
        self._search.is_fair(*self.with_clues(added))
        return self._search.known(), self._search.open_cells()

    def _follow(self, added: Clues) -> int:
        """How many marks there are once the last clue is followed up, with no more supposing."""
        self._search.pose(*self.with_clues(added), self._reasoning(added[:-1])[0])
        return self._search.progress()


# Mending a slip

GLANCE, SEARCH = 40, 3000  # dead ends
MISCOUNTS = (0, -1, 1, -2, 2)  # of the hand's straights or curves


def slips_mended(search: Search, conflict: LogicPuzzle) -> tuple[Clues, list[Mend]]:
    """For a puzzle with no route: the clues that could be its one slip, and each way to mend it.

    A slip is among the clues that conflict; or else is laid wire, whose shape puts the hand out.
    """
    conflicting = set(all_clues(conflict))
    suspects = [it for it in search.clues if it in conflicting or it.kind == "laid"]
    routes, unclear, trials = dict[Clue, str](), [], list[tuple[Clue | None, Trial]]()
    for clue in sorted(suspects, key=THE_HAND.__eq__):  # a slip in the hand is the least likely
        if route := _route_without(search, [clue], GLANCE):
            routes[clue] = route
        elif not search.is_over:
            unclear.append(clue)
        if route or not search.is_over or clue.kind == "laid":
            trials += [(clue, trial) for trial in _corrections(search, clue)]
    trials += [(None, trial) for trial in _swaps(search, conflicting)]
    # Supposing is slow, so it is kept for the trials that seem to have one route, if any is fair.
    counts = [_count_at_a_glance(search, trial) for _, trial in trials]
    for count in (1, None):
        likely = (it for it, found in zip(trials, counts, strict=True) if found == count)
        if fair := [(clue, trial) for clue, trial in likely if search.is_fair(*trial)]:
            culprits = dict.fromkeys([*(clue for clue, _ in fair if clue), *routes])
            return tuple(culprits), list(dict.fromkeys(_mend(search, *it) for _, it in fair))
    for clue in unclear:
        if not routes and (route := _route_without(search, [clue], SEARCH)):
            routes[clue] = route
    slips = [([clue], route) for clue, route in routes.items()] or [_several_slips(search)]
    mends = [made_fair(search, without(search.puzzle, gone), [route]) for gone, route in slips]
    return tuple(routes), mends


def _route_without(search: Search, gone: list[Clue], dead_ends: int) -> str | None:
    search.pose_without(gone)
    return next(search.routes(dead_ends), None)


def _count_at_a_glance(search: Search, trial: Trial) -> int | None:
    """The routes that a short search finds, up to 2; or None if it neither finds one nor ends."""
    search.pose(*trial)
    return len(list(islice(search.routes(GLANCE), 2))) or (0 if search.is_over else None)


def _corrections(search: Search, clue: Clue) -> Iterator[Trial]:
    """The puzzle with each thing that the clue could be a slip for."""
    board, hand, endless = search.puzzle.board, search.puzzle.hand, search.puzzle.endless
    values: list[int] | list[str] = []
    if isinstance(was := clue.value, int):
        length = board.width if clue.kind == "row" else board.height
        values = sorted(range(length + 1), key=lambda value: abs(value - was))
    elif isinstance(was, str):
        values = ["".join(sides) for sides in combinations(SIDES, len(was))]
    elif clue == THE_HAND and hand is not None:
        errors = ([0] if part in endless else MISCOUNTS for part in (STRAIGHT, CURVE))
        for more_straights, more_curves in product(*errors):
            straights, curves = hand.straight + more_straights, hand.curve + more_curves
            if min(straights, curves) >= 0 and (more_straights or more_curves):
                yield search.clues, replace(hand, straight=straights, curve=curves)
    others = [it for it in search.clues if it != clue]
    yield from (([*others, clue._replace(value=it)], hand) for it in values if it != was)
    if clue.x and clue.y:  # it may have been put one cell off, or not belong at all
        taken = {board.start, board.end, *(it.cell for it in others)}
        for x, y in (beside(clue.cell, side) for side in SIDES):
            if board.is_free((x, y)) and (x, y) not in taken and clue.cell not in taken:
                yield [*others, clue._replace(x=x, y=y)], hand
        yield others, hand
    if clue.kind in ("laid", "hand"):
        yield others, hand_without(search.puzzle, [clue])


def _swaps(search: Search, conflicting: set[Clue]) -> Iterator[Trial]:
    """The puzzle with the numbers of two rows, or of two columns, exchanged."""
    meters = [clue for clue in search.clues if isinstance(clue.value, int)]
    for one, two in combinations(meters, 2):
        if one.kind == two.kind and one.value != two.value and conflicting & {one, two}:
            swapped = {one: one._replace(value=two.value), two: two._replace(value=one.value)}
            yield [swapped.get(it, it) for it in search.clues], search.puzzle.hand


def _several_slips(search: Search) -> tuple[list[Clue], str]:
    """Drop the clue that holds reasoning up most, until there is a route."""
    gone: list[Clue] = []

    def progress_without(clue: Clue) -> int:
        search.pose_without([*gone, clue])
        return search.progress()

    while not (route := _route_without(search, gone, SEARCH // 10)):
        gone.append(max((it for it in search.clues if it not in gone), key=progress_without))
    for clue in tuple(gone):
        if other := _route_without(search, rest := [it for it in gone if it != clue], SEARCH // 10):
            gone, route = rest, other
    return gone, route
