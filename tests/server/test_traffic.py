"""A client is sent only what it lacks."""

import json

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory

import spaceport
from support.changes import changed

BEGAN, ADDED = "The game began.", "{0} chose add."


def test_sockets_are_compressed_with_a_window_that_holds_a_state(table):
    with table.socket(0) as socket:
        (deflate,) = socket.connection.protocol.extensions

    assert (deflate.remote_max_window_bits, deflate.remote_no_context_takeover) == (15, False)


def test_a_reconnection_gets_only_the_log_and_chat_that_it_missed(own_server):
    table = own_server.create("toy", ["human", "human"])
    table.play(0, "add", "end")
    table.play(1, "add")
    table.post("/chat", 0, text="old")
    with table.socket(0) as first:
        resume = first.until()["resume"]
    table.post("/undo", 1)
    table.play(1, "end")
    table.post("/chat", 1, text="new")
    own_server.kill()
    own_server.start()

    with table.socket(0, hello={"resume": resume}) as second:
        second.log, second.chat = first.log, first.chat
        state = second.until()

    assert [line["text"] for line in state["log"] + state["chat"]] == ["{1} chose end.", "new"]
    assert (second.log, second.chat) == (table.log(), ["old", "new"])


def test_a_client_whose_past_is_not_the_tables_gets_the_whole_log(toy_server, table):
    other = toy_server.create("toy", ["human", "human"])
    other.play(0, "end")
    other.play(1, "end")
    table.play(0, "add", "end")
    table.play(1, "end")
    with other.socket(0) as socket:
        foreign = socket.until()["resume"]

    for resume in (foreign, "nonsense", "-1.0-x"):
        with table.socket(0, hello={"resume": resume}) as socket:
            assert socket.until()["log_from"] == 0
            assert socket.log[:2] == [BEGAN, ADDED]


def test_a_client_that_asks_for_changes_is_spared_the_rest_of_each_state(server):
    game = spaceport.new_game("trucker", 2, seed=1, options={"building": "turns"})
    table, mover = server.seat(game, ["human", "human"]), game.to_move[0]
    with table.socket(0) as whole, table.socket(0, hello={"changes": True}) as brief:
        first = next_message(brief)
        table.play(mover, "draw")
        update, expected = next_message(brief), whole.until(lambda it: it["seq"] == 1)

    sent = update["changes"]["views"]["0"]["view"]
    assert (update["type"], update["seq"]) == ("changes", 1)
    assert not {"results", "board"} & sent.keys()
    assert sent["players"].keys() == {str(mover)}
    assert sent["players"][str(mover)]["builder"].keys() == {"held"}
    assert changed(first, update["changes"]) == expected
    assert expected["views"][0]["view"] == table.state(0)["view"]


@pytest.mark.parametrize("bits", [9, 15])
def test_changes_carry_their_answer_within_the_window_that_the_client_allows(server, bits):
    game = spaceport.new_game("trucker", 2, seed=1, options={"building": "turns"})
    table, mover = server.seat(game, ["human", "human"]), game.to_move[0]
    offer = [ClientPerMessageDeflateFactory(server_max_window_bits=bits)]
    with table.socket(mover, hello={"changes": True}, extensions=offer) as socket:
        first = next_message(socket)
        move = {"type": "move", "seat": mover, "move": "draw", "id": "mine"}
        socket.connection.send(json.dumps(move))
        update = next_message(socket)

    assert update["done"] == {"type": "done", "seq": 1, "id": "mine"}
    assert changed(first, update["changes"])["views"][0]["moves"] == table.state(mover)["moves"]


def next_message(socket):
    return json.loads(socket.connection.recv(timeout=30))
