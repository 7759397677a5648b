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
from spaceport.server.storage.bare_sqlite import Writer
from spaceport.server.storage.batches import Batches
from spaceport.server.storage.schema import insert_if_new, tables, uptime

WRITE_EVERY_SECONDS: Final = 1.0
OUTAGE_MS: Final = 3000
_SAVED_AT: Final = re.compile(r'"saved_at":(\d{1,15})')
_TIME_OF_DAY: Final = {
    "sqlite": sa.text("SELECT (julianday('now') - julianday('1970-01-01')) * 86400000"),
    "postgresql": sa.text("SELECT extract(epoch FROM clock_timestamp()) * 1000"),
}
"""The database's, so that the processes' own clocks need not agree."""
_READ: Final = sa.select(uptime.c.ms, uptime.c.written_at)
_HOLD: Final = _READ.with_for_update(skip_locked=True)
_WRITE: Final = uptime.update()


class Uptime:
    def __init__(
        self, batches: Batches, probe: Callable[[], Awaitable[None]], dialect: str
    ) -> None:
        """`probe` is refused while a move could not be stored."""
        self.on_resume: Callable[[], None] = lambda: None
        self._batches = batches
        self._probe = probe
        self._time_of_day = _TIME_OF_DAY[dialect]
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
        written = await self._batches.routine(self._advance) or await self._batches.run(self._begin)
        resumed = self._stopped
        self._ms, self._written_at = written
        if resumed:
            self.on_resume()

    def _advance(self, connection: Writer) -> tuple[int, float] | None:
        """The uptime, if there is one, and when it was that on this process's monotonic clock."""
        # A process that froze while it held the row must not hold up the others' moves.
        held = list(connection.execute(_HOLD, {}))
        if not (rows := held or list(connection.execute(_READ, {}))):
            return None
        (ms, written_at), asked_at, time_of_day = rows[0], time.monotonic(), self._ask(connection)
        if 0 < time_of_day - written_at <= OUTAGE_MS:
            ms += time_of_day - written_at
        if held:
            connection.execute(_WRITE, {"ms": ms, "written_at": time_of_day})
        return ms, asked_at

    def _begin(self, connection: sa.Connection) -> tuple[int, float]:
        asked_at, time_of_day = time.monotonic(), self._ask(connection)
        ms = _last_clock_saved(connection) or time_of_day
        insert_if_new(connection, uptime, id=1, ms=ms, written_at=time_of_day)
        return ms, asked_at

    def _ask(self, connection: Writer) -> int:
        ((time_of_day,),) = connection.execute(self._time_of_day, {})
        return round(float(time_of_day))


def _last_clock_saved(connection: sa.Connection) -> int:
    """Where to go on from in a database that has running clocks but no uptime yet."""
    texts = connection.scalars(sa.select(tables.c.private).where(tables.c.wake_at > 0))
    return max((int(ms) for text in texts for ms in _SAVED_AT.findall(text)), default=0)
