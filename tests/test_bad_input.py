"""What a caller may get wrong is refused with its cause."""

import numpy as np
import pytest

import spaceport
from spaceport import registry
from spaceport.cli import main


@pytest.mark.parametrize("name", registry.names())
@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_every_question_about_a_seat_checks_it(name, seat):
    game, bot = spaceport.new_game(name, 2, seed=1), spaceport.bot(name, "easy")

    for ask in (game.legal_moves, game.offers, game.view, game.viewer()):
        with pytest.raises(ValueError, match="There is no seat"):
            ask(seat)
    with pytest.raises(ValueError, match="There is no seat"):
        bot.choose(game, seat)


@pytest.mark.parametrize("since", [-1, "x", None, 1.5])
def test_the_log_is_read_from_a_line_number(since):
    with pytest.raises(ValueError, match="numbered from 0"):
        spaceport.new_game("cruise").log(since)


def test_numpy_may_give_the_seats_and_the_seed():
    record = spaceport.new_game("cruise", np.int64(3), np.int64(7)).record()

    assert record == spaceport.new_game("cruise", 3, 7).record()
    assert type(record["seats"]) is int


def test_a_bot_refuses_the_other_game():
    with pytest.raises(ValueError, match="plays cruise, not trucker"):
        spaceport.bot("cruise", "easy").choose(spaceport.new_game("trucker"), 0)


EASY = spaceport.bot("cruise", "easy")


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (EASY, "Give a list of bots"),
        (None, "Give a list of bots"),
        (["easy", "easy"], "'easy' is not a bot"),
        ([EASY, type(EASY)], "is not a bot"),
    ],
)
def test_play_out_checks_its_bots_before_the_first_move(bots, cause):
    game = spaceport.new_game("cruise")

    with pytest.raises(ValueError, match=cause):
        spaceport.play_out(game, bots)

    assert game.record()["moves"] == []


def test_play_out_needs_a_game_and_not_its_name():
    with pytest.raises(ValueError, match="'cruise' is not a game"):
        spaceport.play_out("cruise", [EASY, EASY])


def test_play_out_keeps_the_pace_of_any_bot():
    class Slow:
        def choose(self, game, seat):
            finishes = [move for move in game.legal_moves(seat) if move.verb == "finish"]
            if game.real_time and len(game.record()["moves"]) < 2:
                return "draw"
            return (finishes or game.legal_moves(seat))[-1]

        def pace(self, move):
            return 7777

    game = spaceport.new_game("trucker", seed=1, options={"flights": "I"})

    spaceport.play_out(game, [Slow(), Slow()])

    assert game.record()["moves"][2] == {"ms": 7777}


@pytest.fixture(scope="module")
def env():
    return spaceport.env("cruise")


@pytest.mark.parametrize("action", ["x", 1.0, None, [1], np.array([1, 2])])
def test_an_action_is_a_whole_number(env, action):
    with pytest.raises(spaceport.IllegalMove, match="An action is a whole number"):
        env.step(action)


@pytest.mark.parametrize("method", ["observe", "action_space", "observation_space"])
def test_an_unknown_agent_is_told_the_known_ones(env, method):
    with pytest.raises(ValueError, match="Choose from: player_0, player_1"):
        getattr(env, method)(0)


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"options": "intro"}, "Options must map"), ({"render_mode": ["ansi"]}, "render mode")],
)
def test_an_environment_checks_its_arguments(given, cause):
    with pytest.raises(ValueError, match=cause):
        spaceport.env("cruise", **given)


def test_simulate_takes_board_files_by_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    command = "simulate trucker --bots random,random --games 1 --jobs 1 --json --set flights=RAFT"
    words = [*command.split(), "--set", "boards=raft.board"]
    assert main(words) == 2
    assert "Cannot use raft.board" in capsys.readouterr().err
    (tmp_path / "raft.board").write_text("class: RAFT\nlike: I\n6 7 8\n7 x @ x\n", "utf-16")

    assert main(words) == 0

    assert '"class": "RAFT"' in capsys.readouterr().out
