"""The live socket: a snapshot, then deltas. It takes moves too."""

import asyncio
import logging
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send

from gloaming.engine import Refused
from gloaming.server import limits, metrics
from gloaming.server.http.endpoint import own_fault
from gloaming.server.live.room import Room
from gloaming.server.live.rooms import Hall
from gloaming.server.live.sockets import Watcher, encoded, nack
from gloaming.server.schemas import Ack, FromClient, Hello, Ping, Pong
from gloaming.table.keys import hashed

PATH = "/api/tables/{table}/live"
_PATH = compile_path(PATH)[0]
_HELLO = msgspec.json.Decoder(Hello)
_FROM_CLIENT = msgspec.json.Decoder(FromClient)
_PONG = encoded(Pong())
_PARTING_SECONDS = 2.0

logger = logging.getLogger(__name__)


class _Closed(Exception):
    """The other end has gone."""


class Live:
    """A bare ASGI app: there are thousands of these at once, and each wrapper costs every move."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        if not (path := _PATH.fullmatch(scope["path"])):
            await send({"type": "websocket.close", "code": 4404})
            return
        if not same_origin(Headers(scope=scope), self._hall.settings.address):
            metrics.REFUSALS.labels(403).inc()
            logger.warning(
                "Refused a socket from a page at another address. "
                "Behind a proxy, pass the Host header on, or set --public-url"
            )
            await send({"type": "websocket.close", "code": 4403})
            return
        await send({"type": "websocket.accept"})
        watcher = Watcher(send)
        metrics.SOCKETS.inc()
        try:
            await self._attend(path["table"], watcher, receive)
        except _Closed:
            pass
        except Refused as refused:
            await _part(watcher, send, refused)
        except Exception:
            logger.exception("A socket failed")
            await _part(watcher, send, own_fault())
        finally:
            watcher.abandon()
            metrics.SOCKETS.dec()

    async def _attend(self, table: str, watcher: Watcher, receive: Receive) -> None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello: Hello = limits.read_message(await _next(watcher, receive), _HELLO)
        except TimeoutError:
            why = 'Send {"token": "..."} first, or {} to watch.'
            raise Refused(why, status=408) from None
        watcher.token = None if hello.token is None else hashed(hello.token)
        room = await self._hall.open(table)
        try:
            room.admit(watcher)
            while True:
                data = await _next(watcher, receive)
                self._hall.allowances.messages.spend(watcher)
                watcher.post(await self._answer(room, watcher, data))
        finally:
            room.release(watcher)

    async def _answer(self, room: Room, watcher: Watcher, data: bytes) -> bytes:
        move_id = None
        try:
            message: FromClient = limits.read_message(data, _FROM_CLIENT)
            if isinstance(message, Ping):
                return _PONG
            move_id = message.id
            if watcher.token is None:
                raise Refused("A spectator cannot move. Send a seat’s token first.", status=401)
            self._hall.allowances.moves.spend((room.id, watcher.seat))
            return encoded(Ack(move_id, await room.move(watcher.token, message)))
        except Refused as refused:
            metrics.REFUSALS.labels(refused.status).inc()
            return encoded(nack(refused, move_id))
        except Exception:
            logger.exception("A move failed")
            return encoded(nack(own_fault(), move_id))


async def _next(watcher: Watcher, receive: Receive) -> bytes:
    if watcher.dismissed:
        raise watcher.dismissed.with_traceback(None)
    task = watcher.listening = asyncio.current_task()
    try:
        message = await receive()
    except asyncio.CancelledError:
        if task is None or watcher.dismissed is None:
            raise
        task.uncancel()
        raise watcher.dismissed.with_traceback(None) from None
    finally:
        watcher.listening = None
    if message["type"] != "websocket.receive":
        raise _Closed
    text: str | None = message.get("text")
    return bytes(message["bytes"]) if text is None else text.encode()


async def _part(watcher: Watcher, send: Send, why: Refused) -> None:
    metrics.REFUSALS.labels(why.status).inc()
    watcher.post(encoded(nack(why)))
    with suppress(OSError, RuntimeError):  # A timeout is an OSError too.
        async with asyncio.timeout(_PARTING_SECONDS):
            await watcher.flush()
            await send({"type": "websocket.close", "code": 4000 + why.status})


def same_origin(headers: Headers, address: str | None) -> bool:
    """Programs send no origin. A page can forge neither that nor the headers it is checked by."""
    if "origin" not in headers:
        return True
    try:
        origin = urlsplit(headers["origin"].lower()).netloc
    except ValueError:
        return False
    hosts = [headers.get("host", ""), *headers.get("x-forwarded-host", "").split(",")]
    if address:
        hosts.append(urlsplit(address).netloc)
    return bool(origin) and _bare(origin) in {_bare(host.strip().lower()) for host in hosts}


def _bare(host: str) -> str:
    return host.removesuffix(":80").removesuffix(":443")
