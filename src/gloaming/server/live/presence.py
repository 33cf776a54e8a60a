"""Who is online at one table, by way of this process or another."""

import time
from collections.abc import Callable, Collection

from gloaming.engine import SeatId
from gloaming.table.clock import Moment

RECENT_SECONDS = 20.0
"""A program with no socket is online for this long after a request."""
HEARTBEAT_SECONDS = 10.0


class Presence:
    def __init__(self, away_after: float, up_since: Callable[[], float]) -> None:
        self._away_after, self._up_since = away_after, up_since
        self._last_seen: dict[SeatId, float] = {}
        self._last_request: dict[SeatId, float] = {}
        self._at_peers: dict[str, tuple[tuple[SeatId, ...], float]] = {}
        self.here: frozenset[SeatId] = frozenset()
        """Online by way of this process."""
        self.online: frozenset[SeatId] = frozenset()
        self.away: frozenset[SeatId] = frozenset()
        self.settled = False
        """Everybody has a socket here, so time alone can change nothing."""

    def moment(self, mover: SeatId | None = None) -> Moment:
        return Moment(time.time(), self.away - {mover}, self._away_after, self._up_since())

    def note_request(self, seat: SeatId) -> None:
        self._last_request[seat] = time.monotonic()

    def forget_requests(self, seat: SeatId) -> None:
        """A page that closes its socket has gone, whatever it fetched just before."""
        self._last_request.pop(seat, None)

    def note_peer(self, origin: str, seats: tuple[SeatId, ...]) -> bool:
        """Returns whether that process is new to this table."""
        new = origin not in self._at_peers
        self._at_peers[origin] = seats, time.monotonic() + 3 * HEARTBEAT_SECONDS
        return new

    def update(self, people: Collection[SeatId], connected: Collection[SeatId]) -> bool:
        """Returns whether `online` or `away` has changed."""
        now = time.monotonic()
        recent = now - min(RECENT_SECONDS, self._away_after)
        self.here = frozenset(
            (*connected, *(it for it, at in self._last_request.items() if at > recent))
        )
        self._at_peers = {key: it for key, it in self._at_peers.items() if it[1] > now}
        online = self.here.union(*(seats for seats, _ in self._at_peers.values()))
        self._last_seen.update(dict.fromkeys(online | self.online, now))
        self.settled = online == set(people) == set(connected)
        # Nobody is known to have been away since before this process first saw their seat.
        gone = {seat: now - self._last_seen.setdefault(seat, now) for seat in people}
        away = frozenset(it for it in gone if it not in online and gone[it] >= self._away_after)
        changed = (online, away) != (self.online, self.away)
        self.online, self.away = online, away
        return changed
