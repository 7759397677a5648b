"""Reviews, which are made in the background for as long as someone asks after them."""

import asyncio
import time
from typing import Annotated, Any, Final

from cachetools import LRUCache
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport import registry
from spaceport.coach import review
from spaceport.coach.review.shapes import Review
from spaceport.server import limits, messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import FinishedTable, one_per_app
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused, fault, refusing
from spaceport.server.tables import records
from spaceport.server.tables.table import Table

REMEMBERED: Final = 200

router = APIRouter()


class ReviewQuery(messages.Request):
    """Without a `seat`, the review has only its plots and its sources of points."""

    seat: int | None = None


class ReviewProgress(Struct):
    """`review` is null at first. Its decisions and luck come when it is `finished`."""

    done: int = 0
    total: int = 0
    finished: bool = False
    review: Review | None = None


class _ReviewJob:
    def __init__(self) -> None:
        self.progress = ReviewProgress()
        self.refusal: Refused | None = None
        self.asked_at = time.monotonic()


class _ReviewQueue:
    """Reviews take turns at the workers, a job at a time. The latest results are kept."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: LRUCache[tuple[str, int | None], _ReviewJob] = LRUCache(REMEMBERED)
        self._running: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._throttle = limits.Throttle(limits.REVIEWS_PER_ADDRESS, "reviews")

    def ask(self, table: Table, seat: int | None, caller: str | None) -> ReviewProgress:
        key = (table.id, seat)
        job = self._jobs.pop(key, None) or self._begin(table, seat, caller)
        if job.refusal:
            raise job.refusal
        job.asked_at = time.monotonic()
        self._jobs[key] = job
        return job.progress

    def _begin(self, table: Table, seat: int | None, caller: str | None) -> _ReviewJob:
        if len(self._running) >= limits.REVIEWS_AT_ONCE:
            raise Refused(429, "Too many games are being reviewed. Wait a little.")
        if caller:
            self._throttle.take(caller)
        record = records.export(table)
        job = _ReviewJob()
        task = asyncio.create_task(self._carry_out(job, table.id, record, seat))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return job

    async def _carry_out(
        self, job: _ReviewJob, table_id: str, record: dict[str, Any], seat: int | None
    ) -> None:
        spent, allowed = 0.0, limits.REVIEW_SECONDS * max(1, len(record["moves"]) / 10_000)

        async def run(*work: Any) -> Any:
            nonlocal spent
            if spent > allowed:
                raise Refused(503, "This game takes too long to review.")
            async with self._turn:  # So a bot or a hint waits for one job at most.
                started = time.monotonic()
                result = await self._workers.run(*work)
            spent += time.monotonic() - started
            return result

        try:
            async for done, total, found in review.reviewing(record, seat, run):
                job.progress = ReviewProgress(done, total, done == total, found)
                if done < total and time.monotonic() - job.asked_at > limits.UNASKED_SECONDS:
                    self._jobs.pop((table_id, seat), None)
                    return
        except Refused as refusal:
            job.refusal = refusal
        except Exception:
            fault("A fault in a review")
            job.refusal = Refused(503, "The hard bot could not finish this review.")


@router.post("/api/tables/{table_id}/review", **described(ReviewProgress, ReviewQuery))
async def ask_for_review(
    table: FinishedTable,
    queue: Annotated[_ReviewQueue, one_per_app(_ReviewQueue)],
    request: Request,
) -> Response:
    """Starts a finished game's review, or tells how far it has come. Ask until it is finished."""
    seat = (await body(request, ReviewQuery)).seat
    if not registry.plugin(table.summary.game).review:
        raise Refused(404, "This game has no reviews.")
    with refusing():
        table.game.check_seat(seat or 0)
    return answer(queue.ask(table, seat, caller_of(request.scope)))
