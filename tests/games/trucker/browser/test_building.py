"""Building in the browser: mouse, keys and touch, races between two browsers, and the lobby."""

import re

import pytest
from playwright.sync_api import expect

from spaceport.games.trucker.components.tiles import TILES, make_part
from support.server import eventually
from support.shell_page import get_ready, question
from support.trucker.table import building, load_dice, recordable

pytestmark = pytest.mark.browser

CABIN = ("cabin", "2121")
CANNON = ("cannon", "0010")
HOME_MADE = "class: tug\nlike: I\n  6 7 8\n6 . x .\n7 x @ x\n8 x . x\n"


def yard_with(server, *tiles, ship_class="I", **options):
    """A table of two people with these tiles face up, and the tiles' numbers."""
    game = building(ship_class, hourglass="180", **options)
    yard = game.state.building
    for tile in tiles:
        yard.face_up.append(
            next(each for each in yard.face_down if TILES[each] == make_part(*tile))
        )
        yard.face_down.remove(yard.face_up[-1])
    return server.seat(recordable(game), ["human", "human"]), *yard.face_up


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def face_up(page, tile):
    return page.get_by_role("region", name="Warehouse").locator(f'[data-tile="{tile}"]')


def hand(page):
    return page.get_by_role("region", name="Your hand")


def player(table, seat=0):
    return table.state(seat)["view"]["players"][seat]


def sides_at(table, name, seat=0):
    return {part["square"]: part["sides"] for part in player(table, seat)["parts"]}.get(name)


class SlowLine:
    """Keeps a page's moves back until they are released."""

    def __init__(self, page):
        self.waiting = []
        page.route_web_socket(re.compile("/socket$"), self._connect)

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(
            lambda text: self.waiting.append(text) if '"move"' in text else self._server.send(text)
        )

    def release(self):
        while self.waiting:
            self._server.send(self.waiting.pop(0))


def test_a_tile_is_drawn_on_the_ship_before_the_server_has_heard_of_it(server, page, sit):
    table, cabin = yard_with(server, CABIN)
    line = SlowLine(page)
    sit(table, seats=[0])

    face_up(page, cabin).click()
    square(page, "7,6").click()

    expect(square(page, "7,6")).to_have_attribute("data-tile", "cabin 2121")
    assert sides_at(table, "7,6") is None
    line.release()
    eventually(lambda: sides_at(table, "7,6") == "2121")


