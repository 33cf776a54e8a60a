"""The routes for the chronicle, the replay and saves."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from urllib.parse import unquote

from msgspec import Struct
from starlette.responses import Response

from gloaming.engine import Refused, SeatId
from gloaming.engine.languages import ENGLISH
from gloaming.engine.messages import msg
from gloaming.saves.decode import MOST_BYTES
from gloaming.saves.format import Save, write_save
from gloaming.saves.importing import import_save
from gloaming.server.http.endpoint import JSON, Context, endpoint
from gloaming.server.limits import TooMany
from gloaming.story.chronicle import Chronicle, chronicle_of, picture_of
from gloaming.story.html import POLICY, Book, as_book, as_page
from gloaming.story.markdown import as_markdown
from gloaming.story.replay import Replay, replay_of
from gloaming.table.open_table import OpenTable

T = TypeVar("T")

MARKDOWN, HTML, SVG = "text/markdown", "text/html", "image/svg+xml"

# Threads of their own, so that a queue of long stories never holds up a read of the store.
_THREADS = ThreadPoolExecutor(2, "story")
_IMPORTING = asyncio.Semaphore(8)
"""Each upload that waits for a thread is held in memory."""


class ImportedSeat(Struct):
    seat: SeatId
    name: str
    token: str | None
    """Null for a bot’s own seat."""


class ImportedTable(Struct):
    table: str
    seats: list[ImportedSeat]


async def _in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work)


async def _export(ctx: Context, media: str, write: Callable[[OpenTable], str | bytes]) -> Response:
    """`write` is given a copy of the table, since play goes on meanwhile."""
    ctx.rooms.rate_limits.exports.spend(ctx.address)
    room = await ctx.room()
    ctx.reader(room)
    keys, rows = room.open_table.keys, room.open_table.history.rows.copy()
    body = await _in_thread(lambda: write(OpenTable(keys, rows)))
    policy = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(body, headers=policy, media_type=media)


def _wants_mechanics(ctx: Context) -> bool:
    return ctx.request.query_params.get("mechanics", "0") != "0"


@endpoint("GET", "/api/tables/{table}/chronicle.json", answer=Chronicle, query=("mechanics",))
async def read_chronicle(ctx: Context) -> Response:
    """The story so far, by chapter and heading."""
    mechanics = _wants_mechanics(ctx)
    return await _export(ctx, JSON, lambda it: ENGLISH.encode(chronicle_of(it, mechanics)))


@endpoint("GET", "/api/tables/{table}/chronicle.md", media=MARKDOWN, query=("mechanics",))
async def read_chronicle_markdown(ctx: Context) -> Response:
    """The story so far, as Markdown."""
    mechanics = _wants_mechanics(ctx)
    return await _export(ctx, MARKDOWN, lambda it: as_markdown(chronicle_of(it, mechanics)))


@endpoint("GET", "/api/tables/{table}/chronicle.html", media=HTML)
async def read_chronicle_page(ctx: Context) -> Response:
    """The story so far, as one page that needs nothing else."""
    return await _export(ctx, HTML, lambda it: as_page(chronicle_of(it, True), picture_of(it)))


@endpoint("GET", "/api/tables/{table}/book", answer=Book)
async def read_book(ctx: Context) -> Response:
    """The same story and its styles, to put inside the story page."""
    return await _export(
        ctx, JSON, lambda it: ENGLISH.encode(as_book(chronicle_of(it, True), it.keys.id))
    )


@endpoint("GET", "/api/tables/{table}/web.svg", media=SVG)
async def draw_board(ctx: Context) -> Response:
    """The public board, in a game that has one to draw."""
    return await _export(ctx, SVG, _picture)


def _picture(open_table: OpenTable) -> str:
    if picture := picture_of(open_table):
        return picture
    if open_table.play is None:
        raise Refused(msg("There is no picture until the game has started."), status=404)
    why = msg("{game} has no board to draw.", game=open_table.game.about.title)
    raise Refused(why, status=404)


@endpoint("GET", "/api/tables/{table}/replay", answer=Replay)
async def read_replay(ctx: Context) -> Response:
    """The public view and lines at each step, as edits."""
    return await _export(ctx, JSON, lambda it: ENGLISH.encode(replay_of(it)))


@endpoint("GET", "/api/tables/{table}/save.json", answer=Save)
async def download_save(ctx: Context) -> Response:
    """A portable save, to a seat, once the game is over or the table has agreed."""
    if ctx.reader(await ctx.room()) is None:
        raise Refused(msg("A save holds every secret, so only a seat may have it."), status=403)
    return await _export(ctx, JSON, lambda it: write_save(it.for_saving(), MOST_BYTES))


@endpoint("POST", "/api/saves", body=Save, answer=ImportedTable, status=201)
async def upload_save(ctx: Context) -> ImportedTable:
    """Set a new table from a save. A server's password goes in the header Gloaming-Password."""
    ctx.rooms.rate_limits.imports.spend(ctx.address)
    ctx.check_password(unquote(ctx.request.headers.get("gloaming-password", "")))
    data = await ctx.raw_body(MOST_BYTES)
    if _IMPORTING.locked():
        raise TooMany(msg("Too many saves are being imported just now."), seconds=5)
    async with _IMPORTING:
        imported = await _in_thread(lambda: import_save(data))
    room = await ctx.rooms.create(imported.under)
    stored = room.open_table.table.seats
    seats = [ImportedSeat(it.id, it.name, imported.tokens.get(it.id)) for it in stored]
    return ImportedTable(room.id, seats)


ENDPOINTS = (
    read_chronicle,
    read_chronicle_markdown,
    read_chronicle_page,
    read_book,
    draw_board,
    read_replay,
    download_save,
    upload_save,
)
