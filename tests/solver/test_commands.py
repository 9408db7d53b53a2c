import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support import COMMAND, ROOT, cases, json_lines, posix_only, run_process
from wiresolve import Hand

RING = "S../.#./..E"


def test_solve_prints_the_promised_json(cli):
    result = cli("solve", RING, "--hand", "2S 2C X", "--json")
    answer = json.loads(result.stdout)
    assert result.exit_code == 0
    assert (answer["status"], answer["parts"], answer["optimal"]) == ("solved", 5, True)
    assert answer["hand"] == {"straight": 2, "curve": 2, "four-way": 1}
    assert [answer["placements"][at]["cells"] for at in (0, -1)] == [[[1, 1]], [[3, 3]]]


def test_a_no_exits_1_and_says_what_would_mend_it(cli):
    result = cli("solve", RING, "--hand", "4S", "--json")
    assert (result.exit_code, json.loads(result.stdout)["missing"]) == (1, [{"curve": 1}])
    assert "add 1 curve" in cli("solve", RING, "--hand", "4S").stdout


def test_a_limit_exits_3(cli):
    result = cli("solve", RING, "--hand", "5X", "--time-limit", 0, "--json")
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (3, "unknown")


def test_helpers_are_told_what_to_give(cli):
    result = cli("solve", RING, "--hand", "4S", "--helper", "Red=2S", "--helper", "[b]Blue=C X")
    assert "[b]Blue gives" in result.stdout
    assert "Red" not in result.stdout


def test_a_file_standard_input_and_a_word_agree(cli):
    path = ROOT / "examples" / "level1.txt"
    word = cli("solve", RING, "--hand", "2S 2C X", "--json").stdout
    assert cli("solve", path, "--json").stdout == word
    assert cli("solve", "-", "--json", input=path.read_bytes()).stdout == word
    assert cli("solve", path, "--hand", "S").exit_code == 1


def test_a_bad_line_stops_no_other(cli):
    good = json.dumps({"board": RING, "hand": {"four-way": 5}, "note": "ignored"})
    lines = ["\ufeff" + good, "", "{oops", json.dumps({"board": RING, "hand": "S"})]
    result = cli("solve", "--batch", "-", "--json", input="\r\n".join(lines))
    answers = json_lines(result.stdout)
    assert [answer["status"] for answer in answers] == ["solved", "error", "unsolvable"]
    assert (result.exit_code, answers[1]["reason"][:6]) == (2, "line 3")


def test_a_batch_may_have_old_line_ends_and_a_data_frames_numbers(cli):
    line = json.dumps({"Board": RING, "Hand": {"Four-Way": 5.0}})
    answers = json_lines(cli("solve", "--batch", "-", "--json", input=f"{line}\r{line}\r").stdout)
    assert [answer["parts"] for answer in answers] == [5, 5]


def test_check_takes_the_answer_of_solve(cli):
    answer = cli("solve", RING, "--hand", "2S 2C X", "--json").stdout
    assert cli("check", RING, "--hand", "2S 2C X", "--layout", "-", input=answer).exit_code == 0
    assert cli("check", RING, "--hand", "2S 2C", "--layout", "-", input=answer).exit_code == 1


def test_a_count_of_nothing_is_an_answer(cli):
    result = cli("count", RING, "--hand", "S", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"routes": 0, "exact": True})


def test_a_title_stays_text_in_the_terminal_and_in_svg(cli, tmp_path):
    text = f"title: <b>[red]&\x1b[2J\n{RING}\nhand: 5X"
    result = cli("solve", "-", "--svg", tmp_path / "a.svg", input=text)
    assert "<b>[red]&" in result.stdout
    assert "\x1b" not in result.stdout
    assert "<b>[red]&" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())


