"""The open model, and `solve` and `check` with several ends, shapes and prices."""

import pickle
from collections import Counter
from itertools import combinations, combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ortools.sat.python import cp_model

import wiresolve
from tests.solver import brute_force
from tests.solver.brute_force import key, rank
from tests.strategies import boards, hands, puzzle_rules, walled_into_a_corner
from tests.support import cases
from wiresolve import (
    Board,
    Hand,
    InputError,
    LimitError,
    Model,
    Part,
    Rules,
    can_solve,
    check,
    solve,
)

SHAPES = {
    "bridge": "NS+EW",
    "two-curves": "NE+SW",
    "plug": "N",
    "hook": "NS/NE",
    "rails": "NS NS",
    "fork": "EW NSW",
    "underpass": "NS+EW EW",
    "stubs": "NE+S+W",
}
RING = "S../.#./..E"


class Case(NamedTuple):
    board: Board
    hand: dict
    prices: dict
    rules: Rules

    def ask(self, function, **more):
        hand = Hand.from_dict(self.hand, shapes=SHAPES)
        known = {"shapes": SHAPES, "prices": self.prices, "rules": self.rules}
        return function(self.board, hand, **known, **more)

    def layouts(self, more=()):
        hand = Counter(self.hand) + Counter(more)
        return brute_force.layouts(self.board, hand, SHAPES, self.rules.electrician)


def tiny(seed, most_parts=4):
    """A puzzle that the brute force can finish."""
    rng = Random(seed)
    width, height = rng.choice([(2, 2), (3, 2), (2, 3), (4, 1), (3, 2)])
    cells = [(x, y) for x in range(1, width + 1) for y in range(1, height + 1)]
    rng.shuffle(cells)
    ends, obstacles = rng.choice([1, 2, 2, 3]), frozenset(cells[4:][: rng.randrange(2)])
    board = Board(width, height, cells[0], cells[1], obstacles, tuple(cells[2 : 1 + ends]))
    kinds = [*map(str, Part), "curve", "three-way", *rng.sample(sorted(SHAPES), rng.randrange(4))]
    hand = Counter(rng.choices(kinds, k=rng.randint(most_parts - 1, most_parts)))
    prices = {name: rng.randint(1, 4) for name in hand if seed % 2}
    rules = Rules().changed(bare_end_points=rng.random() < 0.25, long_double=rng.random() < 0.75)
    return Case(board, dict(hand), prices, rules)


def covers(layout, cell):
    return any(at == cell for _, wires in layout for at, _ in wires)


@pytest.mark.parametrize("case", cases("networks")[::4], ids=lambda case: case["kind"])
def test_the_cases_have_their_prices(case):
    known = {"shapes": case.get("shapes"), "prices": case.get("prices")}
    hand = Hand.from_dict(case["hand"], shapes=known["shapes"])
    answer = solve(case["board"], hand, **known)
    assert (answer.price, answer.optimal) == (case["price"], case["price"] is not None)
    if answer:
        assert check(case["board"], hand, layout=answer.to_dict(), **known).price == case["price"]


@pytest.mark.parametrize("seed", range(6, 36))
def test_answers_are_each_layout_once_and_the_best_first(seed):
    case = tiny(seed)
    layouts, answers = case.layouts(), list(case.ask(Model).answers())
    assert Counter(key(answer.placements) for answer in answers) == Counter(layouts)
    ranks = [rank(key(answer.placements), case.prices) for answer in answers]
    assert ranks == sorted(ranks)
    assert [answer.optimal for answer in answers] == [each == ranks[0] for each in ranks]
    for answer in case.ask(solve), case.ask(solve, engine="cpsat"), case.ask(Model).solve():
        assert [rank(key(answer.placements), case.prices)] * bool(answer) == ranks[:1]


@pytest.mark.parametrize("seed", range(100, 124))
def test_a_constraint_and_an_objective_of_the_users_are_kept(seed):
    case = tiny(seed)
    model = case.ask(Model)
    cell, part = Random(seed).choice(sorted(model.covered)), next(iter(case.hand))
    model.cp.add(model.covered[cell] == seed % 3 % 2)
    model.cp.maximize(model.count[part])

    def merit(layout):
        return -sum(name == part for name, _ in layout), rank(layout, case.prices)

    allowed = [layout for layout in case.layouts() if covers(layout, cell) == seed % 3 % 2]
    answer = model.solve()
    assert [merit(key(answer.placements))] * bool(answer) == sorted(map(merit, allowed))[:1]
    assert Counter(key(each.placements) for each in model.answers()) == Counter(allowed)


