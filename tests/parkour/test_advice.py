import json
import pickle
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parkour.support import decks, rule_sets, short_game, unpruned_best
from tests.support import run_process
from wiresolve import InputError, LimitError, Rules
from wiresolve.parkour import (
    BOTS,
    Ahead,
    Game,
    Side,
    Swap,
    View,
    advise,
    advisor,
    greedy,
    parse_move,
    play_game,
    words,
)
from wiresolve.parkour.cards import DECK, parse_cards


def ending(hand, lanes, unseen, **options):
    seen = [card for card in DECK if card not in parse_cards(unseen)]
    return View.parse(hand, lanes, seen=seen, rules=Rules().changed(**options))


@pytest.mark.kernel
@settings(max_examples=20)
@given(decks, st.integers(0, 99))
def test_shuffling_the_unseen_cards_never_changes_the_choice(deck, seed):
    game = Game.new(deck)
    seen = game.view().seen
    other = Game.new([*seen, *Random(seed).sample(deck[len(seen) :], 52 - len(seen))])
    first, second = (advise(each.view(), playouts=100, seed=1) for each in (game, other))
    assert first == second
    if not game.over:
        assert advisor(game.view(), Random(1)) == advisor(other.view(), Random(1))


@pytest.mark.kernel
def test_a_gamble_is_worth_its_chance():
    # Only the ace beats the king; then the other card is laid, and nothing is left to beat it.
    (swap,) = advise(ending("2H", "KS", "AS 3C"), playouts=4000, seed=1).moves
    assert swap.expected.low < 1 / 2 < swap.expected.high


@pytest.mark.kernel
def test_the_figures_assume_no_foresight():
    # With either order, a player who knew which card to keep would score 2.
    advice = advise(ending("AS AC", "2D", "3S 3C", combo_bonus=0), playouts=4000, seed=1)
    assert [round(rated.expected.mean, 1) for rated in advice.moves] == [1.5, 1.5]


@pytest.mark.kernel
@given(decks, rule_sets())
def test_with_one_card_unseen_a_playout_scores_what_the_rules_allow(deck, rules):
    game = short_game(deck, rules, left=1)
    for rated in advise(game.view(), playouts=100, seed=1).moves:
        after = game.play(rated.move)
        assert after.score <= rated.expected.low == rated.expected.high <= unpruned_best(after)


def test_it_says_whether_a_diamond_is_worth_a_combo():
    table = ("AS KS AC KC 2D", "2S")
    assert advise(View.parse(*table), seed=1).combo_gain.high < 0
    generous = advise(View.parse(*table, rules=Rules().changed(combo_bonus=4)), seed=1)
    assert generous.combo_gain.low > 0
    assert generous.moves[0].move == Ahead("2D", 1)


def test_out_of_time_the_advice_is_marked():
    advice = advise(View.parse("9S 2D", "7S"), seed=1, time_limit=0)
    assert (advice.complete, advice.playouts) == (False, 100)


def test_the_interpreted_kernels_give_the_same_advice():
    table = ("--hand", "9S KC 4H 2D 6C", "--lane", "7S", "--seed", 5, "--playouts", 200)
    done = run_process("parkour", "advise", *table, "--json", WIRESOLVE_INTERPRETED="1")
    view = View.parse("9S KC 4H 2D 6C", "7S")
    assert json.loads(done.stdout) == advise(view, playouts=200, seed=5).to_dict()


def test_greedy_runs_else_swaps_else_goes_aside_else_looks_ahead():
    assert str(greedy(View.parse("8S KS", ["7S", "2H 9S"]))) == "run lane 2: 9S with KS"
    assert greedy(View.parse("9H 3H 2D", "7S")) == Swap("3H")
    assert greedy(View.parse("2D", "7S")) == Side("2D")
    assert greedy(View.parse("2D", ["7S", "8S", "9S"])) == Ahead("2D", 1)


def test_greedy_has_its_known_mean():
    assert mean(play_game(seed=seed).score for seed in range(3000)) == pytest.approx(6.13, abs=0.25)


@settings(max_examples=10)
@given(rule_sets(largest_hand=12), st.integers(0, 999))
def test_no_bot_passes_the_clairvoyant(rules, seed):
    bots = pickle.loads(pickle.dumps(dict(BOTS)))
    games = {name: play_game(bot, seed=seed, rules=rules) for name, bot in bots.items()}
    assert all(game.over and game.score <= games["clairvoyant"].score for game in games.values())
    assert play_game("advisor", seed=seed, rules=rules) == games["advisor"]


@pytest.mark.parametrize("bot", BOTS)
def test_the_clock_aborts_a_bot(bot):
    with pytest.raises(LimitError):
        play_game(bot, seed=1, rules=Rules().changed(hand_size=7), time_limit=0)


def test_an_unknown_bot_is_named():
    with pytest.raises(InputError, match="did you mean advisor"):
        play_game("adviser")


@pytest.mark.parametrize(
    ("hand", "lanes", "move", "reason"),
    [
        ("9S 8C 2H", "7S", "run 9S", "beats 2 of the 5 unseen obstacles (40%), and 3 would stop"),
        ("9S 8C", "7S 9C", "run 9S", "next is 9C, which the hand left cannot beat"),
        ("2S 2H", "7S", "swap", "2 of the 6 unseen cards (33%) would let the hand run"),
        ("8C 2D", "7S", "side", "2 of the 6 unseen cards (33%) would open a lane"),
        ("9S JC 2D", "7S", "ahead", "3 of the 6 unseen cards (50%) would let the hand run all"),
    ],
)
def test_a_reason_counts_the_unseen_cards(hand, lanes, move, reason):
    view = ending(hand, lanes, "3C TD QD AC KS 5H")
    rated = {each.move: each for each in advise(view, playouts=100, seed=1).moves}
    assert reason in rated[parse_move(move, view)].reason


def test_a_reason_counts_the_run_up_that_a_run_ends_with():
    view = View.parse("7S 2S", "7D QH", rules=Rules().changed(hearts="run-up"))
    [run] = advise(view, playouts=100, seed=1).moves
    assert run.reason.startswith("with the run-up of QH the hand left beats 23 of the 36")


def test_any_legal_move_is_rated_on_request_and_an_illegal_one_is_refused(cli):
    table = ("parkour", "advise", "--hand", "9S KS", "--lane", "7S", "--seed", 1, "--json")
    _, king = json.loads(cli(*table, "--move", "run KS").stdout)["moves"]
    assert (king["payments"][0]["cards"], king["behind"]["low"] > 0) == (["KS"], True)
    assert "AS is not in the hand" in cli(*table, "--move", "run AS").stderr


def test_a_no_to_looking_ahead_says_when_the_diamond_is_wanted_for_a_side_route():
    verdict = words.combo_verdict(advise(View.parse("KC 2D", "AS"), playouts=2000, seed=1))
    assert verdict.startswith("Look ahead for a combo? No") and "on a side route" in verdict
