"""A phone whose signal comes and goes, and a chat that is read at leisure."""

import pytest
from playwright.sync_api import expect

from support.audit import flaws
from support.shell_page import button, game_until, messages, turn_ending

pytestmark = pytest.mark.browser


def two_people(server):
    game = game_until(turn_ending, 2)
    return server.seat(game, ["human"] * 2, names=["Ada", "Bo"], speed="instant"), game.to_move[0]


def test_a_tap_that_arrives_after_the_turn_was_taken_elsewhere_is_refused(page, server, sit):
    table, seat = two_people(server)
    delayed = []

    def without_signal(line):
        upstream = line.connect_to_server()
        line.on_message(
            lambda text: (
                delayed.append((upstream, text)) if '"move"' in text else upstream.send(text)
            )
        )

    page.route_web_socket("**/socket", without_signal)
    sit(table, seats=[seat])
    button(page, "End the turn").click()
    while not delayed:
        page.wait_for_timeout(20)
    table.post("/undo", seat)
    seq = table.play(seat, table.state(seat)["moves"][0]["move"])

    upstream, tap = delayed[0]
    upstream.send(tap)

    expect(page.get_by_text("That move was not made: the game has moved on")).to_be_visible()
    assert table.state()["seq"] == seq


def test_chat_keeps_its_readers_place_and_their_draft(new_page, server, sit, shot):
    table, _ = two_people(server)
    for number in range(18):
        table.post("/chat", 1, text=f"Message {number}")
    page = sit(table, new_page(390, 720), [0])
    button(page, "Chat").click()
    log = page.get_by_role("log", name="Messages")
    expect(log.get_by_text("Message 17")).to_be_in_viewport()
    log.evaluate(
        "log => new Promise((done) => { log.onscrollend = done; log.scrollTo(0, 0) }).then(() => 0)"
    )

    table.post("/chat", 1, text="The newest")

    expect(messages(page).get_by_text("The newest")).to_be_attached()
    expect(button(page, "Show new messages")).to_be_visible()
    assert log.evaluate("log => log.scrollTop") == 0
    assert flaws(page) == []
    shot("chat-behind", page)
    button(page, "Show new messages").click()
    expect(log.get_by_text("The newest")).to_be_in_viewport()

    page.get_by_role("textbox", name="Message").fill("Half a thou")
    button(page, "Chat").click()
    button(page, "Chat").click()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("Half a thou")
