from random import Random

import pytest

from tests.logic.reference import all_routes, every_link, holds, random_puzzle
from tests.support import cases
from wiresolve import InputError
from wiresolve.logic import LEVELS, LogicPuzzle, Mark, generate, hint, solve
from wiresolve.logic.steps import links_along


@pytest.mark.parametrize("level", LEVELS)
def test_following_the_hints_solves_a_puzzle_within_its_level(level):
    for made in generate(6, level=level, count=3, seed=1):
        marks = []
        while (found := hint(made.puzzle, marks)).status == "step":
            assert found.marks and not set(found.marks) & set(marks)
            assert all(holds(mark, made.puzzle, made.route) for mark in found.marks)
            assert LEVELS.index(found.step.level) <= LEVELS.index(level)
            assert found.step.technique != "links-complete"
            marks += found.marks
        assert found.status == "solved"


def test_any_right_marks_get_a_step_within_the_level():
    rng = Random(1)
    for made in generate(6, level="hard", count=20, seed=2):
        links = rng.sample(sorted(every_link(made.puzzle.board)), 6)
        marks = [Mark(cells, holds(Mark(cells, True), made.puzzle, made.route)) for cells in links]
        found = hint(made.puzzle, marks)
        assert found.status == "step" and found.step.level != "expert"


def test_a_mistake_is_named_exactly_when_no_route_has_all_the_marks():
    statuses = set()
    for seed in range(70):
        puzzle, rng = random_puzzle(seed), Random(seed)
        routes, links = all_routes(puzzle), sorted(every_link(puzzle.board))
        places = [rng.choice(links)[: rng.choice([1, 2])] for _ in range(rng.randrange(4))]
        marks = [Mark(cells, rng.random() < 0.5) for cells in places]
        fitting = [route for route in routes if all(holds(mark, puzzle, route) for mark in marks)]
        found = hint(puzzle, marks)
        statuses.add(found.status)
        assert (found.status == "unsolvable") == (not routes)
        assert (found.status == "mistake") == bool(routes and not fitting)
        if found.status == "step":
            assert all(holds(mark, puzzle, route) for mark in found.marks for route in fitting)
        if found.status == "mistake":
            earlier = marks[: marks.index(found.marks[0])]
            for route in routes:
                assert not all(holds(mark, puzzle, route) for mark in [*earlier, *found.marks])
    assert statuses >= {"step", "mistake", "stuck", "unsolvable"}


def test_a_step_never_rests_on_knowing_the_answer():
    puzzles = (LogicPuzzle.from_dict(case) for case in cases("logic") if case["kind"] == "one")
    beyond = next(it for it in map(solve, puzzles) if not it.level)
    marks = [mark for step in beyond.steps for mark in step.marks]
    assert hint(beyond.puzzle, marks).status == "stuck"


@pytest.mark.parametrize(
    ("mark", "why"),
    [
        (Mark(((3, 1),), False), "It goes against what the board shows."),
        (Mark(((1, 3),), True), "Suppose that (1, 3) is on the route."),
    ],
)
def test_a_mistake_comes_with_its_reason(mark, why):
    found = hint("S . H\n. . . 1\n. . E\nhand: 2S C", [mark])
    assert (found.status, found.marks) == ("mistake", (mark,))
    assert why in found.says


def test_the_whole_route_is_solved_whichever_of_several_it_is():
    puzzle = LogicPuzzle.parse("S . .\n. . .\n. . E")
    solution = solve(puzzle)
    for route in ("ESES", solution.other):
        assert hint(puzzle, links_along((1, 1), route)).status == "solved"


def test_a_mark_off_the_board_is_refused():
    with pytest.raises(InputError, match=r"\(4, 1\) is off the 3x1 board"):
        hint("S . E", [Mark(((3, 1), (4, 1)), True)])
