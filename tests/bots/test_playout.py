import pytest

import spaceport
from spaceport.bots.base import Bot
from support.finished import Idler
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


class Peeking:
    """Notes whether a copy of the game that it is handed foretells its next draw."""

    def __init__(self):
        self.foreseen = []

    def choose(self, game, seat):
        legal = [str(move) for move in game.legal_moves(seat)]
        if "draw" in legal and len(self.foreseen) < 8:
            trial = game.copy()
            trial.play(seat, "draw")
            self.foreseen.append(trial.state.building.builders[seat].tile)
            return "draw"
        wishes = ("return", "finish 1", "finish 2", "give up", legal[0])
        return next(wish for wish in wishes if wish in legal)


class PeekingHeir(Peeking, Bot):
    pass


@pytest.mark.parametrize("kind", [Peeking, PeekingHeir])
def test_a_search_on_a_copy_foresees_nothing_and_the_game_is_repeatable(kind):
    def play():
        bot, game = kind(), spaceport.new_game("trucker", 2, 1, {"flights": "I"})
        spaceport.play_out(game, [bot, Idler()])
        return bot.foreseen, game.record()

    foreseen, record = play()

    game, drawn = spaceport.new_game("trucker", 2, 1, {"flights": "I"}), []
    for _ in foreseen:
        game.play(0, "draw")
        drawn.append(game.state.building.builders[0].tile)
        game.play(0, "return")
    assert len(foreseen) == 8 and foreseen != drawn
    assert play() == (foreseen, record)


def test_spaceports_own_bots_play_as_they_do_in_a_loop_on_the_real_game():
    def start():
        game = spaceport.new_game("trucker", 2, 1, {"flights": "I", "building": "turns"})
        return game, [spaceport.bot("trucker", level) for level in ("easy", "random")]

    game, bots = start()
    while not game.over:
        game.play(game.to_move[0], bots[game.to_move[0]].choose(game, game.to_move[0]))

    assert spaceport.play_out(*start()).record() == game.record()
