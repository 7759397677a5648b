"""axe-core finds nothing on any screen. As in all these tests, the console must stay clean too."""

import json

import pytest
from playwright.sync_api import expect

import spaceport
from support.audit import DESK, PHONE, TABLET, Auditor, flaws
from support.cruise.page import crowded, opened, ready_to_launch, seated
from support.cruise.solo import SoloTable
from support.cruise.table import Table
from support.puzzles import first_of
from support.recorded import FOLDER
from support.shell_page import accept, button, from_menu, invite_friends, say
from support.trucker.table import (
    FREIGHTER,
    built,
    end_flight,
    fire,
    flying,
    recordable,
    reveal,
    set_contents,
    take_tile,
    under_construction,
)
from support.trucker.table import building as new_yard

pytestmark = pytest.mark.browser
slow = pytest.mark.slow

ALL_SIZES = (DESK, TABLET, PHONE)


@pytest.fixture
def audit(page, faults, shot):
    return Auditor(page, faults, shot)


def dialog(page):
    found = page.get_by_role("dialog")
    expect(found).to_be_visible()
    return found


def audit_dialog(audit, name):
    dialog(audit.page)
    audit(name)
    audit.page.keyboard.press("Escape")


def finished(name):
    return spaceport.load(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))


def test_the_audit_notices_what_it_is_there_for(new_page):
    page = new_page(*PHONE, has_touch=True)
    page.set_content(
        """<p style="width: 20px; overflow: hidden">Unabridged</p><p>{0} takes slot1</p>
        <p style="height: 20px; width: 50px; overflow: auto">Stops in mid sentence</p>
        <button style="width: 12px; height: 12px; padding: 0" aria-label="Tiny"></button>
        <button style="width: 200vw"></button>
        <button style="position: fixed; top: 900px">Lost</button>
        <button style="position: fixed; top: 300px">Hidden</button>
        <div style="position: fixed; inset: 280px 0 0"></div>"""
    )

    found = flaws(page)

    assert any(flaw.startswith("button-name") for flaw in found)
    assert set(found) >= {
        "clipped text: Lost",
        "clipped text: Stops in mid sentence",
        "clipped text: Unabridged",
        "covered: Hidden",
        "off screen: Lost",
        "raw identifier: slot1",
        "raw identifier: {0}",
        "the page scrolls sideways",
        "too small: Tiny",
    }


def test_the_home_page(page, server, audit):
    page.goto(server.url)
    expect(button(page, "Play now")).to_be_visible()
    audit("home", ALL_SIZES)


@slow
@pytest.mark.parametrize("game", ["Cruise", "Trucker"])
def test_the_options_and_the_rules(page, server, audit, game):
    page.goto(server.url)
    poster = page.get_by_role("article", name=game)
    button(poster, "Options").click()
    expect(page.get_by_text("Introductory" if game == "Cruise" else "Load a board")).to_be_visible()
    audit_dialog(audit, f"options-{game}")
    button(poster, "Rules").click()
    expect(page.get_by_role("searchbox")).to_be_visible()
    audit_dialog(audit, f"rules-{game}")


@slow
def test_the_way_to_a_game_with_friends(page, new_page, server, audit, faults, shot):
    link, friend = invite_friends(page, server.url), new_page()
    friend.goto(link)
    expect(button(friend, "Take a seat")).to_be_visible()
    Auditor(friend, faults, shot)("invited")
    accept(friend, link, "Bartholomew")
    say(friend, "Ready when you are.")
    expect(page.get_by_text("Ready when you are.")).to_be_visible()
    audit("waiting-room", ALL_SIZES)
    friend.close()
    button(page, "Start with").click()
    button(page, "Chat").click()
    audit("chat")
    button(page, "Menu").click()
    audit_dialog(audit, "menu")
    for entry in ("Players", "Play on another device", "Resign", "Log"):
        from_menu(page, entry)
        audit_dialog(audit, entry.split()[-1].lower())


@slow
def test_a_turn_of_cruise(page, sit, server, audit):
    table = crowded().play("advance ship1", "done", "done", "place worker L4")
    hands = opened(page, sit, seated(server, table))
    audit("cruise", ALL_SIZES, tabs=True)
    button(page, "Open Theo's board").click()
    audit_dialog(audit, "cruise-rival")
    button(page, "Scores").click()
    audit_dialog(audit, "cruise-scores")
    hands.spot("location:L2").click(force=True)
    expect(page.get_by_role("alertdialog")).to_be_visible()
    audit("cruise-why-not", [DESK])
    page.keyboard.press("Escape")
    hands.touch("action:gain-resources")
    audit("cruise-action")


