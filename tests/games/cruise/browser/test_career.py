"""A scenario and the daily challenges on a small phone, from their screens to the result."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import spaceport
from spaceport.games.cruise.coach.career.scenarios import SCENARIOS
from spaceport.games.cruise.state import FINAL_TURNS
from support.audit import SMALL_PHONE, Auditor
from support.cruise.page_player import PagePlayer, StoredGame
from support.players import new_player
from support.shell_page import button, from_menu, resign

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def at_final_turns(scenario):
    game, bot = scenario.deal("phone"), spaceport.bot("cruise", "medium")
    while game.state.phase != FINAL_TURNS:
        game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
    return game


def test_the_first_scenario_by_touch(new_page, server, faults, shot):
    page = new_page(*SMALL_PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    guest = PagePlayer(page, "touch", faults, lambda name, _: shot(f"career-{name}", page))
    scenario = SCENARIOS["holiday-cover"]
    card = page.get_by_role("navigation", name="Scenarios").get_by_role("link").first
    page.goto(f"{server.url}/career")
    expect(card).to_contain_text("Next")
    card.tap()
    expect(page.get_by_text(scenario.story)).to_be_visible()
    guest.look("brief")
    button(page, "Play").tap()
    guest.rest()
    guest.spot("reputation:1").scroll_into_view_if_needed()
    guest.look("cashing-in")
    from_menu(page, "Goals")
    expect(page.get_by_role("dialog")).to_contain_text("0 of 2")
    guest.look("goals")

    page.goto(f"{server.url}/career")
    expect(card).to_contain_text("Under way")
    card.tap()
    page.get_by_role("link", name="Go on").tap()
    resign(page)
    page.get_by_role("link", name="Continue").tap()
    expect(page.get_by_text("Stars: 0 of 36")).to_be_visible()

    def seeded(route):
        seats = ["human", *scenario.rivals]
        table = server.seat(at_final_turns(scenario), seats, scenario.id, speed="instant")
        tokens = {"tokens": table.tokens[:1]}
        held = page.request.post(f"{server.url}/api/me/tables/{table.id}", data=tokens)
        route.fulfill(status=201, json=held.json())

    page.route("**/api/career", seeded, times=1)
    button(page, "Play again").tap()
    guest.rest()
    game = guest.play_out(StoredGame(server, page))
    page.get_by_role("link", name="Continue").tap()

    stars = sum(scenario.challenge.stars(game))
    expect(page.get_by_text(f"Stars: {stars} of 36")).to_be_visible()
    assert stars > 0
    expect(page.get_by_text(f"Your best score is {game.scores[0]} VP.")).to_be_visible()
    guest.look("result")
    page.get_by_role("link", name="Next").tap()
    expect(page.get_by_role("heading", name="The Inheritance")).to_be_visible()

    page.goto(server.url)
    expect(page.get_by_role("region", name="Your games")).to_contain_text("Cruise: career")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "/career")


def test_the_daily_and_the_clubs_table(page, server, faults, shot):
    made = new_player(server, "<b>Bo</b>").ask("games/cruise/club-daily", {})
    day = made["day"]
    with closing(sqlite3.connect(server.database)) as connection, connection:
        par = json.dumps({"day": day, "score": 111, "mark": "0LDER"})
        for name in ("daily", "club daily"):  # It spares the hard bot two games.
            connection.execute(
                "REPLACE INTO notes VALUES (?, ?)", (f"cruise {name} par {day}", par)
            )
    new_player(server)
    club = page.get_by_role("region", name="The club's deal")
    page.goto(f"{server.url}/cruise-daily")
    expect(page.get_by_role("region", name="Par")).to_contain_text(re.compile(r"\d+ VP"))
    expect(club.get_by_role("row", name="<b>Bo</b>")).to_contain_text("Playing")
    expect(club.get_by_role("link", name="See the game")).to_have_count(0)

    for start in ("Take over the company", "Start my one attempt"):
        button(page, start).press("Enter")
        expect(page.locator("main[data-decision]")).to_be_attached()
        page.goto(f"{server.url}/cruise-daily")
    expect(page.get_by_text("Attempt 1 is not finished")).to_be_visible()
    expect(button(page, "Start my one attempt")).to_have_count(0)
    page.goto(f"{server.url}/table/{made['table']['id']}")
    expect(page.get_by_role("heading", name="Not open to you")).to_be_visible()
    faults[:] = [each for each in faults if "403" not in each]
    page.goto(f"{server.url}/cruise-daily")
    page.get_by_role("link", name="Go on with your attempt").click()
    resign(page)
    page.get_by_role("link", name="Continue").click()

    expect(club.locator("tr.own")).to_contain_text("Resigned")
    expect(club.get_by_role("link", name="See the game of <b>Bo</b>")).to_be_visible()
    Auditor(page, faults, shot)("cruise-daily")
