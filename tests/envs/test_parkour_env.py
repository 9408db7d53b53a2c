import subprocess
import sys
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st

import wiresolve.envs
from tests.parkour.support import rule_sets
from tests.support import ROOT
from wiresolve import InputError, Rules
from wiresolve.envs.parkour_env import choices
from wiresolve.parkour import Ahead, Game, Run, Side
from wiresolve.parkour.cards import DECK, of_suit


def make(**options):
    return gymnasium.make("wiresolve/Parkour-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"decline_draw": True, "side_routes": 0, "hand_size": 9},
        {"hearts": "run-up"},
        {"hearts": "sprint"},
    ],
)
def test_it_passes_gymnasiums_checks(changes):
    check_env(make(rules=Rules().changed(**changes)).unwrapped)


def test_only_a_house_rule_for_hearts_adds_to_the_spaces():
    usual, run_up, sprint = (
        make(rules=Rules().changed(hearts=name)).unwrapped for name in ("open", "run-up", "sprint")
    )
    assert (usual.action_space.n, usual.observation_space.shape) == (62, (264,))
    assert sprint.actions == (*usual.actions, *(f"sprint {card}" for card in DECK))
    seed = next(seed for seed in range(99) if Game.new(seed=seed, rules=run_up.rules).view().run_up)
    observation, _ = run_up.reset(seed=seed)
    value = run_up.rules.parkour.ranks[run_up.game.view().run_up.rank]
    assert list(observation[264:]) == list(observation[run_up.fields["run_up"]]) == [value]


def test_it_renders_the_table_as_a_picture():
    env = make(render_mode="rgb_array")
    env.reset(seed=7)
    before = env.render()
    env.step(env.unwrapped.actions.index("swap 9H"))
    assert (before.dtype, before.shape[2], before.shape) == (np.uint8, 3, env.render().shape)
    assert (before != env.render()).any()


def reachable(view, paying=None):
    found = choices(view, paying)
    assert found or not paying, "a run was begun that cannot be finished"
    for name, move in found.items():
        yield from reachable(view, move) if isinstance(move, Run) and name != "stop" else [move]


@settings(max_examples=40)
@given(rule_sets(), st.integers(0, 999))
def test_the_actions_reach_every_legal_move_and_no_other(rules, seed):
    game, rng = Game.new(seed=seed, rules=rules), Random(seed)
    while len(game.view().hand) < 8 and (moves := list(game.legal_moves())):
        spare = of_suit(game.view().hand, "D")[1:]
        distinct = {m for m in moves if not (isinstance(m, Side | Ahead) and m.card in spare)}
        assert set(reachable(game.view())) == distinct
        game = game.play(rng.choice(moves))


@settings(max_examples=30)
@given(rule_sets(largest_hand=51), st.integers(0, 999))
def test_the_rewards_add_up_to_the_score(rules, seed):
    env, total, over = make(rules=rules), 0, False
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while not over:
        observation, reward, over, cut, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        assert observation in env.observation_space
        assert not (cut or info["illegal"])
        total += reward
    game = env.unwrapped.game
    assert (game.over, game.score, game.deck) == (True, total, Game.new(seed=seed).deck)


@pytest.mark.parametrize("seed", range(10))
def test_nothing_that_the_agent_gets_depends_on_the_order_of_the_deck(seed):
    env, over = make().unwrapped, False
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while not over:
        twin = deepcopy(env)
        twin._game = env.game.view().deal(seed=seed)
        assert twin.game.deck != env.game.deck
        np.testing.assert_equal(twin._look(), env._look())
        _, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))


def test_the_fields_hold_the_table_and_the_run_so_far():
    env = make().unwrapped
    env.reset(seed=7)  # TS, against 8S QS TC 9H TH
    env.step(env.actions.index("run 1"))
    observation, *_, info = env.step(env.actions.index("pay 8S"))
    part = {name: observation[place] for name, place in env.fields.items()}
    held = {name: {DECK[at] for at in np.flatnonzero(part[name])} for name in list(part)[:5]}
    assert held["hand"] == {"8S", "QS", "TC", "9H", "TH"}
    assert (held["lane"], held["place"], held["paid"]) == ({"TS"}, {"TS"}, {"8S"})
    assert (len(held["unseen"]), part["running"][0], part["owed"][0]) == (46, 1, 2)
    assert [env.actions[at] for at in np.flatnonzero(info["action_mask"])] == ["pay 9H", "pay TH"]


def test_an_illegal_action_changes_nothing():
    env = make()
    before, _ = env.reset(seed=7)
    after, reward, over, _, info = env.step(env.unwrapped.actions.index("side"))
    assert (list(after), reward, over, info["illegal"]) == (list(before), 0, False, True)
    with pytest.raises(InputError, match="an action must be"):
        env.step(-1)


def test_the_manual_names_every_field():
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    fields = [*make().unwrapped.fields, *wiresolve.envs.electrician().fields]
    assert [name for name in fields if f"`{name}`" not in page] == []


@pytest.mark.parametrize("missing", ["gymnasium", "pettingzoo"])
def test_a_missing_extra_gets_the_command_that_installs_it(missing):
    script = f"import sys; sys.modules['{missing}'] = None\n"
    script += "import wiresolve.envs; wiresolve.envs.electrician()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert f"needs {missing}" in done.stderr
    assert "pip install '.[envs]'" in done.stderr.replace('"', "'")
