"""Keeps Python's collector of cycles from scanning all of memory, which stops every table.

What lives long here, a table or a socket, leaves no cycle when it goes, and a test holds that. So
only young objects are scanned, and the rest only while there are few.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.1
FULL_SECONDS = 3600
_YOUNG_OBJECTS = 50_000
_NEVER = 1 << 30


def start_quickly() -> None:
    """Imports make many objects and little garbage: scanning them is a fifth of a start."""
    gc.set_threshold(_YOUNG_OBJECTS)


async def sweep() -> None:
    gc.freeze()
    quiet = 2 * sys.getallocatedblocks()
    gc.set_threshold(_YOUNG_OBJECTS, _NEVER, _NEVER)
    while True:
        for _ in range(round(FULL_SECONDS / YOUNG_SECONDS)):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() < quiet:
            gc.collect()
