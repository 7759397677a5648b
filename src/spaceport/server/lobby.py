"""All the tables: making them, loading them when asked for, and letting idle ones go."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from itertools import zip_longest
from typing import Final

from spaceport import bots, games
from spaceport.core.errors import BadRecord, quoted
from spaceport.core.game import Game
from spaceport.server import summaries
from spaceport.server.driver import Driver
from spaceport.server.history import Entry
from spaceport.server.keys import digest, new_secret
from spaceport.server.messages import HUMAN, OPEN, NewTable, SeatInfo, SeatTokens
from spaceport.server.refusals import Refused
from spaceport.server.store import SavedTable, Store
from spaceport.server.table import Table, deal_tokens
from spaceport.server.workers import Workers

IDLE_SECONDS: Final = 300.0
log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.drivers: dict[str, Driver] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._workers = Workers()

    async def run(self) -> None:
        """Wakes the tables that were busy when the server stopped, then sweeps until cancelled."""
        with suppress(Refused):
            for table_id in await self.store.busy_ids():
                with suppress(Refused):
                    await self.table(table_id)
        while True:
            await asyncio.sleep(IDLE_SECONDS / 5)
            await self.sweep(time.monotonic() - IDLE_SECONDS)

    async def sweep(self, unused_since: float) -> None:
        for table in [driver.table for driver in self.drivers.values()]:
            ticking = table.running and table.deadline is not None
            in_use = table.watchers or table.lock.locked() or table.used_at > unused_since
            if not in_use and not ticking:
                await self.drivers.pop(table.id).stop()

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        while self.drivers:
            _, driver = self.drivers.popitem()
            await driver.stop()
            with suppress(Refused):
                await driver.table.save_clock()
        self._workers.close()
        self.store.close()

    async def create(self, wanted: NewTable, hosted: bool) -> SeatTokens:
        try:
            game = games.new_game(wanted.game, len(wanted.seats), options=wanted.options)
        except ValueError as error:
            raise Refused(400, str(error)) from None
        tokens = await store_table(self.store, game, wanted, hosted)
        await self.table(tokens.id)
        return tokens

    async def table(self, table_id: str) -> Table:
        if driver := self.drivers.get(table_id):
            driver.table.used_at = time.monotonic()
            return driver.table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        table = Table(table_id, self.store)
        try:
            await table.load()
        except Refused:
            raise
        except Exception as error:
            cause = str(error) if isinstance(error, BadRecord) else "What was stored is damaged."
            log.error("Table %s cannot be opened: %r", table_id, error)
            raise Refused(500, f"This table cannot be opened. {cause}") from error
        finally:
            del self._loading[table_id]
        self.drivers[table_id] = Driver(table, self._workers)
        return table


async def store_table(store: Store, game: Game, wanted: NewTable, hosted: bool) -> SeatTokens:
    """Stores a new table that plays on from `game`."""
    seats = _seats(wanted)
    people = [seat for seat, info in enumerate(seats) if info.kind == HUMAN]
    tokens, digests = deal_tokens(people, len(seats))
    summary = summaries.first_summary(secrets.token_hex(8), game, seats, wanted.speed)
    invite = new_secret() if summary.waiting else None
    start = Entry(0, record=game.record(), lines=game.log())
    saved = SavedTable(
        summary, game.snapshot(), [start], digests, invite and digest(invite), hosted
    )
    await store.create(saved, summaries.is_busy(summary, game))
    return SeatTokens(summary.id, tokens, invite)


def _seats(wanted: NewTable) -> list[SeatInfo]:
    kinds = [HUMAN, OPEN, *bots.levels(wanted.game)]
    for kind in wanted.seats:
        if kind not in kinds:
            raise Refused(400, f"Unknown seat {quoted(kind)}. Choose from: {', '.join(kinds)}.")
    if len(wanted.names) > len(wanted.seats):
        raise Refused(400, "There are more names than seats.")
    named = zip_longest(wanted.seats, wanted.names)
    return [SeatInfo(kind, (name or "").strip() or None) for kind, name in named]
