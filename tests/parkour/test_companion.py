from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parkour.support import decks, rule_sets
from wiresolve import IllegalMoveError, InputError, Rules
from wiresolve.parkour import Awaited, Companion, Game, Side, parse_move, sensible_moves, words
from wiresolve.parkour.cards import DECK, of_suit

SAVED = Path(__file__).parent / "companion_v2.json"


def named_from(deck, companion):
    """Names the cards that are awaited, and checks that each goes where it was asked for."""
    while awaited := companion.awaited:
        before = companion
        card = deck[len(before.view().seen)]
        companion = before.turn_up(card)
        view = companion.view()
        assert view.seen == (*before.view().seen, card)
        if awaited.lane is None:
            assert sorted(view.hand) == sorted((*before.view().hand, card))
            assert view.score == before.score
        elif view.score == before.score:
            assert view.lanes[awaited.lane - 1][-1] == card
        else:
            assert (card.suit, view.score) == ("H", before.score + 1)
        assert companion.undo() == before
    return companion


@settings(max_examples=40)
@given(decks, rule_sets(largest_hand=14), st.integers(0, 999).map(Random))
def test_it_follows_a_real_deck_as_a_game_follows_its_own(deck, rules, rng):
    game, companion = Game.new(deck, rules=rules), named_from(deck, Companion.new(rules=rules))
    while not game.over:
        assert (companion.view(), companion.over) == (game.view(), False)
        move = rng.choice(sensible_moves(game.view()))
        assert companion.play(move).undo() == companion
        game, companion = game.play(move), named_from(deck, companion.play(move))
    assert (companion.ending, companion.score) == (game.ending, game.score)
    assert words.story(companion) == words.story(game)
    assert Companion.from_dict(companion.to_dict()) == companion


@pytest.mark.parametrize("hearts", ["open", "second-wind", "run-up"])
def test_hearts_at_the_bottom_of_the_deck_score_only_as_they_are_named(hearts):
    rules = Rules().changed(hand_size=38, hearts=hearts)
    companion = Companion.new(rules=rules).turn_up(of_suit(DECK, *"SCD"))
    companion = companion.play(parse_move("run", companion.view()))
    assert (companion.score, companion.awaited) == (1, Awaited(1, 1))
    assert set(companion.view().hand) < set(companion.view().seen)
    assert companion.view().run_up is None
    companion = named_from(of_suit(DECK, *"SCD") + of_suit(DECK, "H"), companion)
    assert (companion.score, companion.ending) == (14, "course cleared")


def test_it_asks_for_the_table_and_then_the_hand():
    companion = Companion.new()
    assert (companion.awaited, companion.over) == (Awaited(1, 1), False)
    assert companion.turn_up("7S 2D").awaited == Awaited(None, 4)
    assert companion.turn_up("7S 2D 3D 4D 5D 6D").play(Side("2D")).awaited == Awaited(2, 1)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda waiting: waiting.turn_up("7S"), "7S has turned up already"),
        (lambda waiting: waiting.turn_up("6D 7D"), "7D has no place"),
        (lambda waiting: waiting.play(Side("2D")), "first name the card"),
        (lambda waiting: Companion.new().undo(), "nothing to take back"),
    ],
)
def test_a_slip_is_refused(slip, message):
    with pytest.raises(IllegalMoveError, match=message):
        slip(Companion.new().turn_up("7S 2D 3D 4D 5D"))


def test_a_save_from_the_middle_of_a_move_opens():
    companion = Companion.load(SAVED)
    assert (companion.score, companion.awaited) == (2, Awaited(None, 1))
    assert Companion.from_json(companion.to_json()) == companion


@pytest.mark.parametrize(
    ("card", "error"), [("TS", IllegalMoveError), ("2S 3S", InputError), (7, InputError)]
)
def test_loading_names_the_first_bad_card(card, error):
    data = Companion.load(SAVED).to_dict()
    data["steps"][2] = {"turned_up": card}
    with pytest.raises(error, match="step 3: "):
        Companion.from_dict(data)


def test_a_save_of_the_other_kind_says_what_opens_it():
    with pytest.raises(InputError, match="as a Companion"):
        Game.load(SAVED)
    with pytest.raises(InputError, match="as a Game"):
        Companion.from_json(Game.new(seed=1).to_json())
