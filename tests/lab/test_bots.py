import json
import re
import sys

import pytest

from tests.lab.support import hasty_bot, write_bot_file
from wiresolve import BotError, electrician, parkour
from wiresolve.electrician import BOTS, EndTurn
from wiresolve.electrician import bots as game_loop


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_raises_is_reported_with_the_seed_that_repeats_it(workers):
    def fragile(view, rng):
        if view.me.score == 17:
            raise KeyError("oops")
        return BOTS["steady"](view, rng)

    with pytest.raises(BotError, match=r"KeyError: 'oops' \(in fragile, line") as failure:
        electrician.simulate(games=300, bots=[fragile], seed=1, workers=workers)
    with pytest.raises(KeyError):
        electrician.play_game(
            [fragile] * 3, seed=int(re.search(r"seed (\d+)", str(failure.value))[1])
        )


@pytest.mark.parametrize(
    ("simulate", "bot", "cause"),
    [
        (electrician.simulate, lambda view, rng: EndTurn(), "illegal move.*compulsory"),
        (electrician.simulate, lambda view, rng: None, "illegal move"),
        (parkour.simulate, lambda view, rng: "run", "illegal move"),
        (parkour.simulate, lambda view: None, "TypeError"),
        (parkour.simulate, lambda view, rng: sys.exit(1), "SystemExit"),
    ],
)
def test_whatever_a_users_bot_does_wrong_is_blamed_on_it(simulate, bot, cause):
    with pytest.raises(BotError, match=cause):
        simulate(games=1, bots=[bot], seed=1)


@pytest.mark.parametrize("own_bot", [False, True])
@pytest.mark.parametrize("game", ["electrician", "parkour"])
def test_a_fault_of_the_engine_is_status_4_and_no_bots(cli, monkeypatch, tmp_path, game, own_bot):
    def broken(*arguments):
        raise ValueError("a cog fell out")

    monkeypatch.setattr(game_loop, "carry_out", broken)
    monkeypatch.setattr(parkour.Game, "play", broken)
    name, shipped = ("moody", "steady") if game == "electrician" else ("chatty", "greedy")
    bot = f"{write_bot_file(tmp_path)}:{name}" if own_bot else shipped
    result = cli(game, "simulate", "--bot", bot)
    assert result.exit_code == 4
    assert "wiresolve failed in the game with seed" in result.stderr
    assert "a bot failed" not in result.stderr


@pytest.mark.parametrize("faulty", [lambda view, rng: EndTurn(), lambda view, rng: 1 / 0])
def test_a_shipped_bots_fault_is_not_blamed_on_the_users_bot_beside_it(monkeypatch, faulty):
    monkeypatch.setattr("wiresolve.electrician.simulation.BOTS", {**BOTS, "expert": faulty})
    with pytest.raises(RuntimeError, match="wiresolve failed"):
        electrician.simulate(games=1, bots=[hasty_bot(), "expert"], seed=1)


def test_a_bot_from_a_file_plays_under_its_name_and_its_prints_stay_out_of_json(cli, tmp_path):
    bot = f"{write_bot_file(tmp_path)}:chatty"
    result = cli(
        "parkour", "simulate", "--bot", bot, "--bot=greedy", "--games=9", "--seed=1", "--json"
    )
    chatty, greedy = json.loads(result.stdout)["bots"]
    assert (chatty["bot"], chatty["score"]) == ("chatty", greedy["score"])
    assert "thinking" in result.stderr


@pytest.mark.parametrize(
    ("source", "typed", "cause"),
    [
        ("def loner(view, rng): ...", "b.py:lonr", "did you mean loner"),
        ("loner = 3", "b.py:loner", "defines none"),
        ("", "b.py", "name the bot's function"),
        ("", "b:loner", "FILE.py:FUNCTION"),
        ("", "missing.py:loner", "cannot read missing.py"),
        ("x = 1\ndef loner(:", "b.py:loner", "b.py, line 2"),
        ("\n\nimport nothing_at_all", "b.py:loner", "b.py, line 3: ModuleNotFoundError"),
        ("\0", "b.py:loner", "error: b.py"),
        ("raise SystemExit(0)", "b.py:loner", "b.py, line 1: SystemExit"),
    ],
)
def test_a_bad_bot_file_gets_its_place_and_cause(cli, tmp_path, monkeypatch, source, typed, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.py").write_text(source)
    result = cli("electrician", "simulate", "--bot", typed)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_file_of_two_bots_is_run_once(cli, tmp_path):
    (file := tmp_path / "pair.py").write_text(
        "from wiresolve.parkour import greedy as one, seeker as other\nprint('loading')"
    )
    bots = [f"--bot={file}:one", f"--bot={file}:other"]
    result = cli("parkour", "simulate", *bots, "--games=1", "--seed=1")
    assert (result.exit_code, result.stderr) == (0, "loading\n")
