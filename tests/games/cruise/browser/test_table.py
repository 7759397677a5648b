"""What the Galactic Cruise table shows, and what it keeps from whom."""

import re

import pytest
from playwright.sync_api import expect

import spaceport
from support.audit import DESK, PHONE, TABLET, WIDE_TABLET, resize
from support.cruise.page import NAMES, PLANS, crowded, opened, ready_to_launch, seated
from support.cruise.page_player import PagePlayer
from support.cruise.table import NEUTRAL, Table
from support.shell_page import button

pytestmark = pytest.mark.browser

LONG_NAMES = ("collaboration", "commissions-fees", "strategic-relationship", "social-media-adverts")
CLIPPED = """() => {
    const found = [];
    for (const part of document.querySelectorAll('.gc-spot, .gc-info, .ui-prompt-words')) {
        const box = part.getBoundingClientRect();
        const frame = part.closest('.gc-part, .ui-prompt, .ui-stage').getBoundingClientRect();
        const outside = box.left < Math.max(0, frame.left) - 1 || box.top < frame.top - 1
            || box.right > Math.min(innerWidth, frame.right) + 1 || box.bottom > frame.bottom + 1;
        if (box.width && outside) found.push(part.ariaLabel ?? part.textContent);
    }
    return found;
}"""


@pytest.fixture
def at(page, sit, server):
    """Opens an arranged position for some of its seats."""
    return lambda table, seats=(0,): opened(page, sit, seated(server, table), seats)


def prompt(page):
    return page.get_by_role("region", name="What to do")


def tooltip_of(hands, spot):
    hands.spot(spot).hover(force=True)
    return hands.page.get_by_role("tooltip")


