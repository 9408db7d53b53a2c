from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parkour.support import all_runs, decks, rank_tables
from tests.support import cases
from wiresolve import LimitError, Rules
from wiresolve.parkour import Run, View, best_combo, top_combos
from wiresolve.parkour.cards import DECK, of_suit
from wiresolve.parkour.rules import check_move, passed_by


@pytest.mark.kernel
def test_the_known_combos():
    for case in cases("combos"):
        combo = best_combo(case["hand"], case["lanes"])
        cards = sum(len(payment.cards) for payment in combo.payments)
        assert (combo.obstacles, combo.rows, cards) == (
            case["obstacles"],
            case["rows"],
            case["cards"],
        )
        assert bool(combo) == (case["rows"] > 0)


def rank(view, run):
    value = sum(view.rules.parkour.ranks[card.rank] for card in run.cards)
    rows = len(passed_by(view, run))
    return -len(run.payments), -rows, len(run.cards), value


@pytest.mark.kernel
@pytest.mark.parametrize("hearts", ["open", "run-up", "sprint"])
@given(decks, rank_tables, st.integers(1, 8))
def test_the_top_combos_are_those_of_trying_every_run(hearts, deck, ranks, size):
    rules = Rules().changed(ranks=ranks, hearts=hearts)
    hand = deck[:size] if hearts == "sprint" else of_suit(deck, "S", "C", "H")[:size]
    rest = [card for card in deck if card not in hand]
    run_up = next(iter(of_suit(rest[7:], "H")), None) if hearts == "run-up" else None
    view = View.parse(hand, [rest[:5], rest[5:7]], run_up=run_up, rules=rules)
    runs = {(run.lane, len(run.payments), frozenset(run.cards)): run for run in all_runs(view)}
    needed = [
        run
        for (lane, beaten, cards), run in runs.items()
        if not any((lane, beaten, cards - {card}) in runs for card in cards)
    ]
    combos = top_combos(hand, view.lanes, 12, run_up=run_up, rules=rules)
    moves = [combo.move for combo in combos if combo]
    assert [rank(view, run) for run in moves] == sorted(rank(view, run) for run in needed)[:12]
    for move in moves:
        check_move(view, move)


def large_table(seed):
    rng = Random(seed)
    leads = rng.sample(of_suit(DECK, "S", "C"), 26)
    lane = of_suit(DECK, "D")[3:] + leads[16:]
    return View.parse(rng.sample(of_suit(DECK, "H"), 10) + leads[:16], [rng.sample(lane, 20)])


def cp_sat_cost(view, obstacles):
    """The least 1000 * cards + value that pays for the obstacles, or None."""
    from ortools.sat.python import cp_model

    model, value = cp_model.CpModel(), lambda card: view.rules.parkour.ranks[card.rank]
    plays = {
        (card, obstacle): model.new_bool_var("")
        for obstacle in obstacles
        for card in view.hand
        if obstacle.suit in ("D", card.suit) or card.suit == "H"
    }
    for card in view.hand:
        model.add_at_most_one(play for (held, _), play in plays.items() if held == card)
    for obstacle in obstacles:
        against = {card: play for (card, met), play in plays.items() if met == obstacle}
        model.add_exactly_one(play for card, play in against.items() if card.suit != "H")
        model.add(sum(value(card) * play for card, play in against.items()) >= value(obstacle))
    model.minimize(sum((1000 + value(card)) * play for (card, _), play in plays.items()))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.catch_sigint_signal = False
    return round(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else None


@pytest.mark.parametrize("seed", range(4))
def test_a_large_table_agrees_with_cp_sat(seed):
    view = large_table(seed)
    combo = best_combo(view.hand, view.lanes)
    check_move(view, combo.move)
    *_, cards, value = rank(view, combo.move)
    assert cp_sat_cost(view, view.lanes[0][: combo.obstacles]) == 1000 * cards + value
    assert cp_sat_cost(view, view.lanes[0][: combo.obstacles + 1]) is None


def test_running_out_of_time_is_never_no_combo():
    view = large_table(0)
    with pytest.raises(LimitError):
        top_combos(view.hand, view.lanes, 1000, time_limit=0)


def test_what_falls_short_is_given_for_each_lane():
    combo = best_combo("3S 2H", ["7S", "4H 9C"])
    assert combo.move == Run(2)
    assert [(s.obstacle, s.short_by) for s in combo.shortfalls] == [("7S", 2), ("9C", None)]


def test_the_cards_kept_and_drawn():
    combo = best_combo("8S 9C 2D", "7S 5H 8D", rules=Rules().changed(combo_bonus=3))
    assert (combo.kept, combo.draws) == (("2D",), 4)
