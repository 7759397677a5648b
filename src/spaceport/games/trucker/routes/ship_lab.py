"""The ship lab's routes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Final, TypeVar

from cachetools import LRUCache
from fastapi import APIRouter, Request, Response
from msgspec import Meta

from spaceport.games.trucker.coach.ship_lab import trials
from spaceport.games.trucker.coach.ship_lab.rivals import rivals_on
from spaceport.games.trucker.coach.ship_lab.study import Study, study
from spaceport.games.trucker.coach.ship_lab.trials import Trials
from spaceport.games.trucker.files.ship_files import read_part, read_ship, write_ship
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.server import limits, messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import one_per_app
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.processes.workers import WORKERS, Workers
from spaceport.server.refusals import Refused, refusing

T = TypeVar("T")
FLIGHTS_AT_A_TIME: Final = 20
"""A bot at a table waits for no more than one such batch."""
CACHED_RESULTS: Final = 200

router = APIRouter()


class ShipQuery(messages.Request):
    """`ship` is the text of a ship file."""

    ship: Annotated[str, Meta(examples=["class: I\n7,7 pilot 3333\n7,8 engine 1000"])]


class StudyQuery(ShipQuery):
    """`held` is a tile to find places for, as in "cannon 0010 front"."""

    held: str | None = None


class _TrialRunner:
    """Flies one ship at a time, on every worker, and remembers the latest results."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._lock = asyncio.Lock()
        self._queued = 0
        self._results: LRUCache[str, Trials] = LRUCache(CACHED_RESULTS)
        self._throttle = limits.Throttle(limits.TRIALS_PER_ADDRESS, "trial flights")

    async def trial(
        self, hull: Hull, caller: str | None, disconnected: Callable[[], Awaitable[bool]]
    ) -> Trials:
        text = write_ship(hull)
        if text in self._results:
            return self._results[text]
        if caller:
            self._throttle.take(caller)
        if self._queued >= limits.TRIALS_QUEUED:
            raise Refused(429, "Too many ships are waiting for their trial flights. Wait a little.")
        self._queued += 1
        try:
            async with self._lock:
                result = self._results.get(text) or trials.summarise(
                    hull, await self._fly(hull, disconnected)
                )
        finally:
            self._queued -= 1
        self._results[text] = result
        return result

    async def _fly(
        self, hull: Hull, disconnected: Callable[[], Awaitable[bool]]
    ) -> list[trials.FlightOutcome]:
        work, batches = trials.picklable_fly(hull), trials.batches(FLIGHTS_AT_A_TIME)
        flown: list[trials.FlightOutcome] = []

        async def keep_flying() -> None:
            while batches and not await disconnected():
                flown.extend(await self._workers.run_now(work, batches.pop()))

        await asyncio.gather(*(keep_flying() for _ in range(WORKERS)))
        if batches:
            raise Refused(400, "The request was cut short.")
        return flown


@router.post("/api/lab/study", **described(Study, StudyQuery))
async def study_ship(request: Request) -> Response:
    """A Trucker ship's mistakes, figures and exact odds."""
    query = await body(request, StudyQuery)
    hull = await _checked(read_ship, query.ship)
    held = None if query.held is None else await _checked(read_part, query.held)
    return answer(await asyncio.to_thread(study, hull, held))


@router.post("/api/lab/trials", **described(Trials, ShipQuery))
async def fly_ship(
    runner: Annotated[_TrialRunner, one_per_app(_TrialRunner)], request: Request
) -> Response:
    """A legal ship's results over 1,000 flights. They stop if the caller hangs up."""
    hull = await _checked(_fit_to_fly, (await body(request, ShipQuery)).ship)
    return answer(await runner.trial(hull, caller_of(request.scope), request.is_disconnected))


@router.post("/api/lab/rivals", **described(list[str], ShipQuery))
async def rivals(request: Request) -> Response:
    """The ship files of the three rivals on this ship's board."""
    hull = await _checked(read_ship, (await body(request, ShipQuery)).ship)
    return answer([write_ship(rival) for rival in await asyncio.to_thread(rivals_on, hull.board)])


async def _checked(read: Callable[[str], T], text: str) -> T:
    with refusing():
        return await asyncio.to_thread(read, text)


def _fit_to_fly(text: str) -> Hull:
    hull = read_ship(text)
    trials.check_fit_to_fly(hull)
    return hull
