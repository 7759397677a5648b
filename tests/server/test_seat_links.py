"""One-use links to a seat that is not connected. Their maker may be a rival."""

import pytest

from spaceport.server import limits
from support.server import Seated, bearer, eventually


@pytest.fixture
def table(toy_server):
    return toy_server.create("toy", ["human", "human"], names=["Ada", "Bo"])


def link_to_bo(table):
    return table.post("/link", 0, other=1).raise_for_status().json()["invite"]


def use(table, link):
    tokens = table.post("/join", invite=link).raise_for_status().json()["tokens"]
    return Seated(table.server, table.id, tokens, None)


def rekey(holder):
    holder.tokens[1] = holder.post("/rekey", 1).raise_for_status().json()["tokens"][1]


def have_the_seat(*holders):
    return [holder.get("", 1).status_code == 200 for holder in holders]


def notices(table):
    return [(line["name"], line["notice"]) for line in table.get("/chat").json()]


def test_a_link_works_once_and_the_table_is_told_but_not_shown_it_even_after_a_kill(own_server):
    table = own_server.create("toy", ["human", "human"], names=["Ada", "Bo"])
    link = link_to_bo(table)
    assert table.summary()["seats"][1]["link_made"]
    assert table.server.http.get(f"/api/tables/{table.id}", headers=bearer(link)).status_code == 403
    own_server.kill()
    own_server.start()

    bo = use(table, link)

    assert (bo.tokens[0], bo.state(1)["seat"]) == (None, 1)
    assert table.post("/join", invite=link).status_code == 403
    assert notices(table) == [("Ada", "link-made"), ("Bo", "link-used")]
    assert table.summary()["seats"][1]["link_used"]
    stored = b"".join(path.read_bytes() for path in own_server.database.parent.iterdir())
    assert link not in table.get("", 1).text + table.get("/chat").text
    assert link.encode() not in stored


def test_a_lost_answer_does_not_waste_the_link(table):
    link, token = link_to_bo(table), "t" * 32
    assert table.post("/join", invite=link, token=table.tokens[0]).status_code == 409

    answers = [table.post("/join", invite=link, token=token).json() for _ in range(2)]

    assert [answer["tokens"] for answer in answers] == [[None, token]] * 2


def test_only_a_player_makes_one_and_only_for_a_person_who_is_not_connected(toy_server):
    table = toy_server.create("toy", ["human", "human", "easy"])
    assert table.post("/link", other=1).status_code == 401
    assert [table.post("/link", 0, other=n).status_code for n in (2, 3, -1)] == [400] * 3
    link = link_to_bo(table)
    with table.socket(1) as bo:
        bo.until()
        assert table.post("/link", 0, other=1).status_code == 409
        assert table.post("/join", invite=link).status_code == 409
    eventually(lambda: table.post("/join", invite=link).status_code == 200)


def test_a_newer_link_or_the_owners_rekeying_ends_an_unused_one(table):
    first, second = link_to_bo(table), link_to_bo(table)
    assert table.post("/join", invite=first).status_code == 403

    rekey(table)

    assert table.post("/join", invite=second).status_code == 403
    assert notices(table)[-1] == ("Bo", "link-ended")


def test_each_holder_can_sign_out_those_who_came_later_but_none_who_came_before(table):
    second, third = (use(table, link_to_bo(table)) for _ in range(2))

    for holder, still in ((third, 3), (second, 2), (table, 1)):
        rekey(holder)
        assert have_the_seat(table, second, third) == [True] * still + [False] * (3 - still)
    assert not table.summary()["seats"][1]["link_used"]


def test_the_owner_keeps_the_upper_hand_at_the_rematch(toy_server):
    table = toy_server.create("toy", ["human", "open"])
    table.join()
    rival = use(table, link_to_bo(table))
    table.post("/seat", 0, action="resign")
    table.id = rival.id = table.post("/rematch", 0).json()["rematch"]

    rekey(rival)
    assert rival.post("/seat", 1, action="leave").status_code == 409
    rekey(table)

    assert have_the_seat(table, rival) == [True, False]


def test_links_are_limited_and_neither_push_the_owner_out_nor_hide_behind_a_full_chat(
    limited_server,
):
    server = limited_server(CHAT_LINES=0, TOKENS_PER_SEAT=2)
    table = server.create("toy", ["human", "human"])

    holders = [use(table, link_to_bo(table)) for _ in range(limits.LINKS_PER_PLAYER)]

    assert have_the_seat(table, *holders[:2], holders[-1]) == [True, True, False, True]
    assert len(notices(table)) == 2 * limits.LINKS_PER_PLAYER
    assert table.post("/link", 0, other=1).status_code == 429
