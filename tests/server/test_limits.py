import json
import socket as sockets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from spaceport.server import limits
from spaceport.server.refusals import Refused
from support.server import eventually

NO_REFILL = 1e-9
NEW_TABLE = {"game": "toy", "seats": ["human"]}


def proxied(number):
    """As a reverse proxy on this machine names its client."""
    return {"X-Forwarded-For": f"192.0.2.{number}"}


def test_a_throttle_allows_a_burst_and_then_its_rate_for_each_caller(monkeypatch):
    now = 0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    throttle = limits.Throttle(limits.Rate(3, 2), "things")

    def allowed(caller):
        for taken in range(10):
            try:
                throttle.take(caller)
            except Refused:
                return taken
        return None

    assert [allowed("a"), allowed("b")] == [3, 3]
    now = 1
    assert allowed("a") == 2
    now = 100
    assert allowed("a") == 3


def test_each_rate_has_a_clear_refusal_and_spares_other_callers(limited_server):
    server = limited_server(
        REQUESTS_PER_ADDRESS=[3, NO_REFILL],
        TABLES_PER_ADDRESS=[1, NO_REFILL],
        MESSAGES_PER_SOCKET=[2, NO_REFILL],
        CHAT_PER_SEAT=[1, NO_REFILL],
    )
    table, http = server.create("toy", ["human", "human"]), server.http

    reads = [http.get("/api/games", headers=proxied(n)).status_code for n in (1, 1, 1, 1, 2)]
    made = [http.post("/api/tables", json=NEW_TABLE, headers=proxied(n)) for n in (3, 3, 4)]
    said = [table.post("/chat", seat, text="Hi").status_code for seat in (0, 0, 1)]
    with table.socket(0) as socket:
        replies = [socket.ask("move", seat=0, move="add", id=str(n)) for n in range(3)]

    assert reads == [200, 200, 200, 429, 200]
    assert [each.status_code for each in made] == [201, 429, 201]
    assert said == [200, 429, 200]
    assert [reply.get("status") for reply in replies] == [None, None, 429]
    assert (replies[2]["id"], table.state()["seq"]) == ("2", 2)


def test_a_visitor_meets_the_limits_through_a_tunnel_that_names_no_client(start_server):
    public, most = "https://games.example", json.dumps({"REQUESTS_PER_ADDRESS": [1, NO_REFILL]})
    server = start_server("support.with_toy", flags=["--public-url", public], TOY_LIMITS=most)

    def status(**headers):
        return server.http.get("/api/games", headers=headers).status_code

    assert [status(host="games.example"), status(host="games.example")] == [200, 429]
    assert status(origin=public) == status(referer=f"{public}/table/1") == 429
    assert status(host="games.example", **{"x-forwarded-for": "127.0.0.1"}) == 429
    assert status() == status(referer=server.url) == 200


def test_sockets_are_limited_and_spectators_cannot_crowd_a_player_out(limited_server):
    server = limited_server(SOCKETS=4, SOCKETS_PER_TABLE=2, SOCKETS_PER_ADDRESS=1)
    table, other = (server.create("toy", ["human"]) for _ in range(2))
    with ExitStack() as stack:

        def cause(where, *seats, **options):
            socket = stack.enter_context(where.socket(*seats, **options))
            if (first := socket.receive()).get("cause"):
                with pytest.raises(ConnectionClosed, match="4429"):
                    socket.receive()
            return first.get("cause", "")

        assert cause(table) == cause(table, additional_headers=proxied(1)) == ""
        assert "An address" in cause(other, additional_headers=proxied(1))
        assert "table is full" in cause(table)
        assert cause(table, 0) == cause(other) == ""
        assert "server is full" in cause(other)

    def gets_in():
        with other.socket() as socket:
            return socket.receive()["type"] == "state"

    eventually(gets_in)


def test_stored_tables_are_limited_across_restarts(start_server):
    server = start_server("support.with_toy", flags=["--max-tables", "1"])
    table = server.create("toy", ["human"])
    table.post("/seat", 0, action="resign")
    assert table.post("/rematch", 0).status_code == 429
    server.kill()
    server.start()

    assert "at most 1 tables" in server.http.post("/api/tables", json=NEW_TABLE).json()["cause"]


def test_a_full_memory_refuses_a_table_until_another_is_idle(limited_server):
    server = limited_server(TABLES_IN_MEMORY=1)
    table = server.create("toy", ["human"])

    def status():
        return server.http.post("/api/tables", json=NEW_TABLE).status_code

    with table.socket(0) as socket:
        socket.until()
        assert status() == 429
    eventually(lambda: status() == 201)


def test_chat_and_tokens_do_not_grow_without_end(limited_server):
    server = limited_server(CHAT_LINES=1, TOKENS_PER_SEAT=2)
    table = server.create("toy", ["human", "open"])

    assert [table.post("/chat", 0, text="Hi").status_code for _ in range(2)] == [200, 429]
    newer = [table.post("/invite", 0).json()["invite"] for _ in range(2)]
    assert [table.post("/join", invite=it).status_code for it in (table.invite, newer[0])] == [
        403,
        200,
    ]


def test_a_socket_message_that_is_too_deep_is_refused_and_one_too_large_closes_it(table):
    with table.socket(0) as socket:
        deep = json.loads("[" * 20 + "]" * 20)
        assert "nested" in socket.ask("arrange", options={"mode": deep})["cause"]
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.ask("move", seat=0, move="x" * limits.MESSAGE_BYTES)


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(start_server):
    server = start_server(
        "support.with_toy", TOY_BALLAST="900000", TOY_LIMITS='{"SILENCE_SECONDS": 2}'
    )
    table = server.create("toy", ["human"])
    line = sockets.create_connection(("127.0.0.1", server.port))
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)

    with table.socket(sock=line, max_queue=1, close_timeout=0), table.socket(0) as player:
        player.until(lambda state: state["spectators"] == 1)

        def dropped():
            assert player.ask("move", seat=0, move="add")["type"] == "done"
            return player.state["spectators"] == 0

        eventually(dropped)
    assert server.errors == ""
