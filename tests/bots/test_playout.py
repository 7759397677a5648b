import pytest

import spaceport
from support.trucker.table import suggestion


class Silent:
    def choose(self, game, seat):
        return None


class Cheat:
    def choose(self, game, seat):
        return "launch everything"


def test_it_needs_one_bot_for_each_seat():
    with pytest.raises(ValueError, match="needs 3 bots, one per seat, not 1"):
        spaceport.play_out(spaceport.new_game("cruise", 3), [Silent()])


def test_a_bot_that_will_not_take_its_turn_is_named():
    game = spaceport.new_game("cruise", 2, 1)

    with pytest.raises(ValueError, match=f"No move came from the bot in seat {game.to_move[0]},"):
        spaceport.play_out(game, [Silent(), Silent()])


def test_a_race_in_which_nobody_moves_does_not_hang():
    with pytest.raises(ValueError, match="No move came from the bot in seat 0 or 1,"):
        spaceport.play_out(spaceport.new_game("trucker", 2, 1), [Silent(), Silent()])


def test_a_bot_may_let_a_deadline_pass():
    class Unhurried:
        def choose(self, game, seat):
            return None if game.deadline else suggestion(game, seat)

    game = spaceport.new_game("trucker", 2, 1, {"flights": ["I", "I"]})

    assert spaceport.play_out(game, [spaceport.bot("trucker", "easy"), Unhurried()]).over


def test_an_illegal_move_is_refused_and_the_game_is_left_as_it_was():
    game = spaceport.new_game("cruise", 2, 1)
    before = game.record()

    with pytest.raises(spaceport.IllegalMove, match="launch everything"):
        spaceport.play_out(game, [Cheat(), Cheat()])
    assert game.record() == before
