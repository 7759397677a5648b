"""Touching what cannot be used says why, by mouse, by finger and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from spaceport import registry
from support.cruise.page import opened, seated
from support.cruise.table import Table
from support.shell_page import button
from support.trucker import table as trucker

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PHONE = {"width": 390, "height": 844, "has_touch": True}
SHIP = "class: I\n7,7 pilot 3333\n8,7 battery2 0003\n7,8 engine 1000"


def why_not(page):
    return page.get_by_role("alertdialog", name="Why not?")


def marked_rule(page):
    return page.get_by_role("dialog", name="Rules").locator("[aria-current=location]")


def square(page, name):
    return page.locator(f'.ship-area [data-square="{name}"]')


def truck(server, sit, page, game):
    sit(server.seat(trucker.recordable(game), ["human", "human"]), page, [0])


def test_a_click_in_cruise_names_what_is_missing_and_leads_to_the_rule(page, server, sit, shot):
    hands = opened(page, sit, seated(server, Table().hand("hiring-bonus")))

    hands.spot("blueprint:casino").click(force=True)
    expect(why_not(page)).to_contain_text("Acquire Blueprints (Pavilion)")
    shot("why-cruise")
    button(why_not(page), "Read rule").click()
    expect(marked_rule(page)).to_contain_text("GC-8.1")
    page.keyboard.press("Escape")

    hands.touch("card:hiring-bonus")
    expect(page.get_by_role("dialog", name="Hiring Bonus")).to_contain_text("not the moment")
    page.keyboard.press("Escape")

    button(page, "Open Mara's board").click()
    page.get_by_role("dialog").get_by_role("button", name="Ship 1").click(force=True)
    expect(why_not(page)).to_contain_text("a rival's board")
    button(why_not(page), "Read rule").click()
    expect(marked_rule(page)).to_be_visible()
    assert hands.sent == []


def test_the_keyboard_reaches_idle_things_in_a_rivals_turn(page, server, sit):
    hands = opened(page, sit, seated(server, Table(turn=1)))

    hands.spot("location:L1").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(why_not(page)).to_contain_text("Mara is choosing what to do")
    page.keyboard.press("Escape")
    expect(why_not(page)).to_have_count(0)
    expect(page.locator('[data-spot^="action:"]:focus')).to_have_count(1)

    page.keyboard.press("Enter")
    expect(button(why_not(page), "Read rule")).to_be_focused()
    page.keyboard.press("Enter")
    expect(marked_rule(page)).to_contain_text("GC-5.8")


def test_a_tap_in_cruise_gives_the_reason_until_the_next_tap(new_page, server, sit, shot):
    page = new_page(**PHONE)
    hands = opened(page, sit, seated(server, Table().worker(0, "L2")))

    hands.spot("location:L2").tap(force=True)
    expect(why_not(page)).to_contain_text("One of your own workers is there")
    shot("why-cruise-phone", page)
    button(page, "Market").tap()
    expect(why_not(page)).to_have_count(0)


def test_a_builder_hears_why_by_mouse_and_by_key(page, server, sit, shot):
    truck(server, sit, page, trucker.under_construction(SHIP))

    square(page, "7,8").click()
    expect(page.get_by_role("alert")).to_contain_text("This tile is fixed")
    page.keyboard.press("s")
    expect(page.get_by_role("alert")).to_contain_text("You hold no tile")
    page.keyboard.press("Space")
    expect(page.get_by_text("In hand:")).to_be_visible()
    button(page, "Finish with order tile 1").click(force=True)
    expect(why_not(page)).to_contain_text("Empty your hand first")
    shot("why-building")
    button(why_not(page), "Read rule").click()
    expect(marked_rule(page)).to_contain_text("GT-6.11")


def test_in_flight_a_tile_says_when_it_is_used(new_page, server, sit, shot):
    page = new_page(**PHONE)
    truck(server, sit, page, trucker.flying(SHIP, building="turns"))

    square(page, "8,7").tap(force=True)
    expect(why_not(page)).to_contain_text("Cells are spent only when a card calls")
    shot("why-flight-phone", page)

    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(why_not(page)).to_contain_text("The crew stays in its cabins")
    page.keyboard.press("Enter")
    expect(marked_rule(page)).to_contain_text("GT-13.3")


@pytest.mark.parametrize(
    ("game", "groups", "query", "first", "rule"),
    [
        (
            "cruise",
            ("cards", "technologies", "cockpits", "blueprints"),
            "space el",
            "Space Elevator",
            "GC-14.9",
        ),
        ("trucker", ("kinds", "cards"), "shield", "Shield", "GT-5.5"),
    ],
)
def test_every_component_is_found_with_its_picture_from_inside_a_game(
    page, server, sit, shot, game, groups, query, first, rule
):
    sit(server.create(game, ["human", "human"]), page, [0])
    button(page, "Rules").click()
    rules = page.get_by_role("dialog", name="Rules")

    rules.get_by_role("searchbox").fill(query)
    best = rules.get_by_role("figure").first
    expect(best).to_have_accessible_name(re.compile(f"^{first}"))
    shot(f"search-{game}")
    button(best, rule).click()
    expect(marked_rule(page)).to_contain_text(rule)

    button(rules, "Components in pictures").click()
    expect(rules.get_by_role("heading", name="Components in pictures")).to_be_visible()
    shot(f"gallery-{game}")
    pictured = "\n".join(rules.locator("figure:has(> div svg) b").all_inner_texts())
    catalogue = registry.spec(game).catalogue()
    for group in groups:
        entries = catalogue[group]
        for entry in entries.values() if isinstance(entries, dict) else entries:
            assert (entry.get("name") or entry.get("label") or entry["title"]) in pictured
