import os
import shlex
import signal
import subprocess
import time

import pytest

from tests.support import COMMAND, needs_a_full_device, posix_only, run_process

NO = "solve S../.#./..E --hand S"


def with_no_reader(command, folder):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        words = [*COMMAND, *shlex.split(command)]
        return subprocess.run(words, stdout=pipe, stderr=subprocess.PIPE, cwd=folder, timeout=60)


def in_a_shell(command, folder=None):
    line = f"{shlex.join(COMMAND)} {command}"
    return subprocess.run(line, shell=True, capture_output=True, text=True, cwd=folder, timeout=60)


@pytest.mark.parametrize(
    ("command", "files"),
    [
        ("generate --count 6 --pdf x.pdf", 1),
        ("generate --count 6 --svg .", 6),
        ("parkour solve --seed 1 --save x.json", 1),
    ],
)
def test_files_are_written_though_the_reader_has_left(tmp_path, command, files):
    result = with_no_reader(command, tmp_path)
    assert (result.returncode, result.stderr) == (0, b"")
    assert [path.stat().st_size > 0 for path in tmp_path.iterdir()] == [True] * files


@pytest.mark.parametrize("flag", ["", "--json"])
def test_a_proved_no_exits_1_though_the_reader_has_left(tmp_path, flag):
    result = with_no_reader(f"{NO} {flag}", tmp_path)
    assert (result.returncode, result.stderr) == (1, b"")


@needs_a_full_device
@pytest.mark.parametrize("command", ["solve nonsense", "solve --no-such-flag"])
def test_bad_input_exits_2_though_standard_error_is_full(command):
    assert in_a_shell(f"{command} 2>/dev/full").returncode == 2


@needs_a_full_device
def test_output_lost_to_a_full_disk_is_an_error_that_costs_no_file(tmp_path):
    result = in_a_shell(f"{NO} --svg x.svg >/dev/full", tmp_path)
    assert (result.returncode, "cannot write standard output" in result.stderr) == (2, True)
    assert (tmp_path / "x.svg").exists()


@posix_only
def test_closed_streams_are_empty_ones():
    result = in_a_shell("roll <&- >&-")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("name", ["*", "$$", "%PATH%", "~/x", "日本"])
def test_words_arrive_and_leave_as_they_were_typed(name):
    result = run_process("electrician", "play", "--name", name, "--seed", 1, input="né\n")
    assert f"\n{name}> né\n" in result.stdout


@posix_only
def test_sigterm_leaves_no_scratch_file(tmp_path):
    command = [*COMMAND, "electrician", "simulate", "--games", "100000000", "--csv", "x.csv"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        try:
            give_up = time.monotonic() + 60
            while not any(path.stat().st_size for path in tmp_path.glob(".*")):
                assert time.monotonic() < give_up
                time.sleep(0.05)
            process.terminate()
            assert process.wait(60) == 128 + signal.SIGTERM
        finally:
            process.kill()
    assert [path.name for path in tmp_path.iterdir()] == ["x.csv"]


@posix_only
def test_a_person_who_waits_is_told_that_the_kernels_run_interpreted(tmp_path):
    import pexpect

    words = ["book", "--count", "1", "--seed", "1", "--html", str(tmp_path / "b.html")]
    environment = os.environ | {"WIRESOLVE_INTERPRETED": "1"}
    shown = pexpect.run(shlex.join([*COMMAND, *words]), env=environment, encoding="utf-8")
    assert "the install compiled nothing" in shown
    assert run_process(*words, WIRESOLVE_INTERPRETED="1").stderr == ""
