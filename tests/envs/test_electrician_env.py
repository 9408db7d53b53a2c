from copy import copy

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from wiresolve import IllegalMoveError, InputError, Rules, envs
from wiresolve.electrician import Game, Offer

HOUSE_RULES = Rules().changed(
    "hand_limit=6",
    "head_start.2=3",
    "helpers=2",
    "cards.jackpot.next_puzzle_points=30",
    "event_deck.jackpot=6",
    "event_deck.persuasive=6",
)


def random_play(env, seed):
    """Yields each action's name, just before it is taken."""
    env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    while not env.game.over:
        action = rng.choice(np.flatnonzero(env.last()[0]["action_mask"]))
        yield env.actions[action]
        env.step(action)


# PettingZoo remarks on every observation that carries a mask, but for those of its own games.
@pytest.mark.filterwarnings("error", "ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("players", "rules"), [(2, Rules()), (4, HOUSE_RULES)])
def test_it_passes_pettingzoos_checks(players, rules):
    api_test(envs.electrician(players=players, rules=rules), num_cycles=200)
    seed_test(lambda: envs.electrician(players=players, rules=rules), num_cycles=50)


def test_every_kind_of_action_comes_up_under_house_rules():
    env = envs.electrician(3, rules=HOUSE_RULES)
    taken, prices = set(), set()
    for seed in range(8):
        taken |= {name.split()[0] for name in random_play(env, seed)}
        prices |= {step.move.price for step in env.game.history if isinstance(step.move, Offer)}
    assert taken == {name.split()[0] for name in env.actions}
    assert max(prices) > 12


def test_no_observation_depends_on_a_card_that_its_agent_cannot_see():
    env, differed = envs.electrician(3, rules=HOUSE_RULES), 0
    for number, _ in enumerate(random_play(env, 1)):
        for seat, agent in enumerate(env.possible_agents, 1):
            twin = copy(env)
            twin._game = env.game.view(seat).deal(seed=number)
            if env.game.to_move == seat:
                twin.rewards, twin._cumulative_rewards = {**env.rewards}, {**env.rewards}
                twin._go_on(twin.game, env._chosen)
            else:
                twin._chosen, twin._choices = (), {}
            np.testing.assert_equal(twin.observe(agent), env.observe(agent))
            differed += twin.game.view(seat % 3 + 1).hand != env.game.view(seat % 3 + 1).hand
    assert differed > 50


def test_the_winners_share_the_reward_and_the_game_can_be_saved():
    env = envs.electrician(render_mode="ansi")
    list(random_play(env, 3))
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    (winner,) = env.game.winners
    assert rewards == {f"seat_{winner}": 1, f"seat_{3 - winner}": 0}
    assert Game.from_json(env.game.to_json()).scores == env.game.scores
    assert "Player 1" in env.render()


def test_fields_for_each_player_start_with_the_observer():
    env = envs.electrician(3, rules=Rules().changed("head_start.2=5", "head_start.3=9"))
    env.reset(seed=1)
    assert list(env.observe("seat_2")["observation"][env.fields["parts"]]) == [5, 9, 2]


def test_when_the_rounds_run_out_nobody_is_rewarded():
    env = envs.electrician(rules=Rules().changed(max_rounds=1))
    list(random_play(env, 1))
    assert env.last()[1:4] == (0, True, False)


def test_an_illegal_action_is_refused_with_the_legal_ones():
    env = envs.electrician()
    env.reset(seed=1)
    with pytest.raises(IllegalMoveError, match="cannot play give-up now, only draw-event, attempt"):
        env.step(env.actions.index("give-up"))
    assert env.game == Game.new(seed=1)


def test_a_table_that_is_too_large_is_refused():
    with pytest.raises(InputError):
        envs.electrician(players=5)


def test_a_seed_from_numpy_deals_as_the_same_number_does():
    env = envs.electrician()
    env.reset(seed=np.int64(3))
    assert env.game.view() == Game.new(2, seed=3).view()
