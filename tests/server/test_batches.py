"""Tables share a commit: nobody hears of a move before it, and one table cannot spoil it."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from spaceport.server.messages import NewTable, Play
from spaceport.server.processes.peers import Peers
from spaceport.server.storage.bare_sqlite import BareSqlite
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables import playing
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tables.watchers import Watcher


@pytest.fixture
def sql(tmp_path):
    def run(statement, *values):
        with closing(sqlite3.connect(tmp_path / "tables.db")) as connection, connection:
            return connection.execute(statement, values).fetchall()

    return run


@pytest.fixture
def with_two_tables(tmp_path, toy):
    async def run(scenario):
        lobby = Lobby(Store(open_database(str(tmp_path / "tables.db"))), Peers())
        try:
            made = [await lobby.create(NewTable("toy", ["human"]), caller=None) for _ in range(2)]
            await scenario(lobby.store, *[await lobby.table(each.id) for each in made])
        finally:
            await lobby.close()

    return lambda scenario: asyncio.run(run(scenario))


@pytest.mark.parametrize("fails", [False, True])
def test_a_move_is_neither_shown_nor_answered_until_its_commit_ends(
    with_two_tables, sql, monkeypatch, fails
):
    begun, may_end, commit = threading.Event(), threading.Event(), BareSqlite.commit

    def slow_commit(direct):
        begun.set()
        may_end.wait(30)
        if fails:
            raise sqlite3.OperationalError("disk I/O error")
        commit(direct)

    async def scenario(_, table, __):
        monkeypatch.setattr(BareSqlite, "commit", slow_commit)
        watcher, before = Watcher((), 0, 0), table.side(0)
        table.watchers.add(watcher)
        move_and_repeat = [
            asyncio.create_task(playing.move(table, 0, Play("add", id="a"))) for _ in range(2)
        ]
        await asyncio.to_thread(begun.wait, 30)

        assert not any(task.done() for task in move_and_repeat)
        assert (table.side(0), watcher.behind.is_set()) == (before, False)
        may_end.set()
        answers = await asyncio.gather(*move_and_repeat, return_exceptions=True)
        assert [getattr(each, "status", each) for each in answers] == [503 if fails else 1] * 2
        assert watcher.behind.is_set() == (table.side(0) != before) == (not fails)
        assert sql("SELECT max(seq) FROM entries") == [(0 if fails else 1,)]

    with_two_tables(scenario)


@pytest.mark.logs_faults
def test_a_table_that_cannot_be_written_fails_no_other_in_its_batch(with_two_tables, sql):
    async def scenario(_, sound, damaged):
        sql("INSERT INTO entries (table_id, seq, body) VALUES (?, 1, '')", damaged.id)
        moves = (playing.move(table, 0, Play("add")) for table in (sound, damaged))

        seq, refusal = await asyncio.gather(*moves, return_exceptions=True)

        assert (seq, refusal.status) == (1, 500)
        stored = dict(sql("SELECT id, version FROM tables"))
        assert stored == {sound.id: 1, damaged.id: 0}

    with_two_tables(scenario)


def test_a_row_that_cannot_be_read_is_not_quoted_and_fails_no_other(with_two_tables, sql, caplog):
    async def scenario(store, sound, damaged):
        sql("UPDATE tables SET private = 'a secret' || x'ff' WHERE id = ?", damaged.id)
        loads = (store.load(table.id) for table in (sound, damaged))

        saved, refusal = await asyncio.gather(*loads, return_exceptions=True)

        assert isinstance(refusal, UnicodeError)
        assert "a secret" not in str(refusal) + caplog.text
        assert saved.status == sound.status

    with_two_tables(scenario)
