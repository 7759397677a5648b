"""Puzzles and retried decisions, over HTTP."""

import pytest

from spaceport.coach.replay import Replay
from support.finished import idled, imported
from support.puzzles import first_of

PUZZLE = first_of("cruise", "goal")


def post(server, route="", **place):
    place = {"game": "cruise", "puzzle": PUZZLE.id, **place}
    return server.http.post(f"/api/puzzles{route}", json=place)


def test_a_puzzle_is_listed_played_and_answered(server):
    themes = {each["name"]: each for each in server.http.get("/api/puzzles").json()}
    assert themes["goal"]["puzzles"][0] == {"id": PUZZLE.id, "grade": 1}

    start = post(server).json()
    assert (start["verdict"], start["seat"]) == ("open", PUZZLE.seat)
    assert "In this turn, take the goal" in start["goal"]["text"]
    assert post(server, move="end").json()["type"] == "declined"
    assert post(server, "/why-not", things=["move:end"]).json()["cause"]

    *moves, last = post(server, "/answer").json()
    solved = post(server, moves=moves, move=last).json()
    assert (solved["verdict"], solved["ended"]) == ("solved", True)


def test_bad_places_in_puzzles_are_refused(server):
    for place, cause in (
        ({"game": "chess"}, "Choose from: cruise"),
        ({"puzzle": "1"}, "has no puzzle '1'"),
        ({"moves": ["castle"]}, "not a move in Galactic Cruise"),
        ({"moves": ["end"] * 201}, "at most 200"),
    ):
        response = post(server, **place)
        assert response.status_code == 400
        assert cause in response.json()["cause"]


@pytest.mark.slow
def test_a_decision_is_tried_again_at_a_finished_table(server):
    game = idled("trucker")
    at = next(at for at, step in enumerate(Replay(game).steps) if step.seat == 0)
    route = f"/api/tables/{imported(server, game).id}/retry"

    def ask(below="", **place):
        return server.http.post(route + below, json={"seat": 0, "at": at, **place})

    assert ask().json()["ended"] is False
    assert ask(move="lift").json()["type"] == "declined"
    assert ask("/why-not", things=["move:lift"]).json()["rule"] == "GT-3.9"
    assert ask(move="draw").json()["ended"] is True
    assert ask("/compare", moves=["draw"], best=["draw"]).json()["verdict"] == "best"
    for response, cause in (
        (ask(at=-1), "made no move at moment -1"),
        (ask(seat=9), "Seat 9 made no move"),
        (ask("/compare", best=["draw"]), "do not yet make the whole decision"),
        (ask("/compare", moves=["draw"], best=["castle"]), "not a building move"),
    ):
        assert response.status_code == 400
        assert cause in response.json()["cause"]
