"""The CP-SAT model of a logic puzzle, with a user's own rules."""

from itertools import combinations
from random import Random

import pytest

from tests.logic.reference import all_routes, every_link, holds, random_reel_puzzle
from wiresolve import InputError, LimitError
from wiresolve.grid.cells import follow
from wiresolve.logic import Mark, check
from wiresolve.logic.model import Model
from wiresolve.solver.cpsat import Outcome, run_model

OPEN = "S . . .\n. . . .\n. . . .\n. . . E"


def assert_agrees(solution, routes):
    found = {solution.route, solution.other} - {None}
    assert len(found) == min(2, len(routes)) and found <= set(routes)
    assert (bool(solution), solution.unique) == (bool(routes), len(routes) == 1)


def touches_itself(puzzle, route):
    cells = list(enumerate(follow(puzzle.board.start, route)))
    pairs = combinations(cells, 2)
    return any(j > i + 1 and abs(x - u) + abs(y - v) == 1 for (i, (x, y)), (j, (u, v)) in pairs)


def test_the_snake_rule_leaves_just_the_routes_that_never_touch_themselves():
    for puzzle in map(random_reel_puzzle, range(30)):
        model = Model(puzzle)
        for (one, other), link in model.links.items():
            model.cp.add(link == 1).only_enforce_if(model.on[one], model.on[other])
        assert_agrees(
            model.solve(), [r for r in all_routes(puzzle) if not touches_itself(puzzle, r)]
        )


def test_any_sum_of_cells_and_links_can_be_required_or_made_the_objective():
    for seed in range(100, 130):
        puzzle, rng = random_reel_puzzle(seed), Random(seed)
        model, links = Model(puzzle), sorted(every_link(puzzle.board))
        places = [rng.choice(links)[: rng.choice([1, 2])] for _ in range(5)]
        total = sum(model.links[it[::-1]] if it[1:] else model.on[it[0]] for it in places)
        score = {
            r: sum(holds(Mark(it, True), puzzle, r) for it in places) for r in all_routes(puzzle)
        }
        model.cp.add(total >= 2)
        model.cp.maximize(total)
        assert_agrees(best := model.solve(), [route for route in score if score[route] >= 2])
        assert not best or score[best.route] == max(score.values())


def test_no_loop_apart_from_the_route_meets_a_constraint():
    model = Model("S E # . .\n. . # . .")
    model.cp.add(model.on[4, 1] == 1)
    assert model.solve().status == "unsolvable"


def test_solving_leaves_the_model_as_it_was_and_its_answer_draws_itself():
    model = Model(OPEN)
    model.cp.new_bool_var("unused")
    model.cp.add(model.on[4, 1] == 1)
    model.cp.minimize(sum(model.on.values()))
    assert model.solve().route == model.solve().route == "EEESSS"
    assert model.solve().to_svg().startswith("<svg")
    assert len(model.links) == 24 and ((2, 1), (1, 1)) in model.links


def test_a_route_that_is_not_proved_the_best_is_given_and_marked(monkeypatch):
    model = Model(OPEN)
    assert model.solve().optimal is None
    model.cp.maximize(sum(model.on.values()))
    assert model.solve().optimal and len(model.solve().route) == 14

    def cut_short(*args, **parameters):
        return run_model(*args, **parameters)._replace(outcome=Outcome.FEASIBLE)

    monkeypatch.setattr("wiresolve.logic.model.run_model", cut_short)
    found = model.solve()
    assert (found.status, found.optimal, found.unique) == ("solved", False, None)
    assert check(OPEN, found.route) and "proved the best" in found.reason


def test_time_running_out_is_never_a_no_and_a_broken_model_is_refused():
    model = Model(OPEN)
    with pytest.raises(LimitError):
        bool(model.solve(time_limit=0))
    model.cp.new_int_var(1, 0, "impossible")
    with pytest.raises(InputError, match="cannot take the model"):
        model.solve()
