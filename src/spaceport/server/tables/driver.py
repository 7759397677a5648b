"""What happens at a table without a person: bots and orders move, and time runs out."""

import asyncio
import time
from typing import Final

from msgspec.structs import replace

from spaceport.core.game import CLOCK
from spaceport.server.messages import Speed
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused, fault
from spaceport.server.state.proposals import with_consent
from spaceport.server.tables import orders, playing
from spaceport.server.tables.bot_players import BotPlayers
from spaceport.server.tables.changes import Change
from spaceport.server.tables.opponents import Opponents
from spaceport.server.tables.race import Race
from spaceport.server.tables.seating import with_stand_in
from spaceport.server.tables.table import SAVE_CLOCK_SECONDS, Table

SECONDS_TO_READ: Final[dict[Speed, float]] = {"slow": 1.2, "normal": 0.6, "fast": 0.2, "instant": 0}
RETRY_SECONDS: Final = 2.0
HANDOVER_SECONDS: Final = 0.1


class Driver:
    """Has a task for the clock and one for each bot, but only while they have something to do.

    Once only bots are left in a race, the clock's task moves them all.
    """

    def __init__(self, table: Table, workers: Workers, opponents: Opponents) -> None:
        self.table = table
        self._bots = BotPlayers(table, workers, opponents)
        self._race = Race(table, self._bots)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._stopped = False
        table.on_wake = self.wake

    def wake(self) -> None:
        for job in (CLOCK, *self.table.summary.to_move):
            if job not in self._tasks and self._is_needed(job):
                self._tasks[job] = asyncio.create_task(self._work(job))

    async def stop(self) -> None:
        self._stopped = True
        self.table.on_wake = lambda: None  # Without the cycle, the table is freed at once.
        async with self.table.lock:  # Never in the middle of a commit.
            for task in self._tasks.values():
                task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _is_needed(self, job: int) -> bool:
        table = self.table
        if self._stopped or not table.leads:
            return False
        if not table.running:
            return job == CLOCK and bool(table.turn_clocks)
        if table.summary.only_bots_race:
            return job == CLOCK
        if job == CLOCK:
            return table.game.deadline is not None or bool(table.turn_clocks)
        bots = [seat for seat in table.summary.to_move if table.summary.moves_itself(seat)]
        # Outside a race they go in seat order, so that the quickest worker changes nothing.
        return job in (bots if table.game.real_time else bots[:1])

    async def _work(self, job: int) -> None:
        while self._is_needed(job):
            try:
                if job != CLOCK:
                    await self._run_bot(job)
                elif self.table.running and self.table.summary.only_bots_race:
                    await self._run_race()
                else:
                    await self._keep_time()
            except Refused as refusal:
                # A conflict means that the game moved on, so the next look will see more.
                await asyncio.sleep(0 if refusal.status == 409 else RETRY_SECONDS)
            except Exception:
                fault(f"A fault at table {self.table.id}")
                await asyncio.sleep(RETRY_SECONDS)
        del self._tasks[job]

    @property
    def _seconds_to_read(self) -> float:
        """How long people get to follow each thing that happens."""
        return SECONDS_TO_READ[self.table.summary.speed] if self.table.presence.anyone else 0

    async def _keep_time(self) -> None:
        table = self.table
        deadline, seq = table.deadline, table.history.seq
        if deadline is None or not table.running:
            await table.change(min(table.turn_clocks.values()) / 1000)
            await table.apply(self._time_out)
            return
        only_animation = not (table.game.real_time or table.game.to_move)
        if deadline == 0 or (only_animation and not self._seconds_to_read):
            await playing.reach_deadline(table, seq)
            return
        save_in = SAVE_CLOCK_SECONDS * 1000 - table.unsaved_ms
        if save_in > 0:
            await table.change(min(deadline, save_in) / 1000)
        else:
            await playing.save_clock(table)

    def _time_out(self) -> Change | None:
        late = [seat for seat, left in self.table.turn_clocks.items() if not left]
        if not late:
            return None
        summary = self.table.summary
        if summary.paused:
            return Change(with_consent(summary, late))
        if summary.unready:
            return Change(replace(summary, unready=[]))
        return Change(with_stand_in(summary, late[0], timed_out=True))

    async def _run_race(self) -> None:
        if thinking := [task for job, task in self._tasks.items() if job != CLOCK]:
            await asyncio.wait(thinking, timeout=HANDOVER_SECONDS)
        else:
            await self._race.go_on()

    async def _run_bot(self, seat: int) -> None:
        table = self.table
        racing, now = table.game.real_time, table.history.race_ms + table.quiet_ms()
        reading = table.logged_at + self._seconds_to_read - time.monotonic()
        wait = (self._race.ready_at(seat) - now) / 1000 if racing else reading
        if wait > 0:
            await table.change(wait)
            return
        if seat in table.summary.by_order:
            await orders.follow(table, seat)
            return
        seq = table.history.seq
        choice = await self._bots.choose(table.present(), seat)
        if choice.move is not None:
            # In a race the others keep moving, so the move is judged only on what it needs.
            still_racing = racing and table.game.real_time
            await playing.move_for_bot(table, seat, choice.move, None if still_racing else seq)
        if racing:
            self._race.rest(seat, now, choice)
