import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parkour.support import decks, rule_sets, short_game, unpruned_best
from tests.support import cases, run_process
from wiresolve import Rules
from wiresolve.common.limits import Deadline
from wiresolve.parkour import Game, View, clairvoyant, find_deal, solve
from wiresolve.parkour.deal import solve_deal
from wiresolve.parkour.moves import move_from_dict


def replay(answer, rules):
    game = Game.new(answer["deck"], rules=rules)
    for move in answer["moves"]:
        game = game.play(move_from_dict(move))
    return game


def test_the_known_deals():
    for case in cases("deals"):
        answer = solve(case["deck"]).to_dict()
        assert (answer["score"], answer["optimal"]) == (case["score"], True)
        assert replay(answer, Rules()).score == case["score"]


@pytest.mark.kernel
@settings(max_examples=200)
@given(decks, rule_sets(largest_hand=5))
def test_the_pruned_search_equals_an_unpruned_one_on_short_decks(deck, rules):
    game = short_game(deck, rules, left=4 if rules.parkour.combo_bonus == 50 else 8)
    solution = solve_deal(game, Deadline(None))
    assert solution.optimal
    assert solution.score == unpruned_best(game)


@settings(max_examples=50)
@given(decks, rule_sets(largest_hand=51))
def test_every_line_replays_to_its_score_and_ends_the_game(deck, rules):
    solution = solve(deck, rules=rules)
    game = replay(solution.to_dict(), rules)
    assert (game.score, game.over) == (solution.upper_bound, True)


def test_out_of_time_there_is_a_line_and_a_true_bound():
    rules = Rules().changed(hand_size=7)
    cut = [solve(seed=seed, rules=rules, time_limit=0) for seed in range(10)]
    assert not all(solution.optimal for solution in cut)
    for seed, solution in enumerate(cut):
        assert 0 < solution.score <= solve(seed=seed, rules=rules).score <= solution.upper_bound


def test_the_interpreted_kernels_give_the_same_line():
    done = run_process("parkour", "solve", "--seed", 3, "--json", WIRESOLVE_INTERPRETED="1")
    assert json.loads(done.stdout) == solve(seed=3).to_dict()


@settings(max_examples=60)
@given(decks, rule_sets(largest_hand=5), st.integers(0, 999))
def test_a_game_dealt_from_any_view_is_solved_as_by_an_unpruned_search(deck, rules, seed):
    game, rng = (
        short_game(deck, rules, left=4 if rules.parkour.combo_bonus == 50 else 7),
        Random(seed),
    )
    while not game.over:
        game = game.play(rng.choice(list(game.legal_moves())))
        dealt = game.view().deal(seed=seed)
        assert clairvoyant(dealt).score == unpruned_best(dealt)


def test_out_of_time_a_table_of_several_lanes_has_a_true_bound():
    dealt = View.parse("9S 4H 2D KC", ["7S", "8C 2H"]).deal(seed=1)
    cut = solve_deal(dealt, Deadline(0))
    assert not cut.optimal
    assert cut.score <= clairvoyant(dealt).score <= cut.upper_bound


@pytest.mark.parametrize("hearts", ["open", "sprint"])
def test_a_found_deal_is_the_seeds_own_if_that_allows_the_score(hearts):
    rules = Rules().changed(hearts=hearts)
    for seed in range(20):
        game = find_deal(15, seed=seed, rules=rules)
        assert game == Game.new(seed=game.seed, rules=rules)
        assert solve(game.deck, rules=rules).score >= 15
        assert (game.seed == seed) == (solve(seed=seed, rules=rules).score >= 15)
