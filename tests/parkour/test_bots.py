from random import Random

from wiresolve import parkour


def test_a_bot_taken_by_name_can_be_called():
    game = parkour.Game.new(seed=7)
    bot: parkour.Bot = parkour.BOTS["seeker"]
    move = parkour.BOTS["greedy"](game.view(), Random(1))
    assert {move, bot(game.view(), Random(1))} <= set(game.legal_moves())
    assert parkour.BOTS["clairvoyant"](game).over


def test_every_bot_can_be_handed_to_play_game():
    for name, bot in parkour.BOTS.items():
        assert parkour.play_game(bot, seed=1) == parkour.play_game(parkour.BOTS[name], seed=1)
