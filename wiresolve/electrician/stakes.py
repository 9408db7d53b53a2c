"""What each face of the size die gives, under the effects in force."""

from functools import lru_cache
from typing import NamedTuple

from wiresolve.electrician.view import BaseView
from wiresolve.grid.dice import FACES, SIZES, size_for
from wiresolve.rules.options import ElectricianOptions


class Stakes(NamedTuple):
    die: int
    side: int  # of the board
    obstacle_rolls: int
    points: int
    cost: int  # the parts that a failure costs


@lru_cache(maxsize=1024)
def stakes(
    die: int,
    options: ElectricianOptions,
    extra_obstacles: int = 0,
    tremor: bool = False,
    next_puzzle_points: int = 0,
) -> Stakes:
    size = size_for(die)
    side = min(size + tremor, SIZES[-1])
    cannot_grow = tremor and side == size
    rolls = max(0, options.obstacles[side] + cannot_grow + extra_obstacles)
    points = next_puzzle_points or options.points[size]
    return Stakes(die, side, rolls, points, options.failure_cost[die])


def prospects(view: BaseView) -> tuple[Stakes, ...]:
    """The six equally likely puzzles, were this player to roll one now."""
    points = view.me.next_puzzle_points
    return _for_each_face(view.rules.electrician, view.extra_obstacles, view.tremor, points)


@lru_cache(maxsize=256)
def _for_each_face(
    options: ElectricianOptions, extra_obstacles: int, tremor: bool, points: int
) -> tuple[Stakes, ...]:
    return tuple([stakes(die, options, extra_obstacles, tremor, points) for die in FACES])
