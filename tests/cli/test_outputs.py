"""One file that cannot be written costs neither the result nor the other files."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import needs_a_full_device
from wiresolve import InputError, Rules
from wiresolve.common import outputs
from wiresolve.common.files import check_writable, write_text

RING = "S../.#./..E"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def locked(name):
    """A file that is open in another program. Only Windows refuses to replace one by itself."""
    Path(name).write_text("old")
    replace = Path.replace

    def refuse(scratch, target):
        if target.name == Path(name).name:
            raise PermissionError(13, "Access is denied")
        return replace(scratch, target)

    with Path(name).open(), pytest.MonkeyPatch.context() as patch:
        if os.name != "nt":
            patch.setattr(Path, "replace", refuse)
        yield
    assert Path(name).read_text() == "old"


def names(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


@needs_a_full_device
@pytest.mark.parametrize(("hand", "verdict"), [("5X", "Solved"), ("S", "Unsolvable")])
def test_the_answer_is_printed_though_its_picture_is_lost(cli, hand, verdict):
    result = cli("solve", RING, "--hand", hand, "--svg", "/dev/full")
    assert (result.exit_code, verdict in result.stdout) == (2, True)
    assert result.stderr == "error: cannot write /dev/full: No space left on device\n"


def test_a_finished_file_is_kept_beside_a_locked_one(cli):
    with locked("a.svg"):
        results = [cli("solve", RING, "--hand", "5X", "--svg", "a.svg") for _ in range(2)]
    assert names() == ["a.1.svg", "a.2.svg", "a.svg"]
    assert Path("a.2.svg").read_text(encoding="utf-8").rstrip().endswith("</svg>")
    assert [result.exit_code for result in results] == [2, 2]
    assert results[1].stderr.endswith(f"is kept as {Path('a.2.svg').resolve()}\n")


def test_one_locked_picture_stops_no_other(cli):
    Path("out").mkdir()
    with locked("out/puzzle-1.svg"):
        result = cli("generate", "--count", 2, "--svg", "out")
    assert (result.exit_code, "Puzzle 2" in result.stdout) == (2, True)
    assert names("out") == ["puzzle-1.1.svg", "puzzle-1.svg", "puzzle-2.svg"]


def test_a_folder_that_cannot_be_made_is_refused_before_any_work(cli):
    Path("file").touch()
    result = cli("generate", "--svg", "file/inner")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "cannot make the folder" in result.stderr


@needs_a_full_device
@pytest.mark.parametrize("lines", [1, 10_000])
def test_a_stream_that_fails_is_reported_once_and_the_work_goes_on(lines):
    with outputs.collecting_failures() as failures, outputs.streaming("/dev/full") as add:
        for _ in range(lines):
            add("a line\n")
    assert list(map(str, failures)) == ["cannot write /dev/full: No space left on device"]


def test_a_program_that_calls_the_library_gets_the_error():
    with locked("a.csv"), pytest.raises(InputError, match="kept as"):  # noqa: SIM117
        with outputs.streaming("a.csv") as add:
            add("new")
    assert Path("a.1.csv").read_text() == "new"


def test_a_read_only_file_is_refused_and_nothing_is_left_beside_it(monkeypatch):
    Path("a.txt").write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # the superuser may write to anything
    for attempt in (check_writable, lambda path: write_text(path, "new")):
        with pytest.raises(InputError, match="read-only"):
            attempt("a.txt")
    assert (names(), Path("a.txt").read_text()) == (["a.txt"], "old")


def test_rules_writes_a_file_that_opens(cli):
    assert cli("rules", "--set", "target=9", "--write", "house.toml").exit_code == 0
    assert Rules.load("house.toml") == Rules().changed("target=9")


def test_a_dash_is_not_taken_for_the_name_of_an_output(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("solve", "S.E", "--hand=3S", "--svg", "-")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
