"""A solo game against Rachel: starting it, following her, and playing it to the end."""

import re

import pytest
from playwright.sync_api import expect

import spaceport
from support.cruise.page import opened, play_by_touch, seated
from support.cruise.solo import RACHEL, SoloTable

pytestmark = pytest.mark.browser


def busy_turn():
    """One ship flies on; she then builds on a link, launches another ship and meets two goals."""
    table = SoloTable("hard+").fleet(3, 2, 0).expert(RACHEL).cards(4, 1, following=11)
    return table.in_space(11, "AF", token="gray-ads", seat=RACHEL).give(RACHEL, reputation=7)


def at(page, sit, server, table):
    return opened(page, sit, seated(server, table))


def recap(page):
    return page.get_by_role("region", name="Rachel's turn")


def panel(page):
    return page.get_by_role("region", name="Rachel", exact=True)


def cruise_poster(page, server):
    page.goto(server.url)
    return page.get_by_role("article", name="Galactic Cruise")


def test_one_click_starts_a_solo_game(page, server, shot):
    start = cruise_poster(page, server).get_by_role("button", name="Solo against Rachel")
    expect(start).to_be_visible()
    shot("solo-home")

    start.click()

    expect(panel(page)).to_contain_text("Medium")
    expect(page.get_by_role("region", name="Log")).to_contain_text("Rachel built a development")
    assert not panel(page).get_by_label(re.compile(r"money|\bads?\b|food|oxygen|fuel")).count()
    shot("solo-start")


def test_the_options_follow_the_number_of_seats(page, server, shot):
    cruise_poster(page, server).get_by_role("button", name="Options").click()
    level, first = (page.get_by_role("group", name=name) for name in ("Rachel's level", "First"))
    players = page.get_by_role("group", name="Players")

    expect(first.locator("label")).to_have_text(["At random", "Seat 1", "Seat 2", "Seat 3"])
    expect(level).to_have_count(0)
    first.get_by_text("Seat 3").click()
    players.get_by_text("Solo against Rachel").click()
    level.get_by_text("Hard+").click()
    page.get_by_text("Introductory").click()
    expect(first).to_have_count(0)
    expect(level).to_contain_text("fan-made app")
    expect(page.get_by_role("group", name="Setup")).to_contain_text("stand-ins")
    shot("solo-lobby")
    players.get_by_text("2", exact=True).click()
    page.get_by_role("button", name="Start the game").click()

    expect(page.get_by_role("button", name="Open Vega's board")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (1440, 900), (390, 844)], ids=str)
def test_her_turn_is_told_part_by_part_until_the_next_move(new_page, sit, server, shot, size):
    page = new_page(*size)
    hands = at(page, sit, server, busy_turn().track(first=[0] * 3, meetings=1))

    hands.make("end")

    parts = recap(page).locator("[aria-expanded]")
    expect(parts).to_have_text(["Ships", "Develop Network", "Launch", "Goal"])
    shot(f"solo-folded-{size[0]}", page)
    parts.nth(1).click()
    expect(recap(page)).to_contain_text("passed over Hire Expert: no expert cost 3 or less")
    expect(recap(page).get_by_label("Rachel's card: Hire Expert")).to_be_visible()
    shot(f"solo-told-{size[0]}", page)
    hands.make("meeting")
    expect(recap(page)).to_have_count(0)

    if size[0] < 900:
        hands.press("Rachel")
    expect(panel(page).get_by_label("Rachel's card: Launch (2+ segments)")).to_be_visible()
    expect(panel(page).get_by_label("Support card: Sky Terrace, 5 or 2")).to_be_visible()
    expect(panel(page).get_by_label("Her goal, Developments: 1 of 5")).to_be_visible()
    expect(panel(page).get_by_label("Her goal, Segments: done")).to_be_visible()
    shot(f"solo-panel-{size[0]}", page)
    hands.press("Open Rachel's board")
    expect(page.get_by_role("dialog")).to_contain_text("1 VP plus its segments")
    shot(f"solo-board-{size[0]}", page)


@pytest.mark.slow
def test_the_telling_runs_by_itself_and_then_folds_away(new_page, sit, server):
    page = new_page(speed="fast")
    hands = at(page, sit, server, SoloTable().cards(3, 9))

    hands.make("end")

    expect(recap(page)).to_contain_text("started her at blueprint 3 from the top")
    expect(recap(page)).to_contain_text("She chose Draw Agenda Cards")
    expect(recap(page).locator("[aria-expanded=false]")).to_have_count(2)


def test_her_developments_fee_is_shown_to_go_to_the_bank(page, sit, server):
    table = SoloTable().develop(RACHEL, "T1").persons_turn()

    at(page, sit, server, table).spot("area:T1").hover(force=True)

    expect(page.get_by_role("tooltip")).to_contain_text("Fee 2: 2 to the bank")


def test_her_win_is_named_on_the_score_sheet_and_the_home_page(page, sit, server, shot):
    table = SoloTable().give(RACHEL, vp=40).last_turn().persons_turn().play("meeting", "done")

    at(page, sit, server, table).make("end")

    expect(page.get_by_role("dialog")).to_contain_text("Rachel wins")
    shot("solo-lost")
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Your games")).to_contain_text("Rachel wins")


@pytest.mark.slow
def test_a_whole_solo_game_is_played_by_clicking(page, sit, server, shot):
    game = spaceport.new_game("cruise", 1, seed=11)

    play_by_touch(page, sit, server, game, until=lambda game: game.over)

    sheet = page.get_by_role("dialog")
    totals = sheet.get_by_role("row", name="Total").get_by_role("cell")
    expect(totals).to_have_text([str(score) for score in game.scores])
    expect(sheet).to_contain_text("You win" if game.winners else "Rachel wins")
    assert game.statistics()["launches"][0] >= 1
    shot("solo-final")
