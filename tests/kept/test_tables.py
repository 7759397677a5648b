"""If one of these fails, mend the code or add a migration: players have saves like these."""

import pytest

import spaceport
from support import kept
from support.kept_facts import (
    after,
    differences,
    digest,
    lines,
    people_at,
    set_paused,
    table_past,
    table_state,
    table_undone,
)
from support.server import Seated, Server, eventually

TABLES = kept.accounts("tables")
CUT_SHORT = [name for name in TABLES if not TABLES[name]["past"]["whole"]]
"""Imported with older rules, which 2a7c1ad opened without their moves."""


@pytest.fixture(scope="module")
def servers():
    running = {}
    yield running
    for server in running.values():
        server.stop()


@pytest.fixture
def table(name, servers, request, tmp_path_factory):
    """Each test function changes its tables, so it has its own copy of the database."""
    release = name.partition("/")[0]
    key = (release, request.function)
    if key not in servers:
        folder = tmp_path_factory.mktemp("kept")
        (folder / "tables.db").write_bytes(kept.read(kept.KEPT / release / "tables.db.gz"))
        servers[key] = Server(folder)
    server = servers[key]
    earlier = len(server.errors)
    yield Seated(server, TABLES[name]["id"], TABLES[name]["tokens"], None)
    assert server.errors[earlier:] == ""


@pytest.mark.parametrize("folder", kept.folders(), ids=lambda folder: folder.name)
def test_an_old_database_plays_on_and_old_records_are_imported(folder, start_server, tmp_path):
    (tmp_path / "tables.db").write_bytes(kept.read(folder / "tables.db.gz"))
    server = start_server(folder=tmp_path)

    for name, saved in kept.read_record("expected", folder)["tables"].items():
        table = Seated(server, saved["id"], saved["tokens"], None)
        assert table.log() == saved["log"]
        assert table.get("/chat").json()[0]["name"] == "Blue"
        with table.socket(0, 1) as socket:
            socket.ask("settings", paused=False)
        seat = table.summary()["to_move"][0]
        table.play(seat, table.state(seat)["moves"][0]["move"])
        server.http.post("/api/records", json=kept.read_record(name, folder)).raise_for_status()
    assert server.errors == ""


@pytest.mark.parametrize("name", CUT_SHORT)
def test_a_table_that_had_lost_its_moves_has_them_back(name, table):
    state, record = table_state(table), table.get("/record").json()
    game = spaceport.new_game(record["game"], record["seats"], record["seed"], record["options"])
    log = after(game, record["moves"])["log"]

    assert differences(TABLES[name]["state"] | {"log": state["log"]}, state) == []
    assert [digest(record["moves"])] == TABLES[name]["past"]["earlier"]
    assert state["log"] == lines(game.log()) and len(log) > 20
    assert table_past(table)["whole"]


@pytest.mark.parametrize("name", [name for name in TABLES if name not in CUT_SHORT])
def test_a_table_opens_as_it_was_and_replays_from_its_first_move(name, table):
    assert differences(TABLES[name]["state"], table_state(table)) == []
    assert differences(TABLES[name]["past"], table_past(table)) == []


@pytest.mark.parametrize("name", [name for name in TABLES if "undone" in TABLES[name]])
def test_moves_made_before_the_save_are_undone(name, table):
    assert differences(TABLES[name]["undone"], table_undone(table)) == []


def leave_to_bots(table):
    """People finish their ships first, since in real time a bot builds no faster than they do."""
    set_paused(table, False)
    people = people_at(table)
    for seat in people:
        offered = [offer["move"] for offer in table.state(seat)["moves"]]
        if finishes := [move for move in offered if move.startswith("finish")]:
            table.play(seat, finishes[0])
    for seat in people:
        table.post("/seat", seat, action="leave")  # Refused if the game has ended meanwhile.
    eventually(lambda: table.summary()["over"])


def review_of(table, seat):
    def finished():
        answer = table.server.http.post(f"/api/tables/{table.id}/review", json={"seat": seat})
        progress = answer.raise_for_status().json()
        return progress["finished"] and progress["review"]

    return eventually(finished)


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_a_table_plays_on_to_the_end_and_is_exported_and_reviewed(name, table):
    state, past = TABLES[name]["state"], TABLES[name]["past"]
    if not state["table"]["over"]:
        leave_to_bots(table)

    log, timeline = table.get("/log").json(), table.get("/replay").json()
    assert differences(state["log"], lines(log[: len(state["log"])])) == []
    assert timeline["whole"] and table.summary()["missing"] is None
    record = table.get("/record").json()
    assert record["moves"][: len(past["moves"])] == past["moves"]
    game = spaceport.load(record)
    assert game.over != state["table"]["conceded"]
    assert list(game.scores) == table.summary()["scores"]
    # Judging a seat through a whole game takes long, so that is left to the short ones.
    review = review_of(table, 0 if name.endswith(("branched", "conceded", "daily")) else None)
    assert review["points"][-1]["scores"] == list(game.scores)
