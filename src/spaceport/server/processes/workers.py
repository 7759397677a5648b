"""The processes in which bots think and records are checked, so that no table waits for them."""

import asyncio
import faulthandler
import os
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Final, TypeVar

from spaceport.bots.pool import BotPool
from spaceport.server import limits

T = TypeVar("T")
WORKERS: Final = max(2, min(4, os.cpu_count() or 1))
NICENESS: Final = 5


class Workers:
    """Started when first needed, and again after one has died or taken too long.

    One is kept for work that a game waits for. Bots whom nobody waits for queue a second time, so
    that however many they are, other work waits for one decision of theirs at most.
    """

    def __init__(self) -> None:
        self._pool: BotPool | None = None
        # Work queues here, since Python 3.11's pool fails if it ends with cancelled work queued.
        self._any_worker = asyncio.Semaphore(WORKERS)
        self._spare_worker = asyncio.Semaphore(WORKERS - 1)
        self._unawaited = asyncio.Semaphore(WORKERS - 1)

    async def run_when_idle(self, work: Callable[..., T], *arguments: object) -> T:
        """For bots whom nobody waits for."""
        async with self._unawaited:
            return await self.run(work, *arguments)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that no game waits for."""
        async with self._spare_worker:
            return await self.run_now(work, *arguments)

    async def run_now(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._any_worker:
            pool = self._pool = self._pool or BotPool(WORKERS)
            try:
                return await asyncio.wrap_future(pool.submit(_in_time, work, arguments))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
            # Another's work may have broken the pool, and would break a shared one again.
            own = BotPool(1)
            try:
                return await asyncio.wrap_future(own.submit(_in_time, work, arguments))
            finally:
                own.stop()

    def close(self) -> None:
        if self._pool:
            self._pool.stop()


def _in_time(work: Callable[..., T], arguments: tuple[object, ...]) -> T:
    if sys.platform != "win32":  # People's moves go first.
        os.nice(max(0, NICENESS - os.nice(0)))
    faulthandler.dump_traceback_later(limits.THINKING_SECONDS, exit=True)
    try:
        return work(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()
