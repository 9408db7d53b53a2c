"""A game that is saved after every move stays whole, costs little, and opens however long."""

import json

import pytest

from tests.support import COMMAND, posix_only
from wiresolve import IllegalMoveError, InputError, Rules, solve
from wiresolve.common.limits import MAX_FILE_BYTES
from wiresolve.electrician import Attempt, Game, Lay, event_cards, play_game

BOTS = ["--bot", "steady"] * 4


def test_a_long_game_is_saved_whole_but_not_after_each_move(cli, tmp_path, monkeypatch):
    written, save = [], Game.save
    monkeypatch.setattr(Game, "save", lambda *both: written.append(save(*both)))
    rules = ["--set", "target=1000", "--set", "max_rounds=150"]
    cli("electrician", "play", *BOTS, *rules, "--seed", 1, "--save", tmp_path / "g.json")
    game = Game.load(tmp_path / "g.json")
    assert game.history == play_game(["steady"] * 4, seed=1, rules=game.rules).history
    assert len(written) < len(game.history) / 3


def test_a_long_games_batches_of_moves_change_nothing(cli, tmp_path, monkeypatch):
    def told_and_saved(name):
        result = cli("electrician", "play", *BOTS, "--seed", 1, "--save", tmp_path / name)
        return result.stdout, (tmp_path / name).read_bytes()

    singly = told_and_saved("a.json")
    monkeypatch.setattr("wiresolve_cli.electrician.LONG_GAME", 3)
    assert told_and_saved("b.json") == singly


@posix_only
def test_a_disk_that_fills_leaves_the_game_so_far(tmp_path):
    import resource
    import subprocess

    result = subprocess.run(
        [*COMMAND, "electrician", "play", *BOTS, "--seed", "1", "--save", tmp_path / "g.json"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "cannot write" in result.stderr) == (2, True)
    assert len(Game.load(tmp_path / "g.json").history) > 5


def test_only_a_saved_game_may_pass_the_limit_on_files(cli, tmp_path):
    path, game = tmp_path / "g.json", play_game(["steady"] * 2, seed=1)
    path.write_text(game.to_json().replace('"steps": [', '"steps": [' + " " * MAX_FILE_BYTES))
    assert Game.load(path).history == game.history
    assert cli("replay", path, "--json").exit_code == 0
    path.write_bytes(b" " * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="larger than the limit"):
        Game.load(path)


@pytest.mark.parametrize("name", ["İzmir", "बिजली", "ไฟดับ", "بَرْق", "می\u200cرود", "Séisme"])
def test_a_card_may_be_named_in_any_script(cli, tmp_path, name):
    rules = Rules().changed(f"cards.{name}.draw=1", f"event_deck.{name.upper()}=50")
    assert Rules.parse(str(rules)) == rules
    assert name in [card.title for card in event_cards(rules)]
    game = play_game(["random"] * 2, seed=1, rules=rules)
    assert Game.from_json(game.to_json()).events == game.events
    assert json.dumps(name.lower()) in game.to_json().partition('"steps"')[2]


@pytest.mark.parametrize("name", ["\u0307", "a\u202eb", "a/b"])
def test_but_not_with_signs_that_are_no_part_of_a_word(name):
    with pytest.raises(InputError, match="cannot name a card"):
        Rules().changed(f"cards.{name}.draw=1")


def test_a_shape_of_the_users_own_is_refused_by_name_in_a_move_and_in_a_save():
    game = Game.new(2, seed=3, rules=Rules().changed(starting_parts=6)).play(Attempt())
    laid = solve(game.view().puzzle.board, "1 triple", shapes={"triple": "EW EW EW"}).placements
    with pytest.raises(IllegalMoveError, match="no part 'triple'"):
        game.play(Lay(laid, [1]))
    saved = json.loads(game.to_json())
    saved["steps"].append({"seat": 1, **Lay(laid, [1]).to_dict()})
    with pytest.raises(InputError, match=r"step 2.*'triple'"):
        Game.from_json(json.dumps(saved))
