"""Group commit: all the work that arrives during one transaction shares the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

import sqlalchemy as sa
from cachetools import TTLCache
from sqlalchemy.exc import DBAPIError, IntegrityError

from spaceport.server import metrics
from spaceport.server.refusals import Refused, fault
from spaceport.server.storage.bare_sqlite import BareSqlite, Writer
from spaceport.server.storage.damage import Damaged, is_damage, reading
from spaceport.server.storage.files import OpenFiles
from spaceport.server.storage.urls import file_of

T = TypeVar("T")
ANSWERS_PER_TURN: Final = 4
"""Each leads to a table's views, and a whole backlog of those would hold up the loop."""
NO_TABLE: Final = "-"
LOG_EVERY_SECONDS: Final = 60
log = logging.getLogger(__name__)


class Job(NamedTuple):
    table_id: str
    work: Callable[[Any], Any]
    outcome: asyncio.Future[Any]


class Batches:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._bare = BareSqlite(engine) if engine.name == "sqlite" else None
        file = file_of(engine.url)
        self._files = OpenFiles(file, self._bare.driver) if file and self._bare else None
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[Job] = []
        self._draining: asyncio.Task[None] | None = None
        self._logged = TTLCache[str, bool](16, LOG_EVERY_SECONDS)

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        if self._files and not self._files.in_place():
            self._files.refuse()
        self._engine.dispose()
        if self._files:
            self._files.close()

    async def run(self, work: Callable[[sa.Connection], T | Refused]) -> T:
        """The work's result, once it is committed. Work refuses by returning the refusal."""
        return await self._enqueue(work, "")

    async def update(self, table_id: str, work: Callable[[Writer], T]) -> T:
        """Like `run`, for work that only writes, beginning with this table's row."""
        return await self._enqueue(work, table_id)

    async def routine(self, work: Callable[[Writer], T]) -> T:
        """Like `update`, for the small jobs of every second, which must not hold moves up."""
        return await self._enqueue(work, NO_TABLE)

    async def poll(self, query: sa.Select[Any], **parameters: object) -> list[Any]:
        """The rows of a routine query, as plain tuples."""

        @reading()
        def work(connection: Writer) -> list[Any]:
            return list(connection.execute(query, parameters))

        return await self.routine(work)

    def _enqueue(self, work: Callable[[Any], T | Refused], table_id: str) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(Job(table_id, work, outcome))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        while self._queue:
            jobs, self._queue = self._queue, []
            if self._files and not self._files.in_place():
                await _answer(jobs, [await self._on_thread(self._files.refuse)] * len(jobs))
                continue
            if self._bare and (updates := [job for job in jobs if job.table_id]):
                await self._settle(updates, self._update_here(self._bare, updates))
                jobs = [job for job in jobs if not job.table_id]
            # Every process locks rows in the same order, so none waits for another in a circle.
            if jobs := sorted(jobs, key=lambda job: job.table_id):
                await self._settle(jobs, self._on_thread(partial(self._transact, jobs)))
        self._draining = None

    async def _settle(self, jobs: list[Job], transaction: Awaitable[list[Any]]) -> None:
        try:
            results = await transaction
        except Exception as error:
            if _is_outage(error):
                results = [self._refusal(getattr(error, "orig", error))] * len(jobs)
            elif len(jobs) == 1:
                results = [self._failure(error)]
            else:  # All were rolled back, and only the job at fault must fail.
                for job in jobs:
                    await self._settle([job], self._on_thread(partial(self._transact, [job])))
                return
        await _answer(jobs, results)

    async def _update_here(self, bare: BareSqlite, jobs: list[Job]) -> list[Any]:
        """Only the commit goes to the thread, so the loop makes views while the disk works.

        A thread would have to win the interpreter back from a busy loop after each statement.
        """
        if not bare.try_to_begin():
            return await self._on_thread(partial(self._transact, jobs))
        try:
            results = [job.work(bare) for job in jobs]
            await self._on_thread(bare.commit)
        except Exception:
            bare.roll_back()
            raise
        return results

    def _transact(self, jobs: list[Job]) -> list[Any]:
        with self._engine.begin() as connection:
            return [job.work(connection) for job in jobs]

    def _on_thread(self, work: Callable[[], T]) -> Awaitable[T]:
        """All that may have to wait is done on the store's thread."""
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _failure(self, error: Exception) -> Refused:
        if not is_damage(error):
            return fault("A fault in the store")
        damaged = Damaged(self._engine.name == "sqlite")
        self._warn(damaged.cause)
        return damaged

    def _warn(self, text: str) -> None:
        if text not in self._logged:
            self._logged[text] = True
            log.warning(text)

    def _refusal(self, error: object) -> Refused:
        metrics.DATABASE_FAILURES.inc()
        cause = str(error).partition("\n")[0]  # Later lines may quote a row.
        self._warn(f"The database failed: {cause}")
        if self._engine.name != "sqlite":  # Its errors name hosts and users.
            full = getattr(error, "sqlstate", None) == "53100"
            cause = "its disk is full" if full else "it is away"
        return Refused(503, f"The database failed ({cause}). Nothing is lost: try again soon.")


async def _answer(jobs: list[Job], results: list[Any]) -> None:
    for number, (job, result) in enumerate(zip(jobs, results, strict=True)):
        if number and number % ANSWERS_PER_TURN == 0:
            await asyncio.sleep(0)
        if job.outcome.cancelled():
            continue
        if isinstance(result, Refused):
            job.outcome.set_exception(result)
        else:
            job.outcome.set_result(result)


def _is_outage(error: Exception) -> bool:
    """Whether the database itself failed, rather than one table's rows."""
    clash = isinstance(error, IntegrityError | sqlite3.IntegrityError)
    return isinstance(error, DBAPIError | sqlite3.Error) and not (clash or is_damage(error))
