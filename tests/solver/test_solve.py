from functools import partial
from itertools import combinations_with_replacement, count

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import wiresolve
from tests import reference
from tests.strategies import boards, hands, parts, puzzle_rules, walled_into_a_corner
from tests.support import cases, needs_compiled
from wiresolve import Board, Hand, InputError, LimitError, Part, Rules, can_solve, check, solve
from wiresolve.common import limits
from wiresolve.solver import search as finder
from wiresolve.solver.kernels.budget import Stock

ENGINES = ["auto", "cpsat"]
RING = Board.parse("S../.#./..E")
PLAIN = [Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT]


def puzzle_of(case):
    return Board.parse(case["board"]), Hand.from_dict(case["hand"])


@pytest.mark.kernel
def test_the_small_cases_on_the_search():
    for case in cases("puzzles"):
        assert solve(*puzzle_of(case)).parts == case["parts"], case
        assert can_solve(*puzzle_of(case)) == (case["parts"] is not None), case


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("name", ["puzzles", pytest.param("large", marks=needs_compiled)])
def test_the_cases_are_proved(name, engine):
    for case in cases(name):
        if engine == "cpsat" and case["kind"] == "tight-100":
            continue  # right too, but slow
        answer = solve(*puzzle_of(case), engine=engine)
        assert answer.parts == case["parts"], case
        assert answer.optimal or answer.status == "unsolvable"


@pytest.mark.parametrize("engine", [pytest.param("auto", marks=pytest.mark.kernel), "cpsat"])
@settings(max_examples=300)
@given(board=boards(), hand=hands(fewest=2), rules=puzzle_rules, large=st.booleans())
def test_each_engine_equals_the_reference(engine, board, hand, rules, large):
    best = reference.best(board, hand, rules)
    board = walled_into_a_corner(board) if large else board
    answer = solve(board, hand, engine=engine, rules=rules)
    assert can_solve(board, hand, rules=rules) == bool(answer) == (best is not None)
    if answer:
        assert reference.cost(Hand.of(laid.part for laid in answer.placements)) == best
        assert check(board, hand, layout=answer.placements, rules=rules)
        assert check(board, hand, route=answer.route, rules=rules)
    assert engine == "auto" or answer.engine == "cpsat"


@pytest.mark.kernel
@given(boards(longest=10, most_obstacles=15), hands(16, 4), puzzle_rules)
def test_turning_mirroring_or_reversing_a_board_changes_nothing(board, hand, rules):
    copies = map(Board.parse, reference.turned_copies(board))
    assert len({solve(copy, hand, rules=rules).parts for copy in copies}) == 1


@settings(max_examples=300)
@given(boards(longest=8, most_obstacles=16), hands(24, 6), puzzle_rules)
def test_the_two_searches_agree_on_hands_too_rich_for_the_reference(board, hand, rules):
    large = walled_into_a_corner(board)
    assert solve(board, hand, rules=rules).parts == solve(large, hand, rules=rules).parts


@given(boards(longest=10, most_obstacles=15), hands(16, 4), parts, puzzle_rules)
def test_an_extra_part_never_hurts(board, hand, part, rules):
    before = solve(board, hand, rules=rules)
    assume(before)
    assert solve(board, hand + part, rules=rules).parts <= before.parts


@pytest.mark.parametrize("engine", ENGINES)
@given(boards(4), hands(3), st.lists(hands(2, 1), min_size=1, max_size=3), puzzle_rules)
def test_help_takes_the_fewest_helpers_then_the_fewest_parts(engine, board, hand, lent, rules):
    helpers = dict(zip("ABC", lent, strict=False))
    answer = solve(board, hand, helpers=helpers, engine=engine, rules=rules)
    loan = len(answer.borrowed), sum(map(len, answer.borrowed.values()))
    assert (loan if answer else None) == reference.best_loan(board, hand, helpers, rules)
    assert all(helpers[name].holds(given) for name, given in answer.borrowed.items())
    assert hand.holds(Hand.of(laid.part for laid in answer.placements if laid.owner == "you"))


def test_a_fourth_helper_is_refused():
    with pytest.raises(InputError, match="limit of 3"):
        solve(RING, Hand(), helpers=dict.fromkeys("ABCD", Hand(1)))


@given(boards(4, 3), hands(3), puzzle_rules)
def test_missing_lists_exactly_the_smallest_additions(board, hand, rules):
    answer = solve(board, hand, rules=rules)
    assume(not answer)
    size = len(answer.missing[0]) if answer.missing else 5
    additions = [
        Hand.of(more) for n in range(size + 1) for more in combinations_with_replacement(PLAIN, n)
    ]
    mending = {more for more in additions if reference.best(board, hand + more, rules)}
    assert set(answer.missing) == mending


@pytest.mark.parametrize(
    ("board", "hand", "reason"),
    [
        ("S.#/.#./#.E", "9X", "walled off by the obstacles at (1, 3), (2, 2) and (3, 1)"),
        ("S../.#./..E", "2S C", "too few parts: it takes at least 5, and the hand has 3"),
        ("S../.#./..E", "6S", "the wrong kinds of part: every route has more bends"),
        ("S../.#./..E", "6C", "the wrong kinds of part: every route runs straight"),
    ],
)
def test_a_no_explains_itself(board, hand, reason):
    assert reason in solve(Board.parse(board), Hand.parse(hand)).reason


def test_a_walk_that_overlaps_itself_goes_to_cpsat():
    overlaps = [case for case in cases("large") if case["kind"] == "overlap"]
    assert "cpsat" in {solve(*puzzle_of(case)).engine for case in overlaps}


