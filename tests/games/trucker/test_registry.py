"""Adventures are gathered from their folder, and their cards keep their numbers."""

import pytest

from spaceport.games.trucker.adventures.registry import Adventure, in_order
from spaceport.games.trucker.box.cards import Card


def adventure(kind, *numbers):
    return Adventure(kind, "GT-19.1", "", lambda state: None, dict.fromkeys(numbers, Card(1)))


def test_cards_go_by_their_numbers_whatever_the_order_of_their_kinds():
    cards = in_order([adventure("comet", 3, 1), adventure("nebula", 0, 2)])

    assert [card.kind for card in cards] == ["nebula", "comet", "nebula", "comet"]


@pytest.mark.parametrize(("number", "fault"), [(1, "has number 1 twice"), (3, "skips number 2")])
def test_a_wrong_number_is_refused(number, fault):
    with pytest.raises(ValueError, match=f"{fault}, at Nebula. Number the cards from 0 to 2"):
        in_order([adventure("comet", 0, 1), adventure("nebula", number)])
