"""Presence, chat, moving a seat, and the rematch."""

from support.server import Seated
from support.toy import ROUNDS


def here(state):
    return state["connected"], state["spectators"]


def test_everyone_sees_who_is_connected(table):
    with table.socket(0) as first:
        assert here(first.until()) == ([0], 0)
        with table.socket(1), table.socket():
            first.until(lambda state: here(state) == ([0, 1], 1))
        first.until(lambda state: here(state) == ([0], 0))


def test_chat_reaches_everyone_once_as_text_and_survives_a_kill(own_server):
    table = own_server.create("toy", ["human", "human"], names=["Ada"])
    said = ["<img src=x>\n{0}", "second"]
    with table.socket(0) as speaker, table.socket() as spectator:
        for text in (said[0], *said):
            assert speaker.ask("chat", seat=0, text=text, id=text)["type"] == "done"
        spectator.until(lambda _: len(spectator.chat) == 2)
        assert speaker.chat == spectator.chat == said
        assert spectator.ask("chat", seat=0, text="boo")["status"] == 403

    own_server.kill()
    own_server.start()

    table.post("/chat", 0, text="second", id="second").raise_for_status()
    lines = table.get("/chat").json()
    assert [(line["name"], line["text"]) for line in lines] == [("Ada", text) for text in said]


def test_chat_that_is_blank_or_too_long_is_refused(table):
    assert {table.post("/chat", 0, text=text).status_code for text in (" ", "x" * 501)} == {400}


def test_a_seat_works_on_two_devices_until_it_is_rekeyed(table):
    with table.socket(0) as laptop, table.socket(0) as phone, table.socket(0, 1) as shared:
        assert phone.ask("move", seat=0, move="add")["type"] == "done"
        laptop.until(lambda state: state["seq"] == 1)
        shared.until()

        tokens = table.post("/rekey", 0).json()["tokens"]

        assert laptop.reply()["status"] == 403
        shared.until(lambda state: [view["seat"] for view in state["views"]] == [1])
        assert shared.ask("move", seat=0, move="add")["status"] == 403
    assert table.get("", 0).status_code == 403
    table.tokens = tokens
    assert table.play(0, "add") == 2


def rematch(table, seat):
    rematch = table.post("/rematch", seat).raise_for_status().json()["rematch"]
    return Seated(table.server, rematch, table.tokens, None)


def test_a_rematch_keeps_the_seats_options_and_tokens_but_not_the_deal(toy_server):
    table = toy_server.create("toy", ["human"], names=["Ada"], options={"hats": ["blue"]})
    assert table.post("/rematch", 0).status_code == 409
    table.play(0, *["end"] * ROUNDS)

    again = rematch(table, 0)

    assert rematch(table, 0).id == again.id
    assert again.state(0)["view"]["secret"] != table.state(0)["view"]["secret"]
    for field in ("seats", "options"):
        assert again.summary()[field] == table.summary()[field]
    assert again.play(0, "add") == 1


def test_a_guest_who_asks_for_a_rematch_gathers_the_others_and_the_host_cannot_take_that_seat(
    toy_server,
):
    table = toy_server.create("toy", ["human", "open"])
    table.join()
    table.post("/seat", 0, action="resign")
    with table.socket() as spectator:
        assert spectator.ask("rematch")["status"] == 401
        again = rematch(table, 1)
        spectator.until(lambda state: state["table"]["rematch"] == again.id)

    assert again.summary()["waiting"]
    again.post("/arrange", 1, start=True).raise_for_status()
    again.play(0, "add")
    again.tokens = [toy_server.host_key]
    assert again.post("/reclaim", 0).status_code == 403
