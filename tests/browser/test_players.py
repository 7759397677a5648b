"""A player on several devices, and the host's page."""

import json

import pytest
from playwright.sync_api import expect

from support.audit import Auditor
from support.club_page import region, sign_in
from support.manual import text_of
from support.players import new_player
from support.server import eventually
from support.shell_page import bar, button, messages, question, shared_link

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PHONE = (390, 844)
RIVALS = "src/spaceport/games/trucker/coach/ship_lab/ships"


def forgive_refusals(faults):
    faults[:] = [fault for fault in faults if "status of 40" not in fault]


def stored(page):
    kept = page.evaluate("({ ...localStorage })")
    return {name.removeprefix("spaceport."): json.loads(text) for name, text in kept.items()}


def test_all_that_a_browser_kept_before_players_is_on_every_device(new_page, server, faults, shot):
    running, hidden, finished = (server.create("cruise", ["human", "open"]) for _ in range(3))
    watched = server.create("cruise", ["random", "random"], speed="instant")
    unanswered = server.create("cruise", ["human", "open"])
    for table in (hidden, finished, unanswered):
        table.join("Bo")
    finished.post("/seat", 1, action="resign")
    rematch = finished.post("/rematch", 1).json()["rematch"]
    shared = {
        "speed": "fast",
        "sound": False,
        "lessons": {"cruise/one": {"step": 2, "moves": ["place 1"], "finished": True}},
        "daily": [{"day": "2026-01-02", "id": watched.id, "name": "Class I", "par": 30}],
        "lab.draft": "class I",
        "lab.map": "all",
        "read": {running.id: 5},
        "score-sheet": [{"name": "Ada"}, {"name": "Bo"}],
        "trucker.aids": False,
        "trucker.ask-all": True,
    }
    seats = [
        {"id": running.id, "tokens": running.tokens[:1], "invite": running.invite},
        {"id": hidden.id, "tokens": hidden.tokens[:1], "hidden": True},
        {"id": finished.id, "tokens": finished.tokens[:1], "seats": [0]},
        {"id": watched.id, "tokens": []},
        {"id": unanswered.id, "tokens": [], "claim": unanswered.tokens[1], "hidden": True},
        {"id": "0123456789abcdef", "tokens": ["in another database"]},
    ]
    old = shared | {"tables": seats, "name": "Ada", "host": "of an earlier start"}
    desk, phone = new_page(), new_page(*PHONE)
    desk.goto(f"{server.url}/nowhere")
    for name, value in old.items():
        desk.evaluate(
            "([key, it]) => localStorage[key] = JSON.stringify(it)", [f"spaceport.{name}", value]
        )

    desk.goto(server.url)
    eventually(lambda: stored(desk).get("tables") == seats[-1:])
    desk.get_by_role("link", name="You", exact=True).click()
    expect(desk.get_by_label("Your name")).to_have_value("Ada")
    button(desk, "Show my personal link").click()
    phone.goto(shared_link(desk, "Your personal link"))
    expect(phone.get_by_role("heading")).to_have_text("Sign in as Ada")
    shot("sign-in", phone)
    button(phone, "Sign in").click()

    button(phone, "Show all 5").click()
    shot("home-signed-in", phone)
    links = region(phone, "Your games").locator("a[href^='/table/']")
    listed = set(links.evaluate_all("all => all.map((it) => it.pathname.slice(7))"))
    assert listed == {running.id, finished.id, rematch, watched.id, unanswered.id}
    assert {name: stored(phone).get(name) for name in shared} == shared
    expect(region(desk, "Devices").get_by_role("listitem")).to_have_count(2)
    Auditor(desk, faults, shot)("own-page")
    phone.goto(f"{server.url}/table/{hidden.id}")
    expect(bar(phone)).to_contain_text("Blue: Connected")
    desk.goto(f"{server.url}/table/{running.id}")
    assert shared_link(desk, "Invitation link").endswith(running.invite)
    assert running.state(0)["seat"] == 0


def test_a_second_browsers_only_ship_outlasts_its_sign_in(new_page, server):
    own, theirs = (text_of(f"{RIVALS}/I-{number}.ship") for number in (1, 2))
    ada, page = new_player(server, "Ada"), new_page()
    ada.ask("me/belongings", {"name": "lab.draft", "follows": 0, "value": theirs})
    page.goto(f"{server.url}/#player={ada.ask('me/link', {})['link']}")
    page.evaluate("(text) => localStorage['spaceport.lab.draft'] = JSON.stringify(text)", own)

    button(page, "Sign in").click()
    page.locator("a[href^='/lab']").first.click()

    kept = eventually(lambda: (it := ada.ask("me/belongings")).get("lab.ships") and it)
    assert kept["lab.ships"]["value"] == [{"name": "Draft 1", "text": own}]
    assert kept["lab.draft"]["value"] == theirs


