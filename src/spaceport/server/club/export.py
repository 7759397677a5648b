"""All that is kept about a player, for them to take away."""

from typing import Any

import sqlalchemy as sa
from msgspec.structs import asdict

from spaceport.server.club import daily_tables
from spaceport.server.club.invitations import received
from spaceport.server.club.league_pages import league_card
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import handles_of
from spaceport.server.storage import first_attempts, leagues, purchases, results
from spaceport.server.storage.channels import CHAT
from spaceport.server.storage.players import Player
from spaceport.server.storage.seats import Listed
from spaceport.server.tables import chat, records
from spaceport.server.tables.lobby import Lobby


async def export(lobby: Lobby, player: Player) -> dict[str, Any]:
    """It holds no secret: no sign-in, and of an unfinished game only what a spectator knows."""
    store = lobby.store
    belongings = await store.belongings.of(player.id)
    listed = await store.seats.tables_of(player.id, most=None)
    return {
        "player": {name: it for name, it in player._asdict().items() if name != "device"},
        "devices": [device._asdict() for device in await store.players.devices(player.id)],
        "belongings": {name: each.value for name, each in belongings.items()},
        "alerts": await _alerts(lobby, player),
        "games": [await _game(lobby, player, each) for each in listed],
    } | await store.run(lambda connection: _in_the_club(connection, player.id))


def _in_the_club(connection: sa.Connection, player_id: str) -> dict[str, Any]:
    own = leagues.of_player(connection, player_id)
    return {
        "leagues": [league_card(connection, league, player_id) for league in own],
        "invitations": received(connection, player_id, own),
        "purchases": [each._asdict() for each in purchases.of_player(connection, player_id)],
        "first_attempts": [
            {"game": each.game, "day": each.day, "table": each.table_id}
            for each in first_attempts.of_player(connection, player_id)
        ],
        "results": [
            asdict(finish) | {name: it for name, it in asdict(result).items() if name != "finishes"}
            for result in results.of_player(connection, player_id)
            if (finish := result.finish_of(player_id))
        ],
    }


async def _alerts(lobby: Lobby, player: Player) -> dict[str, Any]:
    channels = (await lobby.store.channels.of([player.id]))[player.id]
    mail = await lobby.store.channels.mail_address(player.id)
    return {
        "push": [each._asdict() for each in channels if each.device_id],
        "mail": mail and {"address": mail.address, "confirmed": mail.confirmed},
        "chat": CHAT in channels,
    }


async def _game(lobby: Lobby, player: Player, listed: Listed) -> dict[str, Any]:
    seats = sorted(handles_of(listed.private.keys, player.id))
    game: dict[str, Any] = {"table": listed.summary, "seats": seats}
    try:
        await daily_tables.check_may_see(lobby.store, listed.summary, player)
        table = await lobby.current_table(listed.summary.id)
    except Refused as refused:
        if refused.status in {429, 503}:
            raise
        return game | {"missing": refused.cause}
    game["said"] = [line for line in table.chat if chat.is_from(line, seats)]
    return game | {"record": records.export(table) if table.summary.over else None}
