"""Where batches run: in this process, in local ones, on a Dask cluster or on any executor."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from wiresolve.common.errors import InputError, LimitError, WiresolveError, needing_extra
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import MAX_WORKERS, within
from wiresolve.lab.bots import FaultError

Job = TypeVar("Job")
Done = TypeVar("Done")

IN_FLIGHT = 512  # batches submitted but not yet merged: this is what keeps memory flat
CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 30  # that a cluster gets to replace its last one
MOST_WORKERS_ON_WINDOWS = 61  # the system can wait on no more


class WorkersLostError(LimitError):
    """Nothing is left to run the batches on. `result` has the figures so far, if there are any."""

    def __init__(self, message: str, result: Any = None) -> None:
        super().__init__(message)
        self.result = result


class _Service(NamedTuple):
    """Workers that are ready for jobs."""

    submit: Callable[..., Any]
    result_of: Callable[[Any], Any]
    loss: Callable[[Exception], str]  # puts a failure of either in words


@dataclass(frozen=True, slots=True)
class Workplace:
    """Where the user wants the games played. At most one of the three is given."""

    workers: int = 1
    scheduler: str | None = None
    executor: Executor | None = None

    def __post_init__(self) -> None:
        within("the number of workers", self.workers, 1, MAX_WORKERS)
        if (self.workers > 1) + (self.scheduler is not None) + (self.executor is not None) > 1:
            raise InputError("give only one of a number of workers, a scheduler and an executor")

    @contextmanager
    def doing(
        self, work: Callable[[Job], Done]
    ) -> Iterator[Callable[[Iterable[Job]], Iterator[Done]]]:
        """Yields a function from jobs to their results, in the jobs' order.

        Leaving the block stops the work. An executor that the caller gave is left running.
        """
        if self.scheduler is not None:
            starting = _cluster(self.scheduler)
        elif self.executor is not None:
            starting = _borrowed(self.executor)
        elif self.workers > 1:
            starting = _processes(self.workers)
        else:
            yield partial(map, work)
            return
        from wiresolve.lab.pickled_bots import pack, unpack_and_run

        parcel = pack(work, with_own_modules=self.workers == 1)  # local processes share our path
        with starting as service:
            yield partial(_in_order, service, partial(unpack_and_run, parcel))


def _in_order(
    service: _Service, work: Callable[[Job], Done], jobs: Iterable[Job]
) -> Iterator[Done]:
    flying: deque[object] = deque()
    try:
        for job in jobs:
            try:
                flying.append(service.submit(work, job))
            except BrokenExecutor:
                yield from map(service.result_of, flying)  # those that were done still count
                raise
            if len(flying) == IN_FLIGHT:
                yield service.result_of(flying.popleft())
        while flying:
            yield service.result_of(flying.popleft())
    except (WiresolveError, FaultError):
        raise
    except Exception as error:
        raise WorkersLostError(service.loss(error)) from error


@contextmanager
def _borrowed(executor: Executor) -> Iterator[_Service]:
    """The caller's own executor. Leaving cancels the jobs that still wait in it."""
    waiting: set[Future[Any]] = set()

    def submit(work: Callable[[Job], object], job: Job) -> Future[Any]:
        waiting.add(future := executor.submit(work, job))
        return future

    def result_of(future: Future[Any]) -> Any:
        result = future.result()
        waiting.remove(future)
        return result

    try:
        yield _Service(submit, result_of, lambda error: f"the executor failed: {error!r}")
    except BaseException as error:
        # A broken pool fails its own jobs, and in Python 3.11 it crashes on a cancelled one.
        if not isinstance(error.__cause__, BrokenExecutor):
            for future in waiting:
                future.cancel()
        raise


@contextmanager
def _processes(workers: int) -> Iterator[_Service]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_start_method

    def loss(error: Exception) -> str:
        words = "a worker process died, perhaps for lack of memory"
        if get_start_method() == "fork":
            return words
        return f'{words}, or because the script has no `if __name__ == "__main__":` guard'

    if sys.platform == "win32":
        workers = min(workers, MOST_WORKERS_ON_WINDOWS)
    others = set(active_children())
    with ProcessPoolExecutor(workers, initializer=_serve_the_parent) as pool:
        try:
            yield _Service(pool.submit, Future.result, loss)
        except BaseException:
            with ctrl_c_held():  # a second press would leave the pool half shut
                for worker in set(active_children()) - others:
                    worker.kill()  # or the pool would wait for the batches that have begun
                pool.shutdown()
            raise


def _serve_the_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[_Service]:
    """A Dask cluster. Leaving drops the jobs that remain.

    These are Dask's own futures, which run a job again if its worker dies with the result. Those of
    `Client.get_executor` can raise a ValueError instead.
    """
    with needing_extra("cluster", "a scheduler"):
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # each of Dask's protocols refuses with errors of its own
        secure = address.startswith(("tls:", "wss:"))
        mend = ". TLS takes its certificates from distributed.comm.tls in Dask's settings" * secure
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}{mend}") from None

    def result_of(future: Any) -> Any:
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=CONNECT_SECONDS)
            client.wait_for_workers(1, timeout=SECONDS_WITHOUT_WORKERS)

    def loss(error: Exception) -> str:
        if isinstance(error, KilledWorker | TimeoutError):
            return f"the cluster at {address} has lost its workers"
        if isinstance(error, CancelledError | ClosedClientError | OSError):
            return f"the connection to the scheduler at {address} is lost"
        return f"the cluster at {address} failed, and may lack this version of wiresolve: {error!r}"

    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"the Dask scheduler at {address} has no workers") from None
        yield _Service(partial(client.submit, pure=False), result_of, loss)
