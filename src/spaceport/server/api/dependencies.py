"""What a route may ask for: the lobby, the table, and who is calling."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from spaceport.server import limits
from spaceport.server.api.cookie import signed_in
from spaceport.server.club import daily_tables
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import is_handle, key_of
from spaceport.server.storage.players import Player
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


def throttle(rate: limits.Rate, what: str) -> Any:
    return one_per_app(lambda _: limits.Throttle(rate, what))


async def visible_table(caller: HTTPConnection, table_id: str) -> Table:
    lobby: Lobby = caller.app.state.lobby
    table = await lobby.current_table(table_id)
    if daily_tables.is_secret(table.summary):
        await daily_tables.check_may_see(lobby.store, table.summary, await signed_in(caller))
    return table


TheTable = Annotated[Table, Depends(visible_table)]


async def _finished(table: TheTable) -> Table:
    if not table.summary.over:
        raise Refused(409, "A replay shows every seat's secrets, so it waits for the game's end.")
    return table


FinishedTable = Annotated[Table, Depends(_finished)]


async def _player_if_any(request: Request) -> Player | None:
    return await signed_in(request)


AnyPlayer = Annotated[Player | None, Depends(_player_if_any)]


async def _me(request: Request, player: AnyPlayer) -> Player:
    if player is None:
        raise Refused(401, "This device is not signed in. Open your personal link on it.")
    if request.method != "GET":
        request.app.state.player_changes.take(player.id)
    return player


Me = Annotated[Player, Depends(_me)]


async def _key_if_any(request: Request, bearer: Bearer) -> str | None:
    if bearer is None:
        return None
    player = await signed_in(request) if is_handle(bearer.credentials) else None
    return key_of(bearer.credentials, player.id if player else None)


_AnyKey = Annotated[str | None, Depends(_key_if_any)]


async def _seat_if_any(table: TheTable, key: _AnyKey) -> int | None:
    return table.seat_of(key) if key else None


AnyViewer = Annotated[int | None, Depends(_seat_if_any)]


async def _seat(seat: AnyViewer) -> int:
    if seat is None:
        raise Refused(401, "Send your seat's token as Authorization: Bearer TOKEN.")
    return seat


Seat = Annotated[int, Depends(_seat)]


async def _key(_: Seat, key: _AnyKey) -> str:
    assert key is not None
    return key


SeatKey = Annotated[str, Depends(_key)]


async def _has_host_key(request: Request, bearer: Bearer) -> bool:
    return bearer is not None and request.app.state.host_key.matches(bearer.credentials)


HasHostKey = Annotated[bool, Depends(_has_host_key)]


async def _is_host(has_key: HasHostKey, player: AnyPlayer) -> bool:
    return has_key or (player is not None and player.host)


IsHost = Annotated[bool, Depends(_is_host)]


async def _host_only(bearer: Bearer, player: AnyPlayer, is_host: IsHost) -> None:
    if is_host:
        return
    if bearer is not None:
        raise Refused(403, "That is not the host's key. Each start of the server prints a new one.")
    if player is not None:
        raise Refused(403, "This is for the host, whose link the server prints as it starts.")
    raise Refused(401, "Send the host's key as Authorization: Bearer KEY.")


HOST_ONLY = [Depends(_host_only)]
