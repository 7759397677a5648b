"""The HTTP routes of the games and the tables."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict

from spaceport import registry
from spaceport.core.text import text_of
from spaceport.core.view_types import LogLine
from spaceport.server import limits
from spaceport.server.api import game_info, links
from spaceport.server.api.bodies import answer, body, read
from spaceport.server.api.dependencies import (
    HOST_ONLY,
    AnyPlayer,
    AnyViewer,
    HasHostKey,
    IsHost,
    Seat,
    SeatKey,
    TheLobby,
    TheTable,
)
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.messages import (
    Address,
    Arrange,
    ChatLine,
    FileText,
    GameInfo,
    Imagined,
    Join,
    NewLink,
    NewTable,
    Play,
    QrCode,
    QrQuery,
    ReferencePage,
    Rekey,
    Say,
    SeatChange,
    SeatTokens,
    ServerInfo,
    Settings,
    Stored,
    SummaryQuery,
    TableState,
    TableSummary,
    Undo,
)
from spaceport.server.tables import access, playing, records, seating, waiting_room

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", **described(dict[str, bool]))
async def health(lobby: TheLobby) -> Response:
    """200 when a move could be stored, and bots and clocks can run."""
    await lobby.check_health()
    return answer({"ok": True})


@router.get("/api/server", **described(ServerInfo))
async def server_info(request: Request) -> Response:
    """The address for links that other devices will open."""
    return answer(ServerInfo(request.app.state.shared_url))


@router.get("/api/addresses", dependencies=HOST_ONLY, **described(list[Address]))
async def addresses(request: Request) -> Response:
    """For the host: the addresses that links could use, the likeliest first."""
    return answer(request.app.state.addresses)


@router.post("/api/qr", **described(QrCode, QrQuery))
async def qr_code(request: Request) -> Response:
    """A link as a QR code."""
    return answer(await asyncio.to_thread(links.qr_code, (await body(request, QrQuery)).text))


@router.post("/api/text", **described(FileText))
async def file_text(request: Request) -> Response:
    """The text of the file whose bytes are the body, as the commands would read it."""
    return answer(FileText(text_of(await read(request, limits.TEXT_FILE_BYTES, "A file"))))


@router.get("/api/games", **described(list[GameInfo]))
async def list_games(lobby: TheLobby) -> Response:
    """The games, with their seat counts, options and bots."""
    specs = map(registry.spec, registry.names())
    return answer([game_info.describe(spec, lobby.opponents) for spec in specs])


@router.get("/api/games/{game}/catalogue", **described(dict[str, Any]))
async def catalogue(game: str) -> Response:
    """The components to which views refer by id."""
    return answer(game_info.find_spec(game).catalogue())


@router.get("/api/games/{game}/reference", **described(list[ReferencePage]))
async def reference(game: str) -> Response:
    """The rules, as Markdown."""
    return answer(game_info.reference(game_info.find_spec(game)))


@router.post("/api/games/{game}/options", **described(dict[str, Any], dict[str, Any]))
async def check_options(game: str, request: Request) -> Response:
    """These options with the defaults filled in, or what is wrong with them. Nothing is stored."""
    spec, given = game_info.find_spec(game), await body(request, dict[str, Any])
    return answer(await asyncio.to_thread(game_info.read_options, spec, given))


@router.post("/api/tables", **described(SeatTokens, NewTable, 201))
async def create_table(
    lobby: TheLobby, hosted: IsHost, player: AnyPlayer, request: Request
) -> Response:
    """Makes a table. It starts at once, unless it is held or has open seats."""
    wanted, caller = await body(request, NewTable), caller_of(request.scope)
    return answer(await lobby.create(wanted, caller, hosted=hosted, player=player), 201)


@router.post("/api/records", **described(SeatTokens, dict[str, Any], 201))
async def import_record(
    lobby: TheLobby, hosted: IsHost, player: AnyPlayer, request: Request
) -> Response:
    """Makes a table to look at from a finished game's record."""
    data = await read(request, limits.RECORD_BYTES, "A record")
    return answer(await lobby.import_record(data, caller_of(request.scope), hosted, player), 201)


@router.get("/api/tables", dependencies=HOST_ONLY, **described(list[TableSummary]))
async def hosted_tables(lobby: TheLobby) -> Response:
    """For the host: the tables made with the host's key, but for the older finished ones."""
    return answer(await lobby.store.hosted_summaries())


@router.post("/api/summaries", **described(list[TableSummary], SummaryQuery))
async def summaries(lobby: TheLobby, request: Request) -> Response:
    """How these tables stand, the latest first. Unknown ids are left out."""
    return answer(await lobby.store.summaries((await body(request, SummaryQuery)).ids))


@router.get("/api/tables/{table_id}", **described(TableState))
async def table_state(table: TheTable, seat: AnyViewer) -> Response:
    """The table as the token's seat sees it; without a token, as a spectator does."""
    summary, side = table.summary, asdict(table.seat_state(table.present(), seat))
    return answer(
        TableState(
            **side, seq=summary.seq, over=summary.over, deadline=table.deadline, table=summary
        )
    )


