import pytest

from support.trucker.rules import (
    finish,
    row,
)
from support.trucker.table import (
    under_construction,
)

SMALL = row("+ + pilot", "I")


def read(game, seat, pile):
    game.play(seat, f"read {pile}")
    cards = game.view(seat)["yard"]["piles"][pile - 1]["cards"]
    game.play(seat, "close")
    return cards


@pytest.mark.rule("GT-24.3", "GT-24.4")
def test_with_more_foresight_the_cards_come_as_they_were_read():
    game = under_construction(row("engine + + pilot", "II"), foresight="on")
    first, third = read(game, 0, 1), read(game, 0, 3)
    second = read(game, 1, 2)

    finish(game)

    assert game.view(0)["flight"]["upcoming"] == [*first, *[None] * 3, *third, *[None] * 3]
    assert game.view(None)["flight"]["upcoming"] == [None] * 12
    assert list(game.state.decks.deck[:9]) == first + second + third
    imagined = [game.imagine(0, seed).state.decks.deck for seed in range(4)]
    assert {deck[:3] + deck[6:9] for deck in imagined} == {(*first, *third)}
    assert len({deck[3:6] for deck in imagined}) > 1
