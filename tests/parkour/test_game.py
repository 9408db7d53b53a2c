import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parkour.support import decks, rule_sets, stacked
from wiresolve import IllegalMoveError, InputError
from wiresolve.parkour import (
    Ahead,
    Decline,
    Draw,
    Game,
    Payment,
    Run,
    Side,
    Swap,
    View,
    sensible_moves,
)
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.moves import move_from_dict

SAVED = Path(__file__).parent / "saved_v1.json"


def run(*payments, lane=1):
    return Run(lane, [Payment(*payment.split(" ", 1)) for payment in payments])


@pytest.mark.parametrize(
    "payment",
    [
        *(f"7S {rank}S" for rank in "89TJQKA"),
        *(f"5D {card}" for card in ("5S", "5C", "6S", "AC")),
        "7S 3S 4H",
    ],
)
def test_the_worked_examples_of_the_rule_text(payment):
    assert stacked(payment).play(run(payment)).score >= 1


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (run("7S 3S"), "3S is 4 short of 7S"),
        (run("7S KC"), "7S takes a spade, not KC"),
        (run("7S 9H"), "hearts alone beat nothing"),
        (run("7S 3S KC"), "only hearts add"),
        (run("7S AS"), "AS is not in the hand"),
        (run("8S 3S 9H"), "next is 7S, not 8S"),
        (run("7S 3S 9H", "2C KC"), "has 1 obstacle"),
        (run(), "at least one card"),
        (run("7S 3S 9H", lane=0), "no lane 0"),
        (Swap("2D"), "costs a heart"),
        (Side("9H"), "costs a diamond"),
        (Ahead("2D", 2), "no lane 2"),
        (Draw(), "decline_draw"),
    ],
)
def test_an_illegal_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        stacked("7S 3S KC 9H 2D 3D").play(move)


def test_side_routes_are_limited():
    game = stacked("7S 2D 3D 4D 5D 6D").play(Side("2D")).play(Side("3D"))
    with pytest.raises(IllegalMoveError, match="at most 2 side routes"):
        game.play(Side("4D"))


def test_a_card_cannot_pay_twice_in_one_run():
    game = stacked("7S AS 2D 3C 4C 5C 8S").play(Ahead("2D"))
    with pytest.raises(IllegalMoveError, match="AS is played twice"):
        game.play(run("7S AS", "8S AS"))


def test_a_first_heart_scores_and_more_cards_are_laid_after_the_deal():
    view = stacked("2H 2S 3S 4S 5S 6S 3H 9C").view()
    assert (view.score, view.lanes, len(view.hand)) == (2, (("9C",),), 5)


@pytest.mark.parametrize(("bonus", "drawn"), [(0, 1), (1, 2), (3, 4)])
def test_a_combo_lays_the_next_obstacle_and_then_draws_its_bonus(bonus, drawn):
    game = stacked("7S AS AC 2D 3D 2C 5H 8C 6H 9S", combo_bonus=bonus)
    view = game.play(Ahead("2D")).play(Ahead("3D")).play(run("7S AS", "8C AC")).view()
    assert (view.score, view.lanes, len(view.hand)) == (4, (("9S",),), 1 + drawn)


def test_a_run_of_hearts_draws_nothing_and_discards_the_other_lanes():
    view = stacked("7S 2D 2C 3C 4C 5C 5H 9S").play(Side("2D")).play(run(lane=2)).view()
    assert (view.score, view.lanes, len(view.hand)) == (1, (("9S",),), 4)


def test_a_draw_may_be_declined_once_the_next_obstacle_is_seen():
    game = stacked("7S AS 2C 3C 4C 5C 9S KS", decline_draw=True).play(run("7S AS"))
    assert list(game.legal_moves()) == [Draw(), Decline()]
    assert "KS" in game.play(Draw()).view().hand
    assert "KS" in game.play(Decline()).view().unseen


def test_an_empty_deck_allows_only_runs():
    game = stacked("7S", hand_size=51)
    with pytest.raises(IllegalMoveError, match="deck is empty"):
        game.play(Swap("2H"))
    assert game.play(run("7S 8S")).ending == "course cleared"


@pytest.mark.parametrize(("hand", "ending"), [("2C", "wrong suit"), ("2S", "too high")])
def test_a_stuck_game_says_why(hand, ending):
    assert stacked(f"7S {hand}", hand_size=1).ending == ending


@settings(max_examples=40)
@given(decks, rule_sets(), st.integers(0, 999).map(Random))
def test_the_rules_agree_with_themselves_through_any_game(deck, rules, rng):
    game = Game.new(deck, rules=rules)
    while len(game.view().hand) < 9 and (moves := list(game.legal_moves())):
        view = game.view()
        assert not game.over
        assert set(sensible_moves(view)) <= set(moves)
        assert sorted(view.seen + view.unseen) == sorted(DECK)
        move = rng.choice(moves)
        assert move_from_dict(move.to_dict()) == move
        before, game = game, game.play(move)
        assert game.undo() == before
    assert game.over == (next(game.legal_moves(), None) is None)


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_saved_in_any_format_still_opens(tmp_path, version):
    game = Game.load(SAVED.with_name(f"saved_v{version}.json"))
    assert game.over
    assert game.score == 21
    game.save(tmp_path / "again.json")
    assert Game.load(tmp_path / "again.json") == game


@pytest.mark.parametrize(
    ("step", "error"),
    [({"move": "swap", "card": "2S"}, IllegalMoveError), ({"move": "fly"}, InputError)],
)
def test_loading_names_the_first_bad_step(tmp_path, step, error):
    data = json.loads(SAVED.read_text())
    data["steps"][2] = step
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(error, match="step 3: "):
        Game.load(tmp_path / "bad.json")


@pytest.mark.parametrize("junk", [None, "run", Run("1"), Run(1, ["7S"]), Ahead("2D", 1.0)])
def test_what_is_no_move_is_an_illegal_one(junk):
    with pytest.raises(IllegalMoveError):
        stacked("7S 3S KC 9H 2D 3D").play(junk)


@settings(max_examples=30)
@given(decks, rule_sets(), st.integers(0, 999))
def test_a_view_deals_a_whole_game_that_looks_the_same(deck, rules, seed):
    game, rng = Game.new(deck, rules=rules), Random(seed)
    while not game.over:
        dealt = game.view().deal(seed=seed)
        assert (dealt.view(), sorted(dealt.deck)) == (game.view(), sorted(DECK))
        move = rng.choice(sensible_moves(game.view()))
        assert dealt.play(move).undo() == dealt
        assert Game.from_json(dealt.play(move).to_json()) == dealt.play(move)
        game = game.play(move)


def test_a_view_deals_each_unseen_card_next_about_as_often():
    view = View.parse("2H", "7S", seen=DECK[4:])
    tops = [view.deal(seed=seed).play(Swap("2H")).view().hand[0] for seed in range(800)]
    assert all(160 < tops.count(card) < 240 for card in DECK[:4])
