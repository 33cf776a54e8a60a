"""Group commit: whatever arrives while one transaction syncs goes into the next."""

import asyncio
import queue
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

from gloaming.store.engines import LOCK_SECONDS
from gloaming.store.errors import Conflict, Locked
from gloaming.store.store import Store, Write

_RETRY_SECONDS = 0.5


class _Job(NamedTuple):
    writes: Sequence[Write]
    done: "asyncio.Future[None]"
    since: float


class GroupCommit:
    """Writes from one thread of its own, so that the event loop never waits for a disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Job] = []
        self._began = 0.0
        self._idle = asyncio.Event()
        self._idle.set()
        self._batches: queue.SimpleQueue[list[_Job] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, *writes: Write) -> "asyncio.Future[None]":
        """Done once all of them are durable. Otherwise it raises `Conflict` or `StoreError`."""
        future = self._loop.create_future()
        self._enqueue(_Job(writes, future, time.monotonic()))
        return future

    def _enqueue(self, job: _Job) -> None:
        self._waiting.append(job)
        if self._idle.is_set():
            self._idle.clear()
            # Not at once: the other moves that have arrived can share its transaction.
            self._loop.call_soon(self._hand_over)

    @property
    def busy_seconds(self) -> float:
        """How long the transaction in hand has taken so far."""
        return time.monotonic() - self._began if self._began else 0.0

    async def stop(self) -> None:
        """Finishes what it has been given."""
        await self._idle.wait()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _hand_over(self) -> None:
        self._began = time.monotonic() if self._waiting else 0.0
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
            self._store.write([write for job in jobs for write in job.writes])
        except (Conflict, Locked) as error:
            # One table's lost race, or locked row, must not fail the others.
            return [error] if len(jobs) == 1 else [self._commit([job])[0] for job in jobs]
        except Exception as error:
            return [error] * len(jobs)
        return [None] * len(jobs)

    def _answer(self, jobs: Sequence[_Job], errors: Sequence[Exception | None]) -> None:
        for job, error in zip(jobs, errors, strict=True):
            if job.done.cancelled():
                continue
            if error is None:
                job.done.set_result(None)
            elif isinstance(error, Locked) and time.monotonic() - job.since < LOCK_SECONDS:
                # It waits out here, where it holds up nobody else.
                self._loop.call_later(_RETRY_SECONDS, self._enqueue, job)
            else:
                job.done.set_exception(error)
        self._hand_over()
