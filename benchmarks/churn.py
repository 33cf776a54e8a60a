"""A full server whose sockets and tables come and go: its longest stall, and its memory."""

import asyncio
import gc
import random
import resource
import time
from collections.abc import Sequence

import psutil
from websockets.asyncio.client import connect

from benchmarks import measuring
from benchmarks.driving import Driver
from benchmarks.recording import Laid, lay, record

RECORDINGS = 10
FILL_SECONDS = 120
STAY_SECONDS, MOVE_SECONDS = 240, 20
"""How long a group stays on average, and how often it moves."""


async def come_and_go(port: int, waiting: list[Laid], rng: random.Random) -> None:
    """One place in the crowd. The table that leaves it is unloaded before its turn comes again."""
    await asyncio.sleep(rng.uniform(0, FILL_SECONDS))
    while True:
        driver = Driver(waiting.pop(0))
        await driver.sit(port)
        leaves = time.monotonic() + rng.uniform(0.2, 1.8) * STAY_SECONDS
        while time.monotonic() < leaves and not driver.table.finished:
            await asyncio.sleep(rng.expovariate(1 / MOVE_SECONDS))
            await driver.move()
        driver.leave()
        waiting.append(driver.table)


async def watch(port: int, table: Laid, process: psutil.Process, minutes: int) -> dict[str, float]:
    """A stall is the time that a ping waits, and one is always on its way."""
    stalls, megabytes = [], []
    async with connect(f"ws://127.0.0.1:{port}/api/tables/{table.id}/live", proxy=None) as socket:
        await socket.send("{}")
        await socket.recv()
        for _ in range(minutes):
            until = time.monotonic() + 60
            while time.monotonic() < until:
                await asyncio.sleep(0.02)
                began = time.perf_counter()
                await socket.send('{"type":"ping"}')
                await socket.recv()
                stalls.append(1000 * (time.perf_counter() - began))
            megabytes.append(process.memory_info().rss / 1e6)
    return {
        "worst_stall_ms": max(stalls),
        "stalls_over_100_ms": sum(it > 100 for it in stalls),
        "p99_stall_ms": measuring.percentile(stalls, 0.99),
        **{f"megabytes_at_minute_{at + 1}": megabytes[at] for at in range(minutes)[::-2][::-1]},
    }


async def run(
    port: int, process: psutil.Process, tables: Sequence[Laid], seated: int, minutes: int
) -> dict[str, float]:
    gc.disable()  # A pause in this process is not the server's.
    watched, *waiting = tables
    rng = random.Random(1)
    async with asyncio.TaskGroup() as group:
        places = [group.create_task(come_and_go(port, waiting, rng)) for _ in range(seated)]
        figures = await watch(port, watched, process, minutes)
        for place in places:
            place.cancel()
    return figures


def main() -> None:
    parser = measuring.arguments(__doc__)
    parser.add_argument("--tables", type=int, default=2000, help="seated at any time")
    parser.add_argument("--minutes", type=int, default=15)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    recordings, rng = [record(number) for number in range(RECORDINGS)], random.Random(1)
    with measuring.scratch() as (server, store):
        tables = [
            lay(store, recording, rng.randrange(len(recording.moves) // 2))
            for recording in rng.choices(recordings, k=3 * options.tables)
        ]
        process = measuring.process_of(server.start())
        figures = asyncio.run(run(server.port, process, tables, options.tables, options.minutes))
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()
