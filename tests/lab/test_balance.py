import json
import re
from contextlib import contextmanager

import pytest

from tests.lab.support import rows_of
from tests.support import needs_a_full_device
from wiresolve import InputError, Rules, electrician, parkour
from wiresolve.lab.study import Measure
from wiresolve.lab.wishes import read_bands

SHORT_GAMES = ["--players", 2, "--set", "target=6", "--seed", 1]


def test_the_smallest_change_is_found_confirmed_on_fresh_seeds_and_written(cli, tmp_path):
    asked = ["--vary", "hand_size=1:20", "--vary", "decline_draw", "--want", "score.greedy=9:30"]
    files = ["--write", tmp_path / "r.toml", "--csv", tmp_path / "a.csv"]
    result = cli("parkour", "balance", *asked, *files, "--games", 150, "--seed", 1, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["met"], list(found["changes"])) == (0, True, ["hand_size"])
    rules, size = Rules.load(tmp_path / "r.toml"), found["changes"]["hand_size"]
    assert rules == Rules().changed(hand_size=size)

    asked = {"games": 150, "bots": ["greedy"], "seed": found["simulation"]["seed"]}
    again = parkour.simulate(rules=rules, **asked)
    assert found["simulation"] == again.to_dict()
    assert again.score.to_dict().items() <= found["figures"]["score.greedy"].items()
    assert len(rows_of(tmp_path / "a.csv")) == 150
    assert parkour.simulate(rules=rules.changed(hand_size=size - 1), **asked).score.low < 9


def test_the_confirmation_plays_no_deal_that_the_search_played():
    hands = []

    def spy(view, rng):
        if len(view.hand) + len(view.unseen) == 51 and not view.score:
            hands.append((view.hand, view.lanes))
        return parkour.greedy(view, rng)

    marks = {}
    found = parkour.balance(
        ["side_routes=0:3"],
        ["score=1:50"],
        bots=[spy],
        games=100,
        seed=1,
        progress=lambda done: marks.update({done: len(hands)}),
    )
    searched = marks[found.search_games]
    assert list(marks) == sorted(marks)
    assert 0 < searched < len(hands)
    assert set(hands[:searched]).isdisjoint(hands[searched:])


def test_rules_that_already_do_are_left_alone_after_few_games():
    found = parkour.balance(["hand_size=3:9"], ["score.greedy=4:9", "combos.greedy=0:1"], seed=1)
    assert (found.met, found.changes, found.rules, found.candidates) == (True, {}, Rules(), 1)
    assert found.games == 1000  # the first look settles it


def test_a_switch_is_thrown_where_no_number_will_do(cli):
    asked = ["--vary", "finish_round", "--vary", "max_rounds=199:200", "--games", 200]
    result = cli("electrician", "balance", *asked, *SHORT_GAMES, "--want", "wins_by_seat.*=36:64%")
    assert result.exit_code == 0
    assert result.stdout.startswith("Every wish is met with finish_round=true.")
    assert re.findall(r"Seat (.) wins .* met", result.stdout) == ["1", "2"]


def test_an_impossible_wish_ends_within_the_budget_with_the_nearest(cli, tmp_path):
    wishes = ["--want", "rounds=50:60", "--want", "unfinished=0:0.1", "--budget", 500]
    asked = ["--vary", "target=2:12:5", "--games", 60, "--write", tmp_path / "r.toml", "--json"]
    result = cli("electrician", "balance", *wishes, *asked, *SHORT_GAMES)
    found = json.loads(result.stdout)
    assert (result.exit_code, found["met"], found["failed"]) == (3, False, ["rounds"])
    assert (found["changes"], found["figures"]["rounds"]["verdict"]) == ({"target": 12}, "too low")
    assert (tmp_path / "r.toml").read_text().startswith("# Not met: rounds.")


@pytest.mark.parametrize("budget", [100, 333])
def test_the_search_never_plays_more_than_its_budget(budget):
    vary = ["hand_size=1:30", "side_routes=0:9", "ranks.a=1:20"]
    found = parkour.balance(vary, ["score.greedy=7:7.01"], games=50, budget=budget, seed=1)
    assert (found.search_games, found.met) == (budget, False)


def test_a_mean_in_its_band_is_not_enough():
    found = parkour.balance(["decline_draw"], ["score.greedy=5.6:6.7"], games=100, seed=1)
    wish = found.figures["score.greedy"]
    assert wish.low < wish.figure.mean < wish.high
    assert (found.met, wish.verdict) == (False, "not certain")


