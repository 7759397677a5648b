import pytest
from websockets.exceptions import ConnectionClosed


@pytest.fixture
def room(toy_server):
    """A creator and one guest, with a seat still open."""
    table = toy_server.create("toy", ["human", "open", "open"], held=True)
    table.join("Guest")
    return table


def kinds(table):
    return [seat["kind"] for seat in table.summary()["seats"]]


def test_a_held_table_starts_when_it_is_full_and_its_creator_says_so(room):
    assert room.post("/arrange", 0, start=True).status_code == 409
    room.join()
    assert (room.summary()["waiting"], room.summary()["to_move"]) == (True, [])
    assert room.post("/arrange", 1, start=True).status_code == 403

    for _ in ("once", "and again after a reconnection"):
        room.post("/arrange", 0, start=True).raise_for_status()

    room.play(0, "add")
    assert room.post("/arrange", 0, options={}).status_code == 409


def test_nobody_sees_a_hand_before_the_start(room):
    assert room.state(1)["view"] == room.state()["view"]

    room.post("/arrange", 0, seats=["human", "human", "easy"], start=True)

    assert room.state(1)["view"]["secret"] is not None


def test_new_seats_and_options_deal_a_new_game_which_survives_a_kill(own_server):
    table = own_server.create("toy", ["human", "open"], held=True)
    with table.socket(0) as socket:
        socket.ask("arrange", seats=["human", "open", "easy"], options={"hats": ["red"]})
        socket.ask("arrange", turn_seconds=90)
        assert socket.log == ["The game began."]
    before = table.state()

    own_server.kill()
    own_server.start()

    assert (table.state(), table.log()) == (before, ["The game began."])
    assert before["view"]["points"] == [0, 0, 0]
    assert (before["table"]["options"]["hats"], before["table"]["turn_seconds"]) == (["red"], 90)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"seats": ["easy", "human"]}, 409),
        ({"seats": ["human", "human", "human"]}, 409),
        ({"seats": ["human", "human", "open", "open"]}, 400),
        ({"seats": ["human", "genius"]}, 400),
        ({"seats": ["human"], "options": {"mode": "chess"}}, 400),
        ({"turn_seconds": -1}, 400),
    ],
)
def test_a_bad_arrangement_changes_nothing(room, change, status):
    before = room.state(1)

    assert room.post("/arrange", 0, **change).status_code == status
    assert room.state(1) == before


@pytest.mark.parametrize("seats", [["human", "open", "open"], ["human"]])
def test_a_guest_who_is_removed_loses_the_token_and_the_socket(room, seats):
    with room.socket(1) as guest:
        guest.until()
        room.post("/arrange", 0, seats=seats).raise_for_status()

        assert guest.reply()["status"] == 403
        with pytest.raises(ConnectionClosed):
            guest.receive()
    assert (kinds(room), room.get("", 1).status_code) == (seats, 403)


def test_a_guest_may_leave_but_the_creator_may_not(room):
    assert room.post("/seat", 0, action="leave").status_code == 409
    room.post("/seat", 1, action="leave").raise_for_status()

    assert room.get("", 1).status_code == 403
    room.join()
    assert room.summary()["seats"][1]["name"] is None


def test_a_name_can_be_changed_and_stays_on_one_line(room):
    room.post("/seat", 1, action="rename", name=" <i>Ada\n L.")

    assert room.summary()["seats"][1]["name"] == "<i>Ada L."


def test_only_the_creator_gets_another_invitation_and_it_is_no_seats_token(room):
    assert room.post("/invite", 1).status_code == 403
    room.invite = room.post("/invite", 0).json()["invite"]

    room.join()

    assert kinds(room) == ["human"] * 3
    assert room.post("/join", invite=room.tokens[0]).status_code == 403
    room.tokens[2] = room.invite
    assert room.get("", 2).status_code == 403


def test_a_held_table_needs_someone_to_start_it(toy_server):
    body = {"game": "toy", "seats": ["open", "open"], "held": True}

    assert toy_server.http.post("/api/tables", json=body).status_code == 400
