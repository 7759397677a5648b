"""The time on which every table's clocks run. It passes only while some process can store a move.

Each process writes it forward once a second. A longer gap between two writes was an outage, whether
of the disk, the database or the processes, and is left out. So no clock needs to be corrected.
"""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

import sqlalchemy as sa

from spaceport.server.refusals import Refused
from spaceport.server.storage.batches import Batches
from spaceport.server.storage.schema import insert_if_new, tables, uptime

WRITE_EVERY_SECONDS: Final = 1.0
OUTAGE_MS: Final = 3000
_SAVED_AT: Final = re.compile(r'"saved_at":(\d{1,15})')
_TIME_OF_DAY: Final = {
    "sqlite": "SELECT (julianday('now') - julianday('1970-01-01')) * 86400000",
    "postgresql": "SELECT extract(epoch FROM clock_timestamp()) * 1000",
}
"""The database's, so that the processes' own clocks need not agree."""


class Uptime:
    def __init__(self, batches: Batches, probe: Callable[[], Awaitable[None]]) -> None:
        """`probe` is refused while a move could not be stored."""
        self.on_resume: Callable[[], None] = lambda: None
        self._batches = batches
        self._probe = probe
        self._in_doubt = self._unused = False
        self._ms = 0
        self._written_at = -float("inf")

    def now(self) -> int:
        """In milliseconds. During an outage it stands at the last write."""
        return self._ms if self._stopped else self._ms + int(self._ms_since_written)

    def doubt(self) -> None:
        """A table could not be stored. A nearly full disk might still take this one small row."""
        self._in_doubt = True

    async def catch_up(self) -> None:
        """Comes before any clock is set, since other processes may have gone on meanwhile."""
        if self._stopped or self._unused:
            await self._write()

    async def run(self, in_use: Callable[[], Awaitable[bool]]) -> None:
        """While no clock could be running, the disk is left alone."""
        while True:
            with suppress(Refused):
                self._unused = not await in_use()
                if not self._unused:
                    await self._write()
            await asyncio.sleep(WRITE_EVERY_SECONDS)

    @property
    def _ms_since_written(self) -> float:
        return (time.monotonic() - self._written_at) * 1000

    @property
    def _stopped(self) -> bool:
        return self._ms_since_written > OUTAGE_MS

    async def _write(self) -> None:
        if self._in_doubt:
            await self._probe()
            self._in_doubt = False
        written = await self._batches.run(_advance)
        resumed = self._stopped
        self._ms, self._written_at = written
        if resumed:
            self.on_resume()


def _advance(connection: sa.Connection) -> tuple[int, float]:
    """The uptime, and when it was that on this process's monotonic clock."""
    # A process that froze while it held the row must not hold up the others' moves.
    held = connection.execute(uptime.select().with_for_update(skip_locked=True)).first()
    row = held or connection.execute(uptime.select()).first()
    asked_at = time.monotonic()
    time_of_day = round(connection.scalar(sa.text(_TIME_OF_DAY[connection.dialect.name])))
    if row is None:
        ms = _last_clock_saved(connection) or time_of_day
        insert_if_new(connection, uptime, id=1, ms=ms, written_at=time_of_day)
        return ms, asked_at
    gap = time_of_day - row.written_at
    ms = row.ms + (gap if 0 < gap <= OUTAGE_MS else 0)
    if held:
        connection.execute(uptime.update(), {"ms": ms, "written_at": time_of_day})
    return ms, asked_at


def _last_clock_saved(connection: sa.Connection) -> int:
    """Where to go on from in a database that has running clocks but no uptime yet."""
    texts = connection.scalars(sa.select(tables.c.private).where(tables.c.wake_at > 0))
    return max((int(ms) for text in texts for ms in _SAVED_AT.findall(text)), default=0)
