"""At ten times a usual game's length: what a move costs, and how long the table takes to open."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import msgspec
from msgspec.structs import replace

from benchmarks import measuring
from benchmarks.driving import seated
from benchmarks.recording import SEATS, Laid, Recording, lay, record
from gloaming.table.open_table import change_between
from gloaming.table.rows import Row
from tests.support.server import Server

TABLES, MOVES, OPENINGS = 10, 200, 9


def without_history(recording: Recording, made: int) -> Recording:
    """The same Web at the same step, in a table where nothing has happened before."""
    open_table = recording.open_table(made)
    nothing = msgspec.Raw(b"[]")
    rows = [Row(step, open_table.game.version, nothing) for step in range(open_table.step + 1)]
    rows[0] = replace(rows[0], change=change_between(None, open_table.position))
    return Recording(recording.seed, rows, recording.moves[made:])


def cost(server: Server, tables: list[Laid]) -> float:
    """The server's CPU milliseconds for each of the next moves."""

    async def play() -> float:
        async with seated(server.port, tables) as drivers:
            began = measuring.cpu_seconds(measuring.process_of(server))
            for _ in range(MOVES):
                await asyncio.gather(*(driver.move() for driver in drivers))
            return measuring.cpu_seconds(measuring.process_of(server)) - began

    return 1000 * asyncio.run(play()) / (len(tables) * MOVES)


def opening(server: Server, table: Laid) -> float:
    """Milliseconds for a seat's first snapshot of a table that is not in memory."""
    began = time.perf_counter()
    headers = {"Authorization": f"Bearer {SEATS[0]}"}
    server.http.get(f"/api/tables/{table.id}", headers=headers).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def stall(server: Server, table: Laid) -> float:
    """The most milliseconds that any other request waits while the table opens."""
    waits = []
    with ThreadPoolExecutor(1) as pool:
        opened = pool.submit(opening, server, table)
        while not opened.done():
            began = time.perf_counter()
            server.http.get("/healthz").raise_for_status()
            waits.append(1000 * (time.perf_counter() - began))
        opened.result()
    return max(waits)


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    usual = sorted((record(number) for number in range(9)), key=lambda it: len(it.moves))[4]
    made = 10 * len(usual.moves)
    long = record(0, "open", made + MOVES)
    late = len(usual.moves) - MOVES
    kinds = {"usual": (usual, late), "long": (long, made), "bare": (without_history(long, made), 0)}
    with measuring.scratch() as (server, store):
        laid = {name: [lay(store, *kind) for _ in range(TABLES)] for name, kind in kinds.items()}
        unopened = [lay(store, long, made) for _ in range(2 * OPENINGS)]
        server.start()
        openings = [opening(server, table) for table in unopened[:OPENINGS]]
        stalls = [stall(server, table) for table in unopened[OPENINGS:]]
        costs = {name: cost(server, tables) for name, tables in laid.items()}
    figures = {"long_over_same_web_with_no_history": costs["long"] / costs["bare"]}
    for name in ("usual", "long"):
        recording, at = kinds[name]
        open_table = recording.open_table(at + MOVES // 2)
        figures[f"{name}_moves"] = made if name == "long" else len(usual.moves)
        figures[f"{name}_state_bytes"] = len(msgspec.json.encode(open_table.play))
        figures[f"{name}_cpu_ms_per_move"] = costs[name]
    figures |= {"median_opening_ms": median(openings), "worst_opening_ms": max(openings)}
    figures["worst_stall_while_opening_ms"] = max(stalls)
    measuring.report(figures, options.json)


if __name__ == "__main__":
    main()