@pytest.mark.parametrize("seed", range(200, 215))
def test_the_checker_takes_just_the_right_layouts(seed):
    case = tiny(seed, 3)._replace(prices={"curve": 2})
    right, ways = case.layouts(), list(case.ask(Model).laid)
    for size in range(4):
        every = list(combinations(ways, size))
        sample = Random(seed).sample(every, min(len(every), 100))
        for layout in [*sample, *(each for each in every if key(each) in right)]:
            assert case.ask(check, layout=layout).valid == (key(layout) in right), layout


@pytest.mark.parametrize("seed", range(301, 321))
def test_a_no_names_the_fewest_parts_to_add(seed):
    case = tiny(seed, 2)
    answer = case.ask(solve)
    if answer or not answer.missing:
        assert bool(answer) == bool(case.layouts({} if answer else {"four-way": 6}))
        return
    assert case.layouts(answer.missing[0].to_dict())
    kinds = ["straight", "curve", "double-straight"]
    if case.board.more_ends or answer.hand.shapes:
        kinds = {*map(str, Part), *case.hand}
    fewer = combinations_with_replacement(kinds, len(answer.missing[0]) - 1)
    assert not any(case.layouts(more) for more in fewer)


@pytest.mark.parametrize("seed", range(400, 415))
def test_help_takes_the_fewest_helpers_then_parts_and_then_the_lowest_price(seed):
    case, lent = tiny(seed, 2), {"A": {"curve": 1, "three-way": 1}, "B": {"four-way": 1}}
    merits = [
        (len(team), (Counter(name for name, _ in laid) - Counter(case.hand)).total(), laid)
        for team in ("", "A", "B", "AB")
        for laid in case.layouts(sum((Counter(lent[name]) for name in team), Counter()))
    ]
    best = sorted((*loan, rank(laid, case.prices)) for *loan, laid in merits)[:1]
    answer = case.ask(solve, helpers={name: Hand.from_dict(lent[name]) for name in lent})
    loan = len(answer.borrowed), sum(map(len, answer.borrowed.values()))
    assert [(*loan, rank(key(answer.placements), case.prices))] * bool(answer) == best


@settings(max_examples=40)
@given(boards(6), hands(12, 4), st.lists(st.integers(1, 6), min_size=5, max_size=5), puzzle_rules)
def test_the_search_and_the_model_agree_on_prices(board, hand, costs, rules):
    known = {"prices": dict(zip(map(str, Part), costs, strict=True)), "rules": rules}
    searched = solve(walled_into_a_corner(board), hand, **known)
    modelled = Model(board, hand, **known).solve()
    assert (searched.price, searched.parts) == (modelled.price, modelled.parts)
    if searched:
        assert check(board, hand, route=searched.route, **known).price == searched.price


@pytest.mark.parametrize("seed", range(500, 524))
def test_a_rule_of_here_or_there_loses_no_layout(seed):
    case = tiny(seed)
    model = case.ask(Model)
    cells = Random(seed).sample(sorted(model.covered), 2)
    here, there = (model.covered[cell] for cell in cells)
    add, allows = [
        (lambda: model.cp.add_bool_or([here, there]), any),
        (lambda: model.cp.add(here != there), lambda pair: sum(pair) == 1),
        (lambda: model.cp.add_bool_or([~here, there]), lambda pair: pair != [True, False]),
        (lambda: model.cp.add(here + there <= 1), lambda pair: not all(pair)),
    ][seed % 4]
    add()
    kept = [laid for laid in case.layouts() if allows([covers(laid, cell) for cell in cells])]
    answer, ranks = model.solve(), sorted(rank(laid, case.prices) for laid in kept)
    assert [rank(key(answer.placements), case.prices)] * bool(answer) == ranks[:1]


