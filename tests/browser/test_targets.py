"""On a tablet, a finger can hit every control, whatever else takes room from the table."""

import pytest

from support.audit import TABLET, WIDE_TABLET, resize
from support.cruise.page import crowded, opened, seated
from support.cruise.page_player import LEAST_TARGET, SCREEN_FLAWS
from support.shell_page import button
from support.trucker.driver import FLAWS
from support.trucker.table import FREIGHTER, building, flying, recordable, reveal

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(*WIDE_TABLET, has_touch=True, is_mobile=True)


@pytest.fixture
def measure(page, faults, shot):
    def both_ways_up(name, inspection):
        for size in (TABLET, WIDE_TABLET):
            resize(page, size)
            shot(f"targets-{name}-{size[0]}")
            found = page.evaluate(inspection, LEAST_TARGET)
            faults.extend(f"{name} {size}: {each}" for each in found if "too small" in each)

    return both_ways_up


def test_cruise_with_the_chat_and_the_scores(page, sit, server, measure):
    opened(page, sit, seated(server, crowded().play("advance ship1", "done", "done")))

    button(page, "Chat").tap()
    measure("cruise-chat", SCREEN_FLAWS)
    button(page, "Scores").tap()
    measure("cruise-scores", SCREEN_FLAWS)


def test_trucker_with_the_chat_and_a_hint(page, sit, server, measure):
    flight = flying(FREIGHTER, FREIGHTER)
    reveal(flight, "planets")

    for name, game in (("yard", building("IIIC", hourglass="180")), ("flight", flight)):
        sit(server.seat(recordable(game), ["human"] * game.seats), page, [0])
        page.get_by_role("group", name="Your ship").wait_for()
        button(page, "Chat").tap()
        measure(f"{name}-chat", FLAWS)
        button(page, "Chat").tap()
        button(page, "Hint").tap()
        page.get_by_role("region", name="Hint").wait_for()
        measure(f"{name}-hint", FLAWS)


@pytest.mark.slow
def test_cruise_with_a_hint(page, sit, server, measure):
    opened(page, sit, seated(server, crowded().play("advance ship1", "done", "done")))

    button(page, "Hint").tap()
    page.get_by_role("list", name="The hard bot's plan").wait_for()

    measure("cruise-hint", SCREEN_FLAWS)


@pytest.mark.parametrize(
    ("lesson", "inspection"),
    [("cruise/first-launch", SCREEN_FLAWS), ("trucker/first-ship", FLAWS)],
    ids=["cruise", "trucker"],
)
def test_a_lesson(page, server, measure, lesson, inspection):
    page.goto(f"{server.url}/learn/{lesson}")
    page.locator(".lesson-bar[data-busy=false]").wait_for()

    measure(lesson.replace("/", "-"), inspection)
