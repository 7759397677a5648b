import pytest


def take(server, **place):
    return server.http.post("/api/lessons", json={"lesson": "first-launch", **place})


def test_a_move_gives_the_next_place_and_what_is_due_there(server):
    state = take(server, step=2, moves=["act acquire-blueprints"], move="take fun-fair").json()

    assert (state["step"], state["due"]) == (2, "take wave-pool")
    assert state["moves"] == ["act acquire-blueprints", "take fun-fair"]
    assert "fun-fair" in state["scenes"][-1]["view"]["players"][0]["blueprints"]


def test_an_illegal_move_is_declined_in_the_engines_words(server):
    answer = take(server, step=1, move="place expert L2").json()

    assert (answer["type"], answer["rule"]) == ("declined", "GC-6.1")


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({"lesson": "chess"}, "Choose from: first-launch"),
        ({"step": -1}, "has steps 0 to"),
        ({"step": 99}, "has steps 0 to"),
        ({"moves": ["end"] * 201}, "at most 200"),
    ],
)
def test_a_place_that_does_not_exist_is_refused(server, place, cause):
    response = take(server, **place)

    assert response.status_code == 400
    assert cause in response.json()["cause"]
