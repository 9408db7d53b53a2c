import json
import shlex
import subprocess

import pytest

from tests.support import COMMAND, json_lines

RING = "S../.#./..E"
FILES = {"in.txt": f"{RING}\nhand: 5X\n", "r.toml": "[electrician]\ntarget = 9\n"}


@pytest.fixture(autouse=True)
def in_a_folder_with_inputs(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.txt").symlink_to("in.txt")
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


def test_nor_a_file_on_standard_input(tmp_path):
    with (tmp_path / "in.txt").open() as given:
        result = subprocess.run([*COMMAND, "solve", "-", "--svg", "in.txt"], stdin=given)
    assert (result.returncode, (tmp_path / "in.txt").read_text()) == (2, FILES["in.txt"])


def test_the_longest_file_name_is_written_and_backed_up(cli, tmp_path):
    name = "n" * 250 + ".json"
    for seed in (1, 2):
        assert cli("parkour", "solve", "--seed", seed, "--save", name).exit_code == 0
    saves = [json.loads(path.read_text()) for path in tmp_path.glob("nnn*")]
    assert sorted(save["setup"]["seed"] for save in saves) == [1, 2]


@pytest.mark.parametrize("depth", [90, 330, 5000])
def test_a_deeply_nested_line_stops_no_other(cli, depth):
    deep = '{"hand": "S", "board": ' + "[" * depth + "]" * depth + "}"
    good = json.dumps({"board": RING, "hand": "5X"})
    result = cli("solve", "--batch", "-", "--json", input=f"{deep}\n{good}")
    assert [line["status"] for line in json_lines(result.stdout)] == ["error", "solved"]
