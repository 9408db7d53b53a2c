"""Running a CP-SAT model so that it obeys a deadline and Ctrl-C, and says what it proved.

Importing this module imports ortools, which takes about a second, so import it late. Models take
`cp_model` from here.
"""

import atexit
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from math import inf
from threading import Lock, Thread
from typing import NamedTuple

from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import Deadline

with ctrl_c_held():  # or ortools turns a Ctrl-C into "ImportError: initialization failed"
    from ortools.sat.python import cp_model as cp_model

GRACE = 0.5  # seconds past the deadline that we wait for CP-SAT to stop by itself
POLL = 0.05  # seconds


class Outcome(Enum):
    OPTIMAL = auto()  # a solution, and none is better
    FEASIBLE = auto()  # a solution, but the time ran out before it was proved best
    INFEASIBLE = auto()  # a proof that there is no solution
    OUT_OF_TIME = auto()  # nothing is known


class Result(NamedTuple):
    """`values[variable.index]` is a variable's value, where there is a solution."""

    outcome: Outcome
    values: Sequence[int] = ()


Listener = Callable[[Sequence[int]], bool]  # takes a solution's values, and says whether to go on


def run_model(
    model: cp_model.CpModel,
    deadline: Deadline,
    listener: Listener | None = None,
    /,
    **parameters: float,
) -> Result:
    """Solve the model, with any further CP-SAT `parameters`. A failure is a RuntimeError.

    A listener hears one solution after another. The outcome is then OPTIMAL if it heard them all.
    """
    if not (seconds := deadline.remaining):
        return Result(Outcome.OUT_OF_TIME)
    solver = _solver(seconds, {"enumerate_all_solutions": listener is not None} | parameters)
    status = _Search(solver, model, listener).status_within(seconds + GRACE)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        outcome = Outcome.OPTIMAL if status == cp_model.OPTIMAL else Outcome.FEASIBLE
        return Result(outcome, list(solver.response_proto.solution))
    if status == cp_model.INFEASIBLE:
        return Result(Outcome.INFEASIBLE)
    if status == cp_model.UNKNOWN and (seconds < inf or "max_deterministic_time" in parameters):
        return Result(Outcome.OUT_OF_TIME)
    raise RuntimeError(f"CP-SAT failed with {status}: {model.validate() or 'it gave no reason'}")


def lower_bounds(model: cp_model.CpModel, deadline: Deadline) -> list[int]:
    """The least value of each variable, by propagation alone. Empty if that gave no result."""
    on = dict.fromkeys(["stop_after_root_propagation", "fill_tightened_domains_in_response"], True)
    off = dict.fromkeys(["cp_model_presolve", "cp_model_probing_level", "symmetry_level"], False)
    solver = _solver(deadline.remaining, on | off | {"linearization_level": 0})
    _Search(solver, model, None).status_within(deadline.remaining + GRACE)
    deadline.check()
    return [variable.domain[0] for variable in solver.response_proto.tightened_variables]


def not_all_zero(model: cp_model.CpModel, at: int) -> list[int]:
    """The variables or literals of a constraint, if it plainly fails when they are all 0."""
    constraint = model.proto.constraints[at]
    if len(constraint.enforcement_literal):
        return []
    if constraint.has_linear():
        allowed = cp_model.Domain.from_flat_intervals(list(constraint.linear.domain))
        return [] if allowed.contains(0) else list(constraint.linear.vars)
    if constraint.has_exactly_one():
        return list(constraint.exactly_one.literals)
    return list(constraint.bool_or.literals) if constraint.has_bool_or() else []


def _solver(seconds: float, parameters: Mapping[str, float]) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    settings = {
        "max_time_in_seconds": seconds,
        "num_workers": 1,  # more would not be deterministic
        "catch_sigint_signal": False,  # else CP-SAT removes Python's Ctrl-C handler for good
    }
    for name, value in {**settings, **parameters}.items():
        setattr(solver.parameters, name, value)
    return solver


class _Relay(cp_model.CpSolverSolutionCallback):
    def __init__(self, listener: Listener) -> None:
        super().__init__()
        self._listener = listener

    def on_solution_callback(self) -> None:
        if not self._listener(self.response_proto.solution):
            self.stop_search()


class _Search:
    """One solve, on a thread of its own so that the caller's thread can hear Ctrl-C.

    A thread that is still inside CP-SAT when Python exits aborts the process, so the thread is no
    daemon and an interrupted caller waits for it. It waits on a bare lock, because Ctrl-C corrupts
    the alternatives: `join` marks the thread as stopped, and an Event may be left locked for good.
    """

    def __init__(
        self, solver: cp_model.CpSolver, model: cp_model.CpModel, listener: Listener | None
    ) -> None:
        self._solver, self._model = solver, model
        self._relay = _Relay(listener) if listener else None
        self._status: object = cp_model.UNKNOWN
        self._error: BaseException | None = None
        self._running = self._unwanted = False
        self._ended = Lock()
        self._ended.acquire()

    def status_within(self, seconds: float) -> object:
        """CP-SAT's status. It ignores the clock while it loads a large model, so we watch it."""
        patience = Deadline(seconds)
        try:
            Thread(target=self._solve, name="CP-SAT").start()
            while not self._ended.acquire(timeout=POLL):
                if not patience.remaining:
                    # It will stop once the model is loaded. Only Python's exit must wait for that.
                    atexit.register(self._stop)
                    return cp_model.UNKNOWN
        except BaseException:
            self._stop()
            raise
        if self._error:
            raise self._error
        return self._status

    def _solve(self) -> None:
        self._running = True
        try:
            if not self._unwanted:
                self._status = self._solver.solve(self._model, self._relay)
        except BaseException as error:
            self._error = error
        finally:
            atexit.unregister(self._stop)
            self._running = False
            self._ended.release()

    def _stop(self) -> None:
        """Return once the search has ended. A request to stop is lost if it comes too early."""
        self._unwanted = True
        while self._running:
            with suppress(KeyboardInterrupt):
                self._solver.stop_search()
                self._ended.acquire(timeout=POLL)
