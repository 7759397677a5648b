import pytest

import spaceport
from support.server import bearer


@pytest.fixture
def table(server):
    return server.seat(spaceport.new_game("cruise", 2, 1, {"first": "0"}), ["human", "human"])


def ask(table, token, *things):
    path = f"/api/tables/{table.id}/why-not"
    return table.server.http.post(path, json={"things": things}, headers=bearer(token))


def test_a_seat_hears_the_reason_and_nothing_is_played(table):
    answer = ask(table, table.tokens[1], "area:T1").json()

    assert answer == {"cause": "Your first development goes on an empty link.", "rule": "GC-3.28"}
    assert table.server.http.get(f"/api/tables/{table.id}").json()["seq"] == 0


def test_in_the_waiting_room_the_reason_is_that_the_game_has_not_started(server):
    table = server.create("cruise", ["human", "open"])

    assert ask(table, table.tokens[0], "reset").json()["cause"] == "The game has not started yet."


def test_only_a_seat_may_ask(table):
    assert ask(table, None, "area:T1").status_code == 401
    assert ask(table, "guess", "area:T1").status_code == 403


@pytest.mark.parametrize("things", [(), ("teapot:1",), ("x" * 101,)])
def test_a_question_about_nothing_is_refused(table, things):
    assert ask(table, table.tokens[1], *things).status_code == 400
