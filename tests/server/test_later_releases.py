"""What is stored outlives changes of the code, and damage to any one part of it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from spaceport.server.storage import database
from support.toy import ROUNDS


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def stored(server):
    return [sql(server.database, f"SELECT * FROM {name}") for name in ("tables", "entries")]


def restart(server, edition="first", damage=None):
    server.kill()
    if damage:
        sql(server.database, damage)
    server.start(TOY_RULES=edition)


def seen(table):
    return table.state(0)["view"], table.log()


@pytest.fixture
def table(own_server):
    table = own_server.create("toy", ["human"])
    table.play(0, "add", "add", "add")
    table.post("/undo", 0).raise_for_status()
    return table


@pytest.mark.parametrize(
    ("edition", "damage"),
    [
        ("corrected", None),
        ("renamed-field", None),
        ("first", "UPDATE tables SET snapshot = '{'"),
        ("first", "UPDATE tables SET snapshot = snapshot || CAST(x'ff' AS TEXT)"),
    ],
)
def test_a_table_opens_whole_by_its_moves(own_server, table, edition, damage):
    before = seen(table)

    restart(own_server, edition, damage)

    assert (seen(table), table.state(0)["undo"], table.summary()["missing"]) == (before, 2, None)
    table.play(0, "add", *["end"] * ROUNDS)
    timeline = table.get("/replay").json()
    assert (timeline["whole"], timeline["last"]) == (True, 3 + ROUNDS)
    assert table.summary()["scores"] == [3]


@pytest.mark.parametrize(
    ("edition", "move", "why"),
    [("renamed", "plus", "stops at move 1"), ("changed-quietly", "add", "another position")],
)
def test_moves_that_fail_cost_neither_the_log_nor_what_is_stored(
    own_server, table, edition, move, why
):
    before, rows = seen(table), stored(own_server)

    restart(own_server, edition)

    assert (seen(table), stored(own_server)) == (before, rows)
    assert why in table.summary()["missing"]
    table.play(0, move)
    restart(own_server, edition)
    table.post("/undo", 0).raise_for_status()
    assert seen(table) == before
    table.play(0, move)
    restart(own_server, edition)
    table.post("/undo", 0).raise_for_status()
    table.play(0, *["end"] * ROUNDS)
    record, timeline = table.get("/record").json(), table.get("/replay").json()
    assert record["earlier"][0]["moves"] == [{"seat": 0, "move": "add"}] * 2
    assert (timeline["whole"], timeline["last"]) == (False, ROUNDS)
    assert record["log"] == timeline["log"] == table.get("/log").json()

    restart(own_server)

    timeline = table.get("/replay").json()
    assert (timeline["whole"], timeline["last"]) == (True, 2 + ROUNDS)
    assert table.summary()["missing"] is None


def test_a_table_whose_first_entry_lacks_its_seed_opens_by_its_snapshot(own_server, table):
    before = seen(table)

    restart(own_server, damage="UPDATE entries SET body = json_remove(body, '$.record.seed')")

    assert seen(table) == before


@pytest.mark.parametrize(("seq", "body"), [(0, "'{'"), (1, "body || CAST(x'ff' AS TEXT)")])
def test_a_table_with_a_damaged_entry_opens_by_its_snapshot(own_server, table, seq, body):
    view, log = seen(table)

    restart(own_server, damage=f"UPDATE entries SET body = {body} WHERE seq = {seq}")

    assert seen(table) == (view, log[:seq] + log[seq + 1 :])
    assert "may have a gap" in table.summary()["missing"]
    table.play(0, "add")


def test_a_table_with_neither_moves_nor_snapshot_is_refused_and_tells_no_move(own_server, table):
    restart(own_server, "renamed", "UPDATE tables SET snapshot = '{}'")

    cause = table.get().json()["cause"]

    assert cause.endswith("stops at move 1, and its saved position cannot be read.")


@pytest.fixture
def file(tmp_path):
    database.open_database(str(tmp_path / "tables.db")).dispose()
    return tmp_path / "tables.db"


def test_a_file_is_copied_aside_before_a_migration_and_only_then(file, tmp_path, monkeypatch):
    ((revision,),) = sql(file, "SELECT version_num FROM alembic_version")
    database.open_database(str(file)).dispose()
    assert not list(tmp_path.glob("*.bak"))
    later = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "r9999_drop.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'r9999_drop', {revision!r}\n"
        "def upgrade(): op.drop_table('chat')\n"
    )
    monkeypatch.setattr(database, "MIGRATIONS", later)
    older_copy = tmp_path / f"tables.db.{revision}.bak"
    older_copy.write_text("An earlier attempt's")

    database.open_database(str(file)).dispose()

    chat = "SELECT count(*) FROM sqlite_master WHERE name = 'chat'"
    assert (sql(file, chat), sql(tmp_path / f"tables.db.{revision}-2.bak", chat)) == (
        [(0,)],
        [(1,)],
    )
    assert (tmp_path / f"tables.db.{revision}-2.bak").stat().st_mode & 0o777 == 0o600
    assert older_copy.read_text() == "An earlier attempt's"


@pytest.mark.parametrize(
    ("revision", "cause"),
    [("r9999_later", "a newer Spaceport wrote it"), ("ae1027", "another program")],
)
def test_a_file_of_an_unknown_revision_is_refused_with_the_cause_and_left(file, revision, cause):
    sql(file, f"UPDATE alembic_version SET version_num = '{revision}'")
    before = file.read_bytes()

    with pytest.raises(ValueError, match=cause):
        database.open_database(str(file))

    assert file.read_bytes() == before
