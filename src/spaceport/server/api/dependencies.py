"""What a route may ask for: the lobby, the table, and who is calling."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import digest
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tables.table import Table

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


TheLobby = Annotated[Lobby, Depends(_lobby)]


def one_per_app(make: Callable[[Workers], object]) -> Any:
    """A dependency that is made when a request first needs it, and then kept."""

    async def kept(request: Request, lobby: TheLobby) -> object:
        made: dict[object, object] = request.app.state.made
        if make not in made:
            made[make] = make(lobby.workers)
        return made[make]

    return Depends(kept)


async def _table(lobby: TheLobby, table_id: str) -> Table:
    return await lobby.current_table(table_id)


TheTable = Annotated[Table, Depends(_table)]


async def _finished(table: TheTable) -> Table:
    if not table.summary.over:
        raise Refused(409, "A replay shows every seat's secrets, so it waits for the game's end.")
    return table


FinishedTable = Annotated[Table, Depends(_finished)]


async def _seat_if_any(table: TheTable, bearer: Bearer) -> int | None:
    return table.seat_of(bearer.credentials) if bearer else None


AnyViewer = Annotated[int | None, Depends(_seat_if_any)]


async def _seat(seat: AnyViewer) -> int:
    if seat is None:
        raise Refused(401, "Send your seat's token as Authorization: Bearer TOKEN.")
    return seat


Seat = Annotated[int, Depends(_seat)]


async def _token(_: Seat, bearer: Bearer) -> str:
    assert bearer is not None
    return bearer.credentials


SeatToken = Annotated[str, Depends(_token)]


async def _is_host(request: Request, bearer: Bearer) -> bool:
    key = request.app.state.host_digest
    return bearer is not None and secrets.compare_digest(digest(bearer.credentials), key)


IsHost = Annotated[bool, Depends(_is_host)]


async def _host_only(bearer: Bearer, is_host: IsHost) -> None:
    if bearer is None:
        raise Refused(401, "Send the host's key as Authorization: Bearer KEY.")
    if not is_host:
        raise Refused(403, "That is not the host's key. Each start of the server prints a new one.")


HOST_ONLY = [Depends(_host_only)]
