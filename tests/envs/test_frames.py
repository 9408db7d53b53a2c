"""`render_mode="rgb_array"`, which Stable-Baselines3 and video recorders ask for."""

import gymnasium
import numpy as np
from rich.text import Text

from wiresolve import envs
from wiresolve.envs.arrays import frame


def assert_pictures_that_differ(*frames):
    assert {(one.shape, one.dtype.name) for one in frames} == {((512, 800, 3), "uint8")}
    assert len({one.tobytes() for one in frames}) == len(frames)


def test_parkour_draws_each_deal():
    env = gymnasium.make("wiresolve/Parkour-v0", render_mode="rgb_array")
    assert_pictures_that_differ(*(env.reset(seed=seed) and env.render() for seed in (1, 2)))


def test_the_table_game_draws_the_puzzle_that_is_rolled():
    env = envs.electrician(render_mode="rgb_array")
    env.reset(seed=3)
    before = env.render()
    env.step(env.actions.index("attempt"))
    assert_pictures_that_differ(before, env.render())


def test_a_screen_that_is_too_large_is_shrunk_and_not_cut():
    screens = [Text("\n" * 60 + " " * 150 + last) for last in "♠♥"]
    assert_pictures_that_differ(*map(frame, screens))


def test_colours_are_kept():
    red, green, _ = np.max(frame(Text("█", "red")), axis=(0, 1))
    assert red > 200 > 100 > green
