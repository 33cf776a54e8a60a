"""What 10,000 tables by post cost while they wait for their deadlines."""

import time
from functools import partial

from msgspec.structs import replace

from benchmarks import measuring
from gloaming.store import Create, Store
from gloaming.table.actions import seating
from gloaming.table.keys import new_keys
from gloaming.table.open_table import OpenTable

TABLES, SECONDS = 10_000, 30


def lay(store: Store, count: int) -> None:
    table = OpenTable.set_up(new_keys(), "shadows", {}, "Ann", "s1", False, "post")
    for name in ("Bo", "Cy", "Di"):
        table.accept(table.conduct(partial(seating.seat_newcomer, name=name, token=name))[0])
    table.accept(table.move("s1", "start", "table.start:0", {}))
    assert table.wake_at
    for number in range(count):
        keys = replace(new_keys(), code=f"{number}")
        store.write([Create(OpenTable(keys, table.history.rows))])


def idle_cost(count: int) -> tuple[float, float]:
    """The share of a core, and the megabytes, of a server with that many."""
    with measuring.scratch() as (server, store):
        lay(store, count)
        process = measuring.process_of(server.start())
        time.sleep(3)
        began = measuring.cpu_seconds(process)
        time.sleep(SECONDS)
        return (measuring.cpu_seconds(process) - began) / SECONDS, process.memory_info().rss / 1e6


def main() -> None:
    options = measuring.arguments(__doc__).parse_args()
    (_, bare), (cores, megabytes) = idle_cost(0), idle_cost(TABLES)
    figures = {"percent_of_a_core": 100 * cores, "megabytes_over_an_empty_server": megabytes - bare}
    measuring.report({**figures, "megabytes": megabytes}, options.json)


if __name__ == "__main__":
    main()
