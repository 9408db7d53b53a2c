import json
import os
import re
import shlex
import subprocess

import pytest

from tests.support import COMMAND, commands, json_lines, posix_only

RING = "S../.#./..E"
FILES = {"in.txt": f"{RING}\nhand: 5X\n", "r.toml": "[electrician]\ntarget = 9\n"}


@pytest.fixture(autouse=True)
def in_a_folder_with_inputs(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.txt").hardlink_to(tmp_path / "in.txt")
    monkeypatch.chdir(tmp_path)


def test_parts_given_twice_add_up(cli):
    result = cli("solve", RING, "--hand", "4S", "--hand", "C", "--json")
    assert (json.loads(result.stdout)["hand"], result.stderr) == ({"straight": 4, "curve": 1}, "")
    assert cli("solve", RING, "--hand", "", "--helper", "A=4S", "--helper", "A=C").exit_code == 0


@pytest.mark.parametrize("command", ["roll", "parkour solve"])
def test_any_other_flag_keeps_its_last_value_and_says_so(cli, command):
    result = cli(*command.split(), "--seed", 1, "--seed=2", "--json", "--json")
    assert json.loads(result.stdout)["seed"] == 2
    assert result.stderr == "warning: --seed is repeated; only the last, '2', is used\n"


@pytest.mark.parametrize(
    "command",
    [
        "solve in.txt --svg in.txt",
        "solve link.txt --svg ./in.txt",
        "generate --rules r.toml --pdf r.toml",
        "electrician simulate --games 2 --rules r.toml --csv r.toml",
        "electrician compare --games 2 --variant r.toml --csv r.toml",
        "parkour simulate --games 2 --csv new.svg --plot new.svg",
        "parkour solve --seed 1 --rules r.toml --save r.toml",
    ],
)
def test_no_output_overwrites_an_input_or_another_output(cli, tmp_path, command):
    result = cli(*shlex.split(command))
    assert (result.exit_code, "would overwrite it" in result.stderr) == (2, True)
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


@posix_only
def test_nor_through_a_symbolic_link(cli, tmp_path):
    (tmp_path / "alias.txt").symlink_to("in.txt")
    assert "would overwrite it" in cli("solve", "in.txt", "--svg", "alias.txt").stderr


def test_every_flag_that_names_a_file_is_an_output_or_a_known_input():
    inputs = {"--batch", "--font", "--layout", "--marks", "--plan", "--resume", "--rules"}
    unguarded = {
        f"{path} {flag.opts[0]}"
        for path, command in commands()
        for flag in command.params
        if flag.opts[0].startswith("--") and (flag.metavar or "").startswith(("FILE", "FOLDER"))
        if not flag.callback and flag.opts[0] not in inputs
    }
    assert unguarded == set()


def test_every_example_in_the_help_means_the_same_in_sh_cmd_and_powershell():
    """So it has only double quotes, and outside them no sign that one of the three obeys."""
    wrong = []
    for _, command in commands():
        for line in command.help.partition("Example")[2].split("\n\n")[0].splitlines()[1:]:
            bare = re.sub(r'"[^"$%`!\\]+"', "", line)
            if not re.fullmatch(r" *wiresolve [-\w ./:=]*", bare):
                wrong.append(line.strip())
    assert wrong == []


@pytest.mark.skipif(os.name != "nt", reason="other systems' shells expand these")
def test_on_windows_the_names_of_files_are_expanded(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (tmp_path / "more.txt").write_text("S.E\nhand: 3S\n")
    result = cli("book", "[im]*.txt", "--html", "~/b.html", "--json")
    assert (json.loads(result.stdout)["puzzles"], (tmp_path / "b.html").exists()) == (2, True)


def test_nor_a_file_on_standard_input(tmp_path):
    with (tmp_path / "in.txt").open() as given:
        result = subprocess.run([*COMMAND, "solve", "-", "--svg", "in.txt"], stdin=given)
    assert (result.returncode, (tmp_path / "in.txt").read_text()) == (2, FILES["in.txt"])


@posix_only  # Windows also limits the whole path
def test_the_longest_file_name_is_written_and_backed_up(cli, tmp_path):
    name = "n" * 250 + ".json"
    for seed in (1, 2):
        assert cli("parkour", "solve", "--seed", seed, "--save", name).exit_code == 0
    saves = [json.loads(path.read_text()) for path in tmp_path.glob("nnn*")]
    assert sorted(save["setup"]["seed"] for save in saves) == [1, 2]


def test_a_batch_refuses_each_line_that_would_drop_a_clue(cli):
    line = json.dumps({"board": "S./.E", "houses": [[2, 1]]})
    result = cli("logic", "solve", "--batch", "-", "--json", input=f"{line}\n\n{line}")
    assert ["the key 'houses'" in it["reason"] for it in json_lines(result.stdout)] == [True, True]


def test_a_line_of_a_batch_may_be_a_logic_id(cli):
    line = "logic1-3x3-any-xxx-xxx-S7E"
    answered = cli("logic", "solve", "--batch", "-", "--json", input=line)
    assert json.loads(answered.stdout)["status"] == "solved"
    assert "this is a logic puzzle" in cli("solve", "--batch", "-", input=line).stdout


@pytest.mark.parametrize("depth", [90, 330, 5000])
def test_a_deeply_nested_line_stops_no_other(cli, depth):
    deep = '{"hand": "S", "board": ' + "[" * depth + "]" * depth + "}"
    good = json.dumps({"board": RING, "hand": "5X"})
    result = cli("solve", "--batch", "-", "--json", input=f"{deep}\n{good}")
    assert [line["status"] for line in json_lines(result.stdout)] == ["error", "solved"]
