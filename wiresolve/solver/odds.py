"""The chance that a hand solves a rolled board, or that a draw of parts solves a known one."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import comb, lcm
from random import Random
from statistics import fmean
from typing import Any

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.grid.board import Board, as_board
from wiresolve.grid.cells import Route
from wiresolve.grid.dice import FACES, SIZES, dice_size, fair_die, roll_board, size_for
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.grid.symmetry import cells_of, likeness
from wiresolve.lab.intervals import Figure, wilson
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS, ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.kernels.bitboard_kernel import BitboardSearch
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.kernels.obstacles_kernel import ObstacleClasses
from wiresolve.solver.needs import minimal_stocks
from wiresolve.solver.search import Finder
from wiresolve.solver.solve import can_solve

SAMPLES = 4000
FEWEST_SAMPLES = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class Chance:
    """Either `fraction` is exact, or it is None and `estimate` has a 95% interval."""

    fraction: Fraction | None = None
    estimate: Figure | None = None

    @property
    def probability(self) -> float:
        return self.estimate.mean if self.estimate else float(self.fraction or 0)

    def to_dict(self) -> dict[str, Any]:
        if self.estimate:
            marked = {"fraction": None, "exact": False, "estimate": self.estimate.to_dict()}
            return {"probability": self.probability} | marked
        return {"probability": self.probability, "fraction": str(self.fraction), "exact": True}


def sampled(trial: Callable[[], bool], is_tired: Callable[[], bool] = lambda: False) -> Figure:
    """The share of SAMPLES trials that succeed. Once `is_tired`, fewer do, for a wider interval."""
    hits = trials = 0
    while trials < (FEWEST_SAMPLES if is_tired() else SAMPLES):
        hits, trials = hits + trial(), trials + 1
    return wilson(hits, trials)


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


OUTCOMES = len(FACES) ** 2  # of the two dice that place something


@dataclass(frozen=True, slots=True, kw_only=True)
class SizeOdds(Chance):
    """The chance on one size of board, with the mean points won and the mean parts lost."""

    size: int
    obstacles: int  # how many are rolled for
    points: float
    parts_lost: float

    def to_dict(self) -> dict[str, Any]:
        stakes = {"points": self.points, "parts_lost": self.parts_lost}
        return {"size": self.size, "obstacles": self.obstacles} | Chance.to_dict(self) | stakes


@dataclass(frozen=True, slots=True, kw_only=True)
class HandOdds(Chance):
    """The odds for each size, and over them all as the size die weighs them."""

    sizes: tuple[SizeOdds, ...]
    points: float
    parts_lost: float
    seed: int | None  # of the estimates, if there are any

    def to_dict(self) -> dict[str, Any]:
        data = {"sizes": [size.to_dict() for size in self.sizes]} | Chance.to_dict(self)
        data |= {"points": self.points, "parts_lost": self.parts_lost}
        return data | ({"seed": self.seed} if self.estimate else {})


def hand_odds(
    hand: Hand | str,
    *,
    size: int | None = None,
    obstacles: int | None = None,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> HandOdds:
    """The exact odds under the real dice. A size that takes too long gets a marked estimate.

    `obstacles` is how many obstacles are rolled for, in place of the rules' number.
    """
    options, deadline, seed = rules.electrician, Deadline(time_limit), choose_seed(seed)
    hand = as_hand(hand)
    if obstacles is not None:
        within("the number of obstacles", obstacles, 0, MAX_OBSTACLE_ROLLS)

    def odds_on(side: int) -> SizeOdds:
        rolls = options.obstacles[side] if obstacles is None else obstacles
        try:
            chance = Chance(fraction=solve_chance(hand, side, rolls, options, deadline))
        except LimitError:
            die = fair_die(Random(derive_seed(seed, side)))
            figure = sampled(lambda: can_solve(roll_board(die, side, rolls), hand, rules=rules))
            chance = Chance(estimate=figure)
        penalties = [min(options.failure_cost[face], len(hand)) for face in _faces(side)]
        return SizeOdds(
            fraction=chance.fraction,
            estimate=chance.estimate,
            size=side,
            obstacles=rolls,
            points=chance.probability * options.points[side],
            parts_lost=(1 - chance.probability) * sum(penalties) / len(penalties),
        )

    return _overall(tuple(map(odds_on, SIZES if size is None else [dice_size(size)])), seed)


def _faces(size: int) -> list[int]:
    return [face for face in FACES if size_for(face) == size]


def _overall(sizes: tuple[SizeOdds, ...], seed: int) -> HandOdds:
    by_face = [odds for odds in sizes for _ in _faces(odds.size)]
    fractions = [odds.fraction for odds in by_face if odds.fraction is not None]
    exact = len(fractions) == len(by_face)
    figures = [odds.estimate or Figure(*[odds.probability] * 3) for odds in by_face]
    # Averaging the ends of the intervals errs on the wide side.
    ends = zip(*((figure.mean, figure.low, figure.high) for figure in figures), strict=True)
    return HandOdds(
        fraction=Fraction(sum(fractions), len(by_face)) if exact else None,
        estimate=None if exact else Figure(*map(fmean, ends)),
        sizes=sizes,
        points=fmean(odds.points for odds in by_face),
        parts_lost=fmean(odds.parts_lost for odds in by_face),
        seed=None if exact else seed,
    )


def solve_chance(
    hand: Hand, size: int, obstacle_rolls: int, options: ElectricianOptions, deadline: Deadline
) -> Fraction:
    """The exact chance on one size. Raises LimitError when the deadline passes."""
    search = BitboardSearch()
    tally = ObstacleClasses(search, obstacle_rolls, deadline.check)
    pairs, total_weight = end_point_pairs(size)
    for word, weight in pairs:
        search.load(word, options.bare_end_points, False)
        search.allow(*Stock.of(hand, options).budget())
        tally.add(weight)
    solved = sum(
        weight * rolls_that_hit(blocked, free, obstacle_rolls)
        for blocked, free, weight in tally.classes()
    )
    return Fraction(solved, total_weight * OUTCOMES**obstacle_rolls)


@cache
def end_point_pairs(size: int) -> tuple[list[tuple[str, int]], int]:
    """Empty boards with every pair of end points, how often each is rolled, and the total of that.

    Turned and mirrored copies count as one board. The dice favour the far edges for end points, but
    obstacles fall evenly, so copies have the same odds.
    """
    ways = Counter((min(x, size), min(y, size)) for x, y in cells_of(len(FACES), len(FACES)))
    scale = lcm(*(OUTCOMES - count for count in ways.values()))
    weights: Counter[str] = Counter()
    for start, end in permutations(ways, 2):
        # An end that lands on the start is rolled again.
        weight = ways[start] * ways[end] * scale // (OUTCOMES - ways[start])
        weights[likeness(Board(size, size, start, end))] += weight
    return list(weights.items()), OUTCOMES * scale


def rolls_that_hit(blocked: int, free: int, rolls: int) -> int:
    """How many sequences of rolls hit each of some cells and none of some others."""
    return sum(
        int((-1) ** missed * comb(blocked, missed) * (OUTCOMES - free - missed) ** rolls)
        for missed in range(blocked + 1)
    )
