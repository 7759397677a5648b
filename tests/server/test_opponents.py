"""Characters, the host's own bots, and skipping the wait for bots."""

import pytest

import spaceport
from spaceport.cli import main
from support.finished import idled
from support.server import Seated, Server, eventually
from support.trucker.table import recordable

HASTY, FAULTY = "support.own_bots:Hasty", "support.own_bots:Faulty"
UNOFFERED = "support.own_bots:Quitter"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("host"), flags=["--bot", HASTY, "--bot", FAULTY])
    yield running
    running.stop()


def seats_of(table):
    return [(seat["kind"], seat["name"]) for seat in table.summary()["seats"]]


def made(server, response):
    return Seated(server, **response.raise_for_status().json())


def branch_of(table, **body):
    body |= {"at": 0, "briefings": True}
    return table.server.http.post(f"/api/tables/{table.id}/branch", json=body)


def test_the_games_list_their_characters_and_the_hosts_bots_that_play_them(host):
    cruise, trucker = host.http.get("/api/games").json()

    assert (cruise["bots"][-2:], trucker["bots"][-2:]) == (["expert", FAULTY], [HASTY, FAULTY])
    assert [each["id"] for each in cruise["characters"]] == ["nova", "orrin", "vesper", "tamsin"]
    assert trucker["characters"][3]["name"] == "Gran Sprocket"


def test_a_character_bears_its_name_wherever_it_is_seated(host):
    table = host.create("cruise", ["human", "easy-nova", "easy-nova"], names=[None, None, "Twin"])
    assert seats_of(table)[1:] == [("easy-nova", "Nova Quill"), ("easy-nova", "Twin")]
    table = host.create("cruise", ["human", "open"])
    table.post("/arrange", 0, seats=["human", "steady-orrin"]).raise_for_status()
    assert seats_of(table)[1] == ("steady-orrin", "Orrin Bask")

    table = host.seat(idled("trucker"), ["human", "hard-gran", "easy"], briefings=True)
    seats = [("human", None), ("hard-gran", "Gran Sprocket"), ("easy", None)]
    rematch = Seated(host, table.post("/rematch", 0).json()["rematch"], table.tokens, None)
    copy = made(host, host.http.post("/api/records", json=table.get("/record").json()))
    branch = made(host, branch_of(table, seat=0))
    assert seats_of(rematch) == seats_of(copy) == seats_of(branch) == seats
    branch = made(host, branch_of(table, seat=1, rivals="easy-dash"))
    assert seats_of(branch)[:2] == [("easy-dash", "Dash Kettle"), ("human", None)]


@pytest.mark.parametrize("kind", ["random-nova", "easy-gran", "easy-", UNOFFERED, HASTY])
def test_no_request_seats_a_bot_that_is_not_offered(host, kind):
    waiting = host.create("cruise", ["human", "open"])

    for response in (
        host.http.post("/api/tables", json={"game": "cruise", "seats": ["human", kind]}),
        waiting.post("/arrange", 0, seats=["human", kind]),
    ):
        assert response.status_code == 400
        assert f"{FAULTY}. A level may end in: -nova, -orrin" in response.json()["cause"]


def test_a_record_names_no_code(host):
    record = host.seat(idled("trucker"), ["human", UNOFFERED, HASTY]).get("/record").json()

    copy = made(host, host.http.post("/api/records", json=record))

    assert seats_of(copy)[1:] == [("human", "Quitter"), ("human", "Hasty")]
    assert [seat["program"] for seat in copy.summary()["seats"]] == [False, True, True]
    assert "Choose the rivals" in branch_of(copy, seat=0, rivals=UNOFFERED).json()["cause"]


@pytest.mark.logs_faults
def test_the_hosts_bot_shows_its_traceback_and_the_game_goes_on(host):
    table = host.create("trucker", ["human", FAULTY], options={"building": "turns"})
    eventually(lambda: table.state(0)["moves"])
    table.play(0, "end turn")

    eventually(lambda: table.state(0)["moves"])

    assert "in think\n" in host.errors
    assert 'KeyError: "a slip of its author\'s"' in host.errors


@pytest.mark.logs_faults
def test_a_hosts_bot_that_gives_no_move_is_named_and_the_game_goes_on(start_server):
    silent = "support.own_bots:Silent"
    server = start_server(flags=["--bot", silent])
    table = server.create("cruise", ["human", silent], options={"first": "0"}, speed="instant")

    eventually(lambda: table.state(0)["moves"])

    assert f"No move came from the bot {silent}" in server.errors


@pytest.mark.parametrize(
    ("bot", "cause"), [("hard", "as mine:Bot, not 'hard'"), ("nowhere:Bot", "cannot be loaded")]
)
def test_a_bot_that_cannot_be_made_stops_the_start(tmp_path, capsys, bot, cause):
    flags = ["--no-browser", "--port", "0", "--database", str(tmp_path / "tables.db")]

    assert main(["serve", *flags, "--bot", bot]) == 2
    assert cause in capsys.readouterr().err


def race():
    """The hourglass runs out while the bots build."""
    game = spaceport.new_game("trucker", 3, 4, {"flights": "I"})
    game.state.clock = 700
    return recordable(game)


def skip(table, seat=0):
    return table.post("/seat", seat, action="skip")


def building_of(table):
    """Every move and every millisecond, up to the last order tile."""
    eventually(lambda: not table.summary()["only_bots_race"])
    table.post("/seat", 0, action="resign").raise_for_status()
    moves = table.get("/record").json()["moves"]
    return moves[: max(at for at, it in enumerate(moves) if "finish" in it.get("move", "")) + 1]


def test_skipping_gives_the_very_game_that_waiting_would(host):
    game = race()
    game.play(0, "finish 2")
    waited, skipped = (host.seat(game, ["human", HASTY, HASTY]) for _ in range(2))
    waited.state()

    skip(skipped).raise_for_status()
    eventually(lambda: skipped.state()["seq"] > 5)
    for paused in (True, False):
        skipped.post("/settings", 0, paused=paused).raise_for_status()

    moves = building_of(waited)
    assert building_of(skipped) == moves
    assert len(moves) > 80
    assert "flip" in [entry.get("move") for entry in moves]


def test_the_wait_is_skipped_once_every_person_has_finished_and_after_a_restart(start_server):
    """The bot's hourglass would run for minutes. By then the host no longer offers the bot."""
    server = start_server()
    game = spaceport.new_game("trucker", 3, 4, {"flights": "I", "hourglass": "180"})
    table = server.seat(game, ["human", "human", UNOFFERED])
    table.play(0, "finish 1")
    assert (skip(table).status_code, table.summary()["only_bots_race"]) == (409, False)
    table.play(1, "finish 2")
    assert skip(table, None).status_code == 401

    skip(table, 1).raise_for_status()
    server.kill()
    server.start()

    summary = table.summary()
    assert summary["skipping"] == summary["only_bots_race"]
    eventually(lambda: not table.summary()["only_bots_race"])
    view = table.state()["view"]
    assert (len(view["players"][2]["parts"]) > 8, table.summary()["skipping"]) == (True, False)
    assert f"{UNOFFERED} is not offered, so medium plays for it" in server.errors
