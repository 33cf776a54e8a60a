"""Work whose cost grows with a story, kept from slowing play or another table's requests."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

import anyio
from starlette.requests import Request

from gloaming.engine import Refused, msg

T = TypeVar("T")

_PROCESSES = 4
_LOW_PRIORITY = 19


class HeavyWork:
    def __init__(self) -> None:
        self._threads = anyio.CapacityLimiter(1)
        self._processes = anyio.CapacityLimiter(_PROCESSES)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, request: Request, owner: str, long: bool, work: Callable[[], T]) -> T:
        """Each owner's jobs queue behind each other, so owners take turns.

        It stops when its client leaves. Long work goes to another process, so it must be picklable:
        a thread would share this one's interpreter, and could not be stopped.
        """

        async def job() -> T:
            async with self._turns.setdefault(owner, asyncio.Lock()):
                if not long:
                    return await anyio.to_thread.run_sync(work, limiter=self._threads)
                return await anyio.to_process.run_sync(
                    _in_background, work, cancellable=True, limiter=self._processes
                )

        return await _while_wanted(request, job())


def _in_background(work: Callable[[], T]) -> T:
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, _LOW_PRIORITY)
    return work()


async def _while_wanted(request: Request, job: Awaitable[T]) -> T:
    async def leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.ensure_future(job), asyncio.create_task(leaving())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise Refused(msg("The request was abandoned."), status=408)
    finally:
        working.cancel()
        watching.cancel()
