import json

import pytest

from tests.support import json_lines
from wiresolve.logic import LogicPuzzle, Mark, generate, hint, solve
from wiresolve.logic.terminal import draw_logic

FAIR = "logic1-4x4-3s4c-2x2x-2.4xx-4S6E4"
ROUTE = "NESSSEEN"


def test_generated_lines_are_puzzles_that_a_batch_solves_the_same(cli):
    made = cli("logic", "generate", "--size", "6x5", "--level", "hard", "--count", 3, "--json")
    solved = cli("logic", "solve", "--batch", "-", "--json", "--steps", input=made.stdout)
    assert (made.exit_code, solved.exit_code) == (0, 0)
    for line, answer in zip(json_lines(made.stdout), json_lines(solved.stdout), strict=True):
        assert line.keys() == {"board", "hand", "clues", "id", "level", "route", "seed", "theme"}
        assert (answer["route"], answer["level"], answer["unique"]) == (line["route"], "hard", True)
        assert answer["steps"][0].keys() >= {"technique", "level", "says", "because", "marks"}


def test_a_bad_line_stops_no_other(cli):
    lines = ['{"board": "S.E", "clues": {"rows": [9]}}', json.dumps({"id": FAIR})]
    result = cli("logic", "solve", "--batch", "-", "--json", input="\n".join(lines))
    assert [line["status"] for line in json_lines(result.stdout)] == ["error", "solved"]
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["solve", FAIR, "--pictures"], 0, "The level is easy."),
        (["solve", "S../.../..E"], 0, "Other: "),
        (["solve", "S H . 2/. . E"], 0, "Route: ESE"),
        (["solve", "S#E"], 1, "No route"),
        (["solve", FAIR, "--time-limit", 0], 3, "Unknown"),
        (["solve", "missing.txt"], 2, "cannot read missing.txt"),
        (["solve", FAIR[:-1]], 2, "cut short"),
        (["check", FAIR, "--route", ROUTE.lower()], 0, "Valid"),
        (["check", FAIR, "--route", "EEES"], 1, "row 1 has 0 cells"),
        (["hint", FAIR, "--from", ROUTE], 0, "The route is complete."),
        (["hint", FAIR, "--wire", "1,2-2,2"], 0, "There is a mistake"),
        (["hint", FAIR, "--wire", "1,2-3,2"], 2, "not neighbours"),
        (["hint", FAIR, "--empty", "B2"], 2, "such as 3,4"),
        (["generate", "--size", 4, "--doubles", 7], 1, "impossible"),
        (["generate", "--theme", "zigzag", "--symmetry", "turn"], 0, "(medium, zigzag)"),
        (["generate", "--needs", "suppose"], 1, "no medium puzzle uses it"),
        (["generate", "--theme", "doubles", "--level", "easy"], 2, "from medium up"),
        (["generate", "--time-limit", 0], 3, "gave up"),
    ],
)
def test_a_command_ends_with_the_right_status_and_words(cli, args, status, words):
    result = cli("logic", *args)
    assert result.exit_code == status and words in result.output


def test_a_hint_comes_a_stage_at_a_time(cli):
    found = hint(FAIR)
    for stage, seen in (("look", 1), ("why", 2), ("marks", 3)):
        printed = cli("logic", "hint", FAIR, "--show", stage).stdout
        parts = [found.look in printed, found.says in printed, "Mark: " in printed]
        assert parts == [True] * seen + [False] * (3 - seen)


def test_a_hints_json_can_be_given_back_as_marks(cli):
    first = cli("logic", "hint", FAIR, "--json").stdout
    second = cli("logic", "hint", FAIR, "--json", "--marks", "-", input=first).stdout
    assert json.loads(second) == hint(FAIR, hint(FAIR).marks).to_dict() != json.loads(first)


@pytest.mark.parametrize("command", ["solve", "count", "needs"])
def test_the_plain_commands_refuse_a_logic_puzzle(cli, tmp_path, command):
    (file := tmp_path / "puzzle.txt").write_text(cli("logic", "show", FAIR, "--text").stdout)
    assert LogicPuzzle.load(file).id == FAIR
    for result in (cli(command, file), cli(command, FAIR)):
        assert result.exit_code == 2 and "logic" in result.stderr


def test_generate_writes_a_book_and_pictures(cli, tmp_path):
    files = "--pdf", tmp_path / "set.pdf", "--svg", tmp_path / "pictures"
    assert cli("logic", "generate", "--size", 5, "--count", 2, *files).exit_code == 0
    assert (tmp_path / "set.pdf").read_bytes().startswith(b"%PDF")
    assert len(list((tmp_path / "pictures").glob("*.svg"))) == 2


def test_every_value_draws_itself_in_a_notebook():
    made = next(generate(5, seed=1))
    values = made, made.puzzle, solve(made.puzzle), hint(made.puzzle), solve("S#E"), solve("S./.E")
    pictures = [value._repr_svg_() for value in values]
    assert all("<svg" in picture for picture in pictures) and len(set(pictures)) == len(values)


def test_the_ascii_picture_tells_everything_apart_without_colour():
    puzzle = LogicPuzzle.parse("- 1 -\nS . H 3\n. # NS\n. . E")
    marks = [Mark(((1, 1), (2, 1)), True), Mark(((1, 3),), False), Mark(((2, 3), (3, 3)), False)]
    assert draw_logic(puzzle, marks, focus=[(1, 2)], ascii_only=True).plain.split("\n") == [
        "      (1)",
        "1  S---o   H   (3)",
        "           !",
        "2 [.] ###  !",
        "           !",
        "3  x   . x E",
        "   1   2   3",
    ]


def test_a_checked_line_keeps_its_own_keys(cli):
    lines = [
        {"id": FAIR, "Model": "a", "answer": ROUTE, "route": "up right"},
        {"id": FAIR, "answer": ROUTE, "clues": {}, "tags": ["easy"]},
        {"id": FAIR, "answer": ROUTE, "route": None, "sample": 3},
    ]
    for _ in range(2):  # the output reads back
        typed = "\n".join(map(json.dumps, lines))
        checked = json_lines(cli("logic", "check", "--batch", "-", "--json", input=typed).stdout)
        assert [line.get("valid") for line in checked] == [False, True, None]
        assert (checked[0]["Model"], checked[1]["tags"], checked[2]["sample"]) == ("a", ["easy"], 3)
        lines = checked
