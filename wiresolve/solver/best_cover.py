"""Choosing the best cover: fewest helpers, then fewest borrowed parts, parts and wild parts."""

from collections.abc import Callable, Mapping
from itertools import combinations
from typing import NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import PLENTY, Budget, Stock
from wiresolve.solver.engines.cover import Cover
from wiresolve.solver.engines.finder import UnprovedError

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
            return chooser.fewest_wilds(alone, cover)[1]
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
        low, high = 1, min(loan.borrowed(cover.used) for loan, cover in able)
        best = None
        while low < high:
            middle = (low + high) // 2
            if found := self._loans_of(middle, able):
                best, high = found, middle
            else:
                low = middle + 1
        return best or self._loans_of(high, able)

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
