"""Whole games through the page's own controls, with every screen checked on the way."""

import pytest
from playwright.sync_api import expect

import spaceport
from support.audit import DESK, PHONE, SMALL_PHONE, TABLET, layout_flaws, resize
from support.trucker.driver import Driver, Finger, Keyboard

pytestmark = [pytest.mark.browser, pytest.mark.slow, pytest.mark.timeout(1200)]

OTHER_TOUCH_SCREENS = (SMALL_PHONE, PHONE[::-1], TABLET, TABLET[::-1])
NO_DECISIONS = {"briefing", "tile in hand", "finishing", "pause", "final score"}


def in_turns(server, seed, **options):
    """Without a clock the game goes the same way however slow the machine is."""
    game = spaceport.new_game("trucker", 2, seed, {"building": "turns", **options})
    return server.seat(game, ["human", "easy"], speed="instant", briefings=True)


def assert_played_to_the_end(driver, table):
    view = table.state(0)["view"]
    assert view["stage"] == "over"
    assert driver.placed >= 0.75 * driver.tiles * len(view["flights"])
    assert len(set(driver.seen) - NO_DECISIONS) >= 3, driver.seen
    expect(driver.page.get_by_role("button", name="Rematch")).to_be_visible()


def test_a_whole_game_by_touch_on_a_phone(server, new_page, sit, faults, shot):
    table = in_turns(server, 2, flights=["I", "IIC"], expansions=["big"])
    page = sit(table, new_page(*PHONE, has_touch=True, is_mobile=True))

    def look_at_every_size(name):
        shot(f"touch-{name}", page)
        for size in OTHER_TOUCH_SCREENS:
            resize(page, size)
            faults.extend(f"{name} at {size}: {it}" for it in layout_flaws(page))
        resize(page, PHONE)

    driver = Driver(Finger(page), faults, look_at_every_size)
    driver.play()

    assert_played_to_the_end(driver, table)


def test_a_whole_game_by_keyboard(server, new_page, sit, faults, shot):
    table = in_turns(server, 1, flights=["I", "II"])
    page = sit(table, new_page(*DESK))

    driver = Driver(Keyboard(page), faults, lambda name: shot(f"keys-{name}", page))
    driver.play()

    assert_played_to_the_end(driver, table)
