import dataclasses
import random

import pytest

import spaceport
from spaceport.games.cruise.views.main_board import outside_players


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_views_that_share_their_public_parts_share_nothing_private(name):
    game = spaceport.new_game(name, 3, seed=5)
    seats = [0, 1, 2, None]

    viewer = game.viewer()
    together = [viewer(seat) for seat in seats]

    assert together == [game.view(seat) for seat in seats]


def random_positions(name, seats, options, seed, most):
    """Copies of a game, one after each move or deadline."""
    game, chance = spaceport.new_game(name, seats, seed, options), random.Random(seed)
    bot = spaceport.bot(name, "easy", seed)
    for _ in range(most):
        yield game
        game = game.copy()
        if game.over:
            return
        seat = chance.choice(game.to_move) if game.to_move else None
        if seat is None:
            move = None
        elif chance.random() < 0.3:
            move = chance.choice(game.legal_moves(seat))
        else:
            move = bot.choose(game, seat)
        if move:
            game.play(seat, move)
        else:
            game.advance(game.deadline or 1000)


GAMES = [
    ("cruise", 4, {}),
    ("cruise", 1, {"modules": "advancements"}),
    ("cruise", 3, {"modules": "advancements,accommodations", "bumps": "deferred"}),
    ("trucker", 3, {"flights": "IIA,IVC", "rough-roads": "2"}),
    ("trucker", 2, {"flights": "IIIB,IC", "missions": "random", "building": "turns"}),
]


@pytest.mark.parametrize(("name", "seats", "options"), GAMES)
def test_views_that_share_parts_with_earlier_ones_equal_fresh_ones(name, seats, options):
    viewer = None
    for game in random_positions(name, seats, options, seed=1, most=400):
        viewer, fresh = game.viewer_after(viewer) if viewer else game.viewer(), game.viewer()
        for seat in (*range(seats), None):
            assert viewer(seat) == fresh(seat)


def test_the_check_for_a_changed_main_board_knows_every_field_of_a_position():
    state = spaceport.new_game("cruise", 2, seed=1).state
    ignored = {"chance", "new_events", "players", "turn", "steps", "draws_disabled"}
    compared = [it.name for it in dataclasses.fields(state) if it.name not in ignored]

    assert outside_players(state) == [state.turn.seat, *(getattr(state, it) for it in compared)]
