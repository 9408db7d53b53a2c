"""What each face of the size die gives, under the effects in force."""

from typing import NamedTuple

from wiresolve.electrician.cards import WIREMASTER_POINTS
from wiresolve.electrician.view import View
from wiresolve.puzzle.dice import FACES, SIZES, size_for
from wiresolve.rules.options import ElectricianOptions


class Stakes(NamedTuple):
    die: int  # the face, and so the parts that a failure costs
    side: int  # of the board
    obstacle_rolls: int
    points: int


def stakes(
    die: int, options: ElectricianOptions, extra_obstacles: int, tremor: bool, wiremaster: bool
) -> Stakes:
    size = size_for(die)
    side = min(size + tremor, SIZES[-1])
    cannot_grow = tremor and side == size
    rolls = max(0, options.obstacles[side] + cannot_grow + extra_obstacles)
    return Stakes(die, side, rolls, WIREMASTER_POINTS if wiremaster else options.points[size])


def prospects(view: View) -> list[Stakes]:
    """The six equally likely puzzles, were this player to roll one now."""
    effects = view.extra_obstacles, view.tremor, view.me.wiremaster
    return [stakes(die, view.rules.electrician, *effects) for die in FACES]
