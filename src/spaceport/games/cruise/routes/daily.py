"""The daily challenge's routes."""

from typing import Final

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport.coach import dailies
from spaceport.coach.dailies import DailyPar, Deal
from spaceport.games.cruise.coach.career.opening import ModuleNote, Opening, notes_on, opening
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.club.dailies import Attempt, DailyTable, DayQuery, ThePars, start
from spaceport.server.api.dependencies import AnyPlayer, IsHost, TheLobby
from spaceport.server.api.openapi import described
from spaceport.server.club.daily_deals import game_of, recent_day, today

GAME: Final = "cruise"

router = APIRouter()


class DailyCruise(Struct):
    """`day` is a date in UTC. `module` is null for the base game."""

    day: str
    module: ModuleNote | None
    opening: Opening


@router.get("/api/cruise-daily", **described(DailyCruise))
async def daily_cruise(lobby: TheLobby) -> Response:
    """Today's module and start. Days are in UTC."""
    day = today()
    game = await game_of(lobby.store, Deal(GAME, day))
    module = next(iter(notes_on(game.origin.options["modules"])), None)
    return answer(DailyCruise(day.isoformat(), module, opening(game)))


@router.post("/api/cruise-daily", **described(DailyTable, Attempt, 201))
async def attempt(lobby: TheLobby, hosted: IsHost, player: AnyPlayer, request: Request) -> Response:
    """Makes a table for today's challenge."""
    return answer(await start(lobby, Deal(GAME, today()), request, hosted, player), 201)


@router.post("/api/cruise-daily/par", **described(DailyPar, DayQuery))
async def par(pars: ThePars, lobby: TheLobby, request: Request) -> Response:
    """The hard bot's score in a day's challenge. It plays once for each day."""
    deal = Deal(GAME, recent_day((await body(request, DayQuery)).day))
    return answer(await pars.of(lobby.store, deal, dailies.par, DailyPar))