def test_an_unwritable_path_is_bad_input(cli, tmp_path):
    result = cli("solve", RING, "--hand", "5X", "--svg", tmp_path / "no" / "a.svg")
    assert (result.exit_code, "cannot write" in result.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_plain_console_gets_plain_wires(encoding):
    result = run_process("solve", RING, "--hand", "2S 2C X", PYTHONIOENCODING=encoding)
    assert (result.returncode, result.stdout.isascii(), "?" in result.stdout) == (0, True, False)


def test_a_closed_pipe_ends_cleanly():
    command = [*COMMAND, "roll", "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_dice_board_loads_no_heavy_library():
    result = run_process("solve", RING, "--hand", "5X", PYTHONPROFILEIMPORTTIME="1")
    assert "wiresolve.solver" in result.stderr
    for library in ("ortools", "networkx", "reportlab", "matplotlib"):
        assert library not in result.stderr


# Runs the command line, and prints a line once the function named by the first argument is called.
ANNOUNCING = """
import pkgutil, sys
from wiresolve_cli.__main__ import main
owner, name = pkgutil.resolve_name(sys.argv.pop(1)), sys.argv.pop(1)
original = getattr(owner, name)
def announced(*args):
    setattr(owner, name, original)
    print(flush=True)
    return original(*args)
setattr(owner, name, announced)
main()
"""


@pytest.mark.parametrize("engine", ["search", "cpsat"])
@posix_only
def test_ctrl_c_ends_either_engine_with_status_130(engine):
    case = next(case for case in cases("large") if case["kind"] == "tight-100" and case["parts"])
    if engine == "cpsat":
        job = ["ortools.sat.python.cp_model:CpSolver", "solve", "solve", case["board"]]
        job += ["--hand", str(Hand.from_dict(case["hand"])), "--engine", "cpsat"]
    else:
        job = ["wiresolve.common.limits:Deadline", "check", "count", case["board"]]
        job += ["--hand", "900X 900D"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", ANNOUNCING, *job], **pipes) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=30)[1]
            assert (process.returncode, b"Traceback" in errors) == (130, False)
        finally:
            process.kill()


def test_repeated_hands_add_up_even_past_the_limit(cli):
    assert cli("solve", RING, "--hand", "4S", "--hand", "C").exit_code == 0
    assert cli("solve", RING, "--hand", "1000000X", "--hand", "1000000X").exit_code == 0
    twice = cli("odds", "--hand", "2S", "--hand", "C", "--size", 3).stdout
    assert twice == cli("odds", "--hand", "2S C", "--size", 3).stdout


@pytest.mark.parametrize(
    "asked",
    [
        ["solve", "--hand=5X"],
        ["check", "--hand=5X", "--route=EESS"],
        ["count", "--hand=5X"],
        ["needs"],
        ["odds", "--draw=5"],
    ],
    ids=lambda asked: asked[0],
)
def test_every_command_takes_a_legend_of_marks(cli, asked):
    marked = cli(*asked, "A00/010/00B", "--marks", "free=0 obstacle=1 start=A end=B")
    assert (marked.exit_code, marked.stdout) == (0, cli(*asked, RING).stdout)


BRIDGED = "#S#/E../#E.", "--hand", "2S 3C, 1 bridge", "--shape", "bridge=NS+EW", "--price", "C=2"


def test_shapes_prices_and_ends_go_from_solve_to_check(cli):
    solved = cli("solve", *BRIDGED, "--json").stdout
    answer = json.loads(solved)
    assert (answer["price"], answer["route"], answer["hand"]["bridge"]) == (9, None, 1)
    assert [laid["wires"] for laid in answer["placements"] if "wires" in laid] == [["NS+EW"]]
    checked = cli("check", *BRIDGED, "--layout", "-", input=solved).stdout
    assert "╸┃╺" in checked
    assert checked.endswith("Valid, with 6 parts at a price of 9.\n")
    assert cli("solve", "--batch", "-", "--json", input=solved).stdout == solved
    assert "Valid" in cli("check", "--batch", "-", input=solved).stdout


def test_a_file_may_hold_several_ends_and_a_hand_of_shapes(cli):
    text = "S . E\r\n. # .\r\n. . E\r\nhand: 2 Long Straights, 1 curve\r\n"
    result = cli("solve", "-", "--shape", "long straight=EW EW", "--json", input=text)
    assert json.loads(result.stdout)["parts"] == 3


def test_check_judges_each_line_of_a_batch(cli):
    answer = json.loads(cli("solve", RING, "--hand", "5X", "--json").stdout)
    puzzle = {"board": RING, "hand": "5X"}
    attempts = [{"route": "RRDD"}, {"route": [[1, 1], [1, 2]]}, {"layout": answer}, {}]
    lines = [*(puzzle | attempt for attempt in attempts), answer | {"route": "ES"}]
    result = cli("check", "--batch", "-", "--json", input="\n".join(map(json.dumps, lines)))
    verdicts = [line.get("valid") for line in json_lines(result.stdout)]
    assert (verdicts, result.exit_code) == ([True, False, True, None, False], 2)


@pytest.mark.parametrize(
    "flags", [("--hand", "8X", "--from", "S"), ("--hand", "2S", "--helper", "Red=2C X")]
)
def test_an_answer_asks_the_same_again_as_a_line_of_a_batch(cli, flags):
    answer = cli("solve", "S.E/.../...", *flags, "--json").stdout
    assert cli("solve", "--batch", "-", "--json", input=answer).stdout == answer
    assert "Valid" in cli("check", "--batch", "-", input=answer).stdout


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"helpers": {"Red": "3X"}}, "Solved"),
        ({"rules": {"bare_end_points": True}}, '"rules" is not read'),
        ({"price": "curve=3"}, 'is "prices"'),
    ],
)
def test_a_line_of_a_batch_drops_no_part_of_its_question(cli, keys, said):
    line = json.dumps({"board": RING, "hand": "2S"} | keys)
    assert said in cli("solve", "--batch", "-", input=line).stdout


