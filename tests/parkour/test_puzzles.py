"""Combo puzzles, held to the plain rules: every legal run of the hand is listed."""

import pytest

from tests.parkour.support import HEART_RULES, all_runs
from tests.support import json_lines
from wiresolve import InputError, Rules
from wiresolve.parkour import View, best_combo, generate
from wiresolve.parkour.cards import RANKS
from wiresolve.parkour.rules import obstacles_in

LENGTHS = {"easy": 3, "medium": 4, "hard": 5}
RULES = [Rules().changed(hearts=hearts) for hearts in HEART_RULES]
RULES.append(Rules().changed(ranks={"A": 1, "J": 10, "Q": 10, "K": 10}))
RULES.append(Rules().changed(ranks=dict(zip(RANKS, range(10, 23), strict=True))))  # few sums fit


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("level", LENGTHS)
def test_a_puzzle_has_one_answer_and_its_cheapest_start_is_wrong(level, rules):
    def value(payment):
        return sum(rules.parkour.ranks[card.rank] for card in payment.cards)

    for puzzle in generate(level=level, count=3, seed=1, rules=rules):
        view = View.parse(puzzle.hand, [puzzle.lane], rules=rules)
        runs = [run.payments for run in all_runs(view) if run.payments]
        assert len(obstacles_in(view, puzzle.lane)) == LENGTHS[level]
        assert [run for run in runs if len(run) == LENGTHS[level]] == [puzzle.payments]
        assert min(value(run[0]) for run in runs) < value(puzzle.payments[0])
        assert best_combo(puzzle.hand, [puzzle.lane], rules=rules).payments == puzzle.payments


def test_a_hint_names_an_obstacle_and_its_answer_is_among_the_choices():
    for puzzle in generate(level="hard", count=20, seed=2):
        [paid] = [paid for paid in puzzle.payments if f"about {paid.obstacle} " in puzzle.hint]
        choices = puzzle.hint.rpartition(": ")[2].strip(".").replace(" or ", ", ").split(", ")
        assert "+".join(paid.cards) in choices


def test_no_two_are_alike_and_each_seed_makes_its_own_puzzle_again():
    puzzles = list(generate(level="easy", count=150, seed=3))
    ranks = [
        frozenset(tuple(card.rank for card in (paid.obstacle, *paid.cards)) for paid in it.payments)
        for it in puzzles
    ]
    assert len(set(ranks)) == 150
    assert [next(generate(level="easy", seed=it.seed)) for it in puzzles[::50]] == puzzles[::50]


def test_ranks_that_allow_no_puzzle_are_refused_by_name():
    with pytest.raises(InputError, match="ranks"):
        next(generate(level="easy", seed=1, rules=Rules().changed(ranks=dict.fromkeys(RANKS, 1))))


def test_a_bad_level_is_refused_at_the_call():
    with pytest.raises(InputError, match="did you mean hard"):
        generate(level="harder")


def test_the_command_shows_the_answer_only_when_asked(cli):
    command = ("parkour", "generate", "--level", "hard", "--seed", 1)
    puzzle = next(generate(level="hard", seed=1))
    told = str(puzzle.payments[0])
    plain, helped = cli(*command).stdout, cli(*command, "--hint", "--answer").stdout
    assert (told in plain, "Think about" in plain, "seed 1" in plain) == (False, False, True)
    assert (told in helped, "Think about" in helped) == (True, True)
    first, second = json_lines(cli(*command, "--count", 2, "--json").stdout)
    assert first == puzzle.to_dict() != second
    assert {"hand", "lane", "level", "payments", "seed"} <= set(first)
