"""Collecting cyclic garbage without holding up the tables.

Python's own schedule counts allocations net of frees. Moves replace objects rather than add them,
so it waits long and then walks every table at once, for a tenth of a second or more.
"""

import asyncio
import gc
import sys
import time
from typing import Final

TICK_SECONDS: Final = 0.05
TICKS_PER_LOOK: Final = 1200
IDLE_SHARE: Final = 0.05
"""Of one core."""
GROWTH_WHEN_IDLE: Final = 1.1
GROWTH_WHEN_BUSY: Final = 2.0
NEVER: Final = 2**31 - 1


class GarbageCollector:
    """Each tick walks only what is new since the last. None walks what was there at the start.

    An older cycle, such as a closed socket, is freed by a full pass once the heap has grown: a
    little if the process is idle, or much if it never is.
    """

    def __init__(self) -> None:
        self._ticks = 0
        self._blocks = sys.maxsize  # The first look sets it, once the tables have been loaded.
        self._looked_at, self._cpu = time.monotonic(), time.process_time()

    async def run(self) -> None:
        gc.freeze()
        # Views make many objects that are gone before the next tick.
        gc.set_threshold(20_000, 10, NEVER)
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.tick()

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % TICKS_PER_LOOK == 0 and self._has_grown():
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)

    def _has_grown(self) -> bool:
        now, cpu, blocks = time.monotonic(), time.process_time(), sys.getallocatedblocks()
        idle = cpu - self._cpu < IDLE_SHARE * (now - self._looked_at)
        self._looked_at, self._cpu, self._blocks = now, cpu, min(self._blocks, blocks)
        return blocks > self._blocks * (GROWTH_WHEN_IDLE if idle else GROWTH_WHEN_BUSY)
