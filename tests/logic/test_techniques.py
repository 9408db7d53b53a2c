"""The techniques, held to exhaustive search."""

from dataclasses import replace

import pytest

from tests.logic.reference import all_routes, every_link, holds, less_one, random_puzzle
from tests.support import cases
from wiresolve.common.limits import Deadline
from wiresolve.logic import LEVELS, LogicPuzzle, Mark, generate, solve
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.logic.reasoning.wording import TECHNIQUES, cells_named, step_of
from wiresolve.puzzle.grid import beside

# Puzzles that call for the techniques which random ones seldom do.
RARER = [
    "logic1-5x5-3s9c-xx1x4-xxxxx-HE9H12S",
    "logic1-5x5-10c2d-4x3.3.2-4xx3.2-1E4S2H1B4H8",
    "logic1-5x5-6s5c-xxxxx-xxxxx-7BB1HB4E7S",
]


def checked_steps(puzzle, routes):
    """The techniques that were used, once their steps have been held to the routes."""
    deduction = Deduction(puzzle, Deadline(None))
    steps = [step_of(puzzle, reason) for reason in deduction.reasons()]
    for step in steps if routes else ():
        assert all(holds(m, puzzle, route) for m in step.marks for route in routes), (puzzle, step)
    assert not (deduction.broken and routes), puzzle
    assert deduction.route is None or routes == [deduction.route], puzzle
    return {step.technique for step in steps if routes}


def test_every_step_of_every_technique_holds_on_every_route():
    puzzles = [*map(random_puzzle, range(400)), *map(LogicPuzzle.parse, RARER)]
    used = set().union(*(checked_steps(puzzle, all_routes(puzzle)) for puzzle in puzzles))
    assert used == {name for name, _ in TECHNIQUES.values()} | {"suppose"}


@pytest.mark.kernel
def test_steps_hold_on_the_known_cases():
    for case in cases("logic")[::3]:
        checked_steps(LogicPuzzle.from_dict(case), case["routes"])


def test_steps_hold_on_larger_boards_that_lack_a_clue():
    for made in generate(8, level="hard", count=8, wild=2, doubles=3, seed=1):
        for name, clues in list(less_one(made.puzzle.clues))[::4]:
            if "laid" not in name:
                checked_steps(replace(made.puzzle, clues=clues), [made.route])


@pytest.mark.parametrize("level", LEVELS)
def test_a_graded_puzzles_steps_mark_every_link_that_is_not_laid_once(level):
    for made in generate((7, 6), level=level, count=4, seed=1):
        puzzle = made.puzzle
        marked = [m.cells for step in solve(puzzle).steps for m in step.marks if len(m.cells) == 2]
        laid = {
            Mark((cell, beside(cell, side)), True).cells
            for cell, ports in puzzle.clues.laid
            for side in ports
        }
        assert sorted(marked) == sorted(every_link(puzzle.board) - laid)


def test_a_step_is_never_harder_than_one_that_could_have_been_taken():
    for made in generate(6, level="expert", count=5, seed=2):
        earlier = []
        for step in solve(made.puzzle).steps:
            afresh = next(Deduction(made.puzzle, Deadline(None), earlier).reasons())
            assert afresh.level == step.level
            earlier += step.marks


def test_a_chain_is_short_and_easier_and_ends_in_a_contradiction():
    made = generate(7, level="expert", count=8, seed=3)
    chains = [step for one in made for step in solve(one.puzzle).steps if step.level == "expert"]
    assert len(chains) >= 16
    for step in chains:
        assert 1 <= len(step.chain) <= 5
        assert {link.level for link in step.chain} <= {"easy", "medium"}
        assert [bool(link.marks) for link in step.chain] == [True] * (len(step.chain) - 1) + [False]
        assert Mark(step.supposed.cells, not step.supposed.wire) in step.marks


def test_every_step_says_where_and_why_and_rests_on_cells():
    for seed in range(100):
        puzzle = random_puzzle(seed)
        for reason in Deduction(puzzle, Deadline(None)).reasons():
            step = step_of(puzzle, reason)
            assert step.says.endswith(".") and not step.says[0].islower()
            assert step.look.endswith(".") and (reason.broken or (step.because and step.marks))


def test_a_sentence_names_its_line_and_its_number():
    steps = solve("S H .  2\n. . .\n. . E").steps
    assert "Row 1 already has its 2 cells, so the rest of it is empty." in [s.says for s in steps]


def test_a_long_list_of_cells_is_named_by_its_runs():
    column = [(3, y) for y in (1, 2, 3, 4, 5, 6, 9)]
    assert cells_named(column, "or") == "(3, 1) to (3, 6) or (3, 9)"
    assert cells_named([(at, at) for at in range(1, 8)]) == "(1, 1) and 6 more cells"
