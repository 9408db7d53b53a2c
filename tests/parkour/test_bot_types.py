"""mypy checks this file too, so it fails there if a bot loses its type."""

from random import Random
from typing import assert_type

from wiresolve import parkour


def test_a_bot_taken_by_name_can_be_called() -> None:
    game = parkour.Game.new(seed=7)
    bot: parkour.Bot = parkour.BOTS["seeker"]
    move = assert_type(parkour.BOTS["greedy"](game.view(), Random(1)), parkour.Move)
    assert {move, bot(game.view(), Random(1))} <= set(game.legal_moves())
    assert assert_type(parkour.BOTS["clairvoyant"](game), parkour.Game).over


def test_every_bot_can_be_handed_to_play_game() -> None:
    for name, bot in parkour.BOTS.items():
        assert parkour.play_game(bot, seed=1) == parkour.play_game(parkour.BOTS[name], seed=1)
