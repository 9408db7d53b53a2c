"""What would make a puzzle fair: a few more clues, or the mending of a slip."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, combinations, islice, product
from random import Random
from typing import NamedTuple

from wiresolve.grid.cells import SIDES, Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, STRAIGHT, Placement
from wiresolve.logic.clue_edits import THE_HAND, Clue, all_clues, clues_along, showing, without
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.search.routes import Search
from wiresolve.logic.steps import Level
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


def _mend(search: Search, clues: Iterable[Clue], hand: Hand | None) -> Mend:
    """From the search's puzzle to one with these clues, which has been found to be fair."""
    fair = replace(showing(search.puzzle, clues), hand=hand)
    deduction, now = Deduction(fair, search.deadline), all_clues(fair)
    assert deduction.level and deduction.route
    added = tuple(clue for clue in now if clue not in search.clues)
    removed = tuple(clue for clue in search.clues if clue not in now)
    if hand not in (None, search.puzzle.hand) and all(it.kind != "laid" for it in added + removed):
        added, removed = (*added, THE_HAND), (*removed, THE_HAND)
    return Mend(fair, deduction.level, deduction.route, added, removed)


# Adding clues

# Roughly how little each kind says. Those that leave the hand and the board alone are first.
WEAKNESS = {"row": 1, "column": 1, "house": 10, "laid": 3, "obstacle": 10}
CHOICES = 5  # of clue, that are tried before one is added
TRIALS = 120  # of sets of clues, in looking for fewer than were first found
SUPPOSING = 6  # the trials that one counts for if it has to suppose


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
        self._shown, self._chance, self._trials = all_clues(puzzle), Random(0).random, 0
        self._progress, self._is_fair = cache(self._follow), cache(self._judge)
        self._parts = cache(partial(_parts_on, puzzle))
        meeting: dict[Clue, int] = defaultdict(int)
        for at, route in enumerate(routes):
            for clue in clues_along(puzzle.board, route):
                meeting[clue] |= 1 << at
        self._meeting = {it: met for it, met in meeting.items() if met & 1 or not is_meant}
        self._pool = sorted(self._meeting, key=lambda clue: list(WEAKNESS).index(clue.kind))

    def with_clues(self, added: Clues) -> Trial:
        """Wire that is laid comes out of the hand, and a double is laid whole."""
        hand, left = self._puzzle.hand, self._left(added)
        laid = [clue for clue in added if clue.kind == "laid" and len(str(clue.value)) == 2]
        if hand is None or not laid:
            return [*self._shown, *added], hand
        parts = self._parts(self._routes[(left & -left).bit_length() - 1])
        taken = {parts[clue.cell] for clue in laid}
        halves = [Clue("laid", *at, it.ports) for it in taken if it.cells[1:] for at in it.cells]
        hand -= Hand.of(it.part for it in taken if it.part not in self._puzzle.endless)
        return [*dict.fromkeys((*self._shown, *added, *halves))], hand

    def greedily(self) -> Clues:
        """Add the clue that helps most until the puzzle is fair, and drop those not needed."""
        added: Clues = ()
        while choices := self._choices(added):
            left = self._left(added)
            choices.sort(key=lambda it: ((self._meeting[it] & left).bit_count(), self._chance()))
            meters = [clue for clue in choices if clue.kind in ("row", "column")]
            tried = [(*added, clue) for clue in choices[:CHOICES] + meters[:CHOICES]]
            added = max(tried, key=self._progress)
        return self._pruned(added)

    def fewer(self, added: Clues) -> Clues:
        """One clue, if any will do. Else swap one for another, in the hope that a third can go."""
        if len(added) <= 3 and (one := self._completed((), TRIALS // 2)):
            return one
        last = self._trials + TRIALS
        while len(added) > 1 and self._trials < last:
            self._trials += 1
            gone = added[int(self._chance() * len(added))]
            rest = tuple(clue for clue in added if clue != gone)
            added = self._pruned(self._completed(rest, CHOICES, but=gone) or added)
        return added

    def _completed(self, added: Clues, most: int, but: Clue | None = None) -> Clues | None:
        """These and one more that makes the puzzle fair, if one of so many does."""
        left = self._left(added)
        choices = [it for it in self._choices(added) if (self._meeting[it] & left).bit_count() == 1]
        choices.sort(key=lambda clue: self._chance() * WEAKNESS[clue.kind])
        tried = [(*added, clue) for clue in choices[:most] if clue != but]
        likeliest = sorted(tried, key=self._progress, reverse=True)[: 1 + most // SUPPOSING]
        return next(filter(self._is_fair, likeliest), None)

    def _choices(self, added: Clues) -> list[Clue]:
        """The clues that some known route meets, where the techniques leave something open."""
        self._search.pose(*self.with_clues(added))
        self._search.progress()
        cells, left = self._search.open_cells(), self._left(added)
        places = cells | {(x, 0) for x, _ in cells} | {(0, y) for _, y in cells}
        taken = {clue.cell for clue in (*self._shown, *added)}
        fitting = [it for it in self._pool if self._meeting[it] & left and it.cell in places]
        free = [clue for clue in fitting if clue.cell not in taken]
        # Wire may be laid at a house, but only if need be, since the house is then not shown.
        return free or [clue for clue in fitting if clue.kind == "laid"]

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

    def _follow(self, added: Clues) -> int:
        self._trials += 1
        self._search.pose(*self.with_clues(added))
        return self._search.progress()

    def _judge(self, added: Clues) -> bool:
        if self._left(added).bit_count() > 1:
            return False
        self._trials += SUPPOSING
        self._search.pose(*self.with_clues(added))
        return self._search.fair_route() is not None


def _parts_on(puzzle: LogicPuzzle, route: str) -> dict[Cell, Placement]:
    return {cell: laid for laid in parts_on_route(puzzle, route) for cell in laid.cells}


# Mending a slip

GLANCE, SEARCH = 30, 3000  # dead ends
MISCOUNTS = (0, -1, 1, -2, 2)  # of the hand's straights or curves


def slips_mended(search: Search, conflict: LogicPuzzle) -> tuple[Clues, list[Mend]]:
    """For a puzzle with no route: the clues that could be its one slip, and each way to mend it.

    A slip is among the clues that conflict; or else is laid wire, whose shape puts the hand out.
    """
    conflicting = set(all_clues(conflict))
    suspects = [it for it in search.clues if it in conflicting or it.kind == "laid"]
    corrected, routes, unclear = dict[Clue, list[Mend]](), dict[Clue, str](), []
    for clue in sorted(suspects, key=THE_HAND.__eq__):  # a slip in the hand is the least likely
        if route := _route_without(search, [clue], GLANCE):
            routes[clue] = route
        elif not search.is_over:
            unclear.append(clue)
        elif clue.kind != "laid":
            continue
        if mends := _fair_ones(search, _corrections(search, clue)):
            corrected[clue] = mends
    mends = [*chain(*corrected.values()), *_fair_ones(search, _swaps(search, conflicting))]
    for clue in unclear:
        if not (mends or routes) and (route := _route_without(search, [clue], SEARCH)):
            routes[clue] = route
    if not mends:
        slips = [([clue], route) for clue, route in routes.items()] or [_several_slips(search)]
        mends = [made_fair(search, without(search.puzzle, gone), [it]) for gone, it in slips]
    return tuple(corrected | routes), list(dict.fromkeys(mends))


def _route_without(search: Search, gone: list[Clue], dead_ends: int) -> str | None:
    search.pose_without(gone)
    return next(search.routes(dead_ends), None)


def _fair_ones(search: Search, trials: Iterable[Trial]) -> list[Mend]:
    """A glance by the search rules most out, for much less than supposing would cost."""
    mends = []
    for trial in trials:
        search.pose(*trial)
        routes = len(list(islice(search.routes(GLANCE), 2)))
        if routes == 1 or not (routes or search.is_over):
            search.pose(*trial)
            if search.fair_route():
                mends.append(_mend(search, *trial))
    return mends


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


def _swaps(search: Search, conflicting: set[Clue]) -> Iterator[Trial]:
    """The puzzle with the numbers of two rows, or of two columns, exchanged."""
    meters = [clue for clue in search.clues if isinstance(clue.value, int)]
    for one, two in combinations(meters, 2):
        if one.kind == two.kind and one.value != two.value and conflicting & {one, two}:
            swapped = one._replace(value=two.value), two._replace(value=one.value)
            yield (
                [*(it for it in search.clues if it not in (one, two)), *swapped],
                search.puzzle.hand,
            )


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
