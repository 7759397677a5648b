"""What every screen owes its reader, checked at the size of a desk and of a phone."""

import re
from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
DESK, TABLET, PHONE = (1440, 900), (820, 1180), (390, 844)
WIDE_TABLET = TABLET[::-1]
TABS = "nav.tabs button, .gc-tabs button"
RAW_IDENTIFIER = re.compile(
    r"\{\d\}|\b(?:undefined|null|NaN|[a-z]+_[a-z]+|(?:ship|slot|bay|stop|hold|battery)\d)\b|\[object"
)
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
WORDS = """() => [
    document.body.innerText,
    ...[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel),
].join(' ')"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLE)


def flaws(page):
    """What axe-core finds with all its default rules, raw identifiers, and sideways scrolling."""
    page.evaluate(SETTLE)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(VIOLATIONS)
    found += [f"raw identifier {word}" for word in RAW_IDENTIFIER.findall(page.evaluate(WORDS))]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("scrolls sideways")
    return found


class Auditor:
    """Adds the flaws of each screen to `faults`, so that one run names them all."""

    def __init__(self, page, faults, shot):
        self.page, self.faults, self.shot = page, faults, shot

    def __call__(self, name, sizes=(DESK, PHONE), tabs=False):
        for size in sizes:
            resize(self.page, size)
            self._look(f"{name}-{size[0]}")
        for tab in self.page.locator(TABS).all()[::-1] if tabs else ():
            if tab.get_attribute("aria-current") != "true":
                tab.click()
                self._look(f"{name}-{tab.inner_text().split()[0].lower()}")
        resize(self.page, DESK)

    def _look(self, name):
        self.faults += [f"{name}: {flaw}" for flaw in flaws(self.page)]
        self.shot(name, self.page)
