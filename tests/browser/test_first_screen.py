"""What a first visit downloads."""

import pytest
from playwright.sync_api import expect

from support.shell_page import button

pytestmark = pytest.mark.browser

MOST_BYTES = 200_000
FETCHED = """() => [...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource')]
    .map((each) => [each.name, each.transferSize || each.encodedBodySize])"""
ONLY_IN = {"cruise": "Launch countdown", "trucker": "Building aids"}
"""Words from each game's table, by which its code is known in any bundle."""


def games_loaded(page, server):
    scripts = [url for url, _ in page.evaluate(FETCHED) if url.endswith(".js")]
    code = "".join(server.http.get(url).text for url in scripts)
    return [game for game, words in ONLY_IN.items() if words in code]


@pytest.mark.parametrize(
    ("game", "start"),
    [("cruise", "Solo"), pytest.param("trucker", "Classic", marks=pytest.mark.slow)],
)
def test_the_first_screen_is_light_and_a_game_loads_on_demand(page, server, game, start):
    page.goto(server.url)
    expect(button(page, start)).to_be_visible()
    # The pictures further down count too.
    page.evaluate(
        "Promise.all([...document.images].map((it) => (it.loading = 'eager', it.decode())))"
    )
    page.evaluate("document.fonts.ready")

    sizes = dict(page.evaluate(FETCHED))
    assert all(sizes.values())
    assert sum(sizes.values()) < MOST_BYTES
    assert games_loaded(page, server) == []

    button(page, start).click()
    expect(button(page, "Menu")).to_be_visible()
    assert games_loaded(page, server) == [game]