def test_two_reach_for_one_tile_and_the_loser_is_told(server, new_page, sit, shot):
    table, cabin = yard_with(server, CABIN)
    winner, loser = new_page(), new_page()
    line = SlowLine(loser)
    sit(table, winner, [0])
    sit(table, loser, [1])

    face_up(loser, cabin).click()
    square(loser, "7,6").click()
    face_up(winner, cabin).click()
    eventually(lambda: player(table)["builder"]["held"] == cabin)
    line.release()

    expect(loser.get_by_role("alert")).to_contain_text("someone else reached it first")
    shot("trucker-lost-race", loser)
    expect(hand(loser)).to_contain_text("Empty hand")
    expect(square(loser, "7,6")).not_to_have_attribute("data-tile", re.compile("."))
    expect(hand(winner).get_by_role("heading")).to_have_text("Cabin")
    expect(winner.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
def test_moves_that_do_not_conflict_are_never_refused(server, new_page, sit):
    table, cabin, cannon = yard_with(server, CABIN, CANNON)
    pages = [new_page(), new_page()]
    line = SlowLine(pages[1])
    for seat, page in enumerate(pages):
        sit(table, page, [seat])

    for page, tile in ((pages[1], cannon), (pages[0], cabin)):
        face_up(page, tile).click()
        square(page, "7,6").click()
        for _ in range(5):
            page.keyboard.press("Space")
    eventually(lambda: table.state()["seq"] == 11)
    line.release()

    # Each took and placed a tile, drew five, and returned four of those.
    eventually(lambda: table.state()["seq"] == 22)
    assert [sides_at(table, "7,6", seat) for seat in (0, 1)] == ["2121", "0010"]
    for page in pages:
        expect(page.get_by_text("Face up · 8")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_ship_is_built_with_the_keys_alone(server, page, sit):
    table, _ = yard_with(server, CABIN)
    sit(table, seats=[0])
    page.get_by_role("switch", name="Building aids").click()

    def press(key, outcome):
        page.keyboard.press(key)
        return eventually(lambda: outcome(player(table)["builder"]))

    press("Space", lambda builder: builder["held"] is not None)
    press("q", lambda builder: builder["held"] is None)
    press("Space", lambda builder: builder["held"] is not None)
    press("s", lambda builder: builder["aside"][0])
    page.keyboard.press("Space")
    expect(hand(page).get_by_role("heading")).not_to_have_text(re.compile("Draw|Turning"))
    for key in ("r", "ArrowUp", "ArrowLeft", "ArrowDown"):  # The first arrow aims at 7,6.
        page.keyboard.press(key)
    press("Enter", lambda builder: (builder["loose"], builder["turn"]) == ("6,7", 1))
    press("r", lambda builder: builder["loose"] and builder["turn"] == 2)
    press("2", lambda builder: builder["reading"] == 2)
    expect(page.get_by_role("region", name="Pile 2").get_by_role("article")).to_have_count(2)
    press("2", lambda builder: builder["reading"] is None)
    page.keyboard.press("t")
    expect(page.get_by_role("alert")).to_contain_text("still running")
    page.keyboard.press("f")
    expect(question(page)).to_be_visible()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    eventually(lambda: player(table)["order"] == 1)


def test_the_aids_turn_a_tile_to_fit_but_a_mistake_can_still_be_made(server, page, sit):
    table, cannon = yard_with(server, CANNON)
    sit(table, seats=[0])
    face_up(page, cannon).click()
    expect(page.get_by_role("button", name="where it fits")).to_have_count(4)

    square(page, "8,7").click()
    eventually(lambda: sides_at(table, "8,7") == "0001")
    square(page, "8,7").click(button="right")

    eventually(lambda: sides_at(table, "8,7") == "1000")
    assert player(table)["mistakes"]


def test_the_aids_say_when_a_tile_fits_nowhere(server, page, sit):
    table, simple, double = yard_with(server, CANNON, ("cannon", "0020"), ship_class="IIIC")
    table.play(0, f"take {simple}", "place 3,3 0")
    sit(table, seats=[0])

    face_up(page, double).click()

    expect(hand(page)).to_contain_text("it fits nowhere yet")
    page.get_by_role("switch", name="Building aids").click()
    expect(hand(page)).to_contain_text("choose a square")


def test_assisted_building_refuses_a_mistake_with_its_reason(server, page, sit):
    table, cannon = yard_with(server, CANNON, assisted="on")
    sit(table, seats=[0])
    page.get_by_role("switch", name="Building aids").click()
    face_up(page, cannon).click()

    square(page, "8,7").click()

    expect(page.get_by_role("alert")).to_contain_text("does not fit at 8,7")
    expect(hand(page).get_by_role("heading")).to_have_text("Cannon")
    assert sides_at(table, "8,7") is None


def test_a_tile_dragged_to_a_faded_copy_lands_on_the_far_edge(server, page, sit):
    table, cabin = yard_with(server, CABIN, ship_class="IIIC")
    sit(table, seats=[0])
    edge = square(page, "1,3").bounding_box()

    face_up(page, cabin).hover()
    page.mouse.down()
    page.mouse.move(edge["x"] - edge["width"] / 4, edge["y"] + edge["height"] / 2)
    page.mouse.up()

    eventually(lambda: sides_at(table, "6,3") == "2121")


@pytest.mark.parametrize("size", [(390, 844), pytest.param((844, 390), marks=pytest.mark.slow)])
def test_one_tap_places_a_tile_where_it_fits_and_it_can_still_be_turned(
    server, new_page, sit, size
):
    table, cabin = yard_with(server, CABIN)
    page = sit(table, new_page(*size, has_touch=True), [0])

    face_up(page, cabin).tap()
    page.get_by_role("button", name="Place at 7,6, where it fits").tap()
    eventually(lambda: sides_at(table, "7,6") == "2121")
    page.get_by_role("button", name="Turn", exact=True).tap()

    eventually(lambda: sides_at(table, "7,6") == "1212")


@pytest.mark.slow
def test_without_the_aids_a_tap_aims_and_a_button_places(server, new_page, sit):
    table, cabin = yard_with(server, CABIN)
    page = new_page(390, 844, has_touch=True)
    page.add_init_script("localStorage['spaceport.trucker.aids'] = 'false'")
    sit(table, page, [0])

    face_up(page, cabin).tap()
    square(page, "7,6").tap()
    page.get_by_role("button", name="Turn", exact=True).tap()
    assert sides_at(table, "7,6") is None
    page.get_by_role("button", name="Place here").tap()

    eventually(lambda: sides_at(table, "7,6") == "1212")


@pytest.mark.slow
def test_once_keys_have_aimed_each_new_tile_is_held_where_it_fits(server, page, sit):
    table, cabin, cannon = yard_with(server, CABIN, CANNON)
    sit(table, seats=[0])
    for built, tile in enumerate((cabin, cannon), 2):
        face_up(page, tile).click()
        expect(page.get_by_role("button", name="where it fits").first).to_be_visible()
        if tile == cabin:
            page.keyboard.press("ArrowUp")
        expect(page.get_by_text(re.compile(r"Aimed at \S+ Empty"))).to_be_attached()
        page.keyboard.press("Enter")
        expect(page.locator(".ship-area [data-tile]")).to_have_count(built)

    assert not eventually(lambda: len((me := player(table))["parts"]) == 3 and me)["mistakes"]


def test_a_hundred_face_up_tiles_fit_a_small_screen(server, new_page, sit):
    game = building("IVC", seats=4)
    yard = game.state.building
    yard.face_up, yard.face_down = yard.face_down[:100], yard.face_down[100:]
    page = sit(server.seat(recordable(game), ["human"] * 4), new_page(1280, 720), [0])

    expect(face_up(page, yard.face_up[-1])).to_be_in_viewport(ratio=0.99)
    for name in ("Card piles", "Your hand", "Finish"):
        expect(page.get_by_role("region", name=name)).to_be_in_viewport(ratio=0.99)


def test_the_die_opens_link_squares_and_then_the_hourglass_is_flipped(server, page, sit):
    game = building("IVC")
    game.advance(game.deadline)
    load_dice(game, 3)
    table = server.seat(recordable(game), ["human", "human"])
    sit(table, seats=[0])
    expect(page.get_by_role("region", name="4 ships")).to_be_visible()

    page.get_by_role("button", name="Roll").click()

    expect(page.get_by_role("region", name="Link dice")).to_contain_text("B and D are one ship.")
    expect(page.get_by_role("group", name="Your ship").get_by_text("OPEN")).to_have_count(2)
    page.keyboard.press("t")
    eventually(lambda: table.state()["view"]["yard"]["hourglass"]["run"] == 1)


def test_a_spectator_watches_but_cannot_touch(server, page, sit):
    table, cabin = yard_with(server, CABIN)
    sit(table, seats=[])

    table.play(0, f"take {cabin}", "place 7,6 0")

    expect(square(page, "7,6")).to_have_attribute("data-tile", "cabin 2121")
    expect(page.get_by_role("button", name="Draw a tile")).to_be_disabled()
    page.get_by_role("button", name="Look at").click()
    expect(page.get_by_role("dialog").locator("[data-tile]")).to_have_count(1)


def poster(page, server):
    page.goto(server.url)
    return page.get_by_role("article", name="Galaxy Trucker")


def test_latest_models_is_one_press_from_the_home_page_and_can_be_paused(server, page):
    poster(page, server).get_by_role("button", name="Latest Models").click()

    expect(page.get_by_text("Flight 1 of 3 · Class IIC")).to_be_visible()
    get_ready(page)
    page.get_by_role("button", name="Pause").click()
    route = f"/api/tables/{page.url.rsplit('/', 1)[1]}"
    eventually(lambda: server.http.get(route).json()["table"]["paused"])
    view = server.http.get(route).json()["view"]
    assert (view["flights"], len(view["players"])) == (["IIC", "IIIC", "IVC"], 4)


def test_the_lobby_names_stand_ins_and_takes_a_home_made_board(server, page, faults):
    poster(page, server).get_by_role("button", name="Options").click()

    def load(data):
        file = {"name": "tug.txt", "mimeType": "text/plain", "buffer": data}
        page.get_by_label("Load a board file").set_input_files(file)

    page.get_by_text("Other ships").click()
    page.get_by_role("radio", name="Latest Models", exact=True).check()
    expect(page.get_by_role("list", name="Flights").get_by_text("stand-in")).to_have_count(2)
    load(b"a shopping list")
    expect(page.get_by_role("alert")).to_contain_text("tug.txt was not loaded. It names no class.")
    load(HOME_MADE.replace("8 x . x", "8 x ? x").encode())
    expect(page.get_by_role("alert")).to_contain_text("tug.txt was not loaded. Line 6")
    expect(page.get_by_role("button", name="Add a Class TUG flight")).to_have_count(0)
    assert "400" in faults.pop()

    load(HOME_MADE.encode("utf-16"))
    for _ in range(3):
        page.get_by_role("button", name="Remove flight 1").click()
    page.get_by_role("button", name="Add a Class TUG flight").click()
    page.get_by_role("button", name="Start the game").click()

    expect(page.get_by_text("Flight 1 of 1 · Class TUG")).to_be_visible()
    expect(page.locator("[data-square]")).to_have_count(6)


def test_an_accent_in_a_comment_of_a_windows_board_file_does_no_harm(server, page):
    poster(page, server).get_by_role("button", name="Options").click()
    data = f"# Zoë's café\n{HOME_MADE}".replace("\n", "\r\n").encode("cp1252")

    file = {"name": "tug.txt", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Load a board file").set_input_files(file)

    expect(page.get_by_role("button", name="Add a Class TUG flight")).to_be_visible()


@pytest.mark.parametrize("size", [(1280, 800), (820, 1180), (360, 600), (844, 390)])
def test_the_latest_event_keeps_clear_of_the_ship_and_its_numbers(
    server, new_page, sit, shot, size
):
    (table,) = yard_with(server, ship_class="IVC")
    page = sit(table, new_page(*size), [0])
    table.play(1, "finish 1")

    event = page.locator(".latest-event", has_text="finished")
    expect(event).to_be_attached()
    event.evaluate("(it) => { it.style.opacity = 1 }")
    shot(f"latest-event-{size[0]}", page)
    bubble, ship = event.bounding_box(), page.locator(".ship-area").bounding_box()
    above = bubble["y"] + bubble["height"] <= ship["y"] + 1
    left = bubble["x"] + bubble["width"] <= ship["x"]
    assert above or left or bubble["x"] >= ship["x"] + ship["width"]


@pytest.mark.parametrize("ship_class", ["IC", "IIIC", "IVC"])
def test_on_a_phone_no_note_and_no_empty_heap_is_cut_off(server, new_page, sit, shot, ship_class):
    game = building(ship_class, hourglass="180")
    game.state.building.face_up += game.state.building.face_down
    game.state.building.face_down.clear()
    table = server.seat(recordable(game), ["human", "human"])
    page = sit(table, new_page(360, 640, has_touch=True), [0])
    overflows = (
        "(it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1"
    )

    assert not page.locator(".heap .btn", has_text="None left").evaluate(overflows)
    page.get_by_role("button", name="Class").tap()

    expect(page.locator(".note").first).to_be_visible()
    shot(f"class-notes-{ship_class}", page)
    assert not any(note.evaluate(overflows) for note in page.locator(".note").all())
    assert page.locator(".notes").evaluate("(it) => it.scrollWidth <= it.clientWidth")
