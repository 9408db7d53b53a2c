import pytest

from tests.electrician.support import NEIGHBOURS, RING, draw, hands_of, play, seated
from wiresolve import Hand, IllegalMoveError, Part
from wiresolve.electrician import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Discard,
    DrawEvent,
    GiveUp,
    HandOver,
    Offer,
    Persuade,
    Scavenge,
)

ONLY_CURVES = {"straight": 0, "curve": 3, "three-way": 0, "four-way": 0, "double-straight": 0}


def test_scavengers_draw_two_and_three():
    game = draw(seated("", ""), "scavenger", "straight", "curve")
    assert hands_of(game) == ["S C", ""]
    assert hands_of(draw(game, "super-scavenger", *["four-way"] * 3)) == ["S C 3X", ""]


def test_selective_scavenger_takes_any_kind_in_the_deck():
    game = draw(seated("6X", ""), "selective-scavenger")
    with pytest.raises(IllegalMoveError, match="the choice is"):
        game.play(Scavenge(Part.FOUR_WAY))
    assert hands_of(game.play(Scavenge(Part.DOUBLE_STRAIGHT)))[0] == "6X D"


def test_selective_scavenger_falls_back_on_the_discards_and_then_on_nothing():
    game = draw(seated("2C", "C", part_deck=ONLY_CURVES), "bumpy-roads")
    assert draw(game, "selective-scavenger").view().to_scavenge == (Part.CURVE,)
    game = draw(seated("2C", "C", part_deck=ONLY_CURVES), "selective-scavenger")
    assert game.view().decision is Decision.ACTION


def test_foreign_objects_add_up_on_everyones_boards():
    game = draw(draw(seated("", ""), "foreign-objects"), "foreign-objects")
    game = play(game, Attempt(), 3, *RING, 1, 2, 1, 3)
    assert (game.to_move, str(game.view().puzzle.board)) == (2, "S../##./#.E")


def test_cleaner_wires_never_go_below_no_rolls():
    game = draw(draw(seated("", ""), "cleaner-wires"), "cleaner-wires")
    assert not play(game, Attempt(), 3, *NEIGHBOURS).view().puzzle.board.obstacles
    assert len(play(game, Attempt(), 5, *RING).view().puzzle.board.obstacles) == 1


def test_theft_takes_a_part_of_their_choice_from_each_rival_who_has_one():
    game = draw(seated("", "S X", "", "C"), "theft")
    game = game.play(HandOver(Part.STRAIGHT)).play(HandOver(Part.CURVE))
    assert hands_of(game) == ["S C", "X", "", ""]


def test_bumpy_roads_loses_two_or_all():
    game = draw(seated("2S X", ""), "bumpy-roads").play(Discard([Part.STRAIGHT] * 2))
    assert hands_of(game)[0] == "X"
    assert hands_of(draw(game, "bumpy-roads"))[0] == ""


def test_car_crash_loses_half_rounded_down():
    assert draw(seated("5S", ""), "car-crash").view().to_lose == 2
    assert hands_of(draw(seated("S", ""), "car-crash"))[0] == "S"


def test_road_blocks_add_up_and_lose_the_draw_too():
    game = draw(draw(seated("", "", parts_per_turn=1), "road-block"), "road-block")
    for _ in range(3):
        assert (game.to_move, game.players[0].parts) == (2, 1)
        game = draw(game, "cleaner-wires")
    assert (game.to_move, game.round, game.players[0].parts) == (1, 4, 2)


def test_a_blocked_player_may_still_help():
    game = draw(seated("2S", "", actions=1), "road-block")
    assert play(game, Attempt(), 1, *RING).play(AskForHelp()).to_move == 1


def test_easy_wire_scores_4_and_uses_up_nothing():
    for event in ("wiremaster", "persuasive"):
        player = draw(draw(seated("", ""), event), "easy-wire").players[0]
        assert (player.score, getattr(player, event)) == (4, True)


def test_tremor_grows_the_board_but_not_the_stakes_and_does_not_stack():
    game = draw(draw(seated("", ""), "tremor"), "tremor")
    puzzle = play(game, Attempt(), 2, *RING, 4, 4).view().puzzle
    assert (puzzle.board.width, len(puzzle.board.obstacles)) == (4, 2)
    assert (puzzle.points, puzzle.die) == (4, 2)


def test_tremor_gives_a_6x6_one_more_obstacle_roll():
    rolls = [die for x in range(1, 6) for die in (x, 6)]
    board = (
        play(draw(seated("", ""), "tremor"), Attempt(), 6, *NEIGHBOURS, *rolls).view().puzzle.board
    )
    assert (board.width, len(board.obstacles)) == (6, 5)


def test_tremor_ends_when_its_drawers_turn_starts_even_a_lost_one():
    game = draw(draw(seated("", ""), "tremor"), "road-block")
    assert game.view().tremor
    game = draw(game, "easy-wire")
    assert (game.to_move, game.view().tremor) == (2, False)


def test_wiremaster_makes_one_own_puzzle_worth_12_solved_or_not():
    game = play(draw(seated("2S", ""), "wiremaster"), Attempt(), 1, *NEIGHBOURS)
    assert game.play(game.view().best_lay()).scores == (12, 0)
    assert not game.play(GiveUp()).players[0].wiremaster


def test_persuasive_brings_an_unpaid_helper_who_shares_a_failure():
    game = play(draw(seated("S", "C", "X"), "persuasive"), Attempt(), 1, *NEIGHBOURS)
    game = game.play(Persuade(3))
    assert game.view().pooled == ((3, Hand.parse("X")),)
    assert game.play(game.view().best_lay()).scores == (4, 0, 0)
    assert hands_of(game.play(GiveUp())) == ["", "C", ""]
    assert not game.players[0].persuasive


def test_volunteers_may_join_a_persuaded_helper():
    game = play(draw(seated("", "C", "X"), "persuasive"), Attempt(), 1, *NEIGHBOURS)
    game = game.play(Persuade(3)).play(AskForHelp()).play(Offer(1)).play(Accept([2]))
    assert game.play(game.view().best_lay()).scores == (3, 1, 0)


def test_the_event_deck_is_refilled_from_its_discards():
    deck = dict.fromkeys(dict(seated("", "").rules.electrician.event_deck.items()), 0)
    game = seated("", "", event_deck=deck | {"easy-wire": 1})
    assert game.play(DrawEvent()).play(DrawEvent()).scores == (8, 0)
    assert seated("", "", event_deck=deck).play(DrawEvent()).events == ()
