"""From a click to the frame that shows the tile: python -m benchmarks.placed_tile [TILES]

Chromium builds a Class III ship beside three finished ones, on a real server. The page must have
been built.
"""

import asyncio
import json
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Final

from playwright.sync_api import Page, sync_playwright

import spaceport
from benchmarks.server.harness import new_table, server, store_all
from spaceport.core.game import Game

SLOWDOWNS: Final = (1, 4)
TARGET_MS: Final = 50
SEATS: Final = 4
TILES: Final = 20
# A message sent from a frame's callback arrives once that frame has been laid out and painted.
STOPWATCH: Final = """(square) => {
    window.drawn = new Promise((stop) => addEventListener('click', ({ timeStamp }) => {
        requestAnimationFrame(function look() {
            if (!document.querySelector(`.berth [data-square="${square}"][data-tile]`))
                return requestAnimationFrame(look);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => stop(performance.now() - timeStamp);
            port2.postMessage(0);
        });
    }, { capture: true, once: true }));
}"""


def rivals_finished() -> Game:
    game = spaceport.new_game("trucker", SEATS, 1, {"flights": "III", "hourglass": "180"})
    for seat in range(1, SEATS):
        bot = spaceport.bot("trucker", "easy", seat)
        while seat in game.to_move:
            game.play(seat, bot.choose(game, seat) or f"finish {seat}")
    return game


def placements(page: Page, tiles: int) -> list[float]:
    """Draws tiles, and times the placing of each that fits."""
    times: list[float] = []
    while len(times) < tiles:
        page.keyboard.press("Space")
        page.locator(".dock h2", has_not_text="Turning it over").wait_for()
        page.wait_for_timeout(600)  # The tile turns over, and the server's answer is drawn.
        fitting = page.locator('[aria-label$="where it fits"]')
        if fitting.count():
            square = fitting.first.get_attribute("data-square")
            page.evaluate(STOPWATCH, square)
            page.locator(f'.berth [data-square="{square}"]').click(delay=80)
            times.append(page.evaluate("drawn"))
        elif (
            page.get_by_role("region", name="Warehouse").locator("[data-tile]").count() > 2 * TILES
        ):
            break  # The ship has no open connector left.
    return times


def main(tiles: int) -> None:
    tables = [new_table(rivals_finished(), ["human"] * SEATS) for _ in SLOWDOWNS]
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "tables.db")
        asyncio.run(store_all(database, [table for table, _ in tables]))
        with server(database) as running, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            print(f"Milliseconds from click to frame. The target is {TARGET_MS} at 4x.")
            print("CPU slowed  tiles  median  worst")
            for slowdown, (_, made) in zip(SLOWDOWNS, tables, strict=True):
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                keys = json.dumps([{"id": made.id, "tokens": made.tokens[:1]}])
                page.add_init_script(f"localStorage['spaceport.tables'] = {keys!r}")
                page.goto(f"{running.url}table/{made.id}")
                page.get_by_role("group", name="Your ship").wait_for()
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                times = placements(page, tiles)
                median = statistics.median(times)
                print(f"{slowdown:>9}x{len(times):>7}{median:>8.1f}{max(times):>7.1f}")
                page.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else TILES)