@router.get("/api/tables/{table_id}/log", **described(list[LogLine]))
async def table_log(table: TheTable) -> Response:
    """All that has happened."""
    return answer(table.history.lines)


@router.get("/api/tables/{table_id}/record", **described(dict[str, Any]))
async def table_record(table: TheTable) -> Response:
    """The record, once the game is over."""
    return answer(records.export(table))


@router.get("/api/tables/{table_id}/imagined", **described(Imagined))
async def imagined(table: TheTable, seat: Seat) -> Response:
    """For a seat that joined as a bot: a game to decide on, with every secret dealt afresh."""
    return answer(records.imagined(table, seat))


@router.post("/api/tables/{table_id}/moves", **described(Stored, Play))
async def move(table: TheTable, seat: Seat, request: Request) -> Response:
    """Plays a move. Sending the same id again plays nothing and gives the same answer."""
    return answer(Stored(await playing.move(table, seat, await body(request, Play))))


@router.post("/api/tables/{table_id}/undo", **described(Stored, Undo))
async def undo(table: TheTable, seat: Seat, request: Request) -> Response:
    """Takes back the seat's last move, or its last `count`."""
    return answer(Stored(await playing.undo(table, seat, await body(request, Undo))))


@router.post("/api/tables/{table_id}/settings", **described(Stored, Settings))
async def configure(table: TheTable, seat: AnyViewer, request: Request) -> Response:
    """Sets the bots' speed, or pauses a table at which no other person sits."""
    seats = [] if seat is None else [seat]
    return answer(Stored(await playing.configure(table, seats, await body(request, Settings))))


@router.post("/api/tables/{table_id}/join", **described(SeatTokens, Join))
async def join(table: TheTable, player: AnyPlayer, request: Request) -> Response:
    """Claims the first open seat, or the seat of a one-use link."""
    return answer(await access.join(table, await body(request, Join), player))


@router.post("/api/tables/{table_id}/reclaim", dependencies=HOST_ONLY, **described(SeatTokens))
async def reclaim(table: TheTable, has_key: HasHostKey, player: AnyPlayer) -> Response:
    """For the host: new tokens for the seats that the host was given and nobody has rekeyed."""
    return answer(await access.reclaim(table, None if has_key else player))


@router.post("/api/tables/{table_id}/invite", **described(SeatTokens))
async def invite(table: TheTable, seat: Seat) -> Response:
    """For the table's creator, or a player while they are away: one more invitation."""
    return answer(await waiting_room.invite(table, seat))


@router.post("/api/tables/{table_id}/arrange", **described(Stored, Arrange))
async def arrange(lobby: TheLobby, table: TheTable, seat: Seat, request: Request) -> Response:
    """Changes the seats and options before the start, or starts."""
    return answer(Stored(await lobby.arrange(table, [seat], await body(request, Arrange))))


@router.post("/api/tables/{table_id}/cancel", **described(dict[str, bool]))
async def cancel(lobby: TheLobby, table: TheTable, seat: Seat) -> Response:
    """For the creator: deletes a table that has not started."""
    await waiting_room.hold_to_cancel(table, seat)
    await lobby.delete(table.id)
    return answer({"deleted": True})


@router.post("/api/tables/{table_id}/seat", **described(Stored, SeatChange))
async def change_seat(table: TheTable, seat: Seat, request: Request) -> Response:
    """Renames, leaves, takes back or resigns the seat, or ends a wait."""
    return answer(Stored(await seating.change_seat(table, seat, await body(request, SeatChange))))


@router.post("/api/tables/{table_id}/rekey", **described(SeatTokens, Rekey))
async def rekey(table: TheTable, key: SeatKey, request: Request) -> Response:
    """A new token for the seat. Its other tokens end, but a token from a link ends no older one."""
    return answer(await access.rekey(table, key, await body(request, Rekey)))


@router.post("/api/tables/{table_id}/token", **described(SeatTokens))
async def lend_seat(table: TheTable, key: SeatKey) -> Response:
    """A token for someone who has shared the player's screen."""
    return answer(await access.lend_seat(table, key))


@router.post("/api/tables/{table_id}/link", **described(SeatTokens, NewLink))
async def make_link(table: TheTable, seat: Seat, request: Request) -> Response:
    """An `invite` that gives an absent person's seat, once. The table is told that it was made."""
    return answer(await access.make_link(table, seat, (await body(request, NewLink)).other))


@router.get("/api/tables/{table_id}/chat", **described(list[ChatLine]))
async def chat(table: TheTable) -> Response:
    """All that the players have said."""
    return answer(table.chat)


@router.post("/api/tables/{table_id}/chat", **described(Stored, Say))
async def say(lobby: TheLobby, table: TheTable, seat: Seat, request: Request) -> Response:
    """Says something to everyone at the table, spectators included."""
    return answer(Stored(await lobby.say(table, seat, await body(request, Say))))


@router.post("/api/tables/{table_id}/rematch", **described(TableSummary))
async def rematch(lobby: TheLobby, table: TheTable, seat: Seat, request: Request) -> Response:
    """Makes the table that the summary's `rematch` names. The same tokens work there."""
    await lobby.rematch(table, [seat], caller_of(request.scope))
    return answer(table.summary)
