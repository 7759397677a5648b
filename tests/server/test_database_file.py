"""A SQLite file is private, has one server, and is not trusted once it has gone."""

import os
import shutil
import stat
import webbrowser

import pytest

from spaceport.cli import main
from support.server import eventually


@pytest.fixture
def table(own_server):
    table = own_server.create("toy", ["human"])
    table.play(0, "add")
    return table


def back_up(server, copy):
    assert main(["backup", str(copy), "--database", str(server.database)]) == 0


def points_in(file, table, start_server):
    served = start_server("support.with_toy", database=file)
    return table.through(served).state()["view"]["points"]


def test_only_their_owner_can_read_a_new_store_and_its_copies(start_server):
    umask = os.umask(0)
    try:
        server = start_server("support.with_toy")
        back_up(server, server.database.with_name("tables.copy"))
    finally:
        os.umask(umask)

    files = server.database.parent.glob("tables.*")
    assert {file.suffix: stat.S_IMODE(file.stat().st_mode) for file in files} == dict.fromkeys(
        [".db", ".db-wal", ".db-shm", ".lock", ".copy"], 0o600
    )


def test_a_second_server_points_to_the_first_and_opens_its_page(
    own_server, table, tmp_path, monkeypatch, capsys
):
    opened, link = [], tmp_path / "another name"
    monkeypatch.setattr(webbrowser, "open", opened.append)
    link.symlink_to(own_server.database)

    for port, file in [(own_server.port, own_server.database), (0, link)]:
        assert main(["--port", str(port), "--database", str(file)]) == 0
        assert f"already running at {own_server.url}/" in capsys.readouterr().out
    assert main(["--no-browser", "--port", "0", "--database", str(link)]) == 2

    assert f"already serving {own_server.database} at {own_server.url}/" in capsys.readouterr().err
    assert opened == [f"{own_server.url}/"] * 2
    assert table.play(0, "add") == 2


@pytest.mark.parametrize("deleted", ["tables.db", "tables.db-wal", "tables.db*"])
def test_after_a_deletion_no_move_is_acknowledged_and_none_is_lost(
    own_server, table, start_server, deleted
):
    for file in own_server.database.parent.glob(deleted):
        file.unlink()

    refused = table.post("/moves", 0, move="add")

    assert (refused.status_code, own_server.http.get("/healthz").status_code) == (503, 503)
    assert "deleted, moved or replaced" in refused.json()["cause"]
    own_server.kill()
    (rescued,) = own_server.database.parent.glob("*.bak")
    assert own_server.errors.count(f"--database {rescued}") == 1
    assert stat.S_IMODE(rescued.stat().st_mode) == 0o600
    assert points_in(rescued, table, start_server) == [1]


def test_a_backup_that_replaces_the_file_is_not_mixed_with_later_moves(
    own_server, table, start_server, tmp_path
):
    back_up(own_server, tmp_path / "copy.db")
    table.play(0, "add")

    (tmp_path / "copy.db").replace(own_server.database)

    eventually(lambda: "was deleted, moved or replaced" in own_server.errors)
    assert table.post("/moves", 0, move="add").status_code == 503
    own_server.kill()
    (rescued,) = own_server.database.parent.glob("*.bak")
    assert points_in(own_server.database, table, start_server) == [1]
    assert points_in(rescued, table, start_server) == [2]


def test_a_backup_that_is_copied_over_the_file_stops_play(own_server, table, tmp_path):
    back_up(own_server, tmp_path / "copy.db")

    shutil.copyfile(tmp_path / "copy.db", own_server.database)

    assert table.post("/moves", 0, move="add").status_code == 503
    assert "It was overwritten in use" in own_server.errors


def test_play_resumes_when_a_moved_file_is_put_back(own_server, table):
    away = own_server.database.rename(own_server.database.with_name("away"))
    assert table.post("/moves", 0, move="add").status_code == 503

    away.rename(own_server.database)

    assert table.play(0, "add") == 2
    own_server.kill()
    own_server.start()
    assert table.state()["view"]["points"] == [2]
