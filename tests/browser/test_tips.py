"""Tips in a player's first games. All other browser tests have them off."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spaceport
from support.audit import DESK, SMALL_PHONE, flaws, layout_flaws, resize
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
