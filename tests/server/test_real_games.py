import pytest

import spaceport
from spaceport import registry
from support.server import eventually


@pytest.mark.parametrize("game", registry.names())
def test_each_game_is_listed_with_its_catalogue_and_rules(server, game):
    assert game in [each["name"] for each in server.http.get("/api/games").json()]
    assert server.http.get(f"/api/games/{game}/catalogue").json()
    assert server.http.get(f"/api/games/{game}/reference").json()[0]["name"] == "rules"


def test_options_are_checked_without_making_a_table(server):
    route, board = "/api/games/trucker/options", "class: tug\nlike: I\n6 7\n7 x {}"

    good = server.http.post(route, json={"boards": [board.format("@")], "flights": "tug"})
    bad = server.http.post(route, json={"boards": [board.format("?")]})

    assert (good.json()["flights"], good.json()["building"]) == (["TUG"], "realtime")
    assert bad.status_code == 400
    assert "Line 4" in bad.json()["cause"]
    assert server.http.post(route, json=["boards"]).status_code == 400


def test_bots_finish_a_game_of_cruise_whose_record_replays(server):
    late, bot = spaceport.new_game("cruise", 2, seed=1), spaceport.bot("cruise", "random")
    while late.view(None)["phase"] in {"setup", "playing"}:
        late.play(late.to_move[0], bot.choose(late, late.to_move[0]))
    table = server.seat(late, ["easy", "easy"])

    eventually(lambda: table.state()["over"])

    game = spaceport.load(table.get("/record").json())
    assert game.view(None) == table.state()["view"]
    assert [line["text"] for line in game.log()] == table.log()


def test_a_server_killed_in_the_middle_of_a_launch_carries_on(start_server):
    game, bot = spaceport.new_game("cruise", 2, seed=7), spaceport.bot("cruise", "easy")
    server = start_server()
    table = server.seat(game, ["human", "human"])

    def step():
        seat = game.to_move[0]
        move = str(bot.choose(game, seat))
        game.play(seat, move)
        table.play(seat, move)
        return move

    def launching():
        return game.view(None)["prompt"]["kind"] in {"board", "fuel"}

    while not launching():
        step()
    before = [table.state(seat) for seat in (0, 1)], table.log()

    server.kill()
    server.start()

    assert ([table.state(seat) for seat in (0, 1)], table.log()) == before
    while not step().startswith("place"):
        pass
    assert sum(game.statistics()["launches"]) >= 1
    assert table.state(0)["view"] == game.view(0)
    assert server.errors == ""


def test_truckers_race_for_a_tile_and_their_building_survives_a_kill(start_server):
    server = start_server()
    table = server.create("trucker", ["human", "human"])
    table.play(0, "draw", "return")
    (take,) = [each["move"] for each in table.state(1)["moves"] if each["move"].startswith("take")]

    with table.socket(0) as first, table.socket(1) as second:
        first.send("move", seat=0, move=take)
        second.send("move", seat=1, move=take)
        replies = [first.reply(), second.reply()]
        assert sorted(reply.get("rule", "won") for reply in replies) == ["GT-3.16", "won"]
    with table.socket(0, 1) as both:
        both.ask("settings", paused=True)
    before = table.state(0)

    server.kill()
    server.start()

    assert table.state(0) == before
