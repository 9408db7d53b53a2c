"""The command makes the collector wait, so a long run must not leave large things to it."""

import gc

import pytest
from ortools.sat.python.cp_model import CpModel

from wiresolve import logic, ramp, solve
from wiresolve.logic.techniques.sheet_kernel import Rule

PUZZLE = "logic1-5x5-6s2c-xxxxx-xxxxx-F4E3I9I1S3"
JOBS = {
    "solve": (Rule, 0, lambda: logic.solve(PUZZLE).to_dict()),
    "hint": (Rule, 0, lambda: logic.hint(PUZZLE).to_dict()),
    "generate": (Rule, 0, lambda: list(logic.generate(5, level="easy", count=2, seed=1))),
    "effort": (Rule, 0, lambda: [it.effort for it in ramp(2, seed=1)]),
    "cpsat": (CpModel, 1, lambda: solve("S../.#./..E", "4S C", engine="cpsat")),
    "several ends": (CpModel, 1, lambda: solve("S.E/.#./..E", "3S 2C T")),
}


@pytest.mark.parametrize(("kind", "most", "job"), JOBS.values(), ids=JOBS)
def test_a_job_keeps_nothing_large_of_those_before_it(kind, most, job):
    def held():
        return sum(issubclass(type(it), kind) for it in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = held()
        for _ in range(4):
            job()
        assert held() - before <= most
    finally:
        gc.enable()
