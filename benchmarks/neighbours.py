"""What one long table's replays cost another table: in its moves, and in its chronicle."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from statistics import median

import httpx

from benchmarks import measuring
from benchmarks.driving import Driver, seated
from benchmarks.recording import Laid, lay, record

LONG, ROUNDS, MOVES, READERS = 3300, 5, 60, 2
REST_SECONDS, PATIENCE_SECONDS, ABANDON_SECONDS = 0.05, 60, 0.5

Load = Callable[[httpx.AsyncClient, Laid], Awaitable[None]]


async def quiet(_http: httpx.AsyncClient, _long: Laid) -> None:
    await asyncio.sleep(REST_SECONDS)


async def read(http: httpx.AsyncClient, long: Laid) -> None:
    (await http.get(f"/api/tables/{long.id}/replay")).raise_for_status()


async def abandoned(http: httpx.AsyncClient, long: Laid) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(read(http, long), ABANDON_SECONDS)


async def play(http: httpx.AsyncClient, driver: Driver) -> tuple[list[float], list[float]]:
    """Milliseconds for each move, and for the chronicle after every tenth."""
    moves, chronicles = [], []
    for number in range(MOVES):
        await asyncio.sleep(REST_SECONDS)
        moves.append(1000 * await driver.move())
        if number % 10 == 0:
            began = time.perf_counter()
            (await http.get(f"/api/tables/{driver.table.id}/chronicle.json")).raise_for_status()
            chronicles.append(1000 * (time.perf_counter() - began))
    return moves, chronicles


async def beside(port: int, long: Laid, tables: dict[Load, Laid]) -> dict[str, float]:
    moves: dict[Load, list[float]] = defaultdict(list)
    chronicles: dict[Load, list[float]] = defaultdict(list)
    address = f"http://127.0.0.1:{port}"
    async with (
        httpx.AsyncClient(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False) as http,
        seated(port, list(tables.values())) as drivers,
    ):

        async def again_and_again(load: Load) -> None:
            while True:
                await load(http, long)

        await read(http, long)
        # A machine's speed drifts, so the loads take turns, over the same moves of the same game.
        for _ in range(ROUNDS):
            for load, driver in zip(tables, drivers, strict=True):
                async with asyncio.TaskGroup() as group:
                    readers = [group.create_task(again_and_again(load)) for _ in range(READERS)]
                    moved, told = await play(http, driver)
                    for reader in readers:
                        reader.cancel()
                moves[load] += moved
                chronicles[load] += told
    figures = {}
    for load in tables:
        name = load.__name__
        figures[f"{name}_move_median_ms"] = median(moves[load])
        figures[f"{name}_move_p99_ms"] = measuring.percentile(moves[load], 0.99)
        figures[f"{name}_move_ratio"] = median(moves[load]) / median(moves[quiet])
        figures[f"{name}_chronicle_worst_ms"] = max(chronicles[load])
    return figures


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    recording = record(0, "open", LONG)
    with measuring.scratch() as (server, store):
        long = lay(store, recording, LONG)
        tables: dict[Load, Laid] = {it: lay(store, recording) for it in (quiet, read, abandoned)}
        server.start()
        figures = asyncio.run(beside(server.port, long, tables))
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()
