import pytest


@pytest.fixture
def room(toy_server):
    return toy_server.create("toy", ["human", "open", "open"], names=["Ada"])


def names_at(table):
    return [seat["name"] for seat in table.summary()["seats"]]


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("You", 400, "its own player"),
        (" y\u200bOU", 400, "its own player"),
        ("Ada", 409, "is called 'Ada'"),
        ("\uff21da\u200d", 409, "is called"),
        ("\u202euoY", 400, "U+202E"),
        ("Bo\0", 400, "U+0000"),
        ("\x1b[2J", 400, "U+001B"),
    ],
)
def test_a_name_that_would_mislead_is_refused_wherever_one_is_given(
    toy_server, room, name, status, cause
):
    room.join("Cy")
    order = {"game": "toy", "seats": ["human", "human"], "names": ["Ada", name]}

    for answer in (
        room.post("/join", invite=room.invite, name=name),
        room.post("/seat", 1, action="rename", name=name),
        toy_server.http.post("/api/tables", json=order),
    ):
        assert (answer.status_code, cause in answer.json()["cause"]) == (status, True)
    assert names_at(room) == ["Ada", "Cy", None]


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\u0301", "\ufe0f"])
def test_a_name_that_shows_nothing_is_no_name(room, name):
    room.join(name)

    assert names_at(room) == ["Ada", None, None]


def test_names_in_any_script_are_kept_as_typed_and_one_may_keep_ones_own(room):
    astronaut = "\U0001f469\u200d\U0001f680"
    room.join(astronaut)
    room.join("Adá")
    room.post("/seat", 0, action="rename", name="ADA").raise_for_status()

    assert names_at(room) == ["ADA", astronaut, "Adá"]


@pytest.mark.parametrize(("text", "cause"), [("hi\0", "U+0000"), ("\u200b", "nothing in")])
def test_a_message_with_a_control_character_or_nothing_to_show_is_refused(room, text, cause):
    assert cause in room.post("/chat", 0, text=text).json()["cause"]
    assert room.get("/chat").json() == []
