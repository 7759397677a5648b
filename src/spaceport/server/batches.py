"""Group commit: all the work that arrives during one transaction shares the next."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from spaceport.server import metrics
from spaceport.server.refusals import Refused, fault

T = TypeVar("T")
log = logging.getLogger(__name__)


class Job(NamedTuple):
    table_id: str
    work: Callable[[sa.Connection], Any]
    outcome: asyncio.Future[Any]


class Batches:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[Job] = []
        self._draining: asyncio.Task[None] | None = None
        self._failing = False

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._engine.dispose()

    async def run(self, work: Callable[[sa.Connection], T], table_id: str = "") -> T:
        """The work's result, once it is committed. `table_id` names the row that it updates."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(Job(table_id, work, outcome))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await outcome

    async def _drain(self) -> None:
        while self._queue:
            # Every process locks rows in the same order, so none waits for another in a circle.
            jobs, self._queue = sorted(self._queue, key=lambda job: job.table_id), []
            try:
                results = await self._transact(jobs)
            except DBAPIError as error:
                results = [self._refusal(error)] * len(jobs)
            except Exception:
                results = [fault("A fault in the store")] * len(jobs)
            for job, result in zip(jobs, results, strict=True):
                if job.outcome.cancelled():
                    continue
                if isinstance(result, Refused):
                    job.outcome.set_exception(result)
                else:
                    job.outcome.set_result(result)
        self._draining = None

    async def _transact(self, jobs: list[Job]) -> list[Any]:
        """All that may have to wait is done on the store's thread.

        SQLite's writes to a table wait for nothing once the transaction has begun, so they are done
        here: a thread would have to win the interpreter back from a busy loop after each of them.
        """
        aside = partial(asyncio.get_running_loop().run_in_executor, self._thread)
        quick = [job for job in jobs if job.table_id and self._engine.name == "sqlite"]
        with ExitStack() as transaction:
            connection, results = await aside(self._begin, transaction, jobs[: -len(quick) or None])
            results += [job.work(connection) for job in quick]
            await aside(transaction.pop_all().close)
        self._failing = False
        return results

    def _begin(self, outer: ExitStack, jobs: list[Job]) -> tuple[sa.Connection, list[Any]]:
        with ExitStack() as transaction:
            connection = transaction.enter_context(self._engine.begin())
            results = [job.work(connection) for job in jobs]
            outer.push(transaction.pop_all())
        return connection, results

    def _refusal(self, error: DBAPIError) -> Refused:
        metrics.DATABASE_FAILURES.inc()
        cause = str(error.orig).partition("\n")[0]  # Later lines may quote a row.
        if not self._failing:
            log.error("The database failed: %s", cause)
        self._failing = True
        if self._engine.name != "sqlite":  # Its errors name hosts and users.
            full = getattr(error.orig, "sqlstate", None) == "53100"
            cause = "its disk is full" if full else "it is away"
        return Refused(503, f"The database failed ({cause}). Nothing is lost: try again soon.")
