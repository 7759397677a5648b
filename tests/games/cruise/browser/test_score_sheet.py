"""The score sheet, on a phone."""

import pytest
from playwright.sync_api import expect

from support.shell_page import button

pytestmark = pytest.mark.browser


@pytest.fixture
def phone(new_page):
    return new_page(390, 844, has_touch=True, is_mobile=True)


def field(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def test_a_game_is_scored_across_a_reload_and_its_tie_is_broken(server, phone):
    phone.goto(server.url)
    phone.get_by_role("link", name="Score sheet").tap()
    phone.get_by_label("Name").fill("<b>Ada</b>")
    field(phone, "VP so far").fill("40")
    field(phone, "Reputation").fill("99")
    expect(field(phone, "Reputation")).to_have_value("18")
    for _ in range(3):
        button(phone, "Money: one more").tap()
    phone.get_by_label("Ship 1: Has launched").uncheck()
    button(phone, "Next player").tap()
    field(phone, "VP so far").fill("51")
    button(phone, "Cubes in section 3: one more").tap()

    phone.reload()
    button(phone, "Result").tap()

    # 40, 1 for leftovers, 1 at the meeting, 15 for reputation and -5, against 51 and 1.
    result = phone.get_by_role("region", name="Result")
    expect(result).to_contain_text("Player 2 wins with 52 VP")
    expect(result).to_contain_text("Player 2 and <b>Ada</b> are tied")
    expect(result).to_contain_text("is ahead on progress cubes")
    expect(result.get_by_role("row", name="Cockpits").get_by_role("cell")).to_have_text(["0", "−5"])
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.slow
def test_a_damaged_sheet_opens_and_clearing_keeps_the_names(server, phone):
    kept = '[{"name": "Ada", "vp": 7, "wings": 40, "ships": [null, 3]}, "junk", null]'
    phone.add_init_script(f"if (location.host) localStorage['spaceport.score-sheet'] = {kept!r}")
    phone.goto(f"{server.url}/score-sheet")
    players = phone.get_by_role("navigation").locator("button:has(b)")
    expect(players).to_have_text(["Ada 11 VP", "Player 2 1 VP", "Player 3 1 VP"])

    button(phone, "Clear the sheet").tap()
    button(phone.get_by_role("dialog"), "Clear").tap()

    expect(players).to_have_text(["Ada 1 VP", "Player 2 1 VP", "Player 3 1 VP"])


def test_a_number_is_left_alone_while_it_is_typed(server, page):
    page.goto(f"{server.url}/score-sheet")
    points = field(page, "VP so far")
    points.fill("87")

    for left in ("8", ""):
        page.keyboard.press("Backspace")
        expect(points).to_have_value(left)
    points.blur()
    expect(points).to_have_value("0")

    points.focus()
    page.keyboard.type("1.5")
    expect(points).to_have_value("1.5")
    points.blur()
    expect(points).to_have_value("1")
