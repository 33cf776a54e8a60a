"""uvicorn's protocols, changed to leave no cycle behind a connection: see `gc.py`."""

from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from gloaming.server.live.sockets import TRANSPORT


class HttpProtocol(HttpToolsProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._let_go()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self._let_go()

    def _let_go(self) -> None:
        self._unset_keepalive_if_required()
        self.pipeline.clear()
        self.parser = self.cycle = None  # type: ignore[assignment]


class LiveProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        """The app may write frames itself, which takes no task and no second encoding."""
        cast(dict[str, Any], self.scope["extensions"])[TRANSPORT] = self.transport
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = None
