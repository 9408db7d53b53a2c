"""Where batches run: in this process, in local processes, or on a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from wiresolve.errors import InputError, LimitError, needing_extra
from wiresolve.limits import MAX_WORKERS, within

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
    with ExitStack() as stack:
        look_after = None
        if scheduler is not None:
            executor, look_after = stack.enter_context(_cluster(scheduler))
        if workers > 1:
            executor = stack.enter_context(_processes(workers))
        else:
            # Not for our own pool: on Python 3.11, killing one with cancelled jobs prints an error.
            stack.callback(lambda: [future.cancel() for future in flying])
        if executor is None:
            yield from map(work, jobs)
            return
        packed = _packed(work)
        for job in jobs:
            flying.append(executor.submit(_unpack_and_run, packed, job))
            if len(flying) == IN_FLIGHT:
                yield _first_result(flying, look_after)
        while flying:
            yield _first_result(flying, look_after)


def _first_result(flying: deque[Future[Done]], look_after: Callable[[], None] | None) -> Done:
    while look_after and not wait([flying[0]], timeout=CONNECT_SECONDS).done:
        look_after()
    done = flying[0].result()
    flying.popleft()
    return done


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
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], None]]]:
    """An executor, and a check that it still has workers."""
    with needing_extra("cluster", "a scheduler"):
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"the Dask scheduler at {address} has no workers") from None
        try:
            check = partial(client.wait_for_workers, 1, timeout=SECONDS_WITHOUT_WORKERS)
            yield client.get_executor(pure=False), check
        except (KilledWorker, TimeoutError):
            raise WorkersLostError(f"the cluster at {address} has lost its workers") from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise WorkersLostError(
                f"the connection to the scheduler at {address} is lost"
            ) from None
