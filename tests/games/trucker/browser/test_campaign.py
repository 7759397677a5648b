"""The campaign, from its first job on a phone to its ending."""

import re

import pytest
from playwright.sync_api import expect

from spaceport.games.trucker.coach.campaign.regions import JOBS
from support.audit import DESK, PHONE, SMALL_PHONE, Auditor, layout_flaws
from support.players import device_of, new_player
from support.server import Seated, eventually
from support.shell_page import button
from support.trucker.campaign import flown

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def link(within, name):
    return within.get_by_role("link", name=name)


def test_the_first_job_is_flown_on_a_phone_and_opens_the_next(server, new_page, shot):
    page = new_page(*SMALL_PHONE, has_touch=True)
    page.goto(f"{server.url}/campaign")
    sheet, chart = page.get_by_role("dialog"), page.get_by_role("main")
    link(chart, re.compile("First Delivery.*Next job")).tap()
    sheet.get_by_label("In turns").tap()
    shot("campaign-first-job", page)
    with page.expect_response("**/api/campaign/jobs") as made:
        button(sheet, "Fly").tap()
    table = Seated(device_of(page.context, server), **made.value.json())

    expect(sheet.get_by_role("list", name="Goals")).to_contain_text("Finish the flight.")
    expect(sheet).to_contain_text(JOBS["first-delivery"].new)
    assert layout_flaws(page) == []
    shot("campaign-briefing", page)
    page.goto(f"{server.url}/campaign/first-delivery")
    expect(link(sheet, "Continue")).to_be_visible()
    while not (state := table.state(0))["over"]:  # Even a lone cabin ends the learning flight.
        moves = sorted((it["move"] for it in state["moves"]), key=lambda it: "finish" not in it)
        if moves:
            table.play(0, moves[0])
        eventually(lambda: table.state()["seq"] > state["seq"])
    link(sheet, "Continue").tap()
    link(page.locator(".ui-final-score"), "Continue").tap()

    expect(sheet).to_contain_text(JOBS["first-delivery"].after[0].text)
    shot("campaign-delivered", page)
    link(sheet, "Onward").tap()
    expect(link(chart, re.compile("On the Clock.*Next job"))).to_be_in_viewport()
    purse = 20 + table.summary()["scores"][0]
    expect(page.get_by_role("img", name=f"Purse: {purse}")).to_be_visible()


def test_a_licence_is_bought_by_keys_and_the_last_job_leads_to_the_ending(
    server, page, faults, shot
):
    player, audit = new_player(server), Auditor(page, faults, shot)
    flown(server, player.id, *list(JOBS)[:6], score=5)
    cookies = [{"name": n, "value": it, "url": server.url} for n, it in player.cookies.items()]
    page.context.add_cookies(cookies)
    page.goto(f"{server.url}/campaign")
    sheet, chart = page.get_by_role("dialog"), page.get_by_role("main")
    link(chart, "Driving Test").focus()
    audit("campaign", [PHONE])

    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(sheet).to_contain_text("Your purse holds 150.")
    audit("campaign-licence", [DESK])
    button(sheet, "Buy for 120 credits").press("Enter")
    expect(button(sheet, "Fly")).to_be_focused()
    page.keyboard.press("Escape")
    expect(link(chart, "Room to Spare")).to_be_focused()
    expect(page.get_by_role("img", name="Purse: 30")).to_be_visible()

    flown(server, player.id, *list(JOBS)[6:])
    player.ask("campaign/licences", {"licence": "class-iv"})
    page.goto(f"{server.url}/campaign/far-end-run")
    link(sheet, "The parcel").click()
    expect(sheet).to_contain_text("30 of 90 stars")
    audit("campaign-ending", [PHONE])
