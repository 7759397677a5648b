"""Each flight's class and rules, before its building starts."""

import re

import pytest
from playwright.sync_api import expect

from support.audit import DESK, Auditor, layout_flaws, resize
from support.shell_page import briefing, button
from support.trucker.table import FREIGHTER, building, end_flight, flying, recordable

pytestmark = pytest.mark.browser

SMALL_PHONE = (360, 600)


def test_a_newcomer_reads_first_and_the_hourglass_starts_full(server, page):
    page.goto(server.url)
    button(page, "Classic").click()
    expect(briefing(page)).to_contain_text(re.compile("Flight 1 of 3.*Class I.*when you are ready"))
    page.keyboard.press("Escape")
    page.reload()
    expect(briefing(page)).to_be_visible()
    path = f"/api/tables/{page.url.rsplit('/', 1)[1]}"
    state = server.http.get(path).json()
    assert (state["seq"], state["deadline"]) == (0, 90_000)
    clock = page.locator(".timer .clock")
    expect(clock).to_have_text("1:30")

    page.keyboard.press("Enter")

    expect(briefing(page)).to_have_count(0)
    expect(clock).not_to_have_text("1:30")


def test_the_next_flight_waits_too_and_has_the_last_ones_results(server, sit, faults, shot):
    game = flying(FREIGHTER, later="IIC")
    end_flight(game)
    page = sit(server.seat(recordable(game), ["human", "easy"], briefings=True))
    button(page, "Next ship").click()

    expect(briefing(page)).to_contain_text(re.compile("Flight 2 of 2.*Class IIC.*The splice"))
    Auditor(page, faults, shot)("briefing", (DESK, SMALL_PHONE))
    button(page, "Last flight's results").click()
    expect(page.get_by_role("dialog", name="The Class I flight")).to_contain_text("Finishing bonus")
    shot("briefing-results")
    page.keyboard.press("Escape")
    button(briefing(page), "Read rule LM-3.5").click()
    expect(page.get_by_role("dialog", name="Rules")).to_be_visible()
    page.keyboard.press("Escape")
    button(briefing(page), "Ready").click()
    expect(briefing(page)).to_have_count(0)


def test_online_everyone_sees_who_is_ready_and_the_count(server, new_page, sit, shot):
    names = ["Ada", "W" * 24]
    table = server.seat(building("IVC"), ["human", "open"], names=names, briefings=True)
    phone = sit(table, new_page(*SMALL_PHONE, has_touch=True, is_mobile=True), [0])
    expect(phone.get_by_role("list", name="Seats")).to_be_visible()
    table.join()
    expect(briefing(phone)).to_contain_text(re.compile("W+reading"))
    words = briefing(phone).get_by_text("reading", exact=True)
    own, beside_long_name = words.evaluate_all("all => all.map(it => it.offsetHeight)")
    assert beside_long_name == own
    table.post("/seat", 1, action="ready").raise_for_status()

    expect(briefing(phone)).to_contain_text("Youreading")
    expect(briefing(phone)).to_contain_text(re.compile(r"W+ready.*starts in \d+ s"))
    assert layout_flaws(phone) == []
    shot("briefing-online", phone)
    button(phone, "Ready").tap()
    expect(briefing(phone)).to_have_count(0)


def test_a_spectator_sees_it_without_the_button_and_may_close_it(server, sit, shot):
    table = server.seat(building("IIIC"), ["human", "easy"], names=["Ada"], briefings=True)
    page = sit(table, seats=[])

    expect(briefing(page)).to_contain_text(re.compile("Edges wrap.*Premium.*Adareading"))
    expect(button(briefing(page), "Ready")).to_have_count(0)
    shot("briefing-watched")
    resize(page, SMALL_PHONE[::-1])
    assert layout_flaws(page) == []
    shot("briefing-sideways")
    button(briefing(page), "Close").click()
    expect(briefing(page)).to_have_count(0)
    assert table.summary()["unready"] == [0]


def test_in_turns_it_holds_nothing_and_is_shown_once_to_a_shared_screen(server, sit, shot):
    table = server.seat(building("IV", building="turns"), ["human", "human"], briefings=True)
    page = sit(table)
    expect(briefing(page)).to_contain_text("Two halves")
    assert table.summary()["unready"] == []
    shot("briefing-turns")

    button(page, "To the warehouse").click()
    page.reload()
    button(page, "I am").click()

    expect(page.get_by_role("region", name="Turn")).to_contain_text("Your turn")
    expect(briefing(page)).to_have_count(0)
