"""The processes that answer calls. A search in one delays no other call, and can be killed."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from http import HTTPStatus

import anyio
from anyio.to_process import run_sync

from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import SCREENS, Reply, answer, calls_of, refusal

MOST_WORKERS = 8
READY_WORKERS = 2  # one for long work, and one for whatever is asked meanwhile
# Most abandoned calls are quick ones overtaken by the next edit. Letting them finish is cheaper
# than starting a process in their place.
SECONDS_OF_GRACE = 0.5
# For the same reason, a call waits this long for a ready worker before it starts another.
SECONDS_TO_QUEUE = 0.2
# A terminal's Ctrl-C reaches the workers too. One dies of it, or sends it back as its result.
STOPPED = (anyio.BrokenWorkerProcess, ProcessLookupError, KeyboardInterrupt)


class Workers:
    def __init__(self, rules: Rules, time_limit: float) -> None:
        self._rules = rules
        self._time_limit = time_limit
        self._limiter = anyio.CapacityLimiter(MOST_WORKERS)
        self._ready = anyio.Semaphore(READY_WORKERS)

    async def get_ready(self) -> None:
        """Start processes now, so that the next call does not wait for one."""
        async with anyio.create_task_group() as group:
            for _ in range(READY_WORKERS):
                group.start_soon(_start_worker)

    async def answer(
        self, screen: str, name: str, body: bytes, abandoned: Callable[[], Awaitable[object]]
    ) -> Reply | None:
        """The reply, or None if the worker was killed: time ran out, or `abandoned` returned."""

        async def stop_when_abandoned() -> None:
            await abandoned()
            limit.deadline = min(limit.deadline, anyio.current_time() + SECONDS_OF_GRACE)

        with anyio.move_on_after(self._time_limit) as limit:
            watcher = asyncio.create_task(stop_when_abandoned())
            try:
                return await self._run(screen, name, body)
            except STOPPED:
                return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the work was stopped: try again")
            finally:
                watcher.cancel()
        return None

    async def _run(self, screen: str, name: str, body: bytes) -> Reply:
        async with AsyncExitStack() as held:
            with anyio.move_on_after(SECONDS_TO_QUEUE):
                await held.enter_async_context(self._ready)
            call = screen, name, body, self._rules
            return await run_sync(_answer, *call, cancellable=True, limiter=self._limiter)


async def _start_worker() -> None:
    with suppress(*STOPPED):
        await run_sync(_load_library)


def _load_library() -> None:
    for screen in SCREENS:
        calls_of(screen)


def _answer(screen: str, name: str, body: bytes, rules: Rules) -> Reply:
    """A traceback cannot leave its process, so a fault is sent as text."""
    try:
        return answer(screen, name, body, rules)
    except Exception:
        raise RuntimeError(traceback.format_exc()) from None