@slow
def test_a_launch_and_its_payment(page, sit, server, audit):
    table = ready_to_launch().hand("last-minute-purchase")
    table.play("launch ship1 worker", "board relaxing ticket", "done", "play last-minute-purchase")
    opened(page, sit, seated(server, table))
    audit("cruise-launch", ALL_SIZES)


@slow
def test_a_shared_screen_and_an_annual_meeting(page, sit, server, audit):
    table = Table()
    table.state.cubes[0] = (0, 0, 1, 2)
    hands = opened(page, sit, seated(server, table.play("meeting", "done")), seats=(0, 1, 2))
    audit("hand-over")
    hands.press("I am Ada")
    hands.make("end")
    expect(button(page, "On to year 2")).to_be_visible()
    audit("annual-meeting")


@slow
def test_a_solo_turn_and_its_hint(page, sit, server, audit):
    hands = opened(page, sit, seated(server, SoloTable("hard+").fleet(3, 2, 0).cards(4, 1)))
    hands.make("end")
    expect(page.get_by_role("region", name="Rachel's turn")).to_be_visible()
    audit("solo")
    button(page, "Hint").click()
    expect(page.get_by_role("list", name="The hard bot's plan")).to_be_visible()
    audit("hint")


def join(server, sit, game):
    page = sit(server.seat(recordable(game), ["human"] * game.seats), seats=[0])
    expect(page.get_by_role("group", name="Your ship")).to_be_visible()


@slow
def test_building(page, sit, server, audit):
    game = under_construction(*[FREIGHTER] * 4, hourglass="180")
    take_tile(game, 0, "cabin", "2121")
    join(server, sit, game)
    audit("building", ALL_SIZES, tabs=True)
    button(page, "Look at").first.click()
    audit_dialog(audit, "rival-ship")


@slow
@pytest.mark.parametrize("ship_class", ["IIIC", "IVC"])
def test_building_a_latest_model(sit, server, audit, ship_class):
    join(server, sit, new_yard(ship_class, seats=4, hourglass="180"))
    audit(f"building-{ship_class}")


@slow
def test_the_spot_check(sit, server, audit):
    join(server, sit, built(FREIGHTER + "\n8,6 hold2 0020", FREIGHTER))
    audit("spot-check")


@slow
def test_a_flight_and_its_settlement(sit, server, audit):
    attacked, trading, landed = (flying(*[FREIGHTER] * 4, later="II") for _ in range(3))
    fire(attacked, "light-fire", "left", 3, 4)
    join(server, sit, attacked)
    audit("attack", ALL_SIZES, tabs=True)
    reveal(trading, "planets")
    join(server, sit, trading)
    audit("planets")
    set_contents(landed, 0, "8,8", goods="yb")
    end_flight(landed)
    join(server, sit, landed)
    audit("settlement")


@slow
@pytest.mark.parametrize("record", ["cruise-solo", "trucker-four"])
def test_the_end_and_the_replay(page, sit, server, audit, record):
    game = finished(record)
    table = server.seat(game, ["human"] * game.seats)
    sit(table, seats=[0])
    expect(button(dialog(page), "Rematch")).to_be_visible()
    audit(f"end-{record}")
    page.route("**/review*", lambda route: None)  # Left waiting: a review takes minutes of CPU.
    page.goto(f"{server.url}/replay/{table.id}?move=60")
    expect(page.get_by_role("slider")).to_be_visible()
    audit(f"replay-{record}")


@slow
@pytest.mark.parametrize(
    ("path", "last_to_load"),
    [
        ("learn/cruise", "a[href*=first-launch]"),
        ("learn/cruise/first-launch", ".lesson-bar[data-busy=false]"),
        ("learn/trucker/first-ship", ".lesson-bar[data-busy=false]"),
        ("puzzles", ".puzzle-grade"),
        (f"puzzles/trucker/{first_of('trucker', 'shots', 3).id}", ".attempt-bar[data-busy=false]"),
        ("lab", "[data-square]"),
        ("daily", "text=Start building"),
        ("career", ".career-flag"),
        ("score-sheet", "text=VP so far"),
        ("nowhere", "h1"),
    ],
)
def test_the_other_screens(page, server, audit, faults, path, last_to_load):
    page.goto(f"{server.url}/{path}")
    page.locator(last_to_load).first.wait_for()
    faults[:] = [fault for fault in faults if not fault.endswith("/nowhere)")]
    audit(path.replace("/", "-"), ALL_SIZES)


@slow
def test_my_box(page, server, audit):
    page.goto(f"{server.url}/box")
    page.locator('[data-square="3,2"]').click()
    page.get_by_text("Checked and saved").wait_for()
    audit("box", tabs=True)
