"""The chance that a hand solves the board about to be rolled."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import comb, lcm
from random import Random
from statistics import fmean
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.lab.intervals import Figure
from wiresolve.odds.chance import Chance, sampled
from wiresolve.odds.obstacles_kernel import ObstacleClasses
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.dice import FACES, SIZES, dice_size, fair_die, roll_board, size_for
from wiresolve.puzzle.hand import Hand, as_hand
from wiresolve.puzzle.symmetry import cells_of, likeness
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS, ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.engines.bitboard_kernel import BitboardSearch
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.solve import can_solve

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
        search.load(word, options.bare_end_points, False, "")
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