@pytest.mark.parametrize(("route", "words"), [("EESS", "Valid"), ("SSSSS", "leaves the board")])
def test_check_draws_a_route_whether_it_is_valid_or_not(cli, tmp_path, route, words):
    cli("check", RING, "--hand", "5X", "--route", route, "--svg", tmp_path / "a.svg")
    picture = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert words in " ".join(picture.itertext())


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--shape=bridge", "takes a pair"),
        ("--shape=bridge=NX", "letters of NESW"),
        ("--shape=bridge=NS+NE", "different letters"),
        ("--shape=bridge=.", "no cell"),
        ("--shape=long=EW EW EW EW EW", "limit of 4"),
        ("--shape=hook=NS/NE EW", "write . where"),
        ("--shape=Corner=NE", "already means the curve"),
        ("--shape=x=N", "already means the four-way"),
        ("--shape=<b>=N", "a name is"),
        ("--price=curve=0", "from 1 to"),
        ("--price=curve=1.5", "takes a pair"),
        ("--price=bridge=2", "no part 'bridge'"),
        ("--hand=1 curve and straights", "'straights' needs a count"),
        ("--hand=curves, 2S", "'curves' needs a count"),
        ("--hand=2S 3 ways", "'3 ways' needs a count"),
    ],
)
def test_a_bad_shape_price_or_hand_is_refused_with_the_cause(cli, flag, cause):
    result = cli("solve", RING, "--hand", "5X", flag)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    "asked",
    [
        ["count", "--hand=5X"],
        ["needs"],
        ["odds", "--draw=5"],
        ["solve", "--hand=5X", "--from=E"],
        ["check", "--hand=5X", "--route=EE"],
    ],
    ids=lambda asked: asked[0],
)
def test_what_takes_one_end_refuses_several_by_name(cli, asked):
    result = cli(*asked, "S.E/..E")
    assert (result.exit_code, "several ends" in result.stderr) == (2, True)


def test_prices_under_the_name_of_their_flag_are_not_dropped(cli):
    line = json.dumps({"board": RING, "hand": "5X", "price": {"four-way": 2}})
    assert '"prices"' in cli("solve", "--batch", "-", input=line).stdout


@pytest.mark.parametrize("name", ["a.txt", "1.CSV", "e/s.tsv"])
def test_a_missing_file_is_not_read_as_a_board(cli, name):
    result = cli("solve", name, "--hand=2S")
    assert f"cannot read {name}" in result.stderr
