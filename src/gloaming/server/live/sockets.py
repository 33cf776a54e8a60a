"""The sockets at one table, and the deltas that keep them up to date."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence

import msgspec
from starlette.types import Send

from gloaming.engine import Refused, SeatId
from gloaming.engine.diff import Differ
from gloaming.engine.languages import ENGLISH
from gloaming.server import metrics
from gloaming.server.limits import BACKLOG_BYTES, SOCKETS_PER_SEAT, SPECTATORS_PER_TABLE
from gloaming.server.schemas import Delta, FromServer, Nack, Whole
from gloaming.table.build_snapshot import SnapshotBuilder, with_log
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row
from gloaming.table.snapshot import Snapshot


def encoded(message: FromServer) -> bytes:
    return ENGLISH.encode(message)


def nack(refused: Refused, move_id: str | None = None) -> Nack:
    return Nack(move_id, refused.status, refused.refusal.rule, refused.refusal.message)


class Watcher:
    """One socket. Posting to it never waits, so a slow reader delays nobody else."""

    def __init__(self, send: Send) -> None:
        self.seat: SeatId | None = None
        self.token: str | None = None
        self.dismissed: Refused | None = None
        self.listening: asyncio.Task[object] | None = None
        """The socket's task, while it waits for a message and can safely be interrupted."""
        self._send = send
        self._backlog: deque[bytes] = deque()
        self._size = 0
        self._sender: asyncio.Task[None] | None = None

    def post(self, message: bytes) -> None:
        if self._size > BACKLOG_BYTES:
            if not self.dismissed:
                metrics.DROPPED.inc()
                self.dismiss(Refused("This socket was not being read fast enough.", status=408))
            return
        self._backlog.append(message)
        self._size += len(message)
        if self._sender is None:
            self._sender = asyncio.create_task(self._drain())

    def dismiss(self, why: Refused) -> None:
        if self.dismissed is None:
            self.dismissed = why
            if self.listening:
                self.listening.cancel()

    async def flush(self) -> None:
        if self._sender:
            await self._sender

    def abandon(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def _drain(self) -> None:
        try:
            while self._backlog:
                message = self._backlog.popleft()
                self._size -= len(message)
                await self._send({"type": "websocket.send", "text": message.decode()})
        except (OSError, RuntimeError):
            self._backlog.clear()  # It has closed; its own task will hear of that.
        self._sender = None


class Watchers:
    """Sockets of one seat are told the same, so each seat's delta is worked out once."""

    def __init__(self) -> None:
        self._by_seat: dict[SeatId | None, list[Watcher]] = {}
        self._told: dict[SeatId | None, Snapshot] = {}

    def __bool__(self) -> bool:
        return bool(self._by_seat)

    def __iter__(self) -> Iterator[Watcher]:
        return iter([watcher for watchers in self._by_seat.values() for watcher in watchers])

    @property
    def seats(self) -> list[SeatId]:
        return [seat for seat in self._by_seat if seat is not None]

    def check_room(self, seat: SeatId | None) -> None:
        most = SPECTATORS_PER_TABLE if seat is None else SOCKETS_PER_SEAT
        if len(self._by_seat.get(seat, ())) >= most:
            whose = "spectators at this table" if seat is None else "open pages for this seat"
            raise Refused(f"Too many {whose}: the limit is {most}.", status=429)

    def add(self, watcher: Watcher, open_table: OpenTable, telling: SnapshotBuilder) -> None:
        seat = watcher.seat
        if seat not in self._told:
            self._told[seat] = telling.snapshot(seat)
        self._by_seat.setdefault(seat, []).append(watcher)
        watcher.post(_whole(open_table, self._told[seat]))

    def remove(self, watcher: Watcher) -> None:
        watchers = self._by_seat.get(watcher.seat, [])
        if watcher in watchers:
            watchers.remove(watcher)
            if not watchers:
                del self._by_seat[watcher.seat], self._told[watcher.seat]

    def tell(self, open_table: OpenTable, telling: SnapshotBuilder, rows: Sequence[Row]) -> None:
        """Brings every socket up to date, after these new steps or none."""
        differ = Differ()
        afresh = any(row.back_to is not None for row in rows)
        for seat, watchers in self._by_seat.items():
            before, now = self._told[seat], telling.snapshot(seat)
            self._told[seat] = now
            if afresh:
                message = _whole(open_table, now)
            elif edits := differ.diff(before, now):
                log = [entry for row in rows for entry in row.entries(seat)]
                message = encoded(Delta(now.step, edits, log))
            else:
                continue
            for watcher in watchers:
                watcher.post(message)


def _whole(open_table: OpenTable, snapshot: Snapshot) -> bytes:
    return encoded(Whole(*msgspec.structs.astuple(with_log(open_table, snapshot))))
