"""Kills the real server at random moments under load, and looks for every acknowledged move."""

import asyncio
import random
import sys
from collections import Counter
from contextlib import closing
from dataclasses import asdict, dataclass

from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from benchmarks import measuring
from benchmarks.driving import seated
from benchmarks.recording import Laid, lay, record
from gloaming.store import Store
from gloaming.table.rows import Row
from tests.support.server import Server


@dataclass
class Tally:
    kills: int = 0
    acknowledged: int = 0
    stored_unacknowledged: int = 0
    """Committed just before a kill. Each is sent again, and must get its first step back."""
    lost: int = 0
    doubled: int = 0


async def _play_until_killed(server: Server, tables: list[Laid], rng: random.Random) -> None:
    async with seated(server.port, tables) as drivers:
        await asyncio.gather(*(driver.move() for driver in drivers))
        playing = asyncio.gather(*(it.play_out() for it in drivers), return_exceptions=True)
        await asyncio.sleep(rng.uniform(0.05, 0.5))
        server.kill()
        for ending in await playing:
            if ending is not None and not isinstance(ending, ConnectionClosed):
                raise ending


def _timeless(row: Row) -> Row:
    """The recording was played at another time."""
    return replace(row, lines=tuple(replace(line, at=None) for line in row.lines))


def _audit(store: Store, table: Laid, tally: Tally) -> None:
    rows, recording = store.load(table.id).history.rows, table.recording
    acknowledged = recording.rows[: recording.moves[0].step + table.made]
    stored = {row.step: _timeless(row) for row in rows}
    tally.lost += sum(stored.get(row.step) != _timeless(row) for row in acknowledged)
    tally.stored_unacknowledged += len(rows) > len(acknowledged)
    ids = Counter(row.move_id for row in rows if row.move_id)
    tally.doubled += ids.total() - len(ids)


def crash_repeatedly(server: Server, kills: int, tables: int, seed: int) -> Tally:
    """The server must be running, and is left running."""
    rng, tally = random.Random(seed), Tally()
    recordings = [record(number) for number in range(min(tables, 5))]
    laid: list[Laid] = []
    while True:
        laid = [table for table in laid if not table.finished]
        # Closed while the server runs, so that it is the server that recovers from its crash.
        with closing(Store(server.database)) as store:
            laid += [lay(store, rng.choice(recordings)) for _ in range(tables - len(laid))]
        before = sum(table.made for table in laid)
        asyncio.run(_play_until_killed(server, laid, rng))
        tally.kills += 1
        tally.acknowledged += sum(table.made for table in laid) - before
        server.start()
        with closing(Store(server.database)) as store:
            for table in laid:
                _audit(store, table, tally)
        if tally.kills == kills or tally.lost:
            return tally


def main() -> None:
    parser = measuring.arguments(__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", help="a scratch postgresql:// URL, in place of SQLite")
    options = parser.parse_args()
    with measuring.scratch(options.database) as (server, store):
        store.close()
        tally = crash_repeatedly(server.start(), options.kills, options.tables, options.seed)
    measuring.report(asdict(tally), options.json)
    sys.exit(bool(tally.lost or tally.doubled))


if __name__ == "__main__":
    main()
