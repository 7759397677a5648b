"""The rules tell moves by identity, which neither a pickle nor a snapshot keeps."""

import pickle

import spaceport
from spaceport.games.cruise import saves
from spaceport.games.cruise.rules import loop, moves
from support.cruise.table import Table


def test_a_plan_that_was_pickled_is_followed_with_the_engines_own_moves():
    game = Table().give(ads=0, reputation=0).game
    at_home, sent = spaceport.bot("cruise", "medium"), spaceport.bot("cruise", "medium")
    while game.to_move == (0,):
        sent.plan = pickle.loads(pickle.dumps(sent.plan))
        move = sent.decide(game, 0)
        assert move == at_home.decide(game, 0)
        assert move is moves.read(move.text) or move.verb in ("pay", "gain", "draw", "fill")
        game.play(0, move)


def test_a_pickled_plan_may_decline_an_excursion():
    table = Table().ship("distillery", "yoga-studio").in_space(2, "R").play("advance ship1")
    bot = spaceport.bot("cruise", "medium")
    first = bot.decide(table.game, 0)
    plan = {key: moves.DONE if move == first else move for key, move in bot.plan.items()}
    bot.plan = pickle.loads(pickle.dumps(plan))

    assert table.offered("tour") == {"relaxing"}
    assert bot.decide(table.game, 0) is moves.DONE


def test_a_move_that_waits_for_its_payment_is_carried_out_after_loading():
    table = Table().give(money=0, reputation=2, stock=[2, 2, 2]).begin("purchase-supplies")
    state = saves.FORMAT.decode(table.play("buy ads").game.snapshot())

    loop.play(state, moves.read("cash-in 1 money"))

    assert (state.players[0].money, state.players[0].ads) == (0, 4)
    assert not loop.current_decision(state).allows(state, moves.read("buy ads"))
