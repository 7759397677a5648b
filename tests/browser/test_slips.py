"""No slip of the hand costs a player anything."""

import json
import re

import pytest
from playwright.sync_api import expect

import spaceport
from support.audit import flaws
from support.cruise.page import PLANS, opened, seated
from support.cruise.page_player import PagePlayer
from support.cruise.table import Table
from support.finished import idled
from support.server import eventually
from support.shell_page import button, press_twice, prompt, question
from support.trucker.driver import SITUATION, Driver, Mouse
from support.trucker.rules import row
from support.trucker.table import FREIGHTER, built, recordable, under_construction

pytestmark = pytest.mark.browser

WARNING = "Your storage is full, so this gives you nothing."
NOTE_CLICKS_THAT_SEND = """{
    const send = WebSocket.prototype.send;
    window.clickCounts = new Set();
    WebSocket.prototype.send = function (text) {
        if (window.event?.type === 'click') clickCounts.add(window.event.detail);
        send.call(this, text);
    };
}"""


@pytest.fixture(params=[False, True], ids=["mouse", "touch"])
def touch(request):
    return request.param


@pytest.fixture
def device(new_page, touch):
    return new_page(390, 720, has_touch=True, is_mobile=True) if touch else new_page(1280, 800)


def warn_of(page, move):
    """Puts a warning on a move in every update that the page gets."""

    def connect(socket):
        def pass_on(text):
            message = json.loads(text)
            changes = message.get("changes", {}).get("views", {}).values()
            lists = [view["moves"] for view in message.get("views", ())]
            for offers in lists + [view["moves"][0] for view in changes if "moves" in view]:
                for offer in offers:
                    if offer["move"] == move:
                        offer["warning"] = WARNING
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket(re.compile("/socket$"), connect)


def buying():
    return Table().blueprints(PLANS[0]).play("place worker L2").play("act purchase-supplies")


def test_a_move_with_a_warning_is_sent_only_once_it_is_confirmed(device, touch, server, sit, shot):
    table = seated(server, buying().play("buy ads"))
    warn_of(device, "done")
    hands = opened(device, sit, table)
    stop = button(prompt(device), "Buy no more")

    press_twice(stop, touch, expect(question(device)).to_be_visible)
    expect(question(device)).to_contain_text(WARNING)
    assert flaws(device) == []
    shot(f"warning-{touch}", device)
    for key in ("Enter", "Escape"):
        device.keyboard.press(key)
        hands.rest()
        expect(question(device)).to_have_count(0)
        stop.click()
    assert table.state()["seq"] == 0

    button(question(device), "Buy no more").click()
    expect(prompt(device)).not_to_contain_text("Buy no more")
    assert table.state()["seq"] == 1


def test_a_question_goes_away_with_its_move(page, server, sit):
    table = seated(server, Table().play("place worker L2"))
    warn_of(page, "act purchase-supplies")
    opened(page, sit, table).spot("action:purchase-supplies").click()
    expect(question(page)).to_be_visible()

    table.play(0, "act acquire-blueprints")

    expect(question(page)).to_have_count(0)


def test_undo_keeps_its_place_and_counts_twice(device, touch, server, sit):
    hands = opened(device, sit, seated(server, Table().blueprints(PLANS[0])))
    hands.touch("action:purchase-supplies", "buy:ads")
    hands.press("Buy no more")
    hands.touch("action:acquire-blueprints")
    sent = list(hands.sent)

    press_twice(button(device, "Undo"), touch, hands.rest)

    expect(button(device, "Buy no more")).to_be_visible()
    assert hands.sent == sent


def test_a_second_press_does_not_land_on_the_next_button(device, touch, server, sit):
    hands = opened(device, sit, seated(server, buying().play("buy ads")))

    press_twice(button(device, "Buy no more"), touch, hands.rest)

    hands.rest()
    assert hands.sent == ["done"]


def test_a_double_press_on_next_takes_one_step(device, touch, server):
    device.goto(f"{server.url}/learn/trucker")
    device.locator('a[href^="/learn/trucker/"]').first.click()
    bar = device.get_by_role("region", name="Lesson")
    at_rest = device.locator(".lesson-bar[data-busy=false]").wait_for

    press_twice(bar.locator(".lesson-buttons button").last, touch, at_rest)

    at_rest()
    expect(bar.get_by_role("progressbar")).to_have_attribute("value", "2")


def test_a_double_click_makes_one_table(page, server):
    game = idled("cruise")
    table = server.seat(game, ["human"] + ["easy"] * (game.seats - 1))
    held = []

    def hold(route):
        held.append(route)

    page.route("**/branch", hold)
    page.goto(f"{server.url}/replay/{table.id}?move=1&from=0")

    page.locator(".replay-try").dblclick()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()

    page.wait_for_url("**/table/*")
    assert len(held) == 1


