"""The touches that a common turn takes, and the keyboard's way through one."""

import pytest
from playwright.sync_api import expect

from support.cruise.page import PLANS, opened, ready_to_launch, seated
from support.cruise.table import Table
from support.shell_page import button, prompt

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.fixture
def at(page, sit, server):
    def open_position(position):
        table = seated(server, position)
        return opened(page, sit, table), table

    return open_position


def test_an_action_places_the_worker_and_one_undo_takes_back_both(page, at):
    hands, _ = at(Table())

    hands.touch("action:gain-resources")
    assert hands.sent == ["place worker L4", "act gain-resources"]
    hands.press("Undo")

    expect(prompt(page)).to_contain_text("place a worker")


def test_the_action_waits_for_a_bumped_rival(page, at):
    hands, table = at(Table().worker(1, "L4"))

    hands.touch("action:gain-resources")
    table.play(1, "fund money")

    expect(prompt(page)).to_contain_text("Take resources from the silo")
    hands.press("Undo")
    expect(prompt(page)).to_contain_text("Choose an action")


def test_a_card_for_the_moment_of_placing_is_not_passed_over(at):
    hands, _ = at(Table().develop(0, "E12").develop(1, "E12").hand("trade-union"))

    hands.touch("action:purchase-supplies")

    assert hands.sent == ["place worker L2"]


def test_the_last_action_is_stopped_short_by_ending_the_turn(page, at):
    hands, _ = at(Table().blueprints(PLANS[0]).play("place worker L2"))
    hands.touch("action:purchase-supplies", "buy:ads")
    expect(button(page, "End the turn")).to_have_count(0)
    hands.press("Buy no more")
    hands.touch("action:acquire-blueprints", "blueprint:casino")

    hands.press("End the turn")

    assert hands.sent[-3:] == ["take casino", "done", "end"]


def test_all_ticket_holders_board_at_one_touch(at):
    hands, _ = at(ready_to_launch().schedule(tickets="RF").play("launch ship1 worker"))

    hands.press("Board all")

    assert sorted(hands.sent) == ["board family ticket", "board relaxing ticket"]


def voyage(**layout):
    table = Table(2, **layout).ship("burger-bar", "vr-deck", seat=1)
    return table.in_space(17, "R", seat=1).play("meeting", "done")


def test_a_lone_ship_flies_on_by_itself_and_can_be_called_back(page, sit, server):
    table = seated(server, voyage())
    hands = opened(page, sit, table, [1])

    table.play(0, "end")

    expect(page.get_by_role("region", name="Log")).to_contain_text("You flew ship 1")
    hands.press("Undo")
    expect(prompt(page)).to_contain_text("Advance your ships")
    assert hands.sent == ["advance ship1"]


def test_a_ship_waits_while_its_pilot_could_be_made_a_guest(page, sit, server):
    table = seated(server, voyage(technologies=(8, 1, 2, 3)).develop(0, "T1"))
    hands = opened(page, sit, table, [1])

    table.play(0, "end")

    hands.wait_to_be_asked()
    expect(prompt(page)).to_contain_text("Advance your ships")
    assert hands.sent == []


def test_the_focus_goes_to_where_the_next_answer_is(page, at):
    hands, _ = at(Table())

    hands.spot("action:gain-resources").press("Enter")

    expect(button(page, "Take food")).to_be_focused()
