"""What a caller may get wrong is refused with its cause."""

import numpy as np
import pytest

import spaceport


@pytest.mark.parametrize("since", [-1, "x", None, 1.5])
def test_the_log_is_read_from_a_line_number(since):
    with pytest.raises(ValueError, match="numbered from 0"):
        spaceport.new_game("cruise").log(since)


def test_numpy_may_give_the_seats_and_the_seed():
    record = spaceport.new_game("cruise", np.int64(3), np.int64(7)).record()

    assert record == spaceport.new_game("cruise", 3, 7).record()
    assert type(record["seats"]) is int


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
