"""If one of these fails, mend the code or add a migration: players have saves like these."""

import pytest

import spaceport
from support import kept
from support.server import Seated

pytestmark = pytest.mark.parametrize("folder", kept.folders(), ids=lambda folder: folder.name)


def test_old_records_load_with_their_scores(folder):
    for name, scores in kept.read_record("expected", folder)["scores"].items():
        game = spaceport.load(kept.read_record(name, folder))

        assert (game.over, list(game.scores)) == (True, scores)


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
