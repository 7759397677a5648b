import asyncio
import time

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from spaceport.server.messages import NewTable, Play
from spaceport.server.processes.peers import Peers
from spaceport.server.storage import schema
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables import playing
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tables.watchers import Watcher


def test_the_migrations_make_the_schema_in_a_write_ahead_log(tmp_path):
    engine = open_database(str(tmp_path / "100% new" / "tables.db"))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


def test_only_idle_tables_leave_memory_and_they_come_back_as_they_were(tmp_path, toy):
    async def scenario():
        lobby = Lobby(Store(open_database(str(tmp_path / "tables.db"))), Peers())

        async def make(**options):
            made = await lobby.create(NewTable("toy", ["human"], options), caller=None)
            return await lobby.table(made.id)

        idle, watched, racing = await make(), await make(), await make(mode="race")
        watched.watchers.add(Watcher((), 0, 0))
        await playing.move(idle, 0, Play("add"))
        cutoff = time.monotonic()
        recent = await make()

        await lobby.sweep(unused_since=cutoff)

        assert set(lobby.drivers) == {watched.id, racing.id, recent.id}
        first, second = await asyncio.gather(lobby.table(idle.id), lobby.table(idle.id))
        assert first is second is not idle
        assert first.side(0) == idle.side(0)
        await lobby.close()

    asyncio.run(scenario())
