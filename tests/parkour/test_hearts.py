"""The house rules for hearts on the table. `rule_sets` puts them in the other files' laws too."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parkour.support import HEART_RULES, decks, rule_sets, stacked, unpruned_best
from tests.support import cases
from wiresolve import IllegalMoveError, InputError, Rules
from wiresolve.parkour import (
    Game,
    Payment,
    Run,
    View,
    advise,
    best_combo,
    clairvoyant,
    parse_move,
    sensible_moves,
    solve,
    words,
)
from wiresolve.parkour.cards import DECK, of_suit, parse_cards, without

SECOND_WIND, RUN_UP, SPRINT = (Rules().changed(hearts=name) for name in HEART_RULES[1:])


def played(game, *moves):
    for text in moves:
        game = game.play(parse_move(text, game.view()))
    return game


def ending(hand, lanes, rest, rules, run_up=None):
    """A game with just these cards still in the deck, in this order."""
    rest = parse_cards(rest)
    view = View.parse(hand, lanes, seen=without(DECK, rest), run_up=run_up, rules=rules)
    return Game(view.seen + rest, None, (), (view,))


def test_second_wind_picks_up_the_hearts_of_the_deal_and_of_each_run():
    game = stacked("2H 9S 3S 4H 7S 5H 8C KD", hand_size=2, hearts="second-wind")
    assert (game.score, game.view().hand) == (2, ("9S", "3S", "2H", "4H"))
    game = played(game, "run 3S 4H")
    assert (game.score, game.view().hand) == (4, ("9S", "2H", "5H", "KD"))
    assert words.story(game) == [
        "Dealt 9S 3S, facing 7S. A heart came first: passed 2H 4H at once, picked up 2H 4H, "
        "score 2.",
        "run lane 1: 7S with 3S+4H -> laid and passed 5H, laid 8C, picked up 5H, drew KD, score 4",
    ]


def test_a_second_wind_cannot_pay_within_the_run_that_passed_it():
    combo = best_combo("3S", "9H 7S", rules=SECOND_WIND)
    assert (combo.obstacles, combo.picked_up) == (0, ("9H",))
    assert played(ending("3S", "9H 7S", "", SECOND_WIND), "run", "run").score == 2


@pytest.mark.parametrize(
    ("hand", "lane", "run_up", "beaten"),
    [
        ("3S", "7S", "4H", 1),
        ("3S", "8S", "4H", 0),
        ("3S", "4H 7S", None, 1),
        ("3S", "2H 7S", "KH", 0),  # only the last heart counts
        ("3S 2C", "7S 6C", "4H", 1),  # and only once
        ("3S 2C", "7S 5H 7C", "4H", 2),
        ("3C 9H", "2S", "KH", 0),  # it still takes a spade
    ],
)
def test_a_run_up_adds_to_the_next_payment(hand, lane, run_up, beaten):
    assert best_combo(hand, lane, run_up=run_up, rules=RUN_UP).obstacles == beaten


def test_a_run_up_lasts_through_swaps_and_scouting_into_any_lane():
    game = played(stacked("9H 2S 3H 2D KC 4D JS 5C", hand_size=3, hearts="run-up"), "swap", "side")
    assert words.status(game.view()).endswith("run-up 9H")
    assert played(game, "run 2 2S").view().run_up is None
    with pytest.raises(IllegalMoveError, match="2S with the run-up of 8H is 1 short of JS"):
        played(ending("2S 2D", "JS", "3H", RUN_UP, "8H"), "run 2S")


@pytest.mark.parametrize(
    ("run_up", "rules", "message"),
    [
        ("4H", Rules(), "only with hearts=run-up"),
        ("4S", RUN_UP, "one heart"),
        ("4H 5H", RUN_UP, "one heart"),
        ("2H", RUN_UP, "2H is there twice"),
    ],
)
def test_a_run_up_that_cannot_be_is_refused(run_up, rules, message):
    with pytest.raises(InputError, match=message):
        View.parse("2H", "7S", run_up=run_up, rules=rules)


def test_under_sprint_a_heart_is_an_obstacle_that_any_one_card_beats():
    game = stacked("AH 2D 3H 4C 5H 6S", hand_size=3, hearts="sprint")
    assert (game.score, game.view().lanes) == (0, (("AH",),))
    runs = [move for move in game.legal_moves() if isinstance(move, Run)]
    assert [run.cards for run in runs] == [("2D",), ("3H",), ("4C",)]
    after = played(game, "run 2D").view()
    assert (after.score, after.lanes, after.hand) == (1, (("5H",),), ("3H", "4C", "6S"))
    for run, message in ((Run(1), "must be paid"), (Run(1, [Payment("AH", "4C 3H")]), "one card")):
        with pytest.raises(IllegalMoveError, match=message):
            game.play(run)
    assert best_combo("2D 9S", "5H 7S", rules=SPRINT).draws == 2


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("run 9S 2H", "7S with 9S, 5H with 2H"),
        ("run 9S+2H", "7S with 9S+2H"),
        ("run 3S 4H 2H 9C", "7S with 3S+4H, 5H with 2H, 8C with 9C"),
        ("run 9S 2D 4H 5C", "7S with 9S, 5H with 2D, 8C with 5C+4H"),
    ],
)
def test_under_sprint_typed_cards_go_where_they_are_needed(text, move):
    view = View.parse("3S 9S 5C 9C 2H 4H 2D", "7S 5H 8C", rules=SPRINT)
    assert str(parse_move(text, view)) == f"run lane 1: {move}"


@pytest.mark.kernel
def test_a_known_deal_buries_a_heart_that_would_spoil_the_run_up():
    # The JC can be beaten only straight after the QH, so the 2H must go to another lane.
    game = ending("3S 2C 2D 3D", "2S QH", "2H JC 4S AC KS 5H 6H 7H", RUN_UP)
    assert clairvoyant(game).score == unpruned_best(game) == 7


def test_the_known_deals():
    for case in cases("hearts"):
        rules = Rules().changed(hearts=case["hearts"], hand_size=case["hand_size"])
        best = solve(case["deck"], rules=rules)
        assert (best.score, best.optimal) == (case["score"], True)


def hearty_ending(deck, rules, lanes):
    """A short game in which hearts are about half of the cards."""
    cards = of_suit(deck, "H")[:6] + of_suit(deck, "S", "C")[:4] + of_suit(deck, "D")[:3]
    cards.sort(key=deck.index)
    heart = of_suit(deck, "H")[7] if rules.parkour.hearts == "run-up" else None
    return ending(cards[:4], [cards[4:6], cards[6:8]][:lanes], cards[8:], rules, heart)


@pytest.mark.kernel
@settings(max_examples=40)
@given(decks, rule_sets().filter(lambda rules: rules.parkour.combo_bonus < 50), st.integers(1, 2))
def test_the_shortcuts_lose_nothing_where_hearts_are_thick(deck, rules, lanes):
    game = hearty_ending(deck, rules, lanes)
    assert clairvoyant(game).score == unpruned_best(game)


@pytest.mark.kernel
@given(decks, rule_sets())
def test_a_playout_that_has_no_choice_scores_what_the_rules_give(deck, rules):
    """With no card to draw, and one spade or club, the rule of thumb can only run on."""
    hearts, lead = of_suit(deck, "H"), of_suit(deck, "S", "C")[0]
    game = ending([lead], [[hearts[0], of_suit(deck, "D")[0], hearts[1]]], "", rules)
    for rated in advise(game.view(), playouts=100, seed=1).moves:
        assert rated.expected.mean == unpruned_best(game.play(rated.move))


@settings(max_examples=30)
@given(decks, rule_sets(largest_hand=8), st.integers(0, 999).map(Random))
def test_every_move_can_be_typed_as_it_is_printed(deck, rules, rng):
    game = Game.new(deck, rules=rules)
    while moves := sensible_moves(game.view()):
        assert [parse_move(str(move), game.view()) for move in moves] == list(moves)
        game = game.play(rng.choice(moves))


@pytest.mark.parametrize("typed", ["run-up", '"run-up"', "'run-up'", "Run Up", "run_up", " runup"])
def test_a_rule_is_named_as_people_type_it(typed):
    assert Rules().changed(f"hearts={typed}") == Rules.parse(str(RUN_UP)) == RUN_UP


@pytest.mark.parametrize("typed", ["sprnt", "true", "2", "", "['open']"])
def test_a_bad_value_is_refused_with_the_four_that_are_allowed(typed):
    with pytest.raises(InputError, match="hearts must be open, second-wind, run-up or sprint"):
        Rules().changed(f"hearts={typed}")