def test_here_or_there_is_proved_on_an_open_board():
    model = Model(Board(8, 8, (1, 1), (8, 1)), "12S 8C 2T 2D")
    model.cp.add_bool_or([model.covered[3, 6], model.covered[6, 7]])
    answer = model.solve()
    assert (answer.parts, answer.optimal) == (11, True)


def test_no_detached_loop_meets_a_constraint():
    model = Model("SE#../###..", "9C 9X")
    model.cp.add(model.covered[4, 1] == 1)
    answer = model.solve()
    assert (answer.status, answer.missing) == ("unsolvable", None)
    assert "constraints that were added" in answer.reason
    assert cp_model.CpSolver().solve(model.cp) == cp_model.INFEASIBLE


def test_a_bridge_lets_the_wire_cross_itself_but_powers_no_dead_wire():
    shapes = {"bridge": "NS+EW"}
    answer = solve("#S#/E../#..", "2S 3C, 1 bridge", shapes=shapes)
    assert (answer.parts, answer.route) == (3, "SW")
    model = Model("#S#/E../#..", "2S 3C, 1 bridge", shapes=shapes)
    model.cp.add(model.count["bridge"] == 1)
    assert model.solve().route == "SSENWW"
    assert not solve("#S#/E.E/#E#", "9S, 1 bridge", shapes=shapes)


def test_a_one_cell_double_straight_is_no_bridge():
    rules, shapes = Rules().changed(long_double=False), {"bridge": "NS+EW"}
    board, hand = "#S#/E../#E.", "2S 3C D, 1 bridge"
    model = Model(board, hand, shapes=shapes, rules=rules)
    model.cp.add(model.count["bridge"] == 1)
    layout = model.solve().to_dict()["placements"]
    assert check(board, hand, layout=layout, shapes=shapes, rules=rules)
    layout[1] = {"part": "double-straight", "cells": [[2, 2]], "ports": "NESW"}
    assert not check(board, hand, layout=layout, shapes=shapes, rules=rules)


def test_the_objective_is_the_price_in_any_solver_and_every_variable_is_named():
    model, solver = Model(RING, "4S 2C X", prices={"S": 2, "curves": 7}), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    assert solver.solve(model.cp) == cp_model.OPTIMAL
    assert solver.objective_value == model.solve().price == 9
    names = [variable.name for variable in model.cp.proto.variables]
    assert len(set(names) - {""}) == len(names)


def test_a_model_may_be_solved_changed_and_solved_again():
    model = Model(RING, "4S C")
    first = model.solve()
    model.cp.add(model.laid[first.placements[2]] == 0)
    assert {first.route, model.solve().route} == {"EESS", "SSEE"}
    assert pickle.loads(pickle.dumps(first)) == first
    assert Model(RING, "4S").solve().missing == (Hand(curve=1),)


@pytest.mark.parametrize("objective", ["fraction", "none", "constant"])
def test_any_kind_of_objective_and_spare_variables_repeat_no_answer(objective):
    model = Model("S./.E", "3C")
    expected = Counter(answer.placements for answer in model.answers())
    model.cp.new_int_var(0, 10**6, "of no account")
    if objective == "none":
        model.cp.clear_objective()
    else:
        model.cp.minimize(0.5 * model.covered[2, 1] if objective == "fraction" else 7)
    assert Counter(answer.placements for answer in model.answers()) == expected
    assert model.solve().placements in expected


def test_the_graph_joins_the_parts_of_any_layout():
    model = Model("S.E/.../..E", "3S 2C T D")
    assert set(model.graph) == set(model.laid)
    for answer in islice(model.answers(), 5):
        assert nx.is_connected(model.graph.subgraph(answer.placements))
    assert all(set(one.cells).isdisjoint(other.cells) for one, other in model.graph.edges)
    assert Model("SE", "2S").graph.number_of_edges() == 1


def test_a_limit_is_never_a_no():
    model = Model("S.E/..E", "9X")
    assert model.solve(time_limit=0).status == "unknown"
    assert solve("S.E/..E", "9X", time_limit=0).status == "unknown"
    assert solve(RING, "9X", prices={"X": 2}, time_limit=0).status == "unknown"
    with pytest.raises(LimitError):
        next(model.answers(time_limit=0))
    with pytest.raises(LimitError):
        can_solve("S.E/..E", "9X", time_limit=0)


