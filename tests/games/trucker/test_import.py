"""A record is checked whole as it is imported, so that nothing done with its table can fail."""

import pytest

import spaceport
from support.finished import recorded
from support.server import Seated

RESIGNED = {"seats": [{"resigned": True}] * 4}


@pytest.fixture
def record():
    """Of older rules, and given up while building, when the deck is all hidden."""
    game = recorded("trucker-four").at(40)
    return game.record() | {"rules": 0, "table": RESIGNED}


def with_unknown_card(position):
    decks = position["decks"]
    return position | {"decks": decks | {"stock": [*decks["stock"], 9999]}}


def with_text_for_a_number(position):
    first, *others = position["players"]["list"]
    return position | {"players": {"list": [first | {"declared": "many"}, *others]}}


def test_a_damaged_snapshot_gives_way_to_the_moves_and_the_table_can_be_branched(server, record):
    sound = spaceport.load(record)
    record["snapshot"] = with_unknown_card(record["snapshot"])

    made = server.http.post("/api/records", json=record).raise_for_status().json()

    table = Seated(server, **made)
    assert table.get("/record").json()["snapshot"] == sound.snapshot()
    branch = server.http.post(f"/api/tables/{table.id}/branch", json={"at": 40, "seat": 0})
    assert branch.status_code == 201


@pytest.mark.parametrize("damage", [with_unknown_card, with_text_for_a_number])
@pytest.mark.parametrize("key", ["snapshot", "start"])
def test_a_damaged_position_that_no_moves_lead_to_is_refused(server, record, key, damage):
    position = record.pop("snapshot")
    record["moves"] = [] if key == "start" else [{}]
    assert server.http.post("/api/records", json=record | {key: position}).status_code == 201

    response = server.http.post("/api/records", json=record | {key: damage(position)})

    assert (response.status_code, "damaged" in response.json()["cause"]) == (400, True)
