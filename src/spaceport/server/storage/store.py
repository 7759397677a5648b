"""Reading and writing tables. Of two writes that follow the same version, only one is stored."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

import msgspec
import sqlalchemy as sa

from spaceport.server.messages import ChatLine, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.history import Entry
from spaceport.server.state.keys import is_id
from spaceport.server.state.restoring import unreadable
from spaceport.server.state.status import PrivateState, TableStatus
from spaceport.server.state.turn_clocks import turn_ends, with_time_left
from spaceport.server.storage.alerts import Alerts
from spaceport.server.storage.bare_sqlite import Writer
from spaceport.server.storage.batches import Batches
from spaceport.server.storage.belongings import Belongings
from spaceport.server.storage.channels import Channels
from spaceport.server.storage.damage import Damaged, reading
from spaceport.server.storage.notes import Notes
from spaceport.server.storage.players import Players
from spaceport.server.storage.schema import chat, delete_rows, entries, seats, tables
from spaceport.server.storage.seats import Seats, add_to_list
from spaceport.server.storage.settings import Settings
from spaceport.server.storage.uptime import Uptime
from spaceport.server.storage.urls import is_shared
from spaceport.server.storage.writes import Write, insertion, replacement

MAX_LISTED: Final = 200
PROBE_BYTES: Final = 64 << 10
"""More than a move takes, so that a disk with too little room for one fails the probe."""
NO_TABLE: Final = "There is no such table."
CHANGES: Final = "spaceport_changes"
_ROWID: Final = sa.literal_column("rowid", sa.Integer)
_DUE: Final = sa.select(tables.c.id).where(
    tables.c.wake_at.between(sa.bindparam("since"), sa.bindparam("now"))
)
_NOTIFY: Final = sa.select(sa.func.pg_notify(CHANGES, sa.bindparam("payload")))


class SavedTable(NamedTuple):
    status: TableStatus
    snapshot: str
    entries: list[Entry]
    chat: list[ChatLine]


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.shared = is_shared(engine.url)
        self._batches = Batches(engine)
        self.uptime = Uptime(self._batches, self.probe, engine.name)
        self.notes = Notes(self._batches)
        self.players = Players(self._batches)
        self.belongings = Belongings(self._batches)
        self.seats = Seats(self._batches)
        self.alerts = Alerts(self._batches)
        self.channels = Channels(self._batches)
        self.settings = Settings(self._batches)
        self.address = engine.url.render_as_string(hide_password=False)
        self.run = self._batches.run

    async def aclose(self) -> None:
        await self._batches.close()

    async def probe(self) -> None:
        """Refuses unless a write can be committed. It leaves nothing behind."""
        blank = {"version": 0, "hosted": False, "updated": 0, "summary": "", "private": ""}
        row = blank | {"id": f"probe {secrets.token_hex(8)}", "snapshot": " " * PROBE_BYTES}

        def work(connection: sa.Connection) -> None:
            connection.execute(tables.insert(), row)
            connection.execute(tables.delete().where(tables.c.id == row["id"]))

        await self._batches.run(work)

    async def create(self, table: Write, maker: str | None = None) -> None:
        """It goes on its maker's list, even if they have no seat."""
        await self.uptime.catch_up()
        insert = insertion(table, self.uptime.now())

        def work(connection: sa.Connection) -> None:
            insert(connection)
            if maker:
                add_to_list(connection, maker, table.status.summary.id)

        await self._batches.run(work)

    async def save(self, write: Write, rematch_table: Write | None = None) -> bool:
        """False if another process wrote this version first. A rematch is created with it."""
        table_id, version = write.status.summary.id, write.status.version
        update = replacement(write)
        add_rematch = insertion(rematch_table, self.uptime.now()) if rematch_table else None

        def work(connection: Writer) -> bool:
            if not update(connection):
                return False
            if add_rematch:
                add_rematch(connection)
            if self.shared:
                connection.execute(_NOTIFY, {"payload": f"{table_id} {version}"})
            return True

        try:
            return await self._batches.update(table_id, work)
        except Refused:
            self.uptime.doubt()
            raise

    async def load(self, table_id: str, first_entry: int = 0, first_chat: int = 0) -> SavedTable:
        @reading()
        def work(connection: sa.Connection) -> tuple[Any, ...]:
            row = connection.execute(tables.select().where(tables.c.id == table_id)).first()
            past = connection.execute(_bodies(entries, table_id, first_entry)).all()
            return row, past, connection.scalars(_bodies(chat, table_id, first_chat)).all()

        row, past, said = (None, [], [])
        if is_id(table_id):
            row, past, said = await self._batches.run(work)
        if row is None:
            raise Refused(404, NO_TABLE)
        summary = msgspec.json.decode(row.summary, type=TableSummary)
        private = msgspec.json.decode(row.private, type=PrivateState)
        return SavedTable(
            TableStatus(summary, private, row.hosted, row.version),
            row.snapshot,
            # Another process may have added entries since the row was read.
            [_entry(seq, text) for text, seq in past if seq <= summary.seq],
            [msgspec.json.decode(text, type=ChatLine) for text in said],
        )

    async def delete(self, table_id: str) -> None:
        row = sa.select(tables.c.version).where(tables.c.id == table_id).with_for_update()

        def work(connection: sa.Connection) -> Refused | None:
            version = connection.scalar(row) if is_id(table_id) else None
            if version is None:
                return Refused(404, NO_TABLE)
            delete_rows(connection, tables, table_id)
            if self.shared:
                connection.execute(_NOTIFY, {"payload": f"{table_id} {version + 1}"})
            return None

        await self._batches.run(work)

    async def version(self, table_id: str) -> int:
        query = sa.select(tables.c.version).where(tables.c.id == table_id)
        version = await self._batches.run(lambda connection: connection.scalar(query))
        if version is None:
            raise Refused(404, NO_TABLE)
        return int(version)

    async def count(self) -> int:
        return await self._number(sa.select(sa.func.count()).select_from(tables))

    async def due_ids(self, since: int, now: int) -> list[str]:
        """The tables at which something should happen without a person."""
        with suppress(Damaged):
            return [
                table_id for (table_id,) in await self._batches.poll(_DUE, since=since, now=now)
            ]
        return await self._column(_DUE.params(since=since, now=now))

    async def has_clocks(self) -> bool:
        """Whether a turn clock or a briefing's count runs at any table."""
        return bool(await self._column(sa.select(tables.c.id).where(tables.c.wake_at > 0).limit(1)))

    async def summaries(self, ids: Sequence[str]) -> list[TableSummary]:
        return await self._summaries(tables.c.id.in_(list(filter(is_id, ids))), len(ids))

    async def hosted_summaries(self, without_players: bool = False) -> list[TableSummary]:
        """All that are unfinished, and the latest of the rest."""
        hosted, over = tables.c.hosted == sa.true(), tables.c.summary.contains('"over":true')
        if without_players:
            hosted &= ~sa.exists().where(seats.c.table_id == tables.c.id)
        found = await self._summaries(hosted & ~over, None)
        found += await self._summaries(hosted & over, MAX_LISTED)
        return sorted(found, key=lambda summary: -summary.updated)

    async def _summaries(
        self, which: sa.ColumnElement[bool], limit: int | None
    ) -> list[TableSummary]:
        both = "[" + tables.c.summary + "," + tables.c.private + "]"
        query = sa.select(both).where(which).order_by(tables.c.updated.desc())
        found = []
        for text in await self._column(query.limit(limit)):
            # One damaged table must not hide the others.
            with suppress(msgspec.DecodeError, UnicodeError):
                summary, private = msgspec.json.decode(text, type=tuple[TableSummary, PrivateState])
                found.append(TableStatus(summary, private, hosted=False))
        return await self.with_time_left(found)

    async def with_time_left(self, found: Sequence[TableStatus]) -> list[TableSummary]:
        """Their summaries, as a list of tables gives them."""
        if any(map(turn_ends, found)):
            try:
                await self.uptime.catch_up()
            except Refused:  # The clocks stand still in an outage, and the list is still of use.
                return [status.summary for status in found]
        return [with_time_left(status, self.uptime.now()) for status in found]

    async def _number(self, query: sa.Select[Any]) -> int:
        return await self._batches.run(lambda connection: connection.scalar(query) or 0)

    async def _column(self, query: sa.Select[Any]) -> list[Any]:
        """Of `tables`. In SQLite, rows on damaged pages are left out, and the order is lost."""
        try:
            return await self._values(query)
        except Damaged:
            if self.shared:
                raise
        # Adding 0 makes SQLite read an index rather than the last page, which may be damaged.
        last = await self._number(sa.select(sa.func.max(_ROWID + 0)).select_from(tables))
        return await self._sound_values(query, 1, last)

    async def _sound_values(self, query: sa.Select[Any], first: int, last: int) -> list[Any]:
        with suppress(Damaged):
            return await self._values(query.where(_ROWID.between(first, last)))
        if first >= last:
            return []
        middle = (first + last) // 2
        later = await self._sound_values(query, middle + 1, last)
        return later + await self._sound_values(query, first, middle)

    async def _values(self, query: sa.Select[Any]) -> list[Any]:
        @reading()
        def work(connection: sa.Connection) -> list[Any]:
            return list(connection.scalars(query))

        return await self._batches.run(work)


def _bodies(table: sa.Table, table_id: str, first: int) -> sa.Select[Any, Any]:
    wanted = (table.c.table_id == table_id, table.c.seq >= first)
    return sa.select(table.c.body, table.c.seq).where(*wanted).order_by(table.c.seq)


def _entry(seq: int, text: str) -> Entry:
    try:
        # Log lines keep alive what they were read from, and bytes are smaller than text.
        return msgspec.json.decode(text.encode(), type=Entry)
    except (msgspec.DecodeError, UnicodeError):
        return unreadable(seq)
