import pytest

from tests.electrician.support import NEIGHBOURS, RING, draw, hands_of, play, seated
from wiresolve import Hand, IllegalMoveError, InputError, Part, Rules
from wiresolve.electrician import (
    Accept,
    AskForHelp,
    Attempt,
    Decline,
    Discard,
    EndTurn,
    Game,
    GiveUp,
    Lay,
    Offer,
)


def bargained(*prices, hands=("S", "C", "X"), **options):
    game = play(seated(*hands, **options), Attempt(), 1, *NEIGHBOURS).play(AskForHelp())
    for price in prices:
        game = game.play(Decline() if price is None else Offer(price))
    return game


def solved(game):
    return game.play(game.view().best_lay())


@pytest.mark.parametrize("players", [1, 5])
def test_there_are_two_to_four_players(players):
    with pytest.raises(InputError, match="from 2 to the limit of 4"):
        Game.new(players)


def test_a_turn_draws_its_parts_on_top_of_the_starting_ones():
    game = Game.new(3, seed=1, rules=Rules().changed(starting_parts=3))
    assert (game.to_move, [player.parts for player in game.players]) == (1, [5, 3, 3])


@pytest.mark.parametrize(("die", "least", "actions"), [(4, 5, 1), (5, 5, 2), (5, 6, 1)])
def test_a_high_die_gives_two_actions(die, least, actions):
    game = draw(seated("", "", actions=1, two_actions_from=least), "easy-wire", die)
    assert (game.to_move, game.view().actions_left) == (2, actions)


def test_the_first_action_is_compulsory_and_the_second_optional():
    with pytest.raises(IllegalMoveError, match="compulsory"):
        seated("", "").play(EndTurn())
    assert draw(seated("", ""), "easy-wire").play(EndTurn()).to_move == 2


@pytest.mark.parametrize(("keep", "left"), [(False, "X"), (True, "4S C X")])
def test_a_solved_puzzle_scores_and_spends_its_parts(keep, left):
    game = play(seated("4S C X", "", keep_used_parts=keep), Attempt(), 3, *RING)
    game = game.play(game.view().lay("SSEE"))
    assert (game.scores, hands_of(game)[0]) == ((4, 0), left)


@pytest.mark.parametrize("die", [1, 2, 3])
def test_a_failure_costs_what_the_die_showed_and_the_owner_chooses(die):
    game = play(seated("4S X", ""), Attempt(), die, *RING).play(GiveUp())
    with pytest.raises(IllegalMoveError, match=f"must lose {die}"):
        game.play(Discard([Part.STRAIGHT] * 4))
    assert game.play(Discard([Part.STRAIGHT] * die)).view().hand == Hand(4 - die, four_way=1)


def test_a_walled_off_board_stands_and_is_lost():
    game = play(seated("6X", "", obstacles={"3": 2}), Attempt(), 3, 1, 1, 3, 3, 1, 2, 2, 1)
    assert list(game.legal_moves()) == [AskForHelp(), GiveUp()]


def test_hands_are_pooled_only_once_offers_are_accepted():
    game = bargained(1, None)
    assert (game.view().pooled, game.view().best_lay()) == ((), None)
    assert game.play(Accept([2])).view().pooled == ((2, Hand.parse("C")),)


def test_every_accepted_helper_is_paid_used_or_not():
    game = solved(bargained(1, 2).play(Accept([2, 3])))
    assert (game.scores, hands_of(game)) == ((1, 1, 2), ["", "", "X"])


def test_the_player_says_whose_parts_are_laid():
    game = bargained(0, 0).play(Accept([2, 3]))
    lay = game.view().lay("E", using={2: Hand.parse("C"), 3: Hand.parse("X")})
    assert hands_of(game.play(lay)) == ["S", "", ""]
    with pytest.raises(IllegalMoveError, match="and A has 0"):
        game.play(Lay(lay.placements, (1, 1)))


def test_a_failure_costs_all_who_took_part_and_nobody_else():
    assert hands_of(bargained(1, 1).play(Accept([3])).play(GiveUp())) == ["", "C", ""]


@pytest.mark.parametrize(
    ("prices", "move", "reason"),
    [
        ((), Offer(5), "from 0 to the puzzle's 4"),
        ((3, 2), Accept([2, 3]), "come to 5"),
        ((3, None), Accept([3]), "no offer"),
        ((None, None), AskForHelp(), "only once"),
        ((), Attempt(), "must name a price"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason_and_changes_nothing(prices, move, reason):
    game = bargained(*prices)
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(move)
    assert game == bargained(*prices)


@pytest.mark.parametrize(
    ("scores", "winners"), [((23, 0), (1,)), ((0, 23), (2,)), ((23, 24), (2,)), ((23, 23), (1, 2))]
)
def test_the_first_to_the_target_wins_a_helper_too(scores, winners):
    game = solved(bargained(2, hands=("S", "C"), scores=scores).play(Accept([2])))
    assert (game.over, game.winners, game.to_move) == (True, winners, None)


def test_finish_round_gives_everyone_as_many_turns():
    game = draw(seated("", "", scores=(21, 24), actions=1, finish_round=True), "easy-wire")
    assert not game.over
    assert draw(game, "easy-wire").winners == (2,)


def test_after_max_rounds_nobody_wins():
    game = draw(draw(seated("", "", actions=1, max_rounds=1), "easy-wire"), "tremor")
    assert (game.over, game.winners) == (True, ())


def test_an_empty_deck_takes_its_discards_and_then_gives_what_there_is():
    deck = {"straight": 3, "curve": 0, "three-way": 0, "four-way": 0, "double-straight": 0}
    game = draw(draw(seated("2S", "S", part_deck=deck), "bumpy-roads"), "super-scavenger")
    assert hands_of(game) == ["2S", "S"]


def test_a_view_shows_nothing_of_another_hand():
    assert seated("S", "2X").view(1) == seated("S", "C D").view(1)
