"""The processes that answer calls. A search in one delays no other call, and can be killed."""

import asyncio
import faulthandler
import os
import traceback
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, nullcontext, suppress
from http import HTTPStatus

import anyio
from anyio.to_process import run_sync

from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import SCREENS, Reply, answer, calls_of, refusal

MOST_WORKERS = 8
MOST_FOR_A_GUEST = 3  # long work, a quick call, and one that was just abandoned
READY_WORKERS = 2  # one for long work, and one for whatever is asked meanwhile
# Most abandoned calls are quick ones overtaken by the next edit. Letting them finish is cheaper
# than starting a process in their place.
SECONDS_OF_GRACE = 0.5
# For the same reason, a call waits this long for a ready worker before it starts another.
SECONDS_TO_QUEUE = 0.2
SECONDS_OF_LONG_WORK = 1.0  # after this, a call's worker is no longer worth waiting for
LONGEST_ALARM = 1_000_000  # seconds, which every system's timer can count
# A terminal's Ctrl-C reaches the workers too. One dies of it, or sends it back as its result.
STOPPED = (anyio.BrokenWorkerProcess, ProcessLookupError, KeyboardInterrupt)


class Workers:
    def __init__(self, rules: Rules, time_limit: float) -> None:
        self._rules = rules
        self._time_limit = time_limit
        self._limiter = anyio.CapacityLimiter(MOST_WORKERS)
        self._ready = anyio.Semaphore(READY_WORKERS)
        self._turns = defaultdict[str, anyio.Semaphore](lambda: anyio.Semaphore(MOST_FOR_A_GUEST))
        # Workers start by `python -m`, which would import whatever lies in the current folder.
        os.environ["PYTHONSAFEPATH"] = "1"

    async def get_ready(self) -> None:
        """Start processes now, so that the next call does not wait for one."""
        async with anyio.create_task_group() as group:
            for _ in range(READY_WORKERS):
                group.start_soon(_start_worker)

    async def answer(
        self,
        screen: str,
        name: str,
        body: bytes,
        abandoned: Callable[[], Awaitable[object]],
        guest: str | None = None,
    ) -> Reply:
        """The worker is killed if time runs out, or soon after `abandoned` returns."""

        async def stop_when_abandoned() -> None:
            await abandoned()
            limit.deadline = min(limit.deadline, anyio.current_time() + SECONDS_OF_GRACE)

        with anyio.move_on_after(self._time_limit) as limit:
            watcher = asyncio.create_task(stop_when_abandoned())
            try:
                async with self._turns[guest] if guest else nullcontext():
                    return await self._run(screen, name, body)
            except STOPPED:
                return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the work was stopped: try again")
            finally:
                watcher.cancel()
        self._replacing = asyncio.create_task(self.get_ready())  # held, or it may be collected
        late = f"the time limit of {self._time_limit:g} s ran out, so the answer is unknown"
        return refusal(HTTPStatus.SERVICE_UNAVAILABLE, late)

    async def _run(self, screen: str, name: str, body: bytes) -> Reply:
        with ExitStack() as held:
            with anyio.move_on_after(SECONDS_TO_QUEUE):
                await self._ready.acquire()
                held.callback(self._ready.release)
            asyncio.get_running_loop().call_later(SECONDS_OF_LONG_WORK, held.close)
            seconds_left = anyio.current_effective_deadline() - anyio.current_time()
            call = screen, name, body, self._rules, max(seconds_left, 0)
            return await run_sync(_answer, *call, cancellable=True, limiter=self._limiter)


async def _start_worker() -> None:
    with suppress(*STOPPED):
        await run_sync(_load_library)


def _load_library() -> None:
    for screen in SCREENS:
        calls_of(screen)


def _answer(screen: str, name: str, body: bytes, rules: Rules, seconds_left: float) -> Reply:
    """A traceback cannot leave its process, so a fault is sent as text."""
    # The server kills a worker whose time is up. This ends one whose server was killed first.
    alarm = min(seconds_left + SECONDS_OF_GRACE, LONGEST_ALARM)
    faulthandler.dump_traceback_later(alarm, exit=True)
    try:
        return answer(screen, name, body, rules)
    except Exception:
        raise RuntimeError(traceback.format_exc()) from None
    finally:
        faulthandler.cancel_dump_traceback_later()
