"""Plays Galaxy Trucker through the page's visible controls alone, and checks each screen."""

import random
from collections import Counter
from contextlib import suppress

from playwright.sync_api import TimeoutError as Vanished

from support.audit import layout_flaws

NEEDS = {"pilot": 4, "engine": 2, "battery": 1, "hold": 1, "cannon": 1, "shield": 1}
PILOT_ASIDE = ".aside [aria-label*='pilot cabin']"
MOST_TABS = 250
MOST_STEPS = 3000
PRESS_MS = 10_000
RIVALS_MS = 300_000
COUNT_UNANSWERED = """() => {
    const send = WebSocket.prototype.send;
    const hear = ({ data }) => {
        const { type, done } = JSON.parse(data);
        if ((done || ['done', 'refused'].includes(type)) && window.unanswered)
            requestAnimationFrame(() => setTimeout(() => window.unanswered--));
    };
    window.unanswered = 0;
    WebSocket.prototype.send = function (text) {
        window.unanswered += JSON.parse(text).type === 'move';
        this.addEventListener('message', hear);
        send.call(this, text);
    };
}"""
SITUATION = """() => {
    const find = (selector) => document.querySelector(selector);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const usable = ':not([aria-disabled=true])';
    const eyebrow = find('.hand-panel .eyebrow')?.textContent ?? '';
    if (find('.ui-final-score a[href="/"]')) return { screen: 'final score' };
    if (find('[data-go-ahead]')) return { screen: 'warning' };
    if (find('.tk-briefing')) return find('.tk-briefing .gold') && { screen: 'briefing' };
    if (window.unanswered || find('[data-landed]')) return null;
    if (find('.building')) {
        if (find('.timer .glow') && eyebrow.startsWith('You start')) return { screen: 'flip' };
        if (/^(Waiting|You start)/.test(eyebrow)) return null;
        return {
            screen: 'building',
            eyebrow,
            held: find('.ship-area [aria-live] p').textContent,
            tiles: all('.ship-area [data-tile]').map((each) => each.dataset.tile),
            squares: all('.ship-area [data-square]').map((each) => each.dataset.square),
            fitting: all('[aria-label$="where it fits"]').map((each) => each.dataset.square),
            face_up: all('.shelf [data-tile]').map((each) => [each.dataset.tile, each.ariaLabel]),
            face_down: !find('.heap')?.textContent.includes('None left'),
            tired: Boolean(find('.turn .glow')),
        };
    }
    const screen = find('[data-decision]')?.dataset.decision;
    if (screen) return {
        screen,
        choices: all('.choice').map((each) => each.dataset.move),
        best: find('.choice.best')?.dataset.move,
        glowing: all(`.ship-area .squares [role=button]${usable}`)
            .map((each) => each.dataset.square),
    };
    if (!find('.flight-prompt [aria-keyshortcuts=Enter]')) return null;
    return { screen: find('.receipt') ? 'settlement' : 'pause' };
}"""


class Mouse:
    def __init__(self, page):
        self.page = page
        self.presses = 0

    def press(self, control):
        self.presses += 1
        self._press(control)

    def _press(self, control):
        control.click(timeout=PRESS_MS)


class Finger(Mouse):
    def _press(self, control):
        control.tap(timeout=PRESS_MS)


class Keyboard(Mouse):
    """Uses a control's own key if it has one, and else goes to it with Tab."""

    def _press(self, control):
        control = control.element_handle(timeout=PRESS_MS)
        key = control.get_attribute("aria-keyshortcuts")
        # Space and Enter belong to whatever Tab has reached.
        tabbed = self.page.evaluate("document.activeElement !== document.body")
        if key and not (tabbed and key in {"Space", "Enter"}):
            self.page.keyboard.press(key)
            return
        ahead = "(it) => document.activeElement.compareDocumentPosition(it) !== 2"
        step = "Tab" if control.evaluate(ahead) else "Shift+Tab"
        for _ in range(MOST_TABS):
            focused = control.evaluate("(it) => it.isConnected ? it.matches(':focus') : null")
            if focused is not False:
                if focused:
                    self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press(step)
        raise AssertionError(f"Tab never reaches {control.evaluate('(it) => it.outerHTML')}")


