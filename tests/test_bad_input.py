"""What a caller may get wrong is refused with its cause."""

import pytest

import spaceport
from spaceport import registry


@pytest.mark.parametrize("name", registry.names())
@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_every_question_about_a_seat_checks_it(name, seat):
    game, bot = spaceport.new_game(name, 2, seed=1), spaceport.bot(name, "easy")

    for ask in (game.legal_moves, game.offers, game.view, game.viewer()):
        with pytest.raises(ValueError, match="There is no seat"):
            ask(seat)
    with pytest.raises(ValueError, match="There is no seat"):
        bot.choose(game, seat)


def test_a_bot_refuses_the_other_game():
    with pytest.raises(ValueError, match="plays cruise, not trucker"):
        spaceport.bot("cruise", "easy").choose(spaceport.new_game("trucker"), 0)
