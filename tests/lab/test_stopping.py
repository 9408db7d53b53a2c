import json
import os
import signal
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support import COMMAND, posix_only
from wiresolve import Interrupted, parkour
from wiresolve.common import outputs


def test_an_interrupted_run_carries_the_figures_so_far():
    def stop(done):
        if done >= 30:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        parkour.simulate(games=640, bots=["greedy"], seed=1, progress=stop)
    partial = stopped.value.result
    assert (partial.partial, partial.games) == (True, 32)
    assert partial.bots == parkour.simulate(games=32, bots=["greedy"], seed=1).bots


def test_a_second_ctrl_c_waits_until_the_workers_are_gone(monkeypatch):
    usual, shut = ProcessPoolExecutor.shutdown, []

    def shutdown(pool, **options):
        signal.raise_signal(signal.SIGINT)
        shut.append(usual(pool, **options))

    def stop(done):
        raise KeyboardInterrupt

    monkeypatch.setattr(ProcessPoolExecutor, "shutdown", shutdown)
    with pytest.raises(Interrupted):
        parkour.simulate(games=64, bots=["greedy"], seed=1, workers=2, progress=stop)
    assert shut


def test_ctrl_c_while_rows_are_written_leaves_a_row_for_each_game_counted(monkeypatch, tmp_path):
    usual = outputs.streaming

    @contextmanager
    def interrupted_writer(path):
        with usual(path) as write:
            yield lambda rows: (write(rows), signal.raise_signal(signal.SIGINT))

    monkeypatch.setattr(outputs, "streaming", interrupted_writer)
    with pytest.raises(KeyboardInterrupt) as stopped:
        parkour.simulate(games=640, bots=["greedy"], seed=1, csv=tmp_path / "a.csv")
    assert stopped.value.result.games == len((tmp_path / "a.csv").read_text().splitlines()) - 1


@pytest.mark.parametrize(
    ("send", "number"),
    [("killpg", signal.SIGINT), ("kill", signal.SIGTERM), ("killpg", signal.SIGTERM)],
)
@posix_only
@pytest.mark.timeout(120)
def test_a_signal_leaves_partial_figures_and_no_worker_nor_scratch_file(tmp_path, send, number):
    asked = ["parkour", "simulate", "--bot=greedy", "--games=900000", "--workers=2", "--json"]
    command = [*COMMAND, *asked, "--seed=1", "--csv", tmp_path / "a.csv"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            while process.poll() is None and not any(
                f.stat().st_size > 5000 for f in tmp_path.glob(".*")
            ):
                time.sleep(0.05)
            getattr(os, send)(process.pid, number)
            out, errors = process.communicate(timeout=30)  # the pipes close with the last worker
        finally:
            process.kill()
    found = json.loads(out)
    assert (process.returncode, errors, found["partial"]) == (128 + number, b"", True)
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1 + found["games"]
    assert [file.name for file in tmp_path.iterdir()] == ["a.csv"]
