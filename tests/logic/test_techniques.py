"""The techniques, held to exhaustive search."""

import runpy
from dataclasses import replace
from itertools import islice

import pytest

from tests.logic.reference import (
    all_routes,
    every_link,
    holds,
    less_one,
    random_puzzle,
    random_reel_puzzle,
)
from tests.support import ROOT, cases
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import beside
from wiresolve.logic import LEVELS, LogicPuzzle, Mark, generate, hint, solve
from wiresolve.logic.techniques.catalogue import BY_NAME, IN_CHAINS, TECHNIQUES
from wiresolve.logic.techniques.deduction import Deduction, step_of
from wiresolve.logic.techniques.wording import cells_named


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
    puzzles = [*map(random_puzzle, range(400)), *map(random_reel_puzzle, range(300))]
    used = set().union(*(checked_steps(puzzle, all_routes(puzzle)) for puzzle in puzzles))
    for solution in (solve(technique.example, engine="cpsat") for technique in TECHNIQUES):
        routes = [route for route in (solution.route, solution.other) if route]
        used |= checked_steps(solution.puzzle, routes)
    assert used == set(BY_NAME)


@pytest.mark.kernel
def test_steps_hold_on_the_known_cases():
    for case in cases("logic")[::4] + cases("reels")[::4]:
        checked_steps(LogicPuzzle.from_dict(case), case["routes"])


@pytest.mark.parametrize("options", [{"wild": 2, "doubles": 3}, {"theme": "mixed"}])
def test_steps_hold_on_larger_boards_that_lack_a_clue(options):
    for made in generate(8, level="hard", count=8, seed=1, **options):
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
    for made in generate(6, level="expert", theme="mixed", count=4, seed=2):
        earlier = []
        for step in solve(made.puzzle).steps:
            afresh = next(Deduction(made.puzzle, Deadline(None), earlier).reasons())
            assert afresh.level == step.level
            earlier += step.marks


def test_a_chain_is_short_and_easier_and_ends_in_a_contradiction():
    made = generate(7, level="expert", theme="mixed", count=16, seed=3)
    chains = [step for one in made for step in solve(one.puzzle).steps if step.supposed]
    assert {step.technique for step in chains} == {"glance", "suppose"}
    for step in chains:
        assert len(step.chain) in ((2, 3, 4) if step.level == "expert" else (1,))
        assert all(BY_NAME[link.technique] in IN_CHAINS for link in step.chain)
        assert [bool(link.marks) for link in step.chain] == [True] * (len(step.chain) - 1) + [False]
        assert Mark(step.supposed.cells, not step.supposed.wire) in step.marks


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("puzzle", "steps", "link", "length"),
    [
        ("logic2-5x5-1snc-2x4xx-2xxxx-xx-2H16BE2S1", 21, ((2, 2), (2, 3)), 4),
        ("logic1-6x6-8s10c-4xxx5x-xxxxx5-10TE7B4S2H3B4", 23, ((3, 3), (3, 4)), 2),
        ("logic1-6x6-5s12c2t1d-x4x4xx-3xxx3.3-4E4S9H8BH6", 30, ((3, 5), (4, 5)), 2),
    ],
)
def test_the_shortest_chain_is_found_though_other_steps_hide_it(puzzle, steps, link, length):
    puzzle = LogicPuzzle.parse(puzzle)
    deduction = Deduction(puzzle, Deadline(None))
    assert len(list(islice(deduction.reasons(), steps))) == steps
    assert len(step_of(puzzle, deduction.reason_against(Mark(link, True))).chain) == length


def test_a_wrong_mark_is_refuted_by_steps_that_were_open_beside_it():
    mistake = hint("logic2-6x4-ncnd-xxxx-2xxx1x-xx-13E2HS6", [Mark(((4, 3), (5, 3)), False)])
    assert len(mistake.step.chain) == 2


@pytest.mark.kernel
def test_curves_are_budgeted_along_the_longest_lines():
    solution = solve(f"logic1-40x3-38s2c-xxx-{'x' * 40}-S118E")
    assert (solution.status, solution.unique) == ("solved", False)


def test_a_supposition_that_fails_at_once_is_not_expert():
    assert solve("logic1-7x7-11s14c-x1.6xxx3-x2.4xxx4-4E4H15S14J8").level in ("medium", "hard")


@pytest.mark.parametrize(
    ("puzzle", "mark"),
    [
        # Row 2 cannot be crossed twice; it is crossed twice and no more; once, by two cells.
        (". S . . E .\n. . . . . . 1\n. . . . . .\n. . . . . .", Mark(((3, 4),), False)),
        (". S . . E .\n. . . . . . 2\n. . . . . .\n. . H . . .", Mark(((3, 2), (4, 2)), False)),
        (
            ". S . . . .\n. . . . . .\n. H . . . . 2\n. . . . . .\n. . . . E .",
            Mark(((5, 3),), False),
        ),
    ],
)
def test_crossings_are_counted_against_a_meter(puzzle, mark):
    steps = solve(puzzle).steps
    assert [step.technique for step in steps if mark in step.marks] == ["crossings"]


def test_every_step_says_where_and_why_and_rests_on_cells():
    for puzzle in [*map(random_puzzle, range(100)), *map(random_reel_puzzle, range(200))]:
        for reason in Deduction(puzzle, Deadline(None)).reasons():
            if reason.broken and BY_NAME[reason.name] not in (TECHNIQUES[0], *IN_CHAINS):
                continue  # a contradiction is worded only at the end of a chain
            step = step_of(puzzle, reason)
            assert step.says.endswith(".") and not step.says[0].islower()
            assert step.look.endswith(".") and (reason.broken or (step.because and step.marks))


def test_a_sentence_names_its_line_and_its_number():
    steps = solve("S H .  2\n. . .\n. . E").steps
    says = "The meter of row 1 is 2, and it has that many on the route, so the rest of it is empty."
    assert says in [step.says for step in steps]


def test_a_long_list_of_cells_is_named_by_its_runs():
    column = [(3, y) for y in (1, 2, 3, 4, 5, 6, 9)]
    assert cells_named(column, "or") == "(3, 1) to (3, 6) or (3, 9)"
    assert cells_named([(at, at) for at in range(1, 8)]) == "(1, 1) and 6 more cells"


def test_the_catalogue_goes_from_the_easiest():
    levels = [LEVELS.index(technique.level) for technique in TECHNIQUES]
    assert levels == sorted(levels)


def test_the_docs_show_the_catalogue():
    script = runpy.run_path(str(ROOT / "docs/logic/draw_pictures.py"))
    assert script["page"]() == script["PAGE"].read_text(encoding="utf-8")
    drawn = {it.name: it.read_text(encoding="utf-8") for it in (ROOT / "docs/logic").glob("*.svg")}
    assert script["pictures"]() == drawn


def test_effort_grows_where_fewer_steps_are_open():
    both_ends = solve("S . . . . E")
    assert both_ends.effort == 4 * 2 + 3


def test_the_sticking_points_are_the_hardest_steps():
    for made in generate(7, level="hard", theme="mixed", count=4, seed=4):
        solution = solve(made.puzzle)
        hard = [at for at, step in enumerate(solution.steps) if step.level == "hard"]
        assert list(solution.sticking_points) == hard
        earlier, step = solution.position(hard[0])
        assert step == solution.steps[hard[0]]
        assert earlier == tuple(mark for it in solution.steps[: hard[0]] for mark in it.marks)
