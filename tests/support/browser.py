"""Chromium on a real server. A console error or a request to another host fails the test."""

import json
import os
import re
import shutil
import warnings
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support.shell_page import HOME_NETWORK_HOST

PATIENCE_MS = 30_000
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
NO_CHROMIUM = (
    "BROWSER TESTS SKIPPED: there is no Chromium on PATH, and none of Playwright's. "
    "Install one, or run `playwright install chromium`."
)
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
"""The first two draw an unseen address bar for each profile, which costs more than the page does.
The rest are Playwright's own list, which ours replaces."""
AS_ON_PLAIN_HTTP = """
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
"""
"""Browsers allow these on loopback but not on a home network, so no test may lean on them."""
UNHURRIED_TAPS = """
    let pressedAt = 0;
    window.msBetweenPresses = 1000;
    for (const type of ['pointerdown', 'keydown'])
        addEventListener(type, (event) => {
            pressedAt += window.msBetweenPresses;
            Object.defineProperty(event, 'timeStamp', { value: pressedAt });
        }, true);
"""
"""Tests tap faster than people, and at a pace set by the machine's load. With this clock two taps,
or two keys, are a double press only where a test says so."""
SERVER_STOPPED = re.compile(
    r"ERR_(EMPTY_RESPONSE|CONNECTION_REFUSED|CONNECTION_RESET|SOCKET_NOT_CONNECTED)"
    r"|WebSocket connection to .* failed"
)
"""Which of these Chromium reports depends on how far a request had come when its server died."""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """One per module: while Playwright runs, its event loop would get in other tests' way."""
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
        if not on_path and not Path(playwright.chromium.executable_path).exists():
            warnings.warn(NO_CHROMIUM, stacklevel=1)
            pytest.skip(NO_CHROMIUM)
        flags = [f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1", "--no-proxy-server"]
        flags.append(f"--disable-features={','.join(UNWANTED_FEATURES.split())}")
        yield playwright.chromium.launch(executable_path=on_path, args=flags)


@pytest.fixture
def faults():
    """What went wrong in the test's pages. A test that provokes a fault takes it off the list."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, faults):
    """Opens pages, each in a browser profile of its own. Keywords go to `new_context`."""
    contexts = []

    def note_message(message):
        if message.type == "error" and not SERVER_STOPPED.search(message.text):
            faults.append(f"{message.text} ({message.location['url']})")

    def note_request(request):
        if urlsplit(request.url).hostname not in {"127.0.0.1", HOME_NETWORK_HOST}:
            faults.append(f"A request to another host: {request.url}")

    def open_page(width=1440, height=900, speed="instant", tips=False, **settings):
        context = browser.new_context(viewport={"width": width, "height": height}, **settings)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(AS_ON_PLAIN_HTTP)
        context.add_init_script(UNHURRIED_TAPS)
        context.add_init_script(
            f"if (location.host) localStorage['spaceport.speed'] ??= {json.dumps(speed)!r}"
        )
        if not tips:
            context.add_init_script("if (location.host) localStorage['spaceport.tips'] ??= false")
        page = context.new_page()
        page.on("console", note_message)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", note_request)
        page.on("websocket", note_request)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def sit(request):
    """Opens a `Seated` table, in `page` unless another is given, holding all or some seats."""

    def open_table(table, page=None, seats=None):
        page = page or request.getfixturevalue("page")
        held = table.tokens if seats is None else [table.tokens[seat] for seat in seats]
        keys = [{"id": table.id, "tokens": [token for token in held if token]}]
        page.add_init_script(
            f"if (location.pathname === '/table/{table.id}')"
            f"    localStorage['spaceport.tables'] = {json.dumps(keys)!r}"
        )
        page.goto(f"{table.server.url}/table/{table.id}")
        return page

    return open_table


@pytest.fixture
def shot(request):
    """Saves a screenshot, if SPACEPORT_SHOTS names a folder for them."""

    def save(name, page=None):
        if folder := os.environ.get("SPACEPORT_SHOTS"):
            page = page or request.getfixturevalue("page")
            page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")

    return save
