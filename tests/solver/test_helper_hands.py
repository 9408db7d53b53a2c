from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import boards, hands
from wiresolve import Rules, can_solve, check, solve

RING, HELPERS = "S../.#./..E", {"Red": "2S", "Blue": "S C"}


@given(boards(), hands(), st.lists(hands(), max_size=3), st.integers(0, 2))
def test_no_more_helpers_are_called_on_than_the_rules_allow(board, hand, lent, most):
    helpers, rules = dict(zip("ABC", lent, strict=False)), Rules().changed(helpers=most)
    answer = solve(board, hand, helpers=helpers, rules=rules)
    pools = [sum(team, hand) for size in range(most + 1) for team in combinations(lent, size)]
    assert bool(answer) == any(can_solve(board, pool) for pool in pools)
    assert len(answer.borrowed) <= most
    for more in answer.missing or ():
        assert solve(board, hand + more, helpers=helpers, rules=rules)


def test_a_puzzle_that_takes_too_many_helpers_says_so():
    layout, rules = solve(RING, "S", helpers=HELPERS).placements, Rules().changed(helpers=1)
    answer = solve(RING, "S", helpers=HELPERS, rules=rules)
    assert answer.reason == "it takes more help, and the rules allow 1 helper on a puzzle"
    assert list(map(str, answer.missing)) == ["D"]  # with Blue, who has the curve
    for attempt in ({"route": "EESS"}, {"layout": layout}):
        assert check(RING, "S", helpers=HELPERS, **attempt)
        refused = check(RING, "S", helpers=HELPERS, rules=rules, **attempt)
        assert refused.reason == "the rules allow 1 helper on a puzzle"
