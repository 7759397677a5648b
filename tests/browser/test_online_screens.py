"""Every screen of playing with friends, in both games, on a desk and on a phone."""

import pytest
from playwright.sync_api import expect

from support.shell_page import (
    accept,
    bar,
    button,
    from_menu,
    game_until,
    get_ready,
    invite_friends,
    resign,
    say,
    turn_ending,
)

pytestmark = pytest.mark.browser


@pytest.mark.slow
@pytest.mark.parametrize("game", ["Galactic Cruise", "Galaxy Trucker"])
@pytest.mark.parametrize("size", [(1440, 900), (390, 844)])
def test_the_screens_fit_and_chat_covers_no_play(new_page, server, shot, size, game):
    host, friend = new_page(*size), new_page(*size)

    def look(name, page=host):
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        shot(f"{game.split()[1].lower()}-{name}-{size[0]}", page)

    link = invite_friends(host, server.url, game)
    friend.goto(link)
    expect(button(friend, "Take a seat")).to_be_in_viewport(ratio=1)
    look("invited", friend)
    accept(friend, link, "Bartholomew")
    say(friend, "Ready when you are. Shall we add a clock?")
    button(host, "Change").click()
    host.get_by_role("radio", name="3 min").check()
    look("options")
    button(host, "Save").click()
    host.get_by_role("combobox", name="Seat 3").select_option("easy")
    expect(button(host, "Start with 3 players")).to_be_visible()
    host.evaluate("scrollTo(0, 0)")
    look("waiting")
    button(host, "Start with 3 players").click()
    if game == "Galaxy Trucker":
        get_ready(host, friend)
    button(friend, "Chat").click()
    say(friend, "Good luck!")
    expect(button(host, "Chat, 1 unread")).to_be_visible()
    look("bar")

    chat = friend.get_by_role("region", name="Chat").bounding_box()
    play = friend.locator(".ui-stage").bounding_box()
    assert play["x"] + play["width"] <= chat["x"] or chat["y"] + chat["height"] <= play["y"]
    look("chat", friend)
    from_menu(friend, "Let a bot play for me")
    expect(button(friend, "Take my seat back")).to_be_in_viewport(ratio=1)
    look("stand-in", friend)
    button(friend, "Take my seat back").click()
    button(host, "Menu").click()
    look("menu")
    for entry, last in (("Players", "Copy"), ("Play on another device", "Copy"), ("Resign",) * 2):
        host.keyboard.press("Escape")
        from_menu(host, entry)
        expect(button(host, last)).to_be_enabled()
        expect(button(host, last)).to_be_in_viewport(ratio=1)
        look(entry.split()[-1].lower())
    button(host, "Resign").click()
    resign(friend)
    expect(button(host.get_by_role("dialog"), "Rematch")).to_be_in_viewport(ratio=1)
    look("conceded")


def test_a_long_name_in_the_bar_gives_way_to_a_short_one(new_page, server, sit, shot):
    table = server.seat(game_until(turn_ending, 2), ["human"] * 2, names=["W" * 24, "Bo"])
    page = sit(table, new_page(360, 600), [0])

    assert bar(page).get_by_text("Bo").evaluate("name => name.scrollWidth <= name.clientWidth")
    shot("bar-long-name", page)
