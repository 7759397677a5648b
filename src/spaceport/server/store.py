"""Reading and writing tables. Each call is one transaction, on the store's own thread."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final, TypeVar

import msgspec
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from spaceport.server.history import Entry
from spaceport.server.messages import TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.schema import entries, tables, tokens

T = TypeVar("T")
MAX_LISTED: Final = 200
log = logging.getLogger(__name__)


class Overtaken(Refused):
    """The store already has an entry with this number."""

    def __init__(self) -> None:
        super().__init__(503, "Another Spaceport has moved at this table. Try again.")


@dataclass
class SavedTable:
    summary: TableSummary
    snapshot: Any
    entries: list[Entry]
    tokens: dict[str, int]
    """Seats by their tokens' digests."""
    invite: str | None = None
    hosted: bool = False
    """Made on the host's own machine."""
    waited: int = 0
    """Milliseconds that the clock has run since the last entry."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def ping(self) -> None:
        await self._rows(sa.select(tables.c.id).limit(1))

    async def create(self, table: SavedTable, busy: bool) -> None:
        row = _standing(table.summary, busy, table.waited) | {
            "id": table.summary.id,
            "hosted": table.hosted,
            "invite": table.invite,
            "snapshot": _json(table.snapshot),
        }

        def write(connection: sa.Connection) -> None:
            connection.execute(tables.insert(), row)
            _insert(connection, table.summary.id, table.entries, table.tokens)

        await self._transact(write)

    async def save(
        self,
        summary: TableSummary,
        busy: bool,
        waited: int,
        change: tuple[Entry, Any] | None = None,
        new_tokens: Mapping[str, int] | None = None,
    ) -> None:
        """Stores how a table stands, with the entry and the snapshot of a change to its game."""
        row = _standing(summary, busy, waited)
        if change:
            row["snapshot"] = _json(change[1])

        def write(connection: sa.Connection) -> None:
            _insert(connection, summary.id, [change[0]] if change else [], new_tokens or {})
            connection.execute(tables.update().where(tables.c.id == summary.id), row)

        await self._transact(write)

    async def load(self, table_id: str) -> SavedTable | None:
        def read(connection: sa.Connection) -> SavedTable | None:
            row = connection.execute(tables.select().where(tables.c.id == table_id)).first()
            if row is None:
                return None
            past = sa.select(entries.c.entry).where(entries.c.table_id == table_id)
            seats = connection.execute(tokens.select().where(tokens.c.table_id == table_id))
            return SavedTable(
                tokens={token.digest: token.seat for token in seats},
                summary=msgspec.json.decode(row.summary, type=TableSummary),
                snapshot=msgspec.json.decode(row.snapshot),
                entries=[
                    msgspec.json.decode(text, type=Entry)
                    for text in connection.scalars(past.order_by(entries.c.seq)).all()
                ],
                invite=row.invite,
                hosted=row.hosted,
                waited=row.waited,
            )

        return await self._transact(read)

    async def busy_ids(self) -> list[str]:
        return await self._rows(sa.select(tables.c.id).where(tables.c.busy))

    async def summaries(self, ids: Sequence[str]) -> list[TableSummary]:
        return await self._summaries(tables.c.id.in_(ids), len(ids))

    async def hosted_summaries(self) -> list[TableSummary]:
        return await self._summaries(tables.c.hosted, MAX_LISTED)

    async def _summaries(self, which: sa.ColumnElement[bool], limit: int) -> list[TableSummary]:
        query = sa.select(tables.c.summary).where(which).order_by(tables.c.updated.desc())
        found = []
        for text in await self._rows(query.limit(limit)):
            with suppress(msgspec.DecodeError):  # One damaged table must not hide the others.
                found.append(msgspec.json.decode(text, type=TableSummary))
        return found

    async def _rows(self, query: sa.Select[Any]) -> list[Any]:
        return await self._transact(lambda connection: list(connection.scalars(query)))

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except IntegrityError as error:
            raise Overtaken from error
        except DBAPIError as error:
            log.error("The database failed: %s", error.orig)
            raise Refused(503, f"The database failed ({error.orig}). Nothing changed.") from error


def _standing(summary: TableSummary, busy: bool, waited: int) -> dict[str, Any]:
    return {"summary": _json(summary), "updated": summary.updated, "busy": busy, "waited": waited}


def _insert(
    connection: sa.Connection, table_id: str, past: list[Entry], seats: Mapping[str, int]
) -> None:
    for entry in past:
        row = {"table_id": table_id, "seq": entry.seq, "entry": _json(entry)}
        connection.execute(entries.insert(), row)
    for digest, seat in seats.items():
        connection.execute(tokens.insert(), {"table_id": table_id, "digest": digest, "seat": seat})


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
