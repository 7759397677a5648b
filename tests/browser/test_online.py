"""Playing with friends: from the invitation to the rematch, in several browsers."""

import json
import re
import socket

import pytest
from playwright.sync_api import expect

from support.server import eventually
from support.shell_page import (
    HOME_NETWORK_HOST,
    accept,
    bar,
    button,
    cards_in,
    from_menu,
    game_until,
    get_ready,
    hand,
    invite_friends,
    messages,
    prompt,
    resign,
    say,
    shared_link,
    turn_ending,
)

pytestmark = pytest.mark.browser

NAMES = ["Ada", "Bo", "Cy"]
MARKUP = "<img src=x> {0} & <b>hi</b>"
COUNT_ALERTS = """
    if (location.host) localStorage['spaceport.volume'] = 0;
    window.tones = 0;
    OscillatorNode.prototype.start = () => { window.tones++ };
    OscillatorNode.prototype.stop = () => {};
    document.hasFocus = () => false;
"""


def at_the_end_of_a_turn(server, people=2, **fields):
    """A table, the seat that has only to end its turn, and the seat that comes next."""
    game = game_until(turn_ending, people)
    table = server.seat(game, ["human"] * people, names=NAMES[:people], speed="instant", **fields)
    return table, game.to_move[0], (game.to_move[0] + 1) % people


def summary(page, server):
    return server.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}").json()["table"]


def forgive(faults, status):
    """The browser logs every refused request. The test meant to provoke these."""
    assert any(f"status of {status}" in fault for fault in faults)
    faults[:] = [fault for fault in faults if f"status of {status}" not in fault]


@pytest.mark.slow
def test_from_an_invitation_to_play_with_a_spectator_and_chat(new_page, server):
    host, friend, watcher = new_page(), new_page(), new_page()
    link = invite_friends(host, server.url)
    expect(button(host, "Start the game")).to_be_disabled()
    host.get_by_label("Your name").fill("Ada")
    button(host, "Change").click()
    host.get_by_role("radio", name="In their own turn").check()
    host.get_by_role("radio", name="1 day").check()
    button(host, "Save").click()

    accept(friend, link, "<i>Bo</i>")
    expect(friend.get_by_text("Waiting for Ada to start")).to_be_visible()
    expect(friend.get_by_text("In their own turn")).to_be_visible()
    say(friend, MARKUP)
    expect(messages(host)).to_have_text(f"<i>Bo</i> {MARKUP}")
    button(host, "Start with 2 players").click()

    expect(prompt(friend)).to_be_visible()
    table = summary(host, server)
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "<i>Bo</i>"]
    assert (table["options"]["bumps"], table["turn_seconds"]) == ("deferred", 24 * 3600)
    expect(bar(host).get_by_role("timer")).to_contain_text("23 h 59 min")
    watcher.goto(link)
    expect(watcher.get_by_role("heading")).to_have_text("Every seat is taken")
    button(watcher, "Just watch").click()
    expect(bar(host)).to_contain_text("1 watching")

    button(host, "Chat").click()
    say(host, "Good luck")
    expect(button(friend, "Chat, 1 unread")).to_contain_text("Ada Good luck")
    button(watcher, "Chat, 2 unread").click()
    expect(messages(watcher)).to_contain_text("Ada Good luck")
    expect(watcher.get_by_role("textbox", name="Message")).to_have_count(0)


@pytest.mark.slow
def test_a_shared_screen_gives_one_seat_to_another_device_until_its_links_are_ended(
    new_page, server, sit, faults
):
    game = game_until(turn_ending)
    seat = game.to_move[0]
    cards, table = hand(game, seat), server.seat(game, ["human", "human"])
    desk, phone = sit(table, new_page()), new_page()
    desk.get_by_role("dialog").get_by_role("button").first.click()
    from_menu(desk, "Play on another device")
    link = shared_link(desk, "Private link to this seat")

    phone.goto(link)
    expect(prompt(phone)).to_be_visible()
    expect(phone).to_have_url(desk.url)
    assert cards_in(phone, cards) == cards
    assert cards_in(phone, hand(game, 1 - seat)) == []
    button(desk, "End the links to this seat").click()

    expect(phone.get_by_role("alert")).to_contain_text("no longer has that seat")
    expect(bar(phone)).to_contain_text("1 watching")
    assert cards_in(phone, cards) == []
    phone.goto(link)
    expect(phone.get_by_role("alert")).to_contain_text("That seat link no longer works")
    assert cards_in(desk, cards) == cards
    forgive(faults, 403)


@pytest.mark.slow
def test_a_lost_answer_to_joining_loses_no_seat(page, server, faults):
    def lose_answer(route):
        route.fetch()
        route.abort()

    table = server.create("cruise", ["human", "open"])
    page.route(re.compile("/join$"), lose_answer)
    accept(page, f"{server.url}/table/{table.id}#invite={table.invite}", "Bo")
    expect(page.get_by_role("alert")).to_contain_text("not answering")

    page.reload()

    expect(bar(page)).to_contain_text("Bo: Connected")
    faults[:] = [fault for fault in faults if "Failed to load resource" not in fault]


