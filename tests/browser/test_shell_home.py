"""The home page, the way into a game, and the rules viewer."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

AT_A_TABLE = re.compile(r"/table/[\w-]+$")


def poster(page):
    return page.get_by_role("article", name="Galactic Cruise")


def saved_games(page):
    return page.get_by_role("region", name="Your games").get_by_role("link")


def play_now(page):
    poster(page).get_by_role("button", name="Play now").click()
    expect(page.get_by_role("region", name="What to do")).to_be_visible()


def summary(page, server):
    """The table that the page is at, as the server has it."""
    expect(page).to_have_url(AT_A_TABLE)
    return server.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}").json()["table"]


def test_one_click_starts_a_game_against_easy_bots(page, server):
    page.goto(server.url)
    expect(page.get_by_role("contentinfo")).to_contain_text("unofficial fan project")

    play_now(page)

    assert [seat["kind"] for seat in summary(page, server)["seats"]] == ["human", "easy", "easy"]


def test_a_game_that_has_no_page_gets_no_poster_and_breaks_nothing(page, start_server):
    server = start_server("support.with_toy")
    assert "toy" in [game["name"] for game in server.http.get("/api/games").json()]
    table = server.create("toy", ["human"] * 2)

    page.goto(f"{server.url}/#host={server.host_key}")

    expect(page.get_by_role("article")).to_have_count(2)
    saved_games(page).click()
    expect(page).to_have_url(f"{server.url}/table/{table.id}")
    expect(page.get_by_text("This game cannot be shown in a browser.")).to_be_visible()


def test_a_games_code_is_loaded_only_when_it_is_played(page, server):
    scripts = []
    page.on("request", lambda sent: sent.resource_type == "script" and scripts.append(sent.url))
    page.goto(server.url)
    expect(poster(page)).to_be_visible()
    at_home = len(scripts)

    play_now(page)

    assert len(scripts) > at_home


def test_options_choose_the_seats_names_and_setup(page, server):
    page.goto(server.url)
    poster(page).get_by_role("button", name="Options").click()
    page.get_by_role("radio", name="4", exact=True).check()
    page.get_by_role("combobox", name="Seat 2").select_option("human")
    page.get_by_role("combobox", name="Seat 4").select_option("random")
    page.get_by_label("Name of seat 2").fill(" <b>Zoë</b> ")
    page.get_by_role("radio", name="Intro").check()
    page.get_by_role("button", name="Start the game").click()

    table = summary(page, server)
    assert [seat["kind"] for seat in table["seats"]] == ["human", "human", "easy", "random"]
    assert table["options"]["setup"] == "intro"
    page.goto(server.url)
    expect(saved_games(page)).to_contain_text("<b>Zoë</b>")


def test_a_game_is_resumed_from_home_and_can_be_taken_off_the_list(page, server):
    page.goto(server.url)
    play_now(page)
    address = page.url
    page.go_back()

    page.get_by_role("button", name="Remove from this list").click()
    expect(saved_games(page)).to_have_count(0)
    page.get_by_role("button", name="Put it back").click()
    saved_games(page).click()

    expect(page).to_have_url(address)
    expect(page.get_by_role("region", name="What to do")).to_be_visible()


@pytest.mark.slow
def test_the_hosts_link_brings_its_games_to_a_browser_that_has_lost_them(new_page, start_server):
    server, first, second = start_server(), new_page(), new_page()
    first.goto(server.host_url)
    play_now(first)

    second.goto(server.host_url)
    expect(second).to_have_url(f"{server.url}/")
    saved_games(second).click()

    second.get_by_role("button", name="Menu").click()
    expect(second.get_by_role("button", name="Pause")).to_be_visible()  # Spectators cannot pause.


def test_damaged_storage_does_not_break_the_page(page, server):
    page.goto(server.url)
    page.evaluate("""() => {
        localStorage["spaceport.tables"] = '[null, {"id": 3}, "x"]';
        localStorage["spaceport.speed"] = "{";
    }""")
    page.reload()

    play_now(page)


@pytest.mark.parametrize(
    ("path", "title"), [("/table/nowhere", "No such table"), ("/a/b", "No such page")]
)
def test_a_wrong_address_says_so_and_leads_home(page, server, path, title):
    page.goto(server.url + path)
    expect(page.get_by_role("heading")).to_have_text(title)

    page.get_by_role("link", name="Home").click()

    expect(poster(page)).to_be_visible()


def test_home_waits_for_a_server_that_is_away(page, start_server):
    server = start_server()
    page.goto(f"{server.url}/nowhere")
    page.wait_for_load_state("networkidle")
    server.kill()

    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading")).to_have_text("The server is away")
    server.start()

    expect(poster(page)).to_be_visible()


def test_the_rules_can_be_searched_and_followed_by_id(page, server):
    page.goto(server.url)
    poster(page).get_by_role("button", name="Rules").click()
    rules = page.get_by_role("dialog", name="Rules")
    search, marked = rules.get_by_role("searchbox"), rules.locator("[aria-current]")

    search.fill("titanium framing")
    expect(rules.get_by_role("row", name="Titanium Framing")).to_be_visible()
    search.fill("gc-20.2")
    search.press("Enter")
    expect(marked).to_contain_text("must be able to pay")
    marked.get_by_role("button", name="GC-20.15").click()
    expect(marked).to_contain_text("1 food per guest")
    expect(marked).to_be_in_viewport()
    rules.get_by_role("button", name="Back").click()
    expect(marked).to_contain_text("must be able to pay")

    page.keyboard.press("Escape")
    expect(rules).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1440, 900), (1280, 720), (390, 844)])
def test_home_and_its_dialogs_fit_the_screen(new_page, server, shot, size):
    page = new_page(*size)
    page.goto(server.url)
    play_now(page)
    page.go_back()
    expect(saved_games(page)).to_be_visible()
    expect(poster(page).get_by_role("button", name="Play now")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    shot(f"home-{size[0]}", page)

    for button, control in (("Options", "[type=submit]"), ("Rules", "[type=search]")):
        poster(page).get_by_role("button", name=button).click()
        expect(page.get_by_role("dialog").locator(control)).to_be_in_viewport(ratio=1)
        shot(f"{button.lower()}-{size[0]}", page)
        page.get_by_role("button", name="Close").click()
