"""Replays, reviews and hints, on both games' own tables."""

import re

import pytest
from playwright.sync_api import expect

from spaceport.coach.replay import Replay
from support.audit import WIDE_TABLET, flaws, layout_flaws
from support.finished import idled, imported, recorded
from support.shell_page import button, cards_in, get_ready, hand, prompt
from support.trucker import table as trucker
from support.trucker.finished import outbuilt

pytestmark = [pytest.mark.browser, pytest.mark.slow]

LONG_MS = 240_000
PHONE = {"width": 390, "height": 844, "has_touch": True}
ARMED = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n7,8 engine 1000\n6,7 hold2 0100"


def is_at(page, moment):
    expect(page.locator(".replay-caption > small")).to_have_text(re.compile(rf"^{moment} /"))


def table_id(page):
    page.wait_for_url("**/table/*")
    return page.url.rpartition("/")[2]


def try_again(page, entry, decision, shot, title):
    """It follows the answer, which is then weighed like any other line."""
    button(entry, "Try again").click()
    bar = page.get_by_role("region", name="Try again")
    expect(bar).to_contain_text(f"Played before: {decision['played'][0]}")
    shot(f"retry-{title}")
    button(bar, "Show the answer").click()
    expect(bar.get_by_role("heading")).to_contain_text(decision["better"][0])
    while page.locator(".attempt-bar[data-busy=false]").get_attribute("data-due"):
        button(bar, "Play it").click()
    expect(bar).to_contain_text("As good as the best line", timeout=LONG_MS)
    shot(f"retry-{title}-best")
    assert flaws(page) == []
    button(bar, "Back to the review").click()
    expect(button(entry, "Try again")).to_be_focused()


