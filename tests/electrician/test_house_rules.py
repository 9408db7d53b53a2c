import json
from random import Random

import pytest

from tests.electrician.support import NEIGHBOURS, RING, draw, hands_of, play, seated
from tests.support import ROOT
from wiresolve import IllegalMoveError, Part, Rules
from wiresolve.electrician import (
    BOTS,
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Discard,
    DrawEvent,
    Event,
    Game,
    GiveUp,
    HandOver,
    Offer,
    Persuade,
    Scavenge,
    event_cards,
    play_game,
)
from wiresolve.rules.catalogue import find_option
from wiresolve.rules.options import Card

NO_CARDS = dict.fromkeys(Event, 0)


def with_card(*hands, scores=(), **effects):
    return seated(*hands, scores=scores, cards={"new": effects}, event_deck={"new": 1})


def test_a_changed_card_keeps_its_other_effects():
    game = draw(seated("", "", cards={"easy-wire": {"draw": 1}}), "easy-wire", "curve")
    assert (game.scores, hands_of(game)) == ((4, 0), ["C", ""])


def test_effects_apply_in_order_and_the_win_waits_for_the_last():
    game = with_card("", "2X", scores=(24, 0), score=1, lose_percent=50, steal=1, pick=2, draw=1)
    game = draw(game, "new", "curve").play(Scavenge(Part.STRAIGHT)).play(Scavenge(Part.STRAIGHT))
    game = game.play(HandOver(Part.FOUR_WAY))
    assert (hands_of(game), game.view().to_lose, game.scores) == (["2S C X", "X"], 2, (24, 0))
    assert game.play(Discard([Part.STRAIGHT] * 2)).winners == (1,)


def test_stealing_takes_what_each_rival_has():
    game = draw(with_card("", "S", "3C", steal=2), "new")
    for part in (Part.STRAIGHT, Part.CURVE, Part.CURVE):
        game = game.play(HandOver(part))
    assert (hands_of(game), game.view().decision) == (["S 2C", "", "C"], Decision.ACTION)


@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_a_score_stops_at_0(before, after):
    assert draw(with_card("", "", scores=(before, 0), score=-3), "new").scores == (after, 0)


def test_of_two_cards_that_set_the_next_puzzles_worth_the_higher_counts():
    game = draw(draw(with_card("", "", next_puzzle_points=20), "new"), "wiremaster")
    game = play(draw(game, "easy-wire"), Attempt(), 1, *RING)
    assert game.view().puzzle.points == 20


def test_a_head_start_adds_to_the_starting_parts():
    rules = Rules().changed("head_start.3=2", starting_parts=1, parts_per_turn=0)
    assert [player.parts for player in Game.new(3, seed=1, rules=rules).players] == [1, 1, 3]


def test_the_hand_limit_bites_only_as_the_turn_ends():
    game = draw(seated("5S", "6C", hand_limit=3), "easy-wire")
    assert game.view().decision is Decision.ACTION
    game = draw(game, "easy-wire").play(Discard([Part.STRAIGHT] * 2))
    assert (hands_of(game), game.to_move) == (["3S", "6C"], 2)


@pytest.mark.parametrize(("cost", "left"), [(0, "3S"), (9, "")])
def test_a_failure_costs_what_the_rules_set_for_that_face(cost, left):
    game = play(seated("3S", "", failure_cost={"2": cost}), Attempt(), 2, *RING).play(GiveUp())
    assert (hands_of(game)[0], game.puzzles[0].parts) == (left, (min(cost, 3),))


def test_no_more_helpers_are_accepted_than_the_rules_allow():
    game = play(seated("", "C", "X", helpers=1), Attempt(), 1, *NEIGHBOURS)
    game = game.play(AskForHelp()).play(Offer(1)).play(Offer(1))
    assert list(game.legal_moves()) == [Accept(), Accept([2]), Accept([3])]
    with pytest.raises(IllegalMoveError, match="allow 1 helper on"):
        game.play(Accept([2, 3]))


def test_a_persuaded_helper_counts_towards_the_most():
    game = play(draw(seated("", "C", "X", helpers=1), "persuasive"), Attempt(), 1, *NEIGHBOURS)
    assert not game.play(Persuade(2)).view().may_ask


def test_with_no_helpers_nobody_is_asked_or_persuaded():
    game = play(draw(seated("", "C", helpers=0), "persuasive"), Attempt(), 1, *NEIGHBOURS)
    assert list(game.legal_moves()) == [GiveUp()]
    assert not game.players[0].persuasive


@pytest.mark.parametrize(
    ("name", "effects", "move"),
    [
        ("new", {"score": 20}, DrawEvent()),
        ("bumpy-roads", {"lose": 0, "draw": 20}, DrawEvent()),
        ("easy-wire", {"score": 0, "lose": 9}, Attempt()),
    ],
)
def test_the_expert_values_a_card_by_its_effects_and_not_its_name(name, effects, move):
    game = seated("3S 3C", "", cards={name: effects}, event_deck=NO_CARDS | {name: 1})
    assert BOTS["expert"](game.view(), Random(0)) == move


@pytest.mark.parametrize("effect", Card.__struct_fields__)
def test_a_deck_of_one_effect_at_its_limit_ends_and_replays(effect):
    option = find_option(Rules(), f"cards.new.{effect}")
    cards = {"new": {effect: option.takes[-1]}}
    rules = Rules().changed(cards=cards, event_deck=NO_CARDS | {"new": 1}, max_rounds=6)
    game = play_game(["expert", "steady", "random"], seed=1, rules=rules)
    assert {drawn.event for drawn in game.events} == {"new"}
    assert Game.from_json(game.to_json()) == game
    assert event_cards(rules)[-1].text


def test_cards_are_put_in_words_and_house_rules_are_marked():
    cards = event_cards(Rules.load(ROOT / "examples/house_rules.toml"))
    assert [card.name for card in cards] == [*Event, "night-shift"]
    assert len(Event) == 13
    assert [(card.title, card.text, card.copies) for card in cards if card.house_rule] == [
        ("Easy Wire", "Score 3 points.", 3),
        ("Night Shift", "Draw 4 parts. Score 2 points. Miss your next turn.", 3),
    ]


def rolled_after_many_obstacles():
    """A game whose first puzzle is owed 1,101 obstacle rolls."""
    deck, rolls = NO_CARDS | {"new": 1}, dict.fromkeys("3456", 1)
    options = {"cards": {"new": {"obstacles": 5}}, "parts_per_turn": 0, "obstacles": rolls}
    game = Game.new(2, seed=1, rules=Rules().changed(event_deck=deck, **options))
    for _ in range(220):
        game = game.play(DrawEvent())
    return game.play(Attempt())


def test_obstacles_are_not_rolled_for_long_after_the_board_is_full():
    game = rolled_after_many_obstacles()
    board = game.view().puzzle.board
    assert len(board.obstacles) == board.width**2 - 2
    assert len(game.history[-1].chance) < 2 * 1010
    assert Game.from_json(game.to_json()) == game


def test_a_saved_game_that_has_every_obstacle_roll_still_opens():
    game = rolled_after_many_obstacles()
    saved = json.loads(game.to_json())
    saved["steps"][-1]["chance"] += [1, 1] * 101
    opened = Game.from_json(json.dumps(saved))
    assert opened.view() == game.view()
    assert Game.from_json(opened.to_json()) == opened
