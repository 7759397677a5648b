"""From a click to the frame that shows the tile: python -m benchmarks.placed_tile [GAMES]

Chromium builds beside three finished ships, on a real server: a Class III ship from the start, and
the end of a Class IIIC, which has the most to draw. The page must have been built.
"""

import asyncio
import json
import shutil
import statistics
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

import spaceport
from benchmarks.server.harness import new_table, server, store_all
from spaceport.core.game import Game

SLOWDOWNS: Final = (1, 4)
SHIPS: Final = (("III", 0), ("IIIC", 24))
TARGET_MS: Final = 50
SEATS: Final = 4
DESK: Final[ViewportSize] = {"width": 1440, "height": 900}
GAMES: Final = 3
# A message sent from a frame's callback arrives once that frame has been laid out and painted.
STOPWATCH: Final = """(square) => {
    const berth = document.querySelector('.berth');
    const tile = `[data-landed="${square}"] image, [data-square="${square}"][data-tile]`;
    if (berth.querySelector(tile)) throw new Error(`${square} has a tile already`);
    window.drawn = new Promise((stop) => addEventListener('click', ({ timeStamp }) => {
        requestAnimationFrame(function look() {
            if (!berth.querySelector(tile)) return requestAnimationFrame(look);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => stop(performance.now() - timeStamp);
            port2.postMessage(0);
        });
    }, { capture: true, once: true }));
}"""


def shipyard(ship_class: str, built: int, seed: int) -> Game:
    """The rivals have finished, and the first seat has built so many tiles."""
    game = spaceport.new_game("trucker", SEATS, seed, {"flights": ship_class, "hourglass": "180"})
    bots = [spaceport.bot("trucker", "easy", seat) for seat in range(SEATS)]
    while built:
        move = bots[0].choose(game, 0) or "draw"
        game.play(0, move)
        built -= str(move).startswith("place")
    for seat in range(1, SEATS):
        while seat in game.to_move:
            game.play(seat, bots[seat].choose(game, seat) or f"finish {seat}")
    return game


def placements(page: Page) -> list[float]:
    """Takes face-up tiles, and times the placing of each that fits."""
    times: list[float] = []
    shelf = page.get_by_role("region", name="Warehouse").locator("[data-tile]")
    for tile in [each.get_attribute("data-tile") for each in shelf.all()]:
        page.locator(f'.shelf [data-tile="{tile}"]').click()
        page.locator(".dock .hand.full").wait_for()
        page.wait_for_timeout(600)  # The server's answer is drawn.
        fitting = page.locator('[aria-label$="where it fits"]')
        if fitting.count():
            square = fitting.first.get_attribute("data-square")
            page.evaluate(STOPWATCH, square)
            box = fitting.first.bounding_box()
            assert box
            # The bare mouse, and then a wait: Playwright's own scripts would be timed too.
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=80)
            page.wait_for_timeout(300)
            times.append(page.evaluate("drawn"))
    return times


def timed_game(browser: Browser, game: Game, slowdown: int) -> list[float]:
    """Each game has a new page, so its first tile meets code that has never run."""
    table, made = new_table(game, ["human"] * SEATS)
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "tables.db")
        with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop.
            thread.submit(asyncio.run, store_all(database, [table])).result()
        with server(database) as running, browser.new_page(viewport=DESK) as page:
            keys = json.dumps([{"id": made.id, "tokens": made.tokens[:1]}])
            page.add_init_script(f"localStorage['spaceport.tables'] = {keys!r}")
            page.goto(f"{running.url}table/{made.id}")
            page.get_by_role("group", name="Your ship").wait_for()
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            return placements(page)


def main(count: int) -> None:
    print(f"Milliseconds from click to frame. The target is {TARGET_MS} at 4x.")
    print("Class  built  CPU slowed  tiles  median  worst  on target")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for (name, built), slowdown in product(SHIPS, SLOWDOWNS):
            games = (shipyard(name, built, seed) for seed in range(1, count + 1))
            times = [ms for game in games for ms in timed_game(browser, game, slowdown)]
            figures = f"{len(times):>7}{statistics.median(times):>8.1f}{max(times):>7.1f}"
            on_target = statistics.fmean(ms <= TARGET_MS for ms in times)
            print(f"{name:<5}{built:>7}{slowdown:>11}x{figures}{on_target:>11.0%}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
