"""Choosing the best cover: fewest helpers, then fewest borrowed parts, parts and wild parts."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.solver.engines.budget import PLENTY, Budget, Stock
from wiresolve.solver.engines.cover import Cover
from wiresolve.solver.engines.finder import UnprovedError

# Gives a cover of fewest parts within a budget, or None.
Find = Callable[[Budget], Cover | None]


class Choice(NamedTuple):
    cover: Cover
    team: tuple[str, ...]  # the helpers who are called on
    optimal: bool = True


@dataclass(frozen=True, slots=True)
class _Loan:
    """A team's pooled parts, of which so many singles and doubles at most are borrowed."""

    team: tuple[str, ...]
    own: Stock
    pool: Stock
    singles: int = PLENTY
    doubles: int = PLENTY

    def budget(self, wilds: int = PLENTY) -> Budget:
        """A layout that fits the pool borrows as many singles as its owner would need wilds.

        Parts are matched to pieces, and a largest matching of one's own parts can always be
        extended to one of the whole pool that still uses them all.
        """
        if not self.team:
            return self.own.budget(wilds)
        own = self.own._replace(wilds=min(self.own.wilds, wilds))
        topped_up = own.plus(wilds=self.singles, doubles=self.doubles)
        return self.pool.budget(wilds).within(topped_up.budget())


def choose(find: Find, own: Stock, helpers: Mapping[str, Stock]) -> Choice | None:
    """The best cover, or None if there is none. Out of time, a cover that is not marked optimal."""
    chooser = _Chooser(find)
    try:
        for size in range(len(helpers) + 1):
            pools = (_pool(own, team, helpers) for team in combinations(helpers, size))
            if able := [(loan, cover) for loan in pools if (cover := chooser.find(loan))]:
                return chooser.best(chooser.smallest_loans(able) if size else able)
    except LimitError:
        if chooser.so_far is None:
            raise
    return chooser.so_far


def _pool(own: Stock, team: tuple[str, ...], helpers: Mapping[str, Stock]) -> _Loan:
    pool = own
    for name in team:
        pool = pool.plus(*helpers[name])
    return _Loan(team, own, pool)


class _Chooser:
    def __init__(self, find: Find) -> None:
        self._find = find
        self.so_far: Choice | None = None

    def find(self, loan: _Loan, wilds: int = PLENTY, parts: int = PLENTY) -> Cover | None:
        try:
            cover = self._find(loan.budget(wilds).capped(parts))
        except UnprovedError as error:
            self.so_far = self.so_far or Choice(error.cover, loan.team, optimal=False)
            raise
        if cover:
            self.so_far = Choice(cover, loan.team, optimal=False)
        return cover

    def smallest_loans(self, able: list[tuple[_Loan, Cover]]) -> list[tuple[_Loan, Cover]]:
        """Each way for one of these teams to do it on the fewest borrowed parts."""

        def loans(borrowed: int) -> Iterator[tuple[_Loan, Cover]]:
            for whole, _ in able:
                for doubles in range(min(borrowed, whole.pool.doubles - whole.own.doubles) + 1):
                    loan = _Loan(whole.team, whole.own, whole.pool, borrowed - doubles, doubles)
                    if cover := self.find(loan):
                        yield loan, cover

        enough = min(cover.used.parts for _, cover in able)
        return list(loans(bisect_left(range(enough), True, key=lambda count: any(loans(count)))))

    def best(self, able: list[tuple[_Loan, Cover]]) -> Choice:
        parts = min(cover.used.parts for _, cover in able)
        tied = [self._fewest_wilds(*option) for option in able if option[1].used.parts == parts]
        return min(tied, key=lambda option: option[0])[1]

    def _fewest_wilds(self, loan: _Loan, cover: Cover) -> tuple[int, Choice]:
        """Bisect on the wild parts allowed, keeping the number of parts."""
        low, high = 0, _wilds_needed(loan, cover)
        while low < high:
            middle = (low + high) // 2
            if better := self.find(loan, middle, cover.used.parts):
                cover, high = better, _wilds_needed(loan, better)
            else:
                low = middle + 1
        return high, Choice(cover, loan.team)


def _wilds_needed(loan: _Loan, cover: Cover) -> int:
    most = min(loan.pool.wilds, cover.used.singles)
    return bisect_left(range(most), True, key=lambda wilds: loan.budget(wilds).admits(cover.used))
