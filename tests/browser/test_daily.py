"""The daily challenge, from the home page to the line to share."""

import re

import pytest
from playwright.sync_api import expect

from support.shell_page import button, shared_link

pytestmark = [pytest.mark.browser, pytest.mark.slow]

LONG_MS = 300_000


def test_a_challenge_is_played_on_the_real_table_and_measured_against_par(server, page, shot):
    page.goto(server.url)
    page.get_by_role("link", name="Daily challenge").click()
    par = page.get_by_role("region", name="Par")
    expect(par).to_contain_text(re.compile(r"\d+ credit"), timeout=LONG_MS)
    expect(par.get_by_role("link")).to_have_count(0)
    with page.expect_response("**/api/daily") as made:
        button(page, "Start building").click()
    day = made.value.json()["day"]

    expect(page.get_by_role("region", name="Rivals").get_by_text("Starts")).to_have_count(3)
    shot("daily-table")
    page.keyboard.press("f")
    page.keyboard.press("f")
    final = page.get_by_role("dialog").get_by_role("link", name="Compare with par, and share")
    final.click(timeout=LONG_MS)

    credits = server.http.post("/api/daily/par", json={"day": day}).json()["credits"]
    gap = f"{credits} short of par" if credits else "level with par"
    line = shared_link(page, "Line to share")
    assert re.fullmatch(rf"Spaceport daily {day}, Class I\w*C: 0 credits, {gap} \({credits}\) .", line)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    expect(par.get_by_role("link", name="Open its ship in the lab")).to_be_visible()
    shot("daily-done")
