import json
import sys
from collections import Counter
from statistics import fmean

import pytest

from tests.lab.support import rows_of
from tests.support import needs_compiled
from wiresolve import Rules, electrician, parkour
from wiresolve.common.text import shell_word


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


@needs_compiled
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
        ("compare --variant hand_size=3:5", "other game"),
        ("compare --variant target=30:20", "low to high"),
        ("compare --variant target=1:999", "add a step"),
        ("compare --variant target=0:9", "from 1 to the limit"),
        ("compare --variant target=1:3,helpers=0:2", "one range"),
        ("compare --variant target=9 --figure round", "did you mean rounds"),
        ("balance --vary target --want rounds=5:6", "write a range"),
        ("balance --vary target=1.5:9 --want rounds=5:6", "whole numbers"),
        ("balance --vary finish_round=0:1 --want rounds=5:6", "is a switch"),
        ("balance --vary target=5:9 --vary target=6:9 --want rounds=5:6", "already has a range"),
        ("balance --vary event_deck.thef=0:3 --want rounds=5:6", "did you mean theft"),
        ("balance --vary finish_round --want rounds=6", "its band"),
        ("balance --vary finish_round --want rounds=nan:inf", "its band"),
        ("balance --vary finish_round --want rounds=6:5", "low to high"),
        ("balance --vary finish_round --want rounds=1:2 --want rounds=3:4", "no room"),
        ("balance --vary finish_round --want wins_by_seat.4=0:1", "wins_by_seat.3"),
        ("balance --vary finish_round --want wins_by_seat.*=47:53", "47%:53%"),
        ("balance --vary finish_round --want unfinished=0:5", "share of 1"),
        ("balance --vary finish_round --want event.theft=-5:0", "share of 1"),
        ("balance --vary finish_round --want rounds=10:11%", "leave out the %"),
        ("balance --vary finish_round --want rounds=5:6 --budget 0", "the budget"),
        ("balance --vary finish_round --want rounds=5:6 --games 0", "number of games"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(cli, flags, cause):
    result = cli("electrician", *flags.split())
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("module", "flags", "extra"),
    [
        ("matplotlib", "simulate --plot a.png", "plot"),
        ("distributed", "simulate --scheduler inproc://none", "cluster"),
        ("optuna", "balance --vary hand_size=3:9 --want score=5:6", "balance"),
    ],
)
def test_a_missing_extra_says_how_to_get_it(cli, monkeypatch, module, flags, extra):
    monkeypatch.setitem(sys.modules, module, None)
    result = cli("parkour", *flags.split())
    assert (result.exit_code, f"pip install {shell_word(f'.[{extra}]')}" in result.stderr) == (
        2,
        True,
    )


@pytest.mark.parametrize(
    "flags",
    [
        "simulate --rules r.toml --csv r.toml",
        "simulate --bot b.py:bot --csv b.py",
        "simulate --csv a.svg --plot ./a.svg",
        "compare --variant r.toml --csv r.toml",
        "balance --vary target=9:20 --want rounds=1:3 --rules r.toml --write r.toml",
        "balance --vary target=9:20 --want rounds=1:3 --csv a.toml --write a.toml",
    ],
)
def test_no_output_overwrites_an_input_or_another_output(cli, tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    files = {"r.toml": "target = 9", "b.py": "bot = print"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = cli("electrician", *flags.split())
    assert (result.exit_code, "same file" in result.stderr) == (2, True)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == files
