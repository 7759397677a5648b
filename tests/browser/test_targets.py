"""On a touch screen all can be read and hit, whatever else takes room from the table."""

import pytest

from support.audit import SMALL_PHONE, TABLET, WIDE_TABLET, layout_flaws, resize
from support.cruise.page import crowded, opened, seated
from support.shell_page import button
from support.trucker.table import FREIGHTER, building, flying, recordable, reveal

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(*WIDE_TABLET, has_touch=True, is_mobile=True)


@pytest.fixture
def measure(page, faults, shot):
    def at_each_size(name):
        for size in (SMALL_PHONE, TABLET, WIDE_TABLET):
            resize(page, size)
            shot(f"targets-{name}-{size[0]}")
            faults.extend(f"{name} {size}: {each}" for each in layout_flaws(page))

    return at_each_size


def test_cruise_with_the_chat_and_the_scores(page, sit, server, measure):
    opened(page, sit, seated(server, crowded().play("advance ship1", "done", "done")))

    button(page, "Chat").tap()
    measure("cruise-chat")
    button(page, "Scores").tap()
    measure("cruise-scores")


def test_trucker_with_the_chat_and_a_hint(page, sit, server, measure):
    flight = flying(FREIGHTER, FREIGHTER)
    reveal(flight, "planets")

    for name, game in (("yard", building("IIIC", hourglass="180")), ("flight", flight)):
        sit(server.seat(recordable(game), ["human"] * game.seats), page, [0])
        page.get_by_role("group", name="Your ship").wait_for()
        button(page, "Chat").tap()
        measure(f"{name}-chat")
        button(page, "Chat").tap()
        button(page, "Hint").tap()
        page.get_by_role("list", name="The hard bot's plan").wait_for()
        measure(f"{name}-hint")


@pytest.mark.slow
def test_cruise_with_a_hint(page, sit, server, measure):
    opened(page, sit, seated(server, crowded().play("advance ship1", "done", "done")))

    button(page, "Hint").tap()
    page.get_by_role("list", name="The hard bot's plan").wait_for()

    measure("cruise-hint")
