"""Puts the routes together."""

from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from gloaming.engine import Refused
from gloaming.server.http import catalog, openapi, static, story, tables
from gloaming.server.http.endpoint import Call, endpoint, refusal
from gloaming.server.http.middleware import Edge
from gloaming.server.live import handler
from gloaming.server.live.rooms import Hall
from gloaming.server.settings import Settings
from gloaming.store import Store


@endpoint("GET", "/api/openapi.json")
async def describe_api(call: Call) -> dict[str, Any]:
    """This description."""
    return openapi.describe(ENDPOINTS, call.hall.settings.root_path)


ENDPOINTS = (*tables.ENDPOINTS, *story.ENDPOINTS, *catalog.ENDPOINTS, describe_api)


def make_app(store: Store, settings: Settings) -> ASGIApp:
    hall = Hall(store, settings)
    app = Starlette(
        routes=[
            *(Route(it.path, it.__call__, methods=[it.method]) for it in ENDPOINTS),
            *static.routes(),
        ],
        middleware=[Middleware(GZipMiddleware, minimum_size=1024, compresslevel=6)],
        exception_handlers={HTTPException: _no_such_route},
        lifespan=lambda app: hall.running(),
    )
    app.router.redirect_slashes = False
    app.state.hall = hall
    return Edge(app, handler.Live(hall), settings.root_path)


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 405:
        response = refusal(Refused(f"This route does not take {request.method}.", status=405))
        response.headers.update(error.headers or {})
        return response
    wants_a_page = "text/html" in request.headers.get("accept", "")
    if wants_a_page and not request.scope["path"].startswith(("/api/", "/assets/")):
        return static.page(request, 404)
    return refusal(Refused("There is no such route. /api/openapi.json lists them.", status=404))
