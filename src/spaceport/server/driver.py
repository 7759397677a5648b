"""What happens at a table without a person: bots move and deadlines pass."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from spaceport.bots.base import DEFAULT_PACE_MS
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.server.messages import Play, Speed
from spaceport.server.refusals import Refused
from spaceport.server.table import Table
from spaceport.server.workers import Choice, Workers

SECONDS_TO_READ: Final[dict[Speed, float]] = {"slow": 1.2, "normal": 0.6, "fast": 0.2, "instant": 0}
SAVE_CLOCK_SECONDS: Final = 2.0
RETRY_SECONDS: Final = 2.0
Job = Callable[[], Awaitable[None]]
log = logging.getLogger(__name__)


class Driver:
    def __init__(self, table: Table, workers: Workers) -> None:
        self.table = table
        self._workers = workers
        self._ready_at = [0.0] * len(table.summary.seats)
        bots = [seat for seat, info in enumerate(table.summary.seats) if info.is_bot]
        jobs: list[Job] = [self._keep_time, *(partial(self._run_bot, seat) for seat in bots)]
        self._tasks = [asyncio.create_task(self._repeat(job)) for job in jobs]

    async def stop(self) -> None:
        async with self.table.lock:  # Never in the middle of a commit.
            for task in self._tasks:
                task.cancel()
        await asyncio.wait(self._tasks)

    async def _repeat(self, job: Job) -> None:
        while True:
            try:
                await job()
            except Refused as refusal:
                # A conflict means that the game moved on, so the next look will see more.
                await asyncio.sleep(0 if refusal.status == 409 else RETRY_SECONDS)
            except Exception:
                log.exception("A fault at table %s", self.table.id)
                await asyncio.sleep(RETRY_SECONDS)

    @property
    def _seconds_to_read(self) -> float:
        """How long people get to follow each thing that happens."""
        return SECONDS_TO_READ[self.table.summary.speed] if self.table.watchers else 0

    async def _keep_time(self) -> None:
        table = self.table
        deadline, seq = table.deadline, table.history.seq
        if deadline is None or not table.running:
            await table.change(None)
            return
        only_a_show = not (table.game.real_time or table.game.to_move)
        if deadline == 0 or (only_a_show and not self._seconds_to_read):
            await table.reach_deadline(seq)
            return
        await table.change(min(deadline / 1000, SAVE_CLOCK_SECONDS))
        if table.history.seq == seq and table.deadline:
            await table.save_clock()

    async def _run_bot(self, seat: int) -> None:
        table = self.table
        if not table.running or seat not in table.game.to_move:
            await table.change(None)
            return
        racing, now = table.game.real_time, time.monotonic()
        ready_at = self._ready_at[seat] if racing else table.logged_at + self._seconds_to_read
        if ready_at > now:
            await table.change(ready_at - now)
            return
        seq = table.history.seq
        choice = await self._choose(table.present(), seat, seq)
        if choice.move is not None:
            # In a race the others keep moving, so the move is judged only on what it needs.
            still_racing = racing and table.game.real_time
            await table.play(seat, Play(choice.move), None if still_racing else seq)
        if racing:
            self._ready_at[seat] = now + choice.pace_ms / 1000

    async def _choose(self, game: Game, seat: int, seq: int) -> Choice:
        """The bot's choice; or any legal move if it fails, so that the people can play on."""
        level = self.table.summary.seats[seat].kind
        seed = Chance(f"{game.origin.seed} bot {seat}", seq).below(1 << 62)
        try:
            choice = await self._workers.choose(game, seat, level, seed)
            if choice.move is not None or not game.real_time:
                game.copy().play(seat, choice.move or "")
        except Exception:
            log.exception("The %s bot failed at table %s; it moves at random", level, self.table.id)
            return Choice(secrets.choice(game.legal_moves(seat)).text, DEFAULT_PACE_MS)
        return choice
