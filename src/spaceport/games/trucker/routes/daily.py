"""The daily challenge's routes."""

from typing import Final

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from spaceport.coach.dailies import Deal
from spaceport.games.trucker.coach import daily
from spaceport.games.trucker.coach.daily import Challenge, Par
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.club.dailies import Attempt, DailyTable, DayQuery, ThePars, start
from spaceport.server.api.dependencies import AnyPlayer, IsHost, TheLobby
from spaceport.server.api.openapi import described
from spaceport.server.club.daily_deals import game_of, recent_day, today

GAME: Final = "trucker"

router = APIRouter()


class ParQuery(DayQuery):
    """Today's ship is told only if `table` is the id of an attempt that was flown to its end."""

    table: str | None = None


@router.get("/api/daily", **described(Challenge))
async def challenge(lobby: TheLobby) -> Response:
    """Today's class, starting place and rivals. Days are in UTC."""
    day = today()
    return answer(daily.challenge(day, await game_of(lobby.store, Deal(GAME, day))))


@router.post("/api/daily", **described(DailyTable, Attempt, 201))
async def attempt(lobby: TheLobby, hosted: IsHost, player: AnyPlayer, request: Request) -> Response:
    """Makes a table for today's challenge. Without `briefings`, its hourglass runs at once."""
    return answer(await start(lobby, Deal(GAME, today()), request, hosted, player), 201)


@router.post("/api/daily/par", **described(Par, ParQuery))
async def par(pars: ThePars, lobby: TheLobby, request: Request) -> Response:
    """The hard bot's result in a day's challenge. It plays once for each day."""
    query = await body(request, ParQuery)
    day, shown = recent_day(query.day), False
    if query.table is not None:
        shown = daily.was_flown((await lobby.current_table(query.table)).game, day)
    found = await pars.of(lobby.store, Deal(GAME, day), daily.par, Par)
    # The ship would give the day's tiles away.
    return answer(found if shown or day < today() else replace(found, ship=[]))
