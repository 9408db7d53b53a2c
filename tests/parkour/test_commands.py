import json
import os
import subprocess

import pytest

from tests.parkour.support import stacked
from tests.parkour.test_game import SAVED
from tests.support import COMMAND, cases, json_lines, posix_only, run_process
from wiresolve import Rules
from wiresolve.parkour import Companion, Game, solve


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


@posix_only
def test_ctrl_c_in_a_terminal_loses_no_move(tmp_path):
    import pexpect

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


def test_saving_a_solution_survives_a_closed_pipe(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = ["parkour", "solve", "--seed", "7", "--save", "best.json"]
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, cwd=tmp_path, timeout=60)
    os.close(writer)
    assert (done.returncode, Game.load(tmp_path / "best.json").score) == (0, solve(seed=7).score)


def test_cards_given_twice_add_up(cli):
    rest = ("--lane", "7S", "--seed", 1, "--playouts", 100, "--json")
    once = cli("parkour", "advise", "--hand", "3S 4H", "--seen", "AS KS", *rest)
    twice = cli(
        "parkour", "advise", "--hand", "3S", "--hand", "4H", "--seen", "AS", "--seen", "KS", *rest
    )
    assert (twice.exit_code, twice.stdout, twice.stderr) == (0, once.stdout, "")
    assert cli("parkour", "combo", "--hand", "3S", "--hand", "4H", "--lane", "7S").exit_code == 0


@pytest.mark.parametrize(("side_routes", "warned"), [(2, True), (3, False)])
def test_more_lanes_than_the_rules_allow_get_a_warning_and_an_answer(cli, side_routes, warned):
    lanes = [word for card in ("AS", "KS", "QS", "2S") for word in ("--lane", card)]
    result = cli(
        "parkour", "combo", "--hand", "3S", *lanes, "--set", f"side_routes={side_routes}", "--json"
    )
    assert (result.exit_code, json.loads(result.stdout)["lane"]) == (0, 4)
    assert ("has 4 lanes, but the rules allow only 3" in result.stderr) == warned


def test_a_deck_comes_from_a_file_or_in_parts(cli, tmp_path):
    deck, file = Game.new(seed=7).deck, tmp_path / "my deck.txt"
    file.write_text("\ufeff# Tuesday\r\n" + "\r\n".join(deck[:50]), encoding="utf-8")
    result = cli("parkour", "solve", "--deck", file, "--deck", " ".join(deck[50:]), "--json")
    assert json.loads(result.stdout)["deck"] == " ".join(deck)


def test_a_bad_deck_file_is_named_with_its_line(cli, tmp_path):
    file = tmp_path / "deck.txt"
    assert "cannot read" in cli("parkour", "solve", "--deck", file).stderr
    file.write_text("2S\n7z\n")
    assert "deck.txt, line 2: '7z' is not a card" in cli("parkour", "play", "--deck", file).stderr


@pytest.mark.parametrize("command", ["solve", "play"])
def test_a_save_never_overwrites_the_deck(cli, tmp_path, command):
    file, text = tmp_path / "deck.txt", " ".join(Game.new(seed=7).deck)
    file.write_text(text)
    result = cli("parkour", command, "--deck", file, "--save", file, input="")
    assert (result.exit_code, file.read_text()) == (2, text)


def test_the_companion_survives_slips_and_resumes_in_the_middle_of_a_move(cli, tmp_path):
    file = tmp_path / "game.json"
    typed = "ten of spades\n8s qs tc\nts\n7z\n9h 2h\nundo\nth\ncombo\nhint\nrun qs\n5h\n"
    first = cli("parkour", "play", "--companion", "--save", file, input=typed)
    assert (first.exit_code, first.stdout.count("Not played")) == (0, 2)
    for shown in ("Took back: 2H", "beat TS with QS", "Further points to expect"):
        assert shown in first.stdout
    assert Companion.load(file).awaited.lane == 1
    second = cli("parkour", "play", "--resume", file, "--json", input="4c\n2d\ndeck\n")
    assert (
        "run lane 1: TS with QS -> laid and passed 5H, laid 4C, drew 2D, score 2" in second.stderr
    )
    assert "Spades: 2 3 4 5 6 7 9 J K A" in second.stderr
    assert (json.loads(second.stdout)["score"], json.loads(second.stdout)["ceiling"]) == (2, None)
    assert "Valid: 10 steps, score 2" in cli("replay", file).stdout


def test_the_card_that_ends_a_companions_game_can_be_taken_back(cli):
    typed = "7s\n8c\nundo\n8s\nrun\n9c\n2s\n"
    result = cli("parkour", "play", "--companion", "--set", "hand_size=1", input=typed)
    assert (result.exit_code, result.stdout.count("Game over")) == (0, 2)
    assert "You scored 1." in result.stdout


@pytest.mark.parametrize("flags", [("--seed", 0), ("--deck", "2S"), ("--resume", SAVED)])
def test_the_companion_takes_no_other_deck(cli, flags):
    result = cli("parkour", "play", "--companion", *flags, input="")
    assert (result.exit_code, "--companion" in result.stderr) == (2, True)


def test_one_word_for_a_deck_is_said_to_be_neither_a_file_nor_a_card(cli):
    result = cli("parkour", "solve", "--deck", "mydeck")
    assert (result.exit_code, "names no file: 'mydeck' is not a card" in result.stderr) == (2, True)


def test_play_deals_a_deck_with_the_least_ceiling_or_ends_with_status_3(cli, tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    cli("parkour", "play", "--seed", 1, "--min-ceiling", 26, "--save", file, input="")
    assert json.loads(cli("parkour", "solve", "--deck", file, "--json").stdout)["score"] >= 26
    monkeypatch.setattr("wiresolve.parkour.deal.ALL_CHECKS", 50)
    assert cli("parkour", "play", "--seed", 1, "--min-ceiling", 45, input="").exit_code == 3
    assert cli("parkour", "play", "--companion", "--min-ceiling", 5, input="").exit_code == 2


def test_a_saved_games_deck_comes_with_its_rules_unless_flags_change_them(cli, tmp_path):
    sprint, file = Rules().changed(hearts="sprint"), tmp_path / "game.json"
    Game.new(seed=7, rules=sprint).save(file)
    for flags, rules in [((), sprint), (("--set", "hearts=open"), Rules())]:
        result = json.loads(cli("parkour", "solve", "--deck", file, *flags, "--json").stdout)
        assert result["moves"] == solve(seed=7, rules=rules).to_dict()["moves"]
    Companion.new().turn_up("7S").save(file)
    assert "follows a real deck" in cli("parkour", "solve", "--deck", file).stderr
