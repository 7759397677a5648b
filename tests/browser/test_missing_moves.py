"""A game whose moves no longer replay opens at its saved position, and the page says so."""

import pytest
from playwright.sync_api import expect

from support.audit import flaws
from support.finished import recorded
from support.server import Seated
from support.shell_page import button

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("title", "width", "height"), [("cruise", 1280, 800), ("trucker", 390, 844)]
)
def test_the_table_and_the_replay_say_what_is_missing(server, new_page, shot, title, width, height):
    record = recorded(f"{title}-four").end.record()
    record["moves"][9] = {"seat": 0, "move": "no longer a move"}
    made = server.http.post("/api/records", json=record).raise_for_status().json()
    table, page = Seated(server, **made), new_page(width, height)

    for screen in ("table", "replay"):
        page.goto(f"{server.url}/{screen}/{table.id}")
        notice = page.get_by_role("dialog", name="Some moves cannot be replayed")
        expect(notice).to_contain_text("the replay stops at move 10")
        assert flaws(page) == []
        shot(f"missing-{title}-{screen}", page)
        button(page, "Go on").click()
        expect(notice).to_have_count(0)

    expect(page.locator(".replay-caption")).to_contain_text("cannot be replayed")
    shot(f"missing-{title}-after", page)
    assert table.log() == [line["text"] for line in record["log"]]
