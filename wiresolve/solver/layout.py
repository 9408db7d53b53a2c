"""The best layout for a route: which parts to use, whose they are, and how each one lies."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from wiresolve.common.errors import InputError, LimitError, located
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES
from wiresolve.grid.checker import find_fault
from wiresolve.grid.hand import Hand, Shapes, as_hand
from wiresolve.grid.parts import (
    CURVE,
    DOUBLE_STRAIGHT,
    FOUR_WAY,
    STRAIGHT,
    THREE_WAY,
    Part,
    Placement,
    acts_as,
)
from wiresolve.rules.options import MAX_HELPERS, ElectricianOptions
from wiresolve.solver.kernels.budget import PLENTY, Budget, Stock
from wiresolve.solver.search import (
    END,
    OVERHANG,
    PAIR,
    RUN,
    TURN,
    Cover,
    UnprovedError,
    overhung_cells,
)

PLAYER = "you"  # the owner of the player's own parts


def checked_helpers(helpers: Mapping[str, Hand | str] | None, shapes: Shapes) -> dict[str, Hand]:
    """Each helper's hand, by name."""
    if not helpers:
        return {}
    if len(helpers) > MAX_HELPERS:
        raise InputError(f"{len(helpers)} helpers is past the limit of {MAX_HELPERS}")
    hands = {}
    for name, hand in helpers.items():
        if not name.strip() or name == PLAYER or len(name) > MAX_NAME_LENGTH:
            raise InputError(
                f"{quoted(name)} cannot be a helper's name: it must have 1 to {MAX_NAME_LENGTH} "
                f"characters, and not be {PLAYER!r}"
            )
        with located(f"the helper {quoted(name)}"):
            hands[name] = as_hand(hand, shapes)
    return hands


def largest_pools(hand: Hand, lent: Collection[Hand], options: ElectricianOptions) -> list[Hand]:
    """The hand together with each team of as many helpers as the rules allow."""
    return [sum(team, hand) for team in combinations(lent, min(len(lent), options.helpers))]


def too_many_helpers(options: ElectricianOptions) -> str:
    return f"the rules allow {counted(options.helpers, 'helper')} on a puzzle"


# Gives a cover of fewest parts within a budget, or None if there is none.
Find = Callable[[Budget], Cover | None]


class Choice(NamedTuple):
    cover: Cover
    team: tuple[str, ...]  # the helpers who are called on
    optimal: bool = True


class _Loan(NamedTuple):
    """A team's pooled parts, of which so many singles and doubles at most are borrowed."""

    team: tuple[str, ...]
    own: Stock
    pool: Stock
    singles: int = PLENTY
    doubles: int = PLENTY

    def budget(self, wilds: int, parts: int) -> Budget:
        """What a layout may use, with at most so many wild parts and parts in all.

        A layout that fits the pool borrows as many singles as the player would need extra wild
        parts to do it alone. That is because a largest matching of the player's parts to pieces
        can always be extended to a matching of the whole pool that still uses them all.
        """
        budget = self.pool.budget(wilds, parts)
        if self.singles == PLENTY:
            return budget
        extra_wilds = self.singles - max(0, self.own.wilds - wilds)
        return budget.within(self.own.plus(0, 0, extra_wilds, self.doubles).budget())

    def borrowed(self, used: Budget) -> int:
        """The fewest parts that a layout must borrow."""
        own = self.own
        return max(0, own.wilds_needed(used) - own.wilds) + max(0, used.doubles - own.doubles)

    def wilds_needed(self, used: Budget) -> int:
        """The fewest wild parts that a layout takes under this loan."""
        if self.singles == PLENTY:
            return self.pool.wilds_needed(used)
        return max(self.pool.wilds_needed(used), self.own.wilds_needed(used) - self.singles)


_Option = tuple[_Loan, Cover]