def test_a_model_that_is_too_large_or_invalid_is_refused():
    with pytest.raises(InputError, match="past the limit of 300,000"):
        Model(Board(200, 200, (1, 1), (200, 200)), "900S 900C")
    with pytest.raises(InputError, match="past the limit of 700,000"):
        solve(Board(200, 200, (1, 1), (9, 1), more_ends=((9, 2), (9, 3), (9, 4), (9, 5))), "99X")
    model = Model(RING, "5X")
    model.cp.new_int_var(1, 0, "empty")
    with pytest.raises(InputError, match="CP-SAT refuses"):
        model.solve()


def test_a_hand_of_shapes_is_a_value_like_any_other():
    hand = Hand.parse("2S, 3 bridges + a hook, two-curves x2", shapes=SHAPES)
    assert hand.to_dict() == {"straight": 2, "bridge": 3, "hook": 1, "two-curves": 2}
    assert (
        hand == Hand.parse(str(hand), shapes=SHAPES) == Hand.parse(hand.in_words(), shapes=SHAPES)
    )
    assert hand == eval(repr(hand)) == Hand.of(hand) == hand + hand - hand
    assert (len(hand), hand.holds(hand + hand), (hand + hand).holds(hand)) == (8, False, True)
    assert solve("S/E", pickle.loads(pickle.dumps(hand))).parts == 1


def test_everything_else_refuses_several_ends_and_shapes_by_name():
    hooks = Hand.parse("3 hooks", shapes=SHAPES)
    for ask in wiresolve.grade, wiresolve.count_routes:
        with pytest.raises(InputError, match="several ends"):
            ask(Board.parse("S.E/..E"), "5X")
        with pytest.raises(InputError, match="shapes"):
            ask(RING, hooks)
    for ask in wiresolve.needs, wiresolve.draw_table:
        with pytest.raises(InputError, match="several ends"):
            ask("S.E/..E")
    for hand in hooks, "3 hooks":
        with pytest.raises(InputError, match="shapes"):
            wiresolve.hand_odds(hand)
        with pytest.raises(InputError, match="shapes"):
            next(wiresolve.generate(4, hands=[hand], seed=1))


def test_the_price_with_fractions_may_be_maximised():
    model = Model("SE..", "4S")
    model.cp.maximize(cp_model.LinearExpr.weighted_sum([model.count["straight"]], [1.0]) + 0.5)
    assert model.solve().parts == 4


def test_the_placements_of_solve_are_keys_of_the_model():
    model, layout = Model("E..S", "2D"), solve("E..S", "D", helpers={"A": "D"}).placements
    model.cp.add_bool_or(~model.laid[laid] for laid in layout)
    assert not model.solve()


def test_one_name_cannot_stand_for_two_shapes():
    hooks, rods = (Hand.parse("2 hooks", shapes={"hook": it}) for it in ("NS/NE", "EW"))
    for more in {"helpers": {"A": rods}}, {"shapes": {"hook": "EW"}}:
        with pytest.raises(InputError, match="two different shapes are named 'hook'"):
            solve(RING, hooks, **more)


def test_an_answers_json_defines_every_shape_that_it_names():
    known = {"shapes": SHAPES, "prices": {"hook": 2, "plug": 3}}
    data = solve("S./.E", "C", helpers={"A": "1 hook"}, **known).to_dict()
    assert (data["shapes"], data["prices"]) == ({"hook": "NS/NE"}, {"hook": 2})


def test_bare_neighbours_need_no_part():
    rules = Rules().changed(bare_end_points=True)
    assert [answer.parts for answer in Model("ESE", "", rules=rules).answers()] == [0]
    assert solve("ESE", "", rules=rules).price == 0


@pytest.mark.parametrize("hand", ["2S", Hand(2), {"straight": 2}])
def test_a_bad_shape_is_refused_even_if_the_hand_has_none(hand):
    with pytest.raises(InputError, match="already means the curve"):
        solve("SE", hand, shapes={"bend": "NE"})


def test_a_priced_route_is_not_cut_short_where_spare_arms_meet():
    assert solve("SE/..", "4X", begun="SEN", prices={"X": 2}).route == "SEN"
