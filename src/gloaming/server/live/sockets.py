"""The sockets at one table, and the deltas that keep them up to date."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import msgspec
from websockets.frames import Frame, Opcode

from gloaming.engine import Refused, SeatId
from gloaming.engine.diff import Differ
from gloaming.engine.messages import msg
from gloaming.engine.translation import ENGLISH, Language
from gloaming.server import metrics
from gloaming.server.limits import BACKLOG_BYTES, SOCKETS_PER_SEAT, SPECTATORS_PER_TABLE
from gloaming.server.schemas import Delta, FromServer, Nack, Whole
from gloaming.table.build_snapshot import Own, SnapshotBuilder, combined, with_log
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row
from gloaming.table.snapshot import Snapshot

CHANNEL = "gloaming.channel"
"""The extension of a socket's ASGI scope that holds it."""


class Channel(Protocol):
    """A way round ASGI's queues and tasks, for what happens thousands of times a second."""

    transport: asyncio.Transport
    on_ping: Callable[[], bool] | None
    """Returns whether it has answered. If not, the ping comes as any other message."""


def encoded(message: FromServer, language: Language = ENGLISH) -> bytes:
    return language.encode(message)


def nack(refused: Refused, move_id: str | None = None) -> Nack:
    return Nack(move_id, refused.status, refused.refusal.rule, refused.refusal.message)


class Socket:
    """One socket. Posting to it never waits, so a slow reader delays nobody else."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.seat: SeatId | None = None
        self.token: str | None = None
        self.language = ENGLISH
        self.admitted = self.lean = self.wants_talk = False
        self.talk_count = 0
        """How many lines of table talk it has been told of."""
        self.typed_at = 0.0
        self.dismissed: Refused | None = None
        self.listening: asyncio.Task[object] | None = None
        """The socket's task, while it waits for a message and can safely be interrupted."""
        self.transport = transport
        self._held: list[bytes] | None = None

    def post(self, message: bytes) -> None:
        frame = Frame(Opcode.TEXT, message).serialize(mask=False)
        if self._held is None:
            self._write(frame)
        else:
            self._held.append(frame)

    def hold(self) -> None:
        """Until `flush`, so that a move's delta and its acknowledgement share a packet."""
        self._held = []

    def flush(self) -> None:
        held, self._held = self._held, None
        if held:
            self._write(b"".join(held))

    def _write(self, frames: bytes) -> None:
        if self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() <= BACKLOG_BYTES:
            self.transport.write(frames)
        elif not self.dismissed:
            metrics.DROPPED.inc()
            self.dismiss(Refused(msg("This socket was not being read fast enough."), status=408))

    def dismiss(self, why: Refused) -> None:
        if self.dismissed is None:
            self.dismissed = why.again()
            if self.listening:
                self.listening.cancel()


@dataclass(slots=True)
class _Reader:
    """Sockets that are told the same, and what they were last told."""

    sockets: list[Socket]
    sent: Own


class Sockets:
    """What all share is diffed once, and each seat's own part once for all its sockets."""

    def __init__(self) -> None:
        self._readers: dict[tuple[SeatId | None, bool], _Reader] = {}
        self._shared: Snapshot | None = None

    def __bool__(self) -> bool:
        return bool(self._readers)

    def __iter__(self) -> Iterator[Socket]:
        return iter([socket for reader in self._readers.values() for socket in reader.sockets])

    @property
    def seats(self) -> list[SeatId]:
        return [seat for seat, _ in self._readers if seat is not None]

    def check_capacity(self, seat: SeatId | None) -> None:
        most = SPECTATORS_PER_TABLE if seat is None else SOCKETS_PER_SEAT
        if sum(socket.seat == seat for socket in self) >= most:
            if seat is None:
                why = msg("Too many spectators at this table: the limit is {most}.", most=most)
            else:
                why = msg("Too many open pages for this seat: the limit is {most}.", most=most)
            raise Refused(why, status=429)

    def add(self, socket: Socket, open_table: OpenTable, builder: SnapshotBuilder) -> None:
        key = socket.seat, socket.lean
        if self._shared is None:
            self._shared = builder.shared
        if key not in self._readers:
            self._readers[key] = _Reader([], builder.own(*key))
        reader = self._readers[key]
        reader.sockets.append(socket)
        socket.post(encoded(_whole(open_table, self._shared, reader.sent), socket.language))

    def remove(self, socket: Socket) -> None:
        reader = self._readers.get((socket.seat, socket.lean))
        if reader and socket in reader.sockets:
            reader.sockets.remove(socket)
            if not reader.sockets:
                del self._readers[socket.seat, socket.lean]
        if not self._readers:
            self._shared = None

    def broadcast(
        self, open_table: OpenTable, builder: SnapshotBuilder, rows: Sequence[Row]
    ) -> None:
        """Brings every socket up to date, after these new steps or none."""
        differ, shared = Differ(), builder.shared
        for_all, self._shared = differ.diff(self._shared, shared), shared
        rewritten = any(row.rewrites for row in rows)
        privy = {seat for row in rows for line in row.lines for seat in line.readers}
        public = [entry for row in rows for entry in row.entries(None)]
        for (seat, lean), reader in self._readers.items():
            before, reader.sent = reader.sent, builder.own(seat, lean)
            if rewritten:
                message: FromServer = _whole(open_table, shared, reader.sent)
            elif edits := for_all + differ.diff(before, reader.sent):
                log = [it for row in rows for it in row.entries(seat)] if seat in privy else public
                message = Delta(shared.step, edits, log)
            else:
                continue
            language, data = None, b""
            for socket in reader.sockets:
                if socket.language is not language:
                    language, data = socket.language, socket.language.encode(message)
                socket.post(data)


def _whole(open_table: OpenTable, shared: Snapshot, own: Own) -> Whole:
    return Whole(*msgspec.structs.astuple(with_log(open_table, combined(shared, own))))
