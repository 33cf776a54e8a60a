"""Thousands of tables in one process, at a steady rate of moves: latency and memory."""

import asyncio
import gc
import random
import resource
import time
from collections import deque
from collections.abc import Sequence
from itertools import count

import psutil

from benchmarks import measuring
from benchmarks.driving import PING_SECONDS, Driver, seated
from benchmarks.recording import SEATS, Laid, lay, record

RECORDINGS = 20
_SLICES = 200


async def keep_up(drivers: Sequence[Driver], rate: float, seconds: float) -> list[float]:
    """Moves arrive at random, whether or not the server is keeping up. Returns their latencies."""
    rng, idle = random.Random(1), deque(drivers)
    latencies: list[float] = []

    async def move(driver: Driver, due: float) -> None:
        late = time.perf_counter() - due  # Counted, so that a stall here cannot flatter the server.
        latencies.append(late + await driver.move())
        if not driver.table.finished:
            idle.append(driver)

    began = due = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        while (due := due + rng.expovariate(rate)) < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            if not idle:
                raise RuntimeError("Every table is waiting on the server, or has finished.")
            group.create_task(move(idle.popleft(), due))
    return latencies


async def ping(drivers: Sequence[Driver]) -> None:
    """Each page checks its own silence once a second, at a moment of its own."""
    for turn in count():
        await asyncio.sleep(1 / _SLICES)
        for driver in drivers[turn % _SLICES :: _SLICES]:
            driver.ping_where_silent(time.perf_counter())


async def crowd(
    port: int,
    process: psutil.Process,
    tables: Sequence[Laid],
    rate: float,
    seconds: float,
    pings: bool,
) -> dict[str, float]:
    async with seated(port, tables) as drivers:
        gc.disable()  # A pause in this process is not the server's.
        pinging = asyncio.create_task(ping(drivers if pings else []))
        await asyncio.sleep(PING_SECONDS)
        began, spent = time.perf_counter(), measuring.cpu_seconds(process)
        latencies = await keep_up(drivers, rate, seconds)
        took = time.perf_counter() - began
        pinging.cancel()
        return {
            "tables": len(tables),
            "sockets": len(tables) * len(SEATS),
            "moves_per_second": len(latencies) / took,
            "median_ms": 1000 * measuring.percentile(latencies, 0.5),
            "p99_ms": 1000 * measuring.percentile(latencies, 0.99),
            "worst_ms": 1000 * max(latencies),
            "server_cores": (measuring.cpu_seconds(process) - spent) / took,
            "server_megabytes": process.memory_info().rss // 1_000_000,
        }


def main() -> None:
    parser = measuring.arguments(__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=400, help="moves a second")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--no-pings", action="store_true")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    recordings, rng = [record(number) for number in range(RECORDINGS)], random.Random(1)
    with measuring.scratch() as (server, store):
        # Games are at every stage, from the Prophecy to the last scenes.
        tables = [
            lay(store, recording, rng.randrange(len(recording.moves)))
            for recording in rng.choices(recordings, k=options.tables)
        ]
        server.start()
        process = measuring.process_of(server)
        figures = asyncio.run(
            crowd(server.port, process, tables, options.rate, options.seconds, not options.no_pings)
        )
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()
