"""Tips in a player's first games. All other browser tests have them off."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spaceport
from spaceport.coach.lessons import find
from spaceport.coach.lessons.session import LessonSession
from support.audit import DESK, SMALL_PHONE, flaws, layout_flaws, resize
from support.players import new_player
from support.server import Seated
from support.shell_page import button
from support.trucker.rules import row
from support.trucker.table import building, flying, recordable, reveal

GAMES = Path(__file__).parents[2] / "web/src/games"
HEIGHTS = """(bar, texts) => {
    const words = bar.querySelector('p').firstChild;
    const heights = [...texts, words.data].map((text) => ((words.data = text), bar.offsetHeight));
    return [...new Set(heights)];
}"""


def fields(game, name):
    source = (GAMES / game / "tips.ts").read_text(encoding="utf-8")
    return re.findall(rf'^    {name}: "?(.+?)"?,$', source, re.MULTILINE)


def test_every_action_and_kind_of_card_has_a_tip():
    actions = spaceport.new_game("cruise", seats=2, seed=0).spec.catalogue()["actions"]
    cards = building().spec.catalogue()["cards"]

    assert {f'action("{action}")' for action in actions} <= set(fields("cruise", "matters"))
    assert {f'card("{card["kind"]}")' for card in cards} <= set(fields("trucker", "matters"))


@pytest.mark.browser
def test_tips_come_once_each_beside_the_table_and_can_be_switched_off(server, new_page, sit, shot):
    page = new_page(tips=True, has_touch=True)
    tip = page.get_by_role("region", name="Tip", exact=True)

    def look(name):
        """The longest of the tips would not make the bar taller, and so move the table."""
        for size in (DESK, SMALL_PHONE):
            resize(page, size)
            shot(f"tip-{name}-{size[0]}", page)
            assert (flaws if (name, size) == ("cruise", SMALL_PHONE) else layout_flaws)(page) == []
            stage, bar = page.locator(".ui-stage-frame").bounding_box(), tip.bounding_box()
            assert stage["y"] + stage["height"] <= bar["y"]
            assert tip.evaluate(HEIGHTS, fields(name, "text")) == [bar["height"]]

    game = spaceport.new_game("cruise", seats=2, seed=3)
    sit(server.seat(game, ["human", "human"]), page, game.to_move)
    expect(tip).to_contain_text("Your first development is free")
    expect(tip.locator(":focus")).to_have_count(0)
    look("cruise")
    button(tip, "Got it").tap()
    expect(tip).to_contain_text("light bulb")
    expect(button(tip, "Got it")).to_have_css("background-image", "none")  # No tint is left.
    assert page.evaluate("localStorage['spaceport.tips.seen']") == '["cruise/first-development"]'
    button(page, "Hint").click()
    expect(tip).to_have_count(0)

    table = server.seat(recordable(building(hourglass="180")), ["human", "human"])
    sit(table, page, [0])
    expect(button(page, "Draw a tile")).to_be_visible()
    expect(tip).to_have_count(0)
    resize(page, DESK)
    expect(tip).to_contain_text("You may turn a tile")
    button(tip, "No more tips").press("Tab")
    page.keyboard.press("Enter")
    expect(tip).to_contain_text("two tiles aside")
    button(tip, "No more tips").click()
    expect(tip).to_have_count(0)
    button(page, "Menu").click()
    page.get_by_role("checkbox", name="Tips").check()
    shot("tip-menu", page)
    page.keyboard.press("Escape")
    expect(tip).to_contain_text("two tiles aside")

    game = flying(row("pilot", "I"))
    reveal(game, "planets")
    sit(server.seat(recordable(game), ["human", "human"]), page, [0])
    expect(tip).to_contain_text("Each planet takes one ship")
    look("trucker")


def seated_at(server, lesson, step, *moves):
    game = LessonSession(find(lesson), step, moves).game
    return server.seat(recordable(game), ["human"] * game.seats)


@pytest.mark.browser
def test_on_a_low_phone_a_tip_takes_no_room_from_the_ship_or_the_choices(server, new_page, sit):
    page = new_page(*SMALL_PHONE, tips=True, has_touch=True)
    tip = page.get_by_role("region", name="Tip", exact=True)

    sit(seated_at(server, "free-moves", 8, "launch ship1 worker"), page, [0])
    expect(tip).to_contain_text("last minute")
    expect(page.locator("main .open .glow").first).to_be_in_viewport(ratio=0.9)

    def room():
        assert layout_flaws(page) == []
        square = page.locator(".ship-area [data-square]").first.bounding_box()
        choices, body = (page.locator(each).bounding_box() for each in (".choices", ".prompt-body"))
        return square["width"], min(choices["height"], body["y"] + body["height"] - choices["y"])

    sit(seated_at(server, "first-flight", 4), page, [0])
    expect(tip).to_contain_text("Each planet")
    with_tip = room()
    button(tip, "No more tips").tap()
    expect(tip).to_have_count(0)

    assert all(now >= 0.9 * without for now, without in zip(with_tip, room(), strict=True))


@pytest.mark.browser
def test_a_challenge_has_tips(server, new_page, sit):
    player = new_player(server)
    job = player.ask("campaign/jobs", {"job": "first-delivery", "building": "turns"})
    page = new_page(tips=True)
    cookies = player.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])
    sit(Seated(server, **job), page)

    expect(page.get_by_role("region", name="Tip", exact=True)).to_contain_text("turn a tile")