def test_a_bot_takes_over_and_gives_the_seat_back(page, server, sit):
    table, _, seat = at_the_end_of_a_turn(server)
    sit(table, seats=[seat])

    from_menu(page, "Let a bot play for me")
    expect(bar(page)).to_contain_text("A bot plays for you")
    assert table.summary()["seats"][seat]["stand_in"]
    button(page, "Take my seat back").click()

    expect(button(page, "Take my seat back")).to_have_count(0)
    assert table.summary()["seats"][seat]["stand_in"] is None


@pytest.mark.slow
def test_resigning_ends_a_game_of_two_and_both_go_to_the_rematch(new_page, server, sit):
    table = server.create("cruise", ["human", "open"], names=["Ada"])
    table.join("Bo")
    ada, bo = (sit(table, new_page(), [seat]) for seat in (0, 1))

    resign(ada)
    button(bo.get_by_role("dialog", name="Bo wins"), "Rematch").click()
    button(ada, "Join the rematch").click()

    expect(ada).to_have_url(f"{server.url}/table/{table.summary()['rematch']}")
    expect(ada.get_by_text("Waiting for Bo to start")).to_be_visible()
    button(bo, "Start the game").click()
    expect(prompt(ada)).to_be_visible()


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_after_a_resignation_nothing_is_asked_and_home_says_who_won(page, server, game):
    table = server.create(game, ["human", "human"])
    page.goto(f"{server.url}/table/{table.id}#seat={table.tokens[1]}")
    expect(bar(page)).to_be_visible()

    table.post("/seat", 0, action="resign")

    expect(page.locator(".ui-stage")).to_contain_text("It ended by resignation.")
    page.get_by_role("dialog").get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Your games")).to_contain_text("You win")


def test_a_phone_shows_five_seats_and_cuts_no_name_short(new_page, server, sit, shot):
    names = ["Marguerite", "Bartholomew", "Cornelius", "Desdemona", "Evangeline"]
    table = server.create("trucker", ["human"] * 5, names=names, options={"expansions": "big"})
    page = sit(table, new_page(390, 844), [1])
    expect(bar(page)).to_contain_text("Bartholomew: Connected")
    shot("five-seats", page)

    sizes = "all => all.map(it => [it.textContent, it.clientWidth, it.scrollWidth])"
    found = bar(page).locator("bdi").evaluate_all(sizes)

    assert [(name, room >= needed) for name, room, needed in found if room > 1] == [
        ("Bartholomew", True)
    ]


@pytest.mark.slow
def test_a_record_is_exported_and_imported(page, server, sit, faults, tmp_path):
    game = game_until(lambda game: game.over)
    table = server.seat(game, ["human", "human"], names=NAMES[:2])
    sit(table)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Export the record").click()
    record, damaged = tmp_path / "game.json", tmp_path / "damaged.json"
    saved.value.save_as(record)
    damaged.write_text(record.read_text()[:200])
    page.get_by_role("link", name="Home").click()

    page.get_by_label("Import a record").set_input_files(damaged)
    expect(page.get_by_role("alert")).to_contain_text("damaged.json was not imported.")
    page.get_by_label("Import a record").set_input_files(record)

    sheet = page.get_by_role("dialog", name=f"{NAMES[game.winners[0]]} wins")
    expect(sheet.locator("tfoot td")).to_have_text([str(score) for score in game.scores])
    assert summary(page, server)["imported"]
    forgive(faults, 400)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_with_a_byte_order_mark_is_imported(page, server, encoding):
    record = json.dumps(game_until(lambda game: game.over).record())
    page.goto(server.url)

    file = {"name": "game.json", "mimeType": "application/json", "buffer": record.encode(encoding)}
    page.get_by_label("Import a record").set_input_files(file)

    page.wait_for_url("**/table/*")
    assert summary(page, server)["imported"]


@pytest.mark.slow
def test_play_on_plain_http_at_the_public_url(new_page, start_server):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://{HOME_NETWORK_HOST}:{port}"
    server = start_server(flags=["--port", str(port), "--public-url", url])
    host, friend = new_page(), new_page()
    link = invite_friends(host, server.url, "Galaxy Trucker")
    assert link.startswith(f"{url}/table/")

    accept(friend, link, "Bo")
    expect(friend.get_by_text("Notifications need HTTPS")).to_be_visible()
    assert friend.evaluate("isSecureContext") is False
    shared_link(friend, "Invitation link")
    button(friend, "Copy").click()
    friend.get_by_role("textbox", name="Message").press("ControlOrMeta+v")
    expect(friend.get_by_role("textbox", name="Message")).to_have_value(link)
    button(host, "Start with 2 players").click()
    get_ready(host, friend)

    expect(friend.get_by_role("region", name="Warehouse")).to_be_visible()
    button(friend, "Chat").click()
    say(friend, "first rest 123")  # All of them keys of the game.
    expect(button(host, "Chat, 1 unread")).to_contain_text("Bo first rest 123")

    def moves():
        state = friend.evaluate("""async () => (await fetch(
            location.pathname.replace('/table/', '/api/tables/'),
            { headers: { Authorization: 'Bearer me.0' } })).json()""")
        return [offer["move"] for offer in state["moves"]]

    eventually(lambda: "draw" in moves())
    button(friend, "Chat").click()
    friend.keyboard.press("Space")
    eventually(lambda: "return" in moves())


