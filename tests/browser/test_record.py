"""The home page's next step, new achievements, and the player's record."""

import pytest
from playwright.sync_api import expect

from spaceport.server.state.results import Finish, Result
from spaceport.server.storage import results
from spaceport.server.storage.database import open_database
from support.audit import PHONE, Auditor
from support.club import players
from support.club_page import region, sign_in, table_id
from support.server import Seated
from support.shell_page import button

pytestmark = pytest.mark.browser
DAY_MS = 86_400_000


def idle(table):
    """Plays a solo game of Cruise to its end, with no action at all."""
    while not (state := table.state(0))["over"]:
        moves = [each["move"] for each in state["moves"]]
        table.play(0, next((it for it in ("done", "end", "meeting") if it in moves), moves[0]))


def add_games(server, player, *games):
    engine = open_database(str(server.database))
    with engine.begin() as connection:
        for day, (level, own, bots) in enumerate(games, 20_000):
            finishes = [
                Finish(1 + (own < bots), own, player.id, feats={"lift-off": 1, "launches": 4}),
                Finish(1 + (own > bots), bots, bot=f"{level.title()} bot", level=level),
            ]
            results.add(connection, Result(f"{player.id}{day}", "cruise", day * DAY_MS, finishes))
    engine.dispose()


def test_from_a_newcomer_to_the_next_opponent(server, page, faults, shot):
    audit, step = Auditor(page, faults, shot), region(page, "Next")
    page.goto(server.url)
    expect(step.get_by_role("link", name="Take a lesson")).to_have_attribute("href", "/learn")

    (ann,) = players(server, "Ann")
    Seated(ann, **ann.ask("daily", {})["table"]).post("/seat", 0, action="resign")
    sign_in(page, ann).reload()
    expect(step).to_contain_text("Galaxy Trucker: the easy bot")

    table = ann.create("cruise", ["human"], speed="instant")
    page.reload()
    expect(step.get_by_role("link")).to_have_attribute("href", f"/table/{table.id}")
    idle(table)
    page.goto(f"{server.url}/table/{table.id}")
    new = page.get_by_role("list", name="New achievements")
    expect(new).to_contain_text("Staycation")
    # Below the points, it would be out of sight on a phone.
    assert new.bounding_box()["y"] < page.get_by_role("row", name="Total").bounding_box()["y"]
    shot("achievement")

    add_games(server, ann, ("easy", 70, 90), ("easy", 110, 95), ("easy", 126, 80))
    page.goto(f"{server.url}/players/{ann.id}")
    expect(page.get_by_role("row", name="Easy")).to_contain_text("2 of 3")
    expect(page.get_by_role("row", name="Rachel")).to_contain_text("0 of 1")
    earned = region(page, "Achievements: Galactic Cruise")
    button(earned, "Show all 21").click()
    expect(earned.get_by_role("listitem").filter(has_text="Flyer")).to_contain_text("12 of 50")
    audit("record", sizes=[PHONE])

    page.get_by_role("link", name="Home").click()
    expect(step).to_contain_text("the steady bot")
    audit("regular", sizes=[])
    button(step, "Continue").click()
    seats = ann.ask(f"tables/{table_id(page)}")["table"]["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "steady"]
