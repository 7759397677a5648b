"""The daily challenge, from the home page to the line to share."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.players import device_of
from support.server import Seated, eventually
from support.shell_page import button, get_ready, shared_link

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_challenge_is_played_on_the_real_table_and_measured_against_par(server, page, shot):
    page.goto(server.url)
    page.get_by_role("link", name="Daily challenge").click()
    par = page.get_by_role("region", name="Par")
    expect(par).to_contain_text(re.compile(r"\d+ credit"))
    expect(par.get_by_role("link")).to_have_count(0)
    with page.expect_response("**/api/daily") as made:
        button(page, "Start building").click()
    day, table = (
        made.value.json()["day"],
        Seated(device_of(page.context, server), **made.value.json()["table"]),
    )
    get_ready(page)

    expect(page.get_by_role("region", name="Rivals").get_by_text("Starts")).to_have_count(3)
    shot("daily-table")

    while not (state := table.state(0))["over"]:
        for offer in state["moves"]:  # It launches empty, and declines any insurance.
            if offer["move"].startswith(("finish", "insure 0")):
                table.play(0, offer["move"])
        eventually(lambda: table.state()["seq"] > state["seq"])
    final = page.get_by_role("dialog").get_by_role("link", name="Compare with par, and share")
    expect(final).to_be_visible()
    shot("daily-end")
    final.click()

    told = server.http.post("/api/daily/par", json={"day": day}).json()
    target, alike = told["credits"], f"Compare with lines marked {told['mark']}"
    gap = f"{target} short of par" if target else "level with par"
    expect(page.get_by_role("region", name="Your result")).to_contain_text(gap, ignore_case=True)
    with closing(sqlite3.connect(server.database)) as connection:
        query = "SELECT body ->> 'mark' FROM notes WHERE name = ?"
        assert connection.execute(query, [f"trucker daily par {day}"]).fetchone() == (told["mark"],)
    line = shared_link(page, "Line to share")
    assert re.fullmatch(
        rf"Spaceport daily {day}, Class I\w*C: 0 credits, {gap} \({target}\)\. {alike}\.", line
    )
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    expect(par.get_by_role("link", name="Open its ship in the lab")).to_be_visible()
    shot("daily-done")

    page.get_by_role("link", name="The table").click()
    page.get_by_role("dialog").get_by_role("link", name="Continue").click()
    button(page, "Try again, for practice").click()
    get_ready(page)
    expect(page.get_by_role("region", name="Rivals").get_by_text("Starts")).to_have_count(3)
    page.goto(f"{server.url}/daily")
    expect(page.get_by_text("Attempt 2 is not finished")).to_be_visible()


def test_resigning_shows_pars_ship_neither_on_the_page_nor_by_the_route(server, page):
    page.goto(f"{server.url}/daily")
    expect(button(page, "Start building")).to_be_visible()
    with page.expect_response("**/api/daily") as made:
        button(page, "Start building").click()
    table = Seated(device_of(page.context, server), **made.value.json()["table"])
    expect(page).to_have_url(re.compile("/table/"))
    table.post("/seat", 0, action="resign").raise_for_status()

    page.goto(f"{server.url}/daily")

    expect(page.get_by_text("Attempt 1 was resigned")).to_be_visible()
    par = page.get_by_role("region", name="Par")
    expect(par).to_contain_text(re.compile(r"\d+ credit"))
    expect(par).to_contain_text("Fly to see its ship")
    for query in ({}, {"table": table.id}):
        assert server.http.post("/api/daily/par", json=query).json()["ship"] == []
