"""Several processes on one PostgreSQL.

A table's lease is an advisory lock, which ends with the session of a process that dies or freezes.
Notifications carry a table's id and version, or who is present; never any of a game.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Collection
from contextlib import ExitStack, suppress
from typing import Final

import msgspec
import psycopg
import sqlalchemy as sa

from spaceport.server.processes.connection import Connection
from spaceport.server.processes.peers import Listener, Peers, Presence, together
from spaceport.server.storage.store import CHANGES
from spaceport.server.storage.urls import name_of

PRESENCE: Final = "spaceport_presence"
HEARTBEAT_SECONDS: Final = 1.0
LEASE_SECONDS: Final = 5
REPORT_SECONDS: Final = 3.0
LISTEN_SECONDS: Final = 0.5
"""The longest that stopping waits for the listening thread."""
_LOCK_KEY: Final = "('x' || id)::bit(64)::bigint"
_CLAIM: Final = f"SELECT id FROM unnest(%s::text[]) id WHERE pg_try_advisory_lock({_LOCK_KEY})"
_RELEASE: Final = f"SELECT pg_advisory_unlock({_LOCK_KEY}) FROM unnest(%s::text[]) id"
_REPORT: Final = f"SELECT pg_notify('{PRESENCE}', payload) FROM unnest(%s::text[]) payload"
log = logging.getLogger(__name__)


class Cluster(Peers):
    """Takes two connections beside the store's. Raises ValueError if it cannot."""

    def __init__(self, engine: sa.Engine) -> None:
        arguments = dict(engine.dialect.create_connect_args(engine.url)[1])
        try:
            with ExitStack() as on_failure:
                self._ears = Connection(arguments)
                on_failure.callback(self._ears.close)
                self._session = Connection(arguments)
                on_failure.pop_all()
        except psycopg.Error as error:
            raise ValueError(
                f"Cannot use the database {name_of(engine.url)}: {error}. "
                "Each process needs three connections."
            ) from error
        self._name = secrets.token_hex(8)
        self._leases: set[str] = set()
        self._leasing = asyncio.Lock()
        self._here: dict[str, Presence] = {}
        self._unreported: set[str] = set()
        self._news = asyncio.Event()
        self._elsewhere: dict[str, dict[str, tuple[Presence, float]]] = {}

    async def run(self, listener: Listener) -> None:
        while True:
            try:
                await self._stay_connected(listener)
            except* psycopg.Error as errors:
                if self.in_touch:
                    cause = str(errors.exceptions[0]).partition("\n")[0]
                    log.warning("Bots and clocks wait for a connection to PostgreSQL: %s", cause)
                self.in_touch = False
                await asyncio.sleep(HEARTBEAT_SECONDS)

    async def claim(self, table_ids: Collection[str]) -> None:
        async with self._leasing:  # A lock that is taken twice has to be released twice.
            if wanted := set(table_ids) - self._leases:
                self._leases.update(await self._ask(_CLAIM, wanted))

    async def release(self, table_id: str) -> None:
        async with self._leasing:
            if table_id in self._leases:
                self._leases.remove(table_id)
                await self._ask(_RELEASE, [table_id])

    def leads(self, table_id: str) -> bool:
        return table_id in self._leases

    def report(self, table_id: str, here: Presence) -> None:
        self._here[table_id] = here
        if not here.anyone:
            del self._here[table_id]
        self._unreported.add(table_id)
        self._news.set()

    def presence(self, table_id: str) -> Presence:
        return together(there for there, _ in self._elsewhere.get(table_id, {}).values())

    async def _ask(self, query: str, values: Collection[str]) -> list[str]:
        """Nothing, if the session is lost: the next beat finds that out."""
        if self.in_touch:
            with suppress(psycopg.Error):
                return await self._session.execute(query, list(values))
        return []

    async def _stay_connected(self, listener: Listener) -> None:
        try:
            await self._ears.open()
            await self._session.open()
            await self._session.execute(f"SET idle_session_timeout = '{LEASE_SECONDS}s'")
            await self._ears.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
            if not self.in_touch:
                log.warning("Bots and clocks go on: PostgreSQL has taken their connections.")
            self.in_touch = True
            listener.connection_lost()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen(listener))
                tasks.create_task(self._heartbeat(listener))
        finally:
            self._leases = set()  # A claim that is under way adds to the old ones.
            self._ears.close()
            self._session.close()

    async def _listen(self, listener: Listener) -> None:
        while True:
            while notices := await self._ears.notices(LISTEN_SECONDS):
                for notice in notices:
                    with suppress(ValueError):  # Anyone who can reach the database can notify.
                        self._on_notification(notice.channel, notice.payload, listener)
            # A connection that only listens never finds it is dead.
            await self._ears.execute("SELECT 1")

    def _on_notification(self, channel: str, payload: str, listener: Listener) -> None:
        if channel == CHANGES:
            table_id, version = payload.split()
            listener.changed_elsewhere(table_id, int(version))
            return
        name, table_id, there = msgspec.json.decode(payload, type=tuple[str, str, Presence])
        if name != self._name:
            self._elsewhere.setdefault(table_id, {})[name] = (there, time.monotonic())
            listener.presence_changed(table_id)

    async def _heartbeat(self, listener: Listener) -> None:
        """Reports presence, which also keeps the session and so the leases alive."""
        reported = 0.0
        while True:
            if time.monotonic() - reported > REPORT_SECONDS:
                reported = time.monotonic()
                self._unreported.update(self._here)
                self._forget(reported - 3 * REPORT_SECONDS, listener)
            reports = [(self._name, it, self._here.get(it, Presence())) for it in self._unreported]
            self._unreported.clear()
            self._news.clear()
            await self._session.execute(
                _REPORT, [msgspec.json.encode(it).decode() for it in reports]
            )
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._news.wait()

    def _forget(self, heard_before: float, listener: Listener) -> None:
        for table_id, reports in list(self._elsewhere.items()):
            for name in [name for name, (_, heard) in reports.items() if heard < heard_before]:
                del reports[name]
                listener.presence_changed(table_id)
            if not reports:
                del self._elsewhere[table_id]
