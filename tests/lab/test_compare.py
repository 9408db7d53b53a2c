import json
import re

import pytest

from tests.lab.support import WINDFALL, hasty_bot
from wiresolve import Rules, electrician, parkour
from wiresolve.lab.intervals import errors_to_be_clear


def test_compare_finds_a_real_change_and_calls_none_noise():
    found = electrician.compare(["finish_round=true", "target=25"], games=400, players=2, seed=1)
    real, same = found.variants
    assert real.differences["wins_by_seat.1"].verdict == "lower"
    assert {change.verdict for change in same.differences.values()} == {"within the noise"}
    assert found.base == same.simulation == electrician.simulate(games=400, players=2, seed=1)


def test_a_variants_file_changes_only_what_it_names(cli, tmp_path):
    (tmp_path / "short.toml").write_text("[electrician]\ntarget = 9")
    asked = ["--set", "finish_round=true", "--variant", tmp_path / "short.toml", "--games", 2]
    found = json.loads(cli("electrician", "compare", *asked, "--seed=1", "--json").stdout)
    rules = found["variants"][0]["rules"]
    assert (rules["target"], rules["finish_round"]) == (9, True)


def test_a_variant_may_be_several_changes_or_a_file(cli, tmp_path):
    (tmp_path / "house.toml").write_text("[parkour]\nhand_size = 7\ncombo_bonus = 2")
    variants = ["--variant", "hand_size=7, combo_bonus=2", "--variant", tmp_path / "house.toml"]
    result = cli(
        "parkour", "compare", *variants, "--bot=seeker", "--games=100", "--seed=1", "--json"
    )
    one, other = json.loads(result.stdout)["variants"]
    assert one["differences"] == other["differences"]
    assert one["differences"]["score.seeker"]["verdict"] == "higher"


def test_the_events_are_compared_and_a_new_card_is_shown():
    found = electrician.compare([WINDFALL, "cards.easy-wire.score=20"], games=150, seed=1)
    windfall, richer = found.variants
    assert found.base == electrician.simulate(games=150, seed=1)
    assert windfall.differences["drawn.windfall"].base.mean == 0
    assert windfall.simulation.events[-1].effect.low > 0
    assert re.search(r"Winning after a new event\n  Windfall +\+", str(found))
    easy_wire = richer.differences["event.easy-wire"]
    assert easy_wire.verdict == "higher"
    assert easy_wire.change.mean == pytest.approx(easy_wire.variant.mean - easy_wire.base.mean)


@pytest.mark.parametrize("games", [1, 2, 40])
def test_the_tables_fit_80_columns_and_never_show_a_negative_zero(games):
    bot = hasty_bot()
    bot.__name__ = "a_bot_with_a_name_that_goes_on_and_on_and_on"
    long = "finish_round=true, points.3=400, points.4=600, points.5=700, points.6=800, target=999"
    variants, asked = [long, "finish_round=true", "target=5:7"], {"games": games, "seed": 1}
    for found in (
        electrician.compare(variants, players=4, bots=[bot, "steady"], **asked),
        parkour.compare(
            ["combo_bonus=2", "hand_size=4:5"], bots=["seeker", "clairvoyant"], **asked
        ),
    ):
        text = f"{found}\n{found.tables()}\n{found.base}"
        assert max(map(len, text.splitlines())) <= 80
        assert not re.search(r"-0\.0+\b", text)
        assert len(repr(found)) < 300
        assert len(repr(found.base)) < 150


def test_a_sweep_holds_each_chosen_figure_at_each_value(cli):
    asked = ["--variant", "finish_round=true, Target=10:22:5", "--figure", "rounds", "--games", 30]
    found = json.loads(cli("electrician", "compare", *asked, "--seed", 1, "--json").stdout)
    [sweep] = found["sweeps"]
    assert (sweep["option"], sweep["values"], sweep["in_force"]) == ("target", [10, 15, 20], 25)
    assert sweep["variants"] == [variant["name"] for variant in found["variants"]]
    rules = Rules().changed(target=15, finish_round=True)
    alone = electrician.simulate(games=30, seed=1, rules=rules)
    assert list(sweep["figures"]) == list(found["variants"][0]["differences"]) == ["rounds"]
    assert sweep["figures"]["rounds"][1] == alone.rounds.to_dict()


def test_a_sweep_can_bring_a_new_card_into_the_deck():
    variant = "cards.windfall.draw=4,event_deck.windfall=0:8:8"
    [sweep] = electrician.compare([variant], figures=["event.windfall"], games=20, seed=1).sweeps
    absent, present = sweep.figures["event.windfall"]
    assert absent is None
    assert present.low < present.mean < present.high


def test_a_variant_keeps_its_tables_when_a_sweep_passes_through_it():
    found = parkour.compare(["hand_size=3:6", "hand_size=4"], bots=["greedy"], games=5, seed=1)
    assert re.findall(r"(.*)\n=+\n", str(found)) == ["hand_size=4"]
    assert len(found.variants) == 4


def test_it_opens_with_the_clear_changes_and_keeps_the_tables_behind_a_flag(cli):
    asked = ["--players", 2, "--variant", "target=40", "--variant", "target=25", "--games", 200]
    short = cli("electrician", "compare", *asked, "--seed", 1).stdout
    assert len(short.splitlines()) < 25
    assert re.search(r"Clearly changed:\n  Rounds up from 6\.\d\d to 9\.\d\d: \+\d", short)
    assert "target=25\n=========\n\nNothing clearly changed." in short
    long = cli("electrician", "compare", *asked, "--seed", 1, "--tables").stdout
    assert long.startswith(short.partition("\n\ntarget=25")[0])
    assert len(long.splitlines()) > 120


@pytest.mark.parametrize(
    ("figures", "count", "errors"), [(1, 10**6, 1.960), (50, 10**6, 3.291), (50, 11, 4.587)]
)
def test_the_bar_for_a_clear_change_is_students_at_bonferronis_level(figures, count, errors):
    assert errors_to_be_clear(figures, count) == pytest.approx(errors, rel=0.01)


def test_flukes_are_marked_in_the_tables_but_are_not_clear():
    # The same cards under other names meet other shuffles, and play the same game.
    renamed = "event_deck.scavenger=0,cards.finder.draw=2,event_deck.finder=5"
    asked = {"figures": ["wins_by_seat", "solved", "solved_alone", "points_per_part"], "games": 60}
    runs = [electrician.compare([renamed], seed=seed, **asked).variants[0] for seed in range(6)]
    found = [one for run in runs for one in run.differences.values()]
    assert sum(one.verdict != "within the noise" for one in found) > 0
    assert not any(one.clear for one in found)


def test_sweeps_of_one_range_stand_side_by_side():
    variants = ["hand_size=4:5", "hearts=sprint,hand_size=4:5"]
    text = str(parkour.compare(variants, bots=["greedy"], figures=["score"], games=9, seed=1))
    assert re.search(r"greedy: score +in force +hearts=sprint\n  hand_size=4 ", text)


@pytest.mark.parametrize(
    "asked",
    [
        "compare --variant targt=3",
        "compare --variant targt=3:5",
        "compare --variant hand_size=4 --set targt=3",
        "balance --vary targt=3:5 --want score=1:2",
        "solve --seed 1 --set targt=3",
    ],
)
def test_a_misspelt_option_is_answered_with_the_games_own(cli, asked):
    message = cli("parkour", *asked.split()).stderr
    assert "combo_bonus" in message
    assert "target" not in message
