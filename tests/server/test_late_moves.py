"""A move lands only on the position that it was made for."""

import pytest

import spaceport
from support.server import eventually

MOVED_ON = "the game has moved on"


@pytest.mark.parametrize(("route", "body"), [("/moves", {"move": "add"}), ("/undo", {})])
def test_it_is_refused_once_the_seat_has_acted_since(table, route, body):
    table.play(0, "add", seq=0)
    before = table.state(0)

    late = table.post(route, 0, seq=0, **body)

    assert late.status_code == 409 and MOVED_ON in late.json()["cause"]
    assert table.state(0) == before
    assert table.post(route, 0, seq=1, **body).status_code == 200


def test_another_seats_move_does_not_count_and_a_repeat_is_answered_as_before(table):
    table.play(0, "end", seq=0, id="once")

    assert table.play(1, "add", seq=0) == 2
    assert table.play(0, "end", seq=0, id="once") == 1


def test_a_seq_that_the_table_has_never_had_is_refused(table):
    assert table.post("/moves", 0, move="add", seq=1).status_code == 409


def test_an_undone_move_still_counts_after_a_restart(own_server):
    table = own_server.create("toy", ["human", "human"])
    table.play(0, "add")
    table.post("/undo", 0)
    own_server.kill()
    own_server.start()

    with table.socket(0) as socket:
        assert socket.ask("move", seat=0, move="add", seq=1, id="late")["status"] == 409
        assert socket.ask("move", seat=0, move="add", seq=2)["seq"] == 3


def test_in_a_race_moves_need_not_wait_but_none_reaches_the_next_race(server):
    game = spaceport.new_game("trucker", 2, seed=1, options={"flights": "I,I"})
    table = server.seat(game, ["human", "human"], speed="instant")
    table.play(0, "draw", "return", seq=0)

    def next_race_has_begun():
        for seat in (0, 1):
            state = table.state(seat)
            if state["view"]["round"] == 1:
                return True
            moves = [offer["move"] for offer in state["moves"]]
            ending = [move for move in moves if move.startswith(("finish", "give up"))]
            if moves and (ending or not state["view"]["yard"]):
                table.post("/moves", seat, move=(ending or moves)[0])
        return False

    eventually(next_race_has_begun)

    assert MOVED_ON in table.post("/moves", 0, move="draw", seq=2).json()["cause"]
    table.play(0, "draw", "return", seq=table.state()["seq"])