def best_cover(
    find: Find, hand: Hand, helpers: Mapping[str, Hand], options: ElectricianOptions
) -> Choice | None:
    """The best cover, or None if there is none. Out of time, a cover that is not marked optimal."""
    own, chooser = Stock.of(hand, options), _Chooser(find)
    alone = _Loan((), own, own)
    try:
        if cover := chooser.find(alone):
            return chooser.fewest_wilds(alone, cover)[1] if own.wilds else Choice(cover, ())
        stocks = {name: Stock.of(parts, options) for name, parts in helpers.items()}
        if able := chooser.smallest_teams(own, stocks, options.helpers):
            return chooser.best(chooser.smallest_loans(able))
    except LimitError:
        if chooser.so_far is None:
            raise
        loan, cover = chooser.so_far
        return Choice(cover, loan.team, optimal=False)
    return None


class _Chooser:
    """Narrows the choice step by step, keeping a cover `so_far` in case the time runs out."""

    def __init__(self, find: Find) -> None:
        self._find = find
        self.so_far: _Option | None = None

    def find(self, loan: _Loan, wilds: int = PLENTY, parts: int = PLENTY) -> Cover | None:
        try:
            cover = self._find(loan.budget(wilds, parts))
        except UnprovedError as error:
            self.so_far = self.so_far or (loan, error.cover)
            raise
        if cover:
            self.so_far = loan, cover
        return cover

    def smallest_teams(self, own: Stock, helpers: Mapping[str, Stock], most: int) -> list[_Option]:
        """Each team of fewest helpers that can do it, lending all that they have."""
        for size in range(1, most + 1):
            able = []
            for team in combinations(helpers, size):
                pool = own
                for name in team:
                    pool = pool.plus(*helpers[name])
                if cover := self.find(loan := _Loan(team, own, pool)):
                    able.append((loan, cover))
            if able:
                return able
        return []

    def smallest_loans(self, able: list[_Option]) -> list[_Option]:
        """Each way for one of these teams to do it on the fewest borrowed parts, by bisection."""
        loans_of = cache(lambda borrowed: self._loans_of(borrowed, able))
        most = min(loan.borrowed(cover.used) for loan, cover in able)
        return loans_of(bisect_left(range(most), True, 1, key=lambda n: bool(loans_of(n))))

    def _loans_of(self, borrowed: int, able: list[_Option]) -> list[_Option]:
        loans = [
            _Loan(team, own, pool, borrowed - doubles, doubles)
            for (team, own, pool, _, _), _ in able
            for doubles in range(min(borrowed, pool.doubles - own.doubles) + 1)
        ]
        return [(loan, cover) for loan in loans if (cover := self.find(loan))]

    def best(self, able: list[_Option]) -> Choice:
        """The option of fewest parts, and then of fewest wild parts."""
        parts = min(cover.used.parts for _, cover in able)
        tied = [self.fewest_wilds(*option) for option in able if option[1].used.parts == parts]
        return min(tied, key=lambda option: option[0])[1]

    def fewest_wilds(self, loan: _Loan, cover: Cover) -> tuple[int, Choice]:
        """Bisect on the wild parts allowed, keeping the number of parts."""
        low, high = 0, loan.wilds_needed(cover.used)
        while low < high:
            middle = (low + high) // 2
            if better := self.find(loan, middle, cover.used.parts):
                cover, high = better, loan.wilds_needed(better.used)
            else:
                low = middle + 1
        return high, Choice(cover, loan.team)


Supply = tuple[str | None, Part]  # an owner and a kind of part

NO_STEP = " "  # into the start, and out of the end
_ARMS = {STRAIGHT: 2, CURVE: 2, THREE_WAY: 3, FOUR_WAY: 4, DOUBLE_STRAIGHT: 4}  # as a crossover
_LENGTHWAYS = {"N": "NS", "S": "NS", "E": "EW", "W": "EW"}
_placement = lru_cache(maxsize=4096)(Placement)  # small boards have few, and sharing is quicker


def checked_layout(
    choice: Choice,
    board: Board,
    hand: Hand,
    helpers: Mapping[str, Hand],
    options: ElectricianOptions,
) -> tuple[Placement, ...]:
    """The layout of a choice, once the checker has passed it."""
    lent = [(name, helpers[name]) for name in choice.team]
    supplies = assign_parts(choice.cover, [(PLAYER if helpers else None, hand), *lent], options)
    layout = place_parts(choice.cover, supplies, options)
    if fault := find_fault(board, sum([parts for _, parts in lent], hand), layout, options):
        raise AssertionError(f"the solver laid a layout that the checker refuses: {fault}")
    return layout


