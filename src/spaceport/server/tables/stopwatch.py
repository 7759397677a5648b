"""The time that has passed at a table but that its game has not been told of yet."""

import time


def now_ms() -> int:
    """The wall clock, which every process shares."""
    return time.time_ns() // 1_000_000


class Stopwatch:
    def __init__(self, ms: int) -> None:
        self._banked = float(ms)
        self._since: float | None = None

    def read(self) -> int:
        return int(self._exact())

    def run(self, running: bool) -> None:
        self._banked = self._exact()
        self._since = time.monotonic() if running else None

    def spend(self, ms: int) -> None:
        self._banked -= ms

    def _exact(self) -> float:
        running = 0.0 if self._since is None else time.monotonic() - self._since
        return self._banked + running * 1000
