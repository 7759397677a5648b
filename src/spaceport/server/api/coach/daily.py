"""The daily challenge's routes."""

import asyncio
from concurrent.futures.process import BrokenProcessPool
from datetime import UTC, date, datetime, timedelta
from typing import Final

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Struct

from spaceport.coach import daily
from spaceport.coach.daily import Challenge, Par
from spaceport.coach.ship_lab.rivals import RIVALS
from spaceport.server import messages
from spaceport.server.api import game_info
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import TheLobby
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.refusals import Refused

DAYS_BACK: Final = 7


async def _needs_trucker() -> None:
    game_info.find_spec("trucker")


router = APIRouter(dependencies=[Depends(_needs_trucker)])


class Attempt(messages.Request):
    speed: messages.Speed = "normal"


class DailyTable(Struct):
    day: str
    table: messages.SeatTokens


class ParQuery(messages.Request):
    """`day` is a date such as "2030-01-31", from today to a week ago; today if left out."""

    day: str | None = None


@router.get("/api/daily", **described(Challenge))
async def challenge() -> Response:
    """Today's class, starting place and rivals. Days are in UTC."""
    return answer(daily.challenge(_today()))


@router.post("/api/daily", **described(DailyTable, Attempt, 201))
async def attempt(lobby: TheLobby, request: Request) -> Response:
    """Makes a table for today's challenge. Its hourglass runs at once."""
    day, seats = _today(), [messages.HUMAN] + [daily.RIVAL_BOT] * RIVALS
    speed = (await body(request, Attempt)).speed
    wanted = messages.NewTable("trucker", seats, speed=speed, hints=False)
    table = await lobby.create(wanted, caller_of(request.scope), daily.new_game(day))
    return answer(DailyTable(day.isoformat(), table), 201)


@router.post("/api/daily/par", **described(Par, ParQuery))
async def par(lobby: TheLobby, request: Request) -> Response:
    """The hard bot's result in a day's challenge. It plays once for each day."""
    day = _recent_day((await body(request, ParQuery)).day)
    known: dict[date, asyncio.Task[Par]] = getattr(request.app.state, "pars", {})
    pars = request.app.state.pars = {each: task for each, task in known.items() if _is_recent(each)}
    if day not in pars:
        pars[day] = asyncio.create_task(lobby.workers.run(daily.par, day))
    try:
        return answer(await asyncio.shield(pars[day]))
    except BrokenProcessPool:
        request.app.state.pars.pop(day, None)
        raise Refused(503, "The hard bot could not finish its flight. Try again.") from None


def _today() -> date:
    return datetime.now(UTC).date()


def _is_recent(day: date) -> bool:
    return timedelta(0) <= _today() - day <= timedelta(DAYS_BACK)


def _recent_day(text: str | None) -> date:
    try:
        day = _today() if text is None else date.fromisoformat(text)
    except ValueError:
        raise Refused(400, f"Write the day as a date, such as {_today()}.") from None
    if not _is_recent(day):
        raise Refused(400, f"Par is known for today and the {DAYS_BACK} days before it.")
    return day
