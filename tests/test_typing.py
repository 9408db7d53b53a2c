import subprocess
import sys
from importlib import import_module

USERS_PROGRAM = """
from random import Random
from typing import assert_type

from wiresolve import parkour, solve

game = parkour.Game.new(seed=7)
bot: parkour.Bot = parkour.seeker
assert_type(parkour.greedy(game.view(), Random(1)), parkour.Move)
assert_type(parkour.clairvoyant(game), parkour.Game)
assert_type(parkour.simulate(games=2, seed=1).games, int)
assert_type(solve("S.E", "3S").route, str | None)
"""


def test_mypy_finds_the_installed_package_and_the_bots_types(tmp_path):
    import_module("mypy")  # which skips the test where it is not installed
    command = [sys.executable, "-m", "mypy", "--strict", "-c", USERS_PROGRAM]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
