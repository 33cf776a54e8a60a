"""uvicorn's protocols, changed to leave no cycle behind a connection: see `gc.py`."""

from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from gloaming.server.live.sockets import CHANNEL

_PING = b'{"type":"ping"}'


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
    """It is the app's `Channel`."""

    on_ping: Callable[[], bool] | None = None
    _pinged = False

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[CHANNEL] = self
        await super().run_asgi()

    def handle_text(self, event: Frame) -> None:
        alone = event.data == _PING and event.fin and self.queue.empty()
        if alone and self.on_ping and self.on_ping():
            self._pinged = True
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A page that pings has shown that it is there."""
        pinged, self._pinged = self._pinged, False
        if pinged:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = None
