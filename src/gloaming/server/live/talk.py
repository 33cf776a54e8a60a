"""Tells the sockets that asked for it of new table talk, and of who is typing a post."""

import asyncio
import time

from gloaming.engine import SeatId
from gloaming.server.live.room import Room
from gloaming.server.live.sockets import Socket, encoded
from gloaming.server.schemas import Talked, Typing
from gloaming.store import Store, talk

_TYPING_EVERY = 1.0


def _listeners(room: Room) -> list[Socket]:
    return [it for it in room.sockets if it.wants_talk and it.seat]


def tell_count(room: Room, count: int) -> None:
    message = encoded(Talked(count))
    for socket in _listeners(room):
        if socket.talk_count < count:
            socket.talk_count = count
            socket.post(message)


async def catch_up(store: Store, room: Room) -> None:
    if _listeners(room):
        tell_count(room, await asyncio.to_thread(talk.count, store, room.id))


def may_tell_typing(room: Room, socket: Socket) -> bool:
    """By post it would show who is online, and in a pause, who has stepped away."""
    table, now = room.open_table.table, time.monotonic()
    if table.paused or table.style == "post" or now < socket.typed_at + _TYPING_EVERY:
        return False
    socket.typed_at = now
    return True


def tell_typing(room: Room, seat: SeatId) -> None:
    message = encoded(Typing(seat))
    for socket in _listeners(room):
        if socket.seat != seat:
            socket.post(message)
