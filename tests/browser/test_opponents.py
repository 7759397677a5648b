"""Choosing a character, meeting it at the table, and skipping the wait for it."""

import re

import pytest
from playwright.sync_api import expect

import spaceport
from spaceport import bots
from support.audit import AXE, SMALL_PHONE, flaws, resize
from support.shell_page import button

pytestmark = pytest.mark.browser

GAMES = AXE.parents[2] / "src" / "games"


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_each_character_has_a_portrait(game):
    drawn = {file.stem for file in (GAMES / game / "portraits").iterdir()}

    assert drawn == set(bots.characters(game))


def test_a_character_is_chosen_and_sits_at_the_table(server, new_page, shot):
    page, fetched = new_page(390, 844, has_touch=True), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url)
    page.get_by_role("button", name="Options").first.tap()
    expect(page.get_by_text("Easy suits a first game.")).to_be_visible()
    assert not any("orrin" in url for url in fetched)

    button(page, "Level and character of bot 2").tap()
    page.get_by_role("radio", name=re.compile("^Easy")).press("ArrowDown")
    page.get_by_role("radio", name="Orrin Bask").tap()
    resize(page, SMALL_PHONE)
    shot("opponent", page)
    assert flaws(page) == []
    button(page, "Done").tap()
    expect(page.get_by_label("Seat 2", exact=True).first).to_have_value("steady")
    button(page, "Start the game").tap()

    page.wait_for_url("**/table/*")
    table = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()["table"]
    assert (table["seats"][1]["kind"], table["seats"][1]["name"]) == ("steady-orrin", "Orrin Bask")
    button(page, "Rivals").tap()
    expect(page.locator(".ui-face").first).to_have_css("background-image", re.compile("orrin"))


@pytest.mark.parametrize("by", ["key", pytest.param("finger", marks=pytest.mark.slow)])
def test_a_finished_player_skips_the_wait(server, sit, new_page, shot, by):
    page = new_page(390, 844, has_touch=True) if by == "finger" else new_page()
    game = spaceport.new_game("trucker", 2, 1, {"flights": "I", "hourglass": "180"})
    game.play(0, "finish 1")
    sit(server.seat(game, ["human", "easy-gran"]), page)
    skip = button(page, "Skip the wait")
    expect(skip).to_be_visible()
    shot(f"skip-{by}", page)

    skip.tap() if by == "finger" else page.keyboard.press("w")

    expect(page.locator(".ui-stage.flight")).to_be_visible()