def test_undo_takes_back_a_whole_gesture(page, at):
    hands = at(Table().worker(0, "L1").play("meeting"))
    storage = page.get_by_role("region", name="Your board")

    hands.press("Take 1 oxygen")
    assert hands.sent == ["fund resources", "gain 1 oxygen"]
    expect(storage.get_by_role("button", name="Oxygen row: 2 of 2 stored")).to_be_visible()
    hands.press("Undo")

    expect(prompt(page)).to_contain_text("Take a funding bonus")
    expect(storage.get_by_role("button", name="Oxygen row: 1 of 2 stored")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_move_that_cannot_be_undone_says_so_first(page, at):
    hands = at(Table().play("place worker L3", "act acquire-ship"))

    expect(tooltip_of(hands, "cockpit:bay1")).to_contain_text("This cannot be undone")
    hands.touch("cockpit:bay1")

    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_fee_and_its_payees_are_shown_before_the_choice(at):
    hands = at(Table().develop(1, "E12").develop(NEUTRAL, "E12").play("place worker L1"))

    fee = tooltip_of(hands, "action:purchase-supplies")
    expect(fee).to_contain_text("Fee 4: 2 to Mara, 2 to the bank")


def test_an_action_that_cannot_be_used_gives_the_engines_reason(at):
    hands = at(Table().play("place worker L4"))

    expect(tooltip_of(hands, "action:refill-silo")).to_contain_text("GC-13.1")
    hands.spot("action:refill-silo").click(force=True)
    assert hands.sent == []


def test_the_checklist_says_what_a_launch_lacks_and_counts_cards(page, at):
    hands = at(ready_to_launch().give(fuel=0).hand("benefactor"))
    checklist = page.get_by_role("region", name="Launch check")

    expect(checklist.get_by_label("Fuel: 1 short")).to_be_visible()
    expect(checklist).to_contain_text("1 fuel short")
    for move in ("place worker L4", "act gain-resources", "draw 1 fuel"):
        hands.make(move)

    expect(checklist.get_by_label("Fuel: 2 with cards")).to_be_visible()
    expect(checklist).to_contain_text("Ready to launch")


def test_a_launch_counts_down_to_liftoff(new_page, sit, server, shot):
    page = new_page(speed="slow")
    hands = opened(page, sit, seated(server, ready_to_launch()))
    step = page.locator("[aria-current=step]")

    hands.press("Launch Ship 1")
    expect(step).to_contain_text("T-5")
    shot("cruise-launch", page)
    hands.touch("guest:ticket:relaxing", "guest:front:family")
    expect(step).to_contain_text("T-3")
    hands.make("pay 3 food 3 oxygen 2 fuel")

    expect(step).to_contain_text("T-0")
    expect(step).to_have_count(0)


def test_a_payment_with_many_ways_is_mixed_with_steppers(at):
    table = ready_to_launch().hand("last-minute-purchase")
    table.play("launch ship1 worker", "board relaxing ticket", "done", "play last-minute-purchase")
    hands = at(table)

    for step in ("Pay less fuel", "Pay less fuel", "Pay less food"):
        hands.press(step)
    hands.press("Pay 3 money, 1 food and 3 oxygen")

    assert hands.sent == ["pay 3 money 1 food 3 oxygen"]


def test_an_annual_meeting_is_shown_with_everybodys_points(page, at, shot):
    table = Table().give(1, reputation=3, goals=(0,))
    table.state.cubes[0] = (0, 0, 1, 2)
    hands = at(table.play("meeting", "done"))

    hands.make("end")

    meeting = page.get_by_role("dialog", name="Annual meeting of year 1")
    expect(meeting.get_by_role("listitem")).to_contain_text(["+2", "+4", "+1"])
    shot("cruise-meeting")
    hands.press("On to year 2")
    expect(meeting).to_have_count(0)


def test_a_shared_screen_hides_each_hand_from_the_others(page, at):
    table = Table().hand("overtime").hand("benefactor", seat=1).play("meeting", "done")
    hands = at(table, seats=(0, 1, 2))
    body = page.locator("body")
    hands.press("I am Ada")
    expect(body).to_contain_text("Overtime")

    page.get_by_role("button", name="End the turn").click()

    expect(page.get_by_role("dialog", name="Pass the screen to Mara")).to_be_visible()
    assert not re.search("overtime|benefactor", page.content(), re.IGNORECASE)
    hands.press("I am Mara")
    expect(body).to_contain_text("Benefactor")
    assert "overtime" not in page.content().lower()


def test_a_bumped_player_at_a_shared_screen_chooses_without_a_hand_over(page, at):
    hands = at(Table().worker(1, "L2").hand("helping-hand", seat=1), seats=(0, 1, 2))
    hands.press("I am Ada")

    hands.spot("location:L2").click()

    choice = page.get_by_role("dialog", name="A quick choice for Mara")
    expect(choice).to_be_visible()
    assert "helping" not in page.content().lower()
    choice.get_by_role("button", name="money").click()
    expect(prompt(page)).to_contain_text("Choose an action")


def test_a_spectator_sees_every_board_but_no_card_and_can_move_nothing(page, at):
    at(crowded(), seats=())

    page.get_by_role("button", name="Open Theo's board").click()

    expect(page.get_by_role("dialog")).to_contain_text("Massage Lounge")
    assert not re.search("overtime|marketing.blitz", page.content(), re.IGNORECASE)
    expect(page.locator("[data-spot][aria-disabled=false]")).to_have_count(0)


def test_a_turn_is_played_with_the_keyboard(page, at):
    hands = at(Table().expert())

    hands.spot("location:L2").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    expect(prompt(page)).to_contain_text("Choose an action")
    assert hands.sent == ["place expert L2"]


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900), (390, 844)], ids=str)
def test_a_crowded_table_fits_and_explains_itself(new_page, sit, server, shot, size):
    page = new_page(*size)
    table = crowded().play("advance ship1", "done", "done", "place worker L4")
    opened(page, sit, seated(server, table))
    shot(f"cruise-crowded-{size[0]}", page)

    assert page.evaluate(CLIPPED) == []
    for tab in page.get_by_role("navigation").get_by_role("button").all():
        tab.click()
        assert page.evaluate(CLIPPED) == []
    unexplained = page.locator("main .gc-art:not(.gc-spot *, .gc-info *)")
    expect(unexplained).to_have_count(0)
    names = page.locator("[aria-label]").evaluate_all("all => all.map(each => each.ariaLabel)")
    words = " ".join([page.locator("body").text_content(), *names])
    assert not re.findall(
        r"\b[LETARF]\d+\b|(?:ship|slot|bay|stop|cockpit-)\d|\{\d\}|undefined", words
    )


@pytest.mark.slow
@pytest.mark.parametrize("size", [(820, 1180), (1180, 820), (844, 390), (390, 844)], ids=str)
def test_a_crowded_table_suits_a_finger(new_page, sit, server, faults, shot, size):
    page = new_page(*size, has_touch=True, is_mobile=True)
    guest = PagePlayer(page, "touch", faults, shot)
    sit(seated(server, crowded().play("advance ship1", "done", "done")), page, [0])
    guest.rest()

    guest.look(f"cruise-touch-{size[0]}")
    for tab in page.get_by_role("navigation").get_by_role("button").all():
        tab.tap()
        guest.look(f"cruise-touch-{size[0]}-{tab.inner_text().lower()}")

    assert faults == []


