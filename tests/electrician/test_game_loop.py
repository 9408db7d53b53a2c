import copy
import json
from random import Random

import pytest

from tests.electrician.support import NEIGHBOURS, draw, play, seated
from wiresolve import IllegalMoveError, InputError, LimitError, Part, Placement, Rules
from wiresolve.common.limits import Deadline
from wiresolve.common.seeds import derive_seed
from wiresolve.electrician import (
    BOTS,
    AskForHelp,
    Attempt,
    Decision,
    Decline,
    Discard,
    Game,
    GiveUp,
    Lay,
    play_game,
    play_on,
)
from wiresolve.electrician.bots import BotChance, play_in_time

SEATS = ["random", "expert", "random"]


def test_one_seed_gives_one_game_in_the_terminal_and_in_play_game(cli, tmp_path):
    flags = ["--players", 3, *(f"--bot={bot}" for bot in SEATS), "--save", tmp_path / "g.json"]
    cli("electrician", "play", "--seed", 8, *flags)
    assert Game.load(tmp_path / "g.json") == play_game(SEATS, seed=8)


def test_saving_and_playing_on_changes_nothing():
    game = Game.new(3, bots=SEATS, seed=8)
    while not game.over:
        game = Game.from_json(play_on(game, moves=7).to_json())
    assert game.history == play_game(SEATS, seed=8).history


def test_the_bots_stop_for_a_person():
    game = play_on(Game.new(2, bots=["steady", None], seed=1))
    assert (game.to_move, len(game.history) > 0, play_on(game)) == (2, True, game)


def test_playing_on_needs_every_bot_and_time():
    game = Game.new(2, bots=["mine", "steady"], seed=1)
    with pytest.raises(InputError, match="seat 1 needs the bot 'mine'"):
        play_on(game)
    with pytest.raises(LimitError):
        play_on(game, bots={1: "random"}, time_limit=0)


@pytest.mark.parametrize(
    "use",
    [
        lambda rng: rng.random(),
        lambda rng: rng.sample(range(99), 5),
        lambda rng: rng.gauss(),
        lambda rng: copy.deepcopy(rng).randbytes(4),
    ],
)
def test_a_bots_chance_depends_only_on_the_seed_and_the_move(use):
    rng = BotChance(5)
    for rng.move in (0, 1, 7):
        assert use(rng) == use(Random(derive_seed(5, "bots", rng.move)))


@pytest.mark.parametrize(
    "move",
    [None, "give up", Lay(["E"], [1]), Lay([Placement(Part.STRAIGHT, None, "EW")], [1])],
)
def test_whatever_is_no_move_is_an_illegal_move(move):
    with pytest.raises(IllegalMoveError):
        play(seated("2S", ""), Attempt(), 1, *NEIGHBOURS).play(move)


def test_a_fault_of_the_engine_is_not_called_an_illegal_move(monkeypatch):
    game = play(seated("2S", ""), Attempt(), 1, *NEIGHBOURS)
    lay = game.view().best_lay()
    monkeypatch.setattr("wiresolve.electrician.legality.find_fault", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.play(lay)


def test_the_expert_does_not_sell_help_with_no_parts():
    game = play(seated("6X", ""), Attempt(), 1, *NEIGHBOURS).play(AskForHelp())
    assert BOTS["expert"](game.view(), Random(0)) == Decline()


def test_a_deal_depends_on_the_view_alone_and_varies_what_is_unseen():
    one, other = seated("S", "3X").view(1), seated("S", "C 2D").view(1)
    assert one.deal(seed=1) == other.deal(seed=1)
    assert one.to_dict() == other.to_dict()
    assert len({one.deal(seed=seed).view(2).hand for seed in range(20)}) > 5
    with pytest.raises(InputError, match="cannot be saved"):
        one.deal().to_json()


def test_a_deal_gives_no_rival_a_part_that_is_known_to_be_elsewhere():
    game = play(seated("6X", "9S"), Attempt(), 1, *NEIGHBOURS)
    game = draw(game.play(game.view().best_lay()), "bumpy-roads").play(Discard(["four-way"] * 2))
    assert [len(game.view(seat).seen_discards) for seat in (1, 2)] == [4, 2]
    assert not any(game.view(1).deal(seed=seed).view(2).hand.four_way for seed in range(20))


def test_a_view_is_plain_json():
    game = play(seated("S", "C"), Attempt(), 1, *NEIGHBOURS)
    data = json.loads(json.dumps(game.view().to_dict()))
    assert (data["decision"], data["hand"]) == ("solve", {"straight": 1})
    assert data["puzzle"]["board"] == "SE./.../..."
    assert game.play(GiveUp()).view().to_dict()["puzzle"] is None


def test_a_game_that_is_only_counted_is_the_same_and_a_users_chain_is_still_checked():
    def cheat(view, rng):
        return Lay((), ()) if view.decision is Decision.SOLVE else BOTS["steady"](view, rng)

    def counted(*bots):
        return play_in_time(bots, 1, Rules(), Deadline(None), shown=False)

    assert counted("expert", "steady") == play_game(["expert", "steady"], seed=1)
    with pytest.raises(IllegalMoveError, match="no part covers"):
        counted(cheat, "steady")