def test_games_that_ran_out_of_time_meet_no_wish():
    found = parkour.balance(["decline_draw"], ["score.greedy=0:50"], games=30, seed=1, time_limit=0)
    assert (found.failed, found.met) == ((), False)


def test_poor_candidates_are_dropped_after_few_games():
    found = parkour.balance(["hand_size=1:40"], ["score.greedy=11:15"], games=300, seed=1)
    assert found.met
    assert found.search_games < found.candidates * 300 / 3


@pytest.mark.parametrize("confirming", [False, True])
def test_ctrl_c_keeps_the_best_so_far(cli, tmp_path, monkeypatch, confirming):
    whole = parkour.balance(["hand_size=3:12"], ["score.greedy=8:11"], games=100, seed=1)

    @contextmanager
    def impatient(label, total):
        def advance(done):
            if done >= whole.search_games + 20 * confirming:
                raise KeyboardInterrupt

        yield advance

    monkeypatch.setattr("wiresolve_cli.lab.progress", impatient)
    asked = ["--vary", "hand_size=3:12", "--want", "score.greedy=8:11", "--games", 100, "--json"]
    result = cli("parkour", "balance", *asked, "--seed", 1, "--write", tmp_path / "r.toml")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["partial"], found["met"]) == (130, True, False)
    assert (found["simulation"] is not None) == confirming
    assert Rules.load(tmp_path / "r.toml") == whole.rules != Rules()


def test_a_card_that_the_winner_lacks_is_a_failed_wish_and_no_fault():
    vary, want = ["cards.windfall.draw=0:1"], ["event.windfall=0.1:0.2"]
    with pytest.warns(UserWarning, match="not in the deck"):
        found = electrician.balance(vary, want, rules=Rules().changed(target=1), games=9, seed=1)
    assert (found.met, found.figures["event.windfall"].verdict) == (False, "none seen")


@pytest.mark.filterwarnings("error")
def test_candidates_that_make_no_sense_are_passed_over_in_silence():
    vary = ["cards.cleaner-wires.obstacles=-2:0", "cards.gift.draw=0:1", "event_deck.gift=0:1"]
    short = Rules().changed(target=1)
    found = electrician.balance(vary, ["rounds=8:9"], rules=short, games=5, seed=1)
    assert found.candidates > 2


def test_the_nearest_to_a_wide_and_distant_band_is_at_the_end_of_the_range():
    found = parkour.balance(["hand_size=3:8"], ["score.greedy=100:900"], games=50, seed=1)
    assert found.changes == {"hand_size": 8}


def test_a_wish_that_plainly_fails_does_not_cut_short_the_trial_of_another():
    wishes = ["combos.greedy=5:6", "score.greedy=5.9:6.4"]
    found = parkour.balance(["ranks.a=14:15"], wishes, budget=200, seed=1)
    assert (found.failed, found.games > 1000) == (("combos.greedy",), True)


def test_a_band_too_narrow_for_the_games_says_how_many_it_needs():
    asked = {"vary": ["ranks.a=14:15"], "want": ["score.greedy=5.9:6.4"], "seed": 1}
    [needed] = re.findall(r"needs over (\S+) games", str(parkour.balance(**asked, games=200)))
    assert 700 < int(needed.replace(",", "")) < 1200  # a score's deviation is about 3.9


def band_of(text):
    [band] = read_bands([f"share={text}"], [Measure("share", "Share", "Shares", unit=1)])
    return band.low, band.high


@pytest.mark.parametrize("text", ["0.47:0.53", "47%:53%", "47:53%", "47%:53", "47%:0.53"])
def test_a_share_is_read_in_percent_or_not(text):
    assert band_of(text) == (0.47, 0.53)


def test_a_band_that_could_be_read_in_two_ways_is_refused():
    assert band_of("0:5%") == (0, 0.05)
    with pytest.raises(InputError, match=r"could mean 47%:53% or 0\.47%:53%"):
        band_of("0.47:53%")


@needs_a_full_device
def test_an_output_that_fails_costs_neither_the_report_nor_the_others(cli, tmp_path):
    asked = ["--vary", "hand_size=3:9", "--want", "score.greedy=4:9", "--games", 300, "--seed", 1]
    files = ["--write", tmp_path / "w.toml", "--csv", "/dev/full"]
    result = cli("parkour", "balance", *asked, *files)
    assert (result.exit_code, Rules.load(tmp_path / "w.toml")) == (2, Rules())
    assert result.stdout.startswith("Every wish is met")
    assert "/dev/full" in result.stderr
