import re
from random import Random

import pytest

from tests.logic.reference import all_routes, every_link, holds, random_puzzle
from tests.support import cases
from wiresolve import InputError, Part
from wiresolve.logic import LEVELS, LogicPuzzle, Mark, generate, hint, solve
from wiresolve.logic.search.routes import Search
from wiresolve.logic.steps import links_along, links_laid
from wiresolve.logic.techniques.catalogue import TECHNIQUES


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


def test_a_step_does_not_wait_for_a_proof(monkeypatch):
    monkeypatch.delattr(Search, "every_route")
    slip = "logic2-10x10-ns11c-x8xx3x4xx7-4xxxxxxx3x-xx-7Z18S13H6H11E8H11B19"
    assert hint(slip).status == "step"
    assert hint("S . . 1\n. . .\n. . E").status == "step"


def test_a_hint_counts_the_hand_as_the_player_sees_it():
    """The parts that it says can be spared, and the cells that it names, add up to those left."""
    told = 0
    for theme, part, turns in (("few-curves", Part.CURVE, True), ("zigzag", Part.STRAIGHT, False)):
        for made in generate(6, level="hard", theme=theme, count=30, seed=1):
            puzzle, marks = made.puzzle, links_laid(made.puzzle.clues)
            for step in solve(puzzle).steps:
                spare = re.search(rf"has (?:only (\d+)|no) {part.value}s? to spare", step.says)
                if spare and not step.chain:
                    named = re.findall(r"\(\d+, \d+\)", step.says[: spare.start()])
                    left = puzzle.hand[part] - finished(puzzle, marks, turns)
                    assert int(spare[1] or 0) + len(named) == left, step.says
                    told += bool(named)
                marks += step.marks
    assert told >= 5


def finished(puzzle, marks, turns):
    """How many cells have both links, and have taken a part of that shape from the hand."""
    links = {mark.cells for mark in marks if mark.wire and len(mark.cells) == 2}
    cells = {cell for link in links for cell in link} - dict(puzzle.clues.laid).keys()
    axes = [[one[0] == two[0] for one, two in links if cell in (one, two)] for cell in cells]
    return sum(len(it) == 2 and (it[0] != it[1]) == turns for it in axes)


def test_no_sentence_needs_a_glossary():
    for technique in TECHNIQUES:
        words = " ".join(f"{it.look} {it.says}" for it in solve(technique.example).steps)
        assert not re.search(
            r"\b(terminal|loose end|north|east|south|west)", words + technique.teaches
        )


def test_a_step_does_not_count_a_cell_that_its_own_marks_force():
    steps = solve("logic2-7x7-1snc-xxxxx4x-2.4x6.6xx-xx-11L9H1S7BH7E8").steps
    says = " ".join(step.says for step in steps)
    assert "must run straight at (5, 3), and after that the hand has no straight to spare" in says
