import signal
import subprocess
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from tests import reference
from tests.strategies import puzzle_rules
from tests.support import COMMAND, json_lines, posix_only, run_process
from wiresolve import (
    Board,
    Hand,
    ImpossibleError,
    Rules,
    count_routes,
    draw_odds,
    generate,
    grade,
    solve,
)

RACE = [Hand.parse("3S 2C"), Hand.parse("S 3C X"), Hand.parse("2S C T D")]
REQUESTS = [
    {"size": 3},
    {"size": 4, "min_parts": 8},
    {"size": 5, "min_parts": 5, "hands": RACE[:2]},
    {"size": (3, 6), "obstacles": 5, "unique": True},
    {"size": 4, "difficulty": "easy", "spare": 0},
    {"size": 4, "difficulty": "medium", "unique": True},
    {"size": 5, "difficulty": "hard", "spare": 0, "unique": True},
    {"size": 6, "difficulty": "hard", "hands": [Hand.parse("2S 5C")]},
    {"size": 5, "hands": RACE, "spare": 1},
    {"size": 5, "hands": RACE[:2], "unique": True},
    {"size": 5, "draw": 5, "odds": ("0.4", "0.7"), "unique": True},
    {"size": 4, "odds": ("0.4", "0.6")},
    {"size": 4, "unique": True, "rules": Rules().changed(bare_end_points=True)},
    {"size": 5, "difficulty": "hard", "rules": Rules().changed(bare_end_points=True)},
    {"size": 5, "difficulty": "hard", "rules": Rules().changed(long_double=False)},
]


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda asked: " ".join(asked))
def test_every_promise_holds_by_the_reference(asked):
    rules = asked.get("rules", Rules())
    puzzles, seen = list(generate(**asked, count=10, seed=3, time_limit=None)), set()
    assert len(puzzles) == 10
    for puzzle in puzzles:
        board = puzzle.board
        assert str(board) not in seen
        seen |= reference.turned_copies(board)
        assert len(board.obstacles) == asked.get("obstacles", board.width - 2)
        assert list(puzzle.hands) == asked.get("hands", [puzzle.hand])
        needed = [hand_keeps_its_promises(board, hand, asked, rules) for hand in puzzle.hands]
        assert puzzle.parts == needed[0]
        assert max(needed) - min(needed) <= 1
        assert puzzle.routes == min(100, len(reference.routes(board, puzzle.hand, rules)))
        assert puzzle.difficulty == grade(board, puzzle.hand, rules=rules).difficulty
        assert puzzle.difficulty == asked.get("difficulty", puzzle.difficulty)
        if "odds" in asked:
            low, high = map(Fraction, asked["odds"])
            assert low <= puzzle.odds == draw_odds(board, puzzle.draw).fraction <= high
            assert puzzle.draw == asked.get("draw", puzzle.draw)


def hand_keeps_its_promises(board, hand, asked, rules):
    layouts = reference.layouts(board, hand, rules)
    routes, needed = {route for route, _ in layouts}, min(len(parts) for _, parts in layouts)
    assert needed >= asked.get("min_parts", 3)
    assert len(hand) - needed <= asked.get("spare", len(hand) if "hands" in asked else 1)
    assert len(routes) == 1 or not asked.get("unique")
    if asked.get("difficulty") == "hard":
        assert min(map(len, routes)) > len(
            nx.shortest_path(board.to_graph(), board.start, board.end)
        )
    return needed


@settings(max_examples=40)
@given(
    st.integers(4, 9),
    st.sampled_from([None, "easy", "medium", "hard"]),
    st.sampled_from([0, 1, 2]),
    st.booleans(),
    puzzle_rules,
)
def test_dealt_hands_work_under_any_mix_of_conditions(size, difficulty, spare, unique, rules):
    asked = {"difficulty": difficulty, "spare": spare, "unique": unique, "rules": rules}
    for puzzle in generate(size, count=2, seed=size, **asked):
        assert len(puzzle.hand) - solve(puzzle.board, puzzle.hand, rules=rules).parts <= spare
        assert difficulty in (None, grade(puzzle.board, puzzle.hand, rules=rules).difficulty)
        assert not unique or count_routes(puzzle.board, puzzle.hand, rules=rules).routes == 1


@pytest.mark.parametrize(("size", "unique"), [(12, True), (30, False), ((30, 4), True)])
def test_large_boards(size, unique):
    for puzzle in generate(size, count=3, unique=unique, seed=1):
        assert len(puzzle.hand) - 1 <= solve(puzzle.board, puzzle.hand).parts == puzzle.parts
        assert not unique or count_routes(puzzle.board, puzzle.hand).routes == 1


def shape(route):
    """A route's turns, the same in a mirror or backwards."""
    turns = "".join("SR?L"[("NESW".index(b) - "NESW".index(a)) % 4] for a, b in pairwise(route))
    mirrored = turns.translate(str.maketrans("LR", "RL"))
    return min(turns, turns[::-1], mirrored, mirrored[::-1])


