"""Keeps this process in step with the others that share its PostgreSQL database."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping

from gloaming.engine import SeatId
from gloaming.server.live.presence import GOSSIP_SECONDS
from gloaming.server.live.room import Room
from gloaming.store import Store
from gloaming.store.notify import Listener, News, Present, Stored

_GATHER_SECONDS = 0.05


class Gossip:
    """With SQLite there is nobody to tell, and it does nothing."""

    def __init__(
        self,
        store: Store,
        rooms: Mapping[str, Room],
        spawn: Callable[[Coroutine[None, None, None]], None],
    ) -> None:
        self._store, self._rooms, self._spawn = store, rooms, spawn
        self._listener: Listener | None = None
        self._said: dict[str, tuple[frozenset[SeatId], float]] = {}
        self._unsent: dict[str, Present] = {}

    def start(self) -> None:
        if self._store.shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = Listener(
                self._store.engine,
                heard=lambda origin, news: soon(self._hear, origin, news),
                connected=lambda: soon(self._catch_up),
            )
            self._listener.start()

    async def stop(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)

    def consider(self, room: Room) -> None:
        """Says who is here when that changes, and now and then so that silence means death."""
        if self._listener is None:
            return
        here, now = room.presence.here, time.monotonic()
        said = self._said.get(room.id)
        if said and said[0] == here and (not here or now - said[1] < GOSSIP_SECONDS):
            return
        self._said[room.id] = here, now
        if not self._unsent:
            self._spawn(self._send())
        self._unsent[room.id] = Present(room.id, tuple(sorted(here)))

    def forget(self, room: Room) -> None:
        self._said.pop(room.id, None)

    async def _send(self) -> None:
        await asyncio.sleep(_GATHER_SECONDS)
        news, self._unsent = list(self._unsent.values()), {}
        await asyncio.to_thread(self._store.announce, news)

    def _hear(self, origin: str, news: list[News]) -> None:
        if origin == self._store.origin:
            return
        for item in news:
            room = self._rooms.get(item.table)
            if room is None:
                continue
            if isinstance(item, Stored):
                self._spawn(room.refresh())
                continue
            if room.presence.hear(origin, item.seats):
                self.forget(room)  # So that the newcomer is told who is here.
                self.consider(room)
            room.reckon()

    def _catch_up(self) -> None:
        for room in self._rooms.values():
            self._spawn(room.refresh())
