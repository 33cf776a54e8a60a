"""Keeps the port open on Windows, where asyncio closes it for good after one failed accept.

A visitor who hangs up while connecting is enough. The other loop there stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 0.05


async def accept_again(accept: Callable[[socket.socket], Awaitable[T]], port: socket.socket) -> T:
    while True:
        try:
            return await accept(port)
        except OSError:
            if port.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[tuple[socket.socket, object]]":
            return asyncio.ensure_future(accept_again(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