def test_a_legal_tile_is_removed_at_the_spot_check_only_when_confirmed(page, server, sit, shot):
    table = server.seat(recordable(built(FREIGHTER + "\n8,6 hold2 0020", FREIGHTER)), ["human"] * 2)
    sit(table, seats=[0])
    view = table.state(0)["view"]["players"][0]
    faulty = {square for mistake in view["mistakes"] for square in mistake["squares"]}
    legal = next(part["square"] for part in view["parts"] if part["square"] not in faulty)
    tile = page.locator(f'[data-square="{legal}"]')

    tile.click()
    expect(question(page)).to_contain_text("not part of any mistake")
    shot("warning-spot-check")
    button(question(page), "Go back").click()
    page.locator('[data-square="8,7"]').click()
    expect(question(page)).to_contain_text("You would lose 4 tiles.")
    page.keyboard.press("Escape")
    assert table.state()["seq"] == 0

    tile.click()
    button(question(page), "Remove").click()
    eventually(lambda: table.state(0)["view"]["players"][0]["lost"])


def hurry(page):
    page.evaluate("window.msBetweenPresses = 150")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_second_key_does_not_press_what_has_just_taken_the_focus(page, server, sit, key):
    hands = opened(page, sit, seated(server, buying().play("buy ads")))
    button(page, "Buy no more").press(key)
    expect(page.locator(".due:focus")).to_be_visible()
    hurry(page)

    page.keyboard.press(key)
    hands.rest()
    assert hands.sent == ["done"]

    page.keyboard.press(key)
    hands.rest()
    assert hands.sent[1].startswith("act ")


def test_a_key_that_is_held_down_presses_once(page, server, sit):
    hands = opened(page, sit, seated(server, buying().play("buy ads")))
    button(page, "Buy no more").focus()

    for _ in range(3):
        page.keyboard.down("Enter")
        expect(page.locator(".due:focus")).to_be_visible()
        hands.rest()

    assert hands.sent == ["done"]


def shipyard(server, sit, game):
    table = server.seat(recordable(game), ["human"] * game.seats)
    sit(table, seats=[0]).get_by_role("group", name="Your ship").wait_for()
    return table


def test_quick_keys_all_count_in_the_shipyard(page, server, sit):
    shipyard(server, sit, under_construction(row("pilot"), FREIGHTER))
    hurry(page)

    for returned in range(3):
        page.keyboard.press("Space")
        expect(page.locator(".shelf [data-tile]")).to_have_count(returned)
        expect(page.locator(".hand.full [data-tile], .hand.full svg").first).to_be_visible()


def test_a_ship_with_no_engine_is_finished_only_when_confirmed(page, server, sit, shot):
    table = shipyard(server, sit, under_construction(row("pilot cannon"), FREIGHTER))
    finish = page.locator(".order").first
    hurry(page)

    page.keyboard.press("Tab")
    finish.press("Enter")
    expect(question(page)).to_contain_text("Your ship has no engine")
    page.keyboard.press("Enter")
    shot("warning-no-engine")
    button(question(page), "Go back").click()
    assert table.state()["seq"] == 0

    finish.click()
    question(page).locator("[data-go-ahead]").click()
    eventually(lambda: table.state()["seq"] == 1)


class HastyCruisePlayer(PagePlayer):
    def look(self, name):
        self.seen.add(name)

    def _by_mouse(self, control):
        # A second press on a thing on the board, such as a tank, chooses it once more.
        if control.get_attribute("data-spot"):
            control.click()
            return
        answered = self.page.locator("main:not([aria-busy=true]), [data-go-ahead]").first
        press_twice(control, between=lambda: answered.wait_for(state="attached"))


class HastyTruckerHand(Mouse):
    def _press(self, control):
        if control.evaluate("(it) => it.matches('[data-square], [data-tile], .heap')"):
            super()._press(control)
        else:
            press_twice(control, between=lambda: self.page.wait_for_function(SITUATION))


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_both_games_are_played_with_every_button_pressed_twice(new_page, server, sit, faults):
    cruise, trucker = pages = new_page(reduced_motion="reduce"), new_page()
    for page in pages:
        page.add_init_script(NOTE_CLICKS_THAT_SEND)

    guest = HastyCruisePlayer(cruise, "mouse", faults, None)
    assert guest.play_out(guest.start(server, 3, "Solo against Rachel")).over
    game = spaceport.new_game("trucker", 2, 1, {"building": "turns", "flights": ["I"]})
    table = server.seat(game, ["human", "easy"], speed="instant")
    Driver(HastyTruckerHand(sit(table, trucker)), faults, lambda name: None).play()
    assert table.state(0)["view"]["stage"] == "over"

    assert [page.evaluate("[...clickCounts]") for page in pages] == [[1], [1]]
