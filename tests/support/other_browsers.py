"""Firefox and WebKitGTK as the system has them. Nothing is downloaded."""

import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver.remote.command import Command
from websockets.sync.client import connect

from support.audit import DESK
from support.server import PATIENCE_SECONDS, eventually

NO_CALLS_HOME = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
"""Remote control turns off updates and telemetry. With these Firefox can find no host by name."""
MATCHES = """([selector, text]) => [...document.querySelectorAll(selector)]
    .filter((each) => each.textContent.includes(text ?? ''))"""
MIDDLE = f"""(wanted) => {{
    const [control] = ({MATCHES})(wanted);
    if (!control) return null;
    control.scrollIntoView({{ block: 'nearest' }});
    const box = control.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}}"""


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"There is no {names[0]} on PATH.")


@contextmanager
def running(command, log, greeting, **options):
    """Gives what the program says once it is ready."""
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, **options) as process,
    ):
        try:
            yield eventually(lambda: re.search(greeting, log.read_text(), re.MULTILINE))[1]
        finally:
            process.terminate()


def mouse_click(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Page:
    """The few calls of a Playwright page that the players make."""

    def wait_for_function(self, function, **_):
        value = eventually(lambda: self.evaluate(function))
        return SimpleNamespace(json_value=lambda: value)

    def locator(self, selector, has_text=None):
        return Locator(self, [selector, has_text])


@dataclass
class Locator:
    page: Page
    wanted: list

    @property
    def first(self):
        return self

    def count(self):
        return self.page.evaluate(f"(wanted) => ({MATCHES})(wanted).length", self.wanted)

    def click(self, **_):
        self.page.click_at(*eventually(lambda: self.page.evaluate(MIDDLE, self.wanted)))


class FirefoxPage(Page):
    """Speaks WebDriver BiDi, which Firefox serves itself: Debian has no geckodriver."""

    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        viewport = {"width": DESK[0], "height": DESK[1]}
        self._ask("browsingContext.setViewport", viewport=viewport, **self._tab)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, function, argument=None):
        call = f"await ({function}\n)({json.dumps(argument)})"
        code = f"(async () => JSON.stringify({call} ?? null))()"
        answer = self._ask("script.evaluate", expression=code, target=self._tab, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click_at(self, x, y):
        self._ask("input.performActions", actions=mouse_click(x, y), **self._tab)

    def screenshot(self, path, **_):
        picture = self._ask("browsingContext.captureScreenshot", **self._tab)
        path.write_bytes(b64decode(picture["data"]))


class WebKitPage(Page):
    def __init__(self, driver):
        self._driver = driver
        driver.set_window_size(*DESK)

    def goto(self, url):
        self._driver.get(url)

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function}\n)(arguments[0])", argument)

    def click_at(self, x, y):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": mouse_click(x, y)})

    def screenshot(self, path, **_):
        self._driver.save_screenshot(path)


@contextmanager
def firefox(folder):
    command = [installed("firefox-esr", "firefox"), "--headless", "--no-remote"]
    command += ["--profile", folder, "--remote-debugging-port", "0"]
    lines = [f'user_pref("{name}", {json.dumps(it)});\n' for name, it in NO_CALLS_HOME.items()]
    (folder / "user.js").write_text("".join(lines))
    at_home = {**os.environ, "HOME": str(folder)}
    with (
        running(command, folder / "log", r"listening on (ws://\S+)\n", env=at_home) as address,
        connect(f"{address}/session", proxy=None, max_size=None) as socket,
    ):
        yield FirefoxPage(socket)


@contextmanager
def webkit(folder):
    program = installed("WebKitWebDriver")
    screen = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    screen += ["-screen", "0", "1600x1200x24"]
    with running(screen, folder / "log", r"^(\d+)\n") as number:
        variables = {"DISPLAY": f":{number}", "GDK_BACKEND": "x11", "HOME": str(folder)}
        variables["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"  # There is no graphics card.
        service = webdriver.WebKitGTKService(program, env={**os.environ, **variables})
        with webdriver.WebKitGTK(service=service) as driver:
            yield WebKitPage(driver)
