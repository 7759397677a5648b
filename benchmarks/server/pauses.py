"""How long an event loop goes without a turn."""

import asyncio
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Final
from unittest.mock import patch

import uvloop

BEAT_SECONDS: Final = 0.005


class Watch:
    """The longest gap between two beats, by any clock. It may include one beat's interval."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._longest, self._last = 0.0, clock()
        self._beat()

    def stop(self) -> float:
        self._timer.cancel()
        return self._longest

    def _beat(self) -> None:
        now = self._clock()
        self._longest, self._last = max(self._longest, now - self._last), now
        self._timer = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat)


def watched(main: Callable[[str, Connection], None], database: str, line: Connection) -> None:
    """Runs a server whose loop answers `longest`."""
    watch: Watch | None = None

    def answer() -> None:
        nonlocal watch
        line.recv()
        line.send(watch.stop() if watch else 0.0)
        watch = Watch(time.thread_time)

    loop = uvloop.new_event_loop()
    loop.add_reader(line.fileno(), answer)
    with patch("uvloop.new_event_loop", return_value=loop):
        main(database, line)


def longest(line: Connection) -> float:
    """The most CPU time that the server's loop has spent between two beats, since the last call."""
    line.send(None)
    return float(line.recv())
