"""A level belongs to the puzzle, and not to the order in which the techniques look at it."""

from dataclasses import replace
from random import Random

import pytest

from tests.logic.reference import all_routes, every_link, holds, random_puzzle, random_reel_puzzle
from tests.support import cases
from wiresolve import Board
from wiresolve.common.limits import Deadline
from wiresolve.logic import LEVELS, Clues, LaidWire, LogicPuzzle, Mark, generate, solve
from wiresolve.logic.clue_edits import clues_of, without
from wiresolve.logic.techniques.deduction import Deduction, marks_of


def turned(puzzle, *, mirror):
    """The puzzle mirrored from left to right, or else about its diagonal."""
    board, clues = puzzle.board, puzzle.clues
    sides = str.maketrans("NESW", "NWSE" if mirror else "WSEN")

    def move(cell):
        return (board.width + 1 - cell[0], cell[1]) if mirror else cell[::-1]

    meters = (clues.rows, clues.columns[::-1]) if mirror else (clues.columns, clues.rows)
    laid = tuple(LaidWire(move(cell), ports.translate(sides)) for cell, ports in clues.laid)
    size = (board.width, board.height) if mirror else (board.height, board.width)
    moved = Board(*size, move(board.start), move(board.end), frozenset(map(move, board.obstacles)))
    return replace(puzzle, board=moved, clues=Clues(tuple(map(move, clues.houses)), laid, *meters))


def images(puzzle):
    """All eight orientations, each with its ends either way round."""
    for step in range(8):
        puzzle = turned(puzzle, mirror=step % 2)
        board = puzzle.board
        yield puzzle
        yield replace(puzzle, board=replace(board, start=board.end, end=board.start))


def known(puzzle, marks, level):
    """The links that are decided once the techniques up to a level have done all that they can."""
    deduction = Deduction(puzzle, Deadline(None), marks)
    found = set(deduction.marks)
    for reason in deduction.reasons():
        if LEVELS.index(reason.level) > LEVELS.index(level):
            break
        found.update(marks_of(puzzle, [reason]))
    return {mark for mark in found if len(mark.cells) == 2}


def unfinished(level, count, seed):
    """Puzzles on which the level gets stuck halfway, each with a route."""
    rng = Random(seed)
    themed = generate((7, 6), level=level, theme="mixed", count=count, seed=seed)
    for made in [*themed, *generate(5, level=level, doubles=2, count=count // 4, seed=seed)]:
        shown = [clue for clue in clues_of(made.puzzle) if clue.kind != "hand"]
        yield without(made.puzzle, rng.sample(shown, min(1, len(shown)))), made.route


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_level_is_the_same_any_way_up_and_from_either_end(level):
    for made in generate((7, 6), level=level, theme="mixed", count=12, seed=1):
        assert {Deduction(it, Deadline(None)).level for it in images(made.puzzle)} == {level}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_techniques_get_as_far_any_way_up(level):
    for puzzle, _ in unfinished(level, 8, 2):
        assert len({len(known(image, (), level)) for image in images(puzzle)}) == 1


def test_a_puzzle_and_its_flip_are_both_fair():
    puzzle = "logic1-8x8-24s9c-8x8.2.4.4x4-8.4xxxxxx-10E5F5S41"
    flip = "logic1-8x8-24s9c-4x4.4.2.8x8-8.4xxxxxx-40L5S3E13"
    assert solve(puzzle).level == solve(flip).level is not None


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_further_true_mark_never_loses_a_deduction(level):
    rng = Random(3)
    small = [*map(random_puzzle, range(40)), *map(random_reel_puzzle, range(40))]
    solvable = [(puzzle, routes[0]) for puzzle in small if (routes := all_routes(puzzle))]
    for puzzle, route in [*unfinished(level, 12, 3), *solvable]:
        marks, before = [], known(puzzle, (), level)
        links = sorted(every_link(puzzle.board) - {mark.cells for mark in before})
        for cells in rng.sample(links, min(4, len(links))):
            place = cells[: rng.choice([1, 2])]
            marks.append(Mark(place, holds(Mark(place, True), puzzle, route)))
            after = known(puzzle, marks, level)
            assert before <= after, (puzzle, marks)
            before = after


def test_what_the_last_release_generated_is_still_fair_and_no_harder():
    for case in cases("generated_by_d50e309"):
        level = Deduction(LogicPuzzle.parse(case["id"]), Deadline(None)).level
        assert level in LEVELS[: LEVELS.index(case["level"]) + 1], case
