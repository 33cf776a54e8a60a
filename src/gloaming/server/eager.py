"""Starts a coroutine without a task, as `eager_start` does from Python 3.12 on."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any


def begin(work: Coroutine[Any, Any, None]) -> "asyncio.Task[None] | None":
    """Runs it now. Only if it has to wait is there a task, which runs the rest."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    return asyncio.create_task(_finish(work, awaited))


async def _finish(work: Coroutine[Any, Any, None], awaited: object) -> None:
    await _resume(work, awaited)


@types.coroutine
def _resume(work: Coroutine[Any, Any, None], awaited: object) -> Generator[object, None, None]:
    try:
        while True:
            try:
                yield awaited
            except asyncio.CancelledError as cancelled:
                awaited = work.throw(cancelled)
            else:
                awaited = work.send(None)
    except StopIteration:
        return
