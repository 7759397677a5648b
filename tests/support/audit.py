"""What every screen owes its reader, checked from the size of a desk to a small phone's."""

import re
from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
DESK, TABLET, PHONE = (1440, 900), (820, 1180), (390, 844)
WIDE_TABLET, SMALL_PHONE = TABLET[::-1], (360, 600)
LAYOUT_FLAWS = Path(__file__).with_name("screen_flaws.js").read_text(encoding="utf-8")
LEAST_TARGET = 24
"""In pixels, as WCAG 2.2 asks."""
TABS = "nav.tabs button, .gc-tabs button"
RAW_IDENTIFIER = re.compile(
    r"\{\d\}|\[object|\b(?:undefined|null|NaN|[a-z]+_[a-z]+)\b"
    r"|\b(?:ship|slot|bay|stop|hold|battery|cockpit-)\d+\b"
    r"|\b(?:place|stow|cell|remove|dismiss|drop|unload) \d+\w?,\d"
)
CRUISE_ID = re.compile(r"\b[LETARF]\d+\b")
"""Trucker prints such names on the halves of a ship."""
SETTLE = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
}"""
VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
READ = """() => [
    matchMedia('(pointer: coarse)').matches,
    document.querySelector('.ui-stage.cruise') !== null,
    [
        document.body.innerText,
        ...[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel),
    ].join(' '),
]"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLE)


def layout_flaws(page):
    """What is clipped, covered or raw, and on a touch screen what is too small for a finger."""
    page.evaluate(SETTLE)
    touch, cruise, words = page.evaluate(READ)
    found = page.evaluate(LAYOUT_FLAWS, LEAST_TARGET * touch)
    raw = RAW_IDENTIFIER.findall(words) + (CRUISE_ID.findall(words) if cruise else [])
    return found + [f"raw identifier: {word}" for word in raw]


def flaws(page):
    """Those of the layout, and what axe-core finds with all its default rules."""
    found = layout_flaws(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return found + page.evaluate(VIOLATIONS)


class Auditor:
    """Adds the flaws of each screen to `faults`, so that one run names them all.

    The layout is checked at every size. axe-core is slow, and runs only at `sizes`.
    """

    def __init__(self, page, faults, shot):
        self.page, self.faults, self.shot = page, faults, shot
        self._devtools = page.context.new_cdp_session(page)

    def __call__(self, name, sizes=(DESK, PHONE), tabs=False):
        for size in (DESK, WIDE_TABLET, TABLET, PHONE, SMALL_PHONE):
            self._become(size)
            inspect = flaws if size in sizes else layout_flaws
            self._look(f"{name}-{size[0]}", inspect)
            for tab in self.page.locator(TABS).all()[::-1] if tabs else ():
                if tab.get_attribute("aria-current") != "true":
                    tab.click()
                    self._look(f"{name}-{size[0]}-{tab.inner_text().split()[0].lower()}", inspect)
        self._become(DESK)

    def _become(self, size):
        self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": size != DESK})
        resize(self.page, size)

    def _look(self, name, inspect):
        self.faults += [f"{name}: {flaw}" for flaw in inspect(self.page)]
        self.shot(name, self.page)
