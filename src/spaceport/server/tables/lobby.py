"""All the tables: making them, loading them when they are needed, and letting idle ones go."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import count
from typing import Final

from msgspec.structs import replace

from spaceport.core.errors import BadRecord
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine
from spaceport.server import limits, metrics
from spaceport.server.messages import Arrange, NewTable, Say, SeatTokens
from spaceport.server.processes.peers import Peers
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import Refused, fault
from spaceport.server.state.keys import players_of
from spaceport.server.state.status import AT_ONCE, wake_at
from spaceport.server.storage.players import Player
from spaceport.server.storage.store import Store
from spaceport.server.storage.writes import Write
from spaceport.server.tables import chat, creation, playing, records, waiting_room
from spaceport.server.tables.boxes import ServerBoxes
from spaceport.server.tables.changes import Change
from spaceport.server.tables.driver import Driver
from spaceport.server.tables.opponents import Opponents
from spaceport.server.tables.table import Table

TICK_SECONDS: Final = 1.0
TICKS_PER_SWEEP: Final = 60
IDLE_SECONDS: Final = 300.0
CROWDED_IDLE_SECONDS: Final = 1.0
log = logging.getLogger(__name__)


class Lobby:
    def __init__(
        self,
        store: Store,
        peers: Peers,
        most_tables: int = limits.TABLES_STORED,
        boxes: Mapping[str, str] | None = None,
        own_bots: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.store = store
        self.opponents = Opponents(own_bots or {})
        self.boxes = ServerBoxes(store.settings, boxes or {})
        self.drivers: dict[str, Driver] = {}
        self._peers = peers
        self._most_tables = most_tables
        self._stored = 0
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._damaged: set[str] = set()
        self._refreshing: set[asyncio.Task[None]] = set()
        self._stale: set[str] = set()
        self.workers = Workers()
        self._importing = asyncio.Lock()
        self._table_throttle = limits.Throttle(limits.TABLES_PER_ADDRESS, "new tables")
        self._chat_throttle = limits.Throttle(limits.CHAT_PER_SEAT, "chat messages")
        store.uptime.on_resume = self._tell_the_time
        metrics.TABLES.set_function(lambda: len(self.drivers))

    # Upkeep.

    async def run(self) -> None:
        """Wakes the tables that need a process, and sweeps, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._peers.run(self))
            tasks.create_task(self.store.uptime.run(self._may_have_clocks))
            for tick in count():
                sweeping = tick % TICKS_PER_SWEEP == 0
                try:
                    if sweeping:
                        self._stored = await self.store.count()
                        await self.sweep(time.monotonic() - IDLE_SECONDS)
                    # A process on its own keeps its busy tables, so only turn clocks can fall due.
                    await self._claim_due_tables(AT_ONCE if sweeping or self.store.shared else 1)
                except Refused:
                    pass  # The database is away; the next tick tries again.
                except Exception:
                    fault("A fault in the upkeep")
                await asyncio.sleep(TICK_SECONDS)

    async def _may_have_clocks(self) -> bool:
        return bool(self.drivers) or await self.store.has_clocks()

    def _tell_the_time(self) -> None:
        """Pages count down by themselves, even through an outage."""
        for driver in self.drivers.values():
            if driver.table.deadline is not None or driver.table.turn_clocks:
                driver.table.wake()

    async def _claim_due_tables(self, due_since: int) -> None:
        due = set(await self.store.due_ids(due_since, self.store.uptime.now())) - self._damaged
        led_by_others = [each for each in self.drivers.values() if not each.table.leads]
        await self._peers.claim(due | self.drivers.keys())
        for driver in led_by_others:
            driver.wake()
        while self._stale:
            self._refresh_soon(self._stale.pop())
        for table_id in filter(self._peers.leads, due - self.drivers.keys()):
            try:
                await self.table(table_id)
            except Refused:
                await self._peers.release(table_id)

    async def sweep(self, unused_since: float) -> None:
        for table in [driver.table for driver in self.drivers.values()]:
            busy = table.deadline is not None or wake_at(table.status, table.game) == AT_ONCE
            ticking = table.running and table.leads and busy
            in_use = table.watchers or table.lock.locked() or table.used_at > unused_since
            if not in_use and not ticking and (driver := self.drivers.pop(table.id, None)):
                await driver.stop()
                await self._peers.release(table.id)

    async def check_health(self) -> None:
        try:
            await self.store.probe()
        except Refused as refused:
            raise Refused(503, refused.cause) from None
        if not self._peers.in_touch:
            raise Refused(503, "Bots and clocks wait for a connection to the database.")

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), *self._refreshing, return_exceptions=True)
        drivers, self.drivers = list(self.drivers.values()), {}
        await asyncio.gather(*(driver.stop() for driver in drivers))
        saves = (playing.save_clock(driver.table) for driver in drivers)
        await asyncio.gather(*saves, return_exceptions=True)
        self.workers.close()
        await self.store.aclose()

    # Notifications from other processes.

    def changed_elsewhere(self, table_id: str, version: int) -> None:
        driver = self.drivers.get(table_id)
        if table_id in self._loading or (driver and driver.table.status.version < version):
            self._refresh_soon(table_id, version)

    def presence_changed(self, table_id: str) -> None:
        if driver := self.drivers.get(table_id):
            driver.table.note_presence()

    def connection_lost(self) -> None:
        for table_id in [*self.drivers, *self._loading]:
            self._refresh_soon(table_id)

    def _refresh_soon(self, table_id: str, version: int | None = None) -> None:
        async def refresh() -> None:
            try:
                await (await self.table(table_id)).refresh(version)
            except Refused as refused:
                if refused.status == 503:
                    self._stale.add(table_id)
                elif refused.status == 404:
                    await self._forget(table_id)
            except Exception:
                fault(f"A fault at table {table_id}")

        task = asyncio.create_task(refresh())
        self._refreshing.add(task)
        task.add_done_callback(self._refreshing.discard)

    # Tables. A `caller` is an address, or None for the host's own machine. A table is `hosted`
    # if the host asked for it.

    async def create(
        self,
        wanted: NewTable,
        caller: str | None,
        game: Game | None = None,
        past: Sequence[LogLine] = (),
        hosted: bool = False,
        player: Player | None = None,
        league: str | None = None,
        challenge: str | None = None,
    ) -> SeatTokens:
        """`game` is a prepared one to play on from, in place of a new deal; `past` is its log."""
        self._admit_table(caller)
        await self._make_room()
        dealt = game is None
        if game is None:
            creation.check_names(wanted)
            options = await self.boxes.added_to(wanted.game, wanted.options or {})
            game = creation.deal(wanted.game, len(wanted.seats), options)
        self.opponents.check_seats(wanted.game, wanted.seats)
        table, tokens = creation.as_requested(
            game, wanted, hosted, past, player, dealt, league, challenge
        )
        await self._store_table(table, player)
        with suppress(Refused):  # It is stored, so its tokens must not be lost.
            await self.table(tokens.id)
        return tokens

    async def import_record(
        self, data: bytes, caller: str | None, hosted: bool, player: Player | None = None
    ) -> SeatTokens:
        self._admit_table(caller)
        async with self._importing:  # One at a time leaves the other workers to the bots.
            try:
                await self.workers.run(records.check, data)
            except BrokenProcessPool:
                raise Refused(400, "This record takes too long to replay.") from None
            table = await asyncio.to_thread(records.table_from, data, hosted)
        await self._store_table(table, player)
        return SeatTokens(table.status.summary.id, [None] * table.game.seats)

    async def _store_table(self, table: Write, maker: Player | None) -> None:
        await self.store.create(table, maker.id if maker else None)
        self._stored += 1

    async def arrange(self, table: Table, seats: Collection[int], wanted: Arrange) -> int:
        if wanted.options is not None:
            options = await self.boxes.added_to(table.summary.game, wanted.options)
            wanted = replace(wanted, options=options)
        return await waiting_room.arrange(table, seats, wanted, self.opponents)

    async def rematch(self, table: Table, seats: Collection[int], caller: str | None) -> int:
        options = await self.boxes.added_to(table.summary.game, table.summary.options)

        def decide() -> Change | None:
            if not seats:
                raise Refused(401, "Only a player can ask for a rematch.")
            if not table.summary.over:
                raise Refused(409, "The game is not over yet.")
            if table.summary.rematch:
                return None
            self._admit_table(caller)
            rematch_table = creation.rematch(table.status, seats, options)
            return Change(
                replace(table.summary, rematch=rematch_table.status.summary.id),
                rematch_table=rematch_table,
            )

        return await table.apply(decide)

    async def say(self, table: Table, seat: int, say: Say) -> int:
        self._chat_throttle.take((table.id, seat))
        holders = players_of(table.keys).get(seat)
        if holders and await self.store.players.any_muted(holders):
            raise Refused(403, "The host has muted you.")
        return await chat.say(table, seat, say)

    async def delete(self, table_id: str) -> None:
        await self.store.delete(table_id)
        self._stored -= 1
        if loading := self._loading.get(table_id):
            await asyncio.wait([loading])
        await self._forget(table_id)

    async def _forget(self, table_id: str) -> None:
        """Ends the sockets and the bots of a table that has been deleted."""
        if driver := self.drivers.pop(table_id, None):
            await driver.stop()
            driver.table.deleted = True
            for watcher in driver.table.watchers:
                watcher.behind.set()
            await self._peers.release(table_id)

    def looking_at(self, table_id: str) -> frozenset[int]:
        """The seats that have the table in sight, through any process. It need not be in memory."""
        driver = self.drivers.get(table_id)
        return (driver.table.presence if driver else self._peers.presence(table_id)).looking

    @property
    def in_touch(self) -> bool:
        return self._peers.in_touch

    async def current_table(self, table_id: str) -> Table:
        """The table with all that any process has acknowledged."""
        table = await self.table(table_id)
        if self.store.shared:
            await table.refresh()
        return table

    async def table(self, table_id: str) -> Table:
        if driver := self.drivers.get(table_id):
            driver.table.used_at = time.monotonic()
            return driver.table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        table = Table(table_id, self.store, self._peers)
        try:
            await self._make_room()
            await table.load()
            await self._peers.claim([table_id])
        except Refused:
            raise
        except Exception as error:
            cause = error.cause if isinstance(error, BadRecord) else "What was stored is damaged."
            log.error("Table %s cannot be opened. %s", table_id, cause)
            self._damaged.add(table_id)
            raise Refused(500, f"This table cannot be opened. {cause}") from error
        finally:
            del self._loading[table_id]
        self._damaged.discard(table_id)
        driver = self.drivers[table_id] = Driver(table, self.workers, self.opponents)
        driver.wake()
        return table

    def _admit_table(self, caller: str | None) -> None:
        if self._stored >= self._most_tables:
            raise Refused(429, f"This server stores at most {self._most_tables:,} tables.")
        if caller is not None:
            self._table_throttle.take(caller)

    async def _make_room(self) -> None:
        if len(self.drivers) >= limits.TABLES_IN_MEMORY:
            await self.sweep(time.monotonic() - CROWDED_IDLE_SECONDS)
        if len(self.drivers) >= limits.TABLES_IN_MEMORY:
            raise Refused(429, f"This server is full: {len(self.drivers):,} tables are in use.")
