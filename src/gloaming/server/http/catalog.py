"""The routes that are about no table: the games, their rulebooks, and the server's health."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

import segno
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from gloaming.engine import Game, Refused
from gloaming.engine.rulebook import Rulebook
from gloaming.games import GAMES, find_game
from gloaming.server.http.endpoint import Call, endpoint
from gloaming.server.schemas import NewQr, Qr, ServerInfo


@endpoint("GET", "/healthz", answer=dict[str, str])
async def health(call: Call) -> dict[str, str]:
    """200 when the server is ready and its database answers."""
    await asyncio.to_thread(call.hall.store.check)
    return {"status": "ready"}


@endpoint("GET", "/metrics", media="text/plain")
async def measure(call: Call) -> Response:
    """Metrics for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@endpoint("GET", "/api/server", answer=ServerInfo)
async def describe(call: Call) -> ServerInfo:
    """The games on offer, and how friends reach this server."""
    settings = call.hall.settings
    games = [game.about for game in GAMES.values()]
    return ServerInfo(games, settings.address, bool(settings.password))


def _game(call: Call) -> Game[Any]:
    try:
        return find_game(call.request.path_params["game"])
    except Refused as refused:
        raise Refused(refused.refusal.message, status=404) from None


@endpoint("GET", "/api/games/{game}/rulebook", answer=Rulebook)
async def read_rulebook(call: Call) -> Rulebook:
    """A game's rules, by chapter and rule key."""
    return _game(call).rulebook


@endpoint("GET", "/api/games/{game}/ideas", answer=dict[str, list[str]])
async def list_ideas(call: Call) -> Mapping[str, Sequence[str]]:
    """A game's suggestions for its creative fields."""
    return dict(_game(call).ideas)


@endpoint("POST", "/api/qr", body=NewQr, answer=Qr)
async def draw_qr(call: Call) -> Qr:
    """A QR code. The text comes in the body, because it may hold a seat's link."""
    call.hall.allowances.qr_codes.spend(call.address)
    text = (await call.body(NewQr)).text
    code = await asyncio.to_thread(segno.make_qr, text, error="m")
    return Qr(["".join("1" if dark else "0" for dark in row) for row in code.matrix])


ENDPOINTS = (health, measure, describe, read_rulebook, list_ideas, draw_qr)
