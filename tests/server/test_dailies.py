"""The club's daily challenge: one attempt each at a deal that nobody can see beforehand."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

import spaceport
from spaceport.server.club.daily_tables import SEALED
from support.players import Device, new_player, the_host
from support.server import Seated, Server

ROUTE = "games/cruise/club-daily"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A server of its own, whose tables the tests may date back."""
    running = Server(tmp_path_factory.mktemp("club"))
    new_player(running), new_player(running)
    yield running
    running.stop()


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def attempt(player, route=ROUTE):
    made = player.ask(route, {"speed": "instant", "briefings": True})
    table = Seated(player, **made["table"])
    table.day = made["day"]
    return table


def resigned(table):
    table.post("/seat", 0, action="resign").raise_for_status()
    return table


def entries(player, table):
    """By player. Midnight may have passed."""
    (day,) = (each for each in player.ask(ROUTE)["days"] if each["day"] == table.day)
    return {each["who"]["id"]: each for each in day["entries"]}


def ended_with(server, table, score, days_later=0, **finish):
    """Makes the stored result one of a game that was played out."""
    (body,) = sql(server, "SELECT body FROM results WHERE table_id = ?", resigned(table).id)[0]
    noon = datetime.fromisoformat(f"{table.day}T12:00").replace(tzinfo=UTC)
    result = json.loads(body) | {"ended": int((noon + timedelta(days_later)).timestamp() * 1000)}
    result["finishes"][0] |= {"score": score, "left": None, **finish}
    sql(server, "UPDATE results SET body = ? WHERE table_id = ?", json.dumps(result), table.id)


def test_a_person_alone_has_no_club(start_server):
    ann = new_player(start_server())

    assert ann.ask(ROUTE) == {"days": []}
    for route in (ROUTE, f"{ROUTE}/par"):
        assert "two players" in ann.post(f"/api/{route}", json={}).json()["cause"]


def test_a_days_games_open_to_all_once_the_next_day_is_over(club):
    def status(days_ago):
        name = f"club-daily-{today - timedelta(days_ago)}"
        return club.seat(spaceport.new_game("cruise"), ["human"] * 2, name).get().status_code

    today = date.fromisoformat(club.http.get("/api/cruise-daily").json()["day"])
    yesterdays, older = status(1), status(2)

    assert older == 200
    assert yesterdays == 403 or datetime.now(UTC).date() > today


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_members_share_a_deal_that_is_not_the_public_one(club, game):
    route = f"games/{game}/club-daily"
    public = attempt(new_player(club), "daily" if game == "trucker" else "cruise-daily")
    tables = [attempt(new_player(club), route) for _ in range(2)]

    assert [table.summary()["hints"] for table in tables] == [False, False]
    assert public.summary()["challenge"] == f"daily-{public.day}"
    assert public.get("/goals").json()["goals"] == []
    first, second, other = (resigned(each).get("/record").json() for each in (*tables, public))
    assert (first["start"] == second["start"]) == (tables[0].day == tables[1].day)
    assert first["start"] != other["start"]
    assert tables[0].day not in first["seed"]


def test_there_is_one_attempt_whatever_the_devices_or_the_host_do(club):
    ann = new_player(club)
    devices = [ann, ann.another(), ann.another()]

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda it: it.post(f"/api/{ROUTE}", json={}), devices))

    assert sorted(each.status_code for each in answers) == [201, 409, 409]
    (table_id,) = ann.table_ids()
    assert [each["table"] for each in ann.ask("me/export")["first_attempts"]] == [table_id]
    the_host(club).ask(f"host/tables/{table_id}/delete", {})
    assert "one a day" in ann.post(f"/api/{ROUTE}", json={}).json()["cause"]
    assert Device(club).post(f"/api/{ROUTE}", json={}).status_code == 401
    ann.ask("me/delete", {})
    assert sql(club, "SELECT * FROM first_attempts WHERE player_id = ?", ann.id) == []


def test_nothing_of_a_game_reaches_anyone_whose_own_attempt_has_not_ended(club):
    ann, bo, host = new_player(club), new_player(club), the_host(club)
    table, own = resigned(attempt(ann)), attempt(bo)
    seed = table.get("/record").json()["seed"]
    paths = club.http.get("/openapi.json").json()["paths"]
    routes = [
        (method, path.replace("{table_id}", table.id))
        for path, methods in paths.items()
        if path.startswith("/api/tables/{table_id}") and "reclaim" not in path
        for method in methods
    ]
    assert len(routes) > 20

    for outsider in (Device(club), bo, host):
        for method, path in routes:
            cause = outsider.request(method.upper(), path).json()["cause"]
            assert cause == SEALED or (not outsider.id and "not signed in" in cause), path
        with outsider.socket(table) as socket:
            assert socket.receive()["cause"] == SEALED
    bo.ask(f"me/tables/{table.id}/list", {"hidden": False})
    assert seed not in json.dumps(bo.ask("me/export"))
    assert own.get("/record").status_code == 409
    assert [entries(bo, own)[each.id]["table"] for each in (ann, bo)] == [None, own.id]

    resigned(own)

    assert entries(bo, own)[ann.id]["table"] == table.id
    assert bo.ask(f"tables/{table.id}/record")["seed"] == seed


def test_others_are_not_told_the_achievements_of_a_secret_deal(club):
    ann, bo = new_player(club), new_player(club)
    ended_with(club, attempt(ann), 90, feats={"lift-off": 1})

    def earned(viewer):
        return [it["name"] for it in viewer.ask(f"players/{ann.id}/achievements") if it["count"]]

    assert (earned(ann), earned(bo)) == (["lift-off"], [])


def test_the_table_ranks_finished_attempts_and_then_lists_the_rest(club):
    players = [new_player(club, name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    tables = [attempt(player) for player in players]
    for table, score, days_later in zip(tables, (90, 120, 120, 200), (0, 0, 1, 2), strict=False):
        ended_with(club, table, score, days_later)
    resigned(tables[4])

    shown = [
        (each["who"]["name"], each["state"], each["place"], each["score"], each["own"])
        for player_id, each in entries(players[0], tables[0]).items()
        if player_id in {player.id for player in players}
    ]

    assert shown == [
        ("Bo", "finished", 1, 120, False),
        ("Cy", "finished", 1, 120, False),
        ("Ann", "finished", 3, 90, True),
        ("Flo", "playing", None, None, False),
        ("Ed", "resigned", None, None, False),
        ("Di", "late", None, None, False),
    ]


def test_each_deal_keeps_its_own_par(club):
    ann = new_player(club)
    day = ann.ask("cruise-daily")["day"]
    for name, score in (("daily", 101), ("club daily", 102)):
        par = json.dumps({"day": day, "score": score, "mark": "0LDER"})
        sql(club, "REPLACE INTO notes VALUES (?, ?)", f"cruise {name} par {day}", par)

    told = [ann.ask(f"{route}/par", {"day": day})["score"] for route in ("cruise-daily", ROUTE)]

    assert told == [101, 102]


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("games/chess/club-daily", {}, "chess"),
        (f"{ROUTE}/par", {"day": "9999-12-31"}, "Par is known for today"),
        ("cruise-daily/par", {"day": "soon"}, "Write the day as a date"),
        ("career", {"scenario": "nothing"}, "no such scenario"),
    ],
)
def test_bad_requests_are_told_why(club, route, body, cause):
    answer = new_player(club).post(f"/api/{route}", json=body)

    assert answer.is_client_error
    assert cause in answer.json()["cause"]
