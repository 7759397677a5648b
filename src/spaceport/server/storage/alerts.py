"""The alerts that are still to be sent.

A change at a table only adds rows here, in its own transaction, so it never waits for a sender.
A sender turns each into a row for every channel of its player, and takes those one by one.
"""

import secrets
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any, Final, NamedTuple

import msgspec
import sqlalchemy as sa

from spaceport.server.messages import TableSummary
from spaceport.server.state.alerts import Alert
from spaceport.server.state.status import PrivateState, TableStatus
from spaceport.server.storage.bare_sqlite import Writer
from spaceport.server.storage.batches import Batches
from spaceport.server.storage.schema import alerts, players, seats, tables

TAKEN_SECONDS: Final = 600
"""After this, what a process took and never finished is cleared away."""


class Channel(NamedTuple):
    """`service` is "mail", "chat", or the host of a device's push service."""

    service: str
    device_id: str | None = None


class Queued(NamedTuple):
    """Of a player's alerts of one kind at one table, only the highest `version` counts."""

    id: str
    table_id: str | None
    version: int
    alert: Alert
    channel: Channel | None = None
    not_before: int = 0
    tries: int = 0
    taken: bool = False


_GIVEN: Final = {it.name: sa.bindparam(f"new_{it.name}", type_=it.type) for it in alerts.c}
_DUE: Final = alerts.select().where(alerts.c.due <= sa.bindparam("uptime"))
# Made from a select, since the player may have been deleted a moment ago.
_ADD: Final = alerts.insert().from_select(
    list(_GIVEN), sa.select(*_GIVEN.values()).where(players.c.id == _GIVEN["player_id"])
)


def queue(
    connection: Writer,
    table_id: str | None,
    alert: Alert,
    version: int | None = None,
    delay: float = 0,
) -> None:
    """As part of the caller's transaction. Without a `version` it is newer than any before it."""
    version = _in(0) if version is None else version
    _add(connection, Queued(_new_id(), table_id, version, alert, None, _in(delay) if delay else 0))


def queue_invitation(
    connection: Writer, table_id: str, player_id: str, inviter: str | None
) -> None:
    """`inviter` is a name. It is sent only while the table has an open seat."""
    queue(connection, table_id, Alert("invitation", player_id, inviter=inviter))


class Alerts:
    def __init__(self, batches: Batches) -> None:
        self._run, self._poll = batches.run, batches.poll

    async def due(self, uptime: int) -> list[Queued]:
        return list(map(_queued, await self._poll(_DUE, uptime=uptime)))

    async def statuses(self, table_ids: Collection[str]) -> dict[str, TableStatus]:
        return await self._statuses(tables.c.id.in_(table_ids)) if table_ids else {}

    async def unfinished(self, player_id: str) -> list[TableStatus]:
        """Those on the player's list."""
        own = sa.select(seats.c.table_id).where(seats.c.player_id == player_id, ~seats.c.hidden)
        which = tables.c.id.in_(own) & ~tables.c.summary.contains('"over":true')
        return list((await self._statuses(which)).values())

    async def drop(self, rows: Collection[Queued]) -> None:
        if rows:
            await self._run(lambda connection: _remove(connection, rows))

    async def address(self, channels: dict[Queued, list[Channel]]) -> list[Queued]:
        """Replaces each alert with one for each of its channels, unless another process has."""

        def work(connection: sa.Connection) -> list[Queued]:
            won = _remove(connection, channels)
            addressed = [
                row._replace(id=_new_id(), channel=channel)
                for row, own in channels.items()
                if row.id in won
                for channel in own
            ]
            for row in addressed:
                _add(connection, row)
            return addressed

        return await self._run(work) if channels else []

    async def take(self, row: Queued) -> bool:
        """True for only one process, and only once unless it is put back."""
        free = _unlocked(alerts.c.id == row.id, alerts.c.tries == row.tries, ~alerts.c.taken)
        change = alerts.update().where(free).values(taken=True, not_before=_in(TAKEN_SECONDS))
        return await self._run(lambda connection: bool(connection.execute(change).rowcount))

    async def put_back(self, row: Queued, seconds: float) -> None:
        change = alerts.update().where(alerts.c.id == row.id)
        change = change.values(taken=False, tries=row.tries + 1, not_before=_in(seconds))
        await self._run(lambda connection: connection.execute(change))

    async def _statuses(self, which: sa.ColumnElement[bool]) -> dict[str, TableStatus]:
        columns = (tables.c.id, tables.c.summary, tables.c.private, tables.c.hosted)
        query = sa.select(*columns).where(which)
        found = {}
        for row in await self._run(lambda connection: connection.execute(query).all()):
            # One damaged table must not hold up the others' alerts.
            with suppress(msgspec.DecodeError, UnicodeError):
                summary = msgspec.json.decode(row.summary, type=TableSummary)
                private = msgspec.json.decode(row.private, type=PrivateState)
                found[row.id] = TableStatus(summary, private, row.hosted)
        return found


def _add(connection: Writer, row: Queued) -> None:
    channel = row.channel._asdict() if row.channel else dict.fromkeys(Channel._fields)
    values = row._asdict() | row.alert._asdict() | channel
    connection.execute(_ADD, {f"new_{name}": values[name] for name in _GIVEN})


def _queued(values: tuple[Any, ...]) -> Queued:
    row = dict(zip(_GIVEN, values, strict=True))
    alert = Alert(row["kind"], row["player_id"], row["seat"], row["due"], row["inviter"])
    channel = Channel(row["service"], row["device_id"]) if row["service"] else None
    waits = (row["not_before"], row["tries"], bool(row["taken"]))
    return Queued(row["id"], row["table_id"], row["version"], alert, channel, *waits)


def _remove(connection: sa.Connection, rows: Iterable[Queued]) -> set[str]:
    which = _unlocked(alerts.c.id.in_([row.id for row in rows]))
    found = set(connection.scalars(sa.select(alerts.c.id).where(which)))
    connection.execute(alerts.delete().where(alerts.c.id.in_(found)))
    return found


def _unlocked(*conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    """Moves share this transaction, so it must not wait for another process's."""
    free = sa.select(alerts.c.id).where(*conditions).with_for_update(skip_locked=True)
    return alerts.c.id.in_(free.correlate(None))


def _new_id() -> str:
    return secrets.token_hex(8)


def _in(seconds: float) -> int:
    """In milliseconds since 1970."""
    return int((time.time() + seconds) * 1000)
