import random

import pytest

import spaceport
from spaceport import registry


def midway(name, seats):
    game = spaceport.new_game(name, seats, seed=3)
    bot = spaceport.bot(name, "easy")
    for number in range(60):
        seat = game.to_move[number % len(game.to_move)]
        if move := bot.choose(game, seat):
            game.play(seat, move)
    return game


@pytest.mark.parametrize("name", registry.names())
def test_an_evaluation_depends_only_on_what_the_seat_knows_and_changes_nothing(name):
    for seats in registry.spec(name).seats:
        game = midway(name, seats)
        seat, before = random.Random(seats).randrange(seats), game.record()

        expected = spaceport.evaluate(game, seat)

        assert len(expected) == len(game.scores) and min(expected) > 0
        assert spaceport.evaluate(game.imagine(seat, "other secrets"), seat) == expected
        assert game.record() == before


@pytest.mark.parametrize("name", registry.names())
def test_a_finished_game_is_worth_its_scores(name):
    game = spaceport.play_out(midway(name, 2), [spaceport.bot(name, "easy")] * 2)

    assert spaceport.evaluate(game, 1) == game.scores


def test_a_bad_seat_or_a_game_without_an_evaluation_is_refused(toy):
    with pytest.raises(ValueError, match="no seat 2"):
        spaceport.evaluate(spaceport.new_game("toy"), 2)
    with pytest.raises(ValueError, match="Toy has no evaluation"):
        spaceport.evaluate(spaceport.new_game("toy"), 0)
