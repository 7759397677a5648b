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
    with room.socket(0) as creator:
        creator.until()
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
    with room.socket(0) as creator:
        creator.until()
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


def test_a_removed_guest_knows_no_invitation_or_link_that_still_works(room):
    minted = room.post("/invite", 1).json()["invite"]
    link = room.post("/link", 1, other=0).json()["invite"]

    room.post("/arrange", 0, seats=["human", "open", "open"]).raise_for_status()

    known = (room.invite, minted, link)
    assert [room.post("/join", invite=each).status_code for each in known] == [403] * 3
    room.invite = room.post("/invite", 0).json()["invite"]
    room.join()
    assert (kinds(room), room.summary()["removals"]) == (["human", "human", "open"], 1)


def test_while_the_creator_is_away_a_guest_can_start_but_not_take_the_table_over(room):
    room.join()
    for change in ({"seats": ["human", "human"]}, {"options": {}}, {"hints": False}):
        assert room.post("/arrange", 1, **change).status_code == 403
    room.post("/seat", 2, action="leave")
    with room.socket() as spectator:
        assert spectator.ask("arrange", drop_open=True, start=True)["status"] == 403

    room.post("/arrange", 1, seats=["human", "human", "easy"], start=True).raise_for_status()

    room.play(0, "add")


def test_the_seats_after_one_that_was_given_up_move_up_with_their_tokens(room):
    room.join("Last")
    room.post("/seat", 1, action="leave")
    with room.socket(2) as last:
        last.until()

        room.post("/arrange", 0, drop_open=True, start=True).raise_for_status()

        last.until(lambda state: [view["seat"] for view in state["views"]] == [1])
    assert [seat["name"] for seat in room.summary()["seats"]] == [None, "Last"]
    room.play(0, "end")
    room.play(2, "end")


@pytest.mark.parametrize(
    ("game", "name", "given", "left"),
    [
        ("cruise", "first", "3", "2"),
        ("cruise", "first", "1", "random"),
        ("cruise", "first", "0", "0"),
        ("trucker", "handicap", "none,sponsored,guided,insured", ["none", "guided", "insured"]),
    ],
)
def test_an_option_for_a_seat_follows_it_when_an_open_one_is_dropped(
    toy_server, game, name, given, left
):
    table = toy_server.create(game, ["human", "open", "easy", "easy"], options={name: given})

    table.post("/arrange", 0, drop_open=True, start=True).raise_for_status()

    assert table.summary()["options"][name] == left
    table.post("/seat", 0, action="resign").raise_for_status()


def test_a_first_player_is_forgotten_with_the_last_seat_and_named_rightly_if_insisted_on(
    toy_server,
):
    seats, fourth = ["human", "open", "open", "open"], {"first": "3"}
    table = toy_server.create("cruise", seats, options=fourth)

    refusal = table.post("/arrange", 0, seats=seats[:3], options=fourth).json()
    table.post("/arrange", 0, seats=seats[:3]).raise_for_status()

    assert "The fourth seat cannot be first in a game of 3" in refusal["cause"]
    assert table.summary()["options"]["first"] == "random"
