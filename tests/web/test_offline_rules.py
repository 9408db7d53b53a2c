"""The page judges routes and gives hints without Python. These hold it to what Python says."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import networkx as nx
import pytest

from tests.logic.reference import random_reel_puzzle
from tests.support import cases
from tests.web.support import ask
from wiresolve import Board, Hand, Part, Rules, check, logic, solve
from wiresolve.grid.cells import STEPS, follow
from wiresolve.logic import LEVELS, Clues, LogicPuzzle, Solution
from wiresolve.logic.steps import Mark, links_along, links_laid
from wiresolve.publish.playable import logic_playable, plain_playable

pytestmark = pytest.mark.browser

SIDES = {step: side for side, step in STEPS.items()}
RULES = [
    Rules().changed(f"long_double={long}", f"bare_end_points={bare}")
    for long, bare in [("true", "false")] * 3
    + [("false", "false"), ("true", "true"), ("false", "true")]
]
MODULES = ["board/grid", "player/puzzle", "player/position", "player/hints"]


@pytest.fixture
def for_each(visit):
    """Runs JavaScript on each (puzzle, routes), with the player's functions in `page`."""
    page = visit()

    def run(body, items):
        script = f"""async ([modules, items]) => {{
            const loaded = await Promise.all(modules.map((name) => import(`/${{name}}.js`)));
            const page = Object.assign({{}}, ...loaded);
            return JSON.stringify(JSON.parse(items).map(([playable, routes]) => {{
                const puzzle = page.prepare(playable);
                const wire = (steps) => page.wireAlong(page.cellsOf(puzzle.grid.start, steps));
                {body}
            }}));
        }}"""
        return json.loads(page.evaluate(script, [MODULES, json.dumps(items)]))

    return run


SOLVED = "return routes.map((route) => page.judge(puzzle, wire(route)).solved);"


def all_routes(board):
    paths = nx.all_simple_paths(board.to_graph(), board.start, board.end)
    return ["".join(SIDES[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)) for path in paths]


def plain_puzzles(count):
    rng = Random(1)
    while count:
        width, height = rng.choice([(3, 3), (4, 3), (5, 2), (6, 1), (2, 5)])
        cells = [(x + 1, y + 1) for x in range(width) for y in range(height)]
        start, end, *obstacles = rng.sample(cells, rng.randint(2, 3))
        board = Board(width, height, start, end, frozenset(obstacles))
        hand = Hand.of(rng.choices(list(Part), [2, 3, 0.5, 0.5, 3], k=rng.randint(1, 7)))
        rules = rng.choice(RULES)
        if answer := solve(board, hand, rules=rules):
            count -= 1
            routes = all_routes(board)
            valid = [check(board, hand, route=route, rules=rules).valid for route in routes]
            yield plain_playable(answer, rules, None, ""), routes, valid


def test_a_plain_route_is_accepted_exactly_when_check_accepts_it(for_each):
    puzzles = list(plain_puzzles(400))
    expected = [valid for *_, valid in puzzles]
    assert for_each(SOLVED, [puzzle[:2] for puzzle in puzzles]) == expected
    assert 0.2 < sum(map(sum, expected)) / sum(map(len, expected)) < 0.8


def test_plain_wire_is_called_wrong_exactly_when_no_route_begins_so(for_each):
    items, expected = [], []
    for playable, routes, valid in plain_puzzles(100):
        good = [route for route, fits in zip(routes, valid, strict=True) if fits]
        openings = sorted({route[:3] for route in routes})
        items.append((playable, openings))
        expected.append([any(route.startswith(steps) for route in good) for steps in openings])
    body = "return routes.map((steps) => !page.review(puzzle, wire(steps)).wrong.length);"
    assert for_each(body, items) == expected


@pytest.mark.parametrize("kind", ["logic", "reels"])
def test_a_logic_route_is_accepted_exactly_when_check_accepts_it(for_each, kind):
    items, expected = [], []
    for case in cases(kind):
        puzzle = LogicPuzzle.from_dict(case)
        small = puzzle.board.width * puzzle.board.height <= 16
        routes = all_routes(puzzle.board) if small else case["routes"]
        # The page draws laid wire itself, so a route that leaves some out is another drawing.
        laid = set(links_laid(puzzle.clues))
        routes = [route for route in routes if laid <= set(links_along(puzzle.board.start, route))]
        items.append((logic_playable(Solution("solved", puzzle)), routes))
        expected.append([logic.check(puzzle, route).valid for route in routes])
    assert for_each(SOLVED, items) == expected
    assert sum(map(sum, expected)) > 100


