"""Playing without a mouse, without sight and without motion."""

import re

import pytest
from playwright.sync_api import expect

from support.cruise.page import PageDriver, opened, ready_to_launch, seated
from support.cruise.table import Table
from support.server import eventually
from support.shell_page import button, prompt
from support.trucker.table import (
    FREIGHTER,
    fire,
    flying,
    recordable,
    reveal,
    take_tile,
    under_construction,
)

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
MOST_TABS = 120
MOVING = """() => document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().activeDuration > 0)
    .filter((each) => each.effect.getKeyframes()
        .some((frame) => ['translate', 'scale', 'rotate', 'transform'].some((way) => way in frame)))
    .map((each) => each.animationName ?? 'scripted')"""


def by_keys(control):
    """Reaches the control with Tab alone, as a person must, and presses Enter."""
    wanted = control.element_handle()
    for _ in range(MOST_TABS):
        if wanted.evaluate("control => control === document.activeElement"):
            return control.page.keyboard.press("Enter")
        control.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}.")


def by_touch(control):
    control.tap()


@pytest.fixture(params=[by_keys, by_touch])
def press(request):
    return request.param


@pytest.fixture
def device(new_page, press):
    return new_page(**PHONE) if press is by_touch else new_page()


def join(server, sit, game, page=None):
    table = server.seat(recordable(game), ["human", "human"])
    sit(table, page, [0])
    return table


def own(table):
    return table.state(0)["view"]["players"][0]


def test_a_turn_of_cruise(device, press, server, sit):
    hands = PageDriver(device, press)
    sit(seated(server, Table()), device, [0])
    hands.rest()
    turn = ["place worker L4", "act gain-resources", "draw 1 fuel", "done", "end"]

    for move in turn:
        hands.make(move)

    assert hands.sent == turn
    expect(prompt(device)).to_contain_text("Mara")


def test_a_ship_is_finished_and_crewed(device, press, server, sit):
    game = under_construction(FREIGHTER, hourglass="180")
    take_tile(game, 0, "cannon", "0010")
    game.play(0, "return")
    table = join(server, sit, game, device)

    press(button(device, "Take cannon"))
    press(button(device, "Set aside"))
    eventually(lambda: own(table)["builder"]["aside"][0])
    if press is by_touch:
        press(button(device.get_by_role("navigation"), "Finish"))
    press(button(device, "Finish with order tile 1"))
    eventually(lambda: own(table)["order"] == 1)
    table.play(1, "finish 2")
    expect(device.get_by_role("region", name="Your decision")).to_contain_text("Take an alien")
    press(device.locator('[data-square="8,7"]'))
    if press is by_touch:
        press(device.locator('[data-square="8,7"]'))

    eventually(lambda: "purple" in [part.get("alien") for part in own(table)["parts"]])


def test_a_tile_is_placed(device, press, server, sit):
    game = under_construction("class: I\n7,7 pilot 3333", hourglass="180")
    take_tile(game, 0, "cannon", "0010")
    table = join(server, sit, game, device)

    press(button(device, "Place at 7,6"))

    eventually(lambda: len(own(table)["parts"]) == 2)


def test_a_card_is_answered(device, press, server, sit):
    game = flying(FREIGHTER)
    reveal(game, "slavers")
    table = join(server, sit, game, device)

    for _ in range(1 + (press is by_touch)):
        press(device.locator('[data-square="8,7"]'))

    eventually(lambda: own(table)["figures"]["crew"] < 4)


def test_the_ring_is_read_as_places_workers_and_links(page, server, sit):
    table = seated(server, Table().worker(1, "L1").develop(1, "E12"))
    opened(page, sit, table)
    ring = page.get_by_role("list", name="Places and links").get_by_role("listitem")

    expect(ring).to_have_count(12)
    expect(ring.nth(0)).to_have_text(re.compile(r"Sunset Tower: Build .*Mara's worker stands here"))
    expect(ring.nth(1)).to_contain_text("Sunset Tower–Pavilion link: built by Mara. The fee is 2.")
    expect(ring.nth(3)).to_contain_text("not built")
    table.play(0, "place worker L2")
    expect(ring.nth(2)).to_contain_text("Your worker stands here")
    expect(page.get_by_role("log", name="What just happened")).to_contain_text("Pavilion")


def test_a_ship_is_read_as_its_tiles_and_the_aim_is_spoken(page, server, sit):
    game = under_construction(FREIGHTER, hourglass="180")
    take_tile(game, 0, "cannon", "0010")
    join(server, sit, game)
    ship = page.get_by_role("list", name="Your ship")
    spoken = page.locator(".ship-area [aria-live]")

    expect(ship).to_contain_text(
        "6,7: Shield, covering left and front. "
        "Connectors: front smooth, right universal, rear simple, left universal."
    )
    expect(ship).to_contain_text("Empty squares: 7,5; 6,6; 8,6;")
    expect(spoken).to_contain_text("Holding: Cannon, facing front. Connectors: front smooth")
    page.keyboard.press("ArrowUp")
    expect(spoken).to_contain_text(re.compile(r"Aimed at \d,\d: Empty"))


def test_a_decision_in_flight_is_announced(page, server, sit):
    game = flying(FREIGHTER)
    fire(game, "light-fire", "left", 3, 4)
    join(server, sit, game)

    expect(page.locator(".flight > [aria-live]")).to_contain_text("Light fire from the left")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_those_who_ask_for_less_motion(new_page, server, sit, motion, moves):
    page = new_page(speed="slow", reduced_motion=motion)
    join(server, sit, flying(FREIGHTER), page)
    expect(page.get_by_role("group", name="Your ship")).to_be_visible()
    assert bool(page.evaluate(MOVING)) == moves

    opened(page, sit, seated(server, ready_to_launch())).press("Launch Ship 1")
    assert moves or page.evaluate(MOVING) == []


def test_a_stepper_that_can_go_no_further_says_why(page, server, sit):
    table = ready_to_launch().hand("last-minute-purchase")
    table.play("launch ship1 worker", "board relaxing ticket", "done", "play last-minute-purchase")
    opened(page, sit, seated(server, table))

    button(page, "Pay more fuel").click(force=True)

    expect(page.get_by_role("alertdialog")).to_contain_text(
        "no way to pay what is due uses one more"
    )


def test_an_outcome_is_not_told_before_the_threat_lands(new_page, server, sit):
    game = flying(FREIGHTER)
    fire(game, "light-fire", "left", 3, 4, seats=(1,))
    page = new_page(speed="slow")
    table = join(server, sit, game, page)
    chip = page.get_by_role("region", name="Rivals").locator(".rival > .chip")
    expect(chip).to_have_text("Deciding…")
    page.evaluate(
        """() => {
            window.told = [];
            const note = () => told.push(document.querySelector('.rival > .chip').textContent);
            const changes = { subtree: true, childList: true, characterData: true };
            new MutationObserver(note).observe(document.querySelector('.rivals'), changes);
        }"""
    )

    table.play(1, "brace")

    page.wait_for_function("() => told.some((text) => !text.endsWith('…'))")
    assert next(text for text in page.evaluate("told") if text != "Deciding…") == "Incoming…"
