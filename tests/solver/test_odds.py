import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, count, product

import pytest
from hypothesis import given, settings

from tests import reference
from tests.strategies import boards, hands, puzzle_rules
from tests.support import cases
from wiresolve import Board, Hand, Part, Rules, can_solve, draw_odds, draw_table, hand_odds
from wiresolve.common import limits
from wiresolve.common.loading import kernels_are_compiled

THROWS = list(product(range(1, 7), repeat=2))
SMALL_DECK = {"straight": 3, "curve": 3, "three-way": 1, "four-way": 0, "double-straight": 2}


@pytest.mark.parametrize("case", cases("odds"), ids=str)
def test_the_cases(case):
    if "hand" in case:
        found = hand_odds(Hand.from_dict(case["hand"]), size=case["size"])
    else:
        found = draw_odds(Board.parse(case["board"]), case["draw"])
    assert str(found.fraction) == case["fraction"]


@pytest.mark.kernel
@pytest.mark.parametrize(("size", "rolls"), [(3, 2), (4, 1)])
@settings(max_examples=6)
@given(hands(6, 2), puzzle_rules)
def test_the_odds_equal_those_of_literal_dice(size, rolls, hand, rules):
    @cache
    def solves(start, end, obstacles):
        return can_solve(Board(size, size, start, end, obstacles), hand, rules=rules)

    lowered = [(min(x, size), min(y, size)) for x, y in THROWS]
    fallen = Counter(
        frozenset(cell for cell in cells if max(cell) <= size)
        for cells in product(THROWS, repeat=rolls)
    )
    chance = Fraction(0)
    for start in lowered:
        ends = [end for end in lowered if end != start]
        wins = sum(
            ways * solves(start, end, cells - {start, end})
            for end in ends
            for cells, ways in fallen.items()
        )
        chance += Fraction(wins, 36 * len(ends) * 36**rolls)
    assert hand_odds(hand, size=size, obstacles=rolls, rules=rules).fraction == chance


@settings(max_examples=25)
@given(boards(4), puzzle_rules)
def test_draw_odds_equal_those_of_every_literal_draw(board, rules):
    rules = rules.changed(part_deck=SMALL_DECK)
    deck = [Part(name) for name, copies in SMALL_DECK.items() for _ in range(copies)]
    for row in draw_table(board, rules=rules):
        draws = Counter(map(Hand.of, combinations(deck, row.draw)))
        wins = sum(ways for hand, ways in draws.items() if reference.best(board, hand, rules))
        assert row.fraction == Fraction(wins, draws.total())


def test_the_overall_odds_follow_the_size_die():
    found = hand_odds(Hand.parse("2S 2C"))
    three, four, five, six = (size.fraction for size in found.sizes)
    assert found.fraction == (3 * three + four + five + six) / 6
    assert found.points == pytest.approx((3 * 4 * three + 6 * four + 8 * five + 12 * six) / 6)
    lost = (1 + 2 + 3) * (1 - three) + 4 * (3 - four - five - six)
    assert found.parts_lost == pytest.approx(lost / 6)


def test_odds_that_run_out_of_time_are_a_marked_estimate(cli):
    asked = ["odds", "--hand", "4S 4C", "--size", 6, "--seed", 1, "--json"]
    exact, rushed = json.loads(cli(*asked).stdout), cli(*asked, "--time-limit", 0)
    size = json.loads(rushed.stdout)["sizes"][0]
    assert (rushed.exit_code, size["fraction"], size["exact"]) == (3, None, False)
    assert size["probability"] == pytest.approx(exact["probability"], abs=0.02)


def test_a_rich_hand_with_doubles_is_summed_exactly_and_fails_only_where_walled_off():
    rich = hand_odds(Hand.parse("10S 10C 6D"), time_limit=10 if kernels_are_compiled() else 600)
    assert (
        rich.fraction == hand_odds(Hand(four_way=36)).fraction == Fraction(87849390407, 87944693760)
    )


def test_no_clock_changes_an_estimate(monkeypatch):
    def estimates():
        rushed = {"seed": 1, "time_limit": 0}
        return hand_odds("2S 2C", size=5, **rushed), draw_odds("S../.#./..E", 5, **rushed)

    expected = estimates()
    assert all(odds.estimate for odds in expected)
    monkeypatch.setattr(limits, "monotonic", count(0, 0.01).__next__)
    assert estimates() == expected


@pytest.mark.parametrize(("costs", "lost"), [((0, 0, 0), 0), ((4, 1, 9), (4 + 1 + 5) / 3)])
def test_the_parts_lost_follow_the_house_rule_for_each_face(costs, lost):
    rules = Rules().changed(failure_cost=dict(zip("123", costs, strict=True)))
    found = hand_odds("5S", size=3, rules=rules)
    assert 0 < found.probability < 1
    assert found.parts_lost == pytest.approx((1 - found.probability) * lost)
