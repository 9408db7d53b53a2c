"""Rolling a board."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from wiresolve.common.limits import within
from wiresolve.common.seeds import choose_seed
from wiresolve.grid.board import Board
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

FACES = range(1, 7)
SIZES = range(3, 7)

Die = Callable[[], int]


def size_for(face: int) -> int:
    """The side of the board that the size die gives."""
    return face if face in SIZES else SIZES[0]


def dice_size(size: int) -> int:
    return within("the size of a rolled board", size, SIZES[0], SIZES[-1])


def roll_board(die: Die, size: int, obstacle_rolls: int) -> Board:
    """The start, the end and then the obstacles, with two dice for each.

    An end point is lowered onto the board. An obstacle that misses the board, or that falls on an
    end point, does not exist.
    """
    row = size + 1  # marks, with the slash that ends it
    marks = (["."] * size + ["/"]) * size
    start = end = _end_point(die(), die(), size)
    while end == start:
        end = _end_point(die(), die(), size)
    for _ in range(obstacle_rolls):
        x, y = die(), die()
        if x <= size and y <= size:
            marks[(y - 1) * row + x - 1] = "#"
    marks[start], marks[end] = "S", "E"
    return Board.parse("".join(marks)[:-1])


def _end_point(x: int, y: int, size: int) -> int:
    """Its place in the board's word."""
    x, y = x if x < size else size, y if y < size else size
    return (y - 1) * (size + 1) + x - 1


def fair_die(rng: Random) -> Die:
    return lambda: 1 + int(rng.random() * len(FACES))


@dataclass(frozen=True, slots=True)
class Roll:
    """A rolled board, what it is worth, and the seed of the run that it came from."""

    board: Board
    points: int
    seed: int

    def to_dict(self) -> dict[str, Any]:
        return {"board": str(self.board), "points": self.points, "seed": self.seed}


def roll(
    *,
    size: int | None = None,
    count: int = 1,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
) -> Iterator[Roll]:
    """Boards as the game's dice give them. Without a size, a die picks that too."""
    within("the count", count, 1)
    chosen_size = None if size is None else dice_size(size)
    chosen_seed = choose_seed(seed)
    die, options = fair_die(Random(chosen_seed)), rules.electrician

    def one() -> Roll:
        side = chosen_size or size_for(die())
        return Roll(
            roll_board(die, side, options.obstacles[side]), options.points[side], chosen_seed
        )

    return (one() for _ in range(count))
