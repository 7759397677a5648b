"""Whatever a table lets people play, it exports, imports and reviews."""

import spaceport
from spaceport.coach import review
from spaceport.games.trucker.options import MAX_FLIGHTS
from spaceport.server import limits
from support.server import eventually


def test_a_table_takes_no_more_moves_than_an_import_does(limited_server):
    server = limited_server(GAME_MOVES=3)
    table = server.create("toy", ["human", "human"], options={"mode": "race"})
    table.play(0, "take 0", "take 1", "take 2")

    refused = table.post("/moves", 0, move="take 3")
    table.post("/seat", 0, action="resign")
    eventually(lambda: table.state()["over"])
    record = table.get("/record")

    assert refused.status_code == 429 and "3 moves" in refused.json()["cause"]
    assert len(record.json()["moves"]) > 3  # The clock's entries do not count.
    assert server.http.post("/api/records", content=record.content).status_code == 201


def test_the_limits_leave_room_for_the_most_flights_of_the_largest_ships(server):
    options = {"flights": "IV", "expansions": "big,another", "building": "turns"}
    game = spaceport.new_game("trucker", 4, seed=1, options=options)
    spaceport.play_out(game, [spaceport.bot("trucker", "easy", seat) for seat in range(4)])

    record = server.seat(game, ["easy"] * 4).get("/record")

    assert len(record.json()["moves"]) * MAX_FLIGHTS < limits.GAME_MOVES
    assert len(record.content) * MAX_FLIGHTS < limits.RECORD_BYTES


def test_a_longer_game_is_not_replayed_more_often_for_its_review(monkeypatch):
    game = spaceport.new_game("trucker", 2, seed=1, options={"flights": "I,I"})
    spaceport.play_out(game, [spaceport.bot("trucker", "easy", seat) for seat in range(2)])
    usual, reports = review.review(game.record(), 0), []

    monkeypatch.setattr(review, "MOST_JOBS", 2)

    assert review.review(game.record(), 0, reports.append) == usual
    assert reports[-1].total == 2
