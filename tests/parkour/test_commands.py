import json

import pexpect
import pytest

from tests.parkour.support import stacked
from tests.parkour.test_game import SAVED
from tests.support import COMMAND, cases, json_lines, run_process
from wiresolve.parkour import Game, View, parse_move, sensible_moves, solve


@pytest.mark.parametrize(("lane", "status", "rows"), [("2S", 0, 1), ("9H AS", 0, 1), ("AS", 1, 0)])
def test_combo_exits_1_only_when_no_run_is_legal(cli, lane, status, rows):
    result = cli("parkour", "combo", "--hand", "3S", "--lane", lane, "--json")
    assert (result.exit_code, json.loads(result.stdout)["rows"]) == (status, rows)


def test_combo_says_what_falls_short(cli):
    assert "3S+2H, 2 short" in cli("parkour", "combo", "--hand", "3S 2H", "--lane", "7S").stdout


def test_combo_lists_the_next_best(cli):
    result = cli("parkour", "combo", "--hand", "9S 8S TS", "--lane", "7S", "--top", 2, "--json")
    assert [line["payments"][0]["cards"] for line in json_lines(result.stdout)] == [["8S"], ["9S"]]


def test_cards_are_drawn_in_ascii_where_the_console_needs_it():
    done = run_process("parkour", "combo", "--hand", "8S", "--lane", "7S", PYTHONIOENCODING="ascii")
    assert "| 7S |" in done.stdout
    assert "?" not in done.stdout


def test_solve_calls_its_answer_a_ceiling(cli):
    case = cases("deals")[0]
    text = cli("parkour", "solve", "--deck", case["deck"]).stdout
    assert f"highest score {case['score']}, proved" in text
    assert "ceiling" in text


def test_solve_out_of_time_exits_3(cli):
    limits = ("--set", "hand_size=7", "--time-limit", 0)
    result = cli("parkour", "solve", "--seed", 1, *limits, "--json")
    assert (result.exit_code, json.loads(result.stdout)["optimal"]) == (3, False)


def test_a_bad_line_of_a_batch_stops_no_other(cli):
    case = cases("deals")[0]
    lines = [{"deck": "2S 2S"}, {"deck": 5}, {"deck": [[]]}, {"seed": "x"}, {}, case, {"seed": 7}]
    text = "\n".join(map(json.dumps, lines))
    result = cli("parkour", "solve", "--batch", "-", "--json", input=text)
    scores = [answer.get("score") for answer in json_lines(result.stdout)]
    assert (result.exit_code, scores) == (2, [None] * 5 + [case["score"], solve(seed=7).score])


def test_advise_ranks_moves_with_intervals(cli):
    table = ("--hand", "9S 4H 2D", "--lane", "7S", "--seen", "7S 3H")
    moves = json.loads(cli("parkour", "advise", *table, "--seed", 1, "--json").stdout)["moves"]
    means = [move["expected"]["mean"] for move in moves]
    assert {move["move"] for move in moves} == {"run", "swap", "side", "ahead"}
    assert means == sorted(means, reverse=True)


def test_every_listed_move_can_be_typed_as_it_is_printed():
    view = View.parse("3S 4H 9C KS 2D", ["7S 5H 8D", "2H QC"])
    for move in sensible_moves(view):
        assert parse_move(str(move).lower(), view) == move
    assert str(parse_move("run 1 4h 3s 9c", view)) == "run lane 1: 7S with 3S+4H, 8D with 9C"


def test_play_survives_mistakes_and_resumes_where_it_stopped(cli, tmp_path):
    file = tmp_path / "game.json"
    typed = "jump\n99\nswap 2S\nundo\nhint\nhelp\n\nRun\nundo\nrun 8s 9h\n"
    deck = " ".join(stacked("TS 8S 9H QS 2C 3D").deck)
    first = cli("parkour", "play", "--deck", deck, "--save", file, input=typed)
    assert (first.exit_code, first.stdout.count("Not played")) == (0, 4)
    assert [str(move) for move in Game.load(file).history] == ["run lane 1: TS with 8S+9H"]
    second = cli("parkour", "play", "--resume", file, "--json", input="1\n" * 99)
    result = json.loads(second.stdout)
    assert (result["over"], result["ceiling"]) == (True, solve(deck).score)
    assert Game.load(file).score == result["score"]


def test_a_new_game_keeps_a_copy_of_the_one_that_it_replaces(cli, tmp_path):
    for seed in (1, 2):
        cli("parkour", "play", "--seed", seed, "--save", tmp_path / "game.json", input="")
    assert Game.load(tmp_path / "game.json.1.bak").seed == 1


def test_ctrl_c_in_a_terminal_loses_no_move(tmp_path):
    arguments = ["parkour", "play", "--seed", "7", "--save", "game.json"]
    child = pexpect.spawn(COMMAND[0], COMMAND[1:] + arguments, cwd=tmp_path, timeout=60)
    child.expect("\n> ")
    child.sendline("1")
    child.expect("\n> ")
    child.sendintr()
    child.expect("--resume game.json")
    child.close()
    assert len(Game.load(tmp_path / "game.json").history) == 1


def test_replay_steps_through_a_game(cli):
    game = Game.load(SAVED)
    assert f"Valid: {len(game.history)} steps, score {game.score}" in cli("replay", SAVED).stdout


@pytest.mark.parametrize(("step", "status"), [({"move": "swap", "card": "2S"}, 1), ("fly", 2)])
def test_replay_names_the_first_bad_step(cli, tmp_path, step, status):
    data = json.loads(SAVED.read_text())
    data["steps"][2] = step
    (tmp_path / "bad.json").write_text(json.dumps(data))
    result = cli("replay", tmp_path / "bad.json", "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["valid"], answer["steps"]) == (status, False, 2)
    assert "step 3" in result.stderr


def test_saving_a_solution_keeps_a_copy_of_what_was_there(cli, tmp_path):
    (tmp_path / "game.json").write_text("an unfinished game")
    assert cli("parkour", "solve", "--seed", 7, "--save", tmp_path / "game.json").exit_code == 0
    assert (tmp_path / "game.json.1.bak").read_text() == "an unfinished game"
