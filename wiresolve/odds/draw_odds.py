"""The chance that parts off a full deck solve a known board."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb
from random import Random
from typing import Any

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.odds.chance import Chance, sampled
from wiresolve.puzzle.board import Board, as_board
from wiresolve.puzzle.grid import Route
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.engines.finder import Finder
from wiresolve.solver.needs import minimal_stocks

ESTIMATING_WORK = 100_000  # for each size of draw, as `Finder.work` counts it


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawOdds(Chance):
    """The chance that `draw` parts solve the board."""

    draw: int
    seed: int | None = None  # of the estimate, if this is one

    def to_dict(self) -> dict[str, Any]:
        return (
            {"draw": self.draw}
            | Chance.to_dict(self)
            | ({"seed": self.seed} if self.estimate else {})
        )


def full_deck(options: ElectricianOptions) -> Hand:
    """Every part in the game."""
    return Hand.from_dict(dict(options.part_deck.items()))


def checked_draw(draw: int, options: ElectricianOptions) -> int:
    if within("the draw", draw, 0) > len(deck := full_deck(options)):
        raise InputError(f"a draw of {draw} is more than the {len(deck)} parts in the deck")
    return draw


def draw_odds(
    board: Board | str,
    draw: int,
    *,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> DrawOdds:
    """The exact chance for one size of draw, or a marked estimate if that takes too long."""
    checked_draw(draw, rules.electrician)
    return next(_rows(board, range(draw, draw + 1), rules, choose_seed(seed), time_limit))


def draw_table(
    board: Board | str,
    *,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> tuple[DrawOdds, ...]:
    """`draw_odds` for each draw from 1, until it is certain or takes the whole deck."""
    draws = range(1, len(full_deck(rules.electrician)) + 1)
    table = []
    for row in _rows(board, draws, rules, choose_seed(seed), time_limit):
        table.append(row)
        if row.probability == 1:
            break
    return tuple(table)


def _rows(
    board: Board | str, draws: range, rules: Rules, seed: int, time_limit: float | None
) -> Iterator[DrawOdds]:
    finder = Finder(as_board(board), rules.electrician, Deadline(time_limit))
    done = 0
    try:
        chances = DrawChances(finder)
        for draw in draws:
            yield DrawOdds(draw=draw, fraction=chances.exact(draw))
            done += 1
    except LimitError:
        finder.deadline = Deadline(DEFAULT_TIME_LIMIT)
        for draw in draws[done:]:
            yield _estimate(finder, draw, seed)


def _estimate(finder: Finder, draw: int, seed: int) -> DrawOdds:
    """Try random draws. How many depends on the work that they take, and never on the clock."""
    rng, deck = Random(derive_seed(seed, draw)), list(full_deck(finder.options))
    fits, enough = cache(finder.fits), finder.work + ESTIMATING_WORK
    figure = sampled(
        lambda: fits(Stock.of(Hand.of(rng.sample(deck, draw)), finder.options).budget()),
        lambda: finder.work > enough,
    )
    return DrawOdds(draw=draw, estimate=figure, seed=seed)


class DrawChances:
    """Exact chances on one board, from the smallest hands that solve it."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._deck = Stock.of(full_deck(finder.options), finder.options)
        self._needs: dict[Stock, Route] = {}
        self._known_up_to = -1  # parts

    def exact(self, draw: int) -> Fraction:
        deck = self._deck
        if draw > self._known_up_to:
            # A caller who asks for a second draw is working upwards, so stay ahead.
            most = draw if self._known_up_to < 0 else draw + draw // 2
            self._needs = dict(minimal_stocks(self._finder, deck.budget().capped(most)))
            self._known_up_to = most
        if all(sum(need) > draw for need in self._needs):
            return Fraction(0)
        solving = 0
        for doubles in range(min(draw, deck.doubles) + 1):
            for wilds in range(min(draw - doubles, deck.wilds) + 1):
                self._finder.deadline.check()
                plain = draw - doubles - wilds
                ways = sum(
                    comb(deck.straights, straights) * comb(deck.curves, plain - straights)
                    for straights in self._solving_splits(plain, wilds, doubles)
                )
                solving += comb(deck.doubles, doubles) * comb(deck.wilds, wilds) * ways
        return Fraction(solving, comb(sum(deck), draw))

    def routes(self, draw: int) -> tuple[Route, ...]:
        """Some of the routes that the chance last asked for rests on."""
        return tuple(route for need, route in self._needs.items() if sum(need) <= draw)

    def _solving_splits(self, plain: int, wilds: int, doubles: int) -> set[int]:
        """The numbers of straights, among so many plain parts, with which the draw meets a need."""
        splits: set[int] = set()
        for need in self._needs:
            if need.doubles <= doubles and need.straights + need.curves <= plain + wilds:
                fewest_curves = max(0, need.curves - wilds)
                splits.update(range(max(0, need.straights - wilds), plain - fewest_curves + 1))
        return splits