@pytest.mark.parametrize("engine", ENGINES)
def test_a_limit_that_ran_out_never_passes_for_a_no(engine, monkeypatch):
    board, hand = puzzle_of(next(case for case in cases("large") if case["kind"] == "tight-100"))
    monkeypatch.setattr(limits, "monotonic", count().__next__)  # each look takes a second
    answer = solve(board, hand, engine=engine, time_limit=1.5)
    assert (answer.status, answer.parts, answer.missing) == ("unknown", None, None)
    with pytest.raises(LimitError):
        bool(answer)
    with pytest.raises(LimitError):
        can_solve(board, hand, time_limit=0)


def test_a_board_exports_its_free_cells_to_networkx():
    graph = RING.to_graph()
    assert (len(graph), graph.number_of_edges(), graph.graph["end"]) == (8, 8, (3, 3))


@pytest.mark.parametrize("case", cases("open"), ids=str)
@needs_compiled
def test_an_open_board_is_proved_by_the_search(case):
    side = case["side"]
    answer = solve(Board(side, side, (1, 1), (side, side)), Hand.from_dict(case["hand"]))
    assert (answer.parts, answer.optimal, answer.engine) == (case["parts"], True, "search")


@pytest.mark.parametrize(
    ("hand", "parts"),
    [("34S 36C 8X 68D", 131), ("136C 4X 42D", 157), ("78C 65D", 135), ("45C 77D", None)],
)
def test_ties_on_an_open_board_take_little_work(hand, parts):
    """The last two hands have a double that no route of the shortest length can use."""
    board, options = Board(100, 100, (1, 1), (100, 100)), Rules().electrician
    search = finder.Finder(board, options, finder.NO_DEADLINE, "search", most_work=5000)
    assert search.fewest_parts(Stock.of(Hand.parse(hand), options).budget()) == parts


@given(boards(8, 6), st.integers(0, 12), st.integers(0, 1), st.integers(1, 7), puzzle_rules)
@settings(max_examples=300)
def test_the_two_searches_agree_on_curves_and_doubles(board, curves, wilds, doubles, rules):
    hand, large = Hand(0, curves, 0, wilds, doubles), walled_into_a_corner(board)
    assert solve(board, hand, rules=rules).parts == solve(large, hand, rules=rules).parts


def test_no_clock_changes_the_reason_the_missing_parts_or_the_grade(monkeypatch):
    def answers():
        board = walled_into_a_corner(RING)
        return solve(board, "4S", time_limit=None), solve(board, "4S C", time_limit=None)

    no, yes = answers()
    expected = no.to_dict(), yes.grade
    assert (no.missing, yes.grade.difficulty) == ((Hand(curve=1),), "easy")
    monkeypatch.setattr(limits, "monotonic", count(0, 1e6).__next__)
    no, yes = answers()
    assert (no.to_dict(), yes.grade) == expected


def test_missing_parts_are_left_open_once_the_work_runs_out(monkeypatch):
    monkeypatch.setattr(finder, "SIDE_QUESTION_WORK", 0)
    answer = solve(RING, "4S")
    assert (answer.status, answer.missing) == ("unsolvable", None)


@pytest.mark.parametrize("more", [{}, {"prices": {"X": 2}}, {"helpers": {"A": "C X"}}])
def test_a_layout_in_hand_is_kept_when_the_time_runs_out(monkeypatch, more):
    monkeypatch.setattr("wiresolve.solver.path_model.shortest_path", lambda *_: ("EESS", False))
    answer = solve(RING, "4S X", engine="cpsat", **more)
    assert (answer.route, answer.optimal, answer.grade) == ("EESS", False, None)
    monkeypatch.setattr("wiresolve.solver.path_model.shortest_path", lambda *_: (None, False))
    assert solve(RING, "4S X", engine="cpsat", **more).status == "unknown"


def test_every_question_takes_text():
    word, letters, hand = "S../.#./..E", "2S 2C X", Hand(2, 2, 0, 1)
    for ask in (solve, can_solve, wiresolve.grade, wiresolve.count_routes):
        assert ask(word, letters) == ask(RING, hand)
    for ask in (wiresolve.needs, wiresolve.draw_table, partial(wiresolve.draw_odds, draw=5)):
        assert ask(word) == ask(RING)
    assert check(word, "2S", route="EESS", helpers={"Red": "2C X"}).valid
    assert solve(word, "4S", helpers={"Red": "C"}).borrowed == {"Red": Hand(curve=1)}
    assert wiresolve.hand_odds(letters, size=4) == wiresolve.hand_odds(hand, size=4)
    for given_hands in (letters, [letters], hand):
        assert next(wiresolve.generate(4, hands=given_hands, seed=1)).hands == (hand,)


@pytest.mark.parametrize("asked", [(None, "S"), ("SE", 3), ("SE", "2Q"), ("S.", "S")])
def test_what_is_no_board_or_hand_is_bad_input(asked):
    with pytest.raises(InputError):
        solve(*asked)


@pytest.mark.parametrize("board", [RING, walled_into_a_corner(RING)])
def test_legal_hands_may_be_pooled_past_the_limit(board):
    full = Hand(straight=limits.MAX_PARTS)
    assert solve(board, full, helpers={"A": full + Part.CURVE}).borrowed == {"A": Hand(curve=1)}
    assert solve(board, full, helpers={"A": full}).missing == (Hand(curve=1),)
    assert check(board, full, route="EESS", helpers={"A": full + Part.CURVE}).valid
    assert not can_solve(board, sum([full] * 3000, full))
