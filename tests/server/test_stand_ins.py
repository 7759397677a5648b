"""Leaving, resigning and the turn clock."""

import time

from support.server import eventually
from support.toy import ROUNDS


def test_a_bot_plays_a_seat_that_is_left_until_its_owner_takes_it_back(table):
    table.post("/seat", 0, action="leave").raise_for_status()
    eventually(lambda: table.summary()["to_move"] == [1])
    assert table.state()["view"]["points"] == [1, 0]
    assert "Take your seat back" in table.post("/moves", 0, move="add").json()["cause"]

    table.post("/seat", 0, action="return").raise_for_status()
    table.play(1, "end")
    time.sleep(0.2)

    assert len(table.state(0)["moves"]) == 3
    assert table.state()["view"]["points"] == [1, 0]


def test_any_player_can_give_an_absent_ones_seat_to_a_bot(toy_server):
    table = toy_server.create("toy", ["human", "open", "easy"])
    table.join()

    def replace(by, other):
        return table.post("/seat", by, action="replace", other=other).status_code

    assert [replace(None, 0), replace(0, 2), replace(0, -2), replace(0, None)] == [
        401,
        400,
        400,
        400,
    ]
    with table.socket(1) as guest:
        guest.until()
        assert replace(0, 1) == 409
    eventually(lambda: replace(0, 1) == 200)
    assert table.summary()["seats"][1]["stand_in"] == "easy"
    table.post("/seat", 1, action="return").raise_for_status()
    assert replace(1, 0) == 200
    eventually(lambda: table.summary()["to_move"] == [1])


def test_a_player_can_end_a_pause_that_was_made_from_a_shared_screen(table):
    with table.socket(0, 1) as both:
        both.ask("settings", paused=True)

    assert table.post("/settings", paused=False).status_code == 401
    table.post("/settings", 0, paused=False).raise_for_status()

    table.play(0, "add")


def test_when_one_of_two_resigns_the_other_wins_at_once_whatever_the_score(table):
    table.play(0, "add")

    for _ in ("once", "and again after a reconnection"):
        table.post("/seat", 0, action="resign").raise_for_status()

    summary = table.summary()
    assert (summary["over"], summary["conceded"]) == (True, True)
    assert (summary["scores"], summary["winners"], summary["to_move"]) == ([1, 0], [1], [])
    assert table.state(0)["moves"] == []
    assert {
        table.post("/undo", 0).status_code,
        table.post("/moves", 0, move="add").status_code,
    } == {409}


def test_with_more_players_a_bot_finishes_for_whoever_resigned_but_cannot_win(toy_server):
    table = toy_server.create("toy", ["human"] * 3)
    table.post("/seat", 0, action="resign")
    assert table.post("/seat", 0, action="return").status_code == 409

    for round_ in range(ROUNDS):
        eventually(lambda: table.summary()["to_move"] == [1])
        table.play(1, "end")
        table.play(2, *["add"] * (round_ == 0), "end")

    summary = table.summary()
    assert (summary["scores"], summary["winners"], summary["conceded"]) == ([3, 0, 1], [2], False)


def test_a_race_stops_when_its_last_person_resigns(toy_server):
    table = toy_server.create("toy", ["human", "easy", "easy"], options={"mode": "race"})
    table.post("/seat", 0, action="resign")
    ended = table.state()

    time.sleep(0.5)

    assert table.state() == ended
    assert (ended["over"], ended["deadline"]) == (True, None)


def test_the_turn_clock_runs_for_whoever_must_move_and_starts_again_with_each_move(toy_server):
    table = toy_server.create("toy", ["human", "human"], turn_seconds=600)
    with table.socket(0, 1) as socket:
        time.sleep(0.3)
        socket.ask("chat", seat=0, text="Thinking")
        assert socket.state["clocks"][0] <= 599_700 and socket.state["clocks"][1] is None

        asked = time.monotonic()
        socket.ask("move", seat=0, move="add")
        assert socket.state["clocks"][0] >= 599_999 - (time.monotonic() - asked) * 1000

        socket.ask("move", seat=0, move="end")
        assert [bool(clock) for clock in socket.state["clocks"]] == [False, True]
        socket.ask("settings", paused=True)
        assert socket.state["clocks"] == [None, None]


def test_undoing_and_moving_again_wins_no_time_but_going_further_does(toy_server):
    table = toy_server.create("toy", ["human", "human"], turn_seconds=600)
    with table.socket(0, 1) as socket:

        def clock_after(kind, **fields):
            assert socket.ask(kind, seat=0, **fields)["type"] == "done"
            return socket.state["clocks"][0]

        clock_after("move", move="add")
        time.sleep(0.3)
        for _ in range(2):
            assert clock_after("undo") <= 599_700
            assert clock_after("move", move="add") <= 599_700
            assert clock_after("move", move="add", joined=True) <= 599_700
            assert clock_after("undo") <= 599_700
            assert clock_after("move", move="end") is None
        assert clock_after("undo") <= 599_700

        clock_after("move", move="add")
        asked = time.monotonic()
        assert clock_after("move", move="add") >= 599_999 - (time.monotonic() - asked) * 1000


def test_a_rivals_undo_costs_the_next_player_no_time(toy_server):
    table = toy_server.create("toy", ["human", "human"], turn_seconds=600)
    with table.socket(0, 1) as socket:
        socket.ask("move", seat=0, move="end")
        time.sleep(0.3)
        socket.ask("undo", seat=0)

        asked = time.monotonic()
        socket.ask("move", seat=0, move="end")

        assert socket.state["clocks"][1] >= 599_999 - (time.monotonic() - asked) * 1000


def test_leaving_and_returning_before_the_bot_moves_wins_no_time(toy_server):
    table = toy_server.create("toy", ["human"], turn_seconds=600)
    with table.socket(0) as socket:
        time.sleep(0.3)
        socket.ask("settings", paused=True)
        for action in ("leave", "return"):
            socket.ask("seat", seat=0, action=action)
        socket.ask("settings", paused=False)

        assert socket.state["clocks"][0] <= 599_700


def test_a_seat_that_runs_out_of_time_gets_a_stand_in(toy_server):
    started = time.monotonic()
    table = toy_server.create("toy", ["human", "human"], turn_seconds=1)

    eventually(lambda: table.summary()["seats"][0]["timed_out"])

    assert time.monotonic() - started >= 0.99
    eventually(lambda: table.summary()["over"])
    assert table.summary()["scores"] == [ROUNDS, ROUNDS]


def test_whoever_returns_as_soon_as_time_runs_out_has_still_lost_that_move(toy_server):
    table = toy_server.create("toy", ["human", "human"], turn_seconds=1)
    with table.socket(0) as socket:
        socket.until(lambda state: state["table"]["seats"][0]["timed_out"])

        answer = socket.ask("seat", seat=0, action="return")

    assert (answer["type"], answer["seq"] > 0) == ("done", True)


def test_no_turn_clock_runs_in_a_race(toy_server):
    table = toy_server.create("toy", ["human"], options={"mode": "race"}, turn_seconds=1)

    with table.socket(0) as socket:
        assert socket.until()["clocks"] == [None]


def test_a_turn_clock_ends_at_a_table_that_nobody_opens(own_server):
    table = own_server.create("toy", ["human"], turn_seconds=2)
    own_server.kill()
    own_server.start()

    def over():
        return own_server.http.post("/api/summaries", json={"ids": [table.id]}).json()[0]["over"]

    eventually(over)
