import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from types import SimpleNamespace

import pytest

from tests.lab.support import hasty_bot
from tests.support import KILL, posix_only
from wiresolve import LimitError, electrician, parkour
from wiresolve.lab import workers
from wiresolve.lab.workers import Workplace


def test_a_users_bot_runs_in_processes_and_on_any_executor():
    asked = {"games": 40, "bots": [hasty_bot(), "steady"], "seed": 1}
    here = electrician.simulate(**asked)
    assert list(here.wins_by_bot) == ["hasty", "steady"]
    assert electrician.simulate(**asked, workers=2) == here
    with ThreadPoolExecutor(2) as threads:
        assert electrician.simulate(**asked, executor=threads) == here


def test_a_dead_process_is_a_limit_and_no_fault():
    with pytest.raises(LimitError, match="worker process died"):
        electrician.simulate(games=9, bots=[lambda view, rng: os._exit(1)], seed=1, workers=2)


def test_a_death_in_the_callers_own_executor_leaves_the_figures_so_far():
    asked = {"bots": ["greedy"], "seed": 1}
    with ProcessPoolExecutor(1) as pool:
        victims = [pool.submit(os.getpid).result()]

        def kill(done):
            if done >= 20 and victims:
                os.kill(victims.pop(), KILL)

        with pytest.raises(LimitError, match="executor failed") as stopped:
            parkour.simulate(games=90_000, executor=pool, progress=kill, **asked)
    so_far = stopped.value.result
    assert so_far.partial
    assert so_far.bots == parkour.simulate(games=so_far.games, **asked).bots


def test_only_so_many_batches_are_ever_in_flight():
    taken = []
    jobs = (taken.append(job) or job for job in range(2000))
    with ThreadPoolExecutor(2) as threads, Workplace(executor=threads).doing(abs) as results_of:
        ahead = [len(taken) - done for done in results_of(jobs)]
    assert max(ahead) == workers.IN_FLIGHT


def test_windows_is_not_asked_for_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "MOST_WORKERS_ON_WINDOWS", 2)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32", modules=sys.modules))
    with Workplace(100).doing(lambda job: os.getpid()) as results_of:
        assert len(set(results_of(range(200)))) <= 2


@pytest.mark.timeout(60)
def test_endless_jobs_with_large_results_can_be_left_at_any_time():
    for taken in range(1, 9):
        with Workplace(2).doing(lambda job: bytes([job]) * 300_000, ahead=4) as results_of:
            firsts = [result[0] for result in islice(results_of(count()), taken)]
        assert firsts == list(range(taken))


FORKSERVER = """
import multiprocessing
from wiresolve import parkour

multiprocessing.set_start_method("forkserver", force=True)

def own(view, rng):
    return parkour.seeker(view, rng)

if {guard}:
    asked = dict(games=8, bots=[own], seed=1)
    print(parkour.simulate(**asked, workers=2) == parkour.simulate(**asked))
"""


@pytest.mark.parametrize(
    ("guard", "ending"), [("__name__ == '__main__'", "True"), ("True", '"__main__":` guard')]
)
@posix_only
def test_under_forkserver_a_script_runs_or_is_told_of_the_guard(tmp_path, guard, ending):
    (tmp_path / "script.py").write_text(FORKSERVER.format(guard=guard))
    command = [sys.executable, tmp_path / "script.py"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ending in (result.stdout or result.stderr)


def test_a_simulation_runs_outside_the_main_thread():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(parkour.simulate, games=5, bots=["greedy"], seed=1).result().games == 5
