"""The routes for making a table, sitting at it and playing."""

import asyncio
import time

from gloaming.engine import Offer, Refused
from gloaming.server.http.endpoint import Call, endpoint
from gloaming.server.schemas import (
    Claim,
    Found,
    Link,
    LogPage,
    Moved,
    NewLink,
    NewMove,
    NewSeat,
    NewTable,
    Seated,
)
from gloaming.table.actions import seating
from gloaming.table.keys import hashed, new_token, tidy_code
from gloaming.table.open_table import OpenTable
from gloaming.table.snapshot import Snapshot


@endpoint("POST", "/api/tables", body=NewTable, answer=Seated, status=201)
async def make_table(call: Call) -> Seated:
    """Make a table, and sit at it as its host."""
    call.hall.allowances.tables.spend(call.address)
    body, token = await call.body(NewTable), new_token()
    call.check_password(body.password)
    room = await call.hall.create(
        lambda keys: OpenTable.set_up(
            keys, body.game, body.options or {}, body.name, hashed(token), body.tour
        )
    )
    return Seated(room.id, room.open_table.table.host, token)


@endpoint("GET", "/api/codes/{code}", answer=Found)
async def find_table(call: Call) -> Found:
    """Find the table with this join code, while it is taking players."""
    call.hall.allowances.joins.spend(call.address)
    code = tidy_code(call.request.path_params["code"])
    if table := await asyncio.to_thread(call.hall.store.find, code):
        open_table = (await call.hall.open(table)).open_table
        if not seating.closed_because(open_table.game, open_table.table, open_table.play):
            return Found(table)
    raise Refused(
        "No table is taking players with that code. It may be full, or have started.", status=404
    )


@endpoint("POST", "/api/tables/{table}/seats", body=NewSeat, answer=Seated, status=201)
async def take_seat(call: Call) -> Seated:
    """Sit down."""
    call.hall.allowances.joins.spend(call.address)
    room, token = await call.room(fresh=False), new_token()
    body = await call.body(NewSeat)
    chair = await room.conduct(lambda tx: seating.seat_newcomer(tx, body.name, hashed(token)))
    return Seated(room.id, chair.id, token)


@endpoint("GET", "/api/tables/{table}", answer=Snapshot)
async def look(call: Call) -> Snapshot:
    """The table as this seat, or a spectator, may see it."""
    room = await call.room()
    return room.snapshot(call.reader(room))


@endpoint("GET", "/api/tables/{table}/log", answer=LogPage, query=("before",))
async def read_log(call: Call) -> LogPage:
    """The lines of the log before a step."""
    room = await call.room()
    before = call.request.query_params.get("before")
    if before is not None and not (before.isdecimal() and len(before) < 10):
        raise Refused("“before” must be the number of a step.", status=400)
    return LogPage(*room.open_table.history.log(call.reader(room), int(before) if before else None))


@endpoint("GET", "/api/tables/{table}/corrections", answer=list[Offer])
async def list_corrections(call: Call) -> list[Offer]:
    """This seat's offers to correct the game."""
    room = await call.room()
    return list(room.open_table.corrections(call.seat(room)))


@endpoint("POST", "/api/tables/{table}/moves", body=NewMove, answer=Moved)
async def make_move(call: Call) -> Moved:
    """Fill an offer. The answer comes once the move is durable."""
    # This does not count as a sign of life: that would tell the table who had paused.
    room, token = await call.room(fresh=False), call.token
    call.hall.allowances.moves.spend((room.id, await room.seat_of(token)))
    return Moved(await room.move(token, await call.body(NewMove)))


@endpoint("POST", "/api/tables/{table}/links", body=NewLink, answer=Link, status=201)
async def make_link(call: Call) -> Link:
    """A single-use code for your own seat, or for one that the table has agreed to hand on."""
    room, code, token = await call.room(), new_token(), call.token
    seat = call.seat(room)
    call.hall.allowances.moves.spend((room.id, seat))
    wanted = (await call.body(NewLink)).seat or seat
    # The token is checked again, as the seat may have changed hands while the body was arriving.
    seconds = await room.conduct(
        lambda tx: seating.make_link(
            tx, room.open_table.seat_of(token), wanted, hashed(code), time.time()
        )
    )
    return Link(code, seconds)


@endpoint("POST", "/api/tables/{table}/claims", body=Claim, answer=Seated, status=201)
async def claim_seat(call: Call) -> Seated:
    """Take a seat with a single-use code."""
    call.hall.allowances.joins.spend(call.address)
    room, token = await call.room(fresh=False), new_token()
    body = await call.body(Claim)
    seat = await room.conduct(
        lambda tx: seating.claim_seat(tx, hashed(body.code), body.name, hashed(token), time.time())
    )
    return Seated(room.id, seat, token)


ENDPOINTS = (
    make_table,
    find_table,
    take_seat,
    look,
    read_log,
    list_corrections,
    make_move,
    make_link,
    claim_seat,
)
