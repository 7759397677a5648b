import json

import pytest

import spaceport
from support.server import Seated
from support.toy import ROUNDS


def upload(server, record):
    return server.http.post("/api/records", content=json.dumps(record))


def imported(server, record):
    return Seated(server, **upload(server, record).raise_for_status().json())


@pytest.fixture
def record(toy):
    game = spaceport.new_game("toy", 1)
    for move in ["roll", *["end"] * ROUNDS]:
        game.play(0, move)
    return game.record()


@pytest.mark.parametrize("ending", ["played out", "resigned"])
def test_an_exported_game_is_imported_with_its_names_log_and_result(toy_server, ending):
    table = toy_server.create("toy", ["human", "human"], names=["Ada", "<b>"])
    table.play(0, "roll")
    if ending == "resigned":
        table.post("/seat", 0, action="resign")
    else:
        for turn in range(2 * ROUNDS):
            table.play(turn % 2, "end")

    copy = imported(toy_server, table.get("/record").json())

    assert (copy.tokens, copy.summary()["imported"]) == ([None, None], True)
    assert (copy.log(), copy.state()["view"]) == (table.log(), table.state()["view"])
    assert copy.get("/record").json() == table.get("/record").json()
    for field in ("over", "scores", "winners"):
        assert copy.summary()[field] == table.summary()[field]


def test_a_record_from_a_script_needs_no_names(toy_server, record):
    assert imported(toy_server, record).summary()["seats"][0]["name"] is None


@pytest.mark.parametrize(
    ("damage", "status", "cause"),
    [
        ({"moves": [], "snapshot": None}, 400, "finished"),
        ({"moves": [{"seat": 0, "move": "fly"}], "snapshot": None}, 400, "at move 1"),
        ({"game": "chess"}, 400, "Unknown game"),
        ({"table": {"seats": [{}, {}]}}, 400, "number of seats"),
        ({"table": {"seats": [{"name": "x" * 41}]}}, 400, "at most 40 characters"),
        ({"seats": "two"}, 400, 'damaged. "seats" must be a whole number.'),
        ({"earlier": json.loads("[" * 70 + "]" * 70)}, 400, "nested"),
        ({"moves": [{"move": ""}] * 150_001}, 413, "150,000 moves"),
        ({"earlier": [{"rules": 1, "moves": [{"move": ""}] * 150_000}]}, 413, "150,000 moves"),
        ({"seed": "x" * (24 << 20)}, 413, "24,576 KiB"),
    ],
    ids=range(10),
)
def test_a_bad_record_is_refused_with_the_cause(toy_server, record, damage, status, cause):
    response = upload(toy_server, record | damage)

    assert (response.status_code, cause in response.json()["cause"]) == (status, True)


@pytest.mark.parametrize("points", [["<script>"], [10**9] * 30_000], ids=["text", "huge"])
def test_a_position_that_cannot_be_shown_is_refused(toy_server, record, points):
    assert upload(toy_server, record | {"moves": []}).status_code == 201
    record["snapshot"]["points"] = {"list": points}

    assert upload(toy_server, record | {"moves": []}).status_code == 400


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_is_imported(toy_server, record, encoding):
    text = json.dumps(record | {"table": {"seats": [{"name": "Zoë"}]}}, ensure_ascii=False)

    made = toy_server.http.post("/api/records", content=text.encode(encoding)).json()

    assert Seated(toy_server, **made).summary()["seats"][0]["name"] == "Zoë"


def test_a_name_in_an_unknown_encoding_is_refused_and_not_garbled(toy_server, record):
    text = json.dumps(record | {"table": {"seats": [{"name": "Zoë"}]}}, ensure_ascii=False)

    response = toy_server.http.post("/api/records", content=text.encode("cp1252"))

    assert (response.status_code, "Save it as UTF-8" in response.text) == (400, True)


def test_a_record_whose_moves_fail_keeps_its_log_and_says_why(toy_server, record):
    record["moves"][1]["move"] = "fly"

    table = imported(toy_server, record)

    timeline = table.get("/replay").json()
    assert table.log() == [line["text"] for line in record["log"]]
    assert (timeline["whole"], timeline["log"]) == (False, record["log"])
    assert "stops at move 2" in table.summary()["missing"]
    assert table.get("/record").json()["earlier"][0]["moves"] == record["moves"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_files_bytes_come_back_as_its_text(toy_server, encoding):
    response = toy_server.http.post("/api/text", content="class: I # Zoë\r\n".encode(encoding))

    assert response.json() == {"text": "class: I # Zoë\r\n"}


def test_a_file_past_the_limit_is_refused(toy_server):
    assert toy_server.http.post("/api/text", content=b"x" * 300_000).status_code == 413
