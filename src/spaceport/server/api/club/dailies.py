"""The club's daily challenges, and the parts from which a game makes its public one's routes."""

from datetime import timedelta
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport import registry
from spaceport.coach import dailies
from spaceport.coach.dailies import DailyPar, Deal
from spaceport.server import messages
from spaceport.server.api import game_info
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import AnyPlayer, IsHost, Me, TheLobby, one_per_app
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.club import daily_deals, daily_tables
from spaceport.server.club.daily_tables import DailyStandings
from spaceport.server.refusals import Refused
from spaceport.server.storage import first_attempts
from spaceport.server.storage.first_attempts import FirstAttempt
from spaceport.server.storage.players import Player
from spaceport.server.tables.lobby import Lobby

router = APIRouter()
ThePars = Annotated[daily_deals.Pars, one_per_app(daily_deals.Pars)]


class Attempt(messages.Request):
    speed: messages.Speed = "normal"
    briefings: bool = False


class DailyTable(Struct):
    day: str
    table: messages.SeatTokens


class DayQuery(messages.Request):
    """`day` is a date such as "2030-01-31", from today to a week ago; today if left out."""

    day: str | None = None


class ClubDailies(Struct):
    """Today's, and then yesterday's if it was played. Empty on a server with one player."""

    days: list[DailyStandings]


async def start(
    lobby: Lobby, deal: Deal, request: Request, hosted: bool, player: Player | None
) -> DailyTable:
    asked, seats = await body(request, Attempt), [messages.HUMAN, *dailies.of(deal.game).rivals]
    wanted = messages.NewTable(
        deal.game, seats, speed=asked.speed, hints=False, briefings=asked.briefings
    )
    caller, game = caller_of(request.scope), await daily_deals.game_of(lobby.store, deal)
    table = await lobby.create(
        wanted, caller, game, hosted=hosted, player=player, challenge=deal.challenge
    )
    return DailyTable(deal.day.isoformat(), table)


@router.get("/api/games/{game}/club-daily", **described(ClubDailies))
async def standings(lobby: TheLobby, player: AnyPlayer, game: str) -> Response:
    """The first attempts at the club's deal, best first."""
    deal, viewer = _todays(game), player.id if player else None

    def read(connection: sa.Connection) -> list[DailyStandings]:
        if not daily_tables.has_club(connection):
            return []
        deals = (deal, deal._replace(day=deal.day - timedelta(1)))
        today, yesterday = (daily_tables.standings(connection, each, viewer) for each in deals)
        return [today, yesterday] if yesterday.entries else [today]

    return answer(ClubDailies(await lobby.store.run(read)))


@router.post("/api/games/{game}/club-daily", **described(DailyTable, Attempt, 201))
async def first_attempt(
    lobby: TheLobby, hosted: IsHost, me: Me, game: str, request: Request
) -> Response:
    """Makes the table of the player's one attempt at the club's deal for today."""
    deal, store = _todays(game), lobby.store
    await _check_club(lobby)
    if not await store.run(lambda it: first_attempts.on_day(it, game, deal.day, me.id)):
        # Nobody can open the table until it is noted, so a second device gains nothing.
        made = await start(lobby, deal, request, hosted, me)
        attempt = FirstAttempt(me.id, game, deal.day, made.table.id)
        if await store.run(lambda connection: first_attempts.add(connection, attempt)):
            return answer(made, 201)
        await lobby.delete(made.table.id)
    raise Refused(409, "You have started today's attempt already. There is one a day.")


@router.post("/api/games/{game}/club-daily/par", **described(DailyPar, DayQuery))
async def par(pars: ThePars, lobby: TheLobby, game: str, request: Request) -> Response:
    """The hard bot's score in the club's deal. It plays once for each day."""
    deal = _todays(game)._replace(day=daily_deals.recent_day((await body(request, DayQuery)).day))
    await _check_club(lobby)
    return answer(await pars.of(lobby.store, deal, dailies.par, DailyPar))


def _todays(game: str) -> Deal:
    if not registry.plugin(game_info.find_spec(game).name).daily:
        raise Refused(404, "That game has no daily challenge.")
    return Deal(game, daily_deals.today(), club=True)


async def _check_club(lobby: Lobby) -> None:
    if not await lobby.store.run(daily_tables.has_club):
        raise Refused(409, "The club's daily challenge needs a server with two players or more.")
