"""The sockets at one table, and the deltas that keep them up to date."""

import asyncio
from collections.abc import Iterator, Sequence

import msgspec
from websockets.frames import Frame, Opcode

from gloaming.engine import Refused, SeatId
from gloaming.engine.diff import Differ
from gloaming.engine.messages import msg
from gloaming.engine.translation import ENGLISH, Language
from gloaming.server import metrics
from gloaming.server.limits import BACKLOG_BYTES, SOCKETS_PER_SEAT, SPECTATORS_PER_TABLE
from gloaming.server.schemas import Delta, FromServer, Nack, Whole
from gloaming.table.build_snapshot import SnapshotBuilder, with_log
from gloaming.table.open_table import OpenTable
from gloaming.table.rows import Row
from gloaming.table.snapshot import Snapshot

TRANSPORT = "gloaming.transport"
"""The extension of a socket's ASGI scope that holds it."""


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
        self.wants_talk = False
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


class Sockets:
    """Sockets of one seat are told the same, so each seat's delta is worked out once."""

    def __init__(self) -> None:
        self._by_seat: dict[SeatId | None, list[Socket]] = {}
        self._sent: dict[SeatId | None, Snapshot] = {}

    def __bool__(self) -> bool:
        return bool(self._by_seat)

    def __iter__(self) -> Iterator[Socket]:
        return iter([socket for sockets in self._by_seat.values() for socket in sockets])

    @property
    def seats(self) -> list[SeatId]:
        return [seat for seat in self._by_seat if seat is not None]

    def check_capacity(self, seat: SeatId | None) -> None:
        most = SPECTATORS_PER_TABLE if seat is None else SOCKETS_PER_SEAT
        if len(self._by_seat.get(seat, ())) >= most:
            if seat is None:
                why = msg("Too many spectators at this table: the limit is {most}.", most=most)
            else:
                why = msg("Too many open pages for this seat: the limit is {most}.", most=most)
            raise Refused(why, status=429)

    def add(self, socket: Socket, open_table: OpenTable, builder: SnapshotBuilder) -> None:
        seat = socket.seat
        if seat not in self._sent:
            self._sent[seat] = builder.snapshot(seat)
        self._by_seat.setdefault(seat, []).append(socket)
        socket.post(encoded(_full_snapshot(open_table, self._sent[seat]), socket.language))

    def remove(self, socket: Socket) -> None:
        sockets = self._by_seat.get(socket.seat, [])
        if socket in sockets:
            sockets.remove(socket)
            if not sockets:
                del self._by_seat[socket.seat], self._sent[socket.seat]

    def broadcast(
        self, open_table: OpenTable, builder: SnapshotBuilder, rows: Sequence[Row]
    ) -> None:
        """Brings every socket up to date, after these new steps or none."""
        differ = Differ()
        rewritten = any(row.rewrites for row in rows)
        readers = {seat for row in rows for line in row.lines for seat in line.readers}
        public = [entry for row in rows for entry in row.entries(None)]
        for seat, sockets in self._by_seat.items():
            before, now = self._sent[seat], builder.snapshot(seat)
            self._sent[seat] = now
            if rewritten:
                message: FromServer = _full_snapshot(open_table, now)
            elif edits := differ.diff(before, now):
                log = (
                    [it for row in rows for it in row.entries(seat)] if seat in readers else public
                )
                message = Delta(now.step, edits, log)
            else:
                continue
            language, data = None, b""
            for socket in sockets:
                if socket.language is not language:
                    language, data = socket.language, socket.language.encode(message)
                socket.post(data)


def _full_snapshot(open_table: OpenTable, snapshot: Snapshot) -> Whole:
    return Whole(*msgspec.structs.astuple(with_log(open_table, snapshot)))
