"""A PostgreSQL connection on a thread of its own.

psycopg's asyncio connections need a selector loop, which on Windows takes only 512 sockets.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import psycopg

T = TypeVar("T")


class Connection:
    """Connects at once, and raises psycopg.Error if it cannot."""

    def __init__(self, arguments: dict[str, Any]) -> None:
        self._arguments = arguments
        self._connect()
        self._thread = ThreadPoolExecutor(1, "cluster")

    async def open(self) -> None:
        """Connects again if it was closed."""
        await self._run(lambda: self._connect() if self._driver.closed else None)

    def close(self) -> None:
        """Closes it as soon as its thread is free."""
        self._thread.submit(self._close)

    async def execute(self, query: str, *values: object) -> list[Any]:
        """The first column of any rows."""

        def work() -> list[Any]:
            cursor = self._driver.execute(query, values or None)
            return [row[0] for row in cursor] if cursor.description else []

        return await self._run(work)

    async def notices(self, within: float) -> list[psycopg.Notify]:
        """Those that come next, or none after that many seconds."""
        return await self._run(lambda: list(self._driver.notifies(timeout=within, stop_after=1)))

    def _connect(self) -> None:
        self._driver = psycopg.connect(autocommit=True, **self._arguments)

    def _close(self) -> None:
        self._driver.close()

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
