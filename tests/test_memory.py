"""The command makes the collector wait, so a long run must not leave large things to it."""

import gc

import pytest
from ortools.sat.python.cp_model import CpModel

from wiresolve import logic, ramp
from wiresolve.logic.techniques.sheet_kernel import Rule

PUZZLE = "logic1-5x5-6s2c-xxxxx-xxxxx-F4E3I9I1S3"
JOBS = {
    "solve": lambda: logic.solve(PUZZLE).to_dict(),
    "hint": lambda: logic.hint(PUZZLE).to_dict(),
    "generate": lambda: list(logic.generate(5, level="easy", count=2, seed=1)),
    "effort": lambda: [it.effort for it in ramp(2, seed=1)],
}


def left_by(job, kind):
    def held():
        return sum(issubclass(type(it), kind) for it in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = held()
        job()
        return held() - before
    finally:
        gc.enable()


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_a_reasoner_goes_with_its_job(job):
    assert left_by(job, Rule) == 0


def test_a_batch_keeps_only_the_models_of_its_last_line(cli):
    line = '{"board": "S.E/.#./..E", "hand": "3S 2C T", "prices": {"curve": 8}}\n'

    def after(lines):
        return left_by(lambda: cli("solve", "--batch", "-", input=line * lines), CpModel)

    assert after(8) <= after(1) > 0
