from dataclasses import replace
from itertools import pairwise

import pytest

from tests.logic.reference import all_routes
from tests.logic.test_laws import known
from tests.support import run_process
from wiresolve import Hand, ImpossibleError, InputError, LimitError
from wiresolve.common.limits import Deadline
from wiresolve.logic import LEVELS, generate, solve
from wiresolve.logic.clue_edits import all_clues, without
from wiresolve.logic.making import candidates
from wiresolve.logic.steps import links_laid
from wiresolve.logic.techniques.catalogue import TECHNIQUES
from wiresolve.logic.techniques.deduction import Deduction
from wiresolve.logic.themes import theme_of


def is_within(puzzle, level):
    """Whether the techniques solve it at the level or below."""
    return Deduction(puzzle, Deadline(None)).level in LEVELS[: LEVELS.index(level) + 1]


def assert_keeps_the_promises(made, *, symmetry=None):
    puzzle, level, cells = made.puzzle, made.level, len(made.route) + 1
    solution, area = solve(puzzle), puzzle.board.width * puzzle.board.height
    assert (solution.route, solution.unique, solution.level) == (made.route, True, level)
    assert theme_of(puzzle) == made.theme
    shown = [clue for clue in all_clues(puzzle) if clue.kind != "hand"]
    for clue in (clue for clue in shown if clue.kind not in ("laid", "obstacle")):
        pair = {clue, *(it for it in shown if it.cell == image(puzzle, clue, symmetry))}
        assert not is_within(without(puzzle, pair), level)
    uses = sum(step.level == level for step in solution.steps)
    if level != "easy":
        assert uses > 1
        assert puzzle.hand is None or not is_within(replace(puzzle, hand=None), level)
    if made.theme == "classic":
        assert cells >= 0.4 * area
        assert cells / 5 <= sum(a != b for a, b in pairwise(made.route)) <= 4 * (cells - 2) / 5
    else:
        assert cells >= area / 3
        laid = set(links_laid(puzzle.clues))
        found = {it for it in known(replace(puzzle, hand=None), (), level) if it.wire} - laid
        assert 2 * len(found) <= len(made.route) - len(laid)
        assert level != "expert" or area > 64 or uses <= 3


def image(puzzle, clue, symmetry):
    """Where a clue's partner is. A row has an x of 0, and a column a y of 0."""
    x = clue.x and puzzle.board.width + 1 - clue.x
    y = clue.y and puzzle.board.height + 1 - clue.y
    return {None: clue.cell, "mirror": (x, clue.y), "turn": (x, y)}[symmetry]


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("size", [4, (5, 7), 8, (12, 4)])
def test_the_themes_come_in_turn_and_keep_the_promises(size, level):
    made = list(generate(size, level=level, theme="mixed", count=5, seed=7))
    assert [it.theme for it in made] == ["few-curves", "zigzag", "doubles", "classic", "few-curves"]
    for one in made:
        assert_keeps_the_promises(one)


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
@pytest.mark.parametrize(
    "options",
    [
        {"level": "easy", "size": 7},
        {"level": "hard", "theme": "mixed", "size": (7, 6)},
        {"level": "expert", "size": 6},
        {"obstacles": False, "size": 6},
    ],
)
def test_symmetric_clues_go_in_pairs(options, symmetry):
    for made in generate(count=4, symmetry=symmetry, seed=1, **options):
        assert_keeps_the_promises(made, symmetry=symmetry)
        puzzle = made.puzzle
        shown = [clue for clue in all_clues(puzzle) if clue.kind != "hand"]
        places = {puzzle.board.start, puzzle.board.end, *(clue.cell for clue in shown)}
        assert {image(puzzle, clue, symmetry) for clue in shown} <= places


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda technique: technique.name)
def test_any_technique_can_be_asked_for(technique):
    options = {"even-runs": {"doubles": 2}, "room-for-doubles": {"doubles": 3}}
    asked = options.get(technique.name, {}) | {"level": technique.level, "needs": technique.name}
    assert technique.name in solve(next(generate(6, seed=1, **asked)).puzzle).techniques


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"needs": "pocket"}, "no medium puzzle uses it"),
        ({"needs": "meter-met", "clues": "houses"}, "needs meters"),
        ({"needs": "length-met", "theme": "zigzag"}, "needs a hand that fixes the length"),
        ({"needs": "even-runs"}, "needs doubles"),
    ],
)
def test_a_technique_that_cannot_be_used_is_refused(options, why):
    with pytest.raises(ImpossibleError, match=why):
        next(generate(**options))


def test_doubles_that_are_asked_for_matter():
    def split(puzzle):
        hand = puzzle.hand
        return replace(puzzle, hand=Hand(hand.straight + 2 * hand.double_straight, hand.curve))

    made = generate(7, level="hard", doubles=2, count=10, seed=1)
    assert sum(not is_within(split(it.puzzle), "hard") for it in made) >= 8


def test_few_meters_fill_their_line_and_no_route_is_a_spiral():
    made = list(generate(7, level="hard", theme="mixed", count=60, seed=1))
    assert sum(7 in (*it.puzzle.clues.rows, *it.puzzle.clues.columns) for it in made) <= 20
    for route in (it.route for it in made if it.theme == "few-curves"):
        turns = {a + b in "NESWN" for a, b in pairwise(route) if a != b}
        assert turns == {True, False}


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


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_bytes_in_another_process_interpreted(cli, level):
    args = "logic", "generate", "--size", "5x4", "--level", level, "--seed", 9, "--json"
    assert run_process(*args, WIRESOLVE_INTERPRETED="1").stdout == cli(*args).stdout != ""


def test_a_request_that_cannot_be_met_ends_and_loosens_nothing(monkeypatch):
    monkeypatch.setattr(candidates, "WORK_FOR_A_PUZZLE", 1_000_000)
    with pytest.raises(LimitError, match="no new easy classic puzzle"):
        next(generate(8, level="easy", clues=[], obstacles=False, seed=1))
    with pytest.raises(ImpossibleError, match="7 doubles"):
        next(generate(4, doubles=7))
    with pytest.raises(LimitError, match="time limit"):
        next(generate(20, level="expert", seed=1, time_limit=0))


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 3}, "from 4 to the limit of 20"),
        ({"size": (8, 21)}, "the height"),
        ({"level": "hardd"}, "did you mean hard"),
        ({"clues": "metres"}, "did you mean meters"),
        ({"theme": "zigzags"}, "did you mean zigzag"),
        ({"theme": "zigzag", "level": "easy"}, "from medium up"),
        ({"theme": "doubles", "wild": 1}, "deals its own hand"),
        ({"symmetry": "miror"}, "did you mean mirror"),
        ({"needs": "to-dear"}, "did you mean too-dear"),
        ({"count": 0}, "the count"),
        ({"hand": False, "wild": 1}, "so they need one"),
    ],
)
def test_a_bad_request_is_refused_at_once(options, complaint):
    with pytest.raises(InputError, match=complaint):
        generate(**options)
