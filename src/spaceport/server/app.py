"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from spaceport.server import page, wire
from spaceport.server.guard import Guard
from spaceport.server.keys import digest
from spaceport.server.lobby import Lobby
from spaceport.server.refusals import Refused, fault
from spaceport.server.routes import router
from spaceport.server.sockets import table_socket
from spaceport.server.store import Store


def create_app(store: Store, host_key: str, loopback: bool, static: Path = page.FOLDER) -> FastAPI:
    """The application, which closes the store when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        lobby = app.state.lobby = Lobby(store)
        upkeep = asyncio.create_task(lobby.run())
        try:
            yield
        finally:
            upkeep.cancel()
            await lobby.close()

    # The stock documentation pages are off, since they load scripts from another site.
    app = FastAPI(
        title="Spaceport",
        version=version("spaceport-games"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.host_digest = digest(host_key)
    app.add_middleware(Guard, loopback=loopback)
    for kind in (Refused, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)
    app.include_router(router)
    app.add_api_websocket_route("/api/tables/{table_id}/socket", table_socket)
    app.add_api_route(
        "/{path:path}", page.Page(static).serve, methods=["GET", "HEAD"], include_in_schema=False
    )
    describe = app.openapi

    def openapi() -> dict[str, object]:
        document = describe()
        document["components"]["schemas"] = wire.SCHEMAS
        return document

    app.openapi = openapi  # type: ignore[method-assign]
    return app


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = Refused(error.status_code, f"{error.detail}.")
    elif isinstance(error, ClientDisconnect):
        error = Refused(400, "The request was cut short.")
    return wire.refusal(error if isinstance(error, Refused) else fault())
