"""Whole games of Galactic Cruise, from the home page to the final scores, looked at all the way."""

import pytest

from support.audit import PHONE, WIDE_TABLET
from support.cruise.page_player import PagePlayer

pytestmark = [pytest.mark.browser, pytest.mark.slow]

EVERY_GAME_ASKS = {"main", "action", "funding", "segments", "board", "fuel", "excursions"}


@pytest.fixture
def player(new_page, faults, shot):
    def arrive(means, width, height):
        touch = means == "touch"
        page = new_page(width, height, has_touch=touch, is_mobile=touch, reduced_motion="reduce")
        return PagePlayer(page, means, faults, lambda name, _: shot(f"cruise-{means}-{name}", page))

    return arrive


@pytest.mark.parametrize("size", [PHONE, WIDE_TABLET], ids=["phone", "tablet"])
def test_a_solo_game_by_touch(player, server, size):
    guest = player("touch", *size)

    game = guest.play_out(guest.start(server, 3, "Solo against Rachel"))

    assert game.over
    assert guest.seen >= EVERY_GAME_ASKS | {"annual-meeting", "final-scores"}


def test_a_game_for_three_by_keyboard(player, server):
    guest = player("keys", 1280, 720)

    game = guest.play_out(guest.start(server, 5, "3", "Introductory"))

    assert game.over
    assert guest.seen >= EVERY_GAME_ASKS | {"annual-meeting", "final-scores"}