def test_hints_alone_solve_every_level_and_never_break_a_rule(for_each):
    made = [
        graded
        for level in LEVELS
        for graded in logic.generate(6, level=level, count=3, wild=1, doubles=1, seed=2)
    ]
    items = [(logic_playable(logic.solve(graded.puzzle)), []) for graded in made]
    body = """
        let [marks, position] = [{}, page.judge(puzzle, {})];
        while (!position.joined) {
            const hint = page.nextHint(puzzle, marks);
            if (!hint.technique || position.problems.length) return [hint, position.problems];
            marks = {...marks, ...page.marksOf(hint.marks)};
            position = page.judge(puzzle, marks);
        }
        return position.solved && page.stepsOf(position.lead);
    """
    assert for_each(body, items) == [graded.route for graded in made]


def test_endless_parts_fit_a_route_as_check_says_and_never_fault_a_part_of_it(for_each):
    items, expected = [], []
    for seed in range(150):
        puzzle = random_reel_puzzle(seed)
        if puzzle.endless and puzzle.board.width * puzzle.board.height <= 16:
            puzzle = replace(puzzle, clues=Clues())
            routes = all_routes(puzzle.board)
            items.append((logic_playable(Solution("solved", puzzle)), routes))
            expected.append([logic.check(puzzle, route).valid for route in routes])
    body = """
        const faults = (steps) => page.judge(puzzle, wire(steps)).problems.length;
        return routes.map((route) => [...route].every((_, at) => !faults(route.slice(0, at + 1))));
    """
    assert for_each(body, items) == expected
    assert 0.02 < sum(map(sum, expected)) / sum(map(len, expected)) < 0.8


def right_marks(made, rng):
    """Some of the answer's links, and some cells marked as on it or off it."""
    board, share = made.puzzle.board, rng.choice([0, 0.1, 0.3, 0.5])
    on_route = follow(board.start, made.route)
    cells = [Mark((cell,), cell in on_route) for cell in board.to_graph()]
    marks = [*links_along(board.start, made.route), *cells]
    return [mark.to_dict() for mark in marks if rng.random() < share]


@pytest.fixture(scope="module")
def positions():
    rng = Random(3)
    sets = [logic.generate(6, level=level, theme="mixed", count=4, seed=3) for level in LEVELS[1:]]
    return [(made, [right_marks(made, rng) for _ in range(6)]) for made in chain(*sets)]


def seen(puzzle, marks):
    """What a board with these marks shows: its wire, its used and empty cells, its open sides."""
    board, marks = puzzle.board, {*marks, *links_laid(puzzle.clues)}
    ends = {board.start, board.end}
    wire = {mark.cells for mark in marks if mark.wire and len(mark.cells) == 2}
    used = {cell for mark in marks if mark.wire for cell in mark.cells}
    empty = {mark.cells[0] for mark in marks if not mark.wire and len(mark.cells) == 1}
    links = Counter(chain(*wire))
    shut = empty | {cell for cell in links if links[cell] == (1 if cell in ends else 2)}
    sides = {Mark(pair, False) for pair in board.to_graph().edges if shut.isdisjoint(pair)}
    return wire, used | ends | set(puzzle.clues.houses), empty, sides - marks


def test_a_books_hint_is_shown_on_the_position_that_its_words_were_written_for(for_each, positions):
    """From each start, hints are followed for a while, so that the harder steps come up too."""
    body = """return routes.flatMap((start) => {
        const told = [];
        for (let marks = page.marksOf(start); !page.judge(puzzle, marks).joined; ) {
            const hint = page.nextHint(puzzle, marks);
            told.push([page.listOf(hint.earlier?.marks ?? marks), hint.says, !!hint.earlier]);
            marks = {...marks, ...page.marksOf(hint.marks)};
        }
        return told.filter((_, at) => at % 4 === 0);
    });"""
    items = [(logic_playable(logic.solve(made.puzzle)), starts) for made, starts in positions]
    set_back = set()
    for (made, _), told in zip(positions, for_each(body, items), strict=True):
        written_for, so_far = defaultdict(list), []
        for step in logic.solve(made.puzzle).steps:
            written_for[step.says].append(seen(made.puzzle, so_far))
            so_far += step.marks
        for shown, says, is_earlier in told:
            assert seen(made.puzzle, map(Mark.from_dict, shown)) in written_for[says]
            set_back.add(is_earlier)
    assert set_back == {True, False}


def test_the_apps_hint_adds_a_right_mark_that_the_player_cannot_already_see(for_each, positions):
    items = [
        (
            logic_playable(logic.solve(made.puzzle)),
            [(marks, ask("logic/hint", {"id": made.id, "marks": marks})) for marks in starts],
        )
        for made, starts in positions
    ]
    body = """return routes.every(([marks, hint]) => {
        const {known} = page.judge(puzzle, page.marksOf(marks));
        return hint.marks.some(({cells}) => known(cells) === undefined)
            && !page.review(puzzle, page.marksOf(hint.marks)).wrong.length;
    });"""
    assert all(for_each(body, items))
