"""Group commit: whatever arrives while one transaction syncs goes into the next."""

import asyncio
import queue
import threading
from collections.abc import Sequence
from typing import TypeAlias

from gloaming.store.errors import Conflict
from gloaming.store.store import Store, Write

_Job: TypeAlias = tuple[Sequence[Write], "asyncio.Future[None]"]


class GroupCommit:
    """Writes from one thread of its own, so that the event loop never waits for a disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Job] = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._batches: queue.SimpleQueue[list[_Job] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, *writes: Write) -> "asyncio.Future[None]":
        """Done once all of them are durable. Otherwise it raises `Conflict` or `StoreError`."""
        future = self._loop.create_future()
        self._waiting.append((writes, future))
        if self._idle.is_set():
            self._idle.clear()
            # Not at once: the other moves that have arrived can share its transaction.
            self._loop.call_soon(self._hand_over)
        return future

    async def stop(self) -> None:
        """Finishes what it has been given."""
        await self._idle.wait()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _hand_over(self) -> None:
        if self._waiting:
            self._batches.put(self._waiting)
            self._waiting = []
        else:
            self._idle.set()

    def _work(self) -> None:
        while jobs := self._batches.get():
            self._loop.call_soon_threadsafe(self._answer, jobs, self._commit(jobs))

    def _commit(self, jobs: Sequence[_Job]) -> list[Exception | None]:
        try:
            self._store.write([write for writes, _ in jobs for write in writes])
        except Conflict as conflict:
            # One table's lost race must not fail the others.
            return [conflict] if len(jobs) == 1 else [self._commit([job])[0] for job in jobs]
        except Exception as error:
            return [error] * len(jobs)
        return [None] * len(jobs)

    def _answer(self, jobs: Sequence[_Job], errors: Sequence[Exception | None]) -> None:
        for (_, future), error in zip(jobs, errors, strict=True):
            if future.cancelled():
                continue
            if error:
                future.set_exception(error)
            else:
                future.set_result(None)
        self._hand_over()
