"""The wait for people before real time starts."""

import pytest

from spaceport.server.limits import BRIEFING_SECONDS
from support.server import eventually

RACE = {"mode": "race"}
SAND = 600_000


def briefed(server, *seats, **fields):
    return server.create("toy", list(seats), options=RACE, briefings=True, **fields)


def counts(table):
    with table.socket() as socket:
        return socket.until()["clocks"]


def test_nothing_moves_until_the_person_is_ready(toy_server):
    table = briefed(toy_server, "human", "easy")
    other = toy_server.create("toy", ["human", "easy"], options=RACE)
    eventually(lambda: other.state()["view"]["points"][1] > 1)

    refused = table.post("/moves", 0, move="take 0")
    assert (refused.status_code, refused.json()["cause"]) == (
        409,
        "Play starts when everyone is ready.",
    )
    state = table.state()
    assert (state["seq"], state["deadline"], state["table"]["unready"]) == (0, SAND, [0])
    assert counts(table) == [None, None]

    for _ in range(2):
        table.post("/seat", 0, action="ready").raise_for_status()
    table.play(0, "take 0")
    eventually(lambda: table.state()["view"]["points"][1])
    assert table.state()["deadline"] < SAND


def test_a_game_in_turns_and_a_race_of_bots_have_no_briefing(toy_server):
    toy_server.create("toy", ["human"], briefings=True).play(0, "add")
    assert briefed(toy_server, "easy", "easy").summary()["unready"] == []


def test_a_shared_screen_has_no_count_and_one_press_covers_it(toy_server):
    table = briefed(toy_server, "human", "human")
    with table.socket(0, 1) as socket:
        assert socket.until()["clocks"] == [None, None]
        assert socket.ask("seat", seat=1, action="ready")["type"] == "done"
        assert socket.state["table"]["unready"] == []


def test_a_seat_that_has_gone_to_another_device_is_counted_once_the_first_is_ready(toy_server):
    table = briefed(toy_server, "human", "human")
    table.post("/seat", 0, action="ready").raise_for_status()

    ready, left = counts(table)
    assert ready is None
    assert 0 < left <= BRIEFING_SECONDS * 1000


@pytest.mark.parametrize("action", ["leave", "resign"])
def test_a_seat_that_a_bot_plays_holds_nobody_up(toy_server, action):
    table = briefed(toy_server, "human", "human", "human")
    for seat, wanted in enumerate(["ready", "ready", action]):
        assert table.summary()["unready"] == [0, 1, 2][seat:]
        table.post("/seat", seat, action=wanted).raise_for_status()

    table.play(0, "take 0")


def test_a_rematch_has_a_briefing_too(toy_server):
    table = briefed(toy_server, "human", "easy")
    table.post("/seat", 0, action="resign").raise_for_status()

    table.id = table.post("/rematch", 0).json()["rematch"]

    assert table.summary()["unready"] == [0]


def test_online_the_count_follows_the_waiting_room_and_outlasts_a_kill(own_server):
    table = briefed(own_server, "human", "open", "easy")
    assert table.summary()["unready"] == []
    assert table.post("/seat", 0, action="ready").status_code == 409
    table.join()
    first, second, bot = counts(table)
    assert (first, bot) == (second, None)
    table.post("/seat", 0, action="ready").raise_for_status()

    own_server.kill()
    own_server.start()

    assert table.summary()["unready"] == [1]
    assert 0 < counts(table)[1] <= BRIEFING_SECONDS * 1000


def test_the_count_starts_the_race_with_a_full_hourglass(limited_server):
    server = limited_server(BRIEFING_SECONDS=1)
    table = briefed(server, "human", "open")
    with table.socket(0) as socket:
        table.join()
        socket.until(lambda state: state["table"]["unready"])

        started = socket.until(lambda state: not state["table"]["unready"])

    assert (started["seq"], started["clocks"]) == (0, [None, None])
    assert started["deadline"] > SAND - 1000
    table.play(1, "take 0")
    assert table.summary()["seats"][1]["stand_in"] is None
