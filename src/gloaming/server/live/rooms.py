"""All the tables that this process has open, and the housekeeping that goes on around them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from gloaming.engine import Refused
from gloaming.server import metrics
from gloaming.server.limits import Allowances
from gloaming.server.live.bot_scheduler import Pacer
from gloaming.server.live.peers import Gossip
from gloaming.server.live.presence import Presence
from gloaming.server.live.room import Room
from gloaming.server.settings import Settings
from gloaming.store import Conflict, Create, Damaged, Store, StoreError
from gloaming.store.group_commit import Scribe
from gloaming.table.actions import votes
from gloaming.table.keys import Keys, new_keys
from gloaming.table.open_table import OpenTable, Outcome

IDLE_SECONDS = 300.0
ROUND_SECONDS = 1.0
_ROOMS_AT_A_TIME = 100

logger = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.allowances = Allowances(settings.rate_limit)
        self.rooms: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._pacer = Pacer(settings.bot_pace, self._spawn)
        self._gossip = Gossip(store, self.rooms, self._spawn)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._scribe = Scribe(self.store)
        self._gossip.start()
        rounds = asyncio.create_task(self._go_round())
        try:
            yield
        finally:
            rounds.cancel()
            for room in self.rooms.values():
                self._pacer.forget(room)
            for errand in self._errands:
                errand.cancel()
            await self._gossip.stop()
            await self._scribe.stop()

    async def open(self, table: str, fresh: bool = True) -> Room:
        """With `fresh`, it has every step that any process has acknowledged."""
        if room := self.rooms.get(table):
            room.used = time.monotonic()
            if fresh:
                await room.refresh()
            return room
        if table not in self._opening:
            self._opening[table] = asyncio.create_task(self._load(table))
        return await asyncio.shield(self._opening[table])

    async def create(self, set_up: Callable[[Keys], OpenTable]) -> Room:
        for _ in range(5):
            open_table = set_up(new_keys())
            with suppress(Conflict):  # Another table has that join code.
                await self._scribe.write(Create(open_table))
                logger.info("A table was made", extra={"game": open_table.table.game})
                return self._furnish(open_table)
        raise StoreError("No join code is free just now. Try again.")

    async def _load(self, table: str) -> Room:
        try:
            room = self._furnish(await asyncio.to_thread(self.store.load, table))
        except Damaged as damaged:
            # The whole id would let a reader of the log watch the table.
            logger.error("A table is damaged", extra={"table": table[:8], "cause": str(damaged)})
            raise
        finally:
            del self._opening[table]
        if self.store.shared:
            await room.refresh()  # News of a step may have come while it was being read.
        return room

    def _furnish(self, open_table: OpenTable) -> Room:
        presence = Presence(self.settings.away_after)
        room = Room(open_table, self.store, self._scribe, presence, self._changed)
        self.rooms[room.id] = room
        metrics.TABLES.set(len(self.rooms))
        room.reckon()
        self._changed(room)
        return room

    def _changed(self, room: Room) -> None:
        if room.gone:
            self._put_away(room)
        else:
            self._pacer.consider(room)
            self._gossip.consider(room)

    def _put_away(self, room: Room) -> None:
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id]
            self._pacer.forget(room)
            self._gossip.forget(room)
            metrics.TABLES.set(len(self.rooms))

    def _spawn(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errand_done)

    def _errand_done(self, task: "asyncio.Task[None]") -> None:
        self._errands.discard(task)
        error = None if task.cancelled() else task.exception()
        # A refusal has been told to the table's sockets, or will be tried again next round.
        if error and not isinstance(error, Refused):
            logger.error("Housekeeping failed", exc_info=error)

    async def _go_round(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self.allowances.forget_full()
            for count, room in enumerate(list(self.rooms.values())):
                try:
                    self._look_in(room)
                except Exception:
                    logger.exception("Housekeeping failed")
                if count % _ROOMS_AT_A_TIME == 0:
                    await asyncio.sleep(0)

    def _look_in(self, room: Room) -> None:
        if room.busy or room.gone:
            return
        if not room.watchers and time.monotonic() - room.used > IDLE_SECONDS:
            self._put_away(room)
            return
        if not room.presence.settled:
            room.reckon()
        self._gossip.consider(room)
        if room.stale:
            self._spawn(room.refresh())
        elif votes.is_carried(room.open_table.table, room.presence.away):
            self._spawn(room.commit(lambda: _settled(room)))


def _settled(room: Room) -> tuple[Outcome | None, None]:
    """A vote can be decided by nothing but time, as somebody's absence grows long enough."""
    away = room.presence.away
    if not votes.is_carried(room.open_table.table, away):
        return None, None
    return room.open_table.conduct(lambda tx: None, away)
