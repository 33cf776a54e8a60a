"""Deletes the tables that have been idle for longer than `--keep-days`."""

import asyncio
import logging
import time
from contextlib import suppress

from gloaming.engine import Refused
from gloaming.server.live.rooms import Rooms
from gloaming.store import StoreError

_DAY = 24 * 60 * 60

logger = logging.getLogger(__name__)


async def delete_idle_tables(rooms: Rooms) -> None:
    """Now, and then every hour or sooner."""
    while days := rooms.settings.keep_days:
        try:
            await _sweep(rooms, time.time() - days * _DAY)
        except StoreError as error:
            logger.error("Idle tables could not be deleted", extra={"cause": str(error)})
        await asyncio.sleep(min(max(days * _DAY / 10, 1), 3600))


async def _sweep(rooms: Rooms, since: float) -> None:
    count = 0
    # One to a transaction, so that moves at other tables go in between.
    for table in await asyncio.to_thread(rooms.store.idle_since, since):
        count += await asyncio.to_thread(rooms.store.delete_if_idle, table, since)
        with suppress(Refused):
            await rooms.open(table)  # If it is in memory, it finds that it is gone, and says so.
    if count:
        logger.info("Idle tables were deleted", extra={"count": count})