@pytest.mark.parametrize("title", ["cruise", "trucker"])
def test_a_game_is_replayed_reviewed_and_tried_again(server, page, sit, shot, title):
    game = idled(title)
    replay, table = Replay(game), server.seat(game, ["human"] + ["easy"] * (game.seats - 1))
    sit(table).get_by_role("dialog").get_by_role("link", name="Replay and review").click()
    is_at(page, 0)

    button(page, "Next move").click()
    page.keyboard.press("ArrowRight")
    is_at(page, 2)
    page.keyboard.press("Shift+ArrowRight")
    is_at(page, next(chapter.at for chapter in replay.chapters() if chapter.at > 2))
    page.keyboard.press("End")
    is_at(page, replay.last)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Play", exact=True).click()
    is_at(page, replay.last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()

    review = page.get_by_role("complementary", name="Review")
    totals = review.get_by_role("row", name="Total").get_by_role("cell")
    expect(totals).to_have_text([str(score) for score in game.scores], timeout=LONG_MS)
    review.get_by_role("img", name="Estimated chance").click(position={"x": 5, "y": 60})
    is_at(page, 0)
    review.get_by_text("The plots as a table").click()
    button(review, "Game over").click()
    is_at(page, replay.last)
    review.get_by_text("The plots as a table").click()

    costliest = review.locator(".review-decision").first
    button(costliest, "Show the position").click(timeout=LONG_MS)
    asked = server.http.post(f"/api/tables/{table.id}/review", json={"seat": 0}).json()
    decision = asked["review"]["decisions"][0]
    is_at(page, decision["at"])
    expect(costliest).not_to_contain_text("Better")
    try_again(page, costliest, decision, shot, title)
    expect(costliest).to_contain_text(decision["better"][0])
    shot(f"review-{title}")
    assert flaws(page) == []
    button(costliest, "Try it from here").click()
    page.wait_for_url(lambda url: "/table/" in url and table.id not in url)
    made = server.http.get(f"/api/tables/{table_id(page)}").json()
    assert [seat["kind"] for seat in made["table"]["seats"]][:2] == ["human", "easy"]
    if title == "cruise":
        assert made["view"] == replay.at(decision["at"]).view(None)
        expect(prompt(page)).to_contain_text(replay.at(decision["at"]).view(0)["prompt"]["title"])
    else:
        get_ready(page)
        page.locator(".heap").click()
        expect(page.get_by_role("region", name="Your hand")).to_contain_text("In hand")
    assert table.state()["seq"] == 0


def test_each_seat_shows_its_own_hand_and_the_address_keeps_the_place(server, new_page, shot):
    replay, page = recorded("cruise-four"), new_page(**PHONE)
    table, cards = imported(server, replay.end), [hand(replay.at(1), seat)[0] for seat in range(4)]
    page.goto(f"{server.url}/replay/{table.id}?move=1&from=2")
    is_at(page, 1)
    assert cards_in(page, cards) == [cards[2]]

    page.get_by_label("Seen from").select_option("Spectator")
    page.wait_for_url("**?move=1&from=none")
    page.reload()
    is_at(page, 1)
    assert cards_in(page, cards) == []

    track = page.get_by_role("slider", name="Timeline")
    track.tap()
    moment = int(track.get_attribute("aria-valuenow"))
    assert replay.last / 4 < moment < replay.last * 3 / 4
    is_at(page, moment)
    shot("replay-cruise-phone", page)
    button(page, "Review").tap()
    expect(page.get_by_role("img", name="Score in VP")).to_be_visible(timeout=LONG_MS)
    shot("review-cruise-phone", page)
    assert flaws(page) == []


def test_a_long_move_is_told_whole_on_a_tablet(server, new_page, shot):
    game, page = recorded("cruise-four").end, new_page(*WIDE_TABLET)
    at = next(at for at, it in enumerate(game.moves(), 1) if it["move"].startswith("sell"))

    page.goto(f"{server.url}/replay/{imported(server, game).id}?move={at}")

    expect(page.locator(".replay-caption")).to_contain_text("Sell a ticket")
    shot("replay-long-move", page)
    assert layout_flaws(page) == []


def test_a_replayed_choice_of_action_shows_no_padlocks(server, page):
    replay = recorded("cruise-four")
    at = next(n for n, step in enumerate(replay.steps) if step.seat == 0 and step[2][:4] == "act ")
    page.route("**/review*", lambda route: None)

    page.goto(f"{server.url}/replay/{imported(server, replay.end).id}?move={at}&from=0")

    expect(page.locator(".gc-action.near").first).to_be_visible()
    expect(page.locator(".gc-action.blocked")).to_have_count(0)


def test_an_imported_flight_is_reached_from_my_games_and_asks_nothing(server, page, sit, shot):
    replay = recorded("trucker-latest-models")
    table = imported(server, replay.end)
    sit(table).goto(server.url)
    shot("my-games")
    page.get_by_role("link", name="Replay and review").click()
    button(page, "Review").click()
    at = next(n for n, step in enumerate(replay.steps) if step[1:] == (0, "land 1"))
    sent = []
    page.on("request", lambda request: sent.append(request.url))

    page.goto(f"{server.url}/replay/{table.id}?move={at}&from=0")

    expect(page.get_by_role("region", name="What is happening")).to_contain_text("Planets")
    expect(page.locator("[data-move]")).to_have_count(0)
    expect(page.get_by_role("img", name="Score in credits")).to_be_visible(timeout=LONG_MS)
    shot("replay-trucker")
    assert not [url for url in sent if url.endswith(("/moves", "/socket"))]


def hinted(page):
    """Opens the hint, and gives the server's answer."""
    with page.expect_response("**/hint", timeout=LONG_MS) as response:
        button(page, "Hint").click()
    return response.value.json()


def due(page):
    return page.get_by_role("region", name="Hint").locator("[aria-current=step]")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_a_cruise_plan_is_pointed_at_and_followed_step_by_step(server, new_page, sit, shot, screen):
    replay = recorded("cruise-four")
    turn = [chapter for chapter in replay.chapters() if chapter.seat == 0][2]
    table = server.seat(replay.at(turn.at).imagine(0, 1), ["human"] * 4)
    page = sit(table, new_page(**screen), seats=[0])

    found = hinted(page)

    first, second, *_ = found["steps"]
    expect(due(page)).to_have_text(first["label"])
    expect(page.get_by_role("region", name="Hint")).to_contain_text(found["reasons"][0])
    expect(page.locator("[data-pointed]")).to_be_visible()
    shot(f"hint-cruise-{len(screen)}", page)
    button(page, "Play it").click()
    expect(due(page)).to_have_text(second["label"])
    assert table.state()["seq"] == 1
    button(page, "Undo").click()
    expect(due(page)).to_have_text(first["label"])
    button(page, "Close the hint").click()
    expect(page.locator("[data-pointed]")).to_have_count(0)


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_a_tile_is_held_over_the_hinted_square_and_turned(server, new_page, sit, shot, screen):
    game = trucker.under_construction("class: IIIC")
    game.play(0, "fetch 1")
    table = server.seat(trucker.recordable(game), ["human", "human"])
    page = sit(table, new_page(**screen), seats=[0])

    (step,) = hinted(page)["steps"]

    _, square, turn = step["move"].split()
    expect(page.locator("[data-pointed]")).to_have_attribute("data-square", square)
    shot(f"hint-building-{len(screen)}", page)
    if screen:
        button(page, "Place here").tap()
    else:
        page.locator("[data-pointed]").click()
    expect(due(page)).to_contain_text(re.compile("Draw|Read"))
    builder = table.state(0)["view"]["players"][0]["builder"]
    assert (builder["loose"], builder["turn"]) == (square, int(turn))
    table.post("/seat", 0, action="resign")


def test_a_choice_in_flight_is_pointed_at_with_what_it_brings(server, page, sit, shot):
    game = trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)
    sit(server.seat(trucker.recordable(game), ["human", "easy"]))

    found = hinted(page)

    expect(page.locator("[data-pointed]")).to_have_attribute("data-move", re.compile("^land"))
    expect(page.get_by_role("region", name="Hint")).to_contain_text(found["reasons"][-1])
    shot("hint-flight")


def test_a_hint_comes_once_the_server_is_back(start_server, page, sit):
    server, game = start_server(), trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)
    sit(server.seat(trucker.recordable(game), ["human", "easy"]))
    hinted(page)
    button(page, "Close the hint").click()
    server.kill()
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Hint")).to_contain_text("not answering")

    server.start()

    expect(due(page)).to_be_visible()


def test_a_table_that_is_set_up_without_hints_offers_none(server, page):
    page.goto(server.url)
    button(page.get_by_role("article", name="Galactic Cruise"), "Options").click()
    page.get_by_text("No hints").click()
    button(page, "Start the game").click()

    expect(prompt(page)).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    assert server.http.get(f"/api/tables/{table_id(page)}").json()["table"]["hints"] is False


def test_a_flight_lost_in_building_opens_its_review_with_the_causes(server, page, shot):
    page.goto(f"{server.url}/replay/{imported(server, outbuilt()).id}?from=0")

    causes = page.get_by_role("region", name="Main causes")
    expect(causes.get_by_role("button").first).to_contain_text("13 empty squares", timeout=LONG_MS)
    expect(causes).to_contain_text("Leaving the flight")
    expect(page.locator(".review-totals dd").first).to_contain_text("−")
    causes.evaluate("(it) => it.scrollIntoView()")
    shot("review-causes")
    assert flaws(page) == []
