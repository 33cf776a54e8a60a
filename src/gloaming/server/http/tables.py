"""The routes for making a table, sitting at it and playing."""

import asyncio
import time

from gloaming.engine import Offer, Refused
from gloaming.engine.messages import msg
from gloaming.server.http.endpoint import Context, endpoint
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
async def make_table(ctx: Context) -> Seated:
    """Make a table, and sit at it as its host."""
    ctx.rooms.rate_limits.tables.spend(ctx.address)
    body, token = await ctx.body(NewTable), new_token()
    ctx.check_password(body.password)
    room = await ctx.rooms.create(
        lambda keys: OpenTable.set_up(
            keys,
            body.game,
            body.options or {},
            body.name,
            hashed(token),
            body.tour,
            body.style,
            body.turn_seconds,
        )
    )
    return Seated(room.id, room.open_table.table.host, token)


@endpoint("GET", "/api/codes/{code}", answer=Found)
async def find_table(ctx: Context) -> Found:
    """Find the table with this join code, while it is taking players."""
    ctx.rooms.rate_limits.joins.spend(ctx.address)
    code = tidy_code(ctx.request.path_params["code"])
    if table := await asyncio.to_thread(ctx.rooms.store.find, code):
        open_table = (await ctx.rooms.open(table)).open_table
        if not seating.closed_because(open_table.game, open_table.table, open_table.play):
            return Found(table)
    raise Refused(
        msg("No table is taking players with that code. It may be full, or have started."),
        status=404,
    )


@endpoint("POST", "/api/tables/{table}/seats", body=NewSeat, answer=Seated, status=201)
async def take_seat(ctx: Context) -> Seated:
    """Sit down."""
    ctx.rooms.rate_limits.joins.spend(ctx.address)
    room, token = await ctx.room(fresh=False), new_token()
    body = await ctx.body(NewSeat)
    seat = await room.conduct(lambda tx: seating.seat_newcomer(tx, body.name, hashed(token)))
    return Seated(room.id, seat.id, token)


@endpoint("GET", "/api/tables/{table}", answer=Snapshot)
async def look(ctx: Context) -> Snapshot:
    """The table as this seat, or a spectator, may see it."""
    room = await ctx.room()
    return room.snapshot(ctx.reader(room))


@endpoint("GET", "/api/tables/{table}/log", answer=LogPage, query=("before",))
async def read_log(ctx: Context) -> LogPage:
    """The lines of the log before a step."""
    room = await ctx.room()
    before = ctx.request.query_params.get("before")
    if before is not None and not (before.isdecimal() and len(before) < 10):
        raise Refused(msg("“before” must be the number of a step."), status=400)
    return LogPage(*room.open_table.history.log(ctx.reader(room), int(before) if before else None))


@endpoint("GET", "/api/tables/{table}/corrections", answer=list[Offer])
async def list_corrections(ctx: Context) -> list[Offer]:
    """This seat's offers to correct the game."""
    room = await ctx.room()
    return list(room.open_table.corrections(ctx.seat(room)))


@endpoint("POST", "/api/tables/{table}/moves", body=NewMove, answer=Moved)
async def make_move(ctx: Context) -> Moved:
    """Fill an offer. The answer comes once the move is durable."""
    # This does not count as a sign of life: that would tell the table who had paused.
    room, token = await ctx.room(fresh=False), ctx.token
    ctx.rooms.rate_limits.moves.spend((room.id, await room.seat_of(token)))
    return Moved(await room.move(token, await ctx.body(NewMove)))


@endpoint("POST", "/api/tables/{table}/links", body=NewLink, answer=Link, status=201)
async def make_link(ctx: Context) -> Link:
    """A single-use code for your own seat, or for one that the table has agreed to hand on."""
    room, code, token = await ctx.room(), new_token(), ctx.token
    seat = ctx.seat(room)
    ctx.rooms.rate_limits.moves.spend((room.id, seat))
    wanted = (await ctx.body(NewLink)).seat or seat
    # The token is checked again, as the seat may have changed hands while the body was arriving.
    seconds = await room.conduct(
        lambda tx: seating.make_link(
            tx, room.open_table.seat_of(token), wanted, hashed(code), time.time()
        )
    )
    return Link(code, seconds)


@endpoint("POST", "/api/tables/{table}/claims", body=Claim, answer=Seated, status=201)
async def claim_seat(ctx: Context) -> Seated:
    """Take a seat with a single-use code."""
    ctx.rooms.rate_limits.joins.spend(ctx.address)
    room, token = await ctx.room(fresh=False), new_token()
    body = await ctx.body(Claim)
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