def test_a_control_says_its_name_once_and_no_bare_number(page, at):
    at(Table().play("place worker L3"))

    for name in (
        "Build segments",
        "Reputation 4.",
        "Silo: 2 of 5 food.",
        "Casino: 3 money, 3 VP.",
    ):
        expect(page.get_by_role("button", name=name, exact=True)).to_have_count(1)


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900)], ids=str)
def test_a_long_name_leaves_a_blueprint_room_for_its_price(new_page, sit, server, shot, size):
    page = new_page(*size)
    table = Table().blueprints(*PLANS, "observation-deck").give(money=30, reputation=3)
    held = table.state.players[0]
    table.state.offer[0], held.blueprints = held.blueprints[-1], held.blueprints[:-1]
    opened(page, sit, seated(server, table.begin("build-segments")))
    shot(f"cruise-prices-{size[0]}", page)

    spilling = """all => all
        .filter(each => each.scrollWidth > each.clientWidth
            || each.querySelector(':scope > b').offsetHeight > each.offsetHeight + 2)
        .map(each => each.dataset.title)"""
    expect(page.locator(".gc-blueprint .gc-tag")).to_have_count(10)
    assert page.locator(".gc-blueprint").evaluate_all(spilling) == []


@pytest.mark.parametrize("count", [4, 5, 8])
def test_every_blueprint_in_hand_shows_its_whole_name(new_page, sit, server, faults, shot, count):
    page = new_page(has_touch=True)
    guest = PagePlayer(page, "touch", faults, shot)
    held = (*PLANS, "observation-deck", "casino", "tea-room")[:count]
    cards = ("productive-meeting", "immediate-installation", "collaboration", "family-vacation")
    sit(seated(server, Table().blueprints(*held).hand(*cards, "helping-hand")), page, [0])
    guest.rest()

    for size in (DESK, WIDE_TABLET, TABLET):
        resize(page, size)
        expect(page.locator(".gc-blueprints .gc-blueprint > b:visible")).to_have_count(count)
        guest.look(f"cruise-{count}-blueprints-{size[0]}")


@pytest.mark.parametrize("opener", ["Open Theo's board", "Show all"])
def test_a_phones_drawer_stays_in_sight_when_the_turn_passes(new_page, sit, server, shot, opener):
    page = new_page(*PHONE)
    table = seated(server, Table().play("meeting", "done"))
    opened(page, sit, table, seats=[1])
    button(page, "Rivals").click()
    button(page, opener).click()

    table.play(0, "end")

    expect(page.locator(".gc-tabs [aria-current=true]")).to_have_text("Board")
    shot(f"cruise-drawer-{opener.split()[0].lower()}", page)
    button(page.get_by_role("dialog"), "Close").click()
    expect(button(page, "Call a meeting")).to_be_visible()


def test_the_longest_names_fit_a_tablets_agendas(new_page, sit, server, faults, shot):
    page = new_page(has_touch=True)
    guest = PagePlayer(page, "touch", faults, shot)
    table = Table().hand(*LONG_NAMES).discard_pile("immaculate-schematics")
    held = table.state.players[0]
    table.state.agendas, held.hand = list(held.hand), ()
    sit(seated(server, table), page, [0])
    guest.rest()

    for size in (WIDE_TABLET, TABLET):
        resize(page, size)
        guest.look(f"cruise-agendas-{size[0]}")


def test_a_rivals_turn_is_followed_piece_by_piece(new_page, sit, server):
    game = spaceport.new_game("cruise", 2, seed=3, options={"first": 0})
    page = new_page(speed="normal")
    page.add_init_script(
        """new MutationObserver(() => {
            window.travelled ||= document.querySelector('.ui-flying .gc-art') !== null;
        }).observe(document, { childList: true, subtree: true })"""
    )
    table = server.seat(game, ["human", "human"], names=NAMES[:2])
    opened(page, sit, table)

    table.play(1, str(game.legal_moves(1)[0]))

    expect(prompt(page)).to_contain_text("Mara is taking a first blueprint")
    assert page.evaluate("window.travelled")
