"""The server decides what is open, and what a player can pay for."""

from concurrent.futures import ThreadPoolExecutor

from spaceport.games.trucker.coach.campaign.regions import JOBS, REGIONS
from support.players import new_player
from support.server import Seated
from support.trucker.campaign import flown

HOME_BELT = [job.id for job in REGIONS[0].jobs]


def sheet(player, job):
    jobs = [each for region in player.ask("campaign")["regions"] for each in region["jobs"]]
    return next(each for each in jobs if each["id"] == job)


def fly(player, job, **fields):
    return player.post("/api/campaign/jobs", json={"job": job, **fields})


def buy(player, licence):
    return player.post("/api/campaign/licences", json={"licence": licence})


def test_a_visitor_sees_the_map_but_no_outcomes_and_cannot_fly(server):
    shown = server.http.get("/api/campaign").json()
    jobs = [job for region in shown["regions"] for job in region["jobs"]]
    assert [job["id"] for job in jobs if job["open"]] == [shown["next"]] == ["first-delivery"]
    assert not shown["ending"]
    assert not any(job["after"] for job in jobs)
    assert fly(server.http, "first-delivery").status_code == 401


def test_a_job_is_a_table_that_waits_and_resigning_pays_nothing(server):
    player = new_player(server)
    table = Seated(player, **fly(player, "first-delivery", building="turns").json())

    summary = table.summary()
    assert [seat["kind"] for seat in summary["seats"]] == ["human", "easy-gran"]
    assert (summary["options"]["building"], summary["hints"]) == ("turns", True)
    assert table.get("/goals").json()["page"] == "/campaign/first-delivery"
    assert sheet(player, "first-delivery")["table"] == table.id

    table.post("/seat", 0, action="resign").raise_for_status()

    after = sheet(player, "first-delivery")
    assert (after["table"], after["attempts"], after["best"]) == (None, 1, None)
    assert player.ask("campaign")["purse"] == 0


def test_a_job_under_way_is_next_unless_it_has_a_star_already(server):
    player = new_player(server)
    flown(server, player.id, "first-delivery", "on-the-clock")
    for job, following in (("first-delivery", "market-day"), ("toll-road", "toll-road")):
        fly(player, job, briefings=True).raise_for_status()
        assert player.ask("campaign")["next"] == following


def test_flying_again_pays_only_the_improvement(server):
    player = new_player(server)
    for score, stars, purse in ((30, [False] * 3, 0), (9, [True], 29), (4, [True], 29)):
        flown(server, player.id, "first-delivery", score=score, stars=[*stars, False, False][:3])
        assert player.ask("campaign")["purse"] == purse
    flown(server, player.id, "first-delivery", score=12)
    assert player.ask("campaign")["purse"] == 32


def test_a_job_needs_its_way_in_and_its_licence(server):
    player = new_player(server)
    assert (fly(player, "moon").status_code, buy(player, "dog").status_code) == (404, 404)
    assert fly(player, "first-delivery", building="asleep").status_code == 400
    assert "not open" in fly(player, "on-the-clock").json()["cause"]
    assert "not on sale" in buy(player, "class-ii").json()["cause"]
    flown(server, player.id, *HOME_BELT[1:], score=0)
    assert "Class II licence" in fly(player, "room-to-spare").json()["cause"]
    assert buy(player, "class-ii").json()["cause"] == "That costs 120, and you have 100."
    flown(server, player.id, HOME_BELT[0])

    assert [buy(player, "class-ii").json()["purse"] for _ in range(2)] == [0, 0]

    assert fly(player, "room-to-spare", briefings=True).status_code == 201
    bought = {"game": "trucker", "item": "class-ii", "price": 120}
    assert player.ask("me/export")["purchases"] == [bought]
    assert player.post("/api/me/delete", json={}).is_success


def test_two_purchases_at_once_cannot_overspend(server):
    player = new_player(server)
    flown(server, player.id, *HOME_BELT, "room-to-spare", "rock-spotting", "short-cut", score=4)
    assert buy(player, "class-ii").json()["purse"] == 126

    with ThreadPoolExecutor() as threads:
        devices = [player.another() for _ in range(2)]
        answers = list(threads.map(buy, devices, ("splice", "special-cargo")))

    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert player.ask("campaign")["purse"] in {126 - 120, 126 - 60}


def test_the_last_job_brings_the_ending(server):
    player = new_player(server)
    flown(server, player.id, *JOBS)
    shown = player.ask("campaign")
    assert (shown["next"], shown["ending"][-1]["speaker"]) == (None, "pell")
