import csv
import json
import sys
from collections import Counter
from statistics import fmean

import pytest

from wiresolve import InputError, Rules, electrician, parkour


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_figures_are_those_of_the_games_in_the_csv_file(tmp_path):
    bots, rules = ["random", "steady", "steady"], Rules().changed(finish_round=True)
    found = electrician.simulate(games=90, bots=bots, rules=rules, seed=1, csv=tmp_path / "a.csv")
    rows = rows_of(tmp_path / "a.csv")
    games = [
        electrician.play_game([row[f"bot_{s}"] for s in "123"], seed=int(row["seed"]), rules=rules)
        for row in rows
    ]
    assert [game.round for game in games] == [int(row["rounds"]) for row in rows]
    assert Counter(game.bots.index("random") for game in games) == {0: 30, 1: 30, 2: 30}
    assert found.rounds.mean == fmean(game.round for game in games)

    def won(game, seat):
        return (seat in game.winners) / len(game.winners)

    assert found.wins_by_seat[1].mean == pytest.approx(fmean(won(game, 2) for game in games))
    sixes = [one for game in games for one in game.puzzles if one.puzzle.size == 6]
    alone = fmean(one.solved and not one.puzzle.helpers for one in sixes)
    worth = sum(sum(one.points) for one in sixes) / sum(sum(one.parts) for one in sixes)
    assert (found.sizes[3].solved_alone.mean, found.sizes[3].points_per_part.mean) == (alone, worth)
    draws = [(drawn.event, won(game, drawn.seat)) for game in games for drawn in game.events]
    effect = fmean(w for event, w in draws if event == "scavenger") - fmean(w for _, w in draws)
    assert found.events[0].effect.mean == pytest.approx(effect)


def test_parkours_bots_play_the_same_deals(tmp_path):
    bots = ["greedy", "seeker", "clairvoyant"]
    found = parkour.simulate(games=300, bots=bots, seed=1, csv=tmp_path / "a.csv")
    greedy, seeker, clairvoyant = found.bots
    assert found.score.low < 6.127 < found.score.high
    assert clairvoyant.gap.mean == pytest.approx(clairvoyant.score.mean - greedy.score.mean)
    assert seeker.combos.low > greedy.combos.high
    assert sum(share.mean for share in greedy.endings.values()) == pytest.approx(1)
    scores = Counter(int(row["score"]) for row in rows_of(tmp_path / "a.csv")[::3])
    assert [share.mean for share in greedy.scores] == [
        scores[n] / 300 for n in range(max(scores) + 1)
    ]


@pytest.mark.parametrize("game", ["electrician", "parkour"])
def test_games_that_run_out_of_time_are_counted_and_shown(cli, game):
    asked = [game, "simulate", "--games", 20, "--seed", 1, "--time-limit", 0]
    result = cli(*asked, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["games"]) == (3, 20)
    assert f"{found['timed_out']} games ran out of time" in cli(*asked).stdout


def test_compare_finds_a_real_change_and_calls_none_noise():
    found = electrician.compare(["finish_round=true", "target=25"], games=400, players=2, seed=1)
    real, same = found.variants
    assert real.differences["wins_by_seat.1"].verdict == "lower"
    assert {change.verdict for change in same.differences.values()} == {"within the noise"}
    assert found.base == same.simulation == electrician.simulate(games=400, players=2, seed=1)


def test_a_variants_file_changes_only_what_it_names(cli, tmp_path):
    (tmp_path / "short.toml").write_text("[electrician]\ntarget = 9")
    asked = ["--set", "finish_round=true", "--variant", tmp_path / "short.toml", "--games", 2]
    rules = json.loads(cli("electrician", "compare", *asked, "--json").stdout)["variants"][0][
        "rules"
    ]
    assert (rules["target"], rules["finish_round"]) == (9, True)


def test_a_variant_may_be_several_changes_or_a_file(cli, tmp_path):
    (tmp_path / "house.toml").write_text("[parkour]\nhand_size = 7\ncombo_bonus = 2")
    variants = ["--variant", "hand_size=7, combo_bonus=2", "--variant", tmp_path / "house.toml"]
    result = cli("parkour", "compare", *variants, "--bot", "seeker", "--games", 100, "--json")
    one, other = json.loads(result.stdout)["variants"]
    assert one["differences"] == other["differences"]
    assert one["differences"]["score.seeker"]["verdict"] == "higher"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("simulate --games 0", "number of games"),
        ("simulate --players 5", "number of players"),
        ("simulate --players 2 --bot steady --bot steady --bot steady", "do not fit"),
        ("simulate --bot exprt", "did you mean expert"),
        ("simulate --workers 0", "number of workers"),
        ("simulate --plot chart.doc", ".png"),
        ("simulate --csv no/such/folder.csv", "cannot write"),
        ("compare --variant targt=3", "did you mean target"),
        ("compare --variant hand_size=3", "other game"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(cli, flags, cause):
    result = cli("electrician", *flags.split())
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)


def test_a_name_stays_text_in_the_csv_file_and_in_a_chart(tmp_path):
    variants = {"=SUM(A1) $\\bad$": Rules().changed(target=5)}
    found = electrician.compare(variants, games=3, seed=1, csv=tmp_path / "a.csv")
    found.plot(tmp_path / "a.svg")
    assert rows_of(tmp_path / "a.csv")[1]["rules"] == "'=SUM(A1) $\\bad$"
    assert "$\\bad$" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="name of its own"):
        electrician.compare({"in force": Rules()})


@pytest.mark.parametrize("game", ["electrician", "parkour"])
def test_even_one_game_gives_a_table_and_a_chart(cli, tmp_path, game):
    result = cli(game, "simulate", "--games", 1, "--seed", 1, "--plot", tmp_path / "a.png")
    assert (result.exit_code, "too few games" in result.stdout) == (0, True)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("module", "flags", "extra"),
    [("matplotlib", "--plot a.png", "plot"), ("distributed", "--scheduler 127.0.0.1:1", "cluster")],
)
def test_a_missing_extra_says_how_to_get_it(cli, monkeypatch, module, flags, extra):
    monkeypatch.setitem(sys.modules, module, None)
    result = cli("parkour", "simulate", *flags.split())
    assert (result.exit_code, f"pip install '.[{extra}]'" in result.stderr) == (2, True)
