import json
import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from distributed import LocalCluster

from tests.support import COMMAND, run_process
from wiresolve import BotError, InputError, Interrupted, LimitError, electrician, parkour
from wiresolve.electrician import BOTS, EndTurn
from wiresolve.lab import executors, run

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}


@pytest.fixture
def cluster():
    """A real scheduler, and two workers in processes of their own."""
    with LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **LOOPBACK) as started:
        yield started


def hasty_bot():
    def hasty(view, rng):
        return BOTS["random" if rng.random() < 0.2 else "steady"](view, rng)

    return hasty


def test_the_output_is_the_same_bytes_on_one_worker_on_two_and_on_dask(cluster, tmp_path):
    outputs = set()
    for place in (["--workers", 1], ["--workers", 2], ["--scheduler", cluster.scheduler_address]):
        asked = ["electrician", "compare", "--variant", "target=9", "--games", 70, "--seed", 1]
        result = run_process(*asked, *place, "--json", "--csv", tmp_path / "a.csv")
        assert result.returncode == 0, result.stderr
        outputs.add((result.stdout, (tmp_path / "a.csv").read_bytes()))
    assert len(outputs) == 1


def test_a_users_bot_runs_in_processes_and_on_any_executor():
    asked = {"games": 40, "bots": [hasty_bot(), "steady"], "seed": 1}
    here = electrician.simulate(**asked)
    assert list(here.wins_by_bot) == ["hasty", "steady"]
    assert electrician.simulate(**asked, workers=2) == here
    with ThreadPoolExecutor(2) as threads:
        assert electrician.simulate(**asked, executor=threads) == here


def test_a_dask_worker_killed_in_mid_run_loses_and_repeats_nothing(cluster):
    asked, victims = {"games": 640, "bots": [hasty_bot(), "steady"], "seed": 1}, []

    def kill_one(done):
        if done >= 100 and not victims:
            victims.append(next(iter(cluster.workers.values())).pid)
            os.kill(victims[0], signal.SIGKILL)

    found = electrician.simulate(**asked, scheduler=cluster.scheduler_address, progress=kill_one)
    assert victims
    assert found == electrician.simulate(**asked)


def test_results_that_die_with_their_dask_worker_are_made_again(cluster):
    results = executors.in_order(abs, range(40), 1, cluster.scheduler_address, None)
    first = next(results)
    while any(task.state != "memory" for task in list(cluster.scheduler.tasks.values())):
        time.sleep(0.02)
    holder = max(cluster.scheduler.workers.values(), key=lambda worker: len(worker.has_what))
    os.kill(cluster.workers[holder.name].pid, signal.SIGKILL)
    assert [first, *results] == list(range(40))


@pytest.mark.parametrize("lost", ["scheduler", "workers"])
def test_a_cluster_that_is_lost_in_mid_run_leaves_the_figures_so_far(cluster, monkeypatch, lost):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 2)
    monkeypatch.setattr(executors, "SECONDS_WITHOUT_WORKERS", 1)
    endings = [cluster.close if lost == "scheduler" else lambda: cluster.scale(0)]

    def pull_the_plug(done):
        if endings:
            endings.pop()()

    with pytest.raises(LimitError, match=lost) as stopped:
        electrician.simulate(
            games=20_000, scheduler=cluster.scheduler_address, progress=pull_the_plug
        )
    assert stopped.value.result.partial


def test_an_unreachable_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(executors, "CONNECT_SECONDS", 1)
    with socket.socket() as silent:  # bound, so the port is ours, but not listening
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            parkour.simulate(games=5, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_raises_is_reported_with_the_seed_that_repeats_it(workers):
    def fragile(view, rng):
        if view.me.score == 17:
            raise KeyError("oops")
        return BOTS["steady"](view, rng)

    with pytest.raises(BotError, match="KeyError: 'oops'") as failure:
        electrician.simulate(games=300, bots=[fragile], seed=1, workers=workers)
    with pytest.raises(KeyError):
        electrician.play_game(
            [fragile] * 3, seed=int(re.search(r"seed (\d+)", str(failure.value))[1])
        )


def test_a_bots_illegal_move_and_a_dead_process_are_reported_too():
    with pytest.raises(BotError, match="compulsory"):
        electrician.simulate(games=1, bots=[lambda view, rng: EndTurn()])
    with pytest.raises(LimitError, match="worker process died"):
        electrician.simulate(games=9, bots=[lambda view, rng: os._exit(1)], workers=2)


def test_only_so_many_batches_are_ever_in_flight():
    taken = []
    jobs = (taken.append(job) or job for job in range(5000))
    with ThreadPoolExecutor(2) as threads:
        ahead = [len(taken) - done for done in executors.in_order(abs, jobs, 1, None, threads)]
    assert max(ahead) == executors.IN_FLIGHT


def test_an_interrupted_run_carries_the_figures_so_far():
    def stop(done):
        if done >= 30:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        parkour.simulate(games=640, bots=["greedy"], seed=1, progress=stop)
    partial = stopped.value.result
    assert (partial.partial, partial.games) == (True, 33)
    assert partial.bots == parkour.simulate(games=33, bots=["greedy"], seed=1).bots


def test_ctrl_c_while_rows_are_written_leaves_a_row_for_each_game_counted(monkeypatch, tmp_path):
    usual = run.row_writer

    @contextmanager
    def interrupted_writer(path):
        with usual(path) as write:
            yield lambda rows: (write(rows), signal.raise_signal(signal.SIGINT))

    monkeypatch.setattr(run, "row_writer", interrupted_writer)
    with pytest.raises(KeyboardInterrupt) as stopped:
        parkour.simulate(games=640, bots=["greedy"], seed=1, csv=tmp_path / "a.csv")
    assert stopped.value.result.games == len((tmp_path / "a.csv").read_text().splitlines()) - 1


def test_a_simulation_runs_outside_the_main_thread():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(parkour.simulate, games=5, bots=["greedy"]).result().games == 5


def test_ctrl_c_stops_the_workers_and_prints_partial_figures(tmp_path):
    asked = ["parkour", "simulate", "--bot=greedy", "--games=900000", "--workers=2", "--json"]
    command = [*COMMAND, *asked, "--csv", tmp_path / "a.csv"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            while process.poll() is None and not any(
                f.stat().st_size > 30_000 for f in tmp_path.glob(".*")
            ):
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            out, errors = process.communicate(
                timeout=30
            )  # the pipes close once the workers are gone
        finally:
            process.kill()
    found = json.loads(out)
    assert (process.returncode, errors, found["partial"]) == (130, b"", True)
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1 + found["games"]
