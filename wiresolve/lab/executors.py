"""Where batches run: in this process, in local processes, or on a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from operator import methodcaller
from threading import Thread
from typing import Any, TypeVar

from wiresolve.common.errors import InputError, LimitError, needing_extra
from wiresolve.common.limits import MAX_WORKERS, within

Job = TypeVar("Job")
Done = TypeVar("Done")

IN_FLIGHT = 512  # batches submitted but not yet merged: this is what keeps memory flat
CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 30  # that a cluster gets to replace its last one


class WorkersLostError(LimitError):
    """There is nothing left to run the batches on."""


def in_order(
    work: Callable[[Job], Done],
    jobs: Iterable[Job],
    workers: int,
    scheduler: str | None,
    executor: Executor | None,
) -> Generator[Done, None, None]:
    """Each job's result, in the jobs' order. Closing the generator stops the work.

    An executor that the caller gave is left running.
    """
    within("the number of workers", workers, 1, MAX_WORKERS)
    if (workers > 1) + (scheduler is not None) + (executor is not None) > 1:
        raise InputError("give only one of a number of workers, a scheduler and an executor")
    flying: deque[Future[Done]] = deque()
    result_of: Callable[[Future[Done]], Done] = methodcaller("result")
    with ExitStack() as stack:
        if scheduler is not None:
            submit, result_of = stack.enter_context(_cluster(scheduler))
        elif workers > 1:
            submit = stack.enter_context(_processes(workers)).submit
        elif executor is not None:
            submit = executor.submit
            stack.callback(lambda: [future.cancel() for future in flying])
        else:
            yield from map(work, jobs)
            return
        packed = _packed(work)
        for job in jobs:
            flying.append(submit(_unpack_and_run, packed, job))
            if len(flying) == IN_FLIGHT:
                yield result_of(flying[0])
                flying.popleft()
        while flying:
            yield result_of(flying[0])
            flying.popleft()


def _packed(work: object) -> bytes:
    """cloudpickle can send a bot that was written in a notebook, or inside a function."""
    import cloudpickle

    try:
        packed: bytes = cloudpickle.dumps(work)
    except Exception as error:
        raise InputError(f"a bot cannot be sent to other processes: {error}") from error
    return packed


def _unpack_and_run(packed: bytes, job: object) -> Any:
    import pickle

    return pickle.loads(packed)(job)


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(workers, initializer=_serve_the_parent) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise WorkersLostError("a worker process died, perhaps for lack of memory") from None
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()  # or the pool would wait for the batches that have begun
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
def _cluster(address: str) -> Iterator[tuple[Callable[..., Any], Callable[[Any], Any]]]:
    """How to submit a job, and how to wait for its result. Leaving drops the jobs that remain.

    These are Dask's own futures, which run a job again if its worker dies with the result. Those of
    `Client.get_executor` can raise a ValueError instead.
    """
    with needing_extra("cluster", "a scheduler"):
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None

    def result_of(future: Any) -> Any:
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=CONNECT_SECONDS)
            client.wait_for_workers(1, timeout=SECONDS_WITHOUT_WORKERS)

    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"the Dask scheduler at {address} has no workers") from None
        try:
            yield partial(client.submit, pure=False), result_of
        except (KilledWorker, TimeoutError):
            raise WorkersLostError(f"the cluster at {address} has lost its workers") from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise WorkersLostError(
                f"the connection to the scheduler at {address} is lost"
            ) from None
