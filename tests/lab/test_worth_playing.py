"""The figures for whether a game is good, each worked out again from its definition."""

from itertools import pairwise
from statistics import fmean

import pytest

from tests.lab.support import rows_of
from tests.parkour.support import HEART_RULES
from wiresolve import Rules, electrician, parkour
from wiresolve.electrician.game import state_of
from wiresolve.electrician.moves import EventDrawn, PuzzleResult, TurnBegun
from wiresolve.parkour import Ahead, Run, Side


def real_choices(game):
    table, choices = parkour.Game.new(game.deck, rules=game.rules), 0
    for move in game.history:
        moves = parkour.sensible_moves(table.view())
        choices += len({"scout" if isinstance(m, Side | Ahead) else m for m in moves}) > 1
        table = table.play(move)
    return choices


@pytest.mark.parametrize("hearts", HEART_RULES)
def test_parkours_figures_are_as_defined(tmp_path, hearts):
    rules = Rules().changed(hearts=hearts, decline_draw=hearts == "run-up")
    bots, csv = ["seeker", "greedy"], tmp_path / "a.csv"
    seeker, greedy = parkour.simulate(games=60, bots=bots, rules=rules, seed=1, csv=csv).bots
    rows = rows_of(csv)[::2]
    games = [parkour.play_game("seeker", seed=int(row["seed"]), rules=rules) for row in rows]
    beaten = [sum(len(m.payments) for m in game.history if isinstance(m, Run)) for game in games]
    paid_for = sum(beaten) / sum(game.score for game in games)
    assert seeker.free_points.mean == pytest.approx(1 - paid_for)
    assert (seeker.free_points.mean == 0) == (hearts == "sprint")
    assert seeker.nothing_beaten.mean == beaten.count(0) / 60
    assert [int(row["choices"]) for row in rows] == list(map(real_choices, games))
    assert seeker.choices.mean == fmean(map(real_choices, games))
    assert seeker.skill.mean == pytest.approx(seeker.score.mean - greedy.score.mean)
    assert greedy.skill is None


def test_to_ask_for_skill_brings_greedy_in():
    found = parkour.compare(
        ["combo_bonus=3"], bots=["seeker"], figures=["skill"], games=200, seed=1
    )
    assert found.variants[0].differences["skill.seeker"].verdict == "higher"


def test_balance_can_choose_the_rule_for_hearts():
    found = parkour.balance(["hearts"], ["free_points.greedy=0:10%"], games=100, seed=1)
    assert (found.met, found.changes) == (True, {"hearts": "sprint"})


def idle_turns(game):
    """For each turn, whether it went by with no puzzle and no card that scores."""
    turns = []
    for note in state_of(game).notes:
        if isinstance(note, TurnBegun):
            turns.append(True)
        elif isinstance(note, PuzzleResult) or (
            isinstance(note, EventDrawn) and note.event == "easy-wire"
        ):
            turns[-1] = False
    return turns


@pytest.mark.parametrize("changes", [{}, {"finish_round": True, "max_rounds": 6}])
def test_the_table_games_figures_are_as_defined(tmp_path, changes):
    rules = Rules().changed(**changes)
    found = electrician.simulate(games=60, rules=rules, seed=1, csv=tmp_path / "a.csv")
    seeds = [int(row["seed"]) for row in rows_of(tmp_path / "a.csv")]
    games = [electrician.play_game(["steady"] * 3, seed=seed, rules=rules) for seed in seeds]

    def lead_changes(game):
        leaders = [s.index(max(s)) for s in game.round_scores if s.count(max(s)) == 1]
        return sum(before != after for before, after in pairwise(leaders))

    margins = [max(game.scores) - sorted(game.scores)[-2] for game in games if game.winners]
    assert found.lead_changes.mean == fmean(map(lead_changes, games))
    assert found.winning_margin.mean == fmean(margins)
    assert found.idle_turns.mean == fmean(turn for game in games for turn in idle_turns(game))
