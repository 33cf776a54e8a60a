"""Times Python's collector of cycles, which would otherwise stop every table every few seconds.

Each move replaces a table's snapshots. Python takes that for growth, and answers it by scanning
everything in memory. But moves leave no cycles behind; only closed sockets and tables do.
"""

import asyncio
import gc
from itertools import count

YOUNG_SECONDS = 0.2
FULL_SECONDS = 600
_NEVER = 1 << 30


async def sweep() -> None:
    gc.freeze()
    gc.set_threshold(50_000, 2, _NEVER)
    for turn in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if turn % round(FULL_SECONDS / YOUNG_SECONDS) else 2)
