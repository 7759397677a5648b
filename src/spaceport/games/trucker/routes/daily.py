"""The daily challenge's routes."""

import asyncio
from concurrent.futures.process import BrokenProcessPool
from datetime import UTC, date, datetime
from typing import Annotated, Final

from cachetools import LRUCache
from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from spaceport.games.trucker.coach import daily
from spaceport.games.trucker.coach.daily import Challenge, Par
from spaceport.games.trucker.coach.ship_lab.rivals import RIVALS
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import IsHost, TheLobby, one_per_app
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused

DAYS_BACK: Final = 7


router = APIRouter()


class Attempt(messages.Request):
    speed: messages.Speed = "normal"
    briefings: bool = False


class DailyTable(Struct):
    day: str
    table: messages.SeatTokens


class ParQuery(messages.Request):
    """`day` is a date such as "2030-01-31", from today to a week ago; today if left out.

    Today's ship is told only if `table` is the id of an attempt that was flown to its end.
    """

    day: str | None = None
    table: str | None = None


class _ParCache:
    """Each day's is played once, however many ask."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._days: LRUCache[date, asyncio.Task[Par]] = LRUCache(2 * DAYS_BACK)

    async def of(self, day: date) -> Par:
        task = self._days.get(day) or asyncio.create_task(self._workers.run(daily.par, day))
        self._days[day] = task
        try:
            return await asyncio.shield(task)
        except BrokenProcessPool:
            self._days.pop(day, None)
            raise Refused(503, "The hard bot could not finish its flight. Try again.") from None


@router.get("/api/daily", **described(Challenge))
async def challenge() -> Response:
    """Today's class, starting place and rivals. Days are in UTC."""
    return answer(daily.challenge(_today()))


@router.post("/api/daily", **described(DailyTable, Attempt, 201))
async def attempt(lobby: TheLobby, hosted: IsHost, request: Request) -> Response:
    """Makes a table for today's challenge. Without `briefings`, its hourglass runs at once."""
    day, seats = _today(), [messages.HUMAN] + [daily.RIVAL_BOT] * RIVALS
    asked = await body(request, Attempt)
    wanted = messages.NewTable(
        "trucker", seats, speed=asked.speed, hints=False, briefings=asked.briefings
    )
    table = await lobby.create(wanted, caller_of(request.scope), daily.new_game(day), hosted=hosted)
    return answer(DailyTable(day.isoformat(), table), 201)


@router.post("/api/daily/par", **described(Par, ParQuery))
async def par(
    pars: Annotated[_ParCache, one_per_app(_ParCache)], lobby: TheLobby, request: Request
) -> Response:
    """The hard bot's result in a day's challenge. It plays once for each day."""
    query = await body(request, ParQuery)
    day, shown = _recent_day(query.day), False
    if query.table is not None:
        shown = daily.was_flown((await lobby.current_table(query.table)).game, day)
    found = await pars.of(day)
    # The ship would give the day's tiles away.
    return answer(found if shown or day < _today() else replace(found, ship=[]))


def _today() -> date:
    return datetime.now(UTC).date()


def _recent_day(text: str | None) -> date:
    try:
        day = _today() if text is None else date.fromisoformat(text)
    except ValueError:
        raise Refused(400, f"Write the day as a date, such as {_today()}.") from None
    if not 0 <= (_today() - day).days <= DAYS_BACK:
        raise Refused(400, f"Par is known for today and the {DAYS_BACK} days before it.")
    return day
