"""Boards that are rotations, mirror images or reversals of each other."""

from collections import Counter
from itertools import product
from math import comb

from wiresolve.grid.board import Board
from wiresolve.grid.cells import Cell

_REVERSE = str.maketrans("SE", "ES")


def likeness(board: Board) -> str:
    """A word that two boards share only if each is a turned copy of the other."""
    rows = str(board).split("/")
    grids = rows, ["".join(column) for column in zip(*rows, strict=True)]
    words = ["/".join(order) for grid in grids for order in (grid, grid[::-1])]
    words += [word[::-1] for word in words]
    return min(*words, *(word.translate(_REVERSE) for word in words))


def cells_of(width: int, height: int) -> list[Cell]:
    return [(x, y) for y in range(1, height + 1) for x in range(1, width + 1)]


def count_unlike_boards(width: int, height: int, obstacles: int) -> int:
    """How many boards there are up to likeness, by Burnside's lemma."""
    cells = cells_of(width, height)
    fixed = []
    for flips in product((False, True), (False, True), {False, width == height}):
        cycles = Counter(_cycle_length(cell, width, height, flips) for cell in cells)
        ones, twos, fours = cycles[1], cycles[2] // 2, cycles[4] // 4
        # As it stands, a symmetry must leave both end points alone. Reversed, it must swap them.
        fixed.append(ones * (ones - 1) * _unions(obstacles, ones - 2, twos, fours))
        fixed.append(2 * twos * _unions(obstacles, ones, twos - 1, fours))
    return sum(fixed) // len(fixed)


def _cycle_length(cell: Cell, width: int, height: int, flips: tuple[bool, ...]) -> int:
    """How many times a symmetry, given as flips across, down and diagonally, moves a cell home."""

    def moved(cell: Cell) -> Cell:
        x, y = cell[::-1] if flips[2] else cell
        return width + 1 - x if flips[0] else x, height + 1 - y if flips[1] else y

    return 1 if moved(cell) == cell else 2 if moved(moved(cell)) == cell else 4


def _unions(size: int, ones: int, twos: int, fours: int) -> int:
    """In how many ways whole cycles of these lengths make up so many cells."""
    if min(ones, twos) < 0:
        return 0
    return sum(
        comb(fours, large) * comb(twos, small) * comb(ones, size - 4 * large - 2 * small)
        for large in range(min(fours, size // 4) + 1)
        for small in range(min(twos, (size - 4 * large) // 2) + 1)
    )
