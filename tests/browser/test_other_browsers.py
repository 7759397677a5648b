"""A short game of each kind in Firefox and in WebKit, with the layout checked on the way."""

import random

import pytest

import spaceport
from support.audit import layout_flaws
from support.other_browsers import firefox, webkit
from support.shell_page import game_until
from support.trucker.driver import Driver, Mouse

pytestmark = [pytest.mark.browser, pytest.mark.slow]

MOST_PRESSES = 400
NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(blockedURI));
}"""
CRUISE_ANSWERS = """() => {
    if (document.querySelector('.ui-final-score')) return { screen: 'final score' };
    const screen = document.querySelector('main[aria-busy=false]')?.dataset.decision;
    const places = ['[data-go-ahead]', '.gc-menu [data-move]', '.gc-tray .due', '.due, .gc-move'];
    const which = ({ dataset: { spot, move } }) =>
        spot ? `[data-spot="${spot}"]` : move ? `[data-move="${move}"]` : '';
    const answers = places
        .map((place) => [...document.querySelectorAll(place)]
            .filter((each) => each.ariaDisabled !== 'true')
            .map((each) => `:is(${place})${which(each)}`))
        .find((found) => found.length);
    return answers && (screen || answers[0].includes('go-ahead')) && { screen, answers };
}"""


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as page:
        yield page


@pytest.fixture
def sit_down(other_browser, server):
    page = other_browser

    def open_table(game):
        table = server.seat(game, ["human", "easy"], speed="instant")
        page.goto(server.url)
        page.wait_for_function("() => document.querySelector('article button') !== null")
        assert layout_flaws(page) == []
        page.evaluate("""() => { localStorage['spaceport.speed'] = '"instant"' }""")
        page.evaluate("() => { localStorage['spaceport.tips'] = false }")
        page.goto(f"{server.url}/table/{table.id}#seat={table.tokens[0]}")
        page.evaluate(NOTE_ERRORS)
        return page, table

    yield open_table
    assert page.evaluate("() => window.errors") == []


def test_the_last_turns_of_a_game_of_cruise(sit_down, faults, shot, request):
    page, table = sit_down(
        game_until(lambda game: game.view(0)["phase"] != "playing" and game.view(0)["year"] == 3)
    )
    whim, seen = random.Random(1), set()

    for _ in range(MOST_PRESSES):
        now = page.wait_for_function(CRUISE_ANSWERS).json_value()
        if (screen := now.get("screen")) not in seen:
            seen.add(screen)
            faults.extend(f"{screen}: {flaw}" for flaw in layout_flaws(page))
            shot(f"{request.node.callspec.id}-cruise-{screen}", page)
        if screen == "final score":
            break
        page.locator(whim.choice(now["answers"])).first.click()

    assert table.state(0)["view"]["phase"] == "over"
    assert seen >= {"main", "final score"}


def test_one_flight_of_trucker(sit_down, faults, shot, request):
    page, table = sit_down(
        spaceport.new_game("trucker", 2, 1, {"building": "turns", "flights": ["I"]})
    )
    driver = Driver(
        Mouse(page),
        faults,
        lambda name: shot(f"{request.node.callspec.id}-trucker-{name}", page),
        tiles=6,
    )

    driver.play()

    assert table.state(0)["view"]["stage"] == "over"
    assert driver.placed >= 0.75 * driver.tiles
