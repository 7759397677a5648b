import json
import re

import pytest

import spaceport
from support.server import bearer, eventually
from support.toy import ROUNDS


def test_a_new_table_gives_a_token_to_each_person_and_none_to_a_bot(toy_server):
    table = toy_server.create("toy", ["human", "easy", "human"], names=[" <b>Ada</b> ", None, " "])

    assert [token is not None for token in table.tokens] == [True, False, True]
    assert table.tokens[0] != table.tokens[2]
    assert table.invite is None
    assert [seat["name"] for seat in table.state()["table"]["seats"]] == ["<b>Ada</b>", None, None]


def test_each_seat_sees_its_own_side_and_a_spectator_sees_neither(table):
    first, second, spectator = table.state(0), table.state(1), table.state()

    assert [offer["move"] for offer in first["moves"]] == ["add", "roll", "end"]
    assert second["moves"] == spectator["moves"] == []
    assert str(first["view"]["secret"]) not in json.dumps([second, spectator, table.log()])
    assert (first["seq"], first["over"]) == (0, False)


def test_a_move_is_answered_with_its_number_and_logged(table):
    assert table.play(0, "add") == 1
    assert table.state()["view"]["points"] == [1, 0]
    assert table.log() == ["The game began.", "{0} chose add."]


def test_an_illegal_move_is_refused_with_its_cause_and_rule_and_changes_nothing(table):
    before = table.state(1)

    response = table.post("/moves", 1, move="add", id="a")

    assert response.status_code == 409
    assert response.json() == {"cause": "You cannot do that now.", "rule": "TOY-2"}
    assert table.state(1) == before


def test_a_repeated_id_plays_nothing_and_gives_the_same_answer(table):
    first = table.play(0, "add", id="x" * 64)
    table.play(0, "end", id="other")

    assert table.play(0, "add", id="x" * 64) == first
    assert table.state()["view"]["points"] == [1, 0]


def test_two_seats_may_use_the_same_id(table):
    table.play(0, "end", id="1")
    table.play(1, "add", id="1")

    assert table.state()["view"]["points"] == [0, 1]


@pytest.mark.parametrize("route", ["moves", "undo"])
def test_a_missing_or_wrong_token_is_refused(toy_server, table, route):
    other = toy_server.create("toy", ["human"])

    def status(token):
        path = f"/api/tables/{table.id}/{route}"
        return toy_server.http.post(path, json={"move": "add"}, headers=bearer(token)).status_code

    assert [status(None), status("guess"), status(other.tokens[0])] == [401, 403, 403]
    assert table.state()["seq"] == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "Choose from: cruise, toy, trucker"),
        ({"seats": []}, "Choose from: 1, 2, 3"),
        ({"seats": ["human", "genius"]}, "Choose from: human, open, random, easy"),
        ({"options": {"colour": "red"}}, "Choose from: mode, sand, hats"),
        ({"options": {"mode": ["x"]}}, "Choose from: turns, race"),
        ({"names": ["a", "b"]}, "more names than seats"),
        ({"names": ["a" * 41]}, "A name may have at most 40 characters."),
        ({"speed": "warp"}, '"speed" must be one of: slow, normal, fast, instant.'),
        ({"turn_seconds": -1}, '"turn_seconds" must be at least 0.'),
        ({"turn_seconds": 10**9}, '"turn_seconds" may be at most 2592000.'),
        ({"seats": "human"}, '"seats" must be a list.'),
        ({"names": [3]}, "A name must be text."),
        ({"seed": 7}, 'This request has "seed", which Spaceport does not know.'),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(toy_server, fields, cause):
    body = {"game": "toy", "seats": ["human"], **fields}

    response = toy_server.http.post("/api/tables", json=body)

    assert response.status_code == 400
    assert cause in response.json()["cause"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 400, 'needs "move"'),
        (b"{", 400, "not JSON"),
        (b"[]", 400, "must be a JSON object"),
        (b'{"move": 3}', 400, "must be text"),
        (b'{"move": "\xff"}', 400, "broken character"),
        (b'{"move": "\\ud800 and more"}', 400, "broken character"),
        (b'{"move": "add", "id": "' + b"x" * 65 + b'"}', 400, "at most 64 characters"),
        (b'{"move": "' + b"x" * 70_000 + b'"}', 413, "at most 64 KiB"),
    ],
    ids=range(8),
)
def test_a_malformed_move_is_refused(toy_server, table, content, status, cause):
    path = f"/api/tables/{table.id}/moves"

    response = toy_server.http.post(path, content=content, headers=bearer(table.tokens[0]))

    assert response.status_code == status
    assert cause in response.json()["cause"]
    assert table.state()["seq"] == 0


def test_deeply_nested_options_are_refused(toy_server):
    content = '{"game": "toy", "seats": ["human"], "options": {"mode": %s}}'

    for depth in (900, 30_000):
        body = content % ("[" * depth + "]" * depth)
        assert toy_server.http.post("/api/tables", content=body).status_code == 400


@pytest.mark.parametrize("path", ["/api/tables/nope", "/api/nope", "/api/games/os/reference"])
def test_what_does_not_exist_is_a_404_with_a_cause(toy_server, path):
    response = toy_server.http.get(path)

    assert response.status_code == 404
    assert response.json()["cause"]


def test_the_record_is_secret_until_the_end_and_omits_what_was_undone(toy_server, toy):
    table = toy_server.create("toy", ["human"])
    table.play(0, "roll", "add")
    table.post("/undo", 0)
    assert table.get("/record", 0).status_code == 409
    assert table.state()["table"]["scores"] == []

    table.play(0, *["end"] * ROUNDS)

    record = table.get("/record").json()
    assert [entry["move"] for entry in record["moves"]] == ["roll", *["end"] * ROUNDS]
    assert list(spaceport.load(record).scores) == table.state()["table"]["scores"]


def test_games_are_listed_with_their_seats_options_and_bots(toy_server):
    cruise, game, trucker = toy_server.http.get("/api/games").json()

    assert (cruise["name"], trucker["name"]) == ("cruise", "trucker")

    assert (game["title"], game["seats"], game["bots"][:2]) == (
        "Toy",
        [1, 2, 3],
        ["random", "easy"],
    )
    assert game["options"][0]["choices"][1] == {"value": "race", "label": "Race", "note": "Hurry"}
    assert [option["default"] for option in game["options"]] == ["turns", "600000", []]
    assert toy_server.http.get("/api/games/toy/catalogue").json() == {"pebbles": 60}


def test_summaries_put_the_latest_first_and_leave_out_unknown_ids(toy_server, table):
    newer = toy_server.create("toy", ["human"])

    def summaries():
        ids = [newer.id, "unknown", table.id]
        return toy_server.http.post("/api/summaries", json={"ids": ids}).json()

    table.play(0, "end")
    eventually(lambda: table.play(1, "add") and summaries()[0]["id"] == table.id)
    assert [(each["id"], each["to_move"]) for each in summaries()] == [
        (table.id, [1]),
        (newer.id, [0]),
    ]


def test_openapi_describes_every_route_and_every_shape_it_names(toy_server):
    response = toy_server.http.get("/openapi.json")
    document = response.json()

    for route in ("", "/{table_id}", *(f"/{{table_id}}/{x}" for x in ("moves", "undo", "record"))):
        assert f"/api/tables{route}" in document["paths"]
    named = set(re.findall(r'#/components/schemas/(\w+)"', response.text))
    assert {"NewTable", "Play", "Refusal"} <= named <= set(document["components"]["schemas"])
