"""The table game's quick ways to ask are held to `solve`."""

from dataclasses import replace
from random import Random

import pytest

from wiresolve import Hand, Rules, can_solve, solve
from wiresolve.grid.dice import fair_die, roll_board
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.solve import best_layout, count_solved


def some_hand(rng):
    most = rng.choice([1, 2, 2, 4, 200])
    return Hand(*[rng.randint(0, most) * (rng.random() < 0.7) for _ in range(5)])


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("long_double", [True, False])
def test_the_quick_layout_is_the_one_that_solve_gives(bare, long_double, cases=60):
    rules, rng = Rules().changed(bare_end_points=bare, long_double=long_double), Random(1)
    outcomes = set()
    for _ in range(cases):
        board = roll_board(fair_die(rng), rng.choice([3, 4, 5, 6, 6, 8, 9]), rng.randint(0, 14))
        hand, reserve = some_hand(rng), rng.choice([Hand(), some_hand(rng)])
        answer = solve(board, hand, helpers={"R": reserve}, rules=rules)
        unowned = tuple(replace(laid, owner=None) for laid in answer.placements)
        quick = best_layout(board, hand, reserve, rules.electrician)
        assert quick == (unowned if answer else None), (board, hand, reserve)
        outcomes.add((bool(answer), any(laid.owner == "R" for laid in answer.placements)))
    assert len(outcomes) == 3


@pytest.mark.kernel
@pytest.mark.parametrize(
    "setting", ["long_double=true", "long_double=false", "bare_end_points=true"]
)
def test_counting_many_verdicts_at_once_agrees_with_asking_for_each(setting):
    rules, rng = Rules().changed(setting), Random(1)
    for side in (3, 4, 5, 6, 9) * 4:
        boards = tuple(roll_board(fair_die(rng), side, 4) for _ in range(4))
        hand, *extras = (some_hand(rng) for _ in range(4))
        each = [can_solve(board, hand + extra, rules=rules) for board in boards for extra in extras]
        stocks = tuple(Stock.of(extra, rules.electrician) for extra in extras)
        assert count_solved(boards, hand, stocks, rules.electrician) == sum(each)
