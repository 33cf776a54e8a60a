"""uvicorn's socket protocol, with two changes for a server that holds thousands of them."""

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from gloaming.server.live.sockets import TRANSPORT


class LiveProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        """The app may write frames itself, which takes no task and no second encoding."""
        cast(dict[str, Any], self.scope["extensions"])[TRANSPORT] = self.transport
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        """Leaves no cycle, so that it is freed at once and the collector has nothing to find."""
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = None