def assign_parts(
    cover: Cover, hands: Sequence[tuple[str | None, Hand]], options: ElectricianOptions
) -> list[Supply]:
    """An owner and a part for each piece, from hands of which the first is the player's."""
    runs, turns = cover.used[:2]
    straights, curves, wilds, doubles = pick_parts(cover.used, _supplies(hands), options)
    # Plain parts beyond those that the middle needs go on the end points.
    pile = {RUN: straights[:runs], TURN: curves[:turns], END: straights[runs:] + curves[turns:]}
    return [(pile.get(piece, doubles) or wilds).pop(0) for piece in cover.pieces]


def pick_parts(
    used: Budget, supplies: Iterable[tuple[str | None, Part, int]], options: ElectricianOptions
) -> tuple[list[Supply], ...]:
    """The straights, curves, wild parts and doubles for a cover: all it can use of each supply.

    The sets of parts that fit a cover form a matroid, so no other choice favours the first more.
    """
    runs, turns, singles, pairs, _ = used
    ends = singles - runs - turns
    picked: tuple[list[Supply], ...] = [], [], [], []
    straights, curves, wilds, doubles = picked
    double_is_long = acts_as(DOUBLE_STRAIGHT, options.long_double) is DOUBLE_STRAIGHT
    for owner, part, held in supplies:
        if not held:
            continue
        if part is DOUBLE_STRAIGHT and double_is_long:
            doubles += [(owner, part)] * (held if held < pairs else pairs)
            pairs -= held
            continue
        if part is CURVE:
            taken, room = curves, turns + ends - len(curves)
        elif part is STRAIGHT or part is DOUBLE_STRAIGHT:
            taken, room = straights, runs + ends - len(straights)
        else:
            taken, room = wilds, singles
        count = min(held, room, singles)
        taken += [(owner, part)] * count
        singles -= count
        if not singles and pairs <= 0:
            break
    return picked


def _supplies(hands: Sequence[tuple[str | None, Hand]]) -> Iterator[tuple[str | None, Part, int]]:
    """Who has how many of what, in the order to spend them: the player's first, and wilds last."""
    for group in (hands[:1], hands[1:]):
        for owner, hand in group:
            yield owner, STRAIGHT, hand.straight
            yield owner, CURVE, hand.curve
            yield owner, DOUBLE_STRAIGHT, hand.double_straight
        for owner, hand in group:
            yield owner, THREE_WAY, hand.three_way
            yield owner, FOUR_WAY, hand.four_way


def place_parts(
    cover: Cover, supplies: Sequence[Supply], options: ElectricianOptions
) -> tuple[Placement, ...]:
    """Each part on its piece's cells, turned so that the wire runs through."""
    route, steps = cover.route, NO_STEP + cover.steps + NO_STEP
    at = 1 if options.bare_end_points else 0  # the wire enters route[at] by steps[at]
    layout = []
    for piece, (owner, part) in zip(cover.pieces, supplies, strict=True):
        if piece == PAIR:
            cells, ports = route[at : at + 2], _LENGTHWAYS[steps[at + 1]]
            at += 1
        elif piece == OVERHANG:
            behind, beyond = overhung_cells(route, cover.steps)
            cells, ports = (route[at], beyond if at else behind), _LENGTHWAYS[steps[at or 1]]
        else:
            cells, ports = route[at : at + 1], _ports(part, steps[at : at + 2])
        at += 1
        layout.append(_placement(part, cells, ports, owner))
    return tuple(layout)


@cache
def _ports(part: Part, steps: str) -> str:
    """Turn a one-cell part to take the step into its cell and the step out. Other arms dangle."""
    wired = (OPPOSITE.get(steps[0], "") + steps[1]).strip()
    first = wired[0]
    spare = SIDES[SIDES.index(first) - 1] if part is CURVE else OPPOSITE[first] + SIDES
    arms = list(dict.fromkeys(wired + spare))[: _ARMS[part]]
    return "".join([side for side in SIDES if side in arms])
