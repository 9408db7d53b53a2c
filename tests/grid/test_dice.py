from collections import Counter

import pytest

from wiresolve import Rules, roll
from wiresolve.grid.dice import roll_board


def test_end_points_are_lowered_and_rerolled_and_bad_obstacles_vanish():
    start, on_the_start, end = [6, 5], [3, 4], [1, 1]
    obstacles = [4, 1, 1, 1, 2, 2, 2, 2]  # off the board, on the end, good, on another
    dice = iter(start + on_the_start + end + obstacles)
    assert str(roll_board(dice.__next__, 3, 4)) == "E../.#./..S"
    assert not list(dice)


def test_half_of_all_boards_are_3x3_and_each_size_has_its_points():
    rules = Rules().changed("points.6=10")
    seen = Counter((one.board.width, one.points) for one in roll(count=6000, seed=1, rules=rules))
    shares = {(3, 4): 3000, (4, 6): 1000, (5, 8): 1000, (6, 10): 1000}
    assert seen == pytest.approx(shares, abs=120)