@pytest.mark.parametrize("asked", [{}, {"difficulty": "hard", "unique": True, "spare": 0}], ids=str)
def test_a_set_is_varied(asked):
    puzzles = list(generate(6, count=60, seed=1, **asked))
    for feature in (
        lambda puzzle: (puzzle.board.start, puzzle.board.end),
        lambda puzzle: shape(solve(puzzle.board, puzzle.hand).route),
        lambda puzzle: puzzle.hand,
    ):
        values = Counter(map(feature, puzzles))
        assert len(values) >= 30
        assert max(values.values()) <= 9
    assert sum(len(set(puzzle.hand)) == 1 for puzzle in puzzles) <= 15


@pytest.mark.parametrize(
    ("board", "hand", "difficulty"),
    [
        ("S../.../..E", "2S 3C", "easy"),
        ("S../.../..E", "5C", "medium"),
        ("S../.../..E", "8C", "easy"),
        ("S.E/.../...", "6C S", "easy"),
        ("..../S..E/....", "6C", "hard"),
    ],
)
def test_the_grade_follows_the_documented_measure(board, hand, difficulty):
    assert grade(Board.parse(board), Hand.parse(hand)).difficulty == difficulty


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"size": 3, "obstacles": 8}, "no room"),
        ({"size": 5, "odds": (0.7, 0.4)}, "band of odds is empty"),
        ({"size": 4, "odds": (0.45, 0.55), "count": 5}, "found 4 puzzles.*band of odds"),
        ({"size": 3, "obstacles": 0, "count": 50}, "such boards exist|every such board"),
        ({"size": 3, "hands": [Hand.parse("3S")], "difficulty": "hard"}, "rejected most"),
    ],
)
def test_an_impossible_request_says_why(asked, cause):
    with pytest.raises(ImpossibleError, match=cause):
        list(generate(**asked, seed=1))


def test_a_request_that_runs_dry_prints_what_it_found(cli):
    result = cli("generate", "--size", 3, "--obstacles", 0, "--count", 50, "--json")
    assert result.exit_code == 1
    assert f"found {len(json_lines(result.stdout))} puzzles" in result.stderr


def test_a_seed_gives_the_same_bytes_in_any_process_compiled_or_not():
    asked = ["generate", "--count", 4, "--unique", "--difficulty", "hard", "--seed", 5, "--json"]
    one = run_process(*asked, PYTHONHASHSEED="1").stdout
    assert len(json_lines(one)) == 4
    assert run_process(*asked, PYTHONHASHSEED="2", WIRESOLVE_INTERPRETED="1").stdout == one


def test_generate_feeds_solve(cli):
    made = cli("generate", "--count", 5, "--seed", 1, "--json").stdout
    solved = cli("solve", "--batch", "-", "--json", input=made).stdout
    for key in ("board", "parts", "difficulty"):
        assert [line[key] for line in json_lines(solved)] == [one[key] for one in json_lines(made)]


@pytest.mark.parametrize(
    "title", ["<b>Tom & (Jerry)\\", "Łódź, Κύπρος, Уровень 1", "迷路 パズル 퍼즐"]
)
def test_each_picture_has_its_title_and_its_number(cli, tmp_path, title):
    cli("generate", "--count", 7, "--seed", 1, "--title", title, "--svg", tmp_path / "set")
    pictures = sorted((tmp_path / "set").glob("*.svg"))
    assert len(pictures) == 7
    assert f"{title} 7" in "".join(ElementTree.parse(pictures[-1]).getroot().itertext())


def test_a_least_number_of_parts_that_cannot_be_laid_is_impossible(cli):
    assert cli("generate", "--size", 3, "--min-parts", 9).exit_code == 1
    assert cli("generate", "--hand", "3S 2C", "--min-parts", 6).exit_code == 1


def test_each_hand_flag_is_a_hand_of_its_own(cli):
    made = cli("generate", "--hand", "3S 2C", "--hand", "S 3C X", "--seed", 1, "--json").stdout
    assert json_lines(made)[0]["hands"] == [hand.to_dict() for hand in RACE[:2]]


def test_files_are_written_though_the_pipe_closes(tmp_path):
    command = [*COMMAND, "generate", "--count=6", "--seed=1", "--pdf=set.pdf", "--svg=set"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (process.returncode, len(list(tmp_path.glob("set/*.svg")))) == (0, 6)
    assert PdfReader(tmp_path / "set.pdf").pages


@posix_only
def test_ctrl_c_keeps_the_puzzles_already_made(tmp_path):
    command = [*COMMAND, "generate", "--count=2000", "--seed=1", "--json", "--pdf=set.pdf"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        first = json_lines(process.stdout.readline())[0]
        process.send_signal(signal.SIGINT)
        process.stdout.read()
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "set.pdf").pages)
    assert (process.returncode, first["board"] in text) == (130, True)
