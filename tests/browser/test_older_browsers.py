"""The page without what Safari 16 lacks."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spaceport
from support.cruise.page import HAND, opened, seated
from support.cruise.table import Table
from support.shell_page import button

pytestmark = pytest.mark.browser

WITHOUT_POPOVERS = """
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover'])
        delete HTMLElement.prototype[name];
"""
NEWER = {
    "css": r"color-mix\(|light-dark\(|(?:rgb|hsl|lch)\(from |@(?:property|scope|starting-style)"
    r"|:popover-open"
    r"|:user-(?:in)?valid|[\d.]r?lh\b|[:, ](?:round|mod|linear)\(|[{}]&|\((?:width|height)[<>]",
    "js": r"(?:Object|Map)\.groupBy|withResolvers|Promise\.try|AbortSignal\.any|Array\.fromAsync"
    r"|URL\.(?:canParse|parse)|checkVisibility|requestIdleCallback|CompressionStream|scrollend"
    r"|\.(?:union|intersection|isSubsetOf)\(|/\(\?<[=!]",
}
"""What the build does not rewrite, and the page would break without."""


@pytest.mark.parametrize("kind", NEWER)
def test_the_built_page_uses_nothing_that_safari_16_lacks(kind):
    files = list((Path(spaceport.__file__).parent / "server" / "static").rglob(f"*.{kind}"))

    assert files
    for file in files:
        assert re.findall(NEWER[kind], file.read_text(encoding="utf-8")) == [], file.name


@pytest.mark.parametrize("size", [(1280, 800), (390, 720)], ids=["desk", "phone"])
def test_what_floats_over_a_table_needs_no_popover_api(new_page, server, sit, shot, size):
    page = new_page(*size)
    page.add_init_script(WITHOUT_POPOVERS)
    hands = opened(page, sit, seated(server, Table().hand(*HAND)))

    button(page, "Undo").click(force=True)
    expect(page.get_by_role("alertdialog", name="Why not?")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    button(page, "Hint").hover()
    expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
    hands.touch("card:marketing-blitz")
    menu = page.locator(".gc-menu")
    expect(menu).to_be_in_viewport(ratio=0.99)
    shot(f"no-popover-menu-{size[0]}", page)
    menu.get_by_role("button").first.click(trial=True)


def test_what_floats_over_a_dialog_needs_no_popover_api(page, server, faults, shot):
    page.add_init_script(WITHOUT_POPOVERS)
    page.goto(server.url)
    button(page.get_by_role("article", name="Galaxy Trucker"), "Options").click()
    button(page, "Learn to play").click()
    for _ in range(2):
        button(page, "Remove flight 1").click()

    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    button(page, "Learn to play").hover()
    expect(page.get_by_role("dialog").get_by_role("tooltip")).to_be_in_viewport(ratio=1)
    shot("no-popover-dialog")
    button(page, "Dismiss").click()

    assert "/api/tables" in faults.pop()
