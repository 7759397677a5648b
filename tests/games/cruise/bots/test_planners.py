"""Medium and hard. Nothing here depends on which of several fair moves the weights prefer."""

import pytest

import spaceport
from bots.survey import played
from bots.test_every_bot import check_legal_and_fair, random_positions
from spaceport.games.cruise.bots.later_turns import next_turn
from spaceport.games.cruise.bots.planner import HardBot, MediumBot, PlanningBot
from spaceport.games.cruise.bots.search_moves import moves_to_try
from spaceport.games.cruise.components.board import TICKET
from spaceport.games.cruise.rules import loop
from spaceport.games.cruise.rules.moves import BOARD, LAUNCH
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.server.tables.bot_players import Memory, _think
from support.cruise.table import Table

LEVELS = ["medium", "hard"]
TABLES = [
    (1, {"rachel": "hard+"}),
    (2, {"setup": "intro"}),
    (3, {"bumps": "deferred"}),
    (4, {}),
]


@pytest.mark.parametrize(("level", "share"), [("medium", 0.06), ("hard", 0.015)])
def test_its_move_is_legal_and_owes_nothing_to_secrets(level, share):
    check_legal_and_fair("cruise", 4, {}, seed=1, share=share, level=level)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_that_holds_at_every_kind_of_table(level, seats, options):
    check_legal_and_fair("cruise", seats, options, seed=2, share=0.1, level=level)


def test_every_move_of_a_line_is_legal_and_the_line_ends_the_turn():
    followed = 0
    for game, seat in random_positions("cruise", 2, {}, seed=3, share=0.04):
        if game.state.turn.seat != seat or game.state.phase != "playing":
            continue
        for line in MediumBot().paths(game.state, seat)[:3]:
            trial = game.copy()
            for move in line.moves:
                while trial.to_move != (seat,):
                    trial.play(trial.to_move[0], trial.legal_moves(trial.to_move[0])[0])
                trial.play(seat, move)
            ended = trial.state.turn.seat != seat or str(line.moves[-1]) == "end"
            assert ended or isinstance(trial.state.steps[-1], EndTurn)
            followed += 1
    assert followed > 20


def test_looking_on_skips_the_rivals_and_leaves_the_position_alone():
    game = spaceport.new_game("cruise", 3, 1, {"first": "0"})
    while "end" not in map(str, game.legal_moves(0)):
        game.play(game.to_move[0], MediumBot().choose(game, game.to_move[0]))
    before = game.snapshot()

    later = next_turn(game.state, 0)

    assert (later.turn.seat, later.round) == (0, 2)
    assert [sum(rival.idle) for rival in later.players[1:]] == [2, 2]
    assert game.snapshot() == before


def test_a_trade_that_it_cannot_pay_for_is_no_way_to_raise_money():
    table = Table().ship("burger-bar", "piano-lounge").schedule(tickets="R")
    state = table.give(food=0, oxygen=0, fuel=0, reputation=0, vp=0).game.state
    state.turn.trades = 1
    loop.play(state, LAUNCH(0, 0))
    loop.play(state, BOARD(1, TICKET))

    assert moves_to_try(state, []) == []


def test_a_served_bot_plans_its_turn_once(monkeypatch):
    game = spaceport.new_game("cruise", 2, 1, {"first": "0"})
    while game.state.round == 0:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    first = _think(game.imagine(0, 1).record(), 0, "medium", 1, Memory(0, {}))
    game.play(0, first.move)
    while game.to_move != (0,):
        game.play(1, game.legal_moves(1)[0])
    monkeypatch.delattr(PlanningBot, "paths")

    second = _think(game.imagine(0, 2).record(), 0, "medium", 1, first.memory)

    assert second.move == str(list(first.memory.plan.values())[1])


class Forgetful:
    def choose(self, game, seat):
        return HardBot(game.origin.seed).choose(game, seat)


@pytest.mark.slow
def test_a_new_hard_bot_for_each_move_finishes_a_muddled_game():
    positions = list(random_positions("cruise", 2, {}, seed=5, share=0.1))
    game, _ = positions[len(positions) // 2]

    assert spaceport.play_out(game, [Forgetful(), MediumBot()]).over


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_they_launch_waste_no_turn_and_finish_in_good_time(seats, options):
    game = played("cruise", ["hard", "medium", "medium", "medium"][:seats], "habits", **options)
    kinds = ("TurnStarted", "ActionStarted", "LaunchStarted")
    deeds = [line["type"] for line in game.log() if line["type"] in kinds and line["seat"] < seats]

    assert min(game.statistics()["launches"]) >= 1
    assert max(game.statistics()["turns"]) <= 26
    assert "TurnStarted TurnStarted" not in " ".join(deeds)