def worth(tile, aboard):
    """How much a ship wants a tile, as the page names it. A young ship needs connectors most."""
    tile, connectors = tile.lower(), 4 - tile.count("smooth")
    lacking = sum(need for kind, need in NEEDS.items() if kind in tile and kind not in str(aboard))
    return lacking + connectors - (3 if len(aboard) < 8 else 2)


def square_for(held, fitting, squares):
    """Engines go to the rear, cannons to the front and the rest to the middle, to block nothing."""
    wanted = 1 if "engine" in held.lower() else 0 if "cannon" in held.lower() else 0.55
    away = {square: abs(squares.index(square) / len(squares) - wanted) for square in fitting}
    return min((square for square in away if away[square] <= 0.55), key=away.get, default=None)


class Driver:
    """`on_new` is called with the name of each kind of screen, the first time that it appears."""

    def __init__(self, hand, faults, on_new, tiles=12, seed=1):
        self.hand, self.page = hand, hand.page
        self.faults, self.on_new, self.tiles = faults, on_new, tiles
        self.seen = Counter()
        self.placed = 0
        self._random = random.Random(seed)
        self._tried = set()
        self._misses = 0

    def play(self):
        self.page.evaluate(COUNT_UNANSWERED)
        for _ in range(MOST_STEPS):
            now = self.page.wait_for_function(SITUATION, polling=100, timeout=RIVALS_MS)
            if not self.step(now.json_value()):
                return
        raise AssertionError(f"The game never ends: {self.seen}")

    def step(self, now):
        """Does one thing, and says whether the game goes on."""
        screen = now.pop("screen")
        # A pause or the hourglass may run out under the hand.
        with suppress(Vanished):
            if screen == "building":
                self._build(**now)
            elif screen == "warning":
                self._press("[data-go-ahead]")
            elif screen == "briefing":
                self.look(screen)
                self._press(".tk-briefing .gold")
            else:
                self._fly(screen, **now)
        return screen != "final score"

    def look(self, name):
        self.seen[name] += 1
        found = [f"{name}: {flaw}" for flaw in layout_flaws(self.page)]
        self.faults += [flaw for flaw in found if flaw not in self.faults]
        if self.seen[name] == 1:
            self.on_new(name)

    def _press(self, selector, text=None):
        control = self.page.locator(f"{selector}:not([aria-disabled=true])", has_text=text).first
        if control.count():
            self.hand.press(control)

    def _open_tab(self, name):
        self._press(".tabs button[aria-current=false]", name)

    def _build(self, eyebrow, held, tiles, squares, fitting, tired, face_up, face_down):
        late = eyebrow == "Time is up"
        done = len(tiles) >= self.tiles or self._misses > 2 * self.tiles
        square = square_for(held, fitting, squares)
        if square and not (tired or late) and (worth(held, tiles) >= 0 or not face_down):
            if len(tiles) % 5 == 1:
                self.look("tile in hand")
            self._press(f'.ship-area [data-square="{square}"]')
            self.placed += 1
        elif held and not late and (done or tired):
            self._press("[aria-keyshortcuts=Q]")
        elif done or late:
            self._open_tab("Finish")
            self.look("finishing")
            self._press(".order")
            self._tried, self._misses = set(), 0
        elif tired:
            self._press("[aria-keyshortcuts=E]")
        elif not tiles and not held and self.page.locator(PILOT_ASIDE).count():
            self._press(PILOT_ASIDE)
        else:
            self._misses += bool(held) or not face_down
            self._open_tab("Warehouse")
            fresh = [(worth(it, tiles), tile) for tile, it in face_up if tile not in self._tried]
            value, tile = max(fresh, default=(-1, None))
            self._tried.add(tile if value >= 0 or not face_down else None)
            wanted = tile and tile in self._tried
            self._press(f'.shelf [data-tile="{tile}"]' if wanted else ".heap")

    def _fly(self, screen, choices=(), best=None, glowing=()):
        self.look(screen)
        if screen == "final score":
            return
        if not choices:
            self._press(
                ".timer .glow" if screen == "flip" else ".flight-prompt [aria-keyshortcuts=Enter]"
            )
        elif glowing and screen != "mend" and self._random.random() < 0.3:
            self._press(f'.ship-area [data-square="{self._random.choice(glowing)}"]')
        else:
            whim = screen != "mend" and self._random.random() < 0.2
            move = self._random.choice(choices) if whim or not best else best
            self._press(f'.choice[data-move="{move}"]')
