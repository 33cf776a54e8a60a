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
from gloaming.saves.decode import MOST_BYTES
from gloaming.saves.format import Save, write_save
from gloaming.saves.importing import import_save
from gloaming.server.http.endpoint import JSON, Call, endpoint
from gloaming.server.limits import TooMany
from gloaming.story.chronicle import Chronicle, chronicle_of, picture_of
from gloaming.story.html import POLICY, as_page
from gloaming.story.markdown import as_markdown
from gloaming.story.replay import Replay, replay_of
from gloaming.table.open_table import OpenTable

T = TypeVar("T")

MARKDOWN, HTML, SVG = "text/markdown", "text/html", "image/svg+xml"

# Threads of their own, so that a queue of long stories never holds up a read of the store.
_DESKS = ThreadPoolExecutor(2, "story")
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


async def _off_the_loop(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_DESKS, work)


async def _written(call: Call, media: str, write: Callable[[OpenTable], str | bytes]) -> Response:
    """`write` is given a copy of the table, since play goes on meanwhile."""
    call.hall.allowances.exports.spend(call.address)
    room = await call.room()
    call.reader(room)
    keys, rows = room.open_table.keys, room.open_table.history.rows.copy()
    body = await _off_the_loop(lambda: write(OpenTable(keys, rows)))
    policy = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(body, headers=policy, media_type=media)


@endpoint("GET", "/api/tables/{table}/chronicle.json", answer=Chronicle)
async def read_chronicle(call: Call) -> Response:
    """The story so far, by chapter and heading."""
    return await _written(call, JSON, lambda it: ENGLISH.encode(chronicle_of(it)))


@endpoint("GET", "/api/tables/{table}/chronicle.md", media=MARKDOWN)
async def read_chronicle_markdown(call: Call) -> Response:
    """The story so far, as Markdown."""
    return await _written(call, MARKDOWN, lambda it: as_markdown(chronicle_of(it)))


@endpoint("GET", "/api/tables/{table}/chronicle.html", media=HTML)
async def read_chronicle_page(call: Call) -> Response:
    """The story so far, as one page that needs nothing else."""
    return await _written(call, HTML, lambda it: as_page(chronicle_of(it), picture_of(it)))


@endpoint("GET", "/api/tables/{table}/web.svg", media=SVG)
async def draw_board(call: Call) -> Response:
    """The public board, in a game that has one to draw."""
    return await _written(call, SVG, _picture)


def _picture(open_table: OpenTable) -> str:
    if picture := picture_of(open_table):
        return picture
    if open_table.play is None:
        raise Refused("There is no picture until the game has started.", status=404)
    raise Refused(f"{open_table.game.about.title} has no board to draw.", status=404)


@endpoint("GET", "/api/tables/{table}/replay", answer=Replay)
async def read_replay(call: Call) -> Response:
    """The public view and lines at each step, as edits."""
    return await _written(call, JSON, lambda it: ENGLISH.encode(replay_of(it)))


@endpoint("GET", "/api/tables/{table}/save.json", answer=Save)
async def download_save(call: Call) -> Response:
    """A portable save, to a seat, once the game is over or the table has agreed."""
    if call.reader(await call.room()) is None:
        raise Refused("A save holds every secret, so only a seat may have it.", status=403)
    return await _written(call, JSON, lambda it: write_save(it.for_saving()))


@endpoint("POST", "/api/saves", body=Save, answer=ImportedTable, status=201)
async def upload_save(call: Call) -> ImportedTable:
    """Set a new table from a save. A server's password goes in the header Gloaming-Password."""
    call.hall.allowances.imports.spend(call.address)
    call.check_password(unquote(call.request.headers.get("gloaming-password", "")))
    data = await call.raw(MOST_BYTES)
    if _IMPORTING.locked():
        raise TooMany("saves are being imported just now", seconds=5)
    async with _IMPORTING:
        imported = await _off_the_loop(lambda: import_save(data))
    room = await call.hall.create(imported.under)
    chairs = room.open_table.table.seats
    seats = [ImportedSeat(it.id, it.name, imported.tokens.get(it.id)) for it in chairs]
    return ImportedTable(room.id, seats)


ENDPOINTS = (
    read_chronicle,
    read_chronicle_markdown,
    read_chronicle_page,
    draw_board,
    read_replay,
    download_save,
    upload_save,
)
