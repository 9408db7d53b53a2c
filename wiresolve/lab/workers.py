"""An ordered, lazy map: in this process, in local ones, on a Dask cluster or on any executor."""

import os
import pickle
import signal
import sys
import sysconfig
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from threading import Thread
from types import ModuleType
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

from wiresolve.common.errors import InputError, LimitError, WiresolveError, needing_extra
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import MAX_WORKERS, within

Job = TypeVar("Job")
Done = TypeVar("Done")

IN_FLIGHT = 512  # jobs handed out whose results are not yet taken: this keeps memory flat
CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 30  # that a cluster gets to replace its last one
MOST_WORKERS_ON_WINDOWS = 61  # the system can wait on no more


class FaultError(RuntimeError):
    """A fault of wiresolve's own, as against one of a user's bot or of the workers."""


class WorkersLostError(LimitError):
    """Nothing is left to run the jobs on. `result` has the figures so far, if there are any."""

    def __init__(self, message: str, result: Any = None) -> None:
        super().__init__(message)
        self.result = result


class _Pool(NamedTuple):
    """Workers that are ready for jobs."""

    size: int
    submit: Callable[..., Any]
    loss: Callable[[Exception], str]  # puts a failure of the workers in words
    result_of: Callable[[Any], Any] = lambda future: future.result()


@dataclass(frozen=True, slots=True)
class Workplace:
    """Where the user wants the work done. At most one of the three is given."""

    workers: int = 1
    scheduler: str | None = None
    executor: Executor | None = None

    def __post_init__(self) -> None:
        within("the number of workers", self.workers, 1, MAX_WORKERS)
        if (self.workers > 1) + (self.scheduler is not None) + (self.executor is not None) > 1:
            raise InputError("give only one of a number of workers, a scheduler and an executor")

    @contextmanager
    def doing(
        self, work: Callable[[Job], Done], *, ahead: int | None = None
    ) -> Iterator[Callable[[Iterable[Job]], Iterator[Done]]]:
        """Yields a function from jobs to their results, in order. The jobs may be endless.

        Each worker gets at most so many jobs `ahead` of the results taken. Leaving the block stops
        the work, but an executor that the caller gave is left running.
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
        parcel = _pack(work, with_own_modules=self.workers == 1)  # local processes share our path
        with starting as pool:
            in_flight = ahead * pool.size if ahead else IN_FLIGHT
            yield partial(_in_order, pool, partial(_unpack_and_run, parcel), in_flight)


def _in_order(
    pool: _Pool, work: Callable[[Job], Done], in_flight: int, jobs: Iterable[Job]
) -> Iterator[Done]:
    flying: deque[object] = deque()
    try:
        for job in jobs:
            try:
                flying.append(pool.submit(work, job))
            except BrokenExecutor:
                yield from map(pool.result_of, flying)  # those that were done still count
                raise
            if len(flying) == in_flight:
                yield pool.result_of(flying.popleft())
        while flying:
            yield pool.result_of(flying.popleft())
    except (WiresolveError, FaultError):
        raise
    except Exception as error:
        raise WorkersLostError(pool.loss(error)) from error


@contextmanager
def _borrowed(executor: Executor) -> Iterator[_Pool]:
    """The caller's own executor. Leaving cancels the jobs that still wait in it."""
    submitted: WeakSet[Future[Any]] = WeakSet()

    def submit(work: Callable[[Job], object], job: Job) -> Future[Any]:
        submitted.add(future := executor.submit(work, job))
        return future

    try:
        yield _Pool(os.cpu_count() or 1, submit, lambda error: f"the executor failed: {error!r}")
    except WorkersLostError as error:
        if isinstance(error.__cause__, BrokenExecutor):
            submitted.clear()  # it fails its own jobs, and Python 3.11 crashes on a cancelled one
        raise
    finally:
        for future in list(submitted):
            future.cancel()


@contextmanager
def _processes(workers: int) -> Iterator[_Pool]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_start_method

    if sys.platform == "win32":
        workers = min(workers, MOST_WORKERS_ON_WINDOWS)
    others, pool = active_children(), ProcessPoolExecutor(workers, initializer=_serve_the_parent)
    loss = "a worker process died, perhaps for lack of memory"
    if get_start_method() != "fork":
        loss += ', or because the script has no `if __name__ == "__main__":` guard'
    try:
        yield _Pool(workers, pool.submit, lambda error: loss)
    finally:
        with ctrl_c_held():  # a second press would leave the pool half shut
            for worker in set(active_children()).difference(others):
                worker.kill()  # or the pool would wait for the jobs that have begun
            # While this end of the pipe is open, the pool waits for the rest of a half-sent result.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            pool.shutdown()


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
def _cluster(address: str) -> Iterator[_Pool]:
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
        message = f"cannot reach a Dask scheduler at {address}: {error}"
        if address.startswith(("tls:", "wss:")):
            message += ". TLS takes its certificates from distributed.comm.tls in Dask's settings"
        raise InputError(message) from None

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
        threads = sum(client.nthreads().values()) or 1
        yield _Pool(threads, partial(client.submit, pure=False), loss, result_of)


def _pack(work: object, *, with_own_modules: bool) -> bytes:
    """A function from a notebook, from a bot file or from inside another is always sent whole.

    One from a module goes by name, unless `with_own_modules` asks for the code of the user's
    modules too, because the workers may lack them or hold an older copy.
    """
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, obj: Any) -> Any:
            """Python sends a cached function by name, even where the worker cannot look it up."""
            whole = {"__main__", *cloudpickle.list_registry_pickle_by_value()}
            if isinstance(obj, _CACHED) and obj.__module__ not in sys.modules.keys() - whole:
                return _cached, (obj.__wrapped__, obj.cache_parameters())
            return super().reducer_override(obj)

    packages = Path(cloudpickle.__file__).parents[1]  # wherever they were installed
    try:
        with ExitStack() as stack:
            for module in _own_modules(packages) if with_own_modules else ():
                if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                    cloudpickle.register_pickle_by_value(module)
                    stack.callback(cloudpickle.unregister_pickle_by_value, module)
            Pickler(stream := BytesIO()).dump(work)
    except Exception as error:
        if with_own_modules:  # one may hold what cannot be sent, such as a lock
            return _pack(work, with_own_modules=False)
        raise InputError(f"a bot cannot be sent to other processes: {error}") from error
    return stream.getvalue()


_CACHED = type(cache(abs))


def _cached(function: Callable[..., object], options: dict[str, Any]) -> object:
    return lru_cache(**options)(function)


def _own_modules(packages: Path) -> Iterator[ModuleType]:
    """The loaded modules that are neither Python's, nor installed packages, nor wiresolve's."""
    homes = {Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1], packages}
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if file and file.endswith(".py") and module.__name__ == name:
            installed = "site-packages" in file or "dist-packages" in file
            if not installed and homes.isdisjoint(Path(file).parents):
                yield module


def _unpack_and_run(parcel: bytes, job: object) -> Any:
    """It raises only wiresolve's own errors, so any other is known to be the workers'."""
    try:
        work = pickle.loads(parcel)
    except Exception as error:
        raise InputError(
            f"a worker cannot load its work ({error}): it needs the same version of wiresolve, "
            "and whatever your bots import"
        ) from error
    try:
        return work(job)
    except (WiresolveError, FaultError):
        raise
    except Exception as error:
        raise FaultError(f"wiresolve failed on a worker: {error!r}") from error
