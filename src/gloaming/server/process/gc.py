"""Times Python's collector of cycles, which would otherwise stop every table every few seconds.

Each move replaces a table's snapshots. Python takes that for growth, and answers it by scanning
everything in memory. But moves leave no cycles behind; only requests, sockets and tables do.
"""

import asyncio
import gc
from itertools import count

YOUNG_SECONDS = 0.1
FULL_SECONDS = 600
_FEW = 200
"""Objects. After a sweep that finds fewer, the next ones are left to the full sweep."""
_RESTS = 9
_NEVER = 1 << 30


async def sweep() -> None:
    gc.freeze()
    gc.set_threshold(50_000, 2, _NEVER)
    rests = 0
    for turn in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        if turn % round(FULL_SECONDS / YOUNG_SECONDS) == 0:
            gc.unfreeze()
            gc.collect()
        elif rests:
            rests -= 1
            gc.freeze()
        elif gc.collect(1) < _FEW:
            rests = _RESTS
