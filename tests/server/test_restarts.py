import sqlite3
import time
from contextlib import closing

import pytest

from spaceport.server.tables.table import SAVE_CLOCK_SECONDS
from support.server import eventually
from support.toy import ROUNDS


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_a_kill_loses_no_move_no_id_and_no_undo(own_server):
    table = own_server.create("toy", ["human", "human"])
    table.play(0, "add", "roll", "add", "add")
    table.post("/undo", 0, id="undo")
    last = table.play(0, "add", id="last", joined=True)
    before, log = table.state(0), table.log()

    own_server.kill()
    own_server.start()

    assert table.play(0, "add", id="last") == last
    assert table.post("/undo", 0, id="undo").json() == {"seq": last - 1}
    assert (table.state(0), table.log()) == (before, log)
    assert [table.post("/undo", 0).status_code for _ in range(2)] == [200, 409]
    assert table.log() == log[:-2]


def test_bots_resume_after_a_kill_without_being_asked(own_server):
    table = own_server.create("toy", ["easy", "easy", "easy"], speed="slow")
    with table.socket() as socket:
        assert not socket.until()["table"]["over"]
        own_server.kill()

    own_server.start()

    def summary():
        return own_server.http.post("/api/summaries", json={"ids": [table.id]}).json()[0]

    eventually(lambda: summary()["over"])
    assert summary()["scores"] == [ROUNDS] * 3


@pytest.mark.slow
@pytest.mark.parametrize("how", ["kill", "stop"])
def test_the_hourglass_keeps_its_time_but_is_not_charged_for_downtime(own_server, how):
    table = own_server.create("toy", ["human"], options={"mode": "race"})
    if how == "kill":
        eventually(lambda: sql(own_server, "SELECT private ->> 'waited' FROM tables")[0][0])
    time.sleep(0.2)
    asked = time.monotonic()
    before = table.state()["deadline"]
    getattr(own_server, how)()
    stopped = time.monotonic()

    time.sleep(1)
    restarted = time.monotonic()
    own_server.start()
    after = table.state()["deadline"]

    uptime = (stopped - asked) + (time.monotonic() - restarted)
    assert before - after <= uptime * 1000
    assert after <= (600_000 - SAVE_CLOCK_SECONDS * 1000 if how == "kill" else before)


@pytest.mark.slow
def test_after_a_restart_a_race_waits_for_its_only_person(own_server):
    alone = own_server.create("toy", ["human", "easy"], options={"mode": "race"})
    shared = own_server.create("toy", ["human", "human", "easy"], options={"mode": "race"})
    own_server.kill()

    def entries(table):
        return sql(own_server, "SELECT count(*) FROM entries WHERE table_id = ?", table.id)[0][0]

    stopped_alone, stopped_shared = entries(alone), entries(shared)
    own_server.start()

    eventually(lambda: entries(shared) > stopped_shared + 2)
    assert entries(alone) == stopped_alone
    alone.state(0)
    eventually(lambda: entries(alone) > stopped_alone)


@pytest.mark.slow
def test_a_table_from_newer_rules_is_refused_and_left_as_it_is(own_server):
    own_server.kill()
    own_server.start(TOY_RULES="corrected")
    table = own_server.create("toy", ["human"])
    own_server.kill()
    own_server.start()

    assert "needs a newer Spaceport" in table.get().json()["cause"]
    assert sql(own_server, "SELECT count(*) FROM entries") == [(1,)]


@pytest.mark.slow
def test_a_damaged_table_is_refused_and_the_others_play_on(own_server):
    damaged, sound = (own_server.create("toy", ["human"]) for _ in range(2))
    own_server.stop()
    sql(own_server, "UPDATE tables SET snapshot = '{', summary = '' WHERE id = ?", damaged.id)
    own_server.start()

    assert "damaged" in damaged.get().json()["cause"]
    assert sound.play(0, "add") == 1
    listed = own_server.http.post("/api/summaries", json={"ids": [damaged.id, sound.id]}).json()
    assert [each["id"] for each in listed] == [sound.id]
    assert "Traceback" not in own_server.errors


def test_a_move_that_cannot_be_stored_is_refused_and_changes_nothing(own_server):
    table = own_server.create("toy", ["human"])
    before = table.state(0)
    sql(own_server, "ALTER TABLE entries RENAME TO away")

    assert table.post("/moves", 0, move="add", id="a").status_code == 503
    assert table.state(0) == before

    sql(own_server, "ALTER TABLE away RENAME TO entries")
    assert table.play(0, "add", id="a") == 1


@pytest.mark.slow
def test_two_servers_that_get_past_the_lock_never_overwrite_each_others_moves(
    own_server, start_server
):
    here = own_server.create("toy", ["human"])
    own_server.database.with_name("tables.db.lock").unlink()
    other = start_server("support.with_toy", own_server.database.parent)
    here.through(other).play(0, "add")

    assert here.play(0, "add") == 2
    assert here.state()["view"]["points"] == [2]


@pytest.mark.slow
def test_stopping_while_many_bots_think_is_quiet(own_server):
    for _ in range(12):
        own_server.create("toy", ["easy"] * 3, options={"mode": "race"})

    assert own_server.stop() == 0
    assert own_server.errors == ""
