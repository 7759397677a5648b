"""What holds for the easy bot of both games."""

import random

import pytest

import spaceport
from bots.survey import played
from support.trucker.table import eager_move

TABLES = [
    ("cruise", 1, {}),
    ("cruise", 2, {"setup": "intro"}),
    ("cruise", 4, {"setup": "standard"}),
    ("trucker", 2, {"flights": ["IC", "IIIC"]}),
    ("trucker", 4, {"flights": ["IVC", "II"], "assisted": "on"}),
]


def random_positions(name, seats, options, seed, share):
    """Some positions of a game between players with no plan, each with a seat to move."""
    dice = random.Random(seed)
    game = spaceport.new_game(name, seats, seed, options)
    for _ in range(1500):
        if game.over:
            return
        movers = [seat for seat in game.to_move if game.legal_moves(seat)]
        if not movers or (game.deadline and dice.random() < 0.01):
            game.advance(game.deadline)
            continue
        seat = dice.choice(movers)
        if dice.random() < share:
            yield game.copy(), seat
        eager = name == "trucker" and dice.random() < 0.9
        game.play(
            seat, eager_move(game, seat, dice) if eager else dice.choice(game.legal_moves(seat))
        )


def check_legal_and_fair(name, seats, options, seed, share, level="easy"):
    checked = 0
    for game, seat in random_positions(name, seats, options, seed, share):
        before = game.snapshot()

        move = spaceport.bot(name, level, seed).choose(game, seat)

        assert move in game.legal_moves(seat) or (move is None and game.real_time)
        assert move == spaceport.bot(name, level, seed).choose(game.imagine(seat, checked), seat)
        assert game.snapshot() == before
        checked += 1
    assert checked > 10


@pytest.mark.parametrize(("name", "seats", "options"), TABLES)
def test_in_any_position_its_move_is_legal_and_owes_nothing_to_secrets(name, seats, options):
    check_legal_and_fair(name, seats, options, seed=1, share=0.12)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 5))
@pytest.mark.parametrize(("name", "seats", "options"), TABLES)
def test_it_is_legal_and_fair_in_many_more_positions(name, seats, options, seed):
    check_legal_and_fair(name, seats, options, seed, share=0.5)


@pytest.mark.parametrize(("name", "seats", "options"), [TABLES[0], TABLES[1], *TABLES[3:]])
def test_it_takes_over_a_muddled_game_and_finishes_it(name, seats, options):
    positions = list(random_positions(name, seats, options, seed=5, share=0.1))
    game, _ = positions[len(positions) // 4]

    assert spaceport.play_out(game, [spaceport.bot(name, "easy")] * seats).over


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_the_same_seeds_give_the_same_game_even_with_a_new_bot_for_each_move(name):
    class Forgetful:
        def choose(self, game, seat):
            return spaceport.bot(name, "easy", game.origin.seed).choose(game, seat)

    first, second = (
        spaceport.play_out(
            spaceport.new_game(name, 2, 6), [Forgetful(), spaceport.bot(name, "easy")]
        )
        for _ in range(2)
    )

    assert first.record() == second.record()


@pytest.mark.parametrize("name", ["cruise", "trucker"])
@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_random(name, seat):
    levels = ["easy" if each == seat else "random" for each in range(2)]

    assert played(name, levels, f"against random {seat}").winners == (seat,)


def test_it_has_no_move_when_the_decision_is_a_rivals():
    game = spaceport.new_game("cruise", 2, 1)

    assert spaceport.bot("cruise", "easy").choose(game, 1 - game.to_move[0]) is None
