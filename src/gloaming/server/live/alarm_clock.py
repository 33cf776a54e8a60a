"""Wakes the tables that have a deadline due, whether or not any process has them open."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from gloaming.engine import Refused
from gloaming.store import Store, StoreError

POLL_SECONDS = 1.0
_OUTAGE_SECONDS = 60.0
_RETRY_SECONDS = 60.0
_AT_A_TIME = 200

logger = logging.getLogger(__name__)


class AlarmClock:
    """Every process has one. Of two that wake a table, the store lets only one step through."""

    def __init__(self, store: Store, wake: Callable[[str], Awaitable[None]]) -> None:
        self._store, self._wake = store, wake
        self._up_since = self._polled = time.time()
        self._failed: dict[str, float] = {}

    def up_since(self) -> float:
        """A sleeping laptop or a lost database is as good as a server that was down."""
        now = time.time()
        if now - self._polled > _OUTAGE_SECONDS:
            self._up_since = now
        return self._up_since

    async def run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            now = time.time()
            self._failed = {table: at for table, at in self._failed.items() if at > now}
            try:
                due = await asyncio.to_thread(self._store.due, now, _AT_A_TIME + len(self._failed))
            except StoreError:
                continue
            self.up_since()
            self._polled = time.time()
            for table in due:
                if table not in self._failed:
                    await self._try(table)

    async def _try(self, table: str) -> None:
        try:
            await self._wake(table)
        except Exception as error:
            self._failed[table] = time.time() + _RETRY_SECONDS
            if not isinstance(error, Refused):
                logger.exception("A table could not be woken")