def test_two_devices_that_change_things_at_once_lose_nothing_and_the_player_can_leave(
    new_page, server, faults
):
    ada = new_player(server, "Ada")
    ships = {"name": "lab.ships", "follows": 0, "value": [{"name": "Old", "text": ""}]}
    ada.ask("me/belongings", ships)
    page = sign_in(new_page(), ada)
    page.goto(f"{server.url}/me")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    ada.ask("me/belongings", ships | {"follows": 1, "value": [{"name": "There", "text": ""}]})
    here = json.dumps([{"name": "Here", "text": ""}, *ships["value"]])
    page.evaluate("(text) => localStorage['spaceport.lab.ships'] = text", here)

    page.get_by_role("checkbox", name="Sound").click()

    eventually(
        lambda: (
            {"sound"} <= (it := ada.ask("me/belongings")).keys() and it["lab.ships"]["version"] == 3
        )
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    kept = json.loads(download.value.path().read_text())["belongings"]
    assert ([ship["name"] for ship in kept["lab.ships"]], kept["sound"]) == (
        ["There", "Here"],
        False,
    )
    button(page, "Delete").click()
    button(question(page), "Delete everything").click()
    expect(page.get_by_role("article").first).to_be_visible()
    assert ada.ask("me")["player"] is None
    assert stored(page).keys() <= {"speed", "tips"}  # The fixture sets these on every load.
    forgive_refusals(faults)


def test_the_host_runs_a_members_only_server_from_their_page(new_page, start_server, faults, shot):
    server, host, guest = start_server(), new_page(), new_page(*PHONE)
    ada, rude = new_player(server, "Ada"), new_player(server, "<b>Bartholomew</b>")
    table = ada.create("cruise", ["human", "open"])
    rude.join(table).post("/chat", 1, text="Something rude")
    ada.create("trucker", ["human", "easy", "easy"], held=True)
    host.goto(server.host_url)
    host.get_by_role("link", name="You", exact=True).click()
    host.get_by_role("link", name="Host's page").click()

    def row(name, text):
        return region(host, name).get_by_role("listitem").filter(has_text=text)

    host.get_by_label("Members only").click()
    invitation = shared_link(host, "Invitation to the server")
    button(row("Players", "<b>Bartholomew</b>"), "Mute").click()
    expect(row("Players", "Bartholomew")).to_contain_text("Muted")
    Auditor(host, faults, shot)("host")

    guest.goto(f"{server.url}/table/{table.id}")
    expect(guest.get_by_text("This server is for members")).to_be_visible()
    guest.goto(server.url)
    expect(guest.get_by_role("heading", name="For members only")).to_be_visible()
    shot("members-only", guest)
    guest.goto(invitation)
    guest.get_by_label("Your name").fill("Cy")
    shot("invited", guest)
    button(guest, "Join the club").click()
    expect(row("Players", "Cy")).to_be_visible()

    button(row("Players", "Ada"), "New link").click()
    button(host, "Make the link").click()
    guest.goto(shared_link(host, "One-use link"))
    shot("host-link", host)
    button(host, "Close").click()
    expect(guest.get_by_text("now plays as Cy")).to_be_visible()
    shot("host-link-opened", guest)
    button(guest, "Sign in").click()
    region(guest, "Your games").get_by_role("link", name="Bartholomew").click()
    button(guest, "Chat").click()
    expect(messages(guest)).to_contain_text("Ada was given a new personal link by the host.")

    button(row("Tables", "Bartholomew"), "Chat").click()
    expect(button(host.get_by_role("dialog"), "Delete")).to_be_visible()
    shot("host-chat", host)
    button(host.get_by_role("dialog"), "Delete").click()
    expect(messages(guest)).not_to_contain_text("Something rude")
    button(host, "Close").click()
    button(row("Players", "Bartholomew"), "Remove").click()
    button(question(host), "Remove").click()
    expect(bar(guest)).to_contain_text("a bot is playing")
    button(row("Tables", "Galactic Cruise"), "Delete").click()
    button(question(host), "Delete").click()
    expect(guest.get_by_role("heading", name="No such table")).to_be_visible()
    with host.expect_download() as download:
        host.get_by_role("link", name="Download a backup").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    forgive_refusals(faults)
