import json

import pytest

from tests.support import ROOT
from wiresolve import InputError, Rules
from wiresolve.electrician import Game
from wiresolve.rules.catalogue import leaves
from wiresolve.rules.saved_game import ABSENT_OPTIONS, VERSION, SavedGame


def kept(version):
    return ROOT / f"tests/electrician/saved_v{version}.json"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_file_is_kept_for_each_format_version_and_plays_to_its_end(version):
    assert json.loads(kept(version).read_text())["version"] == version
    assert Game.load(kept(version)).winners


def test_format_2_holds_house_rules():
    game = Game.load(kept(2))
    assert game.rules.electrician.hand_limit == 10
    assert "night-shift" in {drawn.event for drawn in game.events}


def test_every_option_has_a_meaning_when_absent():
    options = dict(leaves(Rules().to_dict()))
    cards = {key for key in options if key[1] in ("cards", "event_deck")}  # absent means no card
    assert options.keys() - cards <= dict(leaves(ABSENT_OPTIONS)).keys()


def test_an_absent_option_takes_its_old_meaning_and_not_todays_default(monkeypatch):
    # As if the defaults had moved on since: a new target and hand size, and one more card.
    then = Rules().changed(target=30, hand_size=6).to_dict()
    del then["electrician"]["cards"]["tremor"], then["electrician"]["event_deck"]["tremor"]
    monkeypatch.setattr("wiresolve.rules.saved_game.ABSENT_OPTIONS", then)
    saved = json.loads(kept(1).read_text()) | {"rules": {"electrician": {"max_rounds": 200}}}
    assert SavedGame.from_dict(saved).rules.to_dict() == then


def test_a_saved_game_goes_to_and_from_a_dict():
    saved = SavedGame.load(kept(2))
    assert SavedGame.from_dict(saved.to_dict()) == saved


def test_a_later_format_is_refused():
    with pytest.raises(InputError, match="version 99"):
        SavedGame.from_dict(json.loads(kept(1).read_text()) | {"version": 99})


@pytest.mark.parametrize("key", ["version", "rules", "setup", "steps"])
@pytest.mark.parametrize("depth", [90, 330, 5000])
def test_a_deeply_nested_save_is_bad_input(cli, tmp_path, key, depth):
    text = json.dumps(json.loads(kept(1).read_text()) | {key: "HERE"})
    (tmp_path / "g.json").write_text(text.replace('"HERE"', '{"a":' * depth + "1" + "}" * depth))
    assert cli("replay", tmp_path / "g.json").exit_code == 2
