from dataclasses import replace
from itertools import pairwise

import pytest

from tests.logic.reference import all_routes, less_one
from tests.support import run_process
from wiresolve import Board, ImpossibleError, InputError, LimitError
from wiresolve.common.limits import Deadline
from wiresolve.logic import LEVELS, Clues, LaidWire, LogicPuzzle, generate, solve
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.logic.setting import generator


def is_within(puzzle, level):
    """Whether the techniques solve it at the level or below."""
    deduction = Deduction(puzzle, Deadline(None))
    easy_enough = LEVELS[: LEVELS.index(level) + 1]
    return all(reason.level in easy_enough for reason in deduction.reasons()) and deduction.route


def assert_keeps_the_promises(made):
    puzzle, level, cells = made.puzzle, made.level, len(made.route) + 1
    solution = solve(puzzle)
    assert (solution.route, solution.unique, solution.level) == (made.route, True, level)
    assert cells >= 0.4 * puzzle.board.width * puzzle.board.height
    assert cells / 5 <= sum(a != b for a, b in pairwise(made.route)) <= 4 * (cells - 2) / 5
    for name, clues in less_one(puzzle.clues):
        assert "laid" in name or not is_within(replace(puzzle, clues=clues), level)
    if level != "easy":
        assert sum(step.level == level for step in solution.steps) > 1
        assert puzzle.hand is None or not is_within(replace(puzzle, hand=None), level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("size", "count"), [(4, 12), ((5, 7), 6), (8, 3), ((20, 4), 1)])
def test_every_puzzle_keeps_the_promises(size, count, level):
    made = list(generate(size, level=level, count=count, seed=7))
    assert len(made) == count
    for one in made:
        assert_keeps_the_promises(one)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_the_largest_size_keeps_them_too(level):
    assert_keeps_the_promises(next(generate(20, level=level, seed=1)))


@pytest.mark.kernel
@pytest.mark.parametrize("level", LEVELS)
def test_exhaustive_search_finds_the_one_route(level):
    for made in generate(4, level=level, count=2, wild=1, doubles=1, seed=2):
        assert all_routes(made.puzzle) == [made.route]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", ["houses", "laid", "meters"])
def test_only_the_kinds_of_clue_asked_for_are_used(kind, level):
    for made in generate(6, level=level, count=3, clues=kind, seed=3):
        assert_keeps_the_promises(made)
        clues = made.puzzle.clues
        held = {"houses": len(clues.houses), "laid": len(clues.laid)}
        assert (held | {"meters": len(clues) - sum(held.values())})[kind] == len(clues)


def test_a_set_mixes_the_kinds_and_is_uncluttered():
    puzzles = [made.puzzle for made in generate(8, count=30, seed=4)]
    marked = [(len(p.clues.houses), len(p.clues.laid), len(p.board.obstacles)) for p in puzzles]
    assert all(sum(map(bool, kind)) >= 10 for kind in zip(*marked, strict=True))
    assert sum(map(sum, marked)) / 30 < 64 / 8


@pytest.mark.parametrize("level", LEVELS)
def test_hands_hold_the_wild_parts_and_doubles_asked_for(level):
    for made in generate(6, level=level, count=4, wild=3, doubles=2, obstacles=False, seed=5):
        assert_keeps_the_promises(made)
        hand = made.puzzle.hand
        assert (hand.three_way + hand.four_way, hand.double_straight) == (3, 2)
        assert not made.puzzle.board.obstacles


def test_a_puzzle_may_have_no_hand():
    made = next(generate(7, level="hard", hand=False, seed=6))
    assert_keeps_the_promises(made)
    assert made.puzzle.hand is None


def turned(puzzle, *, mirror):
    """The puzzle mirrored from left to right, or else about its diagonal."""
    board, clues = puzzle.board, puzzle.clues
    sides = str.maketrans("NESW", "NWSE" if mirror else "WSEN")

    def move(cell):
        return (board.width + 1 - cell[0], cell[1]) if mirror else cell[::-1]

    meters = (clues.rows, clues.columns[::-1]) if mirror else (clues.columns, clues.rows)
    laid = tuple(LaidWire(move(cell), ports.translate(sides)) for cell, ports in clues.laid)
    moved = Board(4, 4, move(board.start), move(board.end), frozenset(map(move, board.obstacles)))
    return LogicPuzzle(moved, puzzle.hand, Clues(tuple(map(move, clues.houses)), laid, *meters))


def test_no_two_of_a_set_are_alike():
    seen = set()
    for made in generate(4, level="easy", clues="", count=150, seed=8):
        puzzle = made.puzzle
        assert puzzle not in seen
        for step in range(8):
            puzzle = turned(puzzle, mirror=step % 2)
            board = puzzle.board
            reverse = Board(4, 4, board.end, board.start, board.obstacles)
            seen |= {puzzle, replace(puzzle, board=reverse)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_bytes_in_another_process_interpreted(cli, level):
    args = "logic", "generate", "--size", "5x4", "--level", level, "--seed", 9, "--json"
    assert run_process(*args, WIRESOLVE_INTERPRETED="1").stdout == cli(*args).stdout != ""


def test_a_request_that_cannot_be_met_ends_and_loosens_nothing(monkeypatch):
    monkeypatch.setattr(generator, "WORK_FOR_A_PUZZLE", 1_000_000)
    with pytest.raises(LimitError, match="no new easy puzzle"):
        next(generate(8, level="easy", clues=[], obstacles=False, seed=1))
    with pytest.raises(ImpossibleError, match="7 doubles"):
        next(generate(4, doubles=7))
    with pytest.raises(LimitError, match="time limit"):
        next(generate(20, level="expert", time_limit=0.01))


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 3}, "from 4 to the limit of 20"),
        ({"size": (8, 21)}, "the height"),
        ({"level": "hardd"}, "did you mean hard"),
        ({"clues": "metres"}, "did you mean meters"),
        ({"count": 0}, "the count"),
        ({"hand": False, "wild": 1}, "so they need one"),
    ],
)
def test_a_bad_request_is_refused_at_once(options, complaint):
    with pytest.raises(InputError, match=complaint):
        generate(**options)
