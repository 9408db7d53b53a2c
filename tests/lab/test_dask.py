import os
import socket
import time
from importlib import import_module

import pytest
from distributed import LocalCluster

from tests.lab.support import hasty_bot, write_bot_file
from tests.support import IN_WINE, KILL, run_process
from wiresolve import InputError, LimitError, electrician, parkour
from wiresolve.lab import workers
from wiresolve.lab.workers import Workplace

pytestmark = [
    pytest.mark.timeout(120),  # a lost message would otherwise hang the whole run
    pytest.mark.skipif(IN_WINE, reason="Dask never finishes calibrating Wine's clock"),
]

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}


def new_cluster(size, **options):
    """A real scheduler, and by default workers in processes of their own."""
    return LocalCluster(
        n_workers=size, threads_per_worker=1, silence_logs=50, **LOOPBACK, **options
    )


@pytest.fixture(scope="module")
def cluster():
    """Dask replaces the workers that tests kill, so they can share one."""
    with new_cluster(2) as started:
        yield started


def test_the_output_is_the_same_bytes_on_one_worker_on_two_and_on_dask(cluster, tmp_path):
    outputs = set()
    for place in (["--workers", 1], ["--workers", 2], ["--scheduler", cluster.scheduler_address]):
        asked = ["electrician", "compare", "--variant", "target=9", "--games", 24, "--seed", 1]
        asked += ["--bot", f"{write_bot_file(tmp_path)}:moody", "--bot", "steady"]
        result = run_process(*asked, *place, "--json", "--csv", tmp_path / "a.csv")
        assert result.returncode == 0, result.stderr
        outputs.add((result.stdout, (tmp_path / "a.csv").read_bytes()))
    assert len(outputs) == 1


def test_a_bot_from_a_module_that_the_workers_lack_reaches_them(cluster, tmp_path, monkeypatch):
    write_bot_file(tmp_path, "only_here.py")
    monkeypatch.syspath_prepend(tmp_path)
    asked = {"games": 12, "bots": [import_module("only_here").moody, "steady"], "seed": 1}
    there = electrician.simulate(**asked, scheduler=cluster.scheduler_address)
    assert there == electrician.simulate(**asked)


def test_balance_gives_the_same_result_on_workers_and_on_dask(cluster):
    wishes = ["hand_size=3:12"], ["score.greedy=8:12"]
    here = parkour.balance(*wishes, games=60, seed=1)
    assert here.changes
    assert parkour.balance(*wishes, games=60, seed=1, workers=2) == here
    assert parkour.balance(*wishes, games=60, seed=1, scheduler=cluster.scheduler_address) == here


def test_a_dask_worker_killed_in_mid_run_loses_and_repeats_nothing(cluster):
    asked, victims = {"games": 320, "bots": [hasty_bot(), "steady"], "seed": 1}, []

    def kill_one(done):
        if done >= 100 and not victims:
            victims.append(next(iter(cluster.workers.values())).pid)
            os.kill(victims[0], KILL)

    found = electrician.simulate(**asked, scheduler=cluster.scheduler_address, progress=kill_one)
    assert victims
    assert found == electrician.simulate(**asked)


def test_results_that_die_with_their_dask_worker_are_made_again(cluster):
    cluster.wait_for_workers(2)
    with Workplace(scheduler=cluster.scheduler_address).doing(abs) as results_of:
        results = results_of(range(40))
        first = next(results)
        while any(task.state != "memory" for task in list(cluster.scheduler.tasks.values())):
            time.sleep(0.02)
        holder = max(cluster.scheduler.workers.values(), key=lambda worker: len(worker.has_what))
        os.kill(cluster.workers[holder.name].pid, KILL)
        assert [first, *results] == list(range(40))


@pytest.mark.parametrize("lost", ["scheduler", "workers"])
def test_a_cluster_that_is_lost_in_mid_run_leaves_the_figures_so_far(monkeypatch, lost):
    cluster = new_cluster(1, processes=False, protocol="tcp")
    monkeypatch.setattr(workers, "SECONDS_WITHOUT_WORKERS", 0.2)
    endings = [cluster.close if lost == "scheduler" else lambda: cluster.scale(0)]

    def pull_the_plug(done):
        if endings:
            monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)  # now that connecting is done
            endings.pop()()

    with cluster, pytest.raises(LimitError, match=lost) as stopped:
        electrician.simulate(
            games=20_000, seed=1, scheduler=cluster.scheduler_address, progress=pull_the_plug
        )
    assert stopped.value.result.partial


@pytest.mark.parametrize("protocol", ["tcp", "tls", "nonsense"])
def test_an_unreachable_scheduler_is_a_clear_error(monkeypatch, protocol):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:  # bound, so the port is ours, but not listening
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            parkour.simulate(
                games=5, seed=1, scheduler=f"{protocol}://127.0.0.1:{silent.getsockname()[1]}"
            )
