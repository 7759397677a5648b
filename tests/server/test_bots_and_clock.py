import time
from concurrent.futures import ThreadPoolExecutor

import spaceport
from spaceport.server.tables.driver import SECONDS_TO_READ
from support.server import eventually
from support.toy import BOT_PACE_MS, PEBBLES, ROUNDS

RACE = {"mode": "race"}


def test_bots_play_a_table_to_its_end_by_themselves(toy_server):
    table = toy_server.create("toy", ["easy", "easy"])

    eventually(lambda: table.state()["over"])

    assert table.state()["table"]["scores"] == [ROUNDS, ROUNDS]


def test_a_watched_bot_leaves_time_to_read_each_move(toy_server):
    table = toy_server.create("toy", ["human", "easy"], speed="fast")
    with table.socket(0) as socket:
        socket.until()
        started = time.monotonic()
        table.play(0, "end")

        socket.until(lambda state: state["seq"] == 3)

        assert time.monotonic() - started >= 2 * SECONDS_TO_READ["fast"]


def test_a_bots_choice_is_dropped_when_the_move_before_it_is_undone(toy_server):
    table = toy_server.create("toy", ["human", "easy"], speed="slow")
    with table.socket(0) as socket:
        socket.send("move", seat=0, move="end")
        socket.send("undo", seat=0)
        assert [socket.reply()["type"] for _ in range(2)] == ["done", "done"]
        socket.ask("settings", speed="instant")
        socket.ask("move", seat=0, move="add")

        assert socket.log == ["The game began.", "{0} chose add."]


def test_deadlines_pass_by_themselves_and_the_record_keeps_the_time(toy_server, toy):
    started = time.monotonic()
    table = toy_server.create("toy", ["human", "easy"], options=RACE | {"sand": "500"})

    eventually(lambda: table.state()["over"])

    assert time.monotonic() - started >= 0.5
    game = spaceport.load(table.get("/record").json())
    assert game.over
    assert [line["text"] for line in game.log()] == table.log()


def test_a_show_is_waited_for_only_while_someone_watches_at_a_persons_speed(toy_server, toy):
    game = spaceport.new_game("toy", 1, options=RACE)
    game.advance(game.deadline - 500)
    table = toy_server.seat(game, ["human"])
    with table.socket(0) as socket:
        socket.until(lambda state: state["views"][0]["view"]["phase"] == "show")
        time.sleep(0.2)
        assert not table.state()["over"]

        socket.send("settings", speed="instant")

        socket.until(lambda state: state["table"]["over"])


def test_bots_race_at_their_own_pace_whatever_the_speed(toy_server):
    started = time.monotonic()
    table = toy_server.create("toy", ["human", "easy", "easy"], options=RACE, speed="instant")

    eventually(lambda: min(table.state()["view"]["points"][1:]) >= 3)

    points = table.state()["view"]["points"]
    assert max(points) <= 1 + (time.monotonic() - started) * 1000 / BOT_PACE_MS
    table.post("/settings", 0, paused=True)


def test_in_a_race_only_moves_that_conflict_are_refused(toy_server):
    table = toy_server.create("toy", ["human"] * 3, options=RACE)
    half = PEBBLES // 2
    own = [(pebble % 3, pebble) for pebble in range(half)]
    contested = [(seat, pebble) for pebble in range(half, PEBBLES) for seat in range(3)]

    def take(attempt):
        return table.post("/moves", attempt[0], move=f"take {attempt[1]}").status_code

    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(take, own)) == {200}
        statuses = list(threads.map(take, contested))
    for first in range(0, len(statuses), 3):
        assert sorted(statuses[first : first + 3]) == [200, 409, 409]


def test_views_show_the_timers_as_they_read_now(toy_server):
    table = toy_server.create("toy", ["human"], options=RACE)
    time.sleep(0.2)

    state = table.state(0)

    assert state["seq"] == 0
    assert state["deadline"] <= state["view"]["sand"] <= 600_000 - 200


def test_a_pause_stops_the_clock_the_bots_and_moves(toy_server):
    table = toy_server.create("toy", ["human", "easy"], options=RACE)
    table.post("/settings", 0, paused=True).raise_for_status()
    paused = table.state(0)

    time.sleep(2 * BOT_PACE_MS / 1000)

    assert table.state(0) == paused
    assert table.post("/moves", 0, move="take 0").json()["cause"] == "The game is paused."
    table.post("/settings", 0, paused=False)
    eventually(lambda: table.state()["seq"] > paused["seq"])
    table.post("/settings", 0, paused=True)


def test_only_someone_who_holds_every_persons_seat_can_pause(table):
    assert table.post("/settings", 0, paused=True).status_code == 409
    assert table.post("/settings", speed="slow").status_code == 401
    with table.socket(0) as one, table.socket(0, 1) as both:
        assert (one.until()["can_pause"], both.until()["can_pause"]) == (False, True)

        both.ask("settings", paused=True)

        one.until(lambda state: state["table"]["paused"])
