"""The time that has passed at a table but that its game has not been told of yet."""

import time
from collections.abc import Callable


def now_ms() -> int:
    """The time of day, for saying when something happened. No clock runs on it."""
    return time.time_ns() // 1_000_000


class Stopwatch:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._banked = 0
        self._since: int | None = None

    def read(self) -> int:
        """The clock steps back to where an outage began, which may be before the last entry."""
        return max(0, self._banked + (0 if self._since is None else self._clock() - self._since))

    def stop_at(self, ms: int) -> None:
        self._banked, self._since = ms, None

    def run(self, running: bool) -> None:
        if not running:
            self.stop_at(self.read())
        elif self._since is None:
            self._since = self._clock()

    def spend(self, ms: int) -> None:
        self._banked -= ms
