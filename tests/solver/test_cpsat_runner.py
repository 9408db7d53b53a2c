import subprocess
import sys
import threading
from itertools import combinations

import pytest
from ortools.sat.python import cp_model

from wiresolve.common.limits import Deadline
from wiresolve.solver.cpsat import Outcome, run_model


def pigeons(count, holes):
    model = cp_model.CpModel()
    sits = [[model.new_bool_var("") for _ in range(holes)] for _ in range(count)]
    for pigeon in sits:
        model.add_bool_or(pigeon)
    for hole in zip(*sits, strict=True):
        for one, other in combinations(hole, 2):
            model.add_bool_or([~one, ~other])
    return model


def test_a_solution_and_a_proof_have_their_names():
    outcome, values = run_model(pigeons(3, 3), Deadline(None))
    assert (outcome, sum(values)) == (Outcome.OPTIMAL, 3)
    assert run_model(pigeons(3, 2), Deadline(None)) == (Outcome.INFEASIBLE, ())


def test_running_out_of_time_proves_nothing_and_leaves_no_search_behind():
    blind = {"cp_model_presolve": False, "symmetry_level": 0, "linearization_level": 0}
    assert run_model(pigeons(20, 19), Deadline(0.1), **blind).outcome is Outcome.OUT_OF_TIME
    for thread in threading.enumerate():
        if thread.name == "CP-SAT":
            thread.join(30)
            assert not thread.is_alive()


def test_an_invalid_model_is_a_fault_and_no_timeout():
    model = cp_model.CpModel()
    model.new_int_var(1, 0, "")
    with pytest.raises(RuntimeError, match="MODEL_INVALID"):
        run_model(model, Deadline(60))


def test_an_error_inside_the_solver_reaches_the_caller(monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(cp_model.CpSolver, "solve", fail)
    with pytest.raises(MemoryError):
        run_model(pigeons(2, 2), Deadline(60))


PRESSED_WHILE_LOADING = """
import signal, sys
class Press:
    def find_spec(name, path, target=None):
        if name == "ortools.sat.python.cp_model_helper":
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as error:  # as the compiled module does
                raise ImportError("initialization failed") from error
sys.meta_path.insert(0, Press)
from wiresolve_cli.__main__ import main
main()
"""


def test_ctrl_c_while_ortools_loads_is_no_fault():
    asked = ["solve", "SE", "--hand=2S", "--engine=cpsat"]
    command = [sys.executable, "-c", PRESSED_WHILE_LOADING, *asked]
    assert subprocess.run(command, check=False, timeout=120).returncode == 130