@pytest.mark.slow
def test_the_table_comes_back_after_a_kill_and_shows_who_is_connected(new_page, start_server, sit):
    server = start_server()
    table, *_ = at_the_end_of_a_turn(server)
    ada, bo = (sit(table, new_page(), [seat]) for seat in (0, 1))
    expect(bar(ada)).to_contain_text("Bo: Connected")
    button(ada, "Chat").click()

    server.kill()
    expect(ada.get_by_text("The server is away.")).to_be_visible()
    say(ada, "Still there?")
    expect(messages(ada)).to_have_text("Ada Still there? Sending…")
    server.start()

    expect(button(bo, "Chat, 1 unread")).to_be_visible()
    expect(messages(ada)).to_have_text("Ada Still there?")
    bo.close()
    expect(bar(ada)).to_contain_text("Bo: Away")
    button(bar(ada), "Bo").click()
    button(ada, "Let a bot play").click()
    expect(ada.get_by_role("list", name="Seats")).to_contain_text("Away; a bot is playing")


@pytest.mark.slow
def test_a_cancelled_table_sends_its_maker_home_and_tells_its_guest(new_page, server):
    host, friend = new_page(), new_page()
    accept(friend, invite_friends(host, server.url), "Bo")
    expect(button(friend, "Give up my seat")).to_be_visible()
    button(host, "Cancel the table").click()
    button(host.get_by_role("dialog"), "Cancel the table").click()
    expect(host).to_have_url(f"{server.url}/")
    expect(friend.get_by_text("It may have been cancelled")).to_be_visible()


@pytest.mark.slow
def test_a_guest_leaves_or_is_removed_and_bots_fill_the_table(new_page, server, faults):
    host, friend = new_page(), new_page()
    link = invite_friends(host, server.url)
    for name, leave in (("Bo", button(friend, "Give up my seat")), (None, button(host, "Remove"))):
        accept(friend, link, name)
        expect(host.get_by_role("list", name="Seats")).to_contain_text("Bo")
        leave.click()
        expect(friend.get_by_role("alert")).to_contain_text("no longer has that seat")
        expect(host.get_by_role("list", name="Seats")).not_to_contain_text("Bo")
        assert "invite" not in shared_link(friend, "Link for spectators")
    accept(friend, link)
    expect(friend.get_by_role("alert").filter(has_text="link")).to_contain_text("used or ended")
    expect(host.get_by_role("textbox", name="Invitation link")).not_to_have_value(link)
    accept(friend, shared_link(host, "Invitation link"))
    button(friend, "Give up my seat").click()

    host.get_by_role("combobox", name="Seat 2").select_option("easy")
    button(host, "Start with 2 players").click()

    expect(prompt(host)).to_be_visible()
    assert [seat["kind"] for seat in summary(host, server)["seats"]] == ["human", "easy"]
    forgive(faults, 403)


@pytest.mark.slow
def test_a_seat_that_runs_out_of_time_is_taken_back(page, server, sit):
    table, seat, _ = at_the_end_of_a_turn(server, turn_seconds=8)
    sit(table, seats=[seat])

    expect(bar(page)).to_contain_text("Time ran out")
    button(page, "Take my seat back").click()

    eventually(lambda: not table.summary()["seats"][seat]["stand_in"])


@pytest.mark.slow
def test_a_game_of_three_goes_on_after_a_resignation(page, server, sit):
    table, seat, following = at_the_end_of_a_turn(server, people=3)
    sit(table, seats=[seat])

    resign(page)

    expect(bar(page)).to_contain_text("You resigned")
    eventually(lambda: table.summary()["to_move"] == [following])
    expect(button(page, "Take my seat back")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("muted", [False, True])
def test_my_turn_shows_in_the_title_and_sounds(new_page, server, sit, muted):
    table, mover, seat = at_the_end_of_a_turn(server)
    page = new_page()
    page.add_init_script(COUNT_ALERTS)
    sit(table, page, [seat])
    button(page, "Menu").click()
    page.get_by_role("checkbox", name="Sound").set_checked(not muted)
    expect(page).to_have_title("Galactic Cruise · Spaceport")

    table.play(mover, "end")

    expect(page).to_have_title("● Your turn · Galactic Cruise · Spaceport")
    assert (page.evaluate("tones") == 0) == muted


@pytest.mark.slow
def test_my_games_say_whose_turn_it_is(page, server):
    table, mover, seat = at_the_end_of_a_turn(server)
    page.goto(f"{server.url}/table/{table.id}#seat={table.tokens[seat]}")
    expect(prompt(page)).to_be_visible()
    page.goto(server.url)
    games = page.get_by_role("region", name="Your games")
    expect(games).to_contain_text(f"Waiting for {NAMES[mover]}")

    table.play(mover, "end")

    expect(games).to_contain_text("Your turn")
    expect(page).to_have_title("● Your turn (1) · Spaceport")
