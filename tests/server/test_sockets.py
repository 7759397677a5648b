import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus


def test_a_socket_starts_with_the_whole_log_and_then_gets_only_new_lines(table):
    table.play(0, "add")
    with table.socket(1) as socket:
        assert (socket.until()["log_from"], len(socket.state["log"])) == (0, 2)

        table.play(0, "end")

        state = socket.until(lambda state: state["seq"] == 2)
        assert (state["log_from"], len(state["log"])) == (2, 1)
        assert [(view["seat"], len(view["moves"])) for view in state["views"]] == [(1, 3)]


def test_a_move_is_acknowledged_after_the_state_that_shows_it(table):
    with table.socket(0) as socket:
        reply = socket.ask("move", seat=0, move="add", id="a")

        assert reply == {"type": "done", "id": "a", "seq": 1}
        assert socket.state["views"][0]["view"]["points"] == [1, 0]


def test_a_ping_is_answered_for_anyone_and_changes_nothing(table):
    table.play(0, "add")
    before = table.state()
    with table.socket() as spectator:
        assert spectator.ask("ping", id="p") == {"type": "done", "id": "p", "seq": 1}

    assert table.state() == before


@pytest.mark.parametrize("text", ["x" * 501, "half an emoji \ud83d", 7], ids=["long", "cut", "7"])
def test_a_request_that_cannot_be_read_is_refused_under_its_id(table, text):
    with table.socket(0) as socket:
        reply = socket.ask("chat", seat=0, text=text, id="a")

    assert (reply["type"], reply["status"], reply["id"]) == ("refused", 400, "a")


@pytest.mark.parametrize("bad", [7, "x" * 65, "\ud83d"], ids=["7", "long", "cut"])
def test_an_id_that_cannot_be_read_is_not_sent_back(table, bad):
    with table.socket(0) as socket:
        reply = socket.ask("ping", id=bad)

    assert (reply["type"], reply["status"], reply["id"]) == ("refused", 400, None)


def test_messages_sent_without_waiting_are_handled_in_order(table):
    with table.socket(0, 1) as socket:
        for number, (seat, move) in enumerate([(0, "add"), (0, "end"), (1, "add")]):
            socket.send("move", seat=seat, move=move, id=str(number))

        assert [socket.reply()["seq"] for _ in range(3)] == [1, 2, 3]


def test_undo_shortens_everyones_log(table):
    with table.socket(0) as player, table.socket() as spectator:
        table.play(0, "add", "add")
        spectator.until(lambda state: state["seq"] == 2)

        player.ask("undo", seat=0, count=2, id="u")
        player.ask("move", seat=0, move="end", id="m")

        spectator.until(lambda state: state["seq"] == 4)
        assert player.log == spectator.log == ["The game began.", "{0} chose end."]


def test_a_shared_screen_gets_each_seats_view_and_a_spectators(table):
    with table.socket(1, 0) as socket:
        views = socket.until()["views"]

    assert [view["seat"] for view in views] == [0, 1, None]
    assert [view["view"] for view in views] == [table.state(n)["view"] for n in (0, 1, None)]


def test_refusals_name_their_cause_and_leave_the_socket_open(table):
    with table.socket(1) as socket:
        assert socket.ask("move", seat=1, move="add", id="a") == {
            "type": "refused",
            "id": "a",
            "status": 409,
            "cause": "You cannot do that now.",
            "rule": "TOY-2",
        }
        assert socket.ask("move", seat=0, move="add", id="b")["status"] == 403
        assert socket.ask("dance")["status"] == 400
        assert socket.ask("hello", tokens=[table.tokens[0]])["status"] == 400
        socket.connection.send(b"\xff")
        assert socket.reply()["status"] == 400
    assert table.state()["seq"] == 0


def test_a_wrong_token_closes_the_socket_for_good(table):
    with table.socket(tokens=["guess"]) as socket:
        assert socket.receive()["status"] == 403
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
    assert closed.value.rcvd.code == 4403


def test_a_socket_from_another_site_is_refused(toy_server, table):
    with pytest.raises(InvalidStatus, match="403"), table.socket(0, origin="http://site.example"):
        pass
    with table.socket(0, origin=toy_server.url) as socket:
        assert socket.until()["seq"] == 0


def test_a_client_that_leaves_mid_move_leaves_the_table_whole(table):
    for number in range(20):
        with table.socket(0) as socket:
            socket.send("move", seat=0, move="add", id=str(number))
        table.play(0, "add", id=str(number))

    assert table.state()["view"]["points"] == [20, 0]
